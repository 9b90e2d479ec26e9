import { sameLogin } from '../pull-request.js';
import type { DecisionMemory } from '../record.js';
import type { Refusal } from '../result.js';
import { isBefore } from '../timeline.js';
import { clip } from '../wording.js';
import type { Refused } from './decisions.js';

/** A refusal is listed until a later comment puts it right: one that decides its items, or its author's next try. */
export function openRefusals(
  refused: readonly Refused[],
  applied: readonly DecisionMemory[],
  isItem: (id: string) => boolean,
): Refusal[] {
  const isPutRight = ({ line: { comment, text } }: Refused): boolean => {
    const later = applied.filter(({ verb, at }) => verb !== 'recheck' && isBefore(comment.createdAt, at));
    const named = text.split(/[\s,:`"]+/).filter(isItem);
    return named.length > 0
      ? named.every((id) => later.some((decision) => decision.id === id))
      : later.some(({ by }) => sameLogin(by, comment.author));
  };
  return refused
    .filter((refusal) => !isPutRight(refusal))
    .map(({ line: { comment, text }, objection }) => ({
      by: comment.author,
      command: clip(`/gate ${text}`.trim(), 200),
      ...objection,
      url: comment.url,
    }));
}
