// The log of what people have decided: the comments as they are now, and the blocks that earlier runs saw.
import { isBefore, oldestFirst, type Timeline } from '../../history/timeline.js';
import type { Config } from '../../model/config.js';
import { decisionKey, type DecisionMemory, type Verb } from '../../model/decision.js';
import type { FindingMemory } from '../../model/finding-memory.js';
import type { GateRecord } from '../../model/record.js';
import type { Item } from '../../model/result.js';
import { groupBy } from '../../text/group-by.js';
import { clip } from '../../text/wording.js';
import type { CommandLine, Facts } from '../facts.js';
import {
  authorityToOverride,
  authorityToRelease,
  objectionToDisputing,
  objectionToHolding,
  wasAuthor,
  type Authority,
} from './authority.js';
import { DECIDING, isVerb, parseCommand, unknownVerb, type Objection } from './command.js';

/** A recheck or a call for help is kept only to answer it. Anyone may ask, and must not fill the record that way. */
const MOST_REQUESTS = 10;

export interface Decision extends DecisionMemory {
  /** The commit that the gate had last reported on; undefined when that cannot be told. */
  readonly givenOn: string | undefined;
  readonly selfAttested: boolean;
  /** Absent when the comment no longer says it. */
  readonly line?: CommandLine;
}

export interface ItemDecisions {
  /** The latest `block` or `fail`. */
  readonly hold: Decision | undefined;
  /**
   * Each `accept` and `pass` after it, newest first. Any one that still holds releases the item: were it
   * only the newest, deleting that comment could bring an older one back, and so unblock.
   */
  readonly releases: readonly Decision[];
}

const isHold = (verb: Verb): boolean => verb === 'block' || verb === 'fail';

export const appliesTo = ({ verb }: Decision, kind: Item['kind']): boolean =>
  verb === 'accept' || verb === 'block' || (kind === 'manual' && verb !== 'dispute');

export interface Refused {
  readonly line: CommandLine;
  readonly objection: Objection;
  /** The finding of the thread that it stands in. */
  readonly subject?: string;
  /** The `decisionKey` that the command would have had, if it is well formed. */
  readonly key?: string | undefined;
}

export class Decisions {
  /** Oldest first. */
  readonly all: readonly Decision[];
  /** Commands that are malformed, void, or given without authority. */
  readonly refused: readonly Refused[];
  readonly #byItem: ReadonlyMap<string | undefined, readonly Decision[]>;

  constructor(all: readonly Decision[] = [], refused: readonly Refused[] = []) {
    this.all = all;
    this.refused = refused;
    this.#byItem = groupBy(all, ({ id }) => id);
  }

  /** Whether anyone has decided anything about this item. */
  concern(id: string): boolean {
    return this.#byItem.has(id);
  }

  on(id: string, kind: Item['kind']): ItemDecisions {
    const decisions = (this.#byItem.get(id) ?? []).filter((decision) => appliesTo(decision, kind));
    const lastHold = decisions.findLastIndex(({ verb }) => isHold(verb));
    return { hold: decisions[lastHold], releases: decisions.slice(lastHold + 1).reverse() };
  }

  /** Oldest first. */
  disputesOf(id: string): Decision[] {
    return (this.#byItem.get(id) ?? []).filter(({ verb }) => verb === 'dispute');
  }

  /** The latest command with that verb that is about this commit as a whole. */
  onCommit(verb: 'override' | 'help', commit: string): Decision | undefined {
    return this.all.findLast((decision) => decision.verb === verb && decision.commit === commit);
  }
}

interface CommandContext {
  readonly facts: Facts;
  readonly config: Config;
  readonly timeline: Timeline;
  readonly claimIds: ReadonlySet<string>;
  /** What earlier runs applied, by `decisionKey`. */
  readonly seen: ReadonlyMap<string, DecisionMemory>;
  /** What earlier runs refused, likewise. */
  readonly refusedBefore: ReadonlySet<string>;
}

/** `findings` tell which thread raised which finding. */
export function readDecisions(
  {
    facts,
    config,
    timeline,
    previous,
  }: Pick<CommandContext, 'facts' | 'config' | 'timeline'> & { previous: GateRecord },
  findings: readonly FindingMemory[],
): Decisions {
  const nodes = [
    ...facts.reviews.flatMap((review) => review.nodes),
    ...previous.claims.map(({ node }) => node),
  ];
  const claimIds = new Set([...nodes, ...previous.decisions].flatMap(({ id }) => id ?? []));
  const seen = new Map(previous.decisions.map((decision) => [decisionKey(decision), decision]));
  const subjects = new Map(findings.flatMap(({ id, keys = [] }) => keys.map((key) => [key, id] as const)));

  const context = { facts, config, timeline, claimIds, seen, refusedBefore: new Set(previous.refused) };

  const refused: Refused[] = [];
  const log = new Map<string, Omit<Decision, 'givenOn'>>();
  for (const [key, decision] of seen)
    if (isHold(decision.verb)) log.set(key, { ...decision, selfAttested: false });
  for (const line of facts.commands) {
    const subject = line.place.kind === 'thread' ? subjects.get(line.place.id) : undefined;
    for (const admitted of admit(line, subject, context)) {
      if ('why' in admitted) refused.push({ line, objection: admitted, subject, key: admitted.key });
      // What a run has seen is not reworded by a later edit.
      else log.set(decisionKey(admitted), { ...admitted, ...log.get(decisionKey(admitted)) });
    }
  }
  const given = [...log.values()].sort(inOrder);
  const forgotten = new Set(given.filter(({ verb }) => !DECIDING.includes(verb)).slice(0, -MOST_REQUESTS));
  const all = given
    .filter((decision) => !forgotten.has(decision))
    .map((decision) => ({ ...decision, givenOn: timeline.reportedBefore(decision.at) }));
  return new Decisions(all, refused);
}

type Admitted = Omit<Decision, 'givenOn'> | (Objection & Pick<Refused, 'key'>);

export const REFUSED_BEFORE: Objection = {
  why: 'An earlier run refused it, and a refused command stays refused. Post it again as a new comment.',
};

const IN_A_REVIEW: Objection = {
  why: 'A command does not count in a review. Post it as a plain comment, or as a reply in a thread.',
};

/** One answer for each item that the line names. */
function admit(line: CommandLine, subject: string | undefined, context: CommandContext): Admitted[] {
  const { comment, position, place, verb } = line;
  if (!isVerb(verb)) return [unknownVerb(line)];
  if (place.kind === 'review' && verb === 'recheck') return [];
  const given = {
    verb,
    comment: comment.id,
    position,
    by: comment.author,
    at: comment.createdAt,
    reason: '',
  };
  const command = place.kind === 'review' ? IN_A_REVIEW : parseCommand(verb, line, context.claimIds, subject);
  // Someone who may not give the command is not told how to spell it.
  if ('why' in command) {
    const authority = authorityFor(given, context);
    return ['why' in authority ? authority : command];
  }

  return (command.ids.length > 0 ? command.ids : [undefined]).map((id): Admitted => {
    const decision = { ...given, id, reason: clip(command.reason, verb === 'dispute' ? 1000 : 300) };
    const authority = authorityFor(decision, context);
    const key = decisionKey(decision);
    if ('why' in authority) return { ...authority, key };
    // Whether a dispute applies depends on its finding, which findings/disputes.ts looks at.
    if (verb === 'dispute') return { ...decision, ...authority, line };
    if (context.refusedBefore.has(key) && !context.seen.has(key)) return { ...REFUSED_BEFORE, key };
    const releases = DECIDING.includes(verb) && !isHold(verb);
    if (releases && comment.edit)
      return { why: 'The comment was edited, which makes it void. Post it as a new comment.' };

    const commit = context.seen.get(key)?.commit ?? commitMeant(decision, context);
    if (verb === 'override' && commit === undefined)
      return {
        why: "No commit had the gate's status when this was written. Post it again as a new comment.",
      };
    return {
      ...decision,
      ...authority,
      ...(releases && !authority.selfAttested && { independent: true }),
      commit,
      line,
    };
  });
}

function authorityFor(
  decision: DecisionMemory,
  { facts, config, timeline, seen }: CommandContext,
): Authority {
  const { verb, by, at } = decision;
  if (!DECIDING.includes(verb)) return { selfAttested: false };
  if (verb === 'dispute') return objectionToDisputing(by, facts, config) ?? { selfAttested: false };
  if (isHold(verb)) return objectionToHolding(by, facts, config) ?? { selfAttested: false };
  const authorship = !seen.get(decisionKey(decision))?.independent && wasAuthor(by, at, facts.pull, timeline);
  return (verb === 'override' ? authorityToOverride : authorityToRelease)(by, facts, config, authorship);
}

/** An override is for the commit that last had the gate's status. That may be an `error`, which leaves no record. */
function commitMeant(
  { verb, at }: DecisionMemory,
  { facts: { pull }, timeline }: CommandContext,
): string | undefined {
  if (verb !== 'override') return verb === 'help' ? pull.head : undefined;
  const { commit, reported_at } = timeline.lastReportBefore(at) ?? {};
  const isLatest = (time: string): boolean =>
    isBefore(time, at) && !(reported_at && isBefore(time, reported_at));
  return pull.shownAt?.some(isLatest) ? pull.head : commit;
}

/** Comments of one second are told apart by their ids. */
export const inOrder = (a: DecisionMemory, b: DecisionMemory): number =>
  oldestFirst(a.at, b.at) || Number(a.comment) - Number(b.comment) || a.position - b.position;
