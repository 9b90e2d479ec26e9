// Runs the evidence and the checks that the rules say could matter.
import { parseProbes } from '../formats/probes.js';
import { evidenceToTry } from '../gate/evaluate.js';
import type { Facts } from '../gate/facts.js';
import { openRound } from '../gate/round.js';
import type { Config } from '../model/config.js';
import { LIMITS } from '../model/limits.js';
import type { Probes } from '../model/probes.js';
import { isUnknown, unknown } from '../model/unknown.js';
import type { Workspace } from '../ports.js';
import { shortSha } from '../text/wording.js';
import { runChecks } from './checks.js';
import { tryEvidence, type EvidenceTools } from './evidence.js';
import type { Fetcher } from './fetcher.js';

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
  const handedIn = [
    ...facts.reviews.flatMap(({ findings }) => findings),
    ...facts.answers.flatMap(({ answers }) => answers),
  ].flatMap(({ evidence }) => evidence ?? []);
  const { tried, notes } = await tryEvidence(wanted, config, { ...tools, handedIn });
  return {
    ...facts,
    probes: { ...facts.probes, evidence: tried, checks },
    notes: [...facts.notes, ...notes],
  };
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
