// Runs the evidence and the checks that the rules say could matter.
import type { CommandRunner } from '../evidence/command-runner.js';
import { parseProbes } from '../formats/probes.js';
import { attemptsAllowed, expectedOutput, isAttemptAt, passes } from '../gate/checklist/checks.js';
import { applies, type ChecklistRound } from '../gate/checklist/judge.js';
import { finalResult } from '../gate/checklist/results.js';
import { evidenceToTry } from '../gate/evaluate.js';
import type { Facts } from '../gate/facts.js';
import { openRound } from '../gate/round.js';
import type { CheckConfig, Config } from '../model/config.js';
import type { Evidence } from '../model/evidence.js';
import { LIMITS } from '../model/limits.js';
import type { CheckAttempt, Probes } from '../model/probes.js';
import { isUnknown, unknown } from '../model/unknown.js';
import type { Workspace } from '../ports.js';
import { endOf, shortSha } from '../text/wording.js';
import { tryEvidence, type EvidenceTools } from './evidence.js';
import type { Fetcher } from './fetcher.js';

/** The evidence that a run's own files offer. */
export function evidenceIn({ reviews, answers }: Pick<Facts, 'reviews' | 'answers'>): Evidence[] {
  const offers = [...reviews.flatMap(({ findings }) => findings), ...answers.flatMap((file) => file.answers)];
  return offers.flatMap(({ evidence }) => evidence ?? []);
}

export async function collectProbes(
  facts: Facts,
  config: Config,
  fetcher: Fetcher,
  tools: EvidenceTools,
): Promise<Facts> {
  const isFull = facts.mode === 'full';
  if (!isFull && facts.answers.length === 0) return facts;
  const { previous, history } = await fetcher.settle(() => openRound(facts, config));
  // Checks go first: evidence comes from reviewers, and must not get to alter what the checks look at.
  const checks = await runChecks(
    { config, history, previous, plans: facts.plans },
    isFull ? tools : { ...tools, runner: unknown('a prover starts no checks') },
  );
  const wanted = await fetcher.settle(() => evidenceToTry(facts, config));
  const { tried, notes } = await tryEvidence(wanted, config, { ...tools, handedIn: evidenceIn(facts) });
  return {
    ...facts,
    probes: { ...facts.probes, evidence: tried, checks },
    notes: [...facts.notes, ...notes],
  };
}

type DueChecks = Pick<ChecklistRound, 'config' | 'history' | 'previous'> & Pick<Facts, 'plans'>;

/** Output is kept to this much more than the expected value, so that a cut never changes the comparison. */
const SPARE_CHARACTERS = 4000;

/** Runs the checks that have no final result yet, one at a time and in order, so that each may build on the last. */
export async function runChecks(
  { config, history, plans, previous }: DueChecks,
  { runner, relayed }: Pick<EvidenceTools, 'runner' | 'relayed'>,
): Promise<CheckAttempt[]> {
  const made: CheckAttempt[] = [];
  for (const check of config.checks) {
    if (!applies(check, history) || finalResult(previous.checks, check.name, history.commit)) continue;
    const expected = expectedOutput(check, plans);
    if (isUnknown(expected)) continue;
    const attempt =
      relayed?.checks.find((each) => isAttemptAt(check, each)) ??
      (isUnknown(runner) ? undefined : await lastAttempt(check, expected, runner));
    if (attempt) made.push(attempt);
  }
  return made;
}

/** Undefined for a job, and when not even the shell could be started. */
async function lastAttempt(
  check: CheckConfig,
  expected: string | undefined,
  runner: CommandRunner,
): Promise<CheckAttempt | undefined> {
  const { name, run, timeout } = check;
  if (run === undefined) return undefined;
  const kept = (expected?.length ?? 0) + SPARE_CHARACTERS;
  let last: CheckAttempt | undefined;
  for (let attempts = 1; attempts <= attemptsAllowed(check); attempts++) {
    const { ended, exitCode, stdout, output } = await runner.run({ script: run, timeoutSeconds: timeout });
    if (ended === 'not_started') break;
    const printed = { stdout: endOf(stdout, kept), output: endOf(output, kept) };
    last = { name, run, attempts, exit_code: exitCode, timed_out: ended === 'timed_out', ...printed };
    if (passes(last, expected)) break;
  }
  return last;
}

/** If the probes file cannot be used, a note says why, and whatever it would have settled stays open. */
export async function readRelayedProbes(
  workspace: Workspace,
  path: string | undefined,
  head: string,
): Promise<{ relayed?: Probes; notes: string[] }> {
  const [file] = await workspace.read(path === undefined ? [] : [path], LIMITS.resultsBytes);
  if (!file) return { notes: [] };
  if ('problem' in file) return { notes: [file.problem] };
  const probes = parseProbes(file.path, file.text);
  if (isUnknown(probes)) return { notes: [probes.unknown] };
  if (probes.commit === head) return { relayed: probes, notes: [] };
  const commits = `it holds the results of commit ${shortSha(probes.commit)}, and the head is ${shortSha(head)}`;
  return { notes: [`${file.path} was ignored: ${commits}.`] };
}
