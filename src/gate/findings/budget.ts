// What a source's completed reviews do to its baseline and its budget.
import type { History } from '../../history/history.js';
import type { SourceMemory } from '../../model/finding-memory.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import type { FindingsRound, Source } from './context.js';
import { isGap, openedOn } from './notes.js';
import { isGsdReport } from './own-work.js';
import { rulingOn } from './rulings.js';

/** Only a completed review moves the baseline, and only one of the author's new work spends budget. */
export function countReview(
  { memory, findings }: Source,
  commit: string,
  then: History | Unknown,
  round: FindingsRound,
): SourceMemory {
  const isRerun = memory.baseline === commit;
  const isNewWork = isRerun ? memory.unspent === true : !isUnknown(then) && bringsNewWork(memory, then);
  const gaps = new Set(findings.filter(isGap).map(({ id }) => id));
  const openedGap = findings.some(
    (finding) =>
      openedOn(finding) === commit &&
      !rulingOn(finding, round) &&
      !finding.repeats?.some((id) => gaps.has(id)),
  );
  const spends = isNewWork && (round.config.regression.counts === 'reviews' || openedGap);
  return {
    ...memory,
    ...(!isRerun && { baseline: commit, earlier_baseline: memory.baseline }),
    reviews: memory.reviews + Number(spends),
    unspent: isNewWork && !spends ? true : undefined,
    content: isUnknown(then) ? memory.content : then.contentDigest(),
  };
}

function bringsNewWork({ origin, baseline, content }: SourceMemory, then: History): boolean {
  const differs = then.contentDigest() !== content;
  // Each of GSD's verifications changes its own report, so there the digest settles nothing.
  const isPlain =
    origin !== 'report' && differs && baseline !== undefined && then.mergeBaseOf(baseline) === then.mergeBase;
  if (baseline === undefined || isPlain) return differs;
  const changes = then.ownChangesSince(baseline);
  return isUnknown(changes) ? differs : changes.some(({ path, doubt }) => !doubt && !isGsdReport(path));
}

/** Whether the source has completed a review of this commit or, if it is a bot, of the same own change, as after a rebase. */
export function hasReviewedOwnChange(
  { origin, baseline, reviewed = [] }: SourceMemory,
  history: History,
): boolean {
  if (baseline === history.commit) return true;
  if (baseline === undefined || origin !== 'bot') return false;
  // The digest spares reading every commit that the bot has ever reviewed.
  const alike = reviewed.filter(({ content, dropped }) => !dropped && content === history.contentDigest());
  return [baseline, ...alike.map(({ commit }) => commit)].some((commit) => {
    const changes = history.ownChangesSince(commit);
    return !isUnknown(changes) && changes.length === 0;
  });
}
