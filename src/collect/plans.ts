// Reads the plans that the pull request adds or changes.
import { readPlan } from '../formats/plan.js';
import type { Plan } from '../gate/checklist/plans.js';
import type { History } from '../history/history.js';
import { movedFiles } from '../history/renames.js';
import type { Config } from '../model/config.js';
import { pathsMatching } from '../text/globs.js';
import { Documents } from './documents.js';
import type { Fetcher } from './fetcher.js';

/** `named` is a plan that the user pointed at. It counts whether or not it is among the changed files. */
export async function collectPlans(
  fetcher: Fetcher,
  { files }: History,
  config: Pick<Config, 'plans'>,
  named?: Plan,
): Promise<Plan[]> {
  const isPlan = pathsMatching(config.plans);
  const changed = files.filter(({ path }) => isPlan(path) && path !== named?.path);

  // A plan that was merely moved promises nothing new.
  const moved = new Set(movedFiles(changed).values());
  const written = changed.flatMap(({ path, after }) =>
    after && !moved.has(path) ? { path, entry: after } : [],
  );
  const documents = new Documents(fetcher);
  await documents.load(written.map(({ entry }) => entry));
  const plans = written.map(({ path, entry }) => readPlan(path, documents.text(entry)));
  return named ? [...plans, named] : plans;
}
