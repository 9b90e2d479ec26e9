// Reads a script of a package.json as a flat list of commands, and finds the calls of a test tool among them.
import { basename } from 'node:path/posix';
import { isUnknown } from '../model/unknown.js';
import { clip } from '../text/wording.js';
import { splitArguments } from './trial.js';

export type Scripts = ReadonlyMap<string, string>;
export type Variable = readonly [name: string, value: string];
/** One of the commands between `&&`, `;` and `|`. */
export type ShellWords = readonly string[];

/** How a tool looks in a script. */
export interface ToolSyntax {
  /** Matches from the start of a command, where the program has lost its folder and extension. */
  readonly call: RegExp;
  /** Flags that take no value. Any other flag takes the word after it. */
  readonly switches: RegExp;
  /** Flags that take every word up to the next flag. */
  readonly lists?: RegExp;
  /** Flags that choose tests, watch, report or write files. The gate sets those itself. */
  readonly dropped: RegExp;
}

export interface ToolCall {
  readonly variables: readonly Variable[];
  /** A program that loads variables from a file and then starts the tool, with its arguments. */
  readonly loader: ShellWords;
  readonly program: string;
  readonly flags: ShellWords;
  /** The tool's other arguments, which say what to test. */
  readonly paths: ShellWords;
  /** Why the gate cannot repeat the call, as a clause. */
  readonly obstacle?: string;
  /** An earlier command of the script, which a test may need and the gate does not run. */
  readonly skipped?: string;
}

const COMMAND = /(?:[^&|;\n'"\\]|(?<=>)&|\\.|'[^']*'|"(?:\\.|[^"\\])*")+/gs;
const QUOTED = /\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs;
const SUBSTITUTION = /\$\([^()]*\)|`[^`]*`/g;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const SETS_VARIABLES = /^(?:cross-env(?:-shell)?|env|export|set)$/;
const STARTS_TOOLS = /^(?:npx|npm|pnpm|yarn|bunx|exec|run|time|--no-install|--no|--yes|-y|--)$/;
const MEASURES_COVERAGE = /^(?:c8|nyc)$/;
const LOADS_VARIABLES = /^(?:(?:dotenvx?|env-cmd)(?: |$)|node .*--env-file)/;
const CALLS_SCRIPT =
  /^(?:(?:npm|pnpm|yarn)(?: run(?:-script)?)?|bun run|node --run)(?: -s| --silent)? (\S+)$/;
const CALLS_SCRIPTS = /^(?:run-[sp]|npm-run-all2?)$/;
const FOR_OTHER_PACKAGES = /^(?:-w|-ws|--workspaces?|-r|--recursive|-F|--filter|-C|--prefix)(?:=|$)/;
/** Such a script is not expanded, since its name says more than its commands do. */
const CHECK_OR_BUILD_SCRIPT = /\b(?:lint|format|clean|types?|typecheck)\b|^(?:build|compile)(?::|$)/;
/** Checks, cleaning and other tests, which prepare nothing that a test needs. */
const NO_SET_UP =
  /lint|prettier|\b(?:format|types?|(?:type|dep|spell)?check|clean|noEmit|tsd|xo|standard|biome|knip|flow|echo|rm|rimraf|jest|vitest|mocha|ava|tape?)\b|--test\b|^(?:npm|pnpm|yarn|bun|playwright) (?:.* )?test(?: |$)/;
const BUILDS =
  /\b(?:tsc|tsup|rollup|webpack|babel|swc|esbuild|unbuild|codegen|prisma generate)\b| (?:build|compile)(?:[ :]|$)/;

/** A build is left to an earlier step of the job, so skipping it casts no doubt on a test's result. */
const isCheckOrBuild = (command: string): boolean => NO_SET_UP.test(command) || BUILDS.test(command);

function splitCommands(script: string): ShellWords[] {
  // A dollar sign that a shell would leave alone is doubled, since splitting drops the quotes.
  const marked = script
    .replace(QUOTED, (part) => part.replace(part.startsWith('"') ? /\\\$/g : /\$/g, () => '$$'))
    .replace(SUBSTITUTION, () => '$(…)');
  return (marked.match(COMMAND) ?? []).map((text) => {
    const words = splitArguments(text);
    return isUnknown(words) ? [text] : words;
  });
}

export const variablesIn = (words: ShellWords): Variable[] =>
  words.flatMap((word): Variable[] => {
    const [, name, value = ''] = ASSIGNMENT.exec(word) ?? [];
    return name === undefined ? [] : [[name, value]];
  });

/** Splits a command where its program starts. The words before that are variables, and helpers of these kinds. */
export function splitAtProgram(
  words: ShellWords,
  ...helpers: RegExp[]
): [front: ShellWords, rest: ShellWords] {
  const kinds = [ASSIGNMENT, SETS_VARIABLES, ...helpers];
  const start = words.findIndex((word) => !kinds.some((kind) => kind.test(word)));
  return start < 0 ? [words, []] : [words.slice(0, start), words.slice(start)];
}

/** What `npm run NAME` runs, its `pre` script first. A call of another script is replaced by that script's commands. */
export function expandScript(name: string, scripts: Scripts, callers: ShellWords = []): ShellWords[] {
  if (!scripts.has(name) || callers.includes(name)) return [];
  const expand = (called: string): ShellWords[] =>
    CHECK_OR_BUILD_SCRIPT.test(called) ? [] : expandScript(called, scripts, [...callers, name]);
  const exported: string[] = [];
  return splitCommands(`${scripts.get(`pre${name}`) ?? ''};${scripts.get(name) ?? ''}`).flatMap((words) => {
    const [front, [program, ...args]] = splitAtProgram(words);
    if (program === undefined) {
      exported.push(...front);
      return [];
    }
    const commands = CALLS_SCRIPTS.test(program)
      ? scriptsMatching(args, scripts).map((each) => [...front, 'npm', 'run', each])
      : [words];
    return commands.flatMap((command) => expandCall([...exported, ...command], expand));
  });
}

const scriptsMatching = (patterns: ShellWords, scripts: Scripts): string[] =>
  patterns.flatMap((pattern) =>
    [...scripts.keys()].filter((name) =>
      pattern.endsWith('*') ? name.startsWith(pattern.replace(/\*+$/, '')) : name === pattern,
    ),
  );

/** Expands a command such as `c8 npm run unit -- --bail`. One that calls no script of this package stays as it is. */
function expandCall(words: ShellWords, expand: (name: string) => ShellWords[]): ShellWords[] {
  for (const [start, program] of words.entries()) {
    if (program.includes(' ') || words.slice(start).some((word) => FOR_OTHER_PACKAGES.test(word))) continue;
    for (const end of [start + 2, start + 3, start + 4]) {
      const commands = expand(CALLS_SCRIPT.exec(words.slice(start, end).join(' '))?.[1] ?? '');
      const last = commands.pop();
      if (!last) continue;
      const passedOn = words.slice(end).filter((word) => word !== '--');
      return [...commands, [...last, ...passedOn]].map((inner) => wrapCommand(words.slice(0, start), inner));
    }
  }
  return [words];
}

/** Moves the inner command's variables to the front, since a wrapper would take one for the program to start. */
function wrapCommand(outer: ShellWords, inner: ShellWords): ShellWords {
  const [outerFront, wrapper] = splitAtProgram(outer, STARTS_TOOLS);
  const [innerFront, command] = splitAtProgram(inner, STARTS_TOOLS);
  return [
    ...outerFront,
    ...innerFront,
    ...(MEASURES_COVERAGE.test(wrapper[0] ?? '') ? [] : wrapper),
    ...command,
  ];
}

export function callsAmong(commands: readonly ShellWords[], tool: ToolSyntax): ToolCall[] {
  let skipped: string | undefined;
  return commands.flatMap((words) => {
    const call = callIn(words, tool);
    if (call) return { ...call, skipped };
    const line = splitAtProgram(words)[1].join(' ');
    if (!isCheckOrBuild(line)) skipped ??= clip(line, 80);
    return [];
  });
}

export function callIn(words: ShellWords, tool: ToolSyntax): ToolCall | undefined {
  const programAt = (at: number): string => basename(words[at] ?? '').replace(/\.[cm]?js$/, '');
  const at = words.findIndex((_, each) =>
    tool.call.test([programAt(each), ...words.slice(each + 1)].join(' ')),
  );
  if (at < 0) return undefined;
  const before = words.slice(0, at);
  const [, wrapper] = splitAtProgram(before, STARTS_TOOLS);
  const [wrapperName = ''] = wrapper;
  // The tool's name may be a mere argument, as in `eslint --env jest`.
  if (isCheckOrBuild(wrapperName)) return undefined;

  const loader = LOADS_VARIABLES.test(wrapper.join(' ')) ? wrapper : [];
  const isKnown =
    loader.length > 0 || ['', 'node'].includes(wrapperName) || MEASURES_COVERAGE.test(wrapperName);
  const variables = [...variablesIn(before), ...(loader.length > 0 ? [] : nodeOptionsIn(wrapper))];
  const call = { variables, loader, program: programAt(at), ...sortArguments(words.slice(at + 1), tool) };
  return { ...call, obstacle: isKnown ? needOfShell(call) : startedThrough(wrapper) };
}

/** The gate starts the tool's own program, so the flags of `node --flag …/jest.js` have to go into a variable. */
function nodeOptionsIn(wrapper: ShellWords): Variable[] {
  const flags = wrapper.includes('node') ? wrapper.slice(wrapper.indexOf('node') + 1) : [];
  const kept = flags.filter((flag) => !flag.startsWith('--inspect'));
  return kept.length > 0 ? [['NODE_OPTIONS', `$NODE_OPTIONS ${kept.join(' ')}`]] : [];
}

function sortArguments(
  args: ShellWords,
  { switches, lists, dropped }: ToolSyntax,
): Pick<ToolCall, 'flags' | 'paths'> {
  const flags: string[] = [];
  const paths: string[] = [];
  let openFlag = '';
  for (const arg of args) {
    const isFlag = arg.startsWith('-');
    if (isFlag) openFlag = arg;
    if (openFlag === '') paths.push(arg);
    else if (openFlag !== '--' && !isAmong(dropped, openFlag)) flags.push(arg);
    const isComplete = isFlag
      ? /=|^--no-|^--$/.test(arg) || isAmong(switches, arg)
      : !isAmong(lists, openFlag);
    if (isComplete) openFlag = '';
  }
  return { flags, paths };
}

/** Jest and Vitest also take `--run-in-band` for `--runInBand`. */
function isAmong(flags: RegExp | undefined, written: string): boolean {
  const flag = written.replace(/=.*/s, '');
  return [flag, flag.replace(/\b-(\w)/g, (_, letter: string) => letter.toUpperCase())].some((each) =>
    flags?.test(each),
  );
}

/** The gate starts no shell, and expands only plain variables in other variables. */
function needOfShell(call: ToolCall): string | undefined {
  const part =
    [...call.loader, ...call.flags].find((arg) => /\$[\w({]|`/.test(arg)) ??
    call.variables.map(([, value]) => value).find((value) => /`|\$\(|\$\{(?!\w+(?::-[^$}]*)?\})/.test(value));
  return part && `its script needs a shell for ${clip(part, 80)}`;
}

export const startedThrough = (wrapper: ShellWords): string =>
  `its script starts the tool through ${clip(wrapper.join(' '), 80)}`;
