// Bots write Markdown mixed with HTML, and quote code that may look like either.

const FENCE = /^([ \t]*)(`{3,}|~{3,})([^`]*)$/;
const BLOCK_END = /^\n*<\/(?:details|blockquote|dd)>|^\n+---(?:\n|$)/;
const BLOCK_TAG = /<!--|<(\/?)details\b/g;
const DECORATION =
  /<\/?(?:a|b|blockquote|br|code|dd|dl|em|h[1-6]|img|p|picture|source|strong|sub|summary|sup)(?:[\s/][^<>]*)?>|!\[[^[\]\n]*\]\([^()\s]*\)/g;
const IMAGE_TEXT = /\balt="([^"\n]{1,60})"|!\[([^[\]\n]{1,60})\]/g;
const ENTITIES: Partial<Record<string, string>> = { lt: '<', gt: '>', quot: '"', apos: "'", amp: '&' };

/** One kind of line end, and none of the zero-width spaces that bots put into paths. */
export const normalized = (body: string): string =>
  body.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/[\u200B\uFEFF]/g, '');

export const unquoted = (text: string): string => text.replace(/^(?:> ?){1,8}/gm, '');

export const withoutQuotations = (text: string): string => text.replace(/^ {0,3}>.*/gm, '');

/** Without the HTML comments that it begins with. */
export const withoutMarkers = (text: string): string => text.replace(/^(?:\s*<!--[^<>]*>){1,8}/, '');

/**
 * The text at the same offsets, with fenced code blanked and the tags in code spans disarmed.
 * Bots nest fences of one length, as in a diff of a README, so two rules depart from Markdown's. In a diff, an
 * indented fence is a line of context. And a fence neither opens at the end of a fold or a finding, nor outlasts
 * the fold that it began in.
 */
export function withoutCode(text: string): string {
  const lines = /```|~~~/.test(text) ? text.split('\n') : [text];
  let open: { fence: string; at: number; mostIndent: number; quotesFolds?: true } | undefined;
  for (const [at, line] of lines.entries()) {
    if (open && line.includes('<details')) open.quotesFolds = true;
    if (line === '</blockquote></details>' && !open?.quotesFolds) open = undefined;
    const [, indent = '', fence, info = ''] = FENCE.exec(line) ?? [];
    if (fence === undefined) continue;
    const language = info.trim();
    const isLast = language === '' && BLOCK_END.test(lines.slice(at + 1, at + 5).join('\n'));
    if (!open) {
      if (!isLast) open = { fence, at, mostIndent: language === 'diff' ? indent.length : Infinity };
    } else if (
      fence.startsWith(open.fence) &&
      language === '' &&
      (isLast || indent.length <= open.mostIndent)
    ) {
      // Blanked only once it closes, so that a stray fence cannot hide the findings below it.
      for (let inside = open.at; inside <= at; inside++)
        lines[inside] = ' '.repeat(lines[inside]?.length ?? 0);
      open = undefined;
    }
  }
  return lines.join('\n').replace(/`[^`\n]+`/g, (span) => span.replace(/[<[]/g, ' '));
}

export interface MarkedPart {
  /** The named groups of the opening. */
  readonly groups: Readonly<Partial<Record<string, string>>>;
  /** From the end of the opening to the next one. */
  readonly text: string;
}

/** Cuts the text wherever `opening` matches outside code. What precedes the first is left out. */
export function partsOf(text: string, opening: RegExp): MarkedPart[] {
  const matches = [...withoutCode(text).matchAll(new RegExp(opening, `${opening.flags}dgm`))];
  return matches.map((match, place) => {
    const spans: [string, [number, number] | undefined][] = Object.entries(match.indices?.groups ?? {});
    return {
      groups: Object.fromEntries(spans.map(([name, span]) => [name, span && text.slice(...span)])),
      text: text.slice(match.index + match[0].length, matches[place + 1]?.index),
    };
  });
}

/** What a reader sees without unfolding anything, up to the end of the block that the text began in. */
export function visible(text: string): string {
  const markup = withoutCode(text);
  const tags = new RegExp(BLOCK_TAG);
  let [shown, from, depth] = ['', 0, 0];
  for (let tag = tags.exec(markup); tag && depth >= 0; tag = tags.exec(markup)) {
    if (depth === 0) shown += text.slice(from, tag.index);
    const closer = tag[0] === '<!--' ? '-->' : '>';
    const end = markup.indexOf(closer, tags.lastIndex);
    from = tags.lastIndex = end < 0 ? text.length : end + closer.length;
    if (tag[0] !== '<!--') depth += tag[1] ? -1 : 1;
  }
  return withoutDecoration(depth === 0 ? shown + text.slice(from) : shown).trim();
}

function withoutDecoration(text: string): string {
  let [plain, from] = ['', 0];
  for (const tag of withoutCode(text).matchAll(DECORATION)) {
    plain += text.slice(from, tag.index);
    from = tag.index + tag[0].length;
  }
  return (plain + text.slice(from)).replaceAll('&nbsp;', ' ');
}

export const withoutEntities = (html: string): string =>
  html.replace(/&(?:#(\d{1,5}|x[\da-f]{1,4})|(\w{2,4}));/gi, (entity, number?: string, name?: string) =>
    number ? String.fromCodePoint(Number(`0${number}`)) : (ENTITIES[name ?? ''] ?? entity),
  );

/** The first line that is not blank, and all that follows it. */
export function firstLine(text: string): [line: string, rest: string] {
  const trimmed = text.trimStart();
  const end = trimmed.indexOf('\n');
  return end < 0 ? [trimmed, ''] : [trimmed.slice(0, end), trimmed.slice(end + 1)];
}

/** The alternative texts of the images in a line: that is where badges keep their words. */
export const badgesIn = (line: string): string[] =>
  Array.from(withoutCode(line).matchAll(IMAGE_TEXT), ([, html, markdown]) => html ?? markdown ?? '');

/** The items of the list that follows each match of `heading`, without their bullets. */
export const listsUnder = (text: string, heading: RegExp): string[] =>
  partsOf(text, heading).flatMap((part) => {
    const [list = ''] = withoutDecoration(part.text)
      .trimStart()
      .split(/^(?![-*] | {2}|$)/m);
    return list.match(/(?<=^[-*] ).+/gm) ?? [];
  });

/** The number in the pattern's first group, looked for outside code. */
export function numberIn(text: string, pattern: RegExp): number | undefined {
  const digits = pattern.exec(withoutCode(text))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The sum of the numbers in the first group of each match, looked for outside code. */
export const sumIn = (text: string, pattern: RegExp): number =>
  Array.from(withoutCode(text).matchAll(pattern)).reduce((sum, [, digits]) => sum + Number(digits), 0);

/** Matches one of these grades after a red or orange circle, or set apart as a label. In a sentence it is a mere word. */
export const gradeLabel = (grades: string): RegExp =>
  new RegExp(
    `[🔴🟠] ?[*_ ]{0,4}(?:${grades})(?!\\p{L})|(?<![\\p{L}"“]-?|\\p{L} [*_]{0,2})(?:${grades})(?: (?:[Ss]everity|[Pp]riority|RISK|Badge))?(?= ?(?:[_*\\]|·:)—–]|$))`,
    'u',
  );

/** Whether the pattern matches outside code. */
export const says = (text: string, pattern: RegExp): boolean => pattern.test(withoutCode(text));
