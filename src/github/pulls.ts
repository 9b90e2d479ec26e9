// Small looks at pull requests, for when the overview is not to be had or its number is not known yet.
import * as z from 'zod';
import type { Api } from './api.js';
import { oidSchema } from './scalars.js';

const pullSchema = z
  .object({
    number: z.int(),
    state: z.string(),
    head: z.object({ sha: oidSchema }),
    base: z.object({ ref: z.string(), repo: z.object({ default_branch: z.string() }) }),
  })
  .transform(({ number, state, head, base }) => ({
    number,
    isOpen: state === 'open',
    head: head.sha,
    isForDefaultBranch: base.ref === base.repo.default_branch,
  }));
export type PullOutline = z.infer<typeof pullSchema>;

export const readOutline = (api: Api, number: number, options: { once: boolean }): Promise<PullOutline> =>
  api.rest(`GET /pulls/${number}`, {}, pullSchema, options);

export interface Pushed {
  readonly commit: string;
  /** Of the repository that has the branch: the fork's, for a fork. */
  readonly owner: string | undefined;
  readonly branch: string | undefined;
}

/**
 * The open pull request of a branch. GitHub links no fork's pull request to a workflow run or a commit, so it is
 * looked up by its head. Of several, one for the default branch is taken, and then the oldest.
 */
export async function findPullByHead(
  api: Api,
  { commit, owner, branch }: Pushed,
): Promise<PullOutline | undefined> {
  const list = (filter: object): Promise<PullOutline[]> =>
    api.rest('GET /pulls', { state: 'open', per_page: 100, ...filter }, z.array(pullSchema));
  const ofBranch = owner && branch ? await list({ head: `${owner}:${branch}` }) : [];
  const isAtCommit = ({ head }: PullOutline): boolean => head === commit;
  // The fork may be deleted, or the event may name the base repository in its place.
  const pulls =
    ofBranch.length > 0 ? ofBranch : (await list({ sort: 'updated', direction: 'desc' })).filter(isAtCommit);
  const rank = (pull: PullOutline): number => (isAtCommit(pull) ? 0 : 2) + (pull.isForDefaultBranch ? 0 : 1);
  return pulls.sort((a, b) => rank(a) - rank(b) || a.number - b.number)[0];
}
