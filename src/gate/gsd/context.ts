// What GSD's rules are given.
import type { History } from '../../history/history.js';
import { Timeline } from '../../history/timeline.js';
import type { Config } from '../../model/config.js';
import { IdPool } from '../../model/ids.js';
import type { FindingsRound } from '../findings/context.js';
import { Trials } from '../findings/trials.js';
import { EMPTY_RECORD } from '../memory/merge.js';
import { Decisions } from '../people/decisions.js';
import type { GsdFacts, Phase } from './facts.js';
import type { Row } from './uat/rows.js';

export interface GsdRound extends FindingsRound {
  readonly facts: { readonly gsd: GsdFacts };
}

/** A round with no comments and no memory, as on the base branch or in the working tree. */
export const roundWithoutPullRequest = (
  inPlay: readonly Phase[],
  history: History,
  config: Config,
): GsdRound => ({
  facts: { gsd: { inPlay, idle: [] } },
  config,
  history,
  decisions: new Decisions(),
  ids: new IdPool([]),
  previous: EMPTY_RECORD,
  timeline: new Timeline([], {
    head: history.commit,
    mergeBase: history.mergeBase,
    headSince: '',
    commitAuthors: [],
  }),
  trials: new Trials({ head: history.commit, tried: [], isRecheck: false }, EMPTY_RECORD, 0),
  rulings: [],
  answers: new Map(),
});

export interface PhaseContext {
  readonly phase: Phase;
  readonly rows: readonly Row[];
  /** The files that the phase's tests cover, where the phase was not built in this pull request. */
  readonly standIn: readonly string[];
  /** Whether open gaps end the judging of a report. False for a merged phase, whose gaps are only advice. */
  readonly stopsAtGaps: boolean;
}
