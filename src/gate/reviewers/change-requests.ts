// Reviews that request changes. They are no items, but a branch's rules on GitHub can hold the merge for them.
// See docs/waiting.md#requests-for-changes
import { sourceConfig } from '../../model/config.js';
import { sameLogin, type SubmittedReview } from '../../model/pull-request.js';
import type { Item } from '../../model/result.js';
import { holdsMerge } from '../../model/verdict.js';
import type { Judgement, Round } from '../round.js';

export interface ChangeRequests extends Pick<Judgement, 'notes'> {
  readonly standing: { by: string; url: string }[];
  /** The ids of the reviews that the gate is to dismiss. */
  readonly dismissals: readonly string[];
}

export function judgeChangeRequests(items: readonly Item[], round: Round): ChangeRequests {
  // A review that only comments leaves its author's earlier request in force.
  const verdicts = round.facts.pull.conversation.reviews.filter(({ state }) => state !== 'commented');
  const lastOfEach = new Map(verdicts.map((review) => [review.author.toLowerCase(), review]));
  const standing = [...lastOfEach.values()].filter(({ state }) => state === 'changes_requested');
  const spent = standing.filter((review) => mayDismiss(review, items, round));
  return {
    standing: standing.map(({ author, url }) => ({ by: author, url })),
    dismissals: spent.map(({ id }) => id),
    notes: standing.map((review) =>
      spent.includes(review)
        ? `${review.author} has requested changes. None of its findings holds the merge, so the gate dismisses that review if GitHub lets it.`
        : `${review.author} has requested changes. GitHub can hold the merge until they approve or the review is dismissed.`,
    ),
  };
}

/** Only a bot's review that the gate read whole may be dismissed. Otherwise it may object to something that gave no finding. */
function mayDismiss({ author, createdAt }: SubmittedReview, items: readonly Item[], round: Round): boolean {
  const { config, facts } = round;
  if (config.threads !== 'resolve' || sourceConfig(config, author).ignore) return false;
  const activity = facts.bots.find(({ login }) => sameLogin(login, author));
  const isRead = activity?.reviews.some(({ at, state }) => at === createdAt && state === 'complete') ?? false;
  const holds = ({ source, outcome, rule }: Item): boolean =>
    sameLogin(source, author) && holdsMerge(outcome) && rule !== 'awaiting_review';
  return isRead && !items.some(holds);
}
