// A test's name, as a runner prints it or as source code spells it. See docs/evidence.md#naming-a-test

export interface NamedTest {
  readonly test: string;
  readonly file?: string;
}

const POSITION = /:\d+(?::\d+)?$/;
const FAILURE_MARK = /^(?:--- FAIL:|FAIL(?:ED)?|[●✕✖×]) +(?:\|[^|]+\| )?/;
const FILE_IN_FRONT = /^(\S+?\.(?:[cm]?[jt]sx?|py|go|rs))(?::(\d+)(?::\d+)?)?(?:::|:? +(?:[>›] )?|$)/;
const TEST_FILE = /test|spec/i;

export const isSameFile = (a: string, b: string): boolean => `/${a}`.endsWith(`/${b}`) || b.endsWith(`/${a}`);

export const withoutPosition = (file: string): string => file.replace(POSITION, '');

/** Takes the file out of `test/cart.test.js:12 > adds up`. A name that is only a file and a line is left empty. */
export function splitFileFromName({ test, file: given }: NamedTest): NamedTest & { readonly line?: number } {
  const file = given && withoutPosition(given);
  const name = test.trim().replace(FAILURE_MARK, '');
  const [front = '', written = '', line] = FILE_IN_FRONT.exec(name) ?? [];
  const inFront = written.replaceAll('\\', '/').replace(/^\.\//, '');
  // A group is often called after the file that it tests, which is not the test's own file.
  const isOwnFile = file ? isSameFile(inFront, file) : TEST_FILE.test(inFront);
  if (!isOwnFile || (front === name && line === undefined)) return { test: name, file };
  return { test: name.slice(front.length), file: file || inFront, line: Number(line) };
}

/** The start of a test in JavaScript, the title after its table of cases, and a test in Python, Go or Rust. */
const DECLARATION =
  /(?:\b(?:test|it)(?:\.(?!each|for)\w+)*|[)`])\(\s*(['"`])((?:\\.|(?!\1)[^\\\n])+)\1\s*,|\b(?:def|func|fn) (\w+)/g;

/** The title of the test that this line of the source lies in. */
export function titleAt(source: string, line: number): string | undefined {
  const end = source.split('\n', line).join('\n').length;
  const [, , title, identifier] =
    [...source.matchAll(DECLARATION)].findLast(({ index }) => index < end) ?? [];
  return title?.replace(/\\(.)/g, '$1') ?? identifier;
}

/** What the title of a table test holds in place of a case's values: `%s`, `$amount` or `${amount}`. */
const PLACEHOLDER = /%[sdifjoOpvq#$%]|\$\{[^}]*\}|\$[\w#]+(?:\.\w+)*/;

/** The text around the placeholders. A name made only of placeholders would fit every test, so it is taken literally. */
export function fixedParts(test: string): string[] {
  const parts = test.split(PLACEHOLDER);
  return parts.join('').trim() === '' ? [test] : parts;
}

/** Whether the title is these parts with anything between them. A regular expression could backtrack for very long. */
export function matchesParts(title: string, [first = '', ...rest]: readonly string[]): boolean {
  const last = rest.pop() ?? '';
  if (!title.startsWith(first) || !title.endsWith(last)) return false;
  let end = first.length;
  for (const part of rest) {
    const start = title.indexOf(part, end);
    if (start < 0) return false;
    end = start + part.length;
  }
  return end <= title.length - last.length;
}

/** What tools put between a group and a test. */
export const JOINT = / [>›] /;

/** Escapes text for a regular expression of JavaScript, Go or most other languages. */
export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Tools match on the groups' names and the title, joined by a space or by " > ". */
export const namePattern = (test: string): string =>
  fixedParts(test)
    .map((part) => part.split(JOINT).map(literally).join(' (?:[>›] )?'))
    .join('.*');

/** Tools match on the full name, but a finding may give only the title, so the match may start at any word. */
export const titlePattern = (test: string): string => `(?:^| )${namePattern(test)}$`;

/** Go prints `TestCart > is empty` as `TestCart/is_empty`, and its reporters put the package in front. */
export const asGoSpellsIt = (test: string): string =>
  test
    .replace(/^(?!Test)[\w./-]+\.(?=Test|Example|Fuzz)/, '')
    .split(JOINT)
    .join('/')
    .replaceAll(' ', '_');

/** pytest prints `test_total[é]` as `test_total[\xe9]`. */
export const withoutEscapes = (name: string): string =>
  name.replace(/\\(?:x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5})/g, (escape) =>
    String.fromCodePoint(parseInt(escape.slice(2), 16)),
  );

/** `test_total[empty]` and `total(int)[1]` are runs of one test. */
export function withoutParameters(name: string): string {
  const start = name.search(/(?<=[\p{L}\p{N}_])[[(]/u);
  return start > 0 && /[\])]$/.test(name) ? name.slice(0, start) : name;
}
