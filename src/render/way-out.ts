// For each item that holds the merge: what clears it, and the command that overrules it.
import { isBot } from '../gate/pull-request.js';
import type { Item } from '../gate/result.js';
import { clip } from '../gate/wording.js';
import type { Voice } from './voice.js';

export function wayOut(item: Item, voice: Voice, most = Infinity): string {
  const step = item.next === undefined ? usualStep(item, voice) : voice.text(sentence(clip(item.next, most)));
  return [step, voice.command && commands(item, voice.command)].filter(Boolean).join(' ');
}

export const sentence = (text: string): string => (/[.!?…]$/.test(text.trim()) ? text : `${text.trim()}.`);

function usualStep(item: Item, voice: Voice): string {
  const again = voice.command ? 'push' : 'run the gate again';
  switch (item.rule) {
    case 'human_block':
      return item.kind === 'manual'
        ? 'Fix it and have it tried again.'
        : 'The block stands until a person lifts it.';
    case 'debt_marker':
      return 'Finish the work, or name its issue on the same line.';
    case 'evidence_not_run':
      return 'Let the gate try the evidence, or fix the finding.';
    case 'over_budget':
    case 'override':
    case 'record_lost':
      return 'Have a maintainer look at it.';
    case 'stale_report':
      return 'Verify the phase again and commit the report.';
    case 'awaiting_run':
      return 'Run the workflow on this commit.';
    case 'awaiting_review':
      return 'Wait for the review.';
    default:
      if (item.outcome === 'pending') return 'Wait for it to finish.';
      return item.kind === 'manual' && item.outcome === 'human' ? 'Try it.' : `Fix it and ${again}.`;
  }
}

function commands(item: Item, command: (text: string) => string): string {
  if (item.rule === 'awaiting_run') return '';
  const id = typed(item.id);
  if (item.kind === 'manual') {
    const pass = command(`/gate pass ${id}`);
    if (item.outcome === 'blocking') return `Once it works: ${pass}`;
    return `Then ${pass} or ${command(`/gate fail ${id} <what happened>`)}`;
  }

  const accept = command(`/gate accept ${id} <reason>`);
  if (item.rule === 'human_block') return `To lift it: ${accept}`;

  // Neither a finished job nor a resolved thread starts a run.
  const recheck = command('/gate recheck');
  if (item.outcome === 'pending') return `Once it is done, ${recheck}. To go on without it: ${accept}`;
  if (item.kind === 'finding' && isBot(item.source))
    return `Once its thread is resolved, ${recheck}. To overrule: ${accept}`;
  return `${item.outcome === 'human' ? 'To approve' : 'To overrule'}: ${accept}`;
}

/** A claim's id can be any text, and a command needs it as one word. */
function typed(id: string): string {
  if (!/[\s,]/.test(id)) return id;
  return id.includes('"') ? `\`${id}\`` : `"${id}"`;
}
