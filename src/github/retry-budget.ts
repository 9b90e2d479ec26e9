// How long to go on trying. A required check that hangs is worse than one that says it failed.
import { setTimeout as sleep } from 'node:timers/promises';
import { isTrouble } from './errors.js';

export interface Timing {
  /** Before each repeat of a request. */
  readonly pausesMs: readonly number[];
  readonly requestMs: number;
  /** The time that failed requests and pauses may cost a whole run. */
  readonly budgetMs: number;
  /** For each request once the budget is spent, so that the failure can still be published. */
  readonly lastRequestMs: number;
  /** Between replies in threads. GitHub refuses faster ones, and can go on refusing for most of an hour. */
  readonly postGapMs: number;
}

const TIMING: Timing = {
  pausesMs: [200, 800, 2000, 4000],
  requestMs: 20_000,
  budgetMs: 40_000,
  lastRequestMs: 4000,
  postGapMs: 1000,
};

/** One run's allowance for trouble, shared by all its requests. */
export class RetryBudget {
  readonly timing: Timing;
  #lostMs = 0;
  #lostUntil = 0;
  #quietUntil = 0;

  constructor(timing: Partial<Timing> = {}) {
    this.timing = { ...TIMING, ...timing };
  }

  /** Makes one attempt, once any pause that GitHub asked for is over, and aborts it if it hangs. */
  async attempt<T>(send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    while (performance.now() < this.#quietUntil) await sleep(this.#quietUntil - performance.now());
    const { requestMs, budgetMs, lastRequestMs } = this.timing;
    const limit = Math.min(requestMs, Math.max(budgetMs - this.#lostMs, lastRequestMs));
    const start = performance.now();
    try {
      return await send(AbortSignal.timeout(Math.ceil(limit)));
    } catch (error) {
      if (isTrouble(error, 'transient', 'heavy')) this.#countLostTime(start, performance.now());
      throw error;
    }
  }

  /** Pauses before the next attempt, or throws the error if there is to be none. */
  async pauseAfter(error: unknown, earlierFailures: number): Promise<void> {
    const pause = this.timing.pausesMs[earlierFailures];
    if (pause === undefined || !isTrouble(error, 'transient', 'heavy', 'rate_limited')) throw error;
    const now = performance.now();
    const { waitMs = 0 } = error.details;
    const until = now + Math.max(pause, waitMs);
    if (this.#lostMs + Math.max(until - Math.max(now, this.#lostUntil), 0) > this.timing.budgetMs)
      throw error;
    this.#countLostTime(now, until);
    this.#quietUntil = Math.max(this.#quietUntil, now + waitMs);
    await sleep(until - now);
  }

  get isSpent(): boolean {
    return this.#lostMs >= this.timing.budgetMs;
  }

  /** Time that several requests lose at once is counted once. */
  #countLostTime(from: number, until: number): void {
    this.#lostMs += Math.max(until - Math.max(from, this.#lostUntil), 0);
    this.#lostUntil = Math.max(this.#lostUntil, until);
  }
}
