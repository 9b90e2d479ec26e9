// The inputs of action.yml. An input that is set but empty, as an unset workflow variable is, takes its default.
import * as core from '@actions/core';
import { treePath } from '../formats/file-name.js';
import { DEFAULT_CONFIG_PATH, DEFAULT_GATE_NAME } from '../model/config.js';
import { InputError } from '../model/input-error.js';
import type { GateRecord } from '../model/record.js';
import { clip } from '../text/wording.js';

/** The inputs that publishing needs. They are read first, so that an error in the others can be published. */
export interface Access {
  readonly token: string;
  readonly name: string;
  readonly publish: boolean;
}

/** What decides whether the step fails. */
export interface Strictness {
  readonly enforce: boolean;
  readonly failJob: boolean;
}

export interface Inputs extends Strictness {
  readonly findings: readonly string[];
  readonly testReports: readonly string[];
  readonly proofs: readonly string[];
  readonly inputs: GateRecord['inputs'];
  readonly probesFile: string | undefined;
  readonly configPath: string;
  readonly comment: boolean;
  /** In seconds, if it is given. */
  readonly wait: number | undefined;
}

const LONGEST_NAME = 100;
/** GitHub ends a job after six hours. */
const LONGEST_WAIT = 6 * 60 * 60;

const badInput = (input: string, value: string, allowed: string): InputError =>
  new InputError(`The input "${input}" is "${clip(value, 200)}", but it must be ${allowed}.`);

function readFlag(input: string, fallback: boolean): boolean {
  const value = core.getInput(input);
  if (!/^(true|false|)$/i.test(value)) throw badInput(input, value, 'true or false');
  return value === '' ? fallback : value.toLowerCase() === 'true';
}

const readLines = (input: string): string[] => core.getMultilineInput(input).filter(Boolean);

export const readProofs = (): string[] => readLines('proofs');

/** Never throws, since these inputs decide how an error ends the step. `readInputs` refuses a bad value. */
export const readStrictness = (): Strictness => ({
  enforce: core.getInput('enforce').toLowerCase() !== 'false',
  failJob: core.getInput('fail-job').toLowerCase() === 'true',
});

export function readAccess(): Access {
  const token = core.getInput('github-token');
  if (!token)
    throw new InputError(`The input "github-token" is empty. Leave it out to use the workflow's token.`);
  const name = core.getInput('name') || DEFAULT_GATE_NAME;
  if (name.length > LONGEST_NAME || /[\p{Cc}\u{10000}-\u{10ffff}]/u.test(name)) {
    throw badInput('name', name, `one line of at most ${LONGEST_NAME} characters, without emoji`);
  }
  return { token, name, publish: readFlag('publish', true) };
}

export function readInputs(): Inputs {
  const [probesFile, ...more] = readLines('probes');
  if (more.length > 0) throw badInput('probes', core.getInput('probes'), 'one file');
  return {
    findings: readLines('findings'),
    testReports: readLines('test-reports'),
    proofs: readProofs(),
    inputs: { preset: core.getInput('preset') || undefined, settings: readSettings() },
    probesFile,
    configPath: readConfigPath(),
    comment: readFlag('comment', true),
    wait: readWait(),
    enforce: readFlag('enforce', true),
    failJob: readFlag('fail-job', false),
  };
}

function readWait(): number | undefined {
  const value = core.getInput('wait');
  if (!/^\d*$/.test(value) || Number(value) > LONGEST_WAIT)
    throw badInput('wait', value, `a whole number of seconds, at most ${LONGEST_WAIT}`);
  return value === '' ? undefined : Number(value);
}

/** Not trimmed, since the first line's indentation is part of the YAML. */
function readSettings(): string | undefined {
  const text = core.getInput('settings', { trimWhitespace: false });
  return text.trim() === '' ? undefined : text;
}

/** A path that cannot be in the repository would read as "no configuration", and silently switch rules off. */
function readConfigPath(): string {
  const value = core.getInput('config') || DEFAULT_CONFIG_PATH;
  const path = treePath(value);
  if (path === undefined) throw badInput('config', value, "the path of a file from the repository's root");
  return path;
}

/** `fromEvent` is the workflow's own input of that name, which serves when the step does not pass it on. */
export function readPullNumber(fromEvent: string | undefined): number {
  const value = core.getInput('pull-request') || (fromEvent ?? '').trim();
  const digits = /^#?([1-9]\d{0,8})$/.exec(value)?.[1];
  if (!digits)
    throw badInput('pull-request', value, 'the number of a pull request when a workflow is run by hand');
  return Number(digits);
}
