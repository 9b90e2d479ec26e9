// The rows of a phase's UAT files, each bound to the commit in which its own result last changed.
import type { Commit } from '../../../history/objects.js';
import type { Tree } from '../../../history/tree.js';
import { isUnknown } from '../../../model/unknown.js';
import { groupBy } from '../../../text/group-by.js';
import { titleKey } from '../../../text/words.js';
import type { Uat, UatRow } from '../documents.js';
import type { Phase, Tracked } from '../facts.js';

export interface Row extends UatRow {
  readonly file: string;
  /** Whether this is a failed entry under `## Gaps`, which belongs to no test. */
  readonly isGap: boolean;
  /** The commit in which its result last changed. Undefined when that cannot be told. */
  readonly recorded: Commit | undefined;
  /** The versions of its file since then. */
  readonly blobs: ReadonlySet<string>;
  /** The paths that its file has had. */
  readonly paths: readonly string[];
}

export const rowsOf = ({ uats }: Pick<Phase, 'uats'>): Row[] => uats.flatMap((uat) => dateRows(uat, 'rows'));

/** A row that was skipped on purpose waits for nobody. */
export const isUnsettled = ({ verdict, result }: Row): boolean =>
  verdict === 'issue' || (verdict === 'open' && !/^\P{L}*(?:skip|n\/a|not applicable)/iu.test(result));

/** The rows and failed gaps, without those that a later UAT file of the phase has tried again. */
export function latestRows(phase: Pick<Phase, 'uats'>): Row[] {
  const rows = phase.uats.flatMap(rowsAndGaps);
  const timeOf = ({ recorded }: Row): number => Date.parse(recorded?.authoredAt ?? '');
  const outdone = [...groupBy(rows, ({ name }) => titleKey(name)).values()].flatMap((namesakes) => {
    const latest = namesakes.reduce((a, b) => (timeOf(b) > timeOf(a) ? b : a));
    return namesakes.filter((row) => row.file !== latest.file && timeOf(row) < timeOf(latest));
  });
  const skipped = new Set(outdone);
  return rows.filter((row) => !skipped.has(row));
}

/** Whether the row already had this result in that tree. */
export const hadResultIn = (row: Row, tree: Tree): boolean =>
  row.paths.some((path) => row.blobs.has(tree.get(path)?.blob ?? ''));

/** A gap is left out when its own row says `issue` too, or has passed since. */
function rowsAndGaps(uat: Tracked<Uat>): Row[] {
  const rows = dateRows(uat, 'rows');
  const byNumber = groupBy(rows, ({ number }) => String(number));
  const byName = groupBy(rows, ({ name }) => titleKey(name));
  const gaps = dateRows(uat, 'gaps').filter((gap) => {
    const own = byNumber.get(String(gap.number)) ?? byName.get(titleKey(gap.name)) ?? [];
    return !own.some(
      ({ verdict, blobs }) => verdict === 'issue' || (verdict === 'pass' && blobs.size < gap.blobs.size),
    );
  });
  return [...rows, ...gaps];
}

function dateRows({ path, content, versions, cutShort }: Tracked<Uat>, list: 'rows' | 'gaps'): Row[] {
  if (isUnknown(content)) return [];
  // An automated pass passes no manual test. An automated failure still needs a person.
  const entriesIn = (uat: Uat): UatRow[] =>
    uat[list].filter(({ isAutomated, verdict }) => !isAutomated || verdict !== 'pass');
  const paths = [...new Set([path, ...versions.map((version) => version.path)])];
  const rows = entriesIn(content).map((row) => ({
    ...row,
    isGap: list === 'gaps',
    file: path,
    paths,
    blobs: new Set<string>(),
    recorded: versions[0]?.commit,
  }));

  let newer = entriesIn(content);
  let unchanged = new Map(newer.map((row, place) => [row, rows[place]]));
  for (const { commit, blob, content: older } of versions) {
    if (isUnknown(older)) continue;
    const still: typeof unchanged = new Map();
    for (const [row, was] of counterparts(newer, entriesIn(older))) {
      const tracked = unchanged.get(row);
      if (!tracked || resultChanged(was, row)) continue;
      tracked.recorded = commit;
      tracked.blobs.add(blob);
      still.set(was, tracked);
    }
    [newer, unchanged] = [entriesIn(older), still];
  }
  if (cutShort) for (const tracked of unchanged.values()) if (tracked) tracked.recorded = undefined;
  return rows;
}

/** By name, and failing that by number: neither renumbering a row nor rewording it renews its pass. */
function counterparts(newer: readonly UatRow[], older: readonly UatRow[]): Map<UatRow, UatRow> {
  const pairs = new Map<UatRow, UatRow>();
  const free = new Set(older);
  const byName = ({ name }: UatRow): string => titleKey(name);
  const byNumber = ({ number }: UatRow): string => String(number);
  for (const keyOf of [(row: UatRow) => `${byNumber(row)} ${byName(row)}`, byName, byNumber]) {
    const candidates = groupBy([...free].reverse(), keyOf);
    for (const row of newer.filter((unpaired) => !pairs.has(unpaired) && keyOf(unpaired) !== '')) {
      const was = candidates.get(keyOf(row))?.pop();
      if (was && free.delete(was)) pairs.set(row, was);
    }
  }
  return pairs;
}

/**
 * `pass`, `[PASS]` and `passed` are one result. A new `retest_reason` is a change, because a row that is seeded
 * and passed again between two commits shows no other.
 */
function resultChanged(was: UatRow, now: UatRow): boolean {
  const said = ({ result, verdict }: UatRow): string =>
    `${verdict} ${titleKey(`${verdict} ${result.replace(/passed/i, 'pass')}`)}`;
  return said(was) !== said(now) || (now.retestReason !== undefined && now.retestReason !== was.retestReason);
}
