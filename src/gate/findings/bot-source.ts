// A bot reviews increments, so each of its findings is judged once, as of the commit that it was raised on.
// See docs/reviewers.md
import { isBefore, latestOf, oldestFirst, type Timeline } from '../../history/timeline.js';
import type { FindingMemory, SourceMemory } from '../../model/finding-memory.js';
import { sameLogin } from '../../model/pull-request.js';
import type { BotActivity, BotFinding, BotReview } from '../../model/review.js';
import { isUnknown, unknown } from '../../model/unknown.js';
import type { Round } from '../round.js';
import { countReview, hasReviewedOwnChange } from './budget.js';
import { isOpen } from './closing.js';
import { isEarlier, type Source } from './context.js';
import { resolveFile } from './following.js';
import { lastReport } from './notes.js';
import { isSameReason } from './recognise.js';
import { applyReview } from './review.js';
import { judgeBlocker } from './admission.js';
import { noteThreads, type ThreadFacts } from './threads.js';

type Reviewed = NonNullable<SourceMemory['reviewed']>;

/** One bot while its reviews are being applied. */
interface BotInPlay extends Omit<ThreadFacts, 'bot'> {
  source: Source;
  readonly reviews: readonly BotReview[];
  /** The keys of the findings that earlier runs have judged. */
  readonly judged: ReadonlySet<string>;
}

/** All bots' reviews are applied in the order of their posting, since one bot's gap can make another's title block. */
export function judgeBotSources(sources: readonly Source[], round: Round): Source[] {
  const bots = sources.map((source) => openBot(source, round));
  const names = new Set(sources.map(({ memory }) => memory.name));
  const notOfBots = round.previous.findings.filter(({ source }) => !names.has(source));
  const apply = (bot: BotInPlay, review: BotReview): void => {
    const others = [...notOfBots, ...bots.flatMap((other) => (other === bot ? [] : other.source.findings))];
    bot.source = applyBotReview(bot, review, others, round);
  };

  const posted = bots.flatMap((bot) => bot.reviews.map((review) => ({ bot, review })));
  for (const { bot, review } of posted.sort((a, b) => oldestFirst(a.review.at, b.review.at)))
    if (isNews(review, bot, round)) apply(bot, review);

  return bots.map((bot) => {
    // A slow review may have raised a finding that the newest one, which came first, had already left out.
    const newest = bot.reviews.findLast(
      ({ state, commit }) => state === 'complete' && commit === bot.source.memory.baseline,
    );
    const isLater = (finding: FindingMemory): boolean =>
      round.timeline.cameAfter(newest?.commit ?? '', lastReport(finding).commit);
    if (newest && bot.source.findings.some((finding) => isOpen(finding) && isLater(finding)))
      apply(bot, { ...newest, findings: [] });

    const { memory, findings } = withThreadsNoted(bot, undefined, round);
    const latest = bot.reviews.findLast(
      (review) => review.commit === round.history.commit && isOfThisBase(review, memory),
    );
    // A summary comment that is edited in place forgets the review that it once announced.
    const state = latest?.state ?? (hasReviewedOwnChange(memory, round.history) ? 'complete' : 'missing');
    return { memory: { ...memory, state, problem: latest?.problem }, findings };
  });
}

function openBot({ memory, findings }: Source, { facts, timeline, history }: Round): BotInPlay {
  const activity = facts.bots.find(({ login }) => sameLogin(login, memory.name));
  const reviews = activity ? onCommits(activity, timeline) : [];
  const posted = new Map(
    reviews.flatMap((review) => review.findings.map((finding) => [finding.key, finding])),
  );
  const threads = reviews.flatMap(({ findings: raised, at }) =>
    raised.flatMap(({ key, thread }) => (thread ? [[key, { ...thread, openedAt: at }] as const] : [])),
  );
  const told_at = latestOf([memory.told_at, activity?.toldToResolveAt]);
  const known = [...timeline.rounds, ...reviews].flatMap(({ commit }) => commit ?? []);
  return {
    source: {
      memory: { ...memory, told_at },
      findings: findings.map((finding) => refreshFromPost(finding, posted)),
    },
    reviews,
    judged: new Set(findings.flatMap(({ keys }) => keys ?? [])),
    threads: new Map(threads),
    commitNamed(prefix) {
      const fits = (commit: string): boolean => commit.startsWith(prefix.toLowerCase());
      const ancestry = known.some(fits) ? [] : history.objects.ancestry(history.commit);
      return (
        known.find(fits) ?? (isUnknown(ancestry) ? undefined : ancestry.map(({ sha }) => sha).find(fits))
      );
    },
  };
}

/** The reviews, each with the whole id of its commit where that can be told. */
export function onCommits({ reviews }: BotActivity, timeline: Timeline): BotReview[] {
  const isWhole = (commit: string): boolean => commit.length >= 40;
  const known = [...timeline.rounds, ...reviews].flatMap(({ commit }) => commit ?? []).filter(isWhole);
  return reviews.map((review) => {
    const named = review.commit?.toLowerCase();
    return {
      ...review,
      commit: named ? known.find((commit) => commit.startsWith(named)) : timeline.headAt(review.at),
    };
  });
}

/** Restores a reason that the record cut short. Also takes over `critical`, which a post gets when somebody else edits it. */
function refreshFromPost(finding: FindingMemory, posted: ReadonlyMap<string, BotFinding>): FindingMemory {
  const posts = (finding.keys ?? []).flatMap((key) => posted.get(key) ?? []);
  const whole = posts.findLast(({ reason }) => reason !== undefined && isSameReason(reason, finding.reason));
  return {
    ...finding,
    critical: finding.critical ?? posts.at(-1)?.critical,
    reason: whole?.reason ?? finding.reason,
  };
}

const isOfThisBase = ({ at }: BotReview, { void_until }: SourceMemory): boolean =>
  void_until === undefined || isBefore(void_until, at);

const completes = (review: BotReview, memory: SourceMemory): review is BotReview & { commit: string } =>
  review.state === 'complete' && review.commit !== undefined && isOfThisBase(review, memory);

/** A full record forgets old findings that held nothing, and those must not be judged anew. Gaps that it forgot must be. */
function unjudgedIn(
  { findings, at }: BotReview,
  { judged, source }: BotInPlay,
  { previous }: Round,
): BotFinding[] {
  const fresh = findings.filter(({ key }) => !judged.has(key));
  const wasShed = fresh.length > 0 && previous.shed_until !== undefined && isBefore(at, previous.shed_until);
  return wasShed && !source.findings.some((each) => lastReport(each).assessed.rule === 'record_full')
    ? []
    : fresh;
}

/** The head's reviews are applied in every run, since a bot can edit one to list a finding as still open. */
function isNews(review: BotReview, bot: BotInPlay, round: Round): boolean {
  const { memory } = bot.source;
  const isCounted = memory.reviewed?.some(({ commit }) => commit === review.commit);
  return (
    review.commit === round.history.commit ||
    (completes(review, memory) && !isCounted) ||
    unjudgedIn(review, bot, round).length > 0
  );
}

function withThreadsNoted(bot: BotInPlay, next: BotReview | undefined, round: Round): Source {
  const { memory, findings } = bot.source;
  const facts = { ...bot, bot: memory };
  return { memory, findings: findings.map((finding) => noteThreads(finding, next, facts, round)) };
}

function applyBotReview(
  bot: BotInPlay,
  review: BotReview,
  others: readonly FindingMemory[],
  round: Round,
): Source {
  // Resolving a thread starts no run, so a resolution that is seen together with a review is taken to have come first.
  const source = withThreadsNoted(bot, review, round);
  const { memory } = source;
  const { commit, skipped } = review;
  const then =
    commit === undefined
      ? unknown('the commit that it was raised on is not known')
      : round.history.asOf(commit);
  const history = isUnknown(then) ? round.history : then;
  const earlier = reviewsBefore(commit, memory, round.timeline);
  const lastReview = earlier.at(-1);
  const reviews = lastReview?.reviews ?? 0;
  const isSpent = reviews >= (round.config.regression.budget ?? Infinity);
  const baselineOf = (file = ''): string | undefined =>
    // Past the budget, a file that the bot has always skipped gets no first pass. All of its change is new to the bot.
    earlier.findLast((each) => !each.skipped?.includes(file))?.commit ??
    (isSpent ? history.mergeBase : undefined);
  const ofThisCommit = bot.reviews.filter((each) => each.commit === commit);
  const listed = new Set(
    ofThisCommit.flatMap(({ findings, stillOpen = [] }) => [...findings.map(({ key }) => key), ...stillOpen]),
  );

  const findings = applyReview(
    source,
    {
      history,
      findings: unjudgedIn(review, bot, round).map(({ thread, ...finding }) => ({
        ...resolveFile(finding, history),
        hasThread: thread !== undefined,
      })),
      others,
      precedes: (other) => isEarlier(history.commit, other, round),
      isNewSince: (other) =>
        other === history.commit || !lastReview || isEarlier(lastReview.commit, other, round),
      judge(finding, terms) {
        const baseline = baselineOf(finding.file);
        return judgeBlocker(
          finding,
          { baseline: baseline && isUnknown(then) ? then : baseline, reviews, ...terms },
          { ...round, history },
        );
      },
      listsAsOpen: ({ keys = [] }) => !isUnknown(then) && keys.some((key) => listed.has(key)),
      covers: ({ file = '' }) => completes(review, memory) && !isUnknown(then) && !skipped?.includes(file),
    },
    round,
  );
  return {
    memory: completes(review, memory) ? countBotReview(review, { memory, findings }, round) : memory,
    findings,
  };
}

function countBotReview(
  { commit, skipped }: BotReview & { commit: string },
  source: Source,
  round: Round,
): SourceMemory {
  const { history, timeline } = round;
  const { reviewed = [], baseline, unspent } = source.memory;
  // A bot may post its findings one by one, so a review that has spent nothing yet still can.
  const mayStillSpend = commit === baseline && unspent === true;
  if (placeAmong(reviewed, commit, timeline) >= 0 && !mayStillSpend) return source.memory;
  const then = history.asOf(commit);
  const next = countReview(source, commit, then, round);
  const review = {
    commit,
    merge_base: isUnknown(then) ? undefined : then.mergeBase,
    content: next.content,
    reviews: next.reviews,
    skipped: skipped?.length ? [...skipped] : reviewed.find((each) => each.commit === commit)?.skipped,
  };
  return { ...next, reviewed: [...reviewed.filter((each) => each.commit !== commit), review] };
}

/** Where the first review of that commit, or of a later one, stands. A slow review can arrive after a newer one. */
const placeAmong = (reviewed: Reviewed, commit: string | undefined, timeline: Timeline): number =>
  reviewed.findIndex((review) => review.commit === commit || timeline.cameAfter(review.commit, commit));

/** The bot's completed reviews of earlier commits, oldest first, back to where its baseline was last dropped. */
function reviewsBefore(
  commit: string | undefined,
  { reviewed = [] }: SourceMemory,
  timeline: Timeline,
): Reviewed {
  const place = placeAmong(reviewed, commit, timeline);
  const earlier = place < 0 ? reviewed : reviewed.slice(0, place);
  return earlier.slice(earlier.findLastIndex(({ dropped }) => dropped) + 1);
}
