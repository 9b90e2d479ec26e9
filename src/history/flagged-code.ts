// A finding's flagged code is its lines and their neighbours, or its file if it has no line. This finds that code in
// another commit, and tells whether the author has changed it. See docs/rules.md#flagged-code
import { createHash } from 'node:crypto';
import type { Anchor, CodeChange } from '../model/finding-memory.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { bareTextOf, type BareText } from './bare-text.js';
import {
  DISTINCTIVE_LENGTH,
  excerptAt,
  findExcerpt,
  spanAfter,
  textOfExcerpt,
  textWithNeighbours,
  type Found,
  type Revision,
} from './excerpt.js';
import type { History } from './history.js';
import { spanOf, type LineRange, type OnLines } from './places.js';
import { hasBaseChanged, rebasedText } from './substance.js';
import { versionOf } from './tree.js';

/** Where flagged code lies in another commit. With a `doubt`, it cannot be told whether the code has changed. */
export interface Followed extends Found {
  readonly doubt?: Unknown;
}

/** Pins a place to the commit that `history` looks from. */
export const anchorAt = (
  { file, line, end_line }: OnLines & { file?: string | undefined },
  history: History,
): Anchor => ({
  commit: history.commit,
  merge_base: history.mergeBase,
  file,
  line,
  end_line,
  blob: file === undefined ? undefined : versionOf(history.tree.get(file)),
});

/** The digests of an anchor's lines, and of those with their neighbours. They outlive a commit that is force-pushed away. */
export function digestsAt(anchor: Anchor, { tree, objects }: History): Anchor['digests'] {
  const { file: path = '' } = anchor;
  const file = anchor.blob === undefined ? undefined : bareTextOf(tree.get(path), path, objects);
  if (!file) return undefined;
  const span = spanOf(anchor);
  const excerpt = span && excerptAt(file, span);
  const [lines, around] = excerpt
    ? [textOfExcerpt(excerpt), textWithNeighbours(excerpt)]
    : [file.text, file.text];
  return { lines: digestOf(lines), around: digestOf(around) };
}

/** With the text's length, so that the text can be searched for. */
const digestOf = (text: string): string =>
  `${text.length}:${createHash('sha256').update(text).digest('base64url').slice(0, 6)}`;

/** The lines of a file on which a text with that digest stands. A formatter may have joined a line to either end. */
export function spansWithDigest(digest: string, file: BareText): LineRange[] {
  const length = Number.parseInt(digest);
  const starts = file.lines.flatMap((_, index) => [
    file.startOf(index + 1),
    file.startOf(index + 2) - length,
  ]);
  return [...new Set(starts)]
    .filter((start) => start >= 0 && start + length <= file.text.length)
    .filter((start) => digestOf(file.text.slice(start, start + length)) === digest)
    .map((start) => ({ first: file.lineAt(start), last: file.lineAt(start + length - 1) }));
}

/** For an anchor whose file existed. `now` may also look from an earlier commit. */
export function followCode(anchor: Anchor & { file: string }, now: History): Followed {
  const asReported = { path: anchor.file, span: spanOf(anchor), change: undefined };
  if (versionOf(now.tree.get(anchor.file)) === anchor.blob) return asReported;
  const then = now.asOf(anchor.commit, anchor.merge_base);
  if (isUnknown(then)) return followByDigests(anchor, now, then);

  const path = now.currentPath(anchor.file, anchor.commit);
  const [oldFile, newFile] = [then.tree.get(anchor.file), now.tree.get(path)];
  const [before, after] = [oldFile, newFile].map((file) => bareTextOf(file, path, now.objects));
  const { span } = asReported;
  const isChmod = newFile !== undefined && oldFile?.mode !== newFile.mode && !span;
  if (oldFile?.blob === newFile?.blob && !isChmod) return { ...asReported, path };
  const isComparable = before && after && !isChmod;
  if (!isComparable && span && newFile)
    return { ...asReported, path, doubt: unknown(`${path} is binary or too large`) };

  const elsewhere = (text: string): Revision[] => revisionsHolding(text, path, then, now);
  const found = isComparable
    ? findCode(span, { path, before, after }, elsewhere)
    : { path, span, change: 'lines' as const };
  if (!found.change || !hasBaseChanged(anchor.file, path, then, now)) return found;

  const own = now.ownChangeBeside(anchor.commit, anchor.merge_base);
  const difference = isUnknown(own) ? undefined : own.differenceIn(path);
  const unchanged = { ...found, change: undefined };
  if (!difference || difference.isAbsorbed) return unchanged;
  const rebased = rebasedText(anchor.file, path, then, now) ?? difference.doubt;
  if (isUnknown(rebased))
    return { ...unchanged, doubt: unknown(`the base branch changed ${path} too, and ${rebased.unknown}`) };
  if (!rebased || !isComparable) return found;
  const rebasedSpan = span && spanAfter(span, { before, after: rebased });
  return { ...found, change: findCode(rebasedSpan, { path, before: rebased, after }, elsewhere).change };
}

function findCode(
  span: LineRange | undefined,
  home: Revision,
  elsewhere: (text: string) => Revision[],
): Found {
  // Models name lines that the file does not have. Those stand for the whole file.
  const excerpt = span && excerptAt(home.before, span);
  if (excerpt) return findExcerpt(excerpt, home, elsewhere);
  const { path, before, after } = home;
  if (before.text === after.text) return { path, span, change: undefined };

  const changes = after.changesFrom(before);
  const homes = isUnknown(changes)
    ? [undefined]
    : changes.hunks
        .map(({ removed, added }) => [removed.join(''), added.join('')] as const)
        .filter(([removed, added]) => removed !== added)
        .map(([removed, added]) =>
          added === '' ? elsewhere(removed).find((other) => !other.before.text.includes(removed)) : undefined,
        );
  if (homes.includes(undefined)) return { path, span, change: 'lines', isRemoved: after.text === '' };
  // The file was only split, or moved whole.
  return { path: (after.text === '' && homes[0]?.path) || path, span, change: undefined };
}

/** The other files of the pull request that have changed, and hold that text now. */
function revisionsHolding(text: string, except: string, then: History, now: History): Revision[] {
  return now.files.flatMap(({ path, after: file }) => {
    if (path === except || !file || then.tree.get(path)?.blob === file.blob) return [];
    const after = bareTextOf(file, path, now.objects);
    if (!after?.text.includes(text)) return [];
    const before = bareTextOf(then.tree.get(now.formerPath(path, then.commit)), path, now.objects);
    return before ? { path, before, after } : [];
  });
}

/** With the anchor's commit gone, its digests still tell code that is as it was from lines that are no longer there. */
function followByDigests(anchor: Anchor & { file: string }, now: History, doubt: Unknown): Followed {
  const { file: path, digests } = anchor;
  const asReported = { path, span: spanOf(anchor), change: undefined };
  const holding = (digest: string, paths: readonly string[]): { path: string; span: LineRange }[] =>
    paths.flatMap((each) => {
      const text = bareTextOf(now.tree.get(each), each, now.objects);
      return text ? spansWithDigest(digest, text).map((span) => ({ path: each, span })) : [];
    });
  if (!digests || !bareTextOf(now.tree.get(path), path, now.objects)) return { ...asReported, doubt };

  const paths = holding(digests.lines, [path]).length > 0 ? [path] : now.files.map((file) => file.path);
  const [whole] = holding(digests.around, paths);
  const copies = holding(digests.lines, paths).filter(
    (each) =>
      each.path === path ||
      (whole
        ? each.path === whole.path
        : !now.tree.has(path) || Number.parseInt(digests.lines) >= DISTINCTIVE_LENGTH),
  );
  const copy = copies.find(({ span }) => whole && span.first >= whole.span.first) ?? copies[0];
  if (copy)
    return {
      path: copy.path,
      span: asReported.span && copy.span,
      change: undefined,
      ...(!whole && { doubt }),
    };
  const change: CodeChange | undefined = baseLeftAlone(anchor, now) ? 'lines' : undefined;
  return { ...asReported, change, ...(!change && { doubt }) };
}

/** Whether any change to the anchor's file since must be the author's. */
export function baseLeftAlone({ commit, merge_base, file = '' }: Anchor, now: History): boolean {
  const mergeBase = merge_base ?? now.mergeBaseOf(commit);
  const base = isUnknown(mergeBase) ? mergeBase : now.objects.tree(mergeBase);
  return !isUnknown(base) && base.get(file)?.blob === now.baseTree.get(file)?.blob;
}
