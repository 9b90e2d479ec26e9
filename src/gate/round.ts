import type { History } from '../history/history.js';
import { Timeline } from '../history/timeline.js';
import type { Config, Ruling } from '../model/config.js';
import type { FindingMemory } from '../model/finding-memory.js';
import { IdPool } from '../model/ids.js';
import type { GateRecord } from '../model/record.js';
import type { Item } from '../model/result.js';
import type { Answer, AnswerFile } from '../model/review.js';
import { groupBy } from '../text/group-by.js';
import type { Facts } from './facts.js';
import { readRulings, type StandingRuling } from './findings/rulings.js';
import { Trials } from './findings/trials.js';
import { previousRecord } from './memory/merge.js';
import type { Objection } from './people/command.js';
import { Decisions, readDecisions, type Decision } from './people/decisions.js';

/** What every rule family is given. */
export interface Round {
  readonly facts: Facts;
  readonly config: Config;
  readonly history: History;
  readonly timeline: Timeline;
  readonly decisions: Decisions;
  readonly ids: IdPool;
  readonly trials: Trials;
  readonly rulings: readonly StandingRuling[];
  /** What a prover has handed in for this run, by id. */
  readonly answers: ReadonlyMap<string, readonly Answer[]>;
  /** The earlier runs' records as one; an empty record on a first pass. */
  readonly previous: GateRecord;
}

/** An item before people's decisions are applied. */
export interface Draft extends Omit<Item, 'next'> {
  /** Whether that acceptance still holds. Without this, it holds for good. */
  readonly acceptanceHolds?: (acceptance: Pick<Decision, 'givenOn' | 'at'>) => boolean;
  /** Only a finding has these: why it cannot take that dispute, and the standing ruling that would cover it. */
  readonly objectToDispute?: (dispute: Decision) => Objection | undefined;
  readonly suggestRuling?: (reason: string) => Ruling | undefined;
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

/** `findings` tell which thread raised which finding, where the record does not yet. */
export function openRound(facts: Facts, config: Config, findings?: readonly FindingMemory[]): Round {
  const previous = previousRecord(facts);
  const timeline = new Timeline(previous.rounds, facts.pull);
  // A report's findings get their ids from its own history, anew in each run.
  const reports = new Set(
    previous.sources.filter(({ origin }) => origin === 'report').map(({ name }) => name),
  );
  const numbered = previous.findings.filter(({ source }) => !reports.has(source));
  return {
    facts,
    config,
    previous,
    timeline,
    history: facts.history,
    decisions: readDecisions({ facts, config, previous, timeline }, findings ?? previous.findings),
    trials: trialsOf(facts, previous, config),
    rulings: readRulings(config.rulings, facts.pull.now),
    answers: groupBy(
      facts.answers.flatMap((file) => (isCommitted(file, facts) ? [] : file.answers)),
      ({ id }) => id.toLowerCase(),
    ),
    ids: new IdPool([...numbered, ...previous.markers, ...previous.manual].map(({ id }) => id)),
  };
}

export const trialsOf = ({ pull, probes, mode }: Facts, previous: GateRecord, { evidence }: Config): Trials =>
  new Trials(
    { head: pull.head, tried: probes.evidence, isRecheck: mode === 'recheck' },
    previous,
    evidence.budget,
  );

/** A file of answers that the pull request brings could answer for its own author, so it counts for nothing. */
export const isCommitted = ({ path }: AnswerFile, { history }: Facts): boolean => history.tree.has(path);
