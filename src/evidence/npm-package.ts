// Finds the JavaScript package that a test belongs to, and how its scripts start the test tool.
// See docs/evidence.md#where-a-test-runs
import { join } from 'node:path/posix';
import * as z from 'zod';
import { unknown, type Unknown } from '../model/unknown.js';
import { jsonAs } from '../text/json.js';
import type { ProjectFiles } from './command-runner.js';
import {
  callIn,
  callsAmong,
  expandScript,
  splitAtProgram,
  startedThrough,
  variablesIn,
  type Scripts,
  type ShellWords,
  type ToolCall,
  type ToolSyntax,
  type Variable,
} from './npm-script.js';
import { installed, nearest, pathFrom, upFrom, type Launch, type TestRunner } from './runners/test-runner.js';

export interface NpmTool extends ToolSyntax {
  readonly name: string;
  /** Matches the name of a program, or the text of a script file, that starts the tool in a way of its own. */
  readonly mention: RegExp;
  readonly configs?: readonly string[];
  /** Files of other tools, which configure this one if they have its section. */
  readonly sharedConfig?: { readonly names: readonly string[]; readonly section: RegExp };
}

interface NpmPackage {
  readonly folder: string;
  readonly scripts: Scripts;
  readonly isConfigured: boolean;
  /** The calls of the tool in any script, those of the `test` script first. */
  readonly calls: readonly ToolCall[];
}

const TEST_SCRIPT = /^(?:test|unit)/;
const BIN = 'node_modules/.bin';
/** Runtimes are found on the PATH. Any other tool is a dependency, and is not started through npx, which would download it. */
const RUNTIMES = ['node', 'bun'];

const manifestSchema = z.looseObject({ scripts: z.record(z.string(), z.unknown()).optional() });

export const withExtensions = (stem: string): string[] =>
  ['js', 'ts', 'mjs', 'cjs', 'mts', 'cts', 'json'].map((extension) => `${stem}.${extension}`);

export const npmLauncher = (tool: NpmTool): Pick<TestRunner, 'launches' | 'directLaunches'> => ({
  launches: (files, file) => scriptLaunches(tool, files, file),
  directLaunches: (files, file) =>
    upFrom(file)
      .filter((folder) => folder === '.' || files.has(`${folder}/package.json`))
      .map((folder) => launchOf(plainCall(tool), folder, files)),
});

function scriptLaunches(tool: NpmTool, files: ProjectFiles, file: string | undefined): Launch[] | Unknown {
  const packages = upFrom(file).map((folder) => packageIn(folder, tool, files));
  const home = packages.find(({ calls, isConfigured }) => calls.length > 0 || isConfigured);
  const folder = home?.folder ?? nearest(files, file, `${BIN}/${tool.name}`) ?? '.';
  const enclosing = packages.slice(packages.findIndex((each) => each.folder === folder));
  const own = enclosing[0]?.calls ?? [];
  const calls = own.length > 0 ? own : [borrowedCall(tool, enclosing.flatMap(({ calls }) => calls)[0])];

  const path = file && pathFrom(folder, file);
  const ranked = [...calls.filter(({ paths }) => paths.some((each) => isNamedBy(path, each))), ...calls];
  if (ranked[0]?.obstacle !== undefined) return unknown(ranked[0].obstacle);

  const handedDown = enclosing.toReversed().flatMap((each) => variablesHandedDown(each, tool));
  const launches = ranked
    .filter(({ obstacle }) => obstacle === undefined)
    .map((call) => {
      const inherited = handedDown.filter(([name]) => !call.variables.some(([own]) => own === name));
      return launchOf({ ...call, variables: [...inherited, ...call.variables] }, folder, files);
    });
  return [...new Map(launches.map((launch) => [JSON.stringify(launch), launch])).values()];
}

function launchOf(call: ToolCall, folder: string, files: ProjectFiles): Launch {
  const { loader, program, flags, variables, skipped } = call;
  const tool = RUNTIMES.includes(program)
    ? program
    : (installed(files, folder, `${BIN}/${program}`) ?? `${BIN}/${program}`);
  const programFolders = upFrom(folder).map((each) => join(each, BIN));
  return { folder, program: [...loader, tool], flags, skipped, variables, programFolders };
}

const plainCall = ({ name }: NpmTool): ToolCall => ({
  variables: [],
  loader: [],
  program: name,
  flags: [],
  paths: [],
});

/** The call for a package with no script of its own: an outer script's variables, but not its flags, which name other paths. */
function borrowedCall(tool: NpmTool, outer: ToolCall = plainCall(tool)): ToolCall {
  const obstacle = outer.obstacle ?? (outer.loader.length > 0 ? startedThrough(outer.loader) : undefined);
  return { ...plainCall(tool), variables: outer.variables, skipped: outer.skipped, obstacle };
}

/** Whether a script's argument names the file, going by the part before any wildcard. */
function isNamedBy(file: string | undefined, argument: string): boolean {
  const start = argument.replace(/^\.\/|[*?{[(].*/g, '');
  return start !== '' && file !== undefined && file.startsWith(start);
}

function packageIn(folder: string, tool: NpmTool, files: ProjectFiles): NpmPackage {
  const read = (name: string): string | undefined => files.text(join(folder, name));
  const text = read('package.json');
  if (text === undefined) return { folder, scripts: new Map(), isConfigured: false, calls: [] };
  const { configs = [], sharedConfig: shared } = tool;
  const isConfigured =
    configs.some((name) => read(name) !== undefined) ||
    (shared?.names.some((name) => shared.section.test(read(name) ?? '')) ?? false);
  const manifest = jsonAs(manifestSchema, text.trim());
  const scripts = new Map(
    Object.entries(manifest?.scripts ?? {}).map(([name, line]) => [name, String(line)]),
  );
  const obstacle = `${join(folder, 'package.json')} is not a valid manifest`;
  if (!manifest) return { folder, scripts, isConfigured, calls: [{ ...plainCall(tool), obstacle }] };

  const rank = (name: string): number => (name === 'test' ? 0 : TEST_SCRIPT.test(name) ? 1 : 2);
  const calls = [...scripts.keys()]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((name) => {
      const commands = expandScript(name, scripts);
      const found = callsAmong(commands, tool);
      if (found.length > 0 || !TEST_SCRIPT.test(name)) return found;
      return commands
        .map((words) => splitAtProgram(words)[1])
        .filter((command) => hidesTool(command, tool, read))
        .map((command) => ({ ...plainCall(tool), obstacle: startedThrough(command) }));
    });
  return { folder, scripts, isConfigured, calls };
}

/** Whether a command starts the tool out of the gate's sight, as `react-scripts test`, `sh -c "jest"` and `node scripts/test.js` do. */
function hidesTool([program = '', ...args]: ShellWords, tool: NpmTool, read: ProjectFiles['text']): boolean {
  const isInterpreter = /^(?:node|tsx|ts-node|bun|zx|(?:ba|z)?sh)$/.test(program);
  const scriptFiles = program === 'make' ? ['Makefile'] : isInterpreter ? args : [program];
  const quoted = args.filter((arg) => arg.includes(' '));
  return [program, ...quoted, ...scriptFiles.map(read)].some((text = '') => tool.mention.test(text));
}

/** The variables that a script sets for other packages' scripts, as in `TZ=UTC pnpm -r test`. */
const variablesHandedDown = ({ scripts }: NpmPackage, tool: NpmTool): Variable[] =>
  expandScript('test', scripts).flatMap((words) => {
    const [front, command] = splitAtProgram(words);
    return command.some((word) => word.includes('test')) && !callIn(words, tool) ? variablesIn(front) : [];
  });
