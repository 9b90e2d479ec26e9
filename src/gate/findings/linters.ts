// A tool's output is its own evidence. See docs/rules.md#linters
import type { History } from '../../history/history.js';
import { isIgnored } from '../../history/ignored.js';
import { rootedPath } from '../../history/paths.js';
import { foldersAbove } from '../../history/tree.js';
import type { Assessment } from '../../model/finding-memory.js';
import type { Finding } from '../../model/review.js';
import { isUnknown } from '../../model/unknown.js';
import { MINOR } from './admission.js';

const blocks = (why: string): Assessment => ({ outcome: 'blocking', rule: 'evidence', why });
const outside = (why: string): Assessment => ({ outcome: 'info', rule: 'outside_change', why });

const IN_CHANGE = blocks('A tool reports this error in a file that the pull request changes.');
const OUTSIDE_CHANGE = outside('The pull request does not change this file.');

export function assessToolOutput({ severity, file }: Finding, history: History): Assessment {
  if (severity !== 'blocker') return MINOR;
  if (file === undefined) return blocks('A tool reports this error for the whole project.');
  const path = history.resolve(file);
  if (!isUnknown(path)) return assessFile(path, history);
  if (path.candidates.length === 0) return assessNoFile(rootedPath(file), history);
  if (!path.candidates.some((candidate) => history.inPullRequest(candidate))) return OUTSIDE_CHANGE;
  return {
    outcome: 'blocking',
    rule: 'unknown_history',
    why: `It may be in a file of this pull request: ${path.unknown}.`,
  };
}

const assessFile = (path: string, history: History): Assessment =>
  history.inPullRequest(path) ? IN_CHANGE : OUTSIDE_CHANGE;

/** Such as a container image, a package, or what a build left behind. */
function assessNoFile(path: string | undefined, history: History): Assessment {
  if (path !== undefined) {
    const submodule = foldersAbove([path]).find((folder) => history.tree.get(folder)?.mode === 'submodule');
    if (submodule !== undefined) return assessFile(submodule, history);
    // Both must ignore it, so that a pull request cannot loosen its own gate.
    const commits = [history.mergeBase, history.commit];
    if (commits.map((commit) => isIgnored(path, commit, history.objects)).every(Boolean))
      return outside('Git ignores this path.');
  }
  return blocks('A tool reports this error in something that is no file of the repository.');
}
