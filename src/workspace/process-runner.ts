// Starts commands with no token and no input. Nothing that a command starts outlives it.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import crossSpawn from 'cross-spawn';
import { join } from 'shlex';
import type {
  CommandResult,
  CommandRunner,
  CommandToRun,
  InCopy,
  RunCommand,
} from '../evidence/command-runner.js';
import { messageOf } from '../model/input-error.js';
import { isUnknown } from '../model/unknown.js';
import {
  CapturedOutput,
  commandEnvironment,
  environmentAt,
  privateValues,
  type Environment,
} from './command-io.js';
import { endProcessTree, endWindowsProcessTree } from './process-tree.js';
import { projectFiles } from './project-files.js';
import { removeScratch, ScratchCopy, scratchPathIn } from './scratch-copy.js';
import { testEnvironment } from './test-environment.js';

interface RunnerOptions {
  readonly cwd: string;
  readonly env: Environment;
  /** Kept out of the environment, and masked in the output. */
  readonly secrets: readonly string[];
  /** Called with each command line as it starts. The line is foreign text, so escape it. */
  readonly onStart?: (commandLine: string) => void;
}

type ProcessEnd = Pick<CommandResult, 'ended' | 'exitCode'>;

/** How long output may still arrive after a command has ended, from a child that holds its pipes open. */
const DRAIN_MS = 500;
export const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const IS_WINDOWS = process.platform === 'win32';

export function processRunner(options: RunnerOptions): CommandRunner {
  return {
    files: projectFiles(options.cwd),
    run: commandsIn(options),
    withCopies(work) {
      const scratch = scratchPathIn(options.env.RUNNER_TEMP ?? tmpdir());
      const remove = (): void => {
        removeScratch(scratch);
      };
      return withCleanUp(remove, () => work(copiesIn(scratch, options)));
    },
  };
}

const copiesIn =
  (scratch: string, options: RunnerOptions): InCopy =>
  async (texts, work) => {
    const copy = new ScratchCopy(options.cwd, scratch);
    const fault = copy.make(texts, options.env);
    if (isUnknown(fault)) return fault;
    const run = commandsIn({ ...options, cwd: copy.root }, (env, named) =>
      copy.environment(testEnvironment(env, named)),
    );
    return work(async (command) => {
      let result = await run(command);
      while (copy.copyRefusedPackage(result.output)) result = await run(command);
      return {
        ...result,
        stdout: copy.withPlainPaths(result.stdout),
        output: copy.withPlainPaths(result.output),
      };
    });
  };

/** `narrow` chooses what a command gets of the variables that any command may have. */
function commandsIn(
  { cwd, env, secrets, onStart }: RunnerOptions,
  narrow: (env: Environment, named: readonly string[]) => Environment = (all) => all,
): RunCommand {
  return async (command) => {
    const { namedVariables = [] } = command;
    const { variables, masked } = commandEnvironment(env, secrets, namedVariables);
    onStart?.('script' in command ? command.script : join([...command.args]));
    const tag = randomUUID();
    const capture = (): CapturedOutput => new CapturedOutput(masked, command.lookFor);
    const captured = { stdout: capture(), stderr: capture(), both: capture() };
    try {
      const child = start(command, path.resolve(cwd, command.folder ?? '.'), {
        ...environmentAt(path.resolve(cwd), command, narrow(variables, namedVariables)),
        NO_COLOR: '1',
        CONVERGENCE_GATE_COMMAND: tag,
      });
      for (const name of ['stdout', 'stderr'] as const) {
        child[name]?.setEncoding('utf8').on('data', (chunk: string) => {
          captured[name].add(chunk);
          captured.both.add(chunk);
        });
      }
      const ending = await supervise(child, tag, command.timeoutSeconds);
      const found = Object.values(captured).some((output) => output.found());
      const toMask = privateValues(env, namedVariables);
      return { ...ending, stdout: captured.stdout.text(), output: captured.both.text(), found, toMask };
    } catch (error) {
      return { ended: 'not_started', exitCode: null, stdout: '', output: messageOf(error), found: false };
    }
  };
}

function start(command: CommandToRun, cwd: string, env: Environment): ChildProcess {
  const options: SpawnOptions = {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    // Makes the child the leader of a process group. On Windows it would open a console instead.
    detached: !IS_WINDOWS,
    windowsHide: true,
  };
  // Not through cross-spawn, which on Windows takes a shell's exit code 1 for a program that is not there.
  if ('script' in command) return spawn(command.script, { ...options, shell: true });
  // On Windows, cross-spawn finds `.cmd` shims and quotes their arguments.
  const [program = '', ...args] = command.args;
  return crossSpawn(program, args, options);
}

/** Runs `cleanUp` after the work, or before Ctrl-C ends the gate. Where calls are nested, the inner one cleans up first. */
async function withCleanUp<T>(cleanUp: () => void, work: () => Promise<T>): Promise<T> {
  const interrupt = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTS) process.prependOnceListener(signal, interrupt);
  try {
    return await work();
  } finally {
    cleanUp();
    // A signal that came meanwhile is heard only once the event loop has turned, and is lost if nobody listens then.
    await pause(1);
    await nextTurn();
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  }
}

/** Rejects when the program cannot be started. */
async function supervise(child: ChildProcess, tag: string, timeoutSeconds: number): Promise<ProcessEnd> {
  const endTree = (): void => {
    if (child.pid === undefined) return;
    if (!IS_WINDOWS) endProcessTree(child.pid, tag);
    else if (child.exitCode === null) endWindowsProcessTree(child.pid);
  };
  const closed = new Promise((resolve) => child.once('close', resolve));
  const exited = new Promise<ProcessEnd>((resolve, reject) => {
    child.once('error', reject);
    child.once('exit', (exitCode) => {
      resolve({ ended: exitCode === null ? 'killed' : 'exited', exitCode });
    });
  });

  try {
    // Ctrl-C does not reach another process group, so the gate ends the command before it goes itself.
    const ending = await withCleanUp(endTree, async () => {
      const end = await within(timeoutSeconds * 1000, exited);
      if (end) await within(DRAIN_MS, closed);
      return end;
    });
    await within(DRAIN_MS, closed);
    return ending ?? { ended: 'timed_out', exitCode: null };
  } finally {
    child.stdout?.destroy();
    child.stderr?.destroy();
    child.unref();
  }
}

/** Undefined if the time runs out first. The timer is unreferenced, so a lost race does not keep the gate running. */
const within = <T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> =>
  Promise.race([work, pause(milliseconds, undefined, { ref: false })]);
