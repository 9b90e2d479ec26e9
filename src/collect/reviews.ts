// Reads the findings files and answers of a run, one at a time and within the limits for all of them together.
import { readAnswers } from '../formats/findings/answers.js';
import { readReview, unreadReview } from '../formats/findings/read.js';
import { baseName } from '../history/paths.js';
import { LIMITS } from '../model/limits.js';
import { isBot } from '../model/pull-request.js';
import type { AnswerFile, Review } from '../model/review.js';
import type { FileText, Workspace } from '../ports.js';
import { groupBy } from '../text/group-by.js';
import { clip } from '../text/wording.js';

/** Of one file. Past this they are shortened, which costs no verdict and leaves room for other files. */
const MOST_REASON_CHARACTERS = 8_000_000;

/** One review for each source. Files of one name in several folders, as a matrix leaves them, are one source. */
export async function collectReviews(workspace: Workspace, patterns: readonly string[]): Promise<Review[]> {
  const reviews = await readEach(workspace, patterns, {
    parse: (file) => fitReview(reviewIn(file), workspace),
    entriesIn: ({ findings, manual, nodes }) => findings.length + manual.length + nodes.length,
    remainsOf: (review, problem): Review => ({
      ...review,
      state: 'unreadable',
      problem,
      findings: review.findings.filter(({ severity }) => severity === 'blocker'),
    }),
  });
  return [...groupBy(reviews, ({ source }) => source.toLowerCase()).values()].map(joinFiles);
}

/** An entry for each file, and for each pattern that matches none. The rules ignore a file that is in the commit. */
export const collectAnswers = (workspace: Workspace, patterns: readonly string[]): Promise<AnswerFile[]> =>
  readEach(workspace, patterns, {
    parse: (file) => ({
      ...('text' in file ? readAnswers(file.path, file.text) : { answers: [], problems: [file.problem] }),
      path: workspace.pathInCommit(file.path),
    }),
  });

function reviewIn(file: FileText): Review {
  const source = sourceName(file);
  if (!('text' in file))
    return unreadReview(source, file.path, file.missing ? 'missing' : 'unreadable', file.problem);
  const review = readReview(source, file.path, file.text);
  // An empty file is an outage, as a missing one is: it has no words that could be a blocker.
  return review.state === 'unreadable' && file.text.trim() === '' ? { ...review, state: 'missing' } : review;
}

/** With absolute names made relative to the checkout, and reasons that fit in memory. */
function fitReview(review: Review, { checkout }: Workspace): Review {
  const characters = review.findings.reduce((sum, { reason = '' }) => sum + reason.length, 0);
  const isTooLong = characters > MOST_REASON_CHARACTERS;
  const share = isTooLong ? Math.floor(MOST_REASON_CHARACTERS / review.findings.length) : Infinity;
  const findings = review.findings.map(({ ...finding }) => {
    if (finding.file && checkout) finding.file = relativeTo(checkout, finding.file);
    if (finding.reason) finding.reason = clip(finding.reason, share);
    return finding;
  });
  return { ...review, findings };
}

/** A file URI gives a Windows path as `/C:/shop`. */
function relativeTo(folder: string, name: string): string {
  const path = name.replace(/^\/(?=[a-z]:)/i, '');
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : name;
}

function sourceName(file: FileText): string {
  const isEmptyGlob = 'missing' in file && file.missing && /[*?{]/.test(baseName(file.path));
  const name = isEmptyGlob
    ? file.path
    : baseName(file.path.replaceAll('\\', '/')).replace(/(?<=.)\.[^.]*$/, '');
  return isBot(name) ? `${name} file` : name;
}

function joinFiles(files: readonly Review[]): Review {
  // A file that gave nothing has no format, and must not turn a linter's errors into opinions.
  const read = files.filter(({ state, findings }) => state === 'complete' || findings.length > 0);
  const states = files.map(({ state }) => state).filter((state) => state !== 'complete');
  return {
    source: files[0]?.source ?? '',
    kind: (read.length > 0 ? read : files).every(({ kind }) => kind === 'tool') ? 'tool' : 'opinion',
    state: states.includes('unreadable') ? 'unreadable' : (states[0] ?? 'complete'),
    problem: files.flatMap(({ problem }) => problem ?? []).join(' ') || undefined,
    parts: files.flatMap(({ parts }) => parts),
    findings: files.flatMap(({ findings }) => findings),
    manual: files.flatMap(({ manual }) => manual),
    nodes: files.flatMap(({ nodes }) => nodes),
  };
}

interface FileParser<T> {
  /** Also given the files that could not be read, or that there is no room for. */
  parse(file: FileText): T;
  /** How many items it will become. */
  entriesIn?(parsed: T): number;
  /** What is still worth keeping of a file that there is no room for. */
  remainsOf?(parsed: T, problem: string): T;
}

/** Keeps one file's text in memory at a time, and of all files together only what the limits allow. */
export async function readEach<T>(
  workspace: Workspace,
  patterns: readonly string[],
  parser: FileParser<T>,
): Promise<T[]> {
  const used = { entries: 0, characters: 0 };

  /** Counts the file against the limits, or names the limit that it would pass. */
  function takeRoom(parsed: T): string | undefined {
    const entries = used.entries + (parser.entriesIn?.(parsed) ?? 0);
    const characters = used.characters + charactersIn(parsed);
    if (entries > LIMITS.inputEntries) return `${LIMITS.inputEntries.toLocaleString('en-US')} entries`;
    if (characters > LIMITS.inputCharacters)
      return `${LIMITS.inputCharacters.toLocaleString('en-US')} characters`;
    Object.assign(used, { entries, characters });
    return undefined;
  }

  function keep(file: FileText): T {
    const parsed = parser.parse(file);
    const limit = takeRoom(parsed);
    if (limit === undefined) return parsed;
    const problem = `${file.path} was not read whole: with the files before it, it is over the limit of ${limit}. Have the tools report less, such as only errors.`;
    const remains = parser.remainsOf?.(parsed, problem);
    return remains && !takeRoom(remains)
      ? remains
      : parser.parse({ path: file.path, missing: false, problem });
  }

  async function readOne(path: string): Promise<T[]> {
    // A pattern that starts with `!` would name nothing.
    const files = await workspace.read([path.replace(/^!/, './!')], LIMITS.resultsBytes);
    // Copied, since a parser's slices would keep the whole text in memory.
    return structuredClone(files.map(keep));
  }

  const all: T[] = [];
  // A limit of no bytes lists the files without reading them.
  const listed = new Map((await workspace.read(patterns, 0)).map((file) => [file.path, file]));
  for (const [path, file] of listed)
    all.push(...('missing' in file && file.missing ? [parser.parse(file)] : await readOne(path)));
  return all;
}

/** A value that is no text also takes room, and counts as a few characters. */
function charactersIn(value: unknown): number {
  if (typeof value === 'string') return value.length;
  const children: unknown[] = typeof value === 'object' && value !== null ? Object.values(value) : [];
  return children.reduce<number>((sum, child) => sum + charactersIn(child), 8);
}
