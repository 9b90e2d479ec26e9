// The files in which the author has changed something since an earlier commit. A re-run, an empty commit and a rebase
// change none. See docs/rules.md#flagged-code
import { baseLeftAlone } from '../../history/flagged-code.js';
import type { History } from '../../history/history.js';
import { isSameEntry, type OwnDifference } from '../../history/own-change.js';
import { differsInSubstance } from '../../history/substance.js';
import { difference, versionOf } from '../../history/tree.js';
import type { Anchor, NoteOf } from '../../model/finding-memory.js';
import { isUnknown, unknown, type Unknown } from '../../model/unknown.js';

/** A note names no more files than this for one change. With those undone, the finding is open again. */
export const MOST_FILES_NOTED = 5;

/** As they were before the change. */
export type ChangedFiles = NoteOf<'change'>['files'];

export const isGsdReport = (path: string): boolean => path.endsWith('VERIFICATION.md');

export const formerVersions = (changes: readonly OwnDifference[]): ChangedFiles =>
  changes.slice(0, MOST_FILES_NOTED).map(({ path, before }) => ({ path, blob: versionOf(before) }));

/** The author's changes to the files that count. Unknown if only files that could not be compared may differ. */
export function ownChangesAmong(
  { commit, merge_base }: Pick<Anchor, 'commit' | 'merge_base'>,
  counts: (path: string) => boolean,
  history: History,
): OwnDifference[] | Unknown {
  const then = history.asOf(commit, merge_base);
  if (isUnknown(then)) return then;
  // A commit of the base branch is part of no pull request, so whatever has changed since that commit counts.
  const changes: readonly OwnDifference[] | Unknown =
    then.mergeBase === commit
      ? difference(then.tree, history.tree)
      : history.ownChangesSince(commit, merge_base);
  if (isUnknown(changes)) return changes;
  // A file that is the same on both commits mends nothing, even if the base branch has moved under it.
  const counted = changes.filter(({ path, before, after }) => counts(path) && !isSameEntry(before, after));
  const certain = counted.filter(({ doubt }) => !doubt);
  const [first] = counted;
  if (certain.length === 0 && first?.doubt)
    return unknown(`the base branch changed ${first.path} too, and ${first.doubt.unknown}`);
  // After a change of base branch, that commit has two merge bases. Only what differs against both is the author's work.
  const hasTwoBases =
    certain.length > 0 && merge_base !== undefined && merge_base !== history.mergeBaseOf(commit);
  if (!hasTwoBases) return certain;
  const second = ownChangesAmong({ commit }, counts, history);
  return isUnknown(second)
    ? second
    : certain.filter(({ path }) => second.some((other) => other.path === path));
}

/**
 * Some of the code files that the author has changed in substance since the anchor. With `prefersOwnFile`, only the
 * anchor's file if that is among them. With `takesDocs`, documents count too if the anchor names no code file.
 */
export function findChangedFiles(
  anchor: Anchor,
  history: History,
  { takesDocs = false, prefersOwnFile = true } = {},
): ChangedFiles | Unknown | undefined {
  const { commit, merge_base, file, blob } = anchor;
  const then = history.asOf(commit, merge_base);
  if (isUnknown(then)) {
    const hasChanged = file !== undefined && versionOf(history.tree.get(file)) !== blob;
    return hasChanged && baseLeftAlone(anchor, history) ? [{ path: file, blob }] : then;
  }
  const changed = (name: string, counts: (path: string) => boolean): ChangedFiles | Unknown | undefined =>
    history.objects.memo(
      `changed ${name} ${commit} ${merge_base ?? ''} ${history.commit} ${history.mergeBase}`,
      () => {
        const changes = ownChangesAmong(anchor, (path) => counts(path) && !isGsdReport(path), history);
        if (isUnknown(changes)) return changes;
        // The first few mostly settle it, and spare reading the rest.
        for (const some of [changes.slice(0, MOST_FILES_NOTED), changes.slice(MOST_FILES_NOTED)]) {
          const substantial = some.filter(({ path }) => differsInSubstance(path, then, history));
          if (substantial.length > 0) return formerVersions(substantial);
        }
        return undefined;
      },
    );

  const path = file === undefined ? undefined : history.currentPath(file, commit);
  const own = path === undefined ? undefined : changed(`file ${path}`, (each) => each === path);
  if (prefersOwnFile && own && !isUnknown(own)) return own;
  const others =
    takesDocs && (path === undefined || !history.isCode(path))
      ? changed('files', () => true)
      : changed('code', (each) => history.isCode(each));
  return others ?? own;
}
