// Asking the same question about many things in one query.
import * as z from 'zod';
import { batchesOf } from '../text/group-by.js';
import { TooHeavy, type Api } from './api.js';
import type { GraphqlError } from './errors.js';
import { FULL_PAGE, shrinking, type Page, type Size } from './paging.js';
import { inRepository, REPOSITORY } from './scalars.js';

const BYTES_A_QUERY = 4_000_000;

interface Question<T, Answer, Range = number> {
  /** Names the query in logs and errors. */
  readonly name: string;
  readonly perQuery: number;
  readonly bytesOf?: (item: T) => number;
  /** The field of the repository to ask for. `variable` turns a text into a variable, so that it needs no escaping. */
  readonly field: (item: T, variable: (text: string) => string, page: Range) => string;
  readonly fragments?: string;
  readonly answer: z.ZodType<Answer>;
  readonly tolerate?: (error: GraphqlError) => boolean;
}

/** Each item with its answer, in the order given. */
export function askAbout<T, Answer>(
  api: Api,
  items: readonly T[],
  { name, perQuery, bytesOf, field, fragments = '', answer, tolerate }: Question<T, Answer>,
): Promise<(readonly [T, Answer])[]> {
  const answersSchema = z.record(z.string(), answer);
  function ask(batch: readonly T[], pageSize: number, size: Size): Promise<(readonly [T, Answer])[]> {
    const variables = new Map<string, string>();
    const variable = (text: string): string => {
      const known = variables.get(text) ?? `text${variables.size}`;
      variables.set(text, known);
      return `$${known}`;
    };
    const fields = batch.map((item, index) => `item${index}: ${field(item, variable, pageSize)}`).join('\n');
    const declared = [...variables.values()].map((known) => `, $${known}: String!`).join('');
    const query = `query ${name}($owner: String!, $repo: String!${declared}) {
      ${REPOSITORY} { ${fields} }
    } ${fragments}`;
    const pairsSchema = answersSchema.transform((answers, context) =>
      batch.map((item, index) => {
        const found = answers[`item${index}`];
        if (found !== undefined) return [item, found] as const;
        context.addIssue({ code: 'custom', path: [`item${index}`] });
        return z.NEVER;
      }),
    );
    const values = Object.fromEntries([...variables].map(([text, known]) => [known, text]));
    return api.query(query, values, inRepository(pairsSchema), { ...size, tolerate });
  }
  // What is too heavy even for one item is asked for in smaller pages.
  return askInBatches(batchesOf(items, perQuery, BYTES_A_QUERY, bytesOf), (batch, size) =>
    size.canShrink
      ? ask(batch, FULL_PAGE, size)
      : shrinking((pageSize, smaller) => ask(batch, pageSize, smaller)),
  );
}

/** Reads a list for each item, all a page further at a time, up to `most` nodes. An item that has none is left out. */
export async function readLists<T, Node>(
  api: Api,
  items: readonly T[],
  most: number,
  { field, ...question }: Omit<Question<T, Page<Node> | null, string>, 'bytesOf'>,
): Promise<Map<T, Node[]>> {
  const lists = new Map(items.map((item): [T, Node[]] => [item, []]));
  let open = [...lists].map(([item, found]) => ({ item, found, after: '' }));
  while (open.length > 0 && most > 0) {
    const answers = await askAbout(api, open, {
      ...question,
      field({ item, found, after }, variable, pageSize) {
        const first = `first: ${Math.min(most - found.length, pageSize)}`;
        return field(item, variable, after ? `${first} after: ${variable(after)}` : first);
      },
    });
    open = [];
    for (const [{ item, found }, page] of answers) {
      if (page) found.push(...page.nodes);
      else lists.delete(item);
      if (page?.pageInfo.hasNextPage && found.length < most)
        open.push({ item, found, after: page.pageInfo.endCursor ?? '' });
    }
  }
  return lists;
}

/** The answer for each of these nodes, in the order given. */
export function askAboutNodes<Answer>(
  api: Api,
  nodes: readonly { readonly nodeId: string }[],
  {
    name,
    perQuery,
    selection,
    answer,
  }: Pick<Question<never, Answer>, 'name' | 'perQuery' | 'answer'> & { selection: string },
): Promise<Answer[]> {
  const query = `query ${name}($ids: [ID!]!) { nodes(ids: $ids) { ${selection} } }`;
  return askInBatches(batchesOf(nodes, perQuery), async (batch, size) => {
    const schema = z.object({ nodes: z.array(answer).length(batch.length) });
    return (await api.query(query, { ids: batch.map(({ nodeId }) => nodeId) }, schema, size)).nodes;
  });
}

/** Asks for all batches side by side, halving any that is too heavy. The answers keep their order. */
async function askInBatches<T, Answer>(
  batches: readonly (readonly T[])[],
  ask: (batch: readonly T[], options: Size) => Promise<readonly Answer[]>,
): Promise<Answer[]> {
  async function halving(batch: readonly T[]): Promise<readonly Answer[]> {
    try {
      return await ask(batch, { canShrink: batch.length > 1 });
    } catch (error) {
      if (!(error instanceof TooHeavy)) throw error;
      // One after the other, so that an outage is found out by one half and not by all.
      const middle = Math.ceil(batch.length / 2);
      return [...(await halving(batch.slice(0, middle))), ...(await halving(batch.slice(middle)))];
    }
  }
  return (await Promise.all(batches.map(halving))).flat();
}
