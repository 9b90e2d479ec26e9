// Finds debt markers in a text. See docs/rules.md#debt-markers
import { userPattern } from '../../text/patterns.js';
import { clip } from '../../text/wording.js';

/** Scanning a file stops here. The last marker then always blocks, since more may follow it. */
export const MOST_MARKERS = 1000;

export interface Marker {
  readonly line: number;
  readonly text: string;
}

const CANDIDATE = /TBD|FIXME|XXX/g;
const CONTEXT = 40;

// Scripts without letter case need no space before a word, so their letters do not lengthen one.
const WORD = String.raw`[\p{Lu}\p{Ll}\p{N}\p{M}_]`;
const SIBLING = '(?:TODO|HACK|BUG|NOTE|TBD|FIXME|XXX)';
const JOINED_BEFORE = new RegExp(String.raw`(?:${WORD}|\$|${WORD}[-.+/](?<!\b${SIBLING}/))$`, 'u');
const JOINED_AFTER = new RegExp(String.raw`^(?:${WORD}|(?!/${SIBLING}\b)[-.+/]${WORD})`, 'u');
/** An option, or the end of a name such as `${id}-TBD`. Two hyphens start a comment in SQL, Lua and HTML. */
const AFTER_HYPHEN = /(?:(?<!-)|['"`]-)-XXX$|[)\]}>*'"`]-(?:TBD|FIXME)$/;
const CLOSING_QUOTES: Readonly<Record<string, string>> = { "'": "'", '"': '"', '`': '`', '‘': '’', '“': '”' };

/** `#123` alone or after a repository's name. After a path or a URL, `#123` is a fragment and names no issue. */
const ISSUE_NUMBER =
  /(?<=^|[\s([{,;:*]|(?:^|[\s([])(?:[\w-]{1,39}\/[\w-]{1,100}(?:\.js)?|issue|bug|gh|pr|TBD|FIXME|XXX))#([1-9]\d*)\b/gi;
const COUNTED_THING =
  /\b(?:step|stage|phase|item|line|row|column|case|option|rule|point|part|attempt|try|test|example|note|arg(?:ument)?|param(?:eter)?|number|no)s?\.? *$/i;
const COLOUR_DIGITS = /^(?:\d{3,4}|\d{6}|\d{8})$/;
/** A word for a colour, or the start of a declaration such as `border: 1px solid`. */
const BEFORE_COLOUR =
  /(?:colou?r|background|\bbg|fill|stroke|border|solid|gradient|shadow|gr[ae]y|\dpx|\bhex)(?: is| to)?[ :=(,]*$|(?:^|[{;]) *[-$@\w]+(?<!TBD|FIXME|XXX|see|issue|refs?):[^;{}/*]*$/i;
const DEFERRED_ID = /\bDEF-[A-Za-z0-9]/;
const ISSUE_PATH = /\/(?:issues?|pulls?|pull-requests|merge_requests|browse)\/(?:[A-Z]+-)?\d/;

const CHANGE_LOG =
  /(?:^|\/)(?:change[-_]?log|changes|history|news|releases?(?:[-_]?notes)?)(?:[-_.][\w.-]*)?\.(?:md|markdown|mdx|rst|txt|adoc)$|(?:^|\/)(?:changelog|changes|history|news)$/i;
/** `TBD` alone, or as the date of a version: `[1.2.0] - TBD`. */
const NEXT_RELEASE =
  /^[\s#=*[(]*(?:(?:(?:version |release |v)?\d[\w.+-]*|unreleased)\]?[\s:/–—([-]+)?TBD(?:\]?[ (-]+unreleased)?[\s#=*\])]*$/i;
const UNDERLINE = /^\n([=~^*+-])\1+[ \r]*(?:\n|$)/;

/** `following` is the text from the line's end on. */
const namesNextRelease = (line: string, following: string): boolean =>
  line.length <= 2 * CONTEXT &&
  NEXT_RELEASE.test(line) &&
  (/^\s*[#=]/.test(line) || UNDERLINE.test(following));

function isMarker(before: string, word: string, after: string): boolean {
  if (AFTER_HYPHEN.test(before + word)) return false;
  if (JOINED_BEFORE.test(before) || JOINED_AFTER.test(after)) return false;
  const quote = CLOSING_QUOTES[before.at(-1) ?? ''];
  if (quote !== undefined && (after.startsWith(quote) || after.startsWith(`\\${quote}`))) return false;
  const run = `${/[A-Za-z0-9+/]*$/.exec(before)?.[0] ?? ''}${/^[A-Za-z0-9+/]*/.exec(after)?.[0] ?? ''}`;
  const isBase64 = run.replace(/[+/]/g, '').length >= 16;
  return !isBase64;
}

function namesIssue(line: string): boolean {
  return [...line.matchAll(ISSUE_NUMBER)].some(({ 1: digits = '', index }) => {
    const before = line.slice(Math.max(0, index - 2 * CONTEXT), index);
    return !COUNTED_THING.test(before) && !(COLOUR_DIGITS.test(digits) && BEFORE_COLOUR.test(before));
  });
}

/** `references` are the configured patterns for follow-up work. */
export function markerFinder(references: readonly string[]): (text: string, path?: string) => Marker[] {
  const patterns = references.map(userPattern);
  const refersToWork = (line: string): boolean =>
    namesIssue(line) ||
    DEFERRED_ID.test(line) ||
    line.split(/\s+/).some((word) => /https?:\/\//.test(word) && ISSUE_PATH.test(word)) ||
    patterns.some((matches) => matches(line));

  return (text, path = '') => {
    const isChangeLog = CHANGE_LOG.test(path);
    const markers: Marker[] = [];
    const candidates = new RegExp(CANDIDATE);
    let [line, start, end] = [0, 0, -1];
    for (
      let found = candidates.exec(text);
      found && markers.length < MOST_MARKERS;
      found = candidates.exec(text)
    ) {
      const [from, to] = [found.index, candidates.lastIndex];
      if (!isMarker(text.slice(Math.max(0, from - CONTEXT), from), found[0], text.slice(to, to + CONTEXT)))
        continue;
      while (end < from) {
        [line, start] = [line + 1, end + 1];
        end = text.includes('\n', start) ? text.indexOf('\n', start) : text.length;
      }
      const whole = text.slice(start, end);
      const isHeading = isChangeLog && namesNextRelease(whole, text.slice(end, end + CONTEXT));
      // Copied, since a slice would keep the whole file in memory.
      if (!isHeading && !refersToWork(whole))
        markers.push({ line, text: structuredClone(excerpt(whole, from - start)) });
      candidates.lastIndex = end;
    }
    return markers;
  };
}

function excerpt(line: string, column: number): string {
  return clip((line.length > 200 && column > 100 ? line.slice(column) : line).trim(), 200);
}
