// How `check` and `pr` end.
import type { Result } from '../gate/result.js';
import type { Setting } from '../render/publication.js';
import { renderReport } from '../render/report.js';
import { renderTerminal } from '../render/terminal.js';
import type { Context } from './context.js';

export const DEFAULT_GATE_NAME = 'Convergence Gate';

export function printVerdict(result: Result, setting: Setting, context: Context): void {
  context.print({
    json: result,
    text: () => renderTerminal(result, { colour: context.colour }),
    markdown: () => renderReport(result, setting),
  });
  if (result.status !== 'passed') context.hold();
}
