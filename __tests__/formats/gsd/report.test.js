import { readPhasePlan, readRoadmap } from '../../../src/formats/gsd/plan.js';
import { readReport } from '../../../src/formats/gsd/report.js';

const report = (yaml, body = '') => readReport(`---\n${yaml}\n---\n${body}`);
const table = (...rows) =>
  [rows[0], rows[0].replace(/[^|]+/g, '---'), ...rows.slice(1), '']
    .map((row) => row && `| ${row} |`)
    .join('\n');

test.each([
  ['status: PASSED', 'passed'],
  ['status: pass # all good', 'passed'],
  ['status: "Human_Needed"', 'human_needed'],
  ['re_verification:\n  status: passed\nstatus: gaps_found', 'gaps_found'],
  ...[
    'status: complete',
    'status: passed_with_concerns',
    'status: [passed]',
    'previous_status: passed',
    'status: constructor',
  ].map((yaml) => [yaml, { unknown: expect.any(String) }]),
])('the status of %j is %j, whatever the body says', (yaml, status) => {
  expect(report(yaml, '**Status:** passed\nstatus: passed').status).toEqual(status);
});

test('front matter below a title is none, and the cause is named', () => {
  expect(readReport('# Report\n---\nstatus: passed\n---\n').status.unknown).toMatch(/not start with front/);
});

test.each([
  ['2026-10-05T12:00:00Z', '2026-10-05T12:00:00.000Z'],
  ['2026-10-05', '2026-10-05T00:00:00.000Z'],
  ['2026-10-05 12:00', '2026-10-05T12:00:00.000Z'],
  ['2026-10-05T12:00:00+02:00 (second pass)', '2026-10-05T10:00:00.000Z'],
  ['05/10/2026', undefined],
  ['round 2', undefined],
  ['true', undefined],
])('verified: %s is %s', (text, time) => {
  expect(report(`verified: ${text}`).verifiedAt).toBe(time && Date.parse(time));
});

test.each([
  ['5/5 must-haves verified', true],
  ['5 of 5', true],
  ['3/3 criteria, 2/4 requirements', false],
  ['15/5', false],
  ['0/0', false],
  ['5', false],
])('score: %s is full: %s', (score, isFull) => {
  expect(report(`score: ${score}`).scoreIsFull).toBe(isFull);
});

test.each([
  ['none', []],
  ['0', []],
  ['[None, ~, {}]', []],
  ['{ first: { truth: One }, second: { truth: Two } }', ['One', 'Two']],
  ['{ count: 2, items: [One, Two] }', ['One', 'Two']],
  ['{ truth: One, missing: [A test] }', ['One']],
  ['Totals are wrong', ['Totals are wrong']],
  ['{ truth: One }', ['One']],
  [
    '[One, { criterion: Two }, { reason: Three }, { Search: finds nothing }]',
    ['One', 'Two', 'Three', 'Search: finds nothing'],
  ],
])('gaps: %s has the titles %j', (value, titles) => {
  expect(report(`gaps: ${value}`).gaps.map(({ title }) => title)).toEqual(titles);
});

test('a count of gaps is unknown, and a count of overrides is one', () => {
  expect(report('gaps: 2\noverrides: 1')).toMatchObject({
    gaps: { unknown: '"gaps" says "2" and lists none' },
    overrides: [{ title: '1' }],
  });
});

test.each([
  ['human_verification: required', []],
  ['human_verification: 3', []],
  ['human_verified: true', []],
  ['human_verified: 2026-10-05', []],
  ['human_verification: Try it on a phone', ['Try it on a phone']],
  ['human_verification: [Checkout]', ['Checkout']],
  ['human_verification: { required: true, items: [{ test: One }, Two] }', ['One', 'Two']],
  ['behavior_unverified_items: [{ behavior: One, why: No stub }]', ['One']],
])('%s names the tests %j', (yaml, names) => {
  const { tests, humanVerified } = report(yaml);
  expect([...tests, ...humanVerified].map(({ name }) => name)).toEqual(names);
});

test.each([
  ['{ path: "./src\\\\a.js:12-20" }', [{ file: 'src/a.js', line: 12 }]],
  ['{ path: src/a.js, line: 3 }', [{ file: 'src/a.js', line: 3 }]],
  ['"src/a.js (line 7)"', [{ file: 'src/a.js', line: 7 }]],
  ['"`a.js` and `b.js:2`"', [{ file: 'a.js' }, { file: 'b.js', line: 2 }]],
  ['"app/(shop)/page.js"', [{ file: 'app/(shop)/page.js' }]],
  ['{ path: N/A }', []],
  ['— (whole phase)', []],
])('the artifact %s lies at %j', (artifact, places) => {
  expect(report(`gaps: [{ truth: T, artifacts: [${artifact}] }]`).gaps[0].places).toEqual(places);
});

describe('anti-pattern tables', () => {
  const USUAL = 'File | Line | Pattern | Severity | Impact';
  const rowsIn = (...rows) =>
    report('', table(...rows)).blockerRows.map(({ title, places }) => [
      title,
      places[0]?.file,
      places[0]?.line,
    ]);

  test.each([
    [USUAL, '`a.js` | 4-9 | Stub | 🛑 Blocker | Bad', 4],
    [USUAL, 'a.js | n/a | Stub | **BLOCKER** (new) | Bad', undefined],
    [USUAL, 'a.js | 4 | Stub | 🛑 | Bad', 4],
    ['Severity | Pattern | File', 'Blocker | Stub | a.js:4', 4],
    ['Arquivo | Achado | Severidade | Impacto', '`a.js:4,9` | Stub | Bloqueador | Mau', 4],
    ['Tiedosto | Rivi | Kuvio | Vakavuus | Vaikutus', 'a.js | 4 | Stub | 🛑 Este | Paha', 4],
  ])('under "%s", "%s" is a blocker', (header, row, line) => {
    expect(rowsIn(header, row)).toEqual([['Stub', 'a.js', line]]);
  });

  test.each([
    'a.js | 4 | Blocker comment | ℹ️ Info | Not a blocker',
    'a.js | 4 | Stub | ⚠️ Warning (not a blocker) | Blocker later',
    'a.js | 4 | Stub | Non-blocking | —',
    'None | — | — | Blocker | No blockers',
  ])('"%s" is none', (row) => {
    expect(rowsIn(USUAL, row)).toEqual([]);
  });

  test('a pipe in a code span shifts no column, and a table in a code block is not read', () => {
    expect(rowsIn(USUAL, 'a.js | 4 | `x || y` | Blocker | Bad')).toEqual([['`x || y`', 'a.js', 4]]);
    expect(
      report('', `\`\`\`\n${table(USUAL, 'a.js | 4 | Stub | Blocker | Bad')}\`\`\`\n`).blockerRows,
    ).toEqual([]);
  });
});

test.each([
  [['# | Truth | Status | Evidence', '1 | Failed logins lock | ✓ VERIFIED | MISSING is handled'], false],
  [['From | To | Status', 'a | b | ✗ **NOT WIRED**'], true],
  [['# | Verdade | Estado', '1 | Soma | Failed'], true],
  [['Artefakti | Tila', 'a.js | STUB'], true],
])('the table %j has a failed row: %s', (rows, hasFailed) => {
  expect(report('', table(...rows)).hasFailedMustHave).toBe(hasFailed);
});

test('a BOM and CRLF change nothing', () => {
  const text = `---\nstatus: gaps_found\ngaps: []\n  - truth: T\n    reason: |\n      Why\n---\n${table('Truth | Status', 'T | FAILED')}`;
  expect(readReport(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(readReport(text));
  expect(readReport(text)).toMatchObject({ gaps: [{ title: 'T', reason: 'Why' }], mustHaves: ['T'] });
});

test('a plan gives its files and must-haves', () => {
  const plan = readPhasePlan(`---
files_modified:
  - app/[id]/page.js
  - src/a.js (new)
must_haves:
  truths:
    - \`sum\` adds up
    - truth: It rounds last
  artifacts:
    - { path: src/a.js, provides: The sum of lines }
  key_links:
    - from: src/a.js
      to: src/b.js
      via: import
      pattern: "a\\|b"
---
`);
  expect(plan).toEqual({
    files: ['app/[id]/page.js', 'src/a.js'],
    isSuperseded: false,
    mustHaves: ['`sum` adds up', 'It rounds last', 'src/a.js', 'The sum of lines', 'src/a.js src/b.js'],
    repaired: ['must_haves'],
  });
});

test.each([
  ['02-basket', ['Lines add up to the total', 'Coupons apply']],
  ['02.1-hotfix', ['Nothing crashes']],
  ['20-later', []],
])("the roadmap's criteria for %s are %j", (folder, criteria) => {
  const roadmap = `- [x] **Phase 2: Basket**

### Phase 2: Basket
**Goal**: Sell things
**Success Criteria** (what must be TRUE):
  1. Lines add up
     to the total

  2. Coupons apply
**Plans**: 1 plan
- [ ] 02-01-PLAN.md

### Phase 2.1: Hotfix
#### Success criteria
- Nothing crashes
`;
  expect(readRoadmap(roadmap, folder).criteria).toEqual(criteria);
});

const progress = (phase, status) =>
  `| Phase | Plans Complete | Status |\n|-|-|-|\n| ${phase} | 2/2 | ${status} |\n`;

test.each([
  ['- [x] **Phase 3: Search** - Find things', true],
  ['* [X] Phase 03 — Search (2/2 plans)', true],
  ['- [x] ✅ [Fase 3](#busca)', true],
  ['- [ ] **Phase 3: Search**', false],
  ['- [x] **Phase 3.1: Hotfix**\n- [x] Phase 30', false],
  ['- [x] ~~Phase 3: Search~~ folded into Phase 4', false],
  ['- [x] Phase 3: Of version 1\n\n- [ ] Phase 3: Search', false],
  ['### Phase 3: Search\n- [x] 03-01-PLAN.md', false],
  ['1. [x] Phase 3: Search', true],
  ['- ✅ **Phase 3: Search**', true],
  [progress('3. Search', 'Complete'), true],
  [progress('**Phase 03: Search**', '✓ Complete'), true],
  [progress('3. Search', 'In Progress'), false],
  [progress('3.1. Hotfix', 'Complete'), false],
  [progress('3-5. Of version 1', 'Complete'), false],
  [`${progress('3. Of version 1', 'Complete')}| 3. Search | 0/2 | Planned |`, false],
  [`- [ ] Phase 3: Search\n\n${progress('3. Search', 'Complete')}`, false],
  [`- [x] Phase 3: Search\n\n${progress('3. Search', 'Not started')}`, true],
  ['| Plan | Status |\n|-|-|\n| 3. Index | Complete |', false],
])('the roadmap %j ticks phase 3: %s', (roadmap, isTicked) => {
  expect(readRoadmap(roadmap, '03-search').isTicked).toBe(isTicked);
});

test("brackets in a plan's path are kept, and a note after it is not", () => {
  const plan = '---\nfiles_modified:\n  - art (old)/logo (1).svg\n  - src/cart.js (new)\n---\n';
  expect(readPhasePlan(plan).files).toEqual(['art (old)/logo (1).svg', 'src/cart.js']);
});
