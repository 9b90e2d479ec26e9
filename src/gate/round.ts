import type { Config } from './config.js';
import type { Facts } from './facts.js';
import type { History } from './history.js';
import type { Decisions } from './people/decisions.js';
import type { GateRecord } from './record.js';
import type { Item } from './result.js';

/** What every rule family is given. */
export interface Round {
  readonly facts: Facts;
  readonly config: Config;
  readonly history: History;
  readonly decisions: Decisions;
  /** The earlier runs' records as one; an empty record on a first pass. */
  readonly previous: GateRecord;
}

/** An item before people's decisions are applied. */
export interface Draft extends Item {
  /**
   * Whether an acceptance given while the gate showed that commit still holds. Without this, it holds
   * for good. The commit is undefined when it cannot be told.
   */
  readonly acceptanceHolds?: (givenOn: string | undefined) => boolean;
}

/** What every rule family returns. */
export interface Judgement {
  readonly items: readonly Draft[];
  /** A sentence for each thing that should have been looked at and was not. Any sets `degraded`. */
  readonly unchecked?: readonly string[];
  readonly notes?: readonly string[];
  /** Its part of the next record. */
  readonly remember?: Partial<GateRecord>;
}
