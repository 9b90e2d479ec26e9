// A task list for whoever fixes the pull request, often an agent: what blocks, and nothing else.
import type { CheckResult, Item, Result } from '../model/result.js';
import { clip, count } from '../text/wording.js';
import { markdownCode, markdownCodeBlock, markdownText, safeUrl } from './escape.js';
import { lazily, takeLines } from './fit.js';
import { account, checkOf, exhibitsOf, place } from './item-facts.js';
import { withOutcome } from './verdict.js';

/** Outputs end up in environment variables, which Linux holds to 128 KB each. */
const MOST_BYTES = 120_000;

/** Characters of each text in a task: tasks get shorter before any is left out. */
const LENGTHS = [40_000, 10_000, 1000, 200];
const NAME_LENGTH = 1000;

/** Empty when nothing blocks. */
export function renderRemediation(result: Result): string {
  const blocking = withOutcome(result, 'blocking');
  let tasks: string[] = [];
  for (const most of LENGTHS) {
    const lines = lazily(blocking, (item) => task(item, checkOf(item, result), most));
    tasks = takeLines(lines, MOST_BYTES).taken;
    if (tasks.length === blocking.length) return tasks.join('\n');
  }
  const rest = count(blocking.length - tasks.length, 'more blocking item');
  return `${tasks.join('\n')}\n\n${rest} left out. The \`result-file\` output has them all.`;
}

function task(item: Item, check: CheckResult | undefined, most: number): string {
  const where = place(item);
  const thread = safeUrl(item.thread_url);
  const details = [
    ...[...account(item, check), item.next ?? ''].map((fact) => markdownText(clip(fact, most))),
    `Id: ${markdownCode(clip(item.id, NAME_LENGTH))}`,
    thread && `Thread: ${thread}`,
  ];
  const exhibits = exhibitsOf(item, check, { output: most, code: most }).flatMap(
    ({ caption, text, language }) => [
      caption && `  - ${markdownText(caption)}`,
      text && markdownCodeBlock(text, language).replace(/^/gm, '  '),
    ],
  );
  return [
    `- [ ] ${markdownText(clip(item.title, most))}${where ? ` at ${markdownCode(clip(where, NAME_LENGTH))}` : ''}`,
    ...details.map((detail) => detail && `  - ${detail}`),
    ...exhibits,
  ]
    .filter(Boolean)
    .join('\n');
}
