// Tries the evidence that findings offer: by look-up, from a relayed run, or by running it.
import type { CommandRunner, RunCommand } from '../evidence/command-runner.js';
import { filesWithTest, fixedTexts, newTestTrial, pathOfTest } from '../evidence/new-test.js';
import { neverLoaded, proveNewTest, rerunKeptTest, resultOfProof, type RunOnce } from '../evidence/proof.js';
import { indexReports, type LookUp, type TestReport } from '../evidence/test-reports.js';
import { testTrial } from '../evidence/test-trial.js';
import {
  commandTrial,
  notRun,
  readTrial,
  type AllowedTrial,
  type Trial,
  type TrialReading,
} from '../evidence/trial.js';
import { readJunit } from '../formats/junit.js';
import type { Config } from '../model/config.js';
import {
  evidenceKey,
  isNewTest,
  type Evidence,
  type EvidenceResult,
  type NewTest,
} from '../model/evidence.js';
import type { Probes, TriedEvidence } from '../model/probes.js';
import { isUnknown, type Unknown } from '../model/unknown.js';
import type { Workspace } from '../ports.js';
import { readEach } from './reviews.js';

export interface EvidenceTools {
  readonly runner: CommandRunner | Unknown;
  readonly workspace: Workspace;
  readonly testReports: readonly string[];
  /** What an unprivileged run found on this commit. */
  readonly relayed?: Probes;
  /** The evidence in this run's own files. Any other comes from the record. */
  readonly handedIn?: readonly Evidence[];
}

const isLookedUp = (offered: Evidence): boolean =>
  'test' in offered && offered.runner === undefined && offered.source === undefined;

/** Equal for a new test and its kept copy, which runs nothing that the new test does not. */
const keyOfWhatRuns = (offered: Evidence): string =>
  evidenceKey(isNewTest(offered) ? { ...offered, kept: { state: 'reproduced' } } : offered);

/** Gives a result for each piece. `wanted` is in order of importance, since only the first `evidence.max` are run. */
export async function tryEvidence(
  wanted: readonly Evidence[],
  { evidence: config }: Pick<Config, 'evidence'>,
  { runner, workspace, testReports, relayed, handedIn = [] }: EvidenceTools,
): Promise<{ tried: TriedEvidence[]; notes: string[] }> {
  const needsReports = wanted.some(isLookedUp);
  const { lookUp, notes } = await readReports(workspace, needsReports ? testReports : []);
  const relayedResults = new Map(
    relayed?.evidence.map(({ offered, result }) => [evidenceKey(offered), result]),
  );
  const ownKeys = new Set(handedIn.map(keyOfWhatRuns));
  let started = 0;

  async function resultOf(offered: Evidence): Promise<EvidenceResult> {
    const known = relayedResults.get(evidenceKey(offered));
    const isSettled = known !== undefined && known.state !== 'not_run';
    if ('test' in offered && isLookedUp(offered)) {
      const result = lookUp(offered);
      return result.state === 'not_run' && isSettled ? known : result;
    }
    const allowed = allowedTrial(offered, config);
    if (isUnknown(allowed)) return notRun(allowed.unknown);
    if (isSettled) return known;
    // The run that had the checkout knows better why the evidence was not run.
    if (isUnknown(runner)) return known ?? notRun(runner.unknown);
    if (runner.objectionToRecord && !ownKeys.has(keyOfWhatRuns(offered)))
      return notRun(runner.objectionToRecord);
    // Kept tests do not count towards evidence.max: leaving one out would hold a gap that is fixed.
    if (!(isNewTest(offered) && offered.kept) && ++started > config.max)
      return notRun(`this run had reached evidence.max, which is ${config.max}`);
    if (isNewTest(offered)) return tryNewTest(offered, allowed, runner, config);
    const { symptom, fault, ...result } = await runTrial(allowed(runner.files)[0], runner.run, config);
    return result;
  }

  // One at a time: tests of one checkout may share ports, files and databases.
  const tried: TriedEvidence[] = [];
  for (const offered of wanted) tried.push({ offered, result: await resultOf(offered) });
  return { tried, notes };
}

function allowedTrial(offered: Evidence, config: Config['evidence']): AllowedTrial | Unknown {
  if ('command' in offered) return commandTrial(offered, config.commands);
  return isNewTest(offered)
    ? newTestTrial(offered, config)
    : testTrial(offered.runner ?? '', offered, config);
}

async function runTrial(
  next: Trial | TrialReading,
  run: RunCommand,
  config: Config['evidence'],
): Promise<TrialReading> {
  if (!('args' in next)) return next;
  const { args, folder, programFolders, variables, lookFor } = next;
  const { timeout: timeoutSeconds, env: namedVariables } = config;
  const ran = await run({ args, folder, programFolders, variables, lookFor, timeoutSeconds, namedVariables });
  return runTrial(readTrial(next, ran, timeoutSeconds), run, config);
}

async function tryNewTest(
  offered: NewTest,
  allowed: AllowedTrial,
  runner: CommandRunner,
  config: Config['evidence'],
): Promise<EvidenceResult> {
  const path = pathOfTest(offered, runner.files);
  if (isUnknown(path)) return notRun(path.unknown);
  const { source, fix = [], kept } = offered;
  const fixed = fixedTexts(fix, path, runner.files);
  const [ownWay, ...otherWays] = allowed(filesWithTest(runner.files, path, source));

  const shown = await runner.withCopies(async (inCopy) => {
    const tryWay = (trial: Trial | TrialReading): Promise<TrialReading> => {
      const runOnce: RunOnce = async (texts = new Map()) => {
        const reading = await inCopy(new Map([...texts, [path, source]]), (run) =>
          runTrial(trial, run, config),
        );
        return isUnknown(reading) ? notRun(reading.unknown) : reading;
      };
      return kept ? rerunKeptTest(runOnce, kept.fault) : proveNewTest(runOnce, fixed);
    };
    let best = await tryWay(ownWay);
    for (const trial of otherWays) {
      if (!neverLoaded(best)) break;
      const reading = await tryWay(trial);
      // A kept test has started before, so if it loads nowhere, the code is the cause and not the unknown script.
      if (!neverLoaded(reading) || (kept && best.state === 'not_run')) best = reading;
    }
    return best;
  });
  const result = resultOfProof(shown);
  return !kept && result.state === 'not_reproduced' && fix.length > 0 && isUnknown(fixed)
    ? { ...result, detail: `${result.detail ?? ''} Its fix could not have been tried: ${fixed.unknown}.` }
    : result;
}

async function readReports(
  workspace: Workspace,
  patterns: readonly string[],
): Promise<{ lookUp: LookUp; notes: string[] }> {
  const files = await readEach<TestReport | { path: string; problem: string }>(workspace, patterns, {
    parse(file) {
      if ('problem' in file) return file;
      const cases = readJunit(file.path, file.text);
      return isUnknown(cases) ? { path: file.path, problem: cases.unknown } : { path: file.path, cases };
    },
  });
  const readable = files.filter((file) => 'cases' in file);
  const faulty = files.filter((file) => 'problem' in file);
  const unreadable = faulty.map(({ path }) => path);
  return { lookUp: indexReports(readable, unreadable), notes: faulty.map(({ problem }) => problem) };
}
