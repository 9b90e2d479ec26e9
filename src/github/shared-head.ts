// A commit has one status of each name, however many pull requests it is the head of.
import { DESCRIPTION_LENGTH, type Publication } from '../model/publication.js';
import { clip } from '../text/wording.js';
import type { Api } from './api.js';
import { findRuns } from './checks.js';
import { checkNameOf, isOwnRun, pullNumberIn, type Gate } from './marks.js';
import { readOutline } from './pulls.js';

const MILDEST_FIRST = ['success', 'pending', 'failure', 'error'];

/** By a check run's conclusion. Another pull request's error becomes `failure`, since `error` means that this one's run failed. */
const STATES: Partial<Record<string, Publication['state']>> = {
  failure: 'failure',
  action_required: 'pending',
};

/** The publication, with the status of the gravest verdict among the open pull requests that have its head. */
export async function withGravestStatus(
  api: Api,
  gate: Gate,
  viewer: string,
  own: Publication,
): Promise<Publication> {
  const runs = (await findRuns(api, [own.head], checkNameOf(gate))).filter((run) =>
    isOwnRun(run, gate, viewer),
  );
  const lastOfEach = new Map(runs.map((run) => [pullNumberIn(run.externalId) ?? gate.number, run]));
  let gravest = own;
  for (const [number, { conclusion = '', title = '' }] of lastOfEach) {
    const state = STATES[conclusion] ?? 'success';
    if (number === gate.number || MILDEST_FIRST.indexOf(state) <= MILDEST_FIRST.indexOf(gravest.state))
      continue;
    const { isOpen, head } = await readOutline(api, number);
    const description = clip(`#${number} has the same head commit: ${title}`, DESCRIPTION_LENGTH);
    if (isOpen && head === own.head) gravest = { ...own, state, description };
  }
  return gravest;
}
