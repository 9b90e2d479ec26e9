// What the plans of a pull request promise, and whether it changes the files that they list.
import { isPlanning, type History } from '../../history/history.js';
import { isUnknown, unknown, type Unknown } from '../../model/unknown.js';
import { pathsNamed, type PathTest } from '../../text/globs.js';
import { clip, listed } from '../../text/wording.js';
import type { CheckRuling } from './results.js';

export interface Plan {
  readonly path: string;
  /** Every key of the front matter and of its `metadata` that has a value: one text, or a list of them. */
  readonly values: ReadonlyMap<string, string | readonly string[] | Unknown> | Unknown;
}

const EXPECTED_FILES = 'expected_files';

/** The plan's texts for a key: none if it does not state the key. */
export function statedIn({ path, values }: Plan, key: string): readonly string[] | Unknown {
  const value = isUnknown(values) ? values : values.get(key);
  if (isUnknown(value)) return unknown(`${path} cannot be read: ${value.unknown}`);
  return typeof value === 'string' ? [value] : (value ?? []);
}

/** Of several values, the highest number. A plan that cannot be read might state a higher one. */
export function valueFromPlans(plans: readonly Plan[], key: string): string | Unknown {
  const values = new Set<string>();
  for (const plan of plans) {
    const stated = statedIn(plan, key);
    if (isUnknown(stated)) return stated;
    for (const value of stated) values.add(value.trim());
  }
  values.delete('');
  const [highest, ...others] = [...values].sort((a, b) => compareNumbers(b, a));
  if (highest === undefined) return unknown(`no plan in this pull request states ${key}`);
  if (others.length === 0 || [...values].every((value) => /\d/.test(value))) return highest;
  const quoted = [...values].map((value) => `"${clip(value, 40)}"`);
  return unknown(`the plans state ${listed(quoted)} for ${key}, which are not all numbers`);
}

/** As numbers where they are that, and otherwise by their runs of digits: `v9` before `v10`, `1.2.9` before `1.2.10`. */
const compareNumbers = (a: string, b: string): number =>
  Number(a) - Number(b) || a.localeCompare(b, 'en', { numeric: true });

const MOST_NAMED = 20;

/** Undefined when no plan lists files. An entry may be a path, a folder or a glob. */
export function judgeExpectedFiles(
  plans: readonly Plan[],
  history: History,
  isPlan: PathTest,
): CheckRuling | undefined {
  const lists = plans
    .filter(({ values }) => !isUnknown(values) && values.has(EXPECTED_FILES))
    .map((plan) => statedIn(plan, EXPECTED_FILES));
  if (lists.length === 0) return undefined;
  const unreadable = lists.find(isUnknown);
  if (unreadable) return unreadableList(unreadable);

  const counts = (path: string): boolean =>
    !isPlanning(path) && !isPlan(path) && !plans.some((plan) => plan.path === path);
  const entries = lists.flatMap((list) => (isUnknown(list) ? [] : list)).map(asPath);
  const expected = [...new Set(entries)].filter((entry) => entry !== '' && counts(entry)).sort();
  const changed = history.files.map(({ path }) => path).filter(counts);

  const isFile: PathTest = (path) => history.inPullRequest(path) || history.tree.has(path);
  const isExpected = pathsNamed(expected, isFile);
  // To a person a renamed file is one file, so listing its new name is enough.
  const unexpected = changed.filter(
    (path) => !isExpected(path) && !isExpected(history.currentPath(path, history.mergeBase)),
  );
  const changedPaths = new Set(changed);
  const untouched = expected.filter(
    (entry) =>
      !entry.startsWith('!') && !changedPaths.has(entry) && !changed.some(pathsNamed([entry], isFile)),
  );

  const result = { name: EXPECTED_FILES, expected: named(expected), actual: named(changed), attempts: 1 };
  const faults = [
    ...(unexpected.length > 0 ? [`changes ${listed(unexpected)}, which no plan lists`] : []),
    ...(untouched.length > 0 ? [`does not change ${listed(untouched)}, which a plan lists`] : []),
  ];
  if (faults.length === 0)
    return {
      result: { ...result, status: 'pass' },
      why: 'The changed files are the ones that the plans list.',
    };
  const why = `The pull request ${faults.join(', and ')}.`;
  return { result: { ...result, status: 'fail' }, why, step: { action: 'align_plan' } };
}

const asPath = (entry: string): string => entry.trim().replaceAll('\\', '/').replace(/^\.\//, '');

const named = (paths: readonly string[]): string => listed(paths, MOST_NAMED) || 'no files';

const unreadableList = ({ unknown: cause }: Unknown): CheckRuling => ({
  result: { name: EXPECTED_FILES, status: 'fail', expected: 'a list of paths', actual: cause, attempts: 1 },
  why: `${cause}.`,
  step: { action: 'list_expected_files' },
});
