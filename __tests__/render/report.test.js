import { account, explanation } from '../../src/render/item-facts.js';
import { renderReport } from '../../src/render/report.js';
import {
  advice,
  ADVISORY,
  EXAMPLES,
  HEAD,
  HOSTED,
  item,
  LOCAL,
  manualTest,
  PROOF,
  RED_TEST,
  resultOf,
  REVIEWED,
} from './results.js';

const report = (items, fields, maxBytes) => renderReport(resultOf(items, fields), HOSTED, maxBytes);
const many = (amount, make, fields) =>
  Array.from({ length: amount }, (_, place) =>
    make({ id: `id${place}`, title: `Finding ${place}`, ...fields }),
  );
const rowsIn = (text) => text.match(/^\| `id/gm)?.length ?? 0;
const leftOutOf = (text) =>
  [...text.matchAll(/_(\d+) rows? left out/g)].reduce((sum, [, rows]) => sum + Number(rows), 0);

test.each(Object.keys(EXAMPLES))('the report of %s', (name) => {
  expect(renderReport(EXAMPLES[name], HOSTED)).toMatchSnapshot();
});

test.each([[[]], [[item()]], [[manualTest()]]])('the first line says degraded only when it is', (items) => {
  expect(report(items, { unchecked: ['A file is missing.'] }).split('\n')[0]).toContain('degraded');
  expect(report(items)).not.toContain('degraded');
});

test('before the first full run there is no round to number', () => {
  expect(report([item()], { round: 0, trend: [] })).toContain('No round yet · commit');
});

test('a long trend shows its last rounds', () => {
  const trend = Array.from({ length: 30 }, (_, round) => 30 - round);
  expect(report([item()], { round: 30, trend })).toContain(
    'Round 30 · blockers … → 8 → 7 → 6 → 5 → 4 → 3 → 2 → 1 ·',
  );
});

describe('the advisory section', () => {
  test('is absent on a first pass', () => {
    expect(report([item()], { sources: [{ ...REVIEWED, baseline: null }] })).not.toContain(ADVISORY);
  });

  test('says None when a source had a baseline', () => {
    expect(report([], { sources: [REVIEWED] })).toContain(`${ADVISORY}\n\nNone\n`);
  });

  test('is there for any advice, and keeps the reasoning whole', () => {
    const reason = 'Every word counts. '.repeat(1000).trim();
    const text = report([advice({ reason })], {}, 65_535);
    expect(text).toContain(`${ADVISORY}\n\n| # | Finding | Category | Why Advisory |\n`);
    expect(text).toContain(reason);
  });
});

test("a tool's findings with one title are told apart by their rules", () => {
  const items = ['CVE-2026-1', 'CVE-2026-2'].map((rule_id) => item({ title: 'Package: lodash', rule_id }));
  expect(report(items)).toMatch(/ · `CVE-2026-1`[^]* · `CVE-2026-2`/);
  expect(account(items[0])).toContain('Rule: CVE-2026-1');
});

test("an item's own next step is shown as a sentence", () => {
  expect(report([item({ next: 'Apply the migration' })])).toContain('→ Apply the migration.<br>');
});

test.each(['passed', 'stale', 'human_needed', 'pending'])('a local %s has no command or link', (name) => {
  expect(renderReport(EXAMPLES[name], LOCAL)).not.toMatch(/\/gate|https:/);
});

test.each([
  [{ file: 'src/a (1)#.ts', line: 3, end_line: 5 }, 'src/a%20%281%29%23.ts#L3-L5'],
  [{ file: 'docs/a.md', line: 3 }, 'docs/a.md?plain=1#L3'],
  [{ file: 'src/a.ts', line: 0 }, 'src/a.ts'],
  [{ file: 'src/a.ts', line: 9, end_line: 2 }, 'src/a.ts#L9'],
  [{ file: '../../../other/a.ts' }, undefined],
  [{ file: '/home/runner/a.ts' }, undefined],
])('%j links to %s', (place, address) => {
  const [, link] = /\]\((.*?)\)/.exec(report([item(place)])) ?? [];
  expect(link).toBe(address && `https://github.com/acme/shop/blob/${HEAD}/${address}`);
});

test('/gate help lists the commands, and none of them starts a line', () => {
  const help = [{ command: '/gate accept <id>... <reason>', effect: 'The item stops holding the merge.' }];
  expect(report([], { help })).toContain(
    '### Commands\n\n| Command | Effect |\n| --- | --- |\n| `/gate accept <id>... <reason>` | The item stops',
  );
});

test.each([
  [{ rule: 'retest', retest_reason: 'a.ts changed' }, []],
  [{ rule: 'human_block', retest_reason: 'a.ts changed' }, ['Asked again: a.ts changed']],
  [{ rule: 'stale_report', changed_files: [...'abc'] }, []],
  [{ rule: 'stale_report', changed_files: [...'abcd'] }, ['Changed: a, b, c and d']],
  [
    { rule: 'stale_report', stale_reason: 'uncovered_artifact', changed_files: [...'ab'] },
    ['Changed: a and b'],
  ],
  [{ rule: 'human_accept', changed_files: ['a'] }, ['Changed: a']],
  [{ why: 'It works.', expected: 'It works' }, ['Expected: It works']],
  [{ answer: { answer: 'could_not_run', reason: 'No queue' } }, ['Prover (could not run): No queue']],
])('beyond its why, %j says %j', (fields, facts) => {
  expect(explanation(item(fields)).slice(1)).toEqual(facts);
});

test.each([
  ['a\nb\nc\n', 'a\nx\nc\n', ' a\n-b\n+x\n c'],
  ['a', 'a\na', ' a\n+a'],
  ['a\r\nb', '', '-a\n-b'],
])('the fix from %j to %j is shown as a diff', (find, replace, diff) => {
  const evidence = { ...PROOF, fix: [{ file: 'a.ts', find, replace }] };
  expect(report([item({ evidence })])).toContain(`\`\`\`diff\n@@ a.ts @@\n${diff}\n\`\`\``);
});

describe('a report that has to fit', () => {
  test('shows a new test whole or not at all, and keeps the short ones', () => {
    const long = item({ evidence: { ...PROOF, source: 'long();\n'.repeat(4000) } });
    const text = report([long, long, long, item({ evidence: PROOF })], {}, 65_535);
    expect(text).not.toContain('long();');
    expect(text.match(/is too long for here/g)).toHaveLength(3);
    expect(text).toContain(PROOF.source);
  });

  test('gives up output before reasoning, and reasoning before advice', () => {
    const items = [
      item({ reason: 'r'.repeat(1500), evidence: { ...RED_TEST, output: `${'o'.repeat(5000)}END` } }),
      advice({ reason: 'a'.repeat(3000) }),
    ];
    const holds = (maxBytes) =>
      ['o'.repeat(5000), 'r'.repeat(1500), 'oEND', 'a'.repeat(3000), RED_TEST.command].map((text) =>
        report(items, {}, maxBytes).includes(text),
      );
    expect(holds(20_000)).toEqual([true, true, true, true, true]);
    expect(holds(8000)).toEqual([false, true, true, true, true]);
    expect(holds(6000)).toEqual([false, false, true, true, true]);
    expect(holds(3000)).toEqual([false, false, false, false, true]);
  });

  test('gives up rows of information, then of advice, before any that blocks', () => {
    const items = [...many(100, item), ...many(500, advice), ...many(500, item, { outcome: 'info' })];
    const [blocking, rest] = report(items, {}, 65_535).split(ADVISORY);
    expect(rowsIn(blocking)).toBe(100);
    expect(rowsIn(rest.split('For information')[1])).toBe(10);
    expect(rest).toContain('Shortened to fit');
  });

  test.each([300, 2000, 65_535, 1024 * 1024])('counts every one of 50,000 rows in %i bytes', (maxBytes) => {
    const title = '割引が二重に適用される 🧾';
    const text = report([...many(25_000, item, { title }), ...many(25_000, advice, { title })], {}, maxBytes);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
    expect(Buffer.byteLength(text)).toBeGreaterThan(maxBytes - 1000);
    expect(text).toMatch(/^## .*gaps found \(25000 blocking, 25000 advisory\)/);
    expect(text).toContain(ADVISORY);
    expect(rowsIn(text) + leftOutOf(text)).toBe(50_000);
  });

  test('keeps the row of an item whose every text is huge', () => {
    const huge = '🧾<'.repeat(200_000);
    const text = report([item({ title: huge, why: huge, reason: huge, file: huge, next: huge })], {}, 65_535);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_535);
    expect(text).toContain('| `k3f9a2` |');
    expect(text.isWellFormed()).toBe(true);
  });
});
