// What a command may know of the process around it, and how it answers. To open the repository, see local.ts.
import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { jsonText, logLine, markdownCodeBlock, markdownText } from '../render/escape.js';
import { indented } from '../render/terminal.js';
import { INTERRUPTS } from '../workspace/process-runner.js';

export const EXIT = { ok: 0, internalError: 1, badInput: 2, held: 5 } as const;

export const FORMATS = ['text', 'json', 'markdown'] as const;
export type Format = (typeof FORMATS)[number];

export interface Surroundings {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable & { readonly isTTY?: boolean };
}

/** One answer in each format. The command escapes foreign text in `text` and `markdown`. */
interface Printout {
  readonly json: unknown;
  readonly text: () => string;
  readonly markdown: () => string;
}

/** A line of an answer, with what is shown indented below it. */
export interface Topic {
  readonly line: string;
  readonly details?: readonly (string | undefined)[];
  /** What a command printed. */
  readonly output?: string;
}

/** A command prints one answer. It calls `hold()` to exit 5, and throws an `InputError` to exit 2. */
export class Context {
  readonly env: NodeJS.ProcessEnv;
  readonly colour: boolean;
  format: Format = 'text';
  exitCode: number = EXIT.ok;
  readonly #surroundings: Surroundings;
  readonly #scratchFolders: string[] = [];
  #movedTo: string | undefined;

  constructor(surroundings: Surroundings) {
    const { env, stdout } = surroundings;
    this.#surroundings = surroundings;
    this.env = env;
    this.colour = stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
  }

  get cwd(): string {
    return this.#movedTo ?? this.#surroundings.cwd;
  }

  moveTo(folder: string): void {
    this.#movedTo = folder;
  }

  /** All of standard input. A terminal gives nothing, since nobody there knows that they should type. */
  async input(): Promise<string> {
    const { stdin } = this.#surroundings;
    return stdin.isTTY ? '' : text(stdin);
  }

  /** An answer for a program, which is JSON in any format. */
  printJson(json: unknown): void {
    this.#surroundings.stdout.write(`${jsonText(json)}\n`);
  }

  print(answer: Printout): void {
    const output = this.format === 'json' ? jsonText(answer.json) : answer[this.format]();
    this.#surroundings.stdout.write(`${output.trimEnd()}\n`);
  }

  /** An answer that is plain sentences, which Markdown shows as a list. They are escaped here. */
  printLines(json: unknown, lines: readonly (string | Topic)[]): void {
    const topics = lines.map((line): Topic => (typeof line === 'string' ? { line } : line));
    const written = (asLine: (text: string) => string, asBlock: (text: string) => string): string =>
      topics
        .flatMap(({ line, details = [], output }) => [
          asLine(line),
          ...details.flatMap((detail) => (detail ? `  ${asLine(detail)}` : [])),
          ...(output ? [asBlock(output)] : []),
        ])
        .join('\n');
    this.print({
      json,
      text: () => written(logLine, (output) => indented(output, '  │ ')),
      markdown: () => written((line) => `- ${markdownText(line)}`, markdownCodeBlock),
    });
  }

  /** One line of progress or warning, on standard error. It is escaped here. */
  readonly tell = (line: string): void => {
    this.#surroundings.stderr.write(`${logLine(line)}\n`);
  };

  /** On a terminal, a line that the next call overwrites. An empty one wipes it. */
  showProgress(line: string): void {
    const { stderr } = this.#surroundings;
    if (stderr.isTTY && this.env.TERM !== 'dumb') stderr.write(`\r\x1b[K${line}`);
  }

  /** A gate holds or refuses. */
  hold(): void {
    this.exitCode = EXIT.held;
  }

  /** A new, empty folder that lasts until the command has ended. */
  async scratchFolder(): Promise<string> {
    const folder = await mkdtemp(path.join(tmpdir(), 'convergence-gate-'));
    if (this.#scratchFolders.length === 0)
      for (const signal of INTERRUPTS) process.on(signal, this.#interrupt);
    this.#scratchFolders.push(folder);
    return folder;
  }

  close(): void {
    for (const signal of INTERRUPTS) process.off(signal, this.#interrupt);
    for (const folder of this.#scratchFolders)
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Scratch folders hold copies of the user's files, which Ctrl-C must not leave behind. */
  readonly #interrupt = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
  };
}
