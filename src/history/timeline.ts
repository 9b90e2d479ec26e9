import type { PullRequest } from '../model/pull-request.js';
import type { RoundMemory } from '../model/record.js';
import { isUnknown } from '../model/unknown.js';

/** Which commit was the head when. It only ties comments to commits; it never decides what changed. */
export class Timeline {
  /** Oldest first, and ending with the present head. */
  readonly rounds: readonly RoundMemory[];
  readonly #earlier: readonly RoundMemory[];
  readonly #current: RoundMemory;

  constructor(
    remembered: readonly RoundMemory[],
    pull: Pick<PullRequest, 'head' | 'headSince' | 'mergeBase' | 'commitAuthors'>,
  ) {
    const last = remembered.at(-1);
    const isRepeat = last?.commit === pull.head;
    this.#earlier = isRepeat ? remembered.slice(0, -1) : remembered;
    // A commit that returns, or one dated in the past, was still pushed after the last report on another.
    const since = later(pull.headSince, last?.reported_at);
    this.#current = {
      commit: pull.head,
      since,
      blocking: 0,
      // A repeat keeps its merge base: a base branch that was rewritten has not changed what was reviewed.
      merge_base: pull.mergeBase,
      ...(isRepeat && last),
      ...(!isUnknown(pull.commitAuthors) && { authors: [...pull.commitAuthors] }),
    };
    this.rounds = [...this.#earlier, this.#current];
  }

  /** The commit that the gate had last reported on before that time. */
  reportedBefore(time: string): string | undefined {
    return this.lastReportBefore(time)?.commit;
  }

  lastReportBefore(time: string): RoundMemory | undefined {
    return this.rounds.findLast(
      ({ reported_at }) => reported_at !== undefined && isBefore(reported_at, time),
    );
  }

  headAt(time: string): string | undefined {
    return this.rounds.findLast(({ since }) => !isBefore(time, since))?.commit;
  }

  /** Whether `commit` is known to have been the head more recently than `other`. */
  cameAfter(commit: string, other: string | undefined): boolean {
    const place = (wanted: string | undefined): number =>
      this.rounds.findLastIndex((round) => round.commit === wanted);
    // A head that was overtaken before its run has no round, but is still older than the present one.
    const isOrdered = place(other) >= 0 || (other !== undefined && commit === this.#current.commit);
    return isOrdered && place(commit) > place(other);
  }

  mergeBaseOf(commit: string): string | undefined {
    return this.rounds.findLast((round) => round.commit === commit)?.merge_base;
  }

  /** The rounds to remember, now that this one has that many blockers. */
  closedWith(blocking: number): RoundMemory[] {
    return [...this.#earlier, { ...this.#current, blocking }];
  }
}

export const oldestFirst = (a: string, b: string): number => Date.parse(a) - Date.parse(b);

export const isBefore = (a: string, b: string): boolean => oldestFirst(a, b) < 0;

export const later = (a: string, b: string | undefined): string =>
  b !== undefined && isBefore(a, b) ? b : a;

export const latestOf = (times: readonly (string | undefined)[]): string | undefined =>
  times.reduce((last, time) => (time === undefined ? last : later(time, last)), undefined);
