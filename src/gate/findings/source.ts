// What a source's completed reviews do to its baseline and its budget.
import type { History } from '../../history/history.js';
import type { Overlap } from '../../history/places.js';
import type { Config } from '../../model/config.js';
import type { FindingMemory, SourceMemory } from '../../model/finding-memory.js';
import type { Finding } from '../../model/review.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import type { EarlierGaps } from './identity.js';
import type { TrialRound } from './proofs.js';

export interface FindingsRound extends TrialRound {
  readonly earlierGaps: EarlierGaps;
  readonly onAcceptedLines: (finding: Finding) => Overlap | undefined;
}

/** One source, and everything that it has found on this pull request. */
export interface Source {
  readonly memory: SourceMemory;
  readonly findings: readonly FindingMemory[];
}

/** Only a completed review moves the baseline, and only one of the author's new work spends budget. */
export function afterCompletedReview(
  { memory, findings }: Source,
  commit: string,
  then: History | Unknown,
  { regression }: Config,
): SourceMemory {
  const isRerun = memory.baseline === commit;
  const isNewWork = isRerun ? memory.unspent === true : !isUnknown(then) && bringsNewWork(memory, then);
  const gaps = new Set(findings.filter(({ gap }) => gap).map(({ id }) => id));
  const openedGap = findings.some(
    ({ opened_on, repeats = [] }) => opened_on === commit && !repeats.some((id) => gaps.has(id)),
  );
  const spends = isNewWork && (regression.counts === 'reviews' || openedGap);
  return {
    ...memory,
    ...(!isRerun && { baseline: commit, earlier_baseline: memory.baseline }),
    reviews: memory.reviews + Number(spends),
    unspent: isNewWork && !spends ? true : undefined,
    content: isUnknown(then) ? memory.content : then.contentDigest(),
  };
}

function bringsNewWork({ baseline, content }: SourceMemory, then: History): boolean {
  const differs = then.contentDigest() !== content;
  if (baseline === undefined || (differs && then.mergeBaseOf(baseline) === then.mergeBase)) return differs;
  const changes = then.ownChangesSince(baseline);
  return isUnknown(changes) ? differs : changes.some(({ doubt }) => !doubt);
}

/** Whether a completed review speaks for this commit. A bot's does for the same own change, as after a rebase. */
export function reviewStands({ origin, baseline, reviewed = [] }: SourceMemory, history: History): boolean {
  if (baseline === history.commit) return true;
  if (baseline === undefined || origin !== 'bot') return false;
  // The digest spares reading every commit that it has ever reviewed.
  const alike = reviewed.filter(({ content, dropped }) => !dropped && content === history.contentDigest());
  return [baseline, ...alike.map(({ commit }) => commit)].some((commit) => {
    const changes = history.ownChangesSince(commit);
    return !isUnknown(changes) && changes.length === 0;
  });
}
