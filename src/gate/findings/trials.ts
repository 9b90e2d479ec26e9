// What came of each piece of evidence on the head, in this run or an earlier one. See docs/evidence.md#states
import {
  evidenceKey,
  isNewTest,
  isRed,
  keptCopy,
  type Evidence,
  type EvidenceResult,
} from '../../model/evidence.js';
import type { Proof } from '../../model/finding-memory.js';
import type { TriedEvidence } from '../../model/probes.js';
import type { GateRecord } from '../../model/record.js';
import { isConfirmed } from './closing.js';

export interface Tried {
  readonly evidence: Evidence;
  readonly result: EvidenceResult;
  /** Whether it is a new test, and those have used `evidence.budget`. */
  readonly isOverBudget: boolean;
}

const NOT_TRIED: EvidenceResult = { state: 'not_run', detail: 'This run starts no commands.' };
const RED_BEFORE = 'It was red on this commit in an earlier run, which is final.';

/** The gravest first. */
const STATES = ['reproduced', 'unconfirmed', 'not_run', 'inconclusive', 'not_reproduced'] as const;

export interface TrialFacts {
  readonly head: string;
  /** What this run has tried. */
  readonly tried: readonly TriedEvidence[];
  readonly isRecheck: boolean;
}

export class Trials {
  /** Whether the full run that tries this commit's proofs has yet to come. */
  readonly areAwaited: boolean;
  readonly #head: string;
  readonly #earlier: ReadonlyMap<string, TriedEvidence>;
  readonly #latest: Map<string, TriedEvidence>;
  /** The result of each new test that was handed in and was red, by the key of the test's kept copy. */
  readonly #handedIn: ReadonlyMap<string, EvidenceResult>;
  /** Whether new tests have opened gaps in as many earlier rounds as `evidence.budget` allows. */
  readonly #isSpent: boolean;

  /** `budget` is `evidence.budget`. */
  constructor({ head, tried, isRecheck }: TrialFacts, previous: GateRecord, budget: number) {
    this.#head = head;
    this.areAwaited = isRecheck && previous.full_run_on !== head;
    const earlier = previous.head === head ? previous.evidence : [];
    this.#earlier = new Map(earlier.map((trial) => [evidenceKey(trial.offered), trial]));
    this.#latest = new Map(this.#earlier);
    for (const trial of tried) {
      const key = evidenceKey(trial.offered);
      const before = this.#earlier.get(key)?.result;
      // A run that could not try knows less than one that did, and a flaky green run is not a fix.
      const knowsLess =
        trial.result.state === 'not_run' ? before && before.state !== 'not_run' : isRed(before);
      if (!knowsLess || trial.result.state === 'reproduced') this.#latest.set(key, trial);
    }
    const red = this.all.filter(({ result }) => isRed(result));
    this.#handedIn = new Map(
      red.map(({ offered, result }) => [evidenceKey(keptCopy(offered, result)), result]),
    );
    const rounds = previous.test_rounds;
    this.#isSpent = rounds.length - Number(rounds.at(-1) === head) >= budget;
  }

  get all(): TriedEvidence[] {
    return [...this.#latest.values()];
  }

  of(evidence: Evidence | undefined): Tried | undefined {
    if (!evidence) return undefined;
    const key = evidenceKey(evidence);
    const result = this.#handedIn.get(key) ?? this.#latest.get(key)?.result ?? NOT_TRIED;
    return {
      evidence,
      result:
        isRed(result) && isNewTest(evidence) && evidence.kept
          ? { ...result, state: evidence.kept.state }
          : result,
      isOverBudget: isNewTest(evidence) && this.#isSpent,
    };
  }

  /** The gravest of a finding's proofs. */
  ofProofs(proofs: readonly Proof[] = []): Tried | undefined {
    const tried = proofs.flatMap(({ evidence, red_on }): Tried[] => {
      const now = this.of(evidence);
      if (!now || isRed(now.result) || !red_on.includes(this.#head)) return now ? [now] : [];
      const state = isConfirmed({ evidence }) ? 'reproduced' : 'unconfirmed';
      return [{ ...now, result: { state, detail: RED_BEFORE } }];
    });
    return tried.sort((a, b) => STATES.indexOf(a.result.state) - STATES.indexOf(b.result.state))[0];
  }

  wasTried(evidence: Evidence | undefined): boolean {
    return (this.of(evidence)?.result.state ?? 'not_run') !== 'not_run';
  }

  /** Whether `offered` comes out otherwise now than `before` did in the earlier runs on this commit. */
  turnedOutOtherwise(before: Evidence | undefined, offered: Evidence | undefined): boolean {
    const then = before && (this.#earlier.get(evidenceKey(before))?.result ?? NOT_TRIED);
    return offered !== undefined && then?.state !== this.of(offered)?.result.state;
  }
}
