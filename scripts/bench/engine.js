// The engine alone: a huge review against many earlier gaps, with titles that share a small vocabulary.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { listingsFor } from '../../__tests__/support/memory-repository.js';
import { parseConfig } from '../../src/formats/config.js';
import { evaluate } from '../../src/gate/evaluate.js';
import { NO_GSD } from '../../src/gate/gsd/facts.js';
import { NO_TRUST } from '../../src/gate/panel/trust.js';
import { History } from '../../src/history/history.js';
import { Objects } from '../../src/history/objects.js';
import { NO_CONVERSATION } from '../../src/model/pull-request.js';
import { groupBy } from '../../src/text/group-by.js';

export const FINDINGS = 10_000;
export const GAPS = 500;
const FILES = 1000;
const LINES = 300;
const TIME = '2026-01-05T09:00:00Z';

const TITLE_PARTS = [
  'Missing, Incorrect, Unchecked, Redundant, Unsafe, Stale, Duplicate, Inconsistent, Unbounded, Silent',
  'null check, error handling, retry logic, cache key, input validation, lock order, type cast, timeout, rounding, cleanup',
  'in the, around the, before the, after the',
  'cart, order, invoice, session, payment, refund, coupon, address, stock, user, token, webhook, export, search',
  'handler, service, parser, loader, client, worker, model, route',
  'when the, if the, once the, while the',
  'list, request, response, queue, connection, file, record, batch',
  'is empty, is retried, times out, is too large, has expired, is shared, is missing, changes',
].map((choices) => choices.split(', '));

const digest = (text) => createHash('sha1').update(text).digest();
const idOf = (text) => digest(text).toString('hex');
const pathOf = (index) => `src/area-${index % 40}/module-${index % FILES}.js`;

function findingOf(index) {
  const dice = digest(`finding ${index}`);
  const title = TITLE_PARTS.map((choices, place) => choices[dice[place] % choices.length]).join(' ');
  const reason = `${title}, so the caller sees a wrong result. Guard this path and add a test for it.`;
  const file = pathOf(dice.readUInt16BE(10));
  return { title, file, line: 1 + dice[12], severity: 'blocker', category: 'other', reason };
}

/** Each version rewrites ten more lines. */
const textOf = (index, version) =>
  Array.from(
    { length: LINES },
    (_, line) => `step(${index}, ${line}${line % 30 < version ? ', edited' : ''});\n`,
  ).join('');

/** Commit 0 is the base, 1 changes every file, and 2 changes one in ten again. */
function store(objects, commit) {
  const files = Array.from({ length: FILES }, (_, index) => {
    const text = textOf(index, commit === 2 && index % 10 !== 0 ? 1 : commit);
    objects.texts.set(idOf(text), text);
    return [pathOf(index), { blob: idOf(text), mode: 'file', size: text.length }];
  });
  for (const [id, listing] of listingsFor(idOf(`commit ${commit}`), new Map(files)))
    objects.listings.set(id, listing);
}

function factsOf(commit, findings, records) {
  const [base, head] = [idOf('commit 0'), idOf(`commit ${commit}`)];
  const objects = new Objects();
  for (const number of [0, 1, 2]) store(objects, number);
  return {
    mode: 'full',
    pull: {
      ...{ head, headSince: TIME, now: TIME, baseBranch: 'main', baseTip: base, mergeBase: base },
      ...{ author: 'author', commitAuthors: ['author'], conversation: NO_CONVERSATION },
    },
    memory: { records },
    history: new History(objects, { head, mergeBase: base, mergeBaseOf: () => base, docs: [] }),
    reviews: [
      { source: 'review', kind: 'opinion', state: 'complete', findings, manual: [], nodes: [], parts: [] },
    ],
    answers: [],
    probes: { version: 1, commit: head, evidence: [], checks: [] },
    ...{
      markers: new Map(),
      writers: new Set(),
      maintainers: new Set(),
      partlyRead: [],
      bots: [],
      knownBots: [],
      commands: [],
      notes: [],
    },
    ...{ gsd: NO_GSD, plans: [], trust: NO_TRUST },
  };
}

/** The first review opens the gaps. The second, which is timed, repeats half of them among its findings. */
export function measureEngine(repeats) {
  const config = parseConfig('', 'config.yml');
  const findings = (from, count) => Array.from({ length: count }, (_, index) => findingOf(from + index));
  const { record, result } = evaluate(factsOf(1, findings(0, GAPS), []), config);
  assert.equal(result.items.filter(({ outcome }) => outcome === 'blocking').length, GAPS);

  const facts = factsOf(2, findings(GAPS / 2, FINDINGS), [{ record, storedAt: TIME }]);
  const times = [];
  let items;
  while (times.length < repeats) {
    const startedAt = performance.now();
    items = evaluate(facts, config).result.items;
    times.push(performance.now() - startedAt);
  }
  assert.equal(facts.history.objects.attempt(() => undefined).missing, undefined);
  assert.ok(items.length >= FINDINGS);
  const rules = [...groupBy(items, ({ rule }) => rule)].map(([rule, group]) => [rule, group.length]);
  return { times, rules: Object.fromEntries(rules) };
}
