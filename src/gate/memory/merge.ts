// Overlapping runs each store a record. Merging them keeps whatever either of them holds.
import type { History } from '../../history/history.js';
import { decisionKey } from '../../model/decision.js';
import { evidenceKey, isRed } from '../../model/evidence.js';
import { newSource, type FindingMemory, type SourceMemory } from '../../model/finding-memory.js';
import { sameLogin } from '../../model/pull-request.js';
import type { GateRecord, Memory, RoundMemory } from '../../model/record.js';
import { isUnknown } from '../../model/unknown.js';
import { statusRank } from '../../model/verdict.js';
import { groupBy } from '../../text/group-by.js';
import type { Facts } from '../facts.js';
import { isOpen } from '../findings/closing.js';
import { anchorOf, unitedNotes } from '../findings/notes.js';
import { unitedProofs } from '../findings/proof-list.js';

export const EMPTY_RECORD: GateRecord = {
  version: 3,
  head: '',
  base_branch: '',
  verdict: { status: 'pending', gate: 'fail: the gate has not run', degraded: false },
  rounds: [],
  sources: [],
  findings: [],
  test_rounds: [],
  markers: [],
  manual: [],
  claims: [],
  report_tests: [],
  decisions: [],
  evidence: [],
  checks: [],
};

export function mergeRecords({ records }: Memory): GateRecord {
  const [first = EMPTY_RECORD, ...rest] = records.map(({ record, storedAt }) => ({
    ...record,
    rounds: record.rounds.map((round) => ({ ...round, reported_at: round.reported_at ?? storedAt })),
  }));
  return rest.reduce(merge, first);
}

/** What this run builds on. If a new base branch alters the own change, nobody has reviewed that yet; gaps stay. */
export function previousRecord({
  pull,
  memory,
  history,
  bots,
}: Pick<Facts, 'pull' | 'memory' | 'history' | 'bots'>): GateRecord {
  const record = mergeRecords(memory);
  if (record.base_branch === pull.baseBranch || keepsOwnChange(record, history)) return record;
  const judged = record.rounds.map(({ commit }) => commit);
  const lastOldReview = (login: string): string | undefined =>
    bots
      .find((bot) => sameLogin(bot.login, login))
      ?.reviews.findLast(({ commit = '' }) => judged.some((each) => each.startsWith(commit)))?.at;
  return {
    ...record,
    full_run_on: record.full_run_on && BEFORE_BASE_CHANGE,
    rounds: record.rounds.map((round) =>
      round.commit === pull.head ? { ...round, merge_base: pull.mergeBase } : round,
    ),
    sources: record.sources.map((source) => ({
      ...withoutBaseline(source),
      reviewed: undefined,
      void_until: lastOldReview(source.name) ?? source.void_until,
    })),
  };
}

/** Either the last head has the same merge base with the new branch, or the own change is the same after all. */
function keepsOwnChange({ rounds }: GateRecord, history: History): boolean {
  const last = rounds.at(-1);
  if (!last || last.merge_base === history.mergeBase) return last !== undefined;
  if (history.objects.mergeBase(last.commit, history.mergeBase) === last.merge_base) return true;
  const own = history.ownChangeBeside(last.commit, last.merge_base);
  return !isUnknown(own) && own.differences().length === 0;
}

/**
 * Adds what a run had found before it saw that another had stored a record of the same commit. Judged
 * only against that record, its gaps would be new opinions on code already seen.
 */
export function withUnpublished(memory: Memory, { head, findings, evidence }: GateRecord): Memory {
  const latest = memory.records.at(-1);
  if (latest?.record.head !== head) return memory;
  return {
    ...memory,
    records: [...memory.records, { ...latest, record: { ...latest.record, findings, evidence } }],
  };
}

/**
 * Adds what a run had proved before a push overtook it, or gives undefined if that is nothing new. Nobody saw
 * that round, so it moves no baseline and is not counted.
 */
export function withLateProofs(stored: GateRecord, late: GateRecord): GateRecord | undefined {
  const known = new Set(stored.findings.filter(({ proofs }) => proofs).map(({ id }) => id));
  const proven = late.findings.filter(
    (finding) => finding.proofs && isOpen(finding) && !known.has(finding.id),
  );
  if (proven.length === 0) return undefined;
  const newSources = late.sources
    .filter(({ name }) => proven.some(({ source }) => source === name))
    .map(({ name, origin, kind }): SourceMemory => ({ ...newSource(name, origin), kind }));
  return {
    ...stored,
    sources: unite([...newSources, ...stored.sources], ({ name }) => name),
    findings: unitedFindings([...stored.findings, ...proven]),
    test_rounds: [...new Set([...late.test_rounds, ...stored.test_rounds])],
  };
}

/** Marks a full run that was made against another base branch. It matches no real commit. */
const BEFORE_BASE_CHANGE = 'another base';

export const withoutBaseline = (source: SourceMemory): SourceMemory => ({
  ...source,
  baseline: undefined,
  earlier_baseline: undefined,
  reviewed: source.reviewed?.map((review) => ({ ...review, dropped: true })),
});

function merge(a: GateRecord, b: GateRecord): GateRecord {
  // A slow run can store its record after a run on the next commit has.
  const isLate = a.head !== b.head && a.rounds.length > b.rounds.length;
  const [older, newer] = isLate ? [b, a] : [a, b];
  const sameHead = older.head === newer.head;
  const isGraver = sameHead && statusRank(older.verdict.status) < statusRank(newer.verdict.status);
  const both = <K extends ListKey>(key: K): GateRecord[K][number][] => [...older[key], ...newer[key]];
  return {
    ...newer,
    verdict: isGraver ? older.verdict : newer.verdict,
    full_run_on: older.full_run_on === newer.head ? newer.head : (newer.full_run_on ?? older.full_run_on),
    failed_on: newer.failed_on ?? (newer.full_run_on === older.failed_on ? undefined : older.failed_on),
    lost_on: newer.lost_on ?? older.lost_on,
    shown: [...new Set([...(older.shown ?? []), ...(newer.shown ?? [])])],
    has_shed: newer.has_shed ?? older.has_shed,
    shed_until: newer.shed_until ?? older.shed_until,
    rounds: mergeRounds(older.rounds, newer.rounds),
    sources: unite(
      both('sources'),
      ({ name }) => name,
      ({ baseline, state }) => weight(baseline === newer.head, state !== 'running'),
    ),
    findings: unitedFindings(both('findings')),
    test_rounds: older.test_rounds.length > newer.test_rounds.length ? older.test_rounds : newer.test_rounds,
    markers: unite(both('markers'), ({ id }) => id),
    manual: unite(
      both('manual'),
      ({ id }) => id,
      (test) => Number(test.asked_on !== undefined),
    ),
    claims: unite(
      both('claims'),
      ({ node }) => node.id,
      (claim) => weight(claim.voted_on === newer.head, claim.disputed_on !== undefined),
    ),
    unread: unite([...(older.unread ?? []), ...(newer.unread ?? [])], ({ keys }) => keys.join()),
    report_tests: unite(both('report_tests'), ({ report }) => report),
    decisions: unite(both('decisions'), decisionKey),
    refused: [...new Set([...(older.refused ?? []), ...(newer.refused ?? [])])],
    evidence: unite(
      sameHead ? both('evidence') : newer.evidence,
      ({ offered }) => evidenceKey(offered),
      ({ result }) =>
        weight(
          result.state === 'reproduced',
          isRed(result),
          result.state === 'not_reproduced',
          result.state !== 'not_run',
        ),
    ),
    checks: unite(
      both('checks'),
      ({ commit, name }) => `${commit} ${name}`,
      ({ status }) => Number(status === 'fail'),
    ),
  };
}

type ListKey = { [K in keyof GateRecord]-?: GateRecord[K] extends unknown[] ? K : never }[keyof GateRecord];

/** One value for each key: the heaviest, and of those the last. */
function unite<T>(
  values: readonly T[],
  keyOf: (value: T) => string,
  weigh: (value: T) => number = () => 0,
): T[] {
  return [...groupBy(values, keyOf).values()].map((twins) =>
    twins.reduce((best, value) => (weigh(value) >= weigh(best) ? value : best)),
  );
}

/** Each trait outweighs all that follow it. */
const weight = (...traits: boolean[]): number => traits.reduce((sum, trait) => sum * 2 + Number(trait), 0);

/** One finding for each id, with all that any of the records has noted. */
const unitedFindings = (findings: readonly FindingMemory[]): FindingMemory[] =>
  [...groupBy(findings, ({ id }) => id).values()].map((twins) => twins.reduce(unitedFinding));

function unitedFinding(older: FindingMemory, newer: FindingMemory): FindingMemory {
  const notes = unitedNotes(older.notes, newer.notes);
  // A finding's words and place belong to its last report.
  const hasLastReport = (finding: FindingMemory): boolean => anchorOf(finding) === anchorOf({ notes });
  const last = hasLastReport(older) && !hasLastReport(newer) ? older : newer;
  const keys = [older, newer]
    .flatMap((finding) => finding.keys ?? [])
    .filter((key) => !last.keys?.includes(key));
  return {
    ...last,
    critical: older.critical && isOpen(older) ? true : last.critical,
    keys: keys.length > 0 ? [...new Set(keys), ...(last.keys ?? [])] : last.keys,
    proofs: unitedProofs(older.proofs, newer.proofs),
    notes,
  };
}

/** Of two reports on one commit, the first is the one that people saw first. */
const mergeRounds = (older: readonly RoundMemory[], newer: readonly RoundMemory[]): RoundMemory[] =>
  newer.map((round, place) =>
    older[place]?.commit === round.commit ? { ...round, reported_at: older[place].reported_at } : round,
  );
