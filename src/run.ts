// The pass itself: `judge` collects and evaluates, and `runGate` renders and publishes what it gives.
import { collectFacts, type FactsRequest } from './collect/facts.js';
import { Fetcher } from './collect/fetcher.js';
import { collectProbes, evidenceIn, readRelayedProbes } from './collect/probes.js';
import { collectAnswers, collectReviews } from './collect/reviews.js';
import type { CommandRunner } from './evidence/command-runner.js';
import { ruleOnThreads } from './gate/aftercare/threads.js';
import { evaluate, type Evaluation } from './gate/evaluate.js';
import { mergeRecords, withLateProofs, withUnpublished } from './gate/memory/merge.js';
import type { Repository } from './history/repository.js';
import type { Config } from './model/config.js';
import { isRed } from './model/evidence.js';
import type { Probes } from './model/probes.js';
import type { Publication, Venue } from './model/publication.js';
import type { PullRequest } from './model/pull-request.js';
import type { GateRecord } from './model/record.js';
import { isUnknown, type Unknown } from './model/unknown.js';
import type { Host, Look, Published, Publisher, Workspace } from './ports.js';
import { renderReply } from './render/aftercare.js';
import { renderPublication } from './render/publication.js';
import { withNextSteps } from './render/steps.js';

export interface Ports {
  readonly host: Host;
  readonly repository: Repository;
  readonly workspace: Workspace;
  /** Where commands may not run, the reason. */
  readonly runner: CommandRunner | Unknown;
  /** Without one, nothing is written. */
  readonly publisher?: Publisher;
}

export interface RunOptions extends Pick<FactsRequest, 'mode' | 'configPath' | 'inputs' | 'preset'> {
  readonly venue: Venue;
  readonly findings: readonly string[];
  readonly testReports: readonly string[];
  /** Files of a prover's answers. With any, even a recheck reads `probesFile` and tries evidence. */
  readonly proofs?: readonly string[];
  readonly probesFile?: string;
  /** The commit and the base branch that the run's files were written for, when the event names them. */
  readonly expectedHead?: string;
  readonly expectedBase?: string;
  /** What an earlier pass of the same run has tried. None of it is started again, and only news is published. */
  readonly tried?: Probes;
}

export interface Judged extends Evaluation {
  readonly config: Config;
  readonly probes: Probes;
  /** The host's time when the pull request was read. */
  readonly at: string;
  /** A file of the pull request, for annotations that have none of their own. */
  readonly changedFile: string | undefined;
}

export type Run =
  | { readonly overtakenBy: string; readonly retargetedTo?: string }
  | (Judged & { readonly publication: Publication; readonly published?: Published });

/** After this many evaluations a run publishes regardless; the next one merges the records. */
const MOST_EVALUATIONS = 3;

/** Whether the run reads findings or proofs from files, which no later run could read again. */
export const readsFiles = ({ mode, proofs = [] }: Pick<RunOptions, 'mode' | 'proofs'>): boolean =>
  mode === 'full' || proofs.length > 0;

export async function runGate(ports: Ports, options: RunOptions): Promise<Run> {
  const { host, publisher } = ports;
  const { venue } = options;
  let pull = await host.pullRequest();
  const head = options.expectedHead ?? pull.head;
  const base = options.expectedBase ?? pull.baseBranch;
  const request = { ...options, ...(await readFiles(ports.workspace, options, head)) };
  const isCurrent = (look: Omit<Look, 'hasNewerRecord'>): boolean =>
    look.head === head && look.baseBranch === base;

  let now: Omit<Look, 'hasNewerRecord'> = pull;
  let judged: Judged | undefined;
  for (let evaluations = 1; isCurrent(now); evaluations++) {
    judged = await judge(ports, {
      ...request,
      pull,
      relayed: judged?.probes ?? request.relayed,
      unpublished: readsFiles(options) ? judged?.record : undefined,
    });
    const { result, record, config } = judged;
    const publication = renderPublication(result, venue, judged.changedFile);
    if (!publisher) return { ...judged, publication };
    const look = await host.lookAgain();
    if (isCurrent(look) && (!look.hasNewerRecord || evaluations === MOST_EVALUATIONS)) {
      const published = await publisher.publish(publication, record, {
        show: options.mode === 'full' && !options.tried ? 'all' : 'news',
        replies: ruleOnThreads(result, record, config).map((ruling) => renderReply(ruling, venue)),
        dismissals: judged.dismissals,
      });
      return { ...judged, publication, published };
    }
    now = isCurrent(look) ? (pull = await host.pullRequest()) : look;
  }
  if (now.head === head) return { overtakenBy: head, retargetedTo: now.baseBranch };

  if (publisher && !judged && mayProve(request, ports))
    judged = await judge(ports, { ...request, pull: withEarlierHead(head, pull) });
  if (publisher && judged) await keepProofs({ ...ports, publisher }, options, judged);
  return { overtakenBy: now.head };
}

type Files = Pick<JudgeRequest, 'reviews' | 'answers' | 'relayed' | 'notes'>;

async function readFiles(workspace: Workspace, options: RunOptions, head: string): Promise<Files> {
  const answers = await collectAnswers(workspace, options.proofs ?? []);
  const reviews = await collectReviews(workspace, options.mode === 'full' ? options.findings : []);
  const probesFile = readsFiles(options) ? options.probesFile : undefined;
  const { relayed, notes } = await readRelayedProbes(workspace, probesFile, head);
  return { reviews, answers, notes, relayed: options.tried ?? relayed };
}

const holdsProof = ({ evidence }: Probes): boolean => evidence.some(({ result }) => isRed(result));

/** Whether judging a commit that is no longer the head could still prove something. */
const mayProve = (files: Files, { runner }: Ports): boolean =>
  files.relayed ? holdsProof(files.relayed) : !isUnknown(runner) && evidenceIn(files).length > 0;

/** Drops the checks and statuses, since the host read those of the newer head. */
const withEarlierHead = (head: string, pull: PullRequest): PullRequest => ({
  ...pull,
  head,
  conversation: { ...pull.conversation, checkRuns: [], statuses: [] },
});

/** Stores the proofs of a run that a push has overtaken, since its reviewer may never find them again. Shows no verdict. */
async function keepProofs(ports: Required<Ports>, options: RunOptions, late: Judged): Promise<void> {
  const { host, publisher } = ports;
  if (!holdsProof(late.probes)) return;
  const { head } = await host.pullRequest();
  const memory = await host.memory();
  const record = withLateProofs(mergeRecords(memory), late.record);
  if (!record) return;
  // This record replaces the others, so it must remember a lost record or a failed run, which they do not.
  const doubts = {
    ...(memory.lost !== undefined && { lost_on: head }),
    ...(memory.failedRun && { failed_on: head }),
  };
  const publication = renderPublication(late.result, options.venue, late.changedFile);
  await publisher.publish(publication, { ...record, ...doubts }, { show: 'nothing' });
  // The new head's own run has finished without knowing of the proof, so judge that head again.
  const { venue, configPath, inputs } = options;
  if (record.head === head)
    await runGate(ports, { mode: 'recheck', venue, configPath, inputs, findings: [], testReports: [] });
}

interface JudgeRequest extends FactsRequest, Pick<RunOptions, 'testReports' | 'venue'> {
  readonly notes: readonly string[];
  /** What has been run on this commit already. */
  readonly relayed: Probes | undefined;
  /** What this run had found before it saw another's record. */
  readonly unpublished?: GateRecord | undefined;
}

async function judge({ host, repository, workspace, runner }: Ports, request: JudgeRequest): Promise<Judged> {
  const { testReports, relayed, unpublished } = request;
  const fetcher = new Fetcher(repository);
  const { facts: read, config } = await collectFacts(host, fetcher, request);
  const memory = unpublished ? withUnpublished(read.memory, unpublished) : read.memory;
  const known = { ...read, memory, notes: [...read.notes, ...request.notes] };
  const facts = await collectProbes(known, config, fetcher, { runner, workspace, testReports, relayed });
  const evaluation = await fetcher.settle(() => evaluate(facts, config));
  return {
    ...evaluation,
    result: withNextSteps(evaluation.result, request.venue),
    config,
    probes: facts.probes,
    at: facts.pull.now,
    changedFile: facts.history.files.find(({ after }) => after)?.path,
  };
}
