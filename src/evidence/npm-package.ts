// Finds the JavaScript package that a test belongs to, and how that starts the tool.
// See docs/evidence.md#where-a-test-runs
import { join } from 'node:path/posix';
import * as z from 'zod';
import { unknown, type Unknown } from '../model/unknown.js';
import type { ProjectFiles } from './command-runner.js';
import {
  commandsOf,
  startedThrough,
  ToolCalls,
  type Scripts,
  type ToolCall,
  type ToolSyntax,
  type Variable,
} from './npm-script.js';
import { installed, nearest, pathFrom, upFrom, type Launch } from './runners/test-runner.js';

export interface NpmTool extends ToolSyntax {
  readonly name: string;
  /** What gives away a program or a script file that starts the tool in a way of its own. */
  readonly mention: RegExp;
  /** Its configuration files, each with what it must hold to count. */
  readonly configs?: readonly (readonly [name: string, holding?: RegExp])[];
}

interface NpmPackage {
  readonly folder: string;
  readonly scripts: Scripts;
  readonly isConfigured: boolean;
  /** Those of the `test` script come first. */
  readonly calls: readonly ToolCall[];
}

const TEST_SCRIPT = /^(?:test|unit)/;
const BIN = 'node_modules/.bin';
/** These are found on the PATH. Any other tool is a dependency, and is not started through npx, which would download it. */
const RUNTIMES = ['node', 'bun'];

const manifestSchema = z.looseObject({ scripts: z.record(z.string(), z.unknown()).optional() });

export const withExtensions = (stem: string): string[] =>
  ['js', 'ts', 'mjs', 'cjs', 'mts', 'cts', 'json'].map((extension) => `${stem}.${extension}`);

export function npmLaunches(
  tool: NpmTool,
  files: ProjectFiles,
  file: string | undefined,
): Launch[] | Unknown {
  const packages = upFrom(file).map((folder) => packageIn(folder, tool, files));
  const home = packages.find(({ calls, isConfigured }) => calls.length > 0 || isConfigured);
  const folder = home?.folder ?? nearest(files, file, `${BIN}/${tool.name}`) ?? '.';
  const around = packages.slice(packages.findIndex((each) => each.folder === folder));
  const own = around[0]?.calls ?? [];
  const calls = own.length > 0 ? own : [borrowedCall(tool, around.flatMap(({ calls }) => calls)[0])];

  const path = file && pathFrom(folder, file);
  const ranked = [...calls.filter(({ paths }) => paths.some((each) => isAskedFor(path, each))), ...calls];
  if (ranked[0]?.obstacle !== undefined) return unknown(ranked[0].obstacle);

  const handedDown = around.toReversed().flatMap((each) => variablesHandedDown(each, tool));
  const launches = ranked
    .filter(({ obstacle }) => obstacle === undefined)
    .map((call) => {
      const inherited = handedDown.filter(([name]) => !call.variables.some(([own]) => own === name));
      return launchOf({ ...call, variables: [...inherited, ...call.variables] }, folder, files);
    });
  return [...new Map(launches.map((launch) => [JSON.stringify(launch), launch])).values()];
}

export const directLaunches = (tool: NpmTool, files: ProjectFiles, file: string | undefined): Launch[] =>
  upFrom(file)
    .filter((folder) => folder === '.' || files.has(`${folder}/package.json`))
    .map((folder) => launchOf(plainCall(tool), folder, files));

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

/** For a package that has no script of its own. The flags of a script further up are for that other folder. */
function borrowedCall(tool: NpmTool, outer: ToolCall = plainCall(tool)): ToolCall {
  const obstacle = outer.obstacle ?? (outer.loader.length > 0 ? startedThrough(outer.loader) : undefined);
  return { ...plainCall(tool), variables: outer.variables, skipped: outer.skipped, obstacle };
}

/** Whether a script's argument names the file, going by the part before any wildcard. */
function isAskedFor(file: string | undefined, argument: string): boolean {
  const start = argument.replace(/^\.\/|[*?{[(].*/g, '');
  return start !== '' && file !== undefined && file.startsWith(start);
}

function packageIn(folder: string, tool: NpmTool, files: ProjectFiles): NpmPackage {
  const path = join(folder, 'package.json');
  const text = files.text(path);
  if (text === undefined) return { folder, scripts: new Map(), isConfigured: false, calls: [] };
  const manifest = manifestIn(text);
  const scripts = new Map(
    Object.entries(manifest?.scripts ?? {}).map(([name, script]) => [name, String(script)]),
  );
  const isConfigured = (tool.configs ?? []).some(([name, holding = /^/]) => {
    const config = files.text(join(folder, name));
    return config !== undefined && holding.test(config);
  });
  if (!manifest)
    return {
      folder,
      scripts,
      isConfigured,
      calls: [{ ...plainCall(tool), obstacle: `${path} is not a valid manifest` }],
    };

  const toolCalls = new ToolCalls(scripts, tool);
  const rank = (name: string): number => (name === 'test' ? 0 : TEST_SCRIPT.test(name) ? 1 : 2);
  const calls = [...scripts]
    .sort(([a], [b]) => rank(a) - rank(b))
    .flatMap(([name, script]) => {
      const found = toolCalls.inScript(name);
      return found.length > 0 || !TEST_SCRIPT.test(name)
        ? found
        : (hiddenCall(script, folder, tool, files) ?? []);
    });
  return { folder, scripts, isConfigured, calls };
}

function manifestIn(text: string): z.infer<typeof manifestSchema> | undefined {
  try {
    return manifestSchema.parse(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}

/** Finds a command that starts the tool out of the gate's sight, as in `react-scripts test`, `sh -c "jest"` and `node scripts/test.js`. */
function hiddenCall(
  script: string,
  folder: string,
  tool: NpmTool,
  files: ProjectFiles,
): ToolCall | undefined {
  const hiding = commandsOf(script).find(({ args }) => {
    const [program = '', ...rest] = args;
    const isInterpreter = /^(?:node|tsx|ts-node|bun|zx|(?:ba|z)?sh)$/.test(program);
    const scriptFiles = program === 'make' ? ['Makefile'] : isInterpreter ? rest : [program];
    const quoted = rest.filter((arg) => arg.includes(' '));
    const texts = scriptFiles.map((name) => files.text(join(folder, name)) ?? '');
    return [program, ...quoted, ...texts].some((text) => tool.mention.test(text));
  });
  return hiding && { ...plainCall(tool), obstacle: startedThrough(hiding.args) };
}

/** The variables that a script sets for other packages' scripts, as in `TZ=UTC pnpm -r test`. */
function variablesHandedDown({ scripts }: NpmPackage, tool: NpmTool): Variable[] {
  const toolCalls = new ToolCalls(scripts, tool);
  return commandsOf(scripts.get('test') ?? '')
    .filter((command) => command.args.some((arg) => arg.includes('test')))
    .filter((command) => toolCalls.inCommand(command, ['test']).length === 0)
    .flatMap(({ variables }) => variables);
}
