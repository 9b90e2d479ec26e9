// Reading long lists whole, in queries no heavier than GitHub can answer.
import * as z from 'zod';
import { TooHeavy, type Api } from './api.js';
import { inRepository, nodesOf, REPOSITORY } from './scalars.js';

export const FULL_PAGE = 100;
export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

export interface Page<T> {
  readonly nodes: readonly T[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

const pageInfoSchema = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });

export const pageOf = <T>(node: z.ZodType<T>): z.ZodType<Page<T>> =>
  z.object({ nodes: nodesOf(node), pageInfo: pageInfoSchema });

/** The nodes of a first page and of those after it. */
export async function allNodes<T>(
  first: Page<T>,
  next: (after: string | null) => Promise<Page<T>>,
): Promise<T[]> {
  const nodes = [...first.nodes];
  for (let page = first; page.pageInfo.hasNextPage;) {
    page = await next(page.pageInfo.endCursor);
    nodes.push(...page.nodes);
  }
  return nodes;
}

export interface Size {
  readonly canShrink: boolean;
}

/** Asks for full pages, then for smaller ones for as long as the query is too heavy. */
export async function shrinking<T>(
  ask: (size: number, options: Size) => Promise<T>,
  size = FULL_PAGE,
): Promise<T> {
  try {
    return await ask(size, { canShrink: size > 10 });
  } catch (error) {
    if (!(error instanceof TooHeavy)) throw error;
    return shrinking(ask, Math.ceil(size / 4));
  }
}

export interface List<T> {
  readonly field: string;
  readonly filter?: string;
  readonly selection: string;
  readonly node: z.ZodType<T>;
}

export const pageField = (
  { field, filter = '', selection }: List<unknown>,
  range: string,
  directive = '',
): string => `${field}(${range} ${filter}) ${directive} { ${PAGE_INFO} nodes { ${selection} } }`;

export async function wholeList<T>(api: Api, number: number, list: List<T>, first?: Page<T>): Promise<T[]> {
  const next = async (after: string | null): Promise<Page<T>> => {
    const query = `query NextPage($owner: String!, $repo: String!, $number: Int!, $size: Int!, $after: String) {
      ${REPOSITORY} { pullRequest(number: $number) { page: ${pageField(list, 'first: $size, after: $after')} } }
    }`;
    const schema = inRepository(z.object({ pullRequest: z.object({ page: pageOf(list.node) }) }));
    const reply = await shrinking((size, how) => api.query(query, { number, size, after }, schema, how));
    return reply.pullRequest.page;
  };
  return allNodes(first ?? (await next(null)), next);
}
