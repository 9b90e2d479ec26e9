// What holds the merge because of the gate's own configuration, memory and inputs.
import { itemId } from '../model/ids.js';
import { shortSha } from '../text/wording.js';
import { isCommitted, type Draft, type Judgement, type Round } from './round.js';

/** See docs/configuration.md#errors */
export function judgeConfig({ facts }: Round): Judgement {
  const { proposedConfig: proposed, brokenConfig: broken, pull } = facts;
  const itemOn = (path: string, ruling: Pick<Draft, 'title' | 'outcome' | 'why' | 'step'>): Draft => ({
    id: itemId('config', path),
    kind: 'config',
    source: 'configuration',
    file: path,
    rule: 'invalid_config',
    ...ruling,
    acceptanceHolds: ({ givenOn }) => givenOn === pull.head,
  });
  const items: Draft[] = [];
  if (proposed) {
    const title = 'The new configuration is not valid';
    const step = { action: 'mend_config' } as const;
    items.push(itemOn(proposed.path, { title, outcome: 'blocking', why: proposed.problem, step }));
  }
  if (broken?.isMended && broken.path !== undefined) {
    const title = `This mends the broken configuration on ${pull.baseBranch}`;
    const why =
      'The defaults judged it in place of that file, so a person has to see that it does no more than it should.';
    items.push(itemOn(broken.path, { title, outcome: 'human', why }));
  }
  return {
    items,
    unchecked: broken
      ? [`What the configuration asks for was not checked, since it is not valid. ${broken.problem}`]
      : [],
  };
}

/** A lost record may have listed open gaps, so the loss is remembered until a person has looked. */
export function judgeMemory({ facts, previous }: Round): Judgement {
  const { lost } = facts.memory;
  const lostOn = lost === undefined ? previous.lost_on : facts.pull.head;
  const isAbridged =
    previous.abridged === true && facts.mode === 'recheck' && previous.head === facts.pull.head;
  const abridgement =
    'The record had no room for everything that the last full run found. Run the workflow again to see it all.';
  const item = (commit: string): Draft => ({
    id: itemId('record', commit),
    kind: 'record',
    source: 'gate',
    title: 'The record of earlier rounds is lost',
    outcome: 'human',
    rule: 'record_lost',
    step: { action: 'accept_loss' },
    why: `The gate had reported before ${shortSha(commit)}, but that record is gone or unreadable, so gaps that were open then may be missing here.`,
  });
  return {
    items: lostOn === undefined ? [] : [item(lostOn)],
    notes: [
      ...(lost === undefined ? [] : [lost]),
      ...(isAbridged && !previous.verdict.degraded ? [abridgement] : []),
    ],
    unchecked: isAbridged && previous.verdict.degraded ? [abridgement] : [],
    remember: { lost_on: lostOn, abridged: isAbridged || undefined },
  };
}

export const judgeAnswerFiles = ({ facts }: Round): Judgement => ({
  items: [],
  notes: facts.answers.flatMap((file) =>
    isCommitted(file, facts)
      ? `${file.path} is part of the commit, so it answers nothing. Have the prover write it in the workflow.`
      : file.problems,
  ),
});

/** A recheck does not turn a failed full run green. */
export function judgeFailedRun({ facts, previous }: Round): Judgement {
  const { head } = facts.pull;
  const hasFailed = facts.mode === 'recheck' && (facts.memory.failedRun ?? previous.failed_on === head);
  const item: Draft = {
    ...AWAITING_RUN,
    id: itemId('run', 'failed'),
    title: 'The last full run on this commit failed',
    why: 'What it was given to read is not in the record, so a recheck cannot stand in for it.',
  };
  return { items: hasFailed ? [item] : [], remember: { failed_on: hasFailed ? head : undefined } };
}

/** A recheck has nothing to go on until the workflow has run in full once. */
export const AWAITING_RUN: Draft = {
  id: itemId('run'),
  kind: 'source',
  source: 'gate',
  title: 'The gate has not yet run in full on this pull request',
  outcome: 'pending',
  rule: 'awaiting_run',
  why: 'A comment or a review only rechecks what a full run has recorded.',
  step: { action: 'await_run' },
};
