// The lines of a Markdown body that are its author's own statements: no code, quotes, comments or `key: |` blocks.
// These files mix Markdown with YAML, so a Markdown parser would take `result: issue` for the end of a quote
// above it, or for a heading when `---` follows.
export interface Line {
  /** Trimmed, and without comments. */
  readonly text: string;
  /** From 1. */
  readonly number: number;
  readonly indent: number;
  /** The lines of its `key: |` block. */
  readonly block: string[];
}

export interface Lines {
  readonly lines: readonly Line[];
  /** Something opened and never closed, which hides the rest. */
  readonly unclosed?: string;
}

const FENCE = /^(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,})/;
const OPENS_BLOCK = /^(?:[-*+] +)?[\w*]+:\**\s+[|>][+-]?$/;
export const LIST_ITEM = /^(?:[-*+]|\d+[.)])\s/;
const CODE_INDENT = 4;
// eslint-disable-next-line no-control-regex -- text pasted from a terminal brings these, and they would hide a heading
const COLOUR = /\x1b\[[\d;]*m/g;

const indentOf = (line: string): number =>
  line.slice(0, line.length - line.trimStart().length).replaceAll('\t', '    ').length;

/** Such a file would read as one line, with no row and so with no failure. */
export const endsLinesInCr = (text: string): boolean => text.includes('\r') && !text.includes('\n');

export function visibleLines(body: string, firstNumber = 1): Lines {
  const source = body.replace(COLOUR, '').split('\n');
  const lastCommentEnd = source.findLastIndex((line) => line.includes('-->'));
  const lines: Line[] = [];
  let hidden: { readonly what: string; readonly number: number; readonly fence?: string } | undefined;
  let blockIndent: number | undefined;
  /** Where a line indented by four would be code: not in a paragraph or a list. */
  let mayStartCode = true;
  let inList = false;

  for (const [place, raw] of source.entries()) {
    const number = firstNumber + place;
    const indent = indentOf(raw);
    let text = raw.trim();
    if (hidden?.fence !== undefined) {
      if (text.startsWith(hidden.fence) && /^(?:`+|~+)$/.test(text)) hidden = undefined;
      continue;
    }
    if (hidden) {
      if (!text.includes('-->')) continue;
      text = text.slice(text.indexOf('-->') + 3).trim();
      hidden = undefined;
    }
    if (blockIndent !== undefined && (text === '' || indent > blockIndent)) {
      lines.at(-1)?.block.push(text);
      continue;
    }
    blockIndent = undefined;
    if (text === '') mayStartCode = !inList;
    if (text === '' || text.startsWith('>') || (mayStartCode && indent >= CODE_INDENT)) continue;

    const fence = FENCE.exec(text)?.[1];
    if (fence !== undefined) {
      hidden = { what: 'code block', number, fence };
      continue;
    }
    const { kept, isOpen } = withoutComments(text, place < lastCommentEnd);
    if (isOpen) hidden = { what: 'comment', number };
    if (OPENS_BLOCK.test(kept)) blockIndent = indent + (LIST_ITEM.test(kept) ? 2 : 0);
    inList = LIST_ITEM.test(kept) || (inList && indent > 0);
    mayStartCode = false;
    if (kept !== '') lines.push({ text: kept, number, indent, block: [] });
  }
  return { lines, unclosed: hidden && `the ${hidden.what} on line ${hidden.number} is never closed` };
}

/** In the middle of a line, `<!--` is only text when it is in backticks or nothing closes it. */
function withoutComments(text: string, closesLater: boolean): { kept: string; isOpen: boolean } {
  let kept = '';
  let from = 0;
  let inCode = false;
  let start: number | undefined;
  for (const { 0: mark, index } of text.matchAll(/`|<!--|-->/g)) {
    if (start === undefined) {
      if (mark === '`') inCode = !inCode;
      else if (mark === '<!--' && !inCode) start = index;
    } else if (mark === '-->') {
      kept += text.slice(from, start);
      from = index + mark.length;
      start = undefined;
    }
  }
  const isOpen = start !== undefined && (start === 0 || closesLater);
  return { kept: (kept + text.slice(from, isOpen ? start : undefined)).trim(), isOpen };
}

export interface DocumentSection {
  /** 0 for the text before the first heading. */
  readonly level: number;
  readonly title: string;
  readonly number: number;
  readonly lines: Line[];
  readonly parent?: DocumentSection;
}

/** Each heading with the lines up to the next one. */
export function splitAtHeadings(lines: readonly Line[]): DocumentSection[] {
  let current: DocumentSection = { level: 0, title: '', number: 1, lines: [] };
  const sections = [current];
  for (const line of lines) {
    const level = /^#{1,6}(?=\s|$)/.exec(line.text)?.[0].length;
    if (level === undefined) {
      current.lines.push(line);
      continue;
    }
    let parent = current;
    while (parent.parent && parent.level >= level) parent = parent.parent;
    current = { level, title: line.text.slice(level).trim(), number: line.number, lines: [], parent };
    sections.push(current);
  }
  return sections;
}

/** The section and those around it, innermost first. */
export const enclosing = (section: DocumentSection): DocumentSection[] => [
  section,
  ...(section.parent ? enclosing(section.parent) : []),
];

/** Without emphasis marks. */
export const plain = (text: string): string => text.replaceAll('**', '').trim();
