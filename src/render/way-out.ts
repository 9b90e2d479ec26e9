// An item's way out as a reader sees it: its step, and the commands that settle it.
import type { Item } from '../model/result.js';
import { clip } from '../text/wording.js';
import { commandText, logLine, markdownCommand, markdownText } from './escape.js';
import { stepOf, stepText } from './steps.js';

/** The step, and then a line for each command. */
export function wayOut(item: Item, voice: Voice, most = Infinity): string[] {
  const { command } = voice;
  const commands = command ? commandsFor(item).map(([label, text]) => `${label}: ${command(text)}`) : [];
  return [step(item, voice, most), ...commands];
}

export function step(item: Item, voice: Voice, most: number): string {
  if (item.next) return voice.text(sentence(clip(item.next, most)));
  return stepText(stepOf(item), { isLocal: !voice.command });
}

export const sentence = (text: string): string => (/[.!?…]$/.test(text.trim()) ? text : `${text.trim()}.`);

export const tryAgain = (voice: Voice): string => (voice.command ? 'push' : 'run the gate again');

type Offer = readonly [label: string, command: string];

const RECHECK = '/gate recheck';

function commandsFor(item: Item): Offer[] {
  if (item.rule === 'awaiting_run') return [];
  const id = typed(item.id);
  if (item.kind === 'manual') {
    const pass: Offer = ['If it works', `/gate pass ${id}`];
    return item.outcome === 'blocking' ? [pass] : [pass, ['If not', `/gate fail ${id} <what happened>`]];
  }

  const accept = `/gate accept ${id} <reason>`;
  if (item.rule === 'human_block') return [['To lift it', accept]];
  if (item.rule === 'missing_part') return [['To retire it', accept]];

  // A finished job starts no run. A recheck reads no findings file.
  if (item.outcome === 'pending') {
    const skip: Offer = ['To go on without it', accept];
    if (item.kind === 'check') return [['Then', RECHECK], skip];
    const isBots = item.kind === 'source' && item.origin === 'bot';
    return isBots ? [['If the status stays pending', RECHECK], skip] : [skip];
  }
  if (item.outcome === 'human') return [[item.kind === 'finding' ? 'To let it merge' : 'To approve', accept]];
  const overrule: Offer = ['To overrule, as a maintainer', accept];
  // Resolving a thread starts no run.
  if (item.step?.action === 'await_bot' && item.thread !== undefined && !item.critical)
    return [['After resolving its thread', RECHECK], overrule];
  return item.isDisputable ? [['To dispute', `/gate dispute ${id} <reason>`], overrule] : [overrule];
}

/** A claim's id can be any text, and a command needs it as one word. */
function typed(id: string): string {
  if (!/[\s,]/.test(id)) return id;
  return id.includes('"') ? `\`${id}\`` : `"${id}"`;
}

/** How a sentence quotes things, so that one wording serves Markdown and plain text. */
export interface Voice {
  readonly text: (foreign: string) => string;
  /** Absent where nobody can give a `/gate` command. */
  readonly command?: (command: string) => string;
}

export const markdownVoice = (takesCommands: boolean): Voice => ({
  text: markdownText,
  ...(takesCommands && { command: markdownCommand }),
});

export const plainVoice = (takesCommands: boolean): Voice => ({
  text: logLine,
  ...(takesCommands && { command: (command: string) => `"${commandText(command)}"` }),
});
