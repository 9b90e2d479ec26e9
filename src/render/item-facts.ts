// What an item says besides its title, as plain sentences that are not yet escaped.
import { diffArrays } from 'diff';
import type { Edit, EvidenceResult } from '../model/evidence.js';
import type { CheckResult, Item, Result } from '../model/result.js';
import { clip, endOf, listed } from '../text/wording.js';
import type { Detail } from './fit.js';

const FILES_NAMED = 10;
const PATH_LENGTH = 300;
/** Comparing lines takes quadratic time. A fix that changes more is shown as one block in place of another. */
const MOST_CHANGED_LINES = 100;
/** A command is of use only whole, so it outlasts its output. */
const COMMAND_LENGTH = 1000;

/** "src/cart.ts:40-42". */
export function place(item: Item): string | undefined {
  const lines = linesOf(item);
  if (item.file === undefined || !lines) return item.file;
  return `${item.file}:${lines.start}${lines.end > lines.start ? `-${lines.end}` : ''}`;
}

const isLine = (line: number | undefined): line is number =>
  line !== undefined && Number.isInteger(line) && line >= 1 && line < 2 ** 31;

export function linesOf({ line, end_line }: Item): { start: number; end: number } | undefined {
  if (!isLine(line)) return undefined;
  return { start: line, end: isLine(end_line) ? Math.max(line, end_line) : line };
}

/** Why the item is there, and then the facts that its rule does not put into `why`. */
export function explanation(item: Item): string[] {
  const { answer, disputed } = item;
  return [
    item.why,
    ...labelled('Asked again', item.rule === 'retest' ? undefined : item.retest_reason),
    ...labelled('Expected', item.expected),
    ...labelled('Why a person', item.why_human),
    ...labelled('Changed', namesEveryFile(item) ? undefined : listed(item.changed_files ?? [], FILES_NAMED)),
    ...(disputed ? labelled(`Disputed by ${disputed.by}`, disputed.reason) : []),
    ...(answer ? labelled(`Prover (${answer.answer.replaceAll('_', ' ')})`, answer.reason) : []),
  ];
}

const labelled = (label: string, fact: string | undefined): string[] => (fact ? [`${label}: ${fact}`] : []);

/** These two rules name up to three files. Of an uncovered plan, they leave out the files that changed beside it. */
function namesEveryFile({ rule, stale_reason, changed_files: files = [] }: Item): boolean {
  const named = stale_reason === 'uncovered_artifact' ? 1 : 3;
  return (rule === 'stale_report' || rule === 'reverify') && files.length <= named;
}

/** "reproduced, exit code 1". */
export function evidenceState({ state, exit_code: code }: EvidenceResult): string {
  return `${state.replace('_', ' ')}${code === undefined ? '' : `, exit code ${code}`}`;
}

export const evidenceStatus = ({ evidence }: Item): string =>
  evidence
    ? [evidenceState(evidence), evidence.detail?.replace(/^Not run: /, '')].filter(Boolean).join(': ')
    : 'none provided';

/** "pass, on attempt 2". */
export const checkState = ({ status, attempts }: CheckResult): string =>
  attempts > 1 ? `${status}, on attempt ${attempts} (retried as flaky)` : status;

export const checkOf = (item: Item, { checks }: Result): CheckResult | undefined =>
  item.kind === 'check' ? checks.findLast(({ name }) => name === item.title) : undefined;

/** The explanation, the reviewer's argument and what came of the evidence: all that a reader of plain text needs. */
export function account(item: Item, check: CheckResult | undefined): string[] {
  return [
    ...explanation(item),
    ...labelled('Rule', item.rule_id),
    ...(item.critical ? ['Its reviewer rates it critical.'] : []),
    ...labelled('Expected', item.expected === undefined ? check?.expected : undefined),
    ...(check?.actual === undefined ? [] : [`Actual: ${check.actual}`]),
    ...(item.reason ? [item.answer ? `Reviewer: ${item.reason}` : item.reason] : []),
    ...(item.evidence ? [`Evidence: ${evidenceStatus(item)}`] : []),
  ];
}

/** Text of several lines that goes with an item. Without `text`, the caption says that it was left out. */
export interface Exhibit {
  readonly caption?: string;
  readonly text?: string;
  readonly language?: 'diff';
  /** The report folds it. */
  readonly isAside?: boolean;
}

/** A new test, the fix that turned it green, and what was run. Code is shown whole or not at all. */
export function exhibitsOf(
  { evidence }: Item,
  check: CheckResult | undefined,
  most: Pick<Detail, 'output' | 'code'>,
): Exhibit[] {
  const { state, file, source, fix = [], command, output } = evidence ?? {};
  const whole = (name: string, text: string, language?: 'diff'): Exhibit =>
    text.length <= most.code
      ? { caption: `${name}:`, text, language }
      : { caption: `${name} is too long for here. The JSON result has it.` };
  const run = transcript(command, output ?? check?.output, most.output);
  const name = `The new test${file ? ` ${JSON.stringify(clip(file, PATH_LENGTH))}` : ''}`;
  const aside = source !== undefined && {
    caption: 'Its output on this commit, without the fix:',
    isAside: true,
  };
  const isFixOfUse = fix.length > 0 && state !== 'not_reproduced';
  return [
    source !== undefined && whole(name, source),
    isFixOfUse && whole('The throw-away fix that turned it green', fix.flatMap(diffOf).join('\n'), 'diff'),
    run !== '' && { text: run, ...aside },
  ].filter((exhibit) => exhibit !== false);
}

/** An edit may begin or end in the middle of a line, so this is a diff to read and not one to apply. */
function diffOf({ file, find, replace }: Edit): string[] {
  const [before, after] = [linesIn(find), linesIn(replace)];
  const changes = diffArrays(before, after, { maxEditLength: MOST_CHANGED_LINES });
  const marked = (mark: string, lines: readonly string[]): string[] => lines.map((line) => mark + line);
  const lines = changes?.flatMap(({ added, removed, value }) =>
    marked(added ? '+' : removed ? '-' : ' ', value),
  );
  return [`@@ ${file} @@`, ...(lines ?? [...marked('-', before), ...marked('+', after)])];
}

const linesIn = (text: string): string[] => (text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/));

/** A command and at most `most` characters from the end of its output, as a terminal would show them. */
export function transcript(command: string | undefined, output: string | undefined, most: number): string {
  const end = most > 0 && endOf(output ?? '', most);
  return [command && `$ ${clip(command, Math.max(most, COMMAND_LENGTH))}`, end].filter(Boolean).join('\n');
}

/** One entry of `rulings`, to paste into the configuration. A JSON string is a YAML string too, whatever its words. */
export const rulingLines = ({ finding, files, reason }: NonNullable<Item['suggestedRuling']>): string =>
  Object.entries({ finding, files, reason })
    .map(([key, value], at) => `  ${at === 0 ? '-' : ' '} ${key}: ${JSON.stringify(value)}`)
    .join('\n');
