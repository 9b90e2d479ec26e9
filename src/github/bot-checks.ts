// Check runs are listed without their texts, which can be large. Those of review bots are worth a request.
import * as z from 'zod';
import { HOSTED_BOTS } from '../formats/bots/hosted/index.js';
import type { Api } from './api.js';
import type { PlacedRun } from './checks.js';
import { optionalTextSchema } from './scalars.js';

const QUERY = 'query BotChecks($ids: [ID!]!) { nodes(ids: $ids) { ... on CheckRun { summary text } } }';
const textsSchema = z.object({
  nodes: z.array(z.object({ summary: optionalTextSchema, text: optionalTextSchema }).nullable()),
});

/** The same runs, with the text of each bot's last one. */
export async function withBotTexts(api: Api, runs: PlacedRun[]): Promise<PlacedRun[]> {
  const wanted = HOSTED_BOTS.flatMap(
    ({ login, check }) =>
      runs.findLast(({ app, name }) => `${app}[bot]` === login && name === check?.name) ?? [],
  ).filter(({ conclusion }) => conclusion !== undefined);
  if (wanted.length === 0) return runs;
  const { nodes } = await api.query(QUERY, { ids: wanted.map(({ nodeId }) => nodeId) }, textsSchema);
  return runs.map((run) => {
    const texts = nodes[wanted.indexOf(run)];
    return texts ? { ...run, text: [texts.summary, texts.text].filter(Boolean).join('\n') } : run;
  });
}
