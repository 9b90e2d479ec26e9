// Starts git. Callers use its plumbing commands, whose output the user's configuration cannot change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import { InputError, messageOf } from '../model/input-error.js';

/** Settings that would start the user's programs, write beside their index, or refuse a file. */
const OVERRIDES = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'core.splitIndex=false',
  'core.safecrlf=false',
  'i18n.commitEncoding=UTF-8',
  'i18n.logOutputEncoding=UTF-8',
  // A partial clone fetches as it is read. That must not start `git gc` on the user's refs and reflogs.
  'maintenance.auto=false',
  'fetch.writeCommitGraph=false',
  'fetch.negotiationAlgorithm=noop',
].flatMap((setting) => ['-c', setting]);

const FIXED_ENV = {
  LC_ALL: 'C',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_GLOB_PATHSPECS: undefined,
  GIT_NOGLOB_PATHSPECS: undefined,
  GIT_ICASE_PATHSPECS: undefined,
};

/** Git prints this until a first round has made the gate's object folder. The message never explains a failure. */
const NO_SUCH_ALTERNATE =
  /^error: (unable to normalize alternate object path|object directory .* does not exist).*\n/gm;

export class GitError extends Error {
  override readonly name = 'GitError';

  constructor(
    command: string,
    readonly exitCode: number | null,
    readonly stderr: string,
  ) {
    super(`git ${command} failed: ${stderr.trim() || `exit code ${String(exitCode)}`}`);
  }
}

/** For `.catch`, where git's failure means that there is no answer. */
export function ignoreGitError(error: unknown): undefined {
  if (!(error instanceof GitError)) throw error;
}

type Input = string | Uint8Array;

export class Git {
  readonly #cwd: string;
  readonly #env: NodeJS.ProcessEnv;

  constructor(cwd: string, env: NodeJS.ProcessEnv) {
    this.#cwd = cwd;
    this.#env = { ...env, ...FIXED_ENV };
  }

  with(env: NodeJS.ProcessEnv): Git {
    return new Git(this.#cwd, { ...this.#env, ...env });
  }

  async bytes(args: readonly string[], input: Input = ''): Promise<Buffer> {
    const child = spawn('git', [...OVERRIDES, ...args], {
      cwd: this.#cwd,
      env: this.#env,
      windowsHide: true,
    });
    try {
      await once(child, 'spawn');
    } catch (error) {
      throw new InputError(
        `git could not be started (${messageOf(error)}). Install it and put it on the PATH.`,
      );
    }
    // Git may end without reading its input. Its exit code then says why.
    child.stdin.on('error', () => undefined).end(input);
    const [stdout, stderr] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    if (child.exitCode !== 0)
      throw new GitError(args[0] ?? '', child.exitCode, stderr.replace(NO_SUCH_ALTERNATE, ''));
    return stdout;
  }

  /** The output without its last line end. */
  async text(args: readonly string[], input?: Input): Promise<string> {
    return (await this.bytes(args, input)).toString().replace(/\n$/, '');
  }

  async lines(args: readonly string[], input?: Input): Promise<string[]> {
    return (await this.text(args, input)).split('\n').filter(Boolean);
  }

  /** For a question that git answers with exit code 1 when there is no such thing. */
  async find(args: readonly string[]): Promise<string | undefined> {
    try {
      return await this.text(args);
    } catch (error) {
      if (error instanceof GitError && error.exitCode === 1) return undefined;
      throw error;
    }
  }

  /** The ids that name an object of these kinds. Ids also come from users' files, so only hex digits reach git. */
  async known(ids: readonly string[], ...kinds: readonly string[]): Promise<Set<string>> {
    const asked = ids.filter(isObjectId);
    if (asked.length === 0) return new Set();
    const types = await this.lines(['cat-file', '--batch-check=%(objecttype)'], asLines(asked));
    return new Set(asked.filter((_, index) => kinds.includes(types[index] ?? '')));
  }

  async hasCommit(id: string): Promise<boolean> {
    return (await this.known([id], 'commit')).has(id);
  }

  /** The commit that a name stands for. Git refuses some names, and answers `^main` with a range. */
  async commitOf(name: string): Promise<string | undefined> {
    const args = ['rev-parse', '--verify', '--end-of-options', `${name}^{commit}`];
    const answer = await this.text(args).catch(ignoreGitError);
    return answer && isObjectId(answer) ? answer : undefined;
  }
}

const isObjectId = (text: string): boolean => /^[0-9a-f]{4,64}$/i.test(text);

export const asLines = (items: readonly string[]): string => items.map((item) => `${item}\n`).join('');
