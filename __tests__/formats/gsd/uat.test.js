import { seededUat } from '../../../src/formats/gsd/uat-writer.js';
import { readUat } from '../../../src/formats/gsd/uat.js';

const rowsOf = (text) =>
  readUat(text).rows.map(({ number, name, verdict }) => `${number} ${name}: ${verdict}`);
const verdictUnder = (lines) =>
  readUat(`## Tests\n\n### 1. Sum\n${lines}\n`)
    .rows.map(({ verdict }) => verdict)
    .join();

const RESULTS = {
  pass: [
    'pass',
    'passed',
    '[pass]',
    'PASS (on iOS)',
    '**Passed** — no issues',
    '✅ pass',
    '✅',
    '"pass"',
    'x pass / ☐ fail',
    '[x] pass [ ] fail',
    'pass, issue 12 is fixed',
  ],
  issue: ['issue', '[issue]', 'FAILED', '❌', '❌ pass', '☐ pass / x fail', '[x] pass [x] fail'],
  open: [
    '[pending]',
    'skipped',
    'blocked',
    '',
    'partial pass',
    '7/8 PASS',
    'passing',
    'password',
    'not passed',
    'pass?',
    'pass / fail',
    '[pass|issue|skipped]',
    '☐ pass / ☐ fail',
    '[ ] pass',
    '~~pass~~ redo',
    'pass_with_notes',
    '✅ / ❌',
    'x',
  ],
};

test.each(
  Object.entries(RESULTS).flatMap(([verdict, results]) => results.map((result) => [result, verdict])),
)('the result "%s" is %s, under a heading and in a table', (result, verdict) => {
  expect(verdictUnder(`result: ${result}`)).toBe(verdict);
  expect(rowsOf(`| Test | Result |\n|-|-|\n| Sum | ${result.replaceAll('|', '\\|')} |`)).toEqual([
    `1 Sum: ${verdict}`,
  ]);
});

test.each([
  ['- result: pass', 'pass'],
  ['**Result:** pass', 'pass'],
  ['**Result**: pass', 'pass'],
  ['  result: pass', 'pass'],
  ['    result: pass', 'pass'],
  ['result: pass <!-- or issue -->', 'pass'],
  ['result: pass\n---', 'pass'],
  ['result: |\n  pass', 'pass'],
  ['#### Steps\nresult: pass', 'pass'],
  ['result: pass\nresult: passed', 'pass'],
  ['result: pass\nresult: skipped', 'open'],
  ['result: pass\nresult: issue', 'issue'],
  ['> A quote\nresult: issue', 'issue'],
  ['expected: `<!--` is escaped\nresult: issue\n<!-- end -->', 'issue'],
  ['expected: It adds up', 'open'],
  ['expected result: pass', 'open'],
  ['```\nresult: pass\n```', 'open'],
  ['````\n```\nresult: pass\n````', 'open'],
  ['~~~\n### 2. Other\nresult: pass\n~~~', 'open'],
  ['\n    result: pass', 'open'],
  ['> result: pass', 'open'],
  ['<!--\nresult: pass\n-->', 'open'],
  ['expected: |\n  It prints\n\n  result: pass', 'open'],
  ['expected: |\n  result: issue\nresult: pass', 'pass'],
])('a row with %j is %s', (lines, verdict) => {
  expect(verdictUnder(lines)).toBe(verdict);
});

test('a heading with a result under it is a row, wherever it is and however it is numbered', () => {
  const text = `---\nstatus: complete\nresult: pass\n---
## Current Test
expected: Nothing
## Tests
### T1: One
result: pass
### 3. Group
#### 3a. Two
result: issue
### 3. Summary
result: pass
### Notes
## Test: Three
result: skipped
## Summary
result: pass
## Follow-ups
### 9. No row
### 10. Late
result: issue
`;
  expect(rowsOf(text)).toEqual([
    '1 One: pass',
    '3a Two: issue',
    '3 Summary: pass',
    '4 Three: open',
    '10 Late: issue',
  ]);
});

test.each([
  ['| # | Scenario | Expected result | Status |\n|-|-|-|-|\n| 4 | Sum | pass | ☐ |', ['4 Sum: open']],
  ['Prüfung | Befund\n-|-\nSum | ✅\n\nTax | ❌', ['1 Sum: pass', '2 Tax: issue']],
  ['| Test | iOS | Android |\n|-|-|-|\n| Sum | ✅ | ❌ |\n| Tax | ✅ |', ['1 Sum: issue', '2 Tax: open']],
  ['## Summary\n| Result | Count |\n|-|-|\n| Passed | 3 |\n| Issues | 0 |', []],
  ['All tests passed.\n\n- [x] Sum\n- [x] Tax', []],
])('%j has the rows %j', (text, rows) => {
  expect(rowsOf(text)).toEqual(rows);
});

describe('seeding', () => {
  const TAX = [{ name: 'Tax', expected: 'It is\nshown' }];

  test.each([
    [
      '## Tests\n\n### 4. Sum\nresult: pass  \n\n## Summary\n',
      '## Tests\n\n### 4. Sum\nresult: pass  \n\n### 5. Tax\nexpected: It is shown\nresult: [pending]\n\n## Summary\n',
    ],
    [
      '\uFEFF## 1. Sum\r\nresult: pass',
      '\uFEFF## 1. Sum\r\nresult: pass\r\n\r\n## 2. Tax\r\nexpected: It is shown\r\nresult: [pending]\r\n',
    ],
    ['Prose.\n', 'Prose.\n\n## Tests\n\n### 1. Tax\nexpected: It is shown\nresult: [pending]\n'],
  ])('appends to %j', (before, after) => {
    expect(seededUat(before, TAX, new Map())).toBe(after);
  });

  test.each([
    [
      '### 1. Sum\r\n- **Result:** pass\r\n- retest_reason: old\r\nnote: kept',
      1,
      '### 1. Sum\r\n- **Result:** [pending]\r\n- retest_reason: a.js changed\r\nnote: kept',
    ],
    [
      '| Test | Result |\n|-|-|\n| Sum | ✅ |\n| Tax | ✅ |\n',
      3,
      '| Test | Result |\n|-|-|\n| Sum | [pending] | retest_reason: a.js changed |\n| Tax | ✅ |\n',
    ],
  ])('reopens a row of %j', (before, line, after) => {
    expect(seededUat(before, [], new Map([[line, 'a.js changed']]))).toBe(after);
    expect(readUat(after).rows[0].retestReason).toBe('a.js changed');
  });

  test('refuses when the new row would not be read', () => {
    expect(seededUat('## Tests\n```\n', TAX, new Map()).unknown).toMatch(/by hand/);
  });
});

test('colour codes from a terminal hide no row', () => {
  const text = '### 1. Sum\nresult: pass\n\n\x1b[1m### 2. Tax\x1b[0m\nresult: \x1b[31missue\x1b[0m\n';
  expect(rowsOf(text)).toEqual(['1 Sum: pass', '2 Tax: issue']);
});

describe('earlier attempts', () => {
  test.each([
    ['result: pass\nhistory:\n  - result: issue\n    note: Jammed', 'pass'],
    ['result: pass\nhistory:\n- result: issue\n- result: pass', 'pass'],
    ['previous_attempts:\n  - date: Monday\n    result: issue\nresult: pass', 'pass'],
    ['- **Result:** pass\n- **Earlier runs:**\n  - result: failed', 'pass'],
    ['result: pass\n\n#### History\n\nresult: issue', 'pass'],
    ['result: pass\nattempts:\n| # | Result |\n|---|---|\n| 1 | fail |', 'pass'],
    ['result: issue\nhistory:\n  - result: pass', 'issue'],
    ['result: [pending]\nhistory:\n  - result: issue', 'open'],
    ['history:\n  - result: issue\n  - result: pass', 'issue'],
    ['result: pass\nhistory:\n  - note: None\nresult: issue', 'issue'],
    ['- history:\n- result: issue\n- result: pass', 'issue'],
    ['expected: It works\nhistory:\n  - result: pass', 'open'],
    ['result: pass\npast_results:\n  - result: issue', 'pass'],
    ['attempt_1:\n  result: issue\nresult: pass', 'pass'],
    ['result: pass\nlatest attempt:\n  result: issue', 'issue'],
    ['result: pass\nretest_attempt:\n  result: issue', 'issue'],
    ['result: pass\npasted output:\n  result: failed', 'issue'],
    ['result: pass\nlog:\n  - result: issue', 'pass'],
    ['result: pass\nbrowsers:\n  - result: issue', 'issue'],
    ['result: pass\n\n#### Retest\n\nresult: issue', 'issue'],
  ])('%j is %s', (lines, verdict) => {
    expect(verdictUnder(lines)).toBe(verdict);
  });

  test('stay as they are when the row is reopened', () => {
    const row = (result) => `### 1. Sum\nresult: ${result}\nhistory:\n  - result: issue\n`;
    expect(seededUat(row('pass'), [], new Map([[1, 'Changed']]))).toBe(
      row('[pending]\nretest_reason: Changed'),
    );
  });
});

test.each([
  ['- truth: "Refunds arrive"\n  status: failed\n  test: 2', ['2 Refunds arrive']],
  ['- gap_id: G-1\n  status: FAILED\n  truth: |\n    Refunds arrive', [' Refunds arrive']],
  ['- status: failed\n  truth: One\n- status: resolved\n  truth: Two', [' One']],
  ['- truth: One\n  status: fixed\n- truth: Two: or three\n  status: "open"', [' Two: or three']],
  ['- truth: One\n  artifacts:\n    - path: a.js\n      status: failed\n  status: resolved', []],
  ['- { truth: "One, two", status: failed, test: 1 }\n- { truth: Three, status: resolved }', ['1 One, two']],
  ['```yaml\n- truth: One\n  status: failed\n```', [' One']],
  ['### Refunds are lost\n\n**Status:** failed', [' Refunds are lost']],
  ['- truth: One\n  status: not fixed\n- truth: Two\n  status: blocked', [' One', ' Two']],
  ['- truth: One\n  severity: major\n- truth: Two\n  severity: major\n  resolution: Fixed', [' One']],
  ['- truth: One\n  status: in_progress', [' One']],
  ['- **Truth:** One\n- **Status:** failed', [' One']],
  ['<!--\n- truth: Example\n  status: failed\n-->\n[none yet]', []],
  ['[none]\n\n## Follow-ups\n\n- truth: One\n  status: failed', []],
])('under Gaps, %j holds %j', (lines, gaps) => {
  const text = `---\nstatus: complete\n---\n## Gaps\n\n${lines}\n`;
  for (const saved of [text, text.replaceAll('\n', '\r\n')])
    expect(readUat(saved).gaps.map(({ number, name }) => `${number} ${name}`)).toEqual(gaps);
});

test.each([
  ['Known Gaps', 1],
  ['Gaps Identified', 1],
  ['Gaps: round 2', 1],
  ['Issues and Gaps', 1],
  ['Resolved Gaps', 0],
  ['Gaps: 2 open, 1 resolved', 1],
  ['Gaps closed', 0],
  ['Gaps — Resolved', 0],
  ['Gaps Addressed', 0],
  ['Previous Gaps', 0],
  ['Follow-ups (not gaps)', 0],
])('under %j, a failed entry counts %d times', (heading, times) => {
  expect(readUat(`## ${heading}\n\n- truth: One\n  status: failed\n`).gaps).toHaveLength(times);
});

test('in a table of gaps, each unresolved row counts once', () => {
  const { rows, gaps } = readUat(
    [
      '## Gaps',
      '| Gap | Test | Status |',
      '| --- | ---- | ------ |',
      '| No receipt | 2 | **Open** |',
      '| Slow search | 3 | resolved |',
      '| Wrong total | 4 | failed |',
    ].join('\n'),
  );
  expect([rows.map(({ line, verdict }) => `${line} ${verdict}`), gaps]).toEqual([['4 issue', '6 issue'], []]);
});

test.each([
  ['a tally', '| Status | Count |', '| Open | 0 |', []],
  ['a placeholder', '| Truth | Severity |', '| None | — |', []],
  ['a status under a longer name', '| Truth | Severity | Gap status |', '| One | major | resolved |', []],
  ['a title under any name', '| # | Status | Issue |', '| 1 | open | No receipt |', ['No receipt']],
])('a table of gaps with %s', (_, header, row, names) => {
  const { rows } = readUat(['## Gaps', header, header.replace(/[^|]/g, '-'), row].join('\n'));
  expect(rows.map(({ name }) => name)).toEqual(names);
});
