// The three outputs that every run sets, and its exit code. See docs/inputs-and-outputs.md#exit-code
import * as core from '@actions/core';
import { GitHubError } from '../github/errors.js';
import { InputError, messageOf } from '../model/input-error.js';
import type { Status } from '../model/result.js';
import type { Published } from '../ports.js';
import { logLine, plainText } from '../render/escape.js';
import type { Skip } from './event.js';
import type { Strictness } from './inputs.js';

interface Verdict {
  readonly status: Status | 'error' | 'skipped';
  /** Empty when skipped. */
  readonly gate: string;
  readonly degraded: boolean;
}

export interface Ending {
  readonly verdict: Verdict;
  /** Undefined when nothing was to be published. */
  readonly published: Published | undefined;
}

export function warn(problem: string): void {
  core.warning(logLine(problem));
}

function setVerdict({ status, gate, degraded }: Verdict): void {
  core.setOutput('status', status);
  core.setOutput('gate', logLine(gate));
  core.setOutput('degraded', degraded);
}

export function endSkipped({ why }: Skip): void {
  setVerdict({ status: 'skipped', gate: '', degraded: false });
  core.info(`Skipped: ${logLine(why)}.`);
}

/** If the commit status could not be written, the step fails instead, so that something holds the merge. */
export function endWithVerdict({ verdict, published }: Ending, { enforce, failJob }: Strictness): void {
  setVerdict(verdict);
  published?.problems.forEach(warn);
  const mustFail = failJob || (enforce && published?.statusWritten === false);
  if (mustFail && verdict.status !== 'passed')
    core.setFailed(`${verdict.status}: ${logLine(verdict.gate.replace(/^fail: /, ''))}`);
}

export function endInError(error: unknown, { enforce, failJob }: Strictness): void {
  const isExpected = error instanceof InputError || error instanceof GitHubError;
  if (!isExpected && error instanceof Error) core.info(plainText(error.stack ?? ''));
  (enforce || failJob ? core.setFailed : core.error)(plainText(messageOf(error)));
  setVerdict({ status: 'error', gate: `fail: ${messageOf(error)}`, degraded: false });
}
