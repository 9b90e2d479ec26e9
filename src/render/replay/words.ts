// What a replay says, in any format. Nothing here is escaped yet.
import type { Replay, ReplayedPull, ReplayedRound } from '../../model/replay.js';
import { clip, count, listed } from '../../text/wording.js';

export interface ReplayPart {
  readonly heading: string;
  readonly lead?: string;
  /** With these the rows are a table, and without them a list. */
  readonly columns?: readonly string[];
  /** `url` is the link of the row's first cell. */
  readonly rows: readonly { readonly cells: readonly string[]; readonly url?: string }[];
  readonly yaml?: string;
}

/** Of findings in one list. The JSON has them all. */
const MOST_LISTED = 20;

export const STATUS_WORDS = {
  gaps_found: { mark: '✗', round: 'open blockers', merge: 'held by a blocker' },
  human_needed: { mark: '?', round: 'questions for a person', merge: 'held for a person' },
  stale: { mark: '!', round: 'stale report', merge: 'held by a stale report' },
  pending: { mark: '…', round: 'waiting for a review or job', merge: 'still waiting' },
  passed: { mark: '✓', round: 'passed', merge: 'passed' },
};

export const ROUND = 'A round is a commit that a bot reviewed, or the one that was merged.';

const LIMITS = [
  'With the gate in place, authors would have acted differently, so later rounds would not have happened as they did.',
  'GitHub keeps no time for resolving a thread, so every resolution counts as made at the merge.',
  'Changed code is not a confirmed defect: the author may have changed it for another reason, or to quiet the bot.',
  'No findings file was read, and no command or prover was run. What a prover would have examined went to a person.',
];

const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);
const points = (lines: readonly string[]): ReplayPart['rows'] => lines.map((line) => ({ cells: [line] }));
const reviewsOf = ({ rounds }: ReplayedPull): number => rounds.filter(({ reviewed }) => reviewed).length;

export const markOf = ({ status, blocking, human }: ReplayedRound): string =>
  `${STATUS_WORDS[status].mark}${status === 'passed' ? '' : blocking || human || ''}`;

export const mergeWords = ({ status, unreviewed }: ReplayedPull): string =>
  STATUS_WORDS[status].merge + (unreviewed ? ', unreviewed' : '');

/** The few sentences that a lead can act on, each group under a label and its figure. */
export function summarise({ pulls }: Replay): { label: string; figure: string; sentences: string }[] {
  const amountOf = (test: (pull: ReplayedPull) => unknown): number => pulls.filter(test).length;
  const passed = pulls.filter((pull) => pull.passed_in_round);
  const [needed, taken] = [sum(passed.map((pull) => pull.passed_in_round ?? 0)), sum(passed.map(reviewsOf))];
  const heldAgain = amountOf(
    ({ rounds, passed_in_round: first }) =>
      first && rounds.slice(first).some(({ status }) => status !== 'passed' && status !== 'pending'),
  );
  const held = amountOf(({ status }) => status !== 'passed');
  const overBlocker = amountOf(({ status }) => status === 'gaps_found');
  const unreviewed = amountOf((pull) => pull.unreviewed);
  const asked = sum(pulls.map((pull) => pull.asked));
  const advice = pulls.flatMap(({ findings }) => findings).filter(({ outcome }) => outcome === 'advisory');
  const cost = sum(pulls.map((pull) => pull.advice_later_changed));
  const group = (
    label: string,
    figure: string,
    ...sentences: (string | false)[]
  ): ReturnType<typeof summarise>[0] => ({ label, figure, sentences: sentences.filter(Boolean).join(' ') });
  return [
    group(
      'Rounds needed to pass',
      passed.length > 0 ? `${needed} of ${taken}` : 'None passed',
      `Of ${count(amountOf(reviewsOf), 'pull request')} that bots reviewed, ${passed.length || 'none'} reached a round that the gate would have passed.`,
      taken > 0 && `Those took ${count(taken, 'round')} of review, and needed ${needed}.`,
      heldAgain > 0 && `A later round would have held ${heldAgain} again.`,
    ),
    group(
      'Merges held',
      `${held} of ${pulls.length}`,
      `The gate would have held ${held ? `${count(held, 'merge')}, ${overBlocker || 'none'} over an open blocker` : 'no merge'}.`,
      unreviewed > 0 && `${count(unreviewed, 'pull request')} merged with changes that no bot had reviewed.`,
    ),
    group(
      'Questions',
      `${asked}`,
      `The gate would have put ${asked ? count(asked, 'question') : 'no question'} to a person.`,
    ),
    group(
      'Possible cost',
      count(cost, 'finding'),
      `Of the findings that bots graded as blockers, the gate would have let ${advice.length || 'none'} pass as advice.`,
      advice.length > 0 && `Authors later changed the code at ${cost || 'none'} of those.`,
      cost > 0 && 'Each may be a real defect that could have merged.',
    ),
  ];
}

/** One plain sentence, where there is nothing to sum up. */
export function whyEmpty({ repository, pulls, skipped, stopped }: Replay): string | undefined {
  if (pulls.some((pull) => reviewsOf(pull) + pull.findings.length > 0)) return undefined;
  if (pulls.length > 0)
    return `There is nothing to replay: no bot that the gate reads reviewed the ${count(pulls.length, 'pull request')} read from ${repository} before the merge.`;
  return skipped.length > 0 || stopped
    ? `No pull request of ${repository} could be replayed.`
    : `There is nothing to replay: ${repository} has no merged pull requests.`;
}

/** In the order in which they are shown. The page lays out `summary` and `pulls` in its own way. */
export function replayParts(replay: Replay): Record<string, ReplayPart> {
  const { repository, configuration, pulls, reviewers, skipped, stopped } = replay;
  const recurring = replay.recurring.slice(0, MOST_LISTED);
  const rulings = recurring.flatMap(({ ruling }) => ruling ?? []);
  const costly = pulls.flatMap(({ number, url, findings }) =>
    findings
      .filter(({ outcome, changed }) => outcome === 'advisory' && changed)
      .map(({ title, thread_url = url }) => ({ cells: [`#${number} ${title}`], url: thread_url })),
  );
  const remedy = `To go on, run it again with --pr ${stopped?.remaining.join(',') ?? ''} in place of any --last or --pr.`;
  const omissions = {
    stopped: { heading: 'Stopped early', rows: points(stopped ? [stopped.why, remedy] : []) },
    skipped: { heading: 'Skipped', rows: points(skipped.map(({ number, why }) => `#${number}: ${why}`)) },
  };
  if (whyEmpty(replay)) return omissions;
  return {
    summary: {
      heading: `What the gate would have done on ${count(pulls.length, 'merged pull request')} of ${repository}`,
      rows: points(summarise(replay).map(({ sentences }) => sentences)),
    },
    ...omissions,
    pulls: {
      heading: 'Pull requests',
      lead: `${ROUND} ✗ open blockers, ? questions, … waiting, ✓ passed, ( ) not reviewed`,
      columns: ['Pull request', 'Rounds', 'At the merge'],
      rows: pulls.map((pull) => {
        const marks = pull.rounds.map((round) => (round.reviewed ? markOf(round) : `(${markOf(round)})`));
        const title = clip(`#${pull.number} ${pull.title}`, 40);
        return { cells: [title, marks.join(' '), mergeWords(pull)], url: pull.url };
      }),
    },
    cost: {
      heading: 'Advice whose code was changed later',
      lead: `Read these to judge the cost.${costly.length > MOST_LISTED ? ` They are ${MOST_LISTED} of ${costly.length}.` : ''}`,
      rows: costly.slice(0, MOST_LISTED),
    },
    reviewers: {
      heading: 'Reviewers',
      columns: ['Bot', 'Graded as blockers', 'After its first review', 'Code changed later'],
      rows: reviewers.map((bot) => ({ cells: [bot.name, bot.blockers, bot.late, bot.changed].map(String) })),
    },
    recurring: {
      heading: 'Raised in several pull requests',
      rows: points(
        recurring.map((each) => `${each.title} (${listed(each.pulls.map((pull) => `#${pull}`))})`),
      ),
      ...(rulings.length > 0 && {
        lead: 'To overrule one for good, give its entry a reason and add it to the configuration.',
        yaml: ['rulings:', ...rulings].join('\n'),
      }),
    },
    limits: {
      heading: 'What a replay cannot know',
      rows: points([...LIMITS, `Every round was judged by ${configuration}.`]),
    },
  };
}
