// People have the last word: their decisions are applied once, over the items of every rule family.
import { decisionKey, type DecisionMemory } from '../../model/decision.js';
import type { Item, Refusal } from '../../model/result.js';
import type { TraceEvent } from '../../model/trace.js';
import { clip } from '../../text/wording.js';
import type { Draft, Round } from '../round.js';
import { unknownId, usageFor, type Objection } from './command.js';
import { appliesTo, type Decision } from './decisions.js';
import { listedRefusals } from './refusals.js';

export interface Decided {
  readonly items: readonly Item[];
  readonly refusals: Refusal[];
  readonly applied: DecisionMemory[];
  /** The commands that must stay refused, whatever becomes of the configuration or of anyone's permission. */
  readonly refusedKeys: string[] | undefined;
  /** The ids of the items that blocked this commit until a person accepted them. */
  readonly released: readonly string[];
}

/** Anyone can comment, and must not fill the record that way. */
const MOST_REFUSED_KEYS = 300;

/** Stands in for an item that was blocked when the record no longer described it. */
const FORGOTTEN = {
  kind: 'finding',
  source: 'gate',
  title: 'An item of an earlier report, whose words the gate has not kept',
} as const;

export function applyDecisions(drafts: readonly Draft[], round: Round): Decided {
  const { previous, decisions } = round;
  const byId = new Map(drafts.map((draft) => [draft.id, draft]));
  const known = new Set([...(previous.shown ?? []), ...previous.decisions.map(({ id }) => id)]);
  // Once a record has been cut short or lost, any id may be one that the gate has shown.
  const hasForgotten = [previous.has_shed, previous.abridged, previous.lost_on].some(Boolean);
  const refused = [...decisions.refused];
  const applied: DecisionMemory[] = [];

  for (const decision of decisions.all) {
    const { id, verb, line } = decision;
    const draft = id === undefined ? undefined : byId.get(id);
    if (verb === 'block' && hasForgotten) known.add(id);
    const objection = objectionTo(decision, draft, known.has(id));
    if (objection && line)
      refused.push({ line, objection, key: verb === 'dispute' ? decisionKey(decision) : undefined });
    else applied.push(remembered(decision, draft));
  }
  const all = [...drafts, ...blockedButUnlisted(applied, byId, round)];
  const refusedKeys = [...new Set([...(previous.refused ?? []), ...refused.flatMap(({ key }) => key ?? [])])];
  return {
    refusedKeys: refusedKeys.length > 0 ? refusedKeys.slice(-MOST_REFUSED_KEYS) : undefined,
    items: all.map((draft) => decide(draft, round)),
    refusals: listedRefusals(refused, applied, (id) => byId.has(id), round),
    applied,
    released: drafts.filter((draft) => blockedUntilAccepted(draft, round)).map(({ id }) => id),
  };
}

function objectionTo(decision: Decision, draft: Draft | undefined, wasShown: boolean): Objection | undefined {
  const { id, verb } = decision;
  if (id === undefined) return undefined;
  if (!draft) return wasShown ? undefined : unknownId(verb, id);
  if (draft.rule === 'awaiting_run')
    return { why: 'Nobody can stand in for the gate itself: run its workflow.' };
  if (verb === 'dispute') return draft.objectToDispute ? draft.objectToDispute(decision) : notAFinding(draft);
  if (appliesTo(decision, draft.kind)) return undefined;
  return {
    why: `${id} is not a manual test.`,
    instead: usageFor(verb === 'pass' ? 'accept' : 'block', [id]),
  };
}

function notAFinding({ id, kind }: Draft): Objection {
  const why =
    kind === 'debt'
      ? `${id} is a debt marker, which is a fact. Do the work, name an issue on the same line`
      : `${id} is no reviewer's finding, so a prover has no say on it. Take the step that the report gives`;
  return { why: `${why}, or ask a maintainer to accept it.`, instead: usageFor('accept', [id]) };
}

function decide(
  { acceptanceHolds = () => true, objectToDispute, suggestRuling, ...item }: Draft,
  { decisions, history }: Round,
): Item {
  if (item.rule === 'awaiting_run' || !decisions.concern(item.id)) return item;
  // A person's decision takes the place of the row that would have decided.
  const traceEndingIn = (event: TraceEvent, { by }: Decision): Item['trace'] =>
    item.trace?.with(-1, { commit: history.commit, event, by });
  const { hold, releases } = decisions.on(item.id, item.kind);
  const acceptances = releases.filter(({ verb }) => verb === 'accept');
  const acceptance = acceptances.find(acceptanceHolds);
  // A test or check that passed needs no exception.
  if (acceptance && (item.outcome !== 'ok' || item.kind === 'finding')) {
    const why = `Accepted by ${acceptance.by}${acceptance.selfAttested ? ' (self-attested)' : ''}: ${acceptance.reason}`;
    return {
      ...item,
      ...attribution(acceptance),
      outcome: 'accepted',
      rule: 'human_accept',
      why,
      step: undefined,
      trace: traceEndingIn('released', acceptance),
      suggestedRuling: suggestRuling?.(acceptance.reason),
    };
  }
  if (hold?.verb === 'block' && releases.length === 0) {
    const why = `Blocked by ${hold.by}: ${hold.reason}`;
    return {
      ...item,
      ...attribution(hold),
      outcome: 'blocking',
      rule: 'human_block',
      why,
      isDisputable: false,
      step: undefined,
      trace: traceEndingIn('blocked', hold),
    };
  }
  const [lapsed] = acceptances;
  return lapsed && item.outcome !== 'ok'
    ? { ...item, why: `${item.why} The acceptance by ${lapsed.by} was for earlier code.` }
    : item;
}

export const attribution = ({ by, selfAttested }: Decision): Pick<Item, 'decided_by' | 'self_attested'> => ({
  decided_by: by,
  ...(selfAttested && { self_attested: true }),
});

function blockedUntilAccepted(
  { id, kind, outcome, acceptanceHolds = () => true }: Draft,
  { facts, decisions }: Round,
): boolean {
  if (!decisions.concern(id)) return false;
  const { hold, releases } = decisions.on(id, kind);
  const first = releases.findLast((release) => release.verb === 'accept' && acceptanceHolds(release));
  return first?.givenOn === facts.pull.head && (outcome === 'blocking' || hold?.verb === 'block');
}

/** A block stands until it is lifted, even when nothing lists its item any more. */
function blockedButUnlisted(
  applied: readonly DecisionMemory[],
  listed: ReadonlyMap<string, Draft>,
  { decisions }: Round,
): Draft[] {
  const unlisted = new Map(
    applied.flatMap(({ id, item }) =>
      id === undefined || !item || listed.has(id) ? [] : [[id, item] as const],
    ),
  );
  return [...unlisted]
    .filter(([id, { kind }]) => {
      const { hold, releases } = decisions.on(id, kind);
      return hold?.verb === 'block' && releases.length === 0;
    })
    .map(([id, item]) => ({ ...item, id, outcome: 'blocking', rule: 'human_block', why: '' }));
}

function remembered(
  { givenOn, selfAttested, line, ...decision }: Decision,
  draft: Draft | undefined,
): DecisionMemory {
  // A dispute's reason is kept with its finding.
  if (decision.verb === 'dispute') return { ...decision, reason: '' };
  if (decision.verb !== 'block') return decision;
  if (!draft) return { item: FORGOTTEN, ...decision };
  const { kind, source, title, file } = draft;
  return { ...decision, item: { kind, source, title: clip(title, 200), file, line: draft.line } };
}
