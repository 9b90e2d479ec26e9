// Whether the author has changed code in substance. Formatting, renaming and the base branch's edits change nothing.
// See docs/rules.md#flagged-code
import { isUnknown, type Unknown } from '../model/unknown.js';
import { BareText, bareTextOf } from './bare-text.js';
import type { History } from './history.js';
import { lineAfter, type Hunk } from './line-changes.js';
import { isSameEntry } from './own-change.js';

/** Whether the base branch has changed that file between the merge bases of two commits of the pull request. */
export function hasBaseChanged(oldPath: string, path: string, then: History, now: History): boolean {
  // A commit of the base branch has no own change, so whatever has changed since that commit counts.
  if (then.mergeBase === now.mergeBase || then.mergeBase === then.commit) return false;
  return !isSameEntry(then.baseFileOf(oldPath), now.baseFileOf(path));
}

/** What the older version of a file would be by now, had the author only brought in the base branch's edits. */
export function rebasedText(
  oldPath: string,
  path: string,
  then: History,
  now: History,
): BareText | Unknown | undefined {
  return now.objects.memo(`rebased ${then.commit} ${then.mergeBase} ${now.mergeBase} ${path}`, () => {
    const [file, baseThen, baseNow] = [
      then.tree.get(oldPath),
      then.baseFileOf(oldPath),
      now.baseFileOf(path),
    ].map((entry) => bareTextOf(entry, path, now.objects));
    if (!file || !baseThen || !baseNow) return undefined;
    const [own, ofBase] = [file.changesFrom(baseThen), baseNow.changesFrom(baseThen)];
    if (isUnknown(own)) return own;
    if (isUnknown(ofBase)) return ofBase;

    const present = bareTextOf(now.tree.get(path), path, now.objects)?.text ?? '';
    const lines = ofBase.hunks.reduceRight<readonly string[]>((text, hunk) => {
      const { from, removed, added } = hunk;
      const rival = own.hunks.find((ownHunk) => conflicts(hunk, ownHunk));
      // Where both have edited the same lines, settling the conflict is the author's work. Keeping two insertions is none.
      if (rival && rival.removed.length + removed.length > 0) return text;
      const comesFirst = rival && present.includes([...added, ...rival.added].join(''));
      const start = (comesFirst ? rival.to : lineAfter(own.hunks, from).line) - 1;
      return text.slice(0, start).concat(added, text.slice(start + removed.length));
    }, file.lines);
    return new BareText(lines);
  });
}

const conflicts = (a: Hunk, b: Hunk): boolean =>
  a.from === b.from || (a.from < b.from + b.removed.length && b.from < a.from + a.removed.length);

/** For a path whose own change differs between the two commits. Either of a renamed file's names may be given. */
export function differsInSubstance(name: string, then: History, now: History): boolean {
  const [oldPath, path] = [now.formerPath(name, then.commit), now.currentPath(name, then.commit)];
  const [before, after] = [then.tree.get(oldPath), now.tree.get(path)];
  if (!before || !after || before.mode !== after.mode) return before !== after;
  if (before.blob === after.blob) return false;

  const text = bareTextOf(after, path, now.objects)?.text;
  const older = hasBaseChanged(oldPath, path, then, now)
    ? rebasedText(oldPath, path, then, now)
    : bareTextOf(before, path, now.objects);
  return text === undefined || isUnknown(older) || text !== older?.text;
}
