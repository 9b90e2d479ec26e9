// The gate's words outside its report: a reply in a review thread, and the issue that follows a merge.
import type { Leftovers } from '../gate/aftercare/follow-up.js';
import type { ThreadRuling } from '../gate/aftercare/threads.js';
import type { FollowUp, Stance, ThreadReply, Venue } from '../model/publication.js';
import type { Item, Result } from '../model/result.js';
import { clip, count, shortSha } from '../text/wording.js';
import { markdownCode, markdownCodeBlock, markdownText } from './escape.js';
import { EVERYTHING, takeLines } from './fit.js';
import { explanation } from './item-facts.js';
import { reasoning, subject } from './rows.js';

const SENTENCE_LENGTH = 1000;
const REASON_LENGTH = 2000;
/** GitHub holds an issue to 65,536 characters. The rest is for the last line and the gate's mark. */
const ISSUE_BYTES = 64_000;

const STANCES: Record<Stance, string> = {
  advice: 'is advice, and does not hold the merge',
  closed: 'is closed',
  holds: 'now holds the merge',
  accepted: 'was accepted',
};

const text = (words: string): string => markdownText(clip(words, SENTENCE_LENGTH));
const why = (item: Item): string => explanation(item).map(text).join(' ');

export function renderReply({ item, ...ruling }: ThreadRuling, venue: Venue): ThreadReply {
  const stance =
    venue.trial && ruling.stance === 'holds' ? 'would now hold the merge' : STANCES[ruling.stance];
  const lines = [`**${text(venue.name)}:** this finding (${markdownCode(item.id)}) ${stance}.`, why(item)];
  if (ruling.stance === 'advice')
    lines.push('<sub>If it must be fixed first, reply with `/gate block` and your reason.</sub>');
  return { ...ruling, body: lines.join('\n\n') };
}

export function renderFollowUp(
  { overridden, advice, untested }: Leftovers,
  { head, override }: Result,
  number: number,
  venue: Venue,
): FollowUp {
  const detail = { ...EVERYTHING, text: SENTENCE_LENGTH, reasoning: REASON_LENGTH };
  const view = { head, repositoryUrl: venue.repositoryUrl, detail };
  const task = (item: Item): string =>
    `- [ ] ${[subject(item, view), why(item), reasoning(item, view)].filter(Boolean).join('<br>')}`;
  function* lines(): Generator<string> {
    yield `#${number} was merged at ${shortSha(head)} with these still open. Fix each, or tick it off.`;
    if (override && overridden.length > 0) {
      yield `\n### Merged under an override\n\n${text(override.by)} gave the reason: ${text(override.reason)}\n`;
      for (const item of overridden) yield task(item);
    }
    if (advice.length > 0) yield '\n### Merged as advice\n';
    for (const item of advice) yield task(item);
    if (untested.length > 0) yield '\n### Proven tests that were not merged';
    for (const item of untested) {
      const { file = '', source = '' } = item.evidence ?? {};
      yield `\n- [ ] ${subject(item, view)}<br>Add ${markdownCode(file)}:\n\n${markdownCodeBlock(source)}`;
    }
  }
  const { taken, whole } = takeLines(lines(), ISSUE_BYTES);
  const total = count(overridden.length + advice.length + untested.length, 'finding');
  const rest = whole
    ? []
    : [`\n_Not all of the ${total} fit. The gate's report on #${number} has the others._`];
  return { title: `${venue.name}: ${total} left open by #${number}`, body: [...taken, ...rest].join('\n') };
}
