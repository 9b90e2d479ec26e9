// What holds for every history in which the base branch moves, reviewers reword, and provers answer.
import fc from 'fast-check';
import { isOpen } from '../../src/gate/findings/closing.js';
import { isGap, lastReport } from '../../src/gate/findings/notes.js';
import { source, Story } from '../support/story.js';
import { answering, NEW_TESTS, runnerOf, testFor } from './findings/provable.js';

const check = (...parts) =>
  fc.assert(fc.asyncProperty(...parts), { seed: 12, numRuns: Number(process.env.FUZZ_RUNS ?? 40) });

const OWN = ['cart', 'retry', 'legacy'];
const pathOf = (name) => `src/${name}.js`;
const LINES = [10, 12, 40, 43];
const holds = ({ outcome }) => outcome === 'blocking' || outcome === 'human';

const step = (name, values, apply) =>
  fc.tuple(...values).map((drawn) => ({
    apply: (story) => apply(story, ...drawn),
    toString: () => `${name}${JSON.stringify(drawn)}`,
  }));

/** The pull request adds two files, and edits a third that the base branch keeps changing. */
class Branch extends Story {
  heads = [];

  constructor(config) {
    const change = Object.fromEntries(OWN.map((name) => [pathOf(name), source(name, { 20: 'mine();' })]));
    super({
      config: { ...config, evidence: { ...NEW_TESTS, ...config.evidence } },
      change,
      base: { 'src/other.js': source('other') },
    });
  }

  async judge(findings) {
    const { head, mergeBase, baseBranch } = this;
    this.heads.push({ head, mergeBase, baseBranch });
    return this.review(findings, { runner: runnerOf(this) });
  }

  /** What the base branch would commit: an edit far from the author's, and perhaps lines above them. */
  upstream(name, isShifting) {
    const text = this.text(pathOf(name), this.baseTip).replace(/[^\n]*\n$/, `theirs('${this.tick()}');\n`);
    return { [pathOf(name)]: isShifting ? `above('${this.tick()}');\n${text}` : text };
  }

  /** A merge leaves the same tree and merge base as a rebase. A careless one keeps the author's old file. */
  moveBase(name, isShifting, isCareless = false) {
    const own = this.text(pathOf(name));
    this.rebase(this.upstream(name, isShifting));
    this.hadConflict = this.text(pathOf(name)) === own;
    if (isCareless) this.push({ [pathOf(name)]: own });
  }
}

const upstream = [fc.constantFrom('legacy', 'other'), fc.boolean()];
const baseMoves = fc.oneof(
  { weight: 3, arbitrary: step('rebase', upstream, (story, ...how) => story.moveBase(...how)) },
  step('retarget', [], (story) => story.retarget(`branch ${story.tick()}`)),
);
const authorMoves = fc.oneof(
  {
    weight: 3,
    arbitrary: step('edit', [fc.constantFrom(...OWN), fc.constantFrom(1, ...LINES)], (story, ...at) =>
      story.touch(...at),
    ),
  },
  step('revert', [fc.constantFrom('cart', 'retry')], (story, name) =>
    story.push({ [pathOf(name)]: source(name, { 20: 'mine();' }) }),
  ),
  step('careless merge', upstream, (story, ...how) => story.moveBase(...how, true)),
  step('force-push', [fc.nat()], (story, back) => {
    const { head, mergeBase } = story.heads[back % story.heads.length] ?? story;
    story.retarget(story.baseBranch, mergeBase);
    story.reset(head);
  }),
);
const moves = fc.array(fc.oneof(authorMoves, baseMoves), { minLength: 1, maxLength: 2 });

const WORDS = ['total', 'rounds', 'twice', 'cache', 'leaks', 'retry', 'never'];
const opinion = fc.record({
  title: fc.shuffledSubarray(WORDS, { minLength: 3 }).map((words) => words.join(' ')),
  file: fc.constantFrom(...[...OWN, 'other'].map(pathOf)),
  line: fc.constantFrom(...LINES),
  severity: fc.constantFrom('blocker', 'blocker', 'critical'),
});
const opinions = fc.array(opinion, { maxLength: 3 });

/** Red until the author edits that line. */
const newTest = fc
  .tuple(fc.constantFrom('cart', 'retry'), fc.constantFrom(...LINES), fc.constantFrom(true, true, false))
  .map(([name, line, hasFix]) => testFor(`${name}(${line})`, pathOf(name), hasFix ? {} : { fix: undefined }));
const offer = fc
  .tuple(opinion, fc.option(newTest, { nil: undefined, freq: 2 }))
  .map(([finding, evidence]) => ({ ...finding, evidence }));
const answer = fc.oneof(
  fc.record({ answer: fc.constant('proven'), evidence: newTest }),
  fc.record({ answer: fc.constantFrom('refuted', 'no_harm', 'could_not_run', 'proven') }),
);
const roundsOf = (findings, maxLength = 5) =>
  fc.array(fc.record({ moves, findings, answers: fc.array(answer, { maxLength: 2 }) }), {
    minLength: 1,
    maxLength,
    size: 'max',
  });

const regression = fc.record({
  scope: fc.constantFrom('file', 'lines'),
  budget: fc.constantFrom(1, 2, 3),
  counts: fc.constantFrom('reviews', 'blocking_reviews'),
});

/** Each report in turn, the prover's too. */
async function* played(story, rounds, { withProver = false } = {}) {
  for (const { moves, findings, answers } of rounds) {
    for (const { apply } of moves) apply(story);
    const report = await story.judge(findings);
    yield report;
    const unproven = withProver ? report.items.filter((item) => item.unproven).slice(0, answers.length) : [];
    if (unproven.length > 0)
      yield await story.run(answering(story, ...unproven.map(({ id }, at) => ({ id, ...answers[at] }))));
  }
}

const isRed = (story, { source: text }) => {
  const { file, word } = JSON.parse(text);
  return story.text(file).includes(word);
};

test("the base branch's commits alone close no gap, spend no budget, and make no regression outside the pull request", () =>
  check(
    regression,
    roundsOf(opinions, 3),
    fc.array(baseMoves, { minLength: 1, maxLength: 3 }),
    async (regression, rounds, later) => {
      const story = new Branch({ regression });
      let last;
      for await (last of played(story, rounds));
      const [{ reviews }] = story.record.sources;
      const open = story.record.findings.filter(
        (finding) => isOpen(finding) && lastReport(finding).commit === last.head,
      );
      const isOutside = story.text('src/other.js') === story.text('src/other.js', story.mergeBase);
      for (const [place, { apply }] of later.entries()) {
        story.hadConflict = false;
        apply(story);
        // Settling a conflict is the author's work.
        if (story.hadConflict) return;
        const outside = {
          title: `Unheard of ${place} w${place} x${place}`,
          file: 'src/other.js',
          line: 90 + place * 4,
        };
        const report = await story.judge(isOutside ? [outside] : []);
        expect(open.map(({ id }) => holds(report.item({ id })))).not.toContain(false);
        expect(report.ruling(outside)).not.toMatch(/regression/);
        expect(story.record.sources[0].reviews).toBe(reviews);
      }
    },
  ));

test('no commit passes on which a test that was once red is red, and no such finding is advice', () =>
  check(regression, roundsOf(fc.array(offer, { maxLength: 2 })), async (regression, rounds) => {
    const story = new Branch({ regression, evidence: { budget: 1 } });
    const seenRed = new Map();
    for await (const { items, status } of played(story, rounds, { withProver: true })) {
      for (const { id, evidence } of items)
        if (['reproduced', 'unconfirmed'].includes(evidence?.state))
          seenRed.set(`${id} ${evidence.file}`, { id, evidence });
      for (const { id, evidence } of seenRed.values()) {
        if (isRed(story, evidence))
          expect([status, holds(items.find((item) => item.id === id))]).toEqual([
            expect.not.stringMatching('passed'),
            true,
          ]);
      }
    }
  }));

test('under ask, no critical finding is advice, whatever provers say', () =>
  check(
    regression,
    fc.constantFrom('critical', 'all'),
    roundsOf(fc.array(offer, { maxLength: 3 })),
    async (regression, ask, rounds) => {
      const story = new Branch({ regression, evidence: { ask } });
      for await (const { items } of played(story, rounds, { withProver: true }))
        expect(
          items.filter(({ critical, outcome }) => critical && ['advisory', 'info'].includes(outcome)),
        ).toEqual([]);
    },
  ));

test('opinions and new tests open gaps in at most as many rounds as the two budgets add up to', () =>
  check(
    regression,
    fc.constantFrom(0, 1, 2),
    roundsOf(fc.array(offer, { maxLength: 3 }), 8),
    async (regression, budget, rounds) => {
      const story = new Branch({ regression, evidence: { budget } });
      // Each round brings new work, since a review of none spends no budget.
      const work = { apply: () => story.push({ 'src/work.js': story.tick() }) };
      const withWork = rounds.map((round) => ({ ...round, moves: [...round.moves, work] }));
      const gaps = new Map();
      const opening = new Set();
      const wordsOf = ({ title, file }) => `${title.split(' ').sort()} ${file}`;
      for await (const { head, round, sources } of played(story, withWork, { withProver: true })) {
        // A base branch that alters the own change brings a new first pass.
        if (round > 1 && sources[0].baseline === null) break;
        const known = new Set(gaps.values());
        for (const gap of story.record.findings.filter((each) => isGap(each) && !gaps.has(each.id))) {
          // Saying a gap again, in its words or at its place while it is open, opens no new one.
          if (!gap.repeats && !known.has(wordsOf(gap))) opening.add(head);
        }
        for (const gap of story.record.findings.filter(isGap)) gaps.set(gap.id, wordsOf(gap));
      }
      expect(opening.size).toBeLessThanOrEqual(regression.budget + budget);
    },
  ));

test('an acceptance reaches no finding at another place or of another rule, unless its words and reasons are the same', () => {
  const ACCEPTED = {
    title: 'total rounds twice cache leaks',
    file: 'src/cart.js',
    line: 40,
    reason: 'coupons stack up',
  };
  const lookAlike = fc.record({
    title: fc.constantFrom(ACCEPTED.title, `${ACCEPTED.title} never`, 'retry never'),
    reason: fc.constantFrom(ACCEPTED.reason, 'refunds go negative'),
    offset: fc.constantFrom(0, 5, 6, -30),
    rule: fc.constantFrom('A', 'A', 'B'),
    givesId: fc.boolean(),
  });
  const sarif = ({ title, reason, line, rule }) => ({
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'scan' } },
        results: [
          {
            ...{ ruleId: rule, level: 'error', message: { text: `${title}\n${reason}` } },
            locations: [
              { physicalLocation: { artifactLocation: { uri: ACCEPTED.file }, region: { startLine: line } } },
            ],
          },
        ],
      },
    ],
  });
  return check(
    fc.boolean(),
    fc.array(fc.oneof(baseMoves, authorMoves), { maxLength: 3 }),
    fc.nat(30),
    lookAlike,
    async (isTool, moves, shift, again) => {
      const story = new Branch({});
      const say = (finding) => story.judge(isTool ? sarif(finding) : [finding]);
      const [{ id }] = (await say({ ...ACCEPTED, rule: 'A' })).items;
      story.comment('maintainer', `/gate accept ${id} intended`);
      for (const { apply } of moves) apply(story);
      story.push({ [ACCEPTED.file]: 'above();\n'.repeat(shift) + story.text(ACCEPTED.file) });
      const { title, reason, offset, rule, givesId } = again;
      const line = ACCEPTED.line + shift + offset;
      const { items } = await say({
        ...ACCEPTED,
        title,
        reason,
        line,
        ...(isTool ? { rule } : givesId && { id }),
      });
      const isSameText = title === ACCEPTED.title && reason === ACCEPTED.reason;
      const mayBeReached = (!isTool || rule === 'A') && (Math.abs(offset) <= 5 || isSameText);

      if (!mayBeReached)
        expect(items.filter(({ outcome }) => outcome !== 'accepted')).toMatchObject([{ line }]);
      else if (isSameText) expect(items).toMatchObject([{ id, outcome: 'accepted' }]);
    },
  );
});
