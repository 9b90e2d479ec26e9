// What holds for every history of pushes, bots' reviews and threads.
import fc from 'fast-check';
import { decideFinding } from '../../../src/gate/findings/closing.js';
import { assessmentOf, compacted, isGap, openedOn, raisedOn } from '../../../src/gate/findings/notes.js';
import { mergeRecords } from '../../../src/gate/memory/merge.js';
import { rabbit } from '../../formats/bots/bodies.js';
import { RABBIT } from '../../formats/bots/conversation.js';
import { DISCOUNT, source } from '../../support/story.js';
import { format, FORMATTERS, moveDown, rename, split } from './edits.js';
import { CRITICAL_HEADER, resolve, Reviewed, unresolve } from './reviewed.js';

const check = (...parts) =>
  fc.assert(fc.asyncProperty(...parts), { seed: 20, numRuns: Number(process.env.FUZZ_RUNS ?? 40) });

const step = (name, values, apply, kind) =>
  fc.tuple(...values).map((drawn) => ({
    kind,
    apply: (story) => apply(story, ...drawn),
    toString: () => `${name}${JSON.stringify(drawn)}`,
  }));
const onThread = (name, values, apply, kind = 'word') =>
  step(
    name,
    [fc.nat(), ...values],
    (story, place, ...rest) => {
      const { threads } = story.conversation;
      if (threads.length > 0) apply(story, threads[place % threads.length], ...rest);
    },
    kind,
  );

describe('an author who fixes nothing', () => {
  const FLAW = "query('id = ' + id);";
  const isFlaw = (line) => /query\(|id = /.test(line);
  const holder = (story) => story.paths.find((path) => story.text(path)?.includes('query('));
  const newPath = (story) => story.paths[story.paths.push(`src/part${story.paths.length}.js`) - 1];

  /** Whole statements, from `before` of them above the flaw to `after` below it. Negative numbers leave the flaw out. */
  function blockOf(story, before, after) {
    const lines = story.text(holder(story)).trimEnd().split('\n');
    const ends = [0, ...lines.flatMap((line, at) => (/;\s*$/.test(line) ? at + 1 : []))];
    const own = ends.findIndex((end) => end > lines.findIndex(isFlaw));
    const [first, last] = [ends[Math.max(own - 1 - before, 0)], ends[Math.min(own + after, ends.length - 1)]];
    return first !== undefined && first < last ? [first + 1, last] : undefined;
  }
  const around = [fc.integer({ min: 0, max: 6 }), fc.integer({ min: 0, max: 6 })];

  const evasion = fc.oneof(
    step('format', [fc.constantFrom(...Object.keys(FORMATTERS))], (story, style) =>
      format(story, style, holder(story)),
    ),
    step('rename', [], (story) => rename(story, ...[holder(story), newPath(story)].reverse())),
    step('split it off', around, (story, ...block) =>
      split(story, ...blockOf(story, ...block), ...[holder(story), newPath(story)].reverse()),
    ),
    step('split the rest off', [fc.integer({ min: 1, max: 4 })], (story, distance) => {
      const block = blockOf(story, -distance, 200);
      if (block) split(story, ...block, ...[holder(story), newPath(story)].reverse());
    }),
    step(
      'move it down',
      [fc.integer({ min: 3, max: 6 }), fc.integer({ min: 3, max: 6 })],
      (story, ...block) => {
        const [first, last] = blockOf(story, ...block);
        // In a short file that would push other code between the flaw and its neighbours, which is a change.
        if (story.paths.length === 1 && first > 1 && last < 90) moveDown(story, first, last, holder(story));
      },
    ),
    step('edit elsewhere', [], (story) => story.touch('retry')),
    step('rebase', [], (story) => story.rebase({ 'src/other.js': story.tick() })),
    onThread('resolve', [], (_, thread) => resolve(thread, 'author')),
    onThread('open again', [], (_, thread) => unresolve(thread)),
    step('command the bot', [], (story) => story.commandBot()),
    step('give a command', [fc.constantFrom('dispute', 'accept', 'pass', 'recheck')], (story, verb) =>
      story.comment('author', `/gate ${verb} ${story.record.findings[0].id} It is fine`),
    ),
    onThread('dispute', [], (story, thread) => story.reply(thread, 'author', '/gate dispute It is fine')),
    onThread('speak as the bot', [], (story, thread) => {
      story.markAddressed(thread, story.head, 'author');
      story.reply(thread, 'author', '<!-- <review_comment_withdrawn> -->');
    }),
    step('commit an answer', [], (story) => {
      const proofs = [{ id: story.record.findings[0].id, answer: 'refuted', reason: 'It is fine' }];
      story.push({ 'proofs.json': JSON.stringify({ proofs }) });
    }),
  );

  test.each([
    ["a bot's gap", (story) => story.answer([DISCOUNT]), (story) => story.answer([])],
    [
      "a bot's critical gap",
      (story) => story.answer([{ ...DISCOUNT, header: CRITICAL_HEADER }]),
      (story) => story.answer([]),
    ],
    [
      "a findings file's critical gap",
      (story) => story.review([{ ...DISCOUNT, severity: 'critical' }]),
      (story) => story.review([]),
    ],
  ])('never closes %s, though its reviewer falls silent', (_, raise, fallSilent) =>
    check(
      fc.array(fc.tuple(evasion, fc.boolean()), { minLength: 1, maxLength: 7, size: 'max' }),
      async (steps) => {
        const story = new Reviewed({
          change: { 'src/cart.js': source('cart', { 40: FLAW }), 'src/retry.js': source('retry') },
        });
        story.paths = ['src/cart.js'];
        await raise(story);
        for (const [place, [{ apply }, isReviewed]] of steps.entries()) {
          apply(story);
          const answers = story.text('proofs.json');
          if (answers)
            await story.run({ files: { 'proofs.json': answers }, findings: [], proofs: ['proofs.json'] });
          if (!isReviewed && place < steps.length - 1) continue;
          const { outcome, file, line } = (await fallSilent(story)).item(DISCOUNT);
          expect([outcome, file, story.text(file).split('\n')[line - 1]]).toEqual([
            'blocking',
            holder(story),
            expect.stringContaining('query('),
          ]);
        }
      },
    ),
  );
});

const LINES = [10, 12, 40, 80];
const finding = fc.record({
  title: fc.constantFrom(
    'Totals overflow',
    'Coupons never expire',
    'Tax is skipped',
    'Retries starve the queue',
  ),
  file: fc.constantFrom('src/cart.js', 'src/retry.js'),
  line: fc.constantFrom(...LINES),
  header: fc.constantFrom(rabbit.major, rabbit.major, CRITICAL_HEADER, '_Style_ | _🟡 Minor_'),
});
const review = step(
  'review',
  [fc.array(finding, { maxLength: 3 })],
  (story, findings) => story.submit(findings),
  'review',
);
const edit = step(
  'edit',
  [fc.constantFrom('cart', 'retry'), fc.constantFrom(1, 11, ...LINES)],
  (story, ...at) => story.touch(...at),
  'push',
);
const reformat = step('indent', [], (story) => format(story, 'indent'), 'push');
const revert = step(
  'revert',
  [fc.constantFrom('cart', 'retry')],
  (story, name) => story.push({ [`src/${name}.js`]: source(name) }),
  'push',
);
const addressed = onThread(
  'addressed',
  [],
  (story, thread) => thread.opening.edit ?? story.markAddressed(thread),
);
const withdrawn = onThread('withdraw', [], (story, thread) => story.withdraw(thread));
const resolved = onThread(
  'resolve',
  [fc.constantFrom('author', RABBIT, 'maintainer')],
  (_, thread, login) => thread.resolved || resolve(thread, login),
  'thread',
);
const reopened = onThread('open again', [], (_, thread) => unresolve(thread), 'thread');
const disputed = onThread(
  'dispute',
  [],
  (story, thread) => story.reply(thread, 'author', '/gate dispute Wrong'),
  'thread',
);
const historyOf = (...steps) =>
  fc.array(fc.oneof(review, review, edit, edit, ...steps), { minLength: 3, maxLength: 14, size: 'max' });
const ANY_HISTORY = historyOf(reformat, revert, addressed, withdrawn, resolved, reopened, disputed);

const outcomesOf = ({ items }) =>
  items
    .filter(({ kind }) => kind === 'finding')
    .map(({ id, title, line, outcome }) => [id, title, line, outcome].join(' '))
    .sort();

/** `runsAfter` gives the number of runs after a step. A last run always follows. */
async function play(steps, runsAfter, config) {
  const story = new Reviewed({ config });
  await story.run();
  for (const [place, each] of steps.entries()) {
    each.apply(story);
    for (let left = runsAfter(each, steps[place + 1]); left > 0; left--) await story.run();
  }
  return Object.assign(story, { last: await story.run() });
}

describe('the outcome does not depend on how often the gate ran', () => {
  test('on reviews, pushes and what the bot says, even if it runs only at the end', () =>
    check(historyOf(reformat, addressed, withdrawn), async (steps) => {
      const [often, once] = [await play(steps, () => 1), await play(steps, () => 0)];
      expect(outcomesOf(once.last)).toEqual(outcomesOf(often.last));
    }));

  // GitHub keeps neither the time of a resolution nor a head that was replaced, so a run has to see each.
  test('on any history, if it runs before each push and around each change to a thread', () =>
    check(ANY_HISTORY, async (steps) => {
      const isNeeded = (done, next) =>
        done.kind === 'thread' || next?.kind === 'thread' || next?.kind === 'push';
      const [often, seldom] = [
        await play(steps, () => 2),
        await play(steps, (...pair) => Number(isNeeded(...pair))),
      ];
      expect(outcomesOf(seldom.last)).toEqual(outcomesOf(often.last));
    }));
});

const stateOf = (each) => [
  each.id,
  decideFinding(each).row,
  assessmentOf(each).outcome,
  isGap(each),
  openedOn(each),
  raisedOn(each),
];

test('compacting changes no state', () => {
  const commit = fc.constantFrom('a', 'b', 'c');
  const assessed = fc.constantFrom(
    { outcome: 'blocking', rule: 'regression' },
    { outcome: 'human', rule: 'needs_proof' },
    { outcome: 'advisory', rule: 'no_evidence' },
    { outcome: 'info', rule: 'minor' },
  );
  const thread = fc.constantFrom('T1', 'T2');
  const noteOf = (saw, fields) => fc.record({ saw: fc.constant(saw), commit, ...fields });
  const report = noteOf('report', {
    cause: fc.constantFrom('raised', 'reported_again', 'repeated', 'proof_red'),
    assessed,
  });
  const note = fc.oneof(
    report,
    report,
    ...['change', 'silence', 'green', 'lapse'].map((saw) => noteOf(saw)),
    ...['addressed', 'withdrawn'].map((saw) => noteOf(saw, { thread })),
    noteOf('thread', { thread, resolver: fc.constantFrom('person', 'reviewer', 'anyone', undefined) }),
    noteOf('dispute'),
    noteOf('answer', { assessed: fc.constant({ outcome: 'advisory', rule: 'set_aside' }) }),
    noteOf('answer', {
      assessed: fc.option(
        assessed.filter(({ outcome }) => ['human', 'advisory'].includes(outcome)),
        { nil: undefined },
      ),
    }),
  );
  fc.assert(
    fc.property(
      report,
      fc.array(note, { maxLength: 20, size: 'max' }),
      fc.nat(20),
      fc.boolean(),
      (first, rest, cut, isCritical) => {
        const notes = [first, ...rest].map((each, seq) => ({ ...each, seq }));
        const [whole, short] = [notes, [...compacted(notes.slice(0, cut + 1)), ...notes.slice(cut + 1)]].map(
          (each) => stateOf({ critical: isCritical || undefined, notes: each }),
        );
        expect(short).toEqual(whole);
      },
    ),
    { seed: 20, numRuns: 25 * Number(process.env.FUZZ_RUNS ?? 40) },
  );
});

describe('merging', () => {
  const merged = (...records) =>
    mergeRecords({ records: records.map((record) => ({ record, storedAt: '2030-01-01T00:00:00Z' })) });
  const statesIn = ({ findings }) => findings.map(stateOf).sort();

  test('a record with itself or an earlier one, in either order, changes no state', () =>
    check(ANY_HISTORY, fc.nat(), async (steps, place) => {
      const story = await play(steps, () => 1);
      const [earlier, last] = [story.recordAt(place % story.stored.length), story.record];
      for (const pair of [
        [last, last],
        [earlier, last],
        [last, earlier],
      ])
        expect(statesIn(merged(...pair))).toEqual(statesIn(last));
    }));

  test('the records of two runs that overlapped gives what one run after both gives', () =>
    check(
      ANY_HISTORY,
      fc.oneof(review, resolved, addressed),
      fc.oneof(review, resolved, addressed),
      async (steps, first, second) => {
        const [overlapping, inTurn] = [await play(steps, () => 1), await play(steps, () => 1)];
        first.apply(overlapping);
        await overlapping.run({ beforePublishing: () => (second.apply(overlapping), overlapping.run()) });
        for (const { apply } of [first, second]) apply(inTurn);
        const held = (report) => outcomesOf(report).filter((line) => /blocking|human/.test(line));
        expect(held(await overlapping.run())).toEqual(expect.arrayContaining(held(await inTurn.run())));
      },
    ));
});

test("the guarantee: a bot's opinions open gaps in no more rounds than its budget", () =>
  check(
    fc.integer({ min: 1, max: 3 }),
    fc.array(fc.tuple(edit, fc.array(finding, { maxLength: 3 }), fc.oneof(resolved, addressed, revert)), {
      minLength: 5,
      maxLength: 8,
    }),
    async (budget, rounds) => {
      const story = new Reviewed({ config: { regression: { budget } } });
      let said = 0;
      for (const [{ apply }, findings, afterwards] of rounds) {
        apply(story);
        await story.answer(findings.map((each) => ({ ...each, title: `Point${++said} of${said}` })));
        afterwards.apply(story);
      }
      const opening = story.record.findings.filter((each) => isGap(each) && !each.repeats).map(openedOn);
      expect(new Set(opening).size).toBeLessThanOrEqual(budget);
    },
  ));
