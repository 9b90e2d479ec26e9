// Asking the repository the same question about many things in one query.
import * as z from 'zod';
import type { Api } from './api.js';
import type { GraphqlError } from './errors.js';
import { askInBatches, FULL_PAGE, shrinking, type Size } from './paging.js';
import { inRepository, REPOSITORY } from './scalars.js';

export interface Question<T, Answer> {
  /** Names the query in logs and errors. */
  readonly name: string;
  /** The field of the repository to ask for. `variable` turns a text into a variable, so that it needs no escaping. */
  readonly field: (item: T, variable: (text: string) => string, pageSize: number) => string;
  readonly fragments?: string;
  readonly answer: z.ZodType<Answer>;
  readonly tolerate?: (error: GraphqlError) => boolean;
}

/** Each item with its answer, in the order given. */
export function askAbout<T, Answer>(
  api: Api,
  batches: readonly (readonly T[])[],
  { name, field, fragments = '', answer, tolerate }: Question<T, Answer>,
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
  return askInBatches(batches, (batch, size) =>
    size.canShrink
      ? ask(batch, FULL_PAGE, size)
      : shrinking((pageSize, smaller) => ask(batch, pageSize, smaller)),
  );
}
