// Evidence of the form { runner, test, file }. The name and the path are foreign text.
import { normalize } from 'node:path/posix';
import type { Config, Runner } from '../model/config.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { userPattern } from '../text/patterns.js';
import { clip } from '../text/wording.js';
import type { CommandResult, ProjectFiles } from './command-runner.js';
import { bun } from './runners/bun.js';
import { cargo } from './runners/cargo.js';
import { go } from './runners/go.js';
import { jest } from './runners/jest.js';
import { mocha } from './runners/mocha.js';
import { node } from './runners/node.js';
import { pytest } from './runners/pytest.js';
import { pathFrom, type Launch, type TestRunner } from './runners/test-runner.js';
import { vitest } from './runners/vitest.js';
import { TestIndex, testVerdict, type TestCase } from './test-case.js';
import { splitFileFromName, titleAt, withoutPosition, type NamedTest } from './test-name.js';
import {
  inconclusive,
  NOT_INSTALLED,
  notRun,
  splitArguments,
  type AllowedTrial,
  type Trial,
  type TrialReading,
  type Ways,
} from './trial.js';

type CustomRunner = Config['evidence']['custom_runners'][string];

const RUNNERS: Readonly<Record<Runner, TestRunner>> = { jest, vitest, mocha, node, bun, pytest, go, cargo };

const CONTROL_CHARACTER = /(?!\t)\p{Cc}/u;
const OUTSIDE = /^(?:\/|\.\.(?:\/|$)|[a-z]+:)/i;
/** Many tools read options from the file that `@name` names. */
const OPTION_START = /^[-@]/;
const LACKS_A_FILE = /Cannot find (?:module|package)|ENOENT/;

export function testTrial(
  runner: string,
  offered: NamedTest,
  config: Config['evidence'],
): AllowedTrial | Unknown {
  const test = offered.test.trim();
  if (test === '') return unknown('the finding names no test');
  if (CONTROL_CHARACTER.test(test + (offered.file ?? '')))
    return unknown("the test's name or file holds a line break or a control character");
  const file = offered.file ? pathInCheckout(withoutPosition(offered.file)) : undefined;
  if (isUnknown(file)) return file;

  const custom = Object.entries(config.custom_runners).find(([name]) => name === runner);
  if (custom) return customTrial(custom[1], test, file && asArgument(file));
  const builtIn = config.runners.find((name) => name === runner.toLowerCase());
  if (!builtIn) return unknown(`evidence.runners in the configuration does not list ${clip(runner, 40)}`);
  return (files) => builtInTrials(RUNNERS[builtIn], { test, file }, files);
}

/** Judges the text of the path alone, so that a run with no checkout can do it too. */
export function pathInCheckout(written: string): string | Unknown {
  const path = normalize(written.replaceAll('\\', '/'));
  return OUTSIDE.test(path) || CONTROL_CHARACTER.test(path)
    ? unknown(`${clip(written, 200)} is not a path inside the checkout; give it from the repository's root`)
    : path;
}

const asArgument = (path: string): string => (OPTION_START.test(path) ? `./${path}` : path);

function builtInTrials(runner: TestRunner, offered: NamedTest, files: ProjectFiles): Ways {
  const apart = splitFileFromName(offered);
  // A runner prints the file from its own folder, so a file in front of the name may not be found from the root.
  const file = [offered.file, apart.file && pathInCheckout(apart.file)].find(
    (path): path is string => typeof path === 'string' && (path === offered.file || files.has(path)),
  );
  const test = apart.test || titleAt((file && files.text(file)) ?? '', apart.line ?? 0);
  if (!test) return [inconclusive('No test starts at or above that line. Give its title.')];
  const sought = { runner, files, test, file, written: apart.test ? offered.test : test };
  const own = runner.launches(files, file);
  const direct = (runner.directLaunches?.(files, file) ?? [])
    .filter((launch) => isUnknown(own) || !isSameLaunch(launch, own[0]))
    .map((launch) => launchTrial(sought, [launch]));
  if (!isUnknown(own)) return [launchTrial(sought, own), ...direct];
  const cause = `the test cannot be started as its project starts it, since ${own.unknown}`;
  return [notRun(`${cause}. Describe a runner in evidence.custom_runners`), ...direct];
}

const isSameLaunch = (a: Launch | undefined, b: Launch | undefined): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

interface SoughtTest extends NamedTest {
  readonly runner: TestRunner;
  readonly files: ProjectFiles;
  /** The name as the finding gives it. */
  readonly written: string;
}

/** Uses the first launch, and the next one if the tool says that its configuration leaves the file out. */
function launchTrial(sought: SoughtTest, [launch, ...others]: readonly Launch[]): Trial | TrialReading {
  if (!launch) return inconclusive('No test of that name ran: no test script of its package takes the file.');
  const { runner, test, file, written } = sought;
  const { program, flags, skipped, ...place } = launch;
  const ownFile = file && pathFrom(place.folder, file);
  const named = { test, file: ownFile && asArgument(ownFile) };
  const trialOf = (args: readonly string[], maySelect: boolean): Trial => ({
    ...place,
    variables: [...(place.variables ?? []), ...Object.entries(runner.env ?? {})],
    args: [...program, ...args],
    testFile: file,
    read(run) {
      const reported = runner.cases(run);
      if (reported.length === 0 && runner.lacksTools?.test(run.output)) return NOT_INSTALLED;
      const cases = new TestIndex(reported).find({ test: written, file: ownFile });
      if (cases.length === 0 && runner.leftOut?.test(run.output)) return launchTrial(sought, others);
      const again = file === undefined ? inOwnPackage(sought, cases, launch) : undefined;
      if (again) return again;
      const hasRun = cases.some(({ result }) => result !== 'skipped');
      const selection = maySelect && !hasRun ? runner.select?.(cases, named, flags) : undefined;
      if (selection) return trialOf(selection, false);
      const reading = withCrash(readCases(cases, reported), runner, run);
      return { ...doubtFailure(reading, skipped), output: runner.readable?.(run.output) };
    },
  });
  return trialOf(runner.args(named, flags), true);
}

/** Runs a test again in its own package, if it was found from the root and so may have lacked that package's set-up. */
function inOwnPackage(
  { runner, files, written }: SoughtTest,
  cases: readonly TestCase[],
  used: Launch,
): Trial | TrialReading | undefined {
  const printed = cases.flatMap(({ file, declaredIn }) => file ?? declaredIn ?? []);
  const paths = [...new Set(printed.flatMap((path) => files.realPath(path) ?? []))];
  const wasStartedRight = paths.every((path) => {
    const launches = runner.launches(files, path);
    return !isUnknown(launches) && isSameLaunch(launches[0], used);
  });
  if (wasStartedRight) return undefined;
  return paths.length === 1
    ? builtInTrials(runner, { test: written, file: paths[0] }, files)[0]
    : inconclusive('Several packages have a test of that name. Give its file.');
}

/** `reported` are all the tests of the run, and `cases` those of them that have the name. */
function readCases(cases: readonly TestCase[], reported: readonly TestCase[]): TrialReading {
  const missing = 'No test of that name ran: it is missing, skipped or does not compile.';
  // Whatever the exit code, since the code under test may have ended the process with 0.
  if (cases.length === 0) return inconclusive(missing, reported.length === 0 ? 'broken' : undefined);
  const results = new Set(cases.map(({ result }) => result));
  const symptom = results.has('failed') ? 'failed' : results.has('errored') ? 'broken' : undefined;
  return { ...testVerdict(cases), symptom };
}

/** Notes a crash, but leaves the state: another test in the same file may have caused the crash. */
function withCrash(
  reading: TrialReading,
  runner: Pick<TestRunner, 'crashed'>,
  { exitCode, output }: CommandResult,
): TrialReading {
  const isSuspect = reading.symptom === 'broken' || (reading.state === 'not_reproduced' && exitCode !== 0);
  return isSuspect && runner.crashed(output) && !LACKS_A_FILE.test(output)
    ? { ...reading, symptom: 'crashed' }
    : reading;
}

/** Makes a failure inconclusive if the gate skipped a step of the script, since the test may have needed that step. */
function doubtFailure(reading: TrialReading, skipped: string | undefined): TrialReading {
  if (skipped === undefined || !reading.symptom) return reading;
  return inconclusive(
    `The test did not pass, but its script first runs ${skipped}, which the gate does not. Describe a runner in evidence.custom_runners.`,
    reading.symptom,
  );
}

function customTrial(runner: CustomRunner, test: string, file: string | undefined): AllowedTrial | Unknown {
  // Split first and filled in afterwards, so that no value can add an argument.
  const template = splitArguments(runner.run);
  if (isUnknown(template)) return template;
  if (file === undefined && runner.run.includes('{file}'))
    return unknown("the runner needs the test's file, and the finding names none");

  const args = template.map((arg) =>
    arg.replace(/\{(?:test|file)\}/g, (name) => (name === '{test}' ? test : (file ?? ''))),
  );
  if (args.some((arg, at) => OPTION_START.test(arg) && !OPTION_START.test(template[at] ?? '')))
    return unknown("the test's name would be taken for an option");
  return () => [{ args, testFile: file, read: (run) => readCustom(runner, run) }];
}

/** A custom runner has crashed only if it prints an error: a coverage threshold also sets the exit code. */
const ANY_TOOL = { crashed: (output: string) => /(?:Error|Exception): /.test(output) };

function readCustom({ failed, passed }: CustomRunner, run: CommandResult): TrialReading {
  if (userPattern(failed)(run.output))
    return { state: 'reproduced', detail: 'The test failed.', symptom: 'failed' };
  if (userPattern(passed)(run.output))
    return withCrash({ state: 'not_reproduced', detail: 'The test passed.' }, ANY_TOOL, run);
  return inconclusive(
    "The output matches neither of the runner's patterns, so no test is known to have run.",
    'broken',
  );
}
