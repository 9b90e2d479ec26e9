// What `check` and `pr`, which run the whole gate, have in common.
import { Option } from 'commander';
import { DEFAULT_CONFIG_PATH } from '../gate/config.js';
import type { Result } from '../gate/result.js';
import type { Setting } from '../render/publication.js';
import { renderReport } from '../render/report.js';
import { renderTerminal } from '../render/terminal.js';
import type { Run } from '../run.js';
import type { Context } from './context.js';

export const DEFAULT_GATE_NAME = 'Convergence Gate';

export const configOption = (): Option =>
  new Option('--config <path>', "the configuration's path on the base branch").default(DEFAULT_CONFIG_PATH);

export function finished(run: Run): Extract<Run, { result: Result }> {
  if ('result' in run) return run;
  throw new Error('A new commit arrived while the gate was looking. Run it again.');
}

export function printVerdict(result: Result, setting: Setting, context: Context): void {
  context.print({
    json: result,
    text: () => renderTerminal(result, { colour: context.colour }),
    markdown: () => renderReport(result, setting),
  });
  if (result.status !== 'passed') context.hold();
}
