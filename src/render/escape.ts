// Foreign text stays text. Whatever a reviewer, a command or a repository wrote passes through here.

/* eslint-disable no-control-regex -- finding control characters is the job */
const TERMINAL_SEQUENCE = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;
const LINE_BREAK = /\r\n?|[\v\f\x85\u2028\u2029]/g;
const UNPRINTABLE = /[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff\p{Bidi_Control}]/gu;
/* eslint-enable no-control-regex */

/** The start of a workflow command or a hidden mark. A real space breaks it, which no parser overlooks. */
const MACHINE_SYNTAX = /^[\t\p{Zs}\p{Cf}]*:(?=:)|##(?=\[)|<!(?=--)/gmu;
/** The slash of a gate command, but not of a path such as `src/gate/ids.ts`. */
const GATE_SLASH = /\/(?:(?=gate\b)(?<![\w.]\/)|(?=gate\s+(?:accept|block|pass|fail|recheck)))/gi;

const anyOf = (flags: string, patterns: readonly RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

/** What GitHub acts on even when it is escaped, up to the place where a zero-width space breaks it. */
const LIVE_TEXT = anyOf('gi', [
  /@(?=[^\s@])/, // a mention or an e-mail address
  /#(?=\d)|\bgh-(?=\d)/, // an issue
  /:\/(?=\/)|\/(?=\/[^\s/]*\.)|www(?=\.)/, // an address
  /:(?<!\w::?)(?=[\w+-]+:)/, // an emoji
]);
const ZERO_WIDTH_SPACE = '\u200b';

/** Only what could act as Markdown, so that `snake_case`, `a * b` and `name[bot]` read the same raw. */
const MARKDOWN_SYNTAX = anyOf('gu', [
  /[`|]|\\(?![\p{L}\p{N}])/u,
  /[*~](?:(?<! .)|(?! ))/u, // emphasis
  /_(?:(?<![\p{L}\p{N}]_)|(?![\p{L}\p{N}]))/u,
  /\((?<=\]\()|\[(?=\^)/u, // a link, an image or a footnote
  /&(?=#?\w+;)/u, // an entity
]);
const BLOCK_START = /^(?:(?=[#>+=[-])|\d{1,9}(?=[.)](?: |$)))/;
const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/;

function printable(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .replace(TERMINAL_SEQUENCE, '')
    .replace(LINE_BREAK, '\n')
    .replace(UNPRINTABLE, '')
    .replace(/\p{Surrogate}/gu, '\ufffd');
}

const oneLine = (text: string): string =>
  printable(text)
    .replace(/[\n\t]\s*/g, ' ')
    .trim();

const defuse = (text: string): string => text.replace(MACHINE_SYNTAX, '$& ').replace(GATE_SLASH, '/ ');

/** Harmless lines for a log, an annotation or a terminal. */
export const plainText = (text: string): string => defuse(printable(text));

/** One harmless line for a log, an output or a terminal. */
export const logLine = (text: string): string => defuse(oneLine(text));

/** One line of Markdown that reads as the text, in a table cell or out of one. `Code spans` stay code. */
export function markdownText(text: string): string {
  const line = logLine(text).replace(LIVE_TEXT, `$&${ZERO_WIDTH_SPACE}`);
  const mayHoldMath = /\$(?!\w)/.test(line);
  return line
    .split(CODE_SPAN)
    .map((part, place) => (place % 2 === 1 ? codeSpans(part) : escapeSyntax(part, mayHoldMath)))
    .join('')
    .replace(BLOCK_START, '$&\\');
}

function escapeSyntax(text: string, mayHoldMath: boolean): string {
  const escaped = text.replace(MARKDOWN_SYNTAX, '\\$&').replace(/<(?!=? )/g, '&lt;');
  return mayHoldMath ? escaped.replaceAll('$', `${ZERO_WIDTH_SPACE}\\$`) : escaped;
}

/** As `markdownText`, keeping the line breaks. */
export function markdownLines(text: string): string {
  return printable(text).split('\n').map(markdownText).filter(Boolean).join('<br>');
}

/** No code span can safely hold a pipe or a backtick, so those stand between spans. */
function codeSpans(line: string): string {
  return line.replace(/[^`|]+|./g, (part) => {
    if (part === '|') return '\\|';
    return part === '`' ? '&#96;' : `\`${part}\``;
  });
}

export const markdownCode = (text: string): string => codeSpans(logLine(text));

/** A `/gate` command to copy. It is none itself, since commands start their line. */
export const commandText = (command: string): string => oneLine(command).replace(MACHINE_SYNTAX, '$& ');
export const markdownCommand = (command: string): string => codeSpans(commandText(command));

export function markdownCodeBlock(text: string, language = 'text'): string {
  // GitHub counts a fence only up to 255 backticks, so longer runs are broken up.
  const body = plainText(text).replace(/`{50}(?=`)/g, '$& ');
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${body.trimEnd()}\n${fence}`;
}

/** HTML that reads as the text, in an element or in a quoted attribute. */
export const htmlText = (text: string): string =>
  printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** One line in quotation marks that it cannot close, for a model to read as data. */
export const quotedLine = (text: string): string => JSON.stringify(logLine(text));

/** The address, if it is safe to show as it is and between the parentheses of a link. */
export const safeUrl = (url: string | undefined): string | undefined =>
  url !== undefined && /^https?:\/\/[\w.:/#-]{1,1000}$/.test(url) ? url : undefined;

/** A part of an address that is safe between the parentheses of a link. */
export function urlPart(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd')).replace(
    /[()]/g,
    (bracket) => `%${bracket.charCodeAt(0).toString(16)}`,
  );
}

const asEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A quoted YAML string, which stays inert when the file is read as Markdown. */
export const yamlString = (text: string): string =>
  JSON.stringify(plainText(text)).replace(/[<@]|(?<=\])\(|#(?=\d)|(?<=:)\/(?=\/)|(?<=www)\./gi, asEscape);

/** JSON.stringify leaves raw what a terminal would obey: C1 controls, and those that reorder text. */
export const jsonText = (value: unknown): string =>
  JSON.stringify(value, undefined, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, asEscape);
