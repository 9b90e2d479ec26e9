// `uat seed` over random reports and UAT files, in memory.
import fc from 'fast-check';
import { answerForEach } from '../../../src/cli/gsd/overview.js';
import { seedingFor } from '../../../src/cli/gsd/uat-seed.js';
import { Fetcher } from '../../../src/collect/fetcher.js';
import { parseConfig } from '../../../src/formats/config.js';
import { seededUat } from '../../../src/formats/gsd/uat-writer.js';
import { asking, PhaseStory, UAT } from '../../gate/gsd/phase.js';

const SETTINGS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 40) };
const config = parseConfig('', 'config.yml');

/** The UAT file after seeding, which is pushed, and the numbers of the rows that were reopened. */
async function seed(story) {
  const { repository, head, mergeBase } = story;
  const fetcher = new Fetcher(repository);
  const history = await fetcher.openHistory({ head, mergeBase, docs: config.docs_only });
  const [{ append, reopen }] = await answerForEach(undefined, { fetcher, history, config }, seedingFor);
  const text = seededUat(story.text(UAT), append, new Map([...reopen].map(([row, why]) => [row.line, why])));
  story.push({ [UAT]: text });
  return { text, reopened: [...reopen.keys()].map(({ number }) => number) };
}

const phrase = (...words) =>
  fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(' '));
const WORDS = ['total', 'tax', 'dark', 'mode', 'phone', 'Summary', 'Tests', '合計'];
const foreign = phrase(...WORDS, 'a**b', '🙂', '|', '<!--', '```', '\nresult: pass\n', '\n### 9. Row', '1.');
const tests = fc.array(
  fc.record({ test: foreign, expected: foreign, retest_reason: foreign }, { requiredKeys: ['test'] }),
  { maxLength: 5 },
);

const rows = fc.array(
  fc.record({
    name: phrase(...WORDS),
    label: fc.constantFrom('result:', '- result:', '**Result:**', '  result:'),
    result: fc.constantFrom('pass', 'PASS (iOS)  ', 'issue', '[pending]', 'skipped'),
    more: fc.constantFrom(
      '',
      'note: kept  \n',
      'expected: |\n  result: pass\n',
      '```\n## Gaps\n```\n',
      '#### Steps\nOpen it\n',
    ),
  }),
  { maxLength: 5 },
);
const layout = fc.record({
  isTable: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  start: fc.constantFrom('', '\uFEFF', '---\nstatus: complete\n---\n', '# UAT\n\n## Tests\n\n'),
  end: fc.constantFrom('', '\n## Summary\ntotal: 1\n', '\n## Gaps'),
});

function fileOf(rows, { isTable, lineEnd, start, end }) {
  const blocks = rows.map(({ name, label, result, more }, place) =>
    isTable
      ? `| ${place + 1} | ${name} | ${result} |\n`
      : `### ${place + 1}. ${name}\n${label} ${result}\n${more}`,
  );
  const parts = [start, isTable ? '| # | Test | Result |\n|-|-|-|\n' : '', ...blocks, end];
  return parts.map((part) => part.replaceAll('\n', lineEnd));
}

test('seeding keeps the bytes of every other row, passes nothing, and changes nothing the second time', async () => {
  const check = async (tests, rows, layout, codeChanges) => {
    const parts = fileOf(rows, layout);
    const story = new PhaseStory();
    story.push({ [UAT]: parts.join('') });
    if (codeChanges) story.touch('cart');
    story.verify(asking(...tests));
    const passes = async () =>
      (await story.run()).items.filter(({ rule }) => rule === 'human_verified').length;
    const passedBefore = await passes();

    const { text, reopened } = await seed(story);
    let from = 0;
    for (const part of parts.filter((_, place) => !reopened.includes(place - 1))) {
      expect(text.slice(from)).toContain(part);
      from = text.indexOf(part, from) + part.length;
    }
    expect(reopened.filter((number) => !/^pass/i.test(rows[number - 1].result))).toEqual([]);
    if (parts.join('').includes('\r')) expect(text).not.toMatch(/(?<!\r)\n/);
    expect(await passes()).toBeLessThanOrEqual(passedBefore);
    expect((await seed(story)).text).toBe(text);
  };
  await fc.assert(fc.asyncProperty(tests, rows, layout, fc.boolean(), check), SETTINGS);
});

test('reopening a row takes no row away from another test', async () => {
  const story = new PhaseStory();
  story.tried({ 'Basket total': 'pass', 'Basket icon': 'issue' });
  story.touch('cart');
  story.verify(asking('Basket', 'Total', 'Dark mode', 'Tax'));
  const { text } = await seed(story);
  expect((await seed(story)).text).toBe(text);
});

test('a tester who passes every seeded row settles every test, and is not asked again', async () => {
  const check = async (tests, rows, layout) => {
    const story = new PhaseStory();
    story.push({
      [UAT]: fileOf(
        rows.map((row) => ({ ...row, result: 'pass' })),
        layout,
      ).join(''),
    });
    story.touch('cart');
    story.verify(asking(...tests));
    const unseeded = story.head;
    const passed = (await seed(story)).text.replaceAll('[pending]', 'pass');
    // Seeding and passing share one commit, so the pending state is never in the history.
    story.reset(unseeded);
    story.push({ [UAT]: passed });
    expect((await story.run()).status).toBe('passed');
    expect((await seed(story)).text).toBe(passed);
  };
  await fc.assert(fc.asyncProperty(tests, rows, layout, check), SETTINGS);
});
