// The one table of next steps: who takes each, and its words. See docs/briefs.md#who-clears-what
import type { Venue } from '../model/publication.js';
import type { Item, Result } from '../model/result.js';
import type { RowAddress, Step } from '../model/step.js';
import { holdsMerge } from '../model/verdict.js';
import { listed, toTheMinute } from '../text/wording.js';

const PARTY_NAMES = {
  author: 'the author',
  reviewer: 'a reviewer',
  prover: 'a prover or a person',
  person: 'a person',
  workflow: 'the workflow',
};
type Party = keyof typeof PARTY_NAMES;

type Wording<S> = string | ((step: S) => string);

interface StepRow<S> {
  readonly by: Party | ((item: Item) => Party);
  readonly says: Wording<S>;
  /** The words where there is no pull request, if they differ. */
  readonly locally?: Wording<S>;
}

/** Jobs, review bots and `/gate` commands exist only on a pull request, so waiting for them locally would never end. */
const ON_PULL_REQUEST = 'Only a pull request can settle this. Push the branch once nothing else holds it.';
const STARTS_LATER =
  'The dispute was not given in a review thread, so the prover starts with the next push or review.';
const IF_REAL = 'If it is a real defect, fix its lines and have them reviewed again.';

const decision = (says: string, locally = says): StepRow<unknown> => ({
  by: ({ unproven }) => (unproven ? 'prover' : 'person'),
  says,
  locally: `${locally} A maintainer can decide only on the pull request.`,
});

const untilProven = (proof: 'test' | 'evidence' | undefined): string =>
  proof
    ? ` It stays open until ${proof === 'test' ? 'its test passes' : 'its evidence shows no fault'}.`
    : '';

const recordIn = ({ number, file }: RowAddress): string => `record its result in row ${number} of ${file}`;

const STEPS: { readonly [Action in Step['action']]: StepRow<Step & { action: Action }> } = {
  mend_config: {
    by: 'author',
    says: 'Mend it: once merged, it would make the gate fail on every pull request.',
  },
  approve_config: decision('Have a maintainer read the mended configuration and accept this.'),
  await_run: {
    by: 'workflow',
    says: 'Unless the workflow is still running, run it again or push a commit. A run from a fork cannot write, so a fork needs the workflows of "convergence-gate init --forks".',
  },
  accept_loss: {
    by: 'person',
    says: 'Have a maintainer check that no earlier gap is open, and accept the loss.',
    locally:
      'Run "convergence-gate check --reset" to forget the rounds of this branch and start with a first pass.',
  },
  fix_listed_gaps: { by: 'author', says: 'Fix the gaps that are listed, and have the code reviewed again.' },

  fix: {
    by: 'author',
    says: ({ proof }) => `Fix it and push.${untilProven(proof)}`,
    locally: ({ needsReview, proof }) =>
      `Fix it${needsReview ? ', have it reviewed again, and run the gate with that review' : ' and run the gate again'}.${untilProven(proof)}`,
  },
  fix_for_bot: {
    by: 'author',
    says: ({ hasFile }) => `Fix it${hasFile ? ' at the flagged lines' : ''} and push.`,
  },

  meet_block: { by: 'person', says: 'Do what the block asks, then have a maintainer lift it.' },
  look_at: decision('Have a maintainer look at it.'),
  confirm_test: decision(
    'If its test is right, make it pass and have the code reviewed again. If not, have a maintainer accept it.',
  ),
  try_evidence: decision(`Let the gate try its evidence, or have a maintainer decide. ${IF_REAL}`),
  prove: decision(
    `Have a prover answer it, or have a maintainer decide. ${IF_REAL}`,
    `Have a prover answer "convergence-gate brief prover", or have a maintainer decide. ${IF_REAL}`,
  ),
  decide: decision(`Have a maintainer decide. ${IF_REAL}`),
  answer_dispute: decision(
    `It is disputed. Have a maintainer weigh both reasons and decide, or have a prover answer it. ${IF_REAL}`,
  ),
  decide_dispute: decision(
    `The prover's answer does not release it, so have a maintainer decide. ${IF_REAL}`,
  ),
  try_by_hand: { by: 'person', says: 'Have someone try it.', locally: ON_PULL_REQUEST },
  fix_and_retry: { by: 'author', says: 'Fix it, and have it tried again.' },

  await_review: {
    by: 'reviewer',
    says: ({ howToAsk, due, endsWhenDue }) =>
      [
        due && endsWhenDue
          ? `Wait for the review until ${toTheMinute(due)}. After that, the gate's next run goes on without it.`
          : 'Wait for the review, which has no time limit.',
        `To ask for one, ${howToAsk ?? "use the bot's own command"}.`,
      ].join(' '),
    locally: ON_PULL_REQUEST,
  },
  mend_findings: { by: 'workflow', says: 'Have the file written whole, and run the gate again with it.' },
  await_prover: {
    by: 'prover',
    says: ({ startsLater }) =>
      `Wait for the prover's answer, which the workflow hands in. ${startsLater ? STARTS_LATER : 'No person needs to act yet.'}`,
    locally:
      'Have a prover answer "convergence-gate brief prover", or push and let the workflow\'s prover answer.',
  },
  await_findings: {
    by: 'reviewer',
    says: 'Let the reviewer finish, and run the gate again with its findings file.',
  },
  await_job: { by: 'workflow', says: 'Wait for it to finish.', locally: ON_PULL_REQUEST },

  restore_source: {
    by: 'reviewer',
    says: ({ awaitsFix, source }) =>
      `${awaitsFix ? 'Fix it if you have not, then have' : 'Have'} "${source}" review it again: nothing else closes it. If that reviewer is gone for good, a maintainer can set ignore: true for it under sources, on the base branch.`,
  },
  await_bot: {
    by: 'reviewer',
    says: ({ source }) => `The flagged code has changed. Wait for ${source} to review that, or ask it to.`,
    locally: ON_PULL_REQUEST,
  },
  read_post: decision(
    'Have a maintainer read that post, see that any real defect in it is fixed, and accept this.',
  ),
  restore_part: {
    by: 'workflow',
    says: ({ path }) =>
      `Hand in ${path} again. If it is gone for good, have a maintainer accept this, and run the workflow again.`,
    locally: ({ path }) =>
      `Hand in ${path} again. If it is gone for good, "convergence-gate check --reset" starts afresh without it.`,
  },

  confirm_fix: {
    by: 'author',
    says: 'Fix it if you have not, and have it reviewed again. If it is fixed already, a maintainer can check that and accept it.',
  },
  run_proof: {
    by: 'workflow',
    says: ({ awaitsFix }) =>
      `${awaitsFix ? 'Fix it if you have not, then let' : 'Let'} a full run of the workflow try its evidence, in a job with a checkout or with the test report.`,
    locally:
      'Let the gate try its evidence: allow it under evidence, on the base branch, or give --test-reports.',
  },
  restore_proof: {
    by: ({ outcome }) => (outcome === 'human' ? 'person' : 'author'),
    says: 'Make its test run again, so that it can pass. If it no longer fits the code, have a maintainer check the fix on the pull request.',
  },
  adapt_proof: decision(
    'Read the output of its test. If the test is right, make it pass. If the code has outgrown it, have a prover adapt the test, or a maintainer check the fix.',
  ),
  replace_proof: {
    by: 'person',
    says: 'The gate no longer has its test, so once it is fixed, have a maintainer check that on the pull request.',
  },

  settle_marker: { by: 'author', says: 'Do the work, or name an issue on the same line.' },
  settle_dispute: { by: 'author', says: 'Correct the code or the claim, and let the panel vote again.' },

  commit_fix: { by: 'author', says: 'Fix it in a new commit: the result on this one is final.' },
  run_check: {
    by: 'workflow',
    says: 'Run the gate on the pull_request event, in a job that has checked out the code.',
    locally: ON_PULL_REQUEST,
  },
  rerun_job: { by: 'workflow', says: 'Have the job run again, or push a commit.', locally: ON_PULL_REQUEST },
  align_plan: { by: 'author', says: "Bring the change and the plan's expected_files into line." },
  list_expected_files: { by: 'author', says: 'Write expected_files as a list of paths.' },
  name_job: {
    by: 'workflow',
    says: ({ similar }) =>
      `Wait for it, or give the job's whole name in the configuration: there is ${listed(similar)}.`,
    locally: ON_PULL_REQUEST,
  },
  state_in_plan: {
    by: 'author',
    says: ({ key }) => `State ${key} in the front matter of the plan for this change.`,
  },

  // GSD's verifier runs on the author's side, and its report is one of the author's files.
  verify: { by: 'author', says: ({ phase }) => `Verify phase ${phase} and commit its new report.` },
  verify_again: {
    by: 'author',
    says: ({ phase }) => `Verify phase ${phase} again and commit its new report.`,
  },
  fix_and_verify: {
    by: 'author',
    says: ({ phase }) => `Fix it, then verify phase ${phase} again and commit the new report.`,
  },
  reverify: { by: 'author', says: ({ phase }) => `Verify phase ${phase} again.` },
  mend_file: { by: 'author', says: ({ path }) => `Mend ${path}.` },
  uncover_file: {
    by: 'author',
    says: ({ path }) => `Verify the phase again, without ${path} in covered_files.`,
  },
  resolve_uat_gap: {
    by: 'author',
    says: ({ path }) => `Fix it, try it again, and set its status under "Gaps" in ${path} to resolved.`,
  },
  settle_override: {
    by: 'person',
    says: 'Have a maintainer accept it on the pull request, or meet the must-have and take the override out.',
  },
  seed_uat: {
    by: 'person',
    says: ({ row, folder }) =>
      row
        ? `Run "convergence-gate uat seed ${folder}", try the test again, and ${recordIn(row)}, keeping the retest_reason.`
        : `Run "convergence-gate uat seed ${folder}", try the test, and record its result in the new row.`,
  },
  record_uat: {
    by: 'person',
    says: ({ row, hasIssue }) =>
      hasIssue
        ? `Fix the issue, try the test again, and ${recordIn(row)}.`
        : `Try the test and ${recordIn(row)}.`,
  },
};

/** The step that the item's rule gave, or else the usual one for such an item. */
export function stepOf(item: Item): Step {
  const { step, kind, outcome, rule, origin } = item;
  if (step) return step;
  if (kind === 'manual') return { action: outcome === 'human' ? 'try_by_hand' : 'fix_and_retry' };
  if (outcome === 'human') return usualDecision(item);
  if (outcome !== 'pending') return usualFix(item);
  if (rule !== 'awaiting_review') return { action: 'await_job' };
  return { action: origin === 'bot' ? 'await_review' : 'await_findings' };
}

function usualDecision({ kind, rule, unproven }: Item): Step {
  if (rule === 'invalid_config') return { action: 'approve_config' };
  if (kind !== 'finding') return { action: 'look_at' };
  if (rule === 'evidence_unconfirmed') return { action: 'confirm_test' };
  if (rule === 'evidence_not_run') return { action: 'try_evidence' };
  return { action: unproven ? 'prove' : 'decide' };
}

function usualFix({ rule, kind, origin, evidence, file }: Item): Step {
  if (rule === 'human_block') return { action: 'meet_block' };
  if (rule === 'record_full') return { action: 'fix_listed_gaps' };
  const needsReview = kind === 'finding' && origin === 'file';
  // A bot reviews only what is pushed, but its proof is tried wherever the gate runs.
  if (evidence?.state === 'reproduced')
    return { action: 'fix', needsReview, proof: evidence.source === undefined ? 'evidence' : 'test' };
  return origin === 'bot'
    ? { action: 'fix_for_bot', hasFile: file !== undefined }
    : { action: 'fix', needsReview };
}

/** Who has to act for the item to stop holding the merge. */
export function whoClears(item: Item): Party {
  const { by } = STEPS[stepOf(item).action];
  return typeof by === 'string' ? by : by(item);
}

export const awaitsProver = ({ step }: Item): boolean => step?.action === 'await_prover';

/** Whether the item holds the merge and waits for an edit, as opposed to only a person, a reviewer or the workflow. */
export function authorCanFix(item: Item): boolean {
  const awaitsFix = item.step !== undefined && 'awaitsFix' in item.step && item.step.awaitsFix === true;
  return (
    holdsMerge(item.outcome) && (whoClears(item) === 'author' || (awaitsFix && item.outcome === 'blocking'))
  );
}

/** "a reviewer and a person". */
export function partiesClearing(items: readonly Item[]): string {
  const names = new Set(
    items.map((item) => (awaitsProver(item) ? 'the prover' : PARTY_NAMES[whoClears(item)])),
  );
  if (names.has(PARTY_NAMES.prover)) names.delete(PARTY_NAMES.person);
  return listed([...names], names.size);
}

export function stepText(step: Step, { isLocal = false } = {}): string {
  // The compiler cannot see that the row of an action takes the step of that action.
  const { says, locally = says } = STEPS[step.action] as StepRow<Step>;
  const words = isLocal ? locally : says;
  return typeof words === 'string' ? words : words(step);
}

/** Fills in `next` where an item's rule does not make its step plain, in the words of that venue. */
export function withNextSteps(result: Result, { repositoryUrl }: Venue): Result {
  const items = result.items.map((item) => {
    const next = stepText(stepOf(item), { isLocal: repositoryUrl === undefined });
    return item.step || next === ON_PULL_REQUEST ? { ...item, next } : item;
  });
  return { ...result, items };
}
