// One item, check, source or refused command as Markdown.
import type { CheckResult, Item, Refusal, Result, SourceResult } from '../model/result.js';
import { clip, shortSha } from '../text/wording.js';
import {
  markdownCode,
  markdownCodeBlock,
  markdownCommand,
  markdownLines,
  markdownText,
  safeUrl,
  urlPart,
} from './escape.js';
import type { Detail } from './fit.js';
import {
  checkState,
  evidenceState,
  exhibitsOf,
  explanation,
  linesOf,
  place,
  rulingLines,
  transcript,
  type Exhibit,
} from './item-facts.js';
import { traceLines } from './trace.js';
import { markdownVoice, sentence, wayOut } from './way-out.js';

/** Longer reasoning is folded away, unless it is advice. */
const OPEN_REASONING = 200;
const LONGEST_LINKED_PATH = 1000;

export interface View {
  readonly detail: Detail;
  readonly head: string;
  readonly repositoryUrl: string | undefined;
}

export const tableRow = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
export const tableHead = (names: readonly string[]): string =>
  `${tableRow(names)}\n${tableRow(names.map(() => '---'))}`;

const stacked = (lines: readonly (string | undefined)[]): string => lines.filter(Boolean).join('<br>');
export const prose = (text: string, { detail }: View): string => markdownText(clip(text, detail.text));
const code = (text: string | undefined, { detail }: View): string =>
  markdownCode(clip(text ?? '', detail.text));

export function holdingRow(item: Item, view: View): string {
  const way = wayOut(item, markdownVoice(view.repositoryUrl !== undefined), view.detail.text);
  const about = stacked([subject(item, view), reasoning(item, view)]);
  return tableRow([code(item.id, view), about, why(item, view, stacked(way))]);
}

export function advisoryRow(item: Item, view: View): string {
  const way = item.next && prose(sentence(item.next), view);
  const about = stacked([subject(item, view), markdownLines(clip(item.reason ?? '', view.detail.advice))]);
  return tableRow([code(item.id, view), about, item.category ?? 'other', why(item, view, way)]);
}

export function settledRow(item: Item, view: View): string {
  const way = item.outcome === 'info' ? prose(item.next ?? '', view) : undefined;
  const about = stacked([subject(item, view), item.outcome === 'ok' ? undefined : reasoning(item, view)]);
  return tableRow([code(item.id, view), about, why(item, view, way)]);
}

export function subject(item: Item, view: View): string {
  const source =
    item.source === item.file || item.kind === 'source' ? '' : `from ${prose(item.source, view)}`;
  const origin = [link(item, view), source].filter(Boolean).join(' ');
  const rule = item.rule_id && code(item.rule_id, view);
  const marks = [origin, rule, item.critical && '**critical**', linked('thread', item.thread_url, view)];
  return stacked([`**${prose(item.title, view) || 'Untitled'}**`, marks.filter(Boolean).join(' · ')]);
}

function linked(label: string, url: string | undefined, view: View): string | undefined {
  const address = safeUrl(url);
  return view.repositoryUrl === undefined ? undefined : address && `[${label}](${address})`;
}

const why = (item: Item, view: View, way: string | undefined): string =>
  stacked([...explanation(item).map((line) => prose(line, view)), way && `→ ${way}`, history(item, view)]);

/** A finding that was only ever minor has no history worth a line. */
function history(item: Item, view: View): string | undefined {
  if (!item.trace || item.rule === 'minor' || view.detail.reasoning === 0) return undefined;
  const lines = traceLines(item).map((line) => prose(line, view));
  return `<details><summary>Trace</summary>${stacked(lines)}</details>`;
}

export function reasoning({ reason }: Item, { detail }: View): string | undefined {
  if (!reason || detail.reasoning === 0) return undefined;
  const text = markdownLines(clip(reason, detail.reasoning));
  return reason.length > OPEN_REASONING ? `<details><summary>Reasoning</summary>${text}</details>` : text;
}

function link(item: Item, view: View): string {
  const label = code(place(item), view);
  const path = item.file ?? '';
  const parts = path.split('/');
  // A name such as `../../other` would lead out of the repository.
  const isInside = parts.every((part) => !['', '.', '..'].includes(part));
  if (view.repositoryUrl === undefined || !isInside || path.length > LONGEST_LINKED_PATH) return label;
  return `[${label}](${view.repositoryUrl}/blob/${view.head}/${parts.map(urlPart).join('/')}${anchor(item)})`;
}

function anchor(item: Item): string {
  const lines = linesOf(item);
  if (!lines) return '';
  // GitHub shows these rendered, without lines, unless asked for the source.
  const source = /\.(?:md|mdx|markdown|rst|adoc|csv|tsv)$/i.test(item.file ?? '') ? '?plain=1' : '';
  return `${source}#L${lines.start}${lines.end > lines.start ? `-L${lines.end}` : ''}`;
}

export function evidenceBlock(item: Item, view: View): string {
  const { id, evidence } = item;
  if (!evidence) return '';
  const said = [`${code(id, view)}: ${evidenceState(evidence)}.`, prose(evidence.detail ?? '', view)];
  const exhibits = exhibitsOf(item, undefined, view.detail).flatMap((exhibit) =>
    exhibit.isAside
      ? ['<details><summary>Output</summary>', markdownCodeBlock(exhibit.text ?? ''), '</details>']
      : exhibitBlocks(exhibit, markdownText),
  );
  return `${[said.join(' ').trim(), ...exhibits].join('\n\n')}\n`;
}

export function rulingBlock({ id, suggestedRuling }: Item, view: View): string {
  if (!suggestedRuling || view.detail.code === 0) return '';
  const lead = `To accept ${code(id, view)} on later pull requests too, add this to the configuration on the base branch:`;
  return `${lead}\n\n${markdownCodeBlock(`rulings:\n${rulingLines(suggestedRuling)}`, 'yaml')}\n`;
}

export const exhibitBlocks = (
  { caption, text, language }: Exhibit,
  asLine: (text: string) => string,
): string[] => [
  ...(caption === undefined ? [] : [asLine(caption)]),
  ...(text === undefined ? [] : [markdownCodeBlock(text, language)]),
];

export function checkRow(check: CheckResult, view: View): string {
  const value = (text: string | undefined): string => (text === '' ? 'nothing' : code(text, view));
  return tableRow([prose(check.name, view), checkState(check), value(check.expected), value(check.actual)]);
}

export function checkOutput({ name, output }: CheckResult, view: View): string {
  const end = transcript(undefined, output, view.detail.output);
  return end && `The end of the output of ${code(name, view)}:\n\n${markdownCodeBlock(end)}\n`;
}

export function sourceRow({ name, state, baseline, problem }: SourceResult, view: View): string {
  return tableRow([
    prose(name, view),
    stacked([state, problem && prose(problem, view)]),
    baseline === null ? 'nothing: first pass' : markdownCode(shortSha(baseline)),
  ]);
}

export function refusalRow({ by, command, why: reason, instead, url }: Refusal, view: View): string {
  const quoted = (text: string): string => markdownCommand(clip(text, view.detail.text));
  const origin = [linked('comment', url, view), `by ${prose(by, view)}`].filter(Boolean).join(' ');
  return tableRow([
    stacked([quoted(command), origin]),
    stacked([prose(reason, view), instead && `→ In a new comment: ${quoted(instead)}`]),
  ]);
}

export const helpRow = ({ command, effect }: NonNullable<Result['help']>[number], view: View): string =>
  tableRow([markdownCommand(command), prose(effect, view)]);
