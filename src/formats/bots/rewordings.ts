// A bot may list one finding in a thread and again, in other words, in its check run.
import type { BotFinding } from '../../model/review.js';
import { titleKey } from '../../text/words.js';
import type { Message } from './messages.js';

/** A bot moves a comment to a line on which GitHub accepts it. */
const NEARBY_LINES = 3;

/** How many lines lie between two findings of one grade in one file, or -1 if they have the same title. */
function distance(a: BotFinding, b: BotFinding): number {
  if (a.file !== b.file || a.severity !== b.severity) return Infinity;
  if (titleKey(a.title) === titleKey(b.title)) return -1;
  const [from, to] = [a.line ?? 0, b.line ?? 0];
  return Math.max(from - (b.end_line ?? to), to - (a.end_line ?? from), 0);
}

/** Pairs each finding that may be reworded with at most one open original, the nearest first, and keeps the rest. */
export const withoutRewordings = (messages: readonly Message[]): Message[] =>
  messages.map((message) => {
    if (!message.says.mayReword) return message;
    const originals = messages.flatMap((other) =>
      other.findings.filter(({ thread }) =>
        thread
          ? !thread.resolved || other.commit === message.commit
          : !other.says.mayReword && other.commit === message.commit,
      ),
    );
    const pairs = message.findings
      .flatMap((copy) =>
        copy.thread ? [] : originals.map((original) => ({ copy, original, apart: distance(copy, original) })),
      )
      .filter(({ apart }) => apart <= NEARBY_LINES)
      .sort((a, b) => a.apart - b.apart);
    const paired = new Set<BotFinding>();
    for (const { copy, original } of pairs)
      if (!paired.has(copy) && !paired.has(original)) paired.add(copy).add(original);
    return {
      ...message,
      findings: message.findings.filter((finding) => finding.thread ?? !paired.has(finding)),
    };
  });
