// What the rules for findings are given.
import type { History } from '../../history/history.js';
import type { Timeline } from '../../history/timeline.js';
import type { FindingMemory, SourceMemory } from '../../model/finding-memory.js';
import { isUnknown } from '../../model/unknown.js';
import type { Round } from '../round.js';

/** GSD's commands judge a phase with no pull request, so this leaves out the facts of one. */
export type FindingsRound = Pick<
  Round,
  'config' | 'history' | 'timeline' | 'decisions' | 'ids' | 'previous' | 'trials' | 'rulings' | 'answers'
>;

/** One reviewer, and everything that it has found on this pull request. */
export interface Source {
  readonly memory: SourceMemory;
  readonly findings: readonly FindingMemory[];
}

/** Whether `commit` is known to have come before `other`. The ancestry is read only for a head that no run saw. */
export function isEarlier(
  commit: string,
  other: string,
  { timeline, history }: { timeline: Timeline; history: History },
): boolean {
  if (commit === other || timeline.cameAfter(commit, other)) return false;
  if (timeline.cameAfter(other, commit)) return true;
  const ancestry = history.objects.ancestry(other);
  return !isUnknown(ancestry) && ancestry.some(({ sha }) => sha === commit);
}
