// What holds for every history of pushes, reviews, outages and comments.
import fc from 'fast-check';
import { isOpen } from '../../src/gate/findings/closing.js';
import { assessmentOf, isGap, lastReport } from '../../src/gate/findings/notes.js';
import { source, Story } from '../support/story.js';

const SETTINGS = { seed: 2, numRuns: Number(process.env.FUZZ_RUNS ?? 60) };
const FILES = ['cart', 'retry', 'legacy'];

/** Few words and few places, so that findings often match, look alike or return. */
const opinion = fc.record({
  title: fc
    .subarray(['total', 'rounds', 'twice', 'cache', 'leaks', 'retry', 'never'], { minLength: 4 })
    .map((words) => words.join(' ')),
  file: fc.constantFrom(...FILES.map((name) => `src/${name}.js`), 'cart.js', 'src/nowhere.js', undefined),
  line: fc.constantFrom(10, 12, 40, 80, undefined),
  severity: fc.constantFrom('blocker', 'blocker', 'blocker', 'warning'),
  category: fc.constantFrom('other', 'other', 'security'),
});
const evidence = fc.constantFrom(
  undefined,
  undefined,
  ...['repro red', 'repro green', 'repro odd', 'forbidden'].map((command) => ({ command, expect: 'fault' })),
);
const findings = fc.array(
  fc.tuple(opinion, evidence).map(([finding, offered]) => ({ ...finding, evidence: offered })),
  { maxLength: 4 },
);
const outage = fc.constantFrom(undefined, '', '{"findings": [', { status: 'error', reason: 'quota' });

/** "red" always reproduces, "green" never, and "odd" on every other commit. */
const runnerOf =
  (story) =>
  ({ args: [, kind] }) => ({
    output: kind === 'red' || (kind === 'odd' && parseInt(story.head[0], 16) % 2 === 1) ? 'fault' : 'fine',
  });
const review = (story, content) => story.review(content, { runner: runnerOf(story) });

/** A step that fast-check prints by its name and values when a property fails. */
const step = (name, values, apply) =>
  fc.tuple(...values).map((drawn) => ({
    apply: (story) => apply(story, ...drawn),
    toString: () => `${name}${JSON.stringify(drawn)}`,
  }));

const edit = step('touch', [fc.constantFrom(...FILES), fc.constantFrom(1, 11, 40)], (story, name, line) =>
  story.touch(name, line),
);
const sameContent = fc.oneof(
  step('empty commit', [], (story) => story.push({})),
  step('rebase', [], (story) => story.rebase({ 'src/other.js': story.tick() })),
);
const push = fc.oneof(
  { arbitrary: edit, weight: 4 },
  sameContent,
  step('docs', [], (story) => story.push({ 'README.md': story.tick() })),
  step('revert', [fc.constantFrom(...FILES)], (story, name) =>
    story.push({ [`src/${name}.js`]: source(name) }),
  ),
);
const automaticRun = fc.oneof(
  { arbitrary: step('review', [findings], review), weight: 4 },
  step('outage', [outage], review),
  step('recheck', [], (story) => story.recheck()),
);
const history = fc.array(fc.oneof(push, automaticRun), { maxLength: 12, size: 'max' });

const regression = fc.record({
  scope: fc.constantFrom('file', 'lines'),
  budget: fc.constantFrom(null, 1, 2),
});
const PHONE = { test: 'Checkout works on a phone', covers: ['src/cart.js'] };

async function told(steps, config) {
  const story = new Story({ config: { evidence: { commands: ['repro'] }, ...config } });
  for (const { apply } of steps) await apply(story);
  return story;
}

const holds = ({ outcome }) => ['blocking', 'human'].includes(outcome);
const idsOf = (items) => items.map(({ id }) => id);
const check = (...parts) => fc.assert(fc.asyncProperty(...parts), SETTINGS);

test('replays agree: a re-run and a recheck give the same result', () =>
  check(regression, history, push, fc.oneof(findings, outage), async (regression, steps, last, content) => {
    const story = await told([...steps, last], { regression });
    const first = await review(story, content);
    expect(await review(story, content)).toEqual(first);
    expect(await story.recheck()).toEqual(first);
  }));

test('an outage never turns a held pull request green, nor releases any item', () =>
  check(
    regression,
    history,
    findings,
    fc.array(push, { maxLength: 2 }),
    outage,
    async (regression, steps, content, pushes, failure) => {
      const story = await told(steps, { regression });
      const held = (await review(story, content)).items.filter(holds);
      for (const { apply } of pushes) apply(story);
      const report = await review(story, failure);
      expect(report.degraded).toBe(true);
      expect(idsOf(report.items.filter(holds))).toEqual(expect.arrayContaining(idsOf(held)));
    },
  ));

test('nothing closes an unproven gap on unchanged content', () =>
  check(
    regression,
    history,
    findings,
    fc.array(fc.oneof(sameContent, automaticRun)),
    async (regression, steps, content, later) => {
      const story = await told(steps, { regression });
      await review(story, content);
      const gaps = story.record.findings.filter(
        (each) =>
          isOpen(each) &&
          assessmentOf(each).outcome === 'blocking' &&
          !each.proofs &&
          lastReport(each).commit === story.head,
      );
      for (const { apply } of later) await apply(story);
      const blocking = (await review(story, [])).items.filter(({ outcome }) => outcome === 'blocking');
      // A later review may have proven one, and a proof that turns green after a rebase does close it.
      const proven = idsOf(story.record.findings.filter(({ proofs }) => proofs));
      expect([...idsOf(blocking), ...proven]).toEqual(expect.arrayContaining(idsOf(gaps)));
    },
  ));

test('the guarantee: once its budget is spent, a source only repeats open gaps, unless it has reproduced evidence', () =>
  check(
    regression,
    fc.integer({ min: 1, max: 3 }),
    fc.array(findings, { minLength: 3, maxLength: 3 }),
    history,
    async ({ scope }, budget, early, later) => {
      const story = await told([], { regression: { scope, budget, counts: 'reviews' } });
      for (const content of early.slice(0, budget)) {
        story.touch('cart');
        await review(story, content);
      }
      // A gap is the same words in the same file; a reviewer who says them twice has opened no new one.
      const nameOf = ({ title, file }) => `${title} in ${file}`;
      for (const { apply } of later) {
        const gaps = story.record.findings.filter(isGap);
        await apply(story);
        const opened = story.record.findings.filter(
          (finding) =>
            isGap(finding) && !gaps.some((gap) => gap.id === finding.id || nameOf(gap) === nameOf(finding)),
        );
        expect(opened.filter(({ proofs, repeats }) => !proofs && !repeats)).toEqual([]);
      }
    },
  ));

test('with a budget of N, opinions cannot block a pull request whose gaps get fixed beyond round N + 1', () =>
  check(
    regression,
    fc.integer({ min: 1, max: 4 }),
    fc.infiniteStream(fc.array(opinion, { maxLength: 4 })),
    async ({ scope }, budget, opinions) => {
      const story = await told([], { regression: { scope, budget, counts: 'reviews' } });
      let said = 0;
      for (let round = 1; round <= budget + 3; round++) {
        // A gap that was fixed is not reported again, but a new opinion may well match it.
        const ownWords = () => [...'abcdefghijkl'].map((letter) => `${letter}${++said}`).join(' ');
        const fresh = opinions.next().value.map((finding) => ({
          ...finding,
          title: `${finding.title} a${++said} b${said}`,
          reason: ownWords(),
        }));
        const report = await review(story, fresh);
        if (round > budget) expect(report.items.filter(({ outcome }) => outcome === 'blocking')).toEqual([]);
        for (const name of FILES) for (const line of [10, 12, 40, 80]) story.touch(name, line);
      }
    },
  ));

describe('people', () => {
  const GAP = { title: 'total rounds twice cache', file: 'src/cart.js', line: 10 };

  test("no sequence of automatic runs overturns a person's latest decision", () =>
    check(
      regression,
      fc.array(fc.tuple(fc.constantFrom('accept', 'block'), history), { minLength: 1, maxLength: 2 }),
      async (regression, acts) => {
        const story = await told([], { regression });
        const { id } = (await review(story, [GAP])).item(GAP);
        for (const [verb, steps] of acts) {
          story.comment('maintainer', `/gate ${verb} ${id} because`);
          for (const { apply } of [...steps, { apply: () => story.recheck() }]) {
            const report = await apply(story);
            // An acceptance does not reach a graver report, or one on changed lines.
            const hasLapsed = report.item?.({ id }).trace?.some(({ event }) => event === 'acceptance_lapsed');
            if (report.items && !(verb === 'accept' && hasLapsed))
              expect(report.ruling({ id })).toBe(
                verb === 'accept' ? 'accepted human_accept' : 'blocking human_block',
              );
          }
        }
      },
    ));

  const command = fc.tuple(
    fc.constantFrom('accept', 'block', 'pass', 'fail'),
    fc.constantFrom('finding', 'manual'),
  );
  const tampering = fc.tuple(fc.nat(), fc.option(command));

  test('editing or deleting comments never unblocks', () =>
    check(
      fc.array(fc.oneof(command, command, push), { maxLength: 8, size: 'max' }),
      fc.array(tampering, { minLength: 1 }),
      async (events, tamperings) => {
        const story = await told([], { manual: [PHONE] });
        let report = await review(story, [GAP]);
        const ids = { finding: report.item(GAP).id, manual: report.item(PHONE.test).id };
        const text = ([verb, kind]) => `/gate ${verb} ${ids[kind]} because`;
        story.comment('maintainer', 'Looking');
        for (const event of events) {
          if (Array.isArray(event)) story.comment('maintainer', text(event));
          else event.apply(story);
          report = await review(story, [GAP]);
        }
        for (const [place, rewrite] of tamperings) {
          const { comments } = story.conversation;
          const comment = comments[place % comments.length];
          if (comment && rewrite) story.edit(comment, text(rewrite), 'author');
          else story.delete(comment);
          const before = report;
          report = await story.recheck();
          expect(idsOf(report.items.filter(holds))).toEqual(
            expect.arrayContaining(idsOf(before.items.filter(holds))),
          );
        }
      },
    ));
});
