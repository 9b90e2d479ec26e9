// What the two forms of a UAT row, heading and table, have in common. A result that is ambiguous is not a pass.
import type { UatRow } from '../../gate/gsd/documents.js';
import type { Line } from './lines.js';

/** A row, with what the writer needs in order to change it. */
export interface PlacedRow extends UatRow {
  readonly resultLines: readonly Line[];
  readonly reasonLines: readonly Line[];
  /** For a row of a table. */
  readonly resultColumns?: readonly number[];
}

/** A row that may have no number of its own. */
export type FoundRow = Omit<PlacedRow, 'number'> & { readonly label: string | undefined };

/** `result:`, `- result:`, `**Result:**` and `**Result**:`. */
export const FIELD =
  /^(?:[-*+]\s+)?[*_`]{0,2}(result|expected|retest_reason|source)[*_`]{0,2} ?:(?:\*\*|__|[*_`](?= ))?\s*/i;
/** `3.`, `3a.`, `T1:`, `Test 2 —` and `Test:`. */
export const LABEL =
  /^(?:(?:test|uat|tc|t)[ #-]{0,2})?(\d{1,9}(?:\.\d+)*[a-z]?)(?:[.:)](?!\d)|\s[—–-]|$)\s*|^test:\s*/i;
export const AUTOMATED = /^\W*automated\b/i;

type RowVerdict = UatRow['verdict'];

const PASS = /^pass(?:ed)?(?![\p{L}\p{N}]|[_-]\p{L})/iu;
const ISSUE = /^(?:issues?|fail(?:ed|s|ure)?)(?!\p{L})/iu;
const OPEN = /^(?:pending|skip(?:ped)?|blocked|partial)(?!\p{L})/iu;
/** The template's own `pass / fail`, or a pass in doubt. */
const UNDECIDED =
  /^pass(?:ed)?[\s*`\]]*(?:\?|(?:[/|,]|or\b)\P{L}*(?:fail|issue|pending|skip|blocked)\p{L}*\P{L}*(?:$|[/|]))/iu;
const LONE_TICK = /^[\s*`[]*[✅✓✔]\uFE0F?[\s*`\]]*$/u;
const TICK = /[✅✓✔]/u;
const CROSS = /[❌✗✘🚫]/u;
/** Marks before the word that take it back. */
const DOUBT = /~~|[?⏳⚠☐⬜]|\[ \]/u;
const BOX = /(\[[ x]\]|[☐⬜□☑☒✅✓✔]|(?<![\p{L}\p{N}])x(?= ))[\uFE0F *]{0,4}(\p{L}+)/giu;
const EMPTY_BOX = /\[ \]|[☐⬜□]/u;

export function verdictOfResult(result: string): RowVerdict {
  if (LONE_TICK.test(result)) return 'pass';
  const boxes = [...result.matchAll(BOX)].filter(([, , word = '']) => isVerdictWord(word));
  if (boxes.length > 1 || (boxes[0] && !/[\p{L}\p{N}]/u.test(result.slice(0, boxes[0].index)))) {
    const ticked = boxes.filter(([, box = '']) => !EMPTY_BOX.test(box));
    const verdicts = ticked.map(({ 0: option, 2: word = '', index }) =>
      plainVerdict(boxes.length > 1 ? word : result.slice(index + option.length - word.length)),
    );
    return agreed(verdicts);
  }
  return plainVerdict(result);
}

function plainVerdict(result: string): RowVerdict {
  const decoration = /^[^\p{L}\p{N}]*/u.exec(result)?.[0] ?? '';
  const words = result.slice(decoration.length);
  if (CROSS.test(decoration) && TICK.test(decoration)) return 'open';
  if (CROSS.test(decoration) || ISSUE.test(words)) return 'issue';
  return PASS.test(words) && !UNDECIDED.test(words) && !DOUBT.test(decoration) ? 'pass' : 'open';
}

const isVerdictWord = (word: string): boolean => PASS.test(word) || ISSUE.test(word) || OPEN.test(word);

/** Results that disagree are not a pass, and no failure among them is lost. */
export function agreed(verdicts: readonly RowVerdict[]): RowVerdict {
  if (verdicts.includes('issue')) return 'issue';
  return verdicts.length > 0 && verdicts.every((verdict) => verdict === 'pass') ? 'pass' : 'open';
}

/** Whether a table cell holds a result and little else. */
export const looksLikeResult = (cell: string): boolean =>
  cell.length <= 24 &&
  (verdictOfResult(cell) !== 'open' || EMPTY_BOX.test(cell) || OPEN.test(cell.replace(/^\P{L}+/u, '')));
