// Asking for proof, and what a prover's answers do.
import { RABBIT } from '../../formats/bots/conversation.js';
import { BACKOFF, DISCOUNT, Story } from '../../support/story.js';
import { answering, NEW_TESTS, runnerOf, testFor } from './provable.js';
import { resolve, Reviewed } from './reviewed.js';

const CRITICAL = { ...DISCOUNT, severity: 'critical' };
const WAITING = 'human needs_proof';
const ADVICE = 'advisory no_evidence';

/** The finding comes in the second round, on code that has not changed. */
async function late(finding, ask, regression) {
  const story = new Story({ config: { evidence: { ...NEW_TESTS, ask }, regression } });
  await story.review([]);
  story.touch(regression ? 'cart' : 'retry', 40);
  const report = await story.review([finding], { runner: runnerOf(story) });
  const answer = (fields) => story.run(answering(story, { id: report.item(finding).id, ...fields }));
  return { story, report, answer };
}

test.each([
  ['none', CRITICAL, ADVICE],
  ['critical', DISCOUNT, ADVICE],
  ['critical', CRITICAL, WAITING],
  ['critical', { ...DISCOUNT, category: 'security' }, WAITING],
  ['critical', { ...CRITICAL, evidence: testFor('nowhere') }, WAITING],
  ['all', DISCOUNT, WAITING],
])('with ask: %s, %j is %s, and unproven', async (ask, finding, ruling) => {
  const { report } = await late(finding, ask);
  expect([report.ruling(finding), report.item(finding).unproven]).toEqual([ruling, true]);
});

describe('what waits for proof', () => {
  test.each([
    ['left out after a change elsewhere', 60, [], WAITING],
    ['reported as minor', 60, [{ ...DISCOUNT, severity: 'warning' }], WAITING],
    ['left out after its lines changed', 40, [], 'ok closed'],
    ['not reviewed after its lines changed', 40, undefined, WAITING],
  ])('and is %s', async (_case, line, findings, ruling) => {
    const { story } = await late(CRITICAL, 'critical');
    story.touch('cart', line);
    expect((await story.review(findings)).ruling(DISCOUNT)).toBe(ruling);
  });

  test.each([
    ['ok closed', { resolver: RABBIT }],
    [WAITING, { line: 60, resolver: 'author', isReviewed: true }],
    [WAITING, { line: 40, resolver: 'author' }],
    ['ok closed', { line: 40, resolver: RABBIT }],
    ['ok closed', { line: 40, isReviewed: true }],
    ['ok closed', { resolver: 'maintainer' }],
  ])('of a bot is %s after %j', async (ruling, { line, resolver, isReviewed }) => {
    const story = new Reviewed({ config: { evidence: { ask: 'all' } } });
    await story.answer([]);
    story.touch('retry');
    await story.answer([DISCOUNT]);
    if (line) story.touch('cart', line);
    if (isReviewed) story.submit([]);
    if (resolver) resolve(story.conversation.threads[0], resolver);
    expect(await story.ruling(DISCOUNT)).toBe(ruling);
  });
});

describe('an answer', () => {
  const proven = (evidence) => ({ answer: 'proven', evidence });

  test.each([
    ['all', DISCOUNT, proven(testFor('cart(40)')), 'blocking evidence'],
    ['none', DISCOUNT, proven(testFor('cart(40)')), 'blocking evidence'],
    ['all', DISCOUNT, proven(testFor('cart(40)', undefined, { fix: [] })), 'human evidence_unconfirmed'],
    ['all', DISCOUNT, proven(testFor('nowhere')), WAITING],
    ['all', DISCOUNT, { answer: 'refuted', evidence: testFor('nowhere') }, ADVICE],
    ['none', DISCOUNT, { answer: 'refuted', evidence: testFor('cart(40)') }, WAITING],
    ['none', DISCOUNT, proven(undefined), WAITING],
    ['none', DISCOUNT, proven(testFor('word', 'src/nowhere.js')), WAITING],
    [
      'none',
      DISCOUNT,
      proven(testFor('cart(40)', undefined, { file: '../out.test' })),
      'human evidence_not_run',
    ],
    ['all', DISCOUNT, { answer: 'refuted' }, ADVICE],
    ['all', DISCOUNT, { answer: 'no_harm' }, ADVICE],
    ['none', DISCOUNT, { answer: 'could_not_run' }, WAITING],
    ['critical', CRITICAL, { answer: 'refuted' }, WAITING],
    ['critical', CRITICAL, proven(testFor('nowhere')), WAITING],
    ['none', CRITICAL, { answer: 'no_harm' }, ADVICE],
  ])('%#: with ask: %s', async (ask, finding, fields, ruling) => {
    const { story, answer } = await late(finding, ask);
    const report = await answer({ reason: 'I looked', ...fields });
    expect([report.ruling(finding), report.item(finding).answer.reason]).toEqual([
      ruling,
      expect.stringContaining('I looked'),
    ]);
    expect((await story.recheck()).ruling(finding)).toBe(ruling);
    story.touch('retry');
    expect((await story.review([finding], { runner: runnerOf(story) })).item(finding).outcome).toBe(
      report.item(finding).outcome,
    );
  });

  test.each([
    [{ ...DISCOUNT, file: 'src/nowhere.js' }, 'advisory over_budget'],
    [{ ...DISCOUNT, category: 'security' }, 'human over_budget'],
  ])('to %j, which waited for a person past the budget', async (finding, ruling) => {
    const { report, answer } = await late(finding, 'none', { budget: 1, counts: 'reviews' });
    expect(report.item(finding)).toMatchObject({ outcome: 'human', unproven: true });
    const after = await answer({ answer: 'no_harm' });
    expect([after.ruling(finding), after.item(finding).unproven]).toEqual([ruling, undefined]);
  });

  test('stands until the lines change, and only "could not run" is answered again', async () => {
    const { story, answer } = await late(DISCOUNT, 'all', { budget: 1, counts: 'reviews' });
    await answer({ answer: 'could_not_run' });
    await answer({ answer: 'no_harm' });
    expect((await answer(proven(testFor('cart(41)')))).status).toBe('passed');
    story.touch('cart', 40);
    expect((await story.review([DISCOUNT])).ruling(DISCOUNT)).toBe(WAITING);
  });

  test('with a second test, after one that could not be run, is said to change nothing', async () => {
    const first = testFor('cart(40)', undefined, { file: 'src/retry.js' });
    const { answer } = await late(DISCOUNT, 'all');
    expect((await answer(proven(first))).notes).toEqual([]);
    expect((await answer(proven(first))).notes).toEqual([]);
    expect((await answer(proven(testFor('cart(40)')))).notes).toEqual([
      expect.stringContaining('changes nothing'),
    ]);
  });

  test("clears neither a gap nor a person's block, and an unknown id is named", async () => {
    const story = new Story();
    const gap = (await story.review([DISCOUNT])).item(DISCOUNT).id;
    story.touch('cart');
    const advice = (await story.review([DISCOUNT, BACKOFF])).item(BACKOFF).id;
    story.comment('maintainer', `/gate block ${advice} it is real`);
    const report = await story.run(
      answering(story, ...[gap, advice, 'z9z9z9'].map((id) => ({ id, answer: 'refuted' }))),
    );
    expect(report.items.map(({ outcome }) => outcome)).toEqual(['blocking', 'blocking']);
    expect(report.notes).toEqual([expect.stringContaining('z9z9z9'), expect.stringContaining(gap)]);
  });

  test.each([
    ['missing', () => undefined, false],
    ['broken', () => '{"proofs": [', false],
    ['part of the commit', (proofs) => proofs, true],
  ])('in a file that is %s answers nothing, and the report says so', async (_case, content, isCommitted) => {
    const { story, report } = await late(DISCOUNT, 'all');
    const proofs = { proofs: [{ id: report.item(DISCOUNT).id, answer: 'no_harm' }] };
    if (isCommitted) story.push({ 'proofs.json': JSON.stringify(proofs) });
    const after = await story.run({ ...answering(story), files: { 'proofs.json': content(proofs) } });
    expect([after.ruling(DISCOUNT), after.notes]).toEqual([
      WAITING,
      [expect.stringContaining('proofs.json')],
    ]);
  });
});
