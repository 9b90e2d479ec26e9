// A list on the pull request: its first page comes with the overview, and the rest is fetched only if there is more.
import * as z from 'zod';
import type { Api } from './api.js';
import { allNodes, PAGE_INFO, pageOf, shrinking, type Page } from './paging.js';
import { inPullRequest, REPOSITORY } from './scalars.js';

export interface List<T> {
  readonly field: string;
  readonly filter?: string;
  readonly selection: string;
  readonly node: z.ZodType<T>;
}

export const pageField = ({ field, filter = '', selection }: List<unknown>, range: string): string =>
  `${field}(${range} ${filter}) { ${PAGE_INFO} nodes { ${selection} } }`;

export async function wholeList<T>(api: Api, number: number, list: List<T>, first?: Page<T>): Promise<T[]> {
  const next = (after: string | null): Promise<Page<T>> => {
    const query = `query NextPage($owner: String!, $repo: String!, $number: Int!, $size: Int!, $after: String) {
      ${REPOSITORY} { pullRequest(number: $number) { page: ${pageField(list, 'first: $size, after: $after')} } }
    }`;
    const schema = inPullRequest(z.object({ page: pageOf(list.node) }).transform(({ page }) => page));
    return shrinking((size, options) => api.query(query, { number, size, after }, schema, options));
  };
  return allNodes(first ?? (await next(null)), next);
}
