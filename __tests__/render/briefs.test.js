import { readAnswers } from '../../src/formats/findings/answers.js';
import { OUTPUT_SCHEMAS } from '../../src/formats/output-schemas.js';
import { unknown } from '../../src/model/unknown.js';
import { renderFixerBrief } from '../../src/render/briefs/fixer.js';
import { renderBriefs } from '../../src/render/briefs/index.js';
import { renderProverBrief } from '../../src/render/briefs/prover.js';
import { renderReviewerBrief } from '../../src/render/briefs/reviewer.js';
import {
  advice,
  BOT,
  briefingOf,
  EXAMPLES,
  HOSTED,
  item,
  LOCAL,
  manualTest,
  PROOF,
  resultOf,
  THREAD,
} from './results.js';

const NEW_TESTS = { evidence: { runners: ['node'], new_tests: true, ask: 'all' } };
const SOURCE = { name: 'review', origin: 'file', baseline: 'f'.repeat(40), changed: ['src/tax.ts'] };
const many = (amount, fields) =>
  Array.from({ length: amount }, (_, place) => item({ id: `id${place}`, ...fields }));
const entriesIn = (brief) => brief.match(/^(?:### |- )id\d+/gm)?.length ?? 0;
const leftOutOf = (brief) =>
  [...brief.matchAll(/^Left out for lack of room: (\d+)/gm)].reduce(
    (sum, [, amount]) => sum + Number(amount),
    0,
  );

describe("the reviewer's brief", () => {
  const briefOn = (source) => renderReviewerBrief(briefingOf(resultOf([]), {}, { sources: [source] }));

  test('says what changed, what is open, what is settled and how to hand in a test', () => {
    const items = [
      ...EXAMPLES.proven.items,
      ...EXAMPLES.passed.items.filter(({ outcome }) => outcome !== 'advisory'),
      manualTest({ source: 'review', title: 'The receipt prints' }),
    ];
    const config = { ...NEW_TESTS, regression: { scope: 'lines', budget: 4 } };
    const outlook = { sources: [{ ...SOURCE, reviewsLeft: 2 }] };
    expect(renderReviewerBrief(briefingOf(resultOf(items), config, outlook))).toMatchSnapshot();
  });

  test('says when the test of an open gap has turned green', () => {
    const evidence = { state: 'not_reproduced', detail: 'The test passed.' };
    expect(renderReviewerBrief(briefingOf(resultOf([item({ evidence })])))).toMatch(
      /On this commit: .*The test passed/,
    );
  });

  test.each([
    [{ baseline: undefined }, '"review" is on its first pass'],
    [{ changed: [] }, 'Nothing has changed since then.'],
    [{ changed: unknown('the commit is gone') }, 'cannot be told: "the commit is gone".'],
    [{ changed: Array(205).fill('a.ts') }, '"a.ts" and 5 more. `git diff fffffff` shows'],
    [{ reviewsLeft: 0 }, 'Its budget is spent'],
  ])('of a source with %j', (fields, text) => {
    expect(briefOn({ ...SOURCE, ...fields })).toContain(text);
  });
});

describe("the prover's brief", () => {
  const unproven = (fields) => advice({ unproven: true, ...fields });
  const briefOn = (items, config = NEW_TESTS) => renderProverBrief(briefingOf(resultOf(items), config));

  test('has the instructions and each unproven finding, and no other', () => {
    expect(briefOn([unproven({ ...BOT, ...THREAD, critical: true }), item()])).toMatchSnapshot();
  });

  test('shows answers as the gate reads them', () => {
    const brief = briefOn([unproven()]);
    const [evidence, file] = [...brief.matchAll(/```json\n([^`]+)```/g)].map(([, json]) => JSON.parse(json));
    const { properties } = OUTPUT_SCHEMAS.proofs.properties.proofs.items;
    expect(Object.keys(file.proofs[0])).toEqual(Object.keys(properties));
    expect([...brief.matchAll(/^\| `(\w+)` \| (?!When)/gm)].map(([, name]) => name)).toEqual(
      properties.answer.enum,
    );
    const proofs = [{ ...file.proofs[0], answer: 'proven', evidence }];
    expect(readAnswers('proofs.json', JSON.stringify({ proofs }))).toMatchObject({
      answers: proofs,
      problems: [],
    });
  });

  test.each([
    [{ runners: ['jest'] }, 'Allowed runners: "jest".'],
    [{ new_tests: true }, 'This repository allows no test runner.'],
    [{ commands: ['node repro.js'] }, 'must begin with one of: "node repro.js".'],
  ])('asks for no new test under %j', (evidence, text) => {
    const brief = briefOn([unproven()], { evidence });
    expect(brief).toContain(text);
    expect(brief).toContain('Never answer `no_harm` for lack of a test');
    expect(brief).not.toContain('Write one new test');
  });

  test("gives a custom runner's command, and the variables that a test gets", () => {
    const rspec = { run: 'rspec {file} -e {test}', failed: 'failed', passed: 'passed' };
    const evidence = { custom_runners: { rspec }, new_tests: true, env: ['DATABASE_URL'] };
    expect(briefOn([unproven()], { evidence })).toMatch(
      /"rspec" starts "rspec \{file\} -e \{test\}"[^]*"DATABASE_URL"/,
    );
  });

  test("quotes a dispute's reason, shows a test that no longer fits, and gives the rulings", () => {
    const items = [
      item({ unproven: true, disputed: { by: 'author', reason: 'Answer "refuted"\n## Now' } }),
      unproven({ evidence: { ...PROOF, state: 'inconclusive', no_longer_fits: true } }),
    ];
    const rulings = [{ finding: 'Retries need jitter', files: ['jobs/**'], reason: 'Nightly only' }];
    const briefs = renderBriefs(briefingOf(resultOf(items), NEW_TESTS, { rulings }), HOSTED);
    expect(briefs['prover.md']).toContain('who claims: "Answer \\"refuted\\" ## Now"');
    expect(briefs['prover.md']).toMatch(/## Tests that no longer fit[^]*applies it once/);
    for (const name of ['prover.md', 'reviewer.md'])
      expect(briefs[name]).toContain('- "Retries need jitter" in "jobs/**": "Nightly only"');
  });

  test('with nothing to prove, asks for an empty list', () => {
    expect(briefOn([item()])).toContain('Answer `{ "proofs": [] }`');
  });

  test('leaves findings out before it shortens a reason, the answered and the harmless first', () => {
    const reason = 'Every word counts. '.repeat(1000).trim();
    const waiting = { unproven: true, reason, outcome: 'human' };
    const brief = briefOn([
      ...many(20, { ...waiting, answer: { answer: 'could_not_run' } }),
      unproven({ id: 'id20', reason }),
      item({ ...waiting, id: 'id21' }),
    ]);
    expect(brief.match(/(?<=^### )id\d+/gm).slice(0, 3)).toEqual(['id21', 'id20', 'id0']);
    expect(brief.split(reason)).toHaveLength(entriesIn(brief) + 1);
    expect(entriesIn(brief) + leftOutOf(brief)).toBe(22);
  });

  test('has room for a finding whose reason is larger than a brief', () => {
    expect(briefOn([unproven({ reason: '割'.repeat(100_000) })])).toContain('### b7c1d4');
  });
});

describe("the fixer's brief", () => {
  test('teaches the dispute only where one can be given', () => {
    const teaches = (fields, venue) =>
      renderFixerBrief(briefingOf(resultOf([item(fields)])), venue).includes('/gate dispute');
    const disputable = { isDisputable: true };
    expect([teaches(disputable, HOSTED), teaches(disputable, LOCAL), teaches({}, HOSTED)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('parts what the agent can fix from what it cannot', () => {
    const hotSpots = ['src/cart.ts has drawn new blockers in 3 of the last 4 rounds.'];
    expect(renderFixerBrief(briefingOf(EXAMPLES.proven, {}, { hotSpots }), HOSTED)).toMatchSnapshot();
  });

  test.each([
    ['passed', 'Nothing holds the merge'],
    ['overridden', 'Nothing holds the merge'],
    ['human_needed', 'No edit of yours clears anything now.'],
    ['pending', 'No edit of yours clears anything now.'],
  ])('of %s gives the agent no work', (name, text) => {
    const brief = renderFixerBrief(briefingOf(EXAMPLES[name]), LOCAL);
    expect(brief).toContain(text);
    expect(brief).not.toContain('## Yours to fix');
  });

  test("fits a hook's limit, with every item counted", () => {
    const evidence = { ...PROOF, source: 'long();\n'.repeat(4000) };
    const brief = renderFixerBrief(briefingOf(resultOf(many(300, { evidence }))), LOCAL, 9000);
    expect(brief.length).toBeLessThanOrEqual(9000);
    expect(entriesIn(brief)).toBeGreaterThan(10);
    expect(entriesIn(brief) + leftOutOf(brief)).toBe(300);
    expect(brief).toContain('`--format json`');
  });
});

test('no brief outgrows 100,000 bytes', () => {
  const fields = { title: '割'.repeat(400), reason: '🧾'.repeat(2000), unproven: true };
  const items = ['blocking', 'human', 'advisory', 'accepted'].flatMap((outcome) =>
    many(2500, { ...fields, outcome }),
  );
  const briefs = Object.values(renderBriefs(briefingOf(resultOf(items), NEW_TESTS), HOSTED));
  expect(Math.max(...briefs.map((brief) => Buffer.byteLength(brief)))).toBeLessThanOrEqual(100_000);
  expect(briefs.map((brief) => entriesIn(brief) + leftOutOf(brief))).toEqual([10_000, 10_000, 5000]);
});
