// Ever smaller versions of a record, for a store with a size limit. What holds the merge goes last.
import { isNewTest, type Evidence, type NewTest } from '../../model/evidence.js';
import type { FindingMemory, Note } from '../../model/finding-memory.js';
import { itemId } from '../../model/ids.js';
import type { GateRecord } from '../../model/record.js';
import { groupBy } from '../../text/group-by.js';
import { clip, count } from '../../text/wording.js';
import { titleDigest } from '../../text/words.js';
import { isOpen } from '../findings/closing.js';
import { assessmentOf, isGap, lastNote } from '../findings/notes.js';
import { withoutBaseline } from './merge.js';

/** Titles are cut short rather than remember fewer open gaps than this. */
const PROMISED_GAPS = 500;

const STANDS_IN =
  'This stands for them until the code changes and their reviewer completes a review, which counts as a first pass.';

export function* abridgements(whole: GateRecord): Generator<GateRecord> {
  const decided = new Set(whole.decisions.map(({ id }) => id));
  let record = whole;
  const only = (isKept: (finding: FindingMemory) => boolean): GateRecord => ({
    ...record,
    abridged: true,
    has_shed: true,
    shed_until: whole.rounds.at(-1)?.since,
    findings: record.findings.filter(
      (finding) => isKept(finding) || isOpen(finding) || decided.has(finding.id) || hasProof(finding),
    ),
  });

  yield record;
  yield (record = withDetail(record, 300, decided));
  yield (record = { ...record, has_shed: true, shown: undefined });
  yield (record = withDetail(record, 0, decided));
  // Markers are found afresh in each run, and their ids follow from their text.
  yield (record = { ...record, has_shed: true, markers: record.markers.filter(({ id }) => decided.has(id)) });
  yield (record = only((finding) => assessmentOf(finding).outcome !== 'info' || isGap(finding)));
  yield (record = {
    ...only((finding) => isGap(finding) || lastNote(finding, 'answer') !== undefined),
    claims: record.claims.filter((claim) => claim.disputed_on !== undefined),
  });
  yield (record = withTitles(record, 120));
  yield (record = { ...only(() => false), evidence: [] });
  record = yield* withFewerTests(record);

  const first = (finding: FindingMemory): number => (decided.has(finding.id) ? 0 : finding.proofs ? 1 : 2);
  record = { ...record, findings: record.findings.toSorted((a, b) => first(a) - first(b)) };
  const promised = PROMISED_GAPS + record.findings.filter(({ id }) => decided.has(id)).length;
  for (const kept of [promised * 4, promised * 2, promised]) {
    if (kept < record.findings.length) yield overflowing(record, kept);
  }
  for (const length of [60, 30, 12]) yield overflowing((record = withTitles(record, length)), promised);
  for (let kept = promised >> 1; kept > 0; kept >>= 1) yield overflowing(record, kept);
}

const hasProof = ({ proofs, lost_test }: FindingMemory): boolean =>
  proofs !== undefined || lost_test === true;

const evidenceIn = (note: Note): Evidence | undefined => (note.saw === 'answer' ? note.evidence : undefined);

/** Each step drops the largest of the kept tests, whose findings then stay open. */
function* withFewerTests(whole: GateRecord): Generator<GateRecord, GateRecord> {
  const testsOf = ({ proofs = [], evidence, notes }: FindingMemory): NewTest[] =>
    [...proofs.map((proof) => proof.evidence), evidence, ...notes.map(evidenceIn)].filter(isNewTest);
  const sizeOf = (finding: FindingMemory): number => JSON.stringify(testsOf(finding)).length;
  const largestFirst = whole.findings
    .filter((finding) => testsOf(finding).length > 0)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  const without = (finding: FindingMemory): FindingMemory => {
    const proofs = finding.proofs?.filter(({ evidence }) => !isNewTest(evidence));
    return {
      ...finding,
      evidence: isNewTest(finding.evidence) ? undefined : finding.evidence,
      notes: finding.notes.filter((note) => !isNewTest(evidenceIn(note))),
      proofs: proofs?.length ? proofs : undefined,
      lost_test: proofs?.length === finding.proofs?.length ? finding.lost_test : true,
    };
  };
  let record = whole;
  for (
    let lost = 1;
    record.findings.some((finding) => testsOf(finding).length > 0);
    lost = Math.ceil(lost * 1.2)
  ) {
    const losers = new Set(largestFirst.slice(0, lost));
    yield (record = {
      ...whole,
      findings: whole.findings.map((each) => (losers.has(each) ? without(each) : each)),
    });
  }
  return record;
}

/** Reasons and command output, cut to that length. An accepted finding is told from its namesakes by its reason. */
function withDetail(
  record: GateRecord,
  length: number,
  decided: ReadonlySet<string | undefined>,
): GateRecord {
  const cut = (text: string | undefined): string | undefined =>
    text === undefined || length === 0 ? undefined : clip(text, length);
  const end = (text: string | undefined): string | undefined =>
    length === 0 ? undefined : text?.slice(-length);
  return {
    ...record,
    findings: record.findings.map((finding) => ({
      ...finding,
      reason: decided.has(finding.id) ? finding.reason && clip(finding.reason, 300) : cut(finding.reason),
      notes: finding.notes.map((note) =>
        note.saw === 'report'
          ? { ...note, assessed: { ...note.assessed, why: cut(note.assessed.why) } }
          : note.saw === 'answer'
            ? { ...note, reason: cut(note.reason) }
            : note.saw === 'dispute'
              ? { ...note, reason: clip(note.reason, 300) }
              : note,
      ),
    })),
    evidence: record.evidence.map(({ offered, result }) => ({
      offered,
      result: { ...result, output: end(result.output) },
    })),
    checks: record.checks.map((check) => ({ ...check, output: end(check.output) })),
    claims: record.claims.map((claim) => ({
      ...claim,
      node: {
        ...claim.node,
        findings: claim.node.findings.map((vote) => ({ ...vote, reason: cut(vote.reason) })),
      },
    })),
  };
}

/** Earlier versions go too, and evidence that proved nothing: a reviewer who reports the finding again offers it again. */
function withTitles(record: GateRecord, length: number): GateRecord {
  const shorten = (finding: FindingMemory): FindingMemory => ({
    ...finding,
    evidence: isGap(finding) || finding.proofs ? undefined : finding.evidence,
    notes: finding.notes.map((note) =>
      note.saw === 'report' ? { ...note, earlier_contents: undefined, earlier_code: undefined } : note,
    ),
    ...(finding.title.length > length && {
      title: clip(finding.title, length),
      words_digest: finding.words_digest ?? titleDigest(finding.title),
    }),
  });
  const claims = record.claims.map((claim) => ({
    ...claim,
    node: { ...claim.node, claim: clip(claim.node.claim, length) },
  }));
  return { ...record, claims, findings: record.findings.map(shorten) };
}

/** For each source that loses gaps, one gap stands for them, and its next review is a first pass. */
function overflowing(record: GateRecord, kept: number): GateRecord {
  const lost = groupBy(record.findings.slice(kept), ({ source }) => source);
  const standIns = [...lost].map(([source, findings]): FindingMemory => ({
    id: itemId('record_full', source, record.head),
    source,
    title: `${count(findings.length, 'more gap')} than the record can hold`,
    severity: 'blocker',
    category: 'other',
    notes: [
      {
        seq: 0,
        commit: record.head,
        saw: 'report',
        cause: 'raised',
        assessed: { outcome: 'blocking', rule: 'record_full', why: STANDS_IN },
        anchor: { commit: record.head },
      },
    ],
  }));
  return {
    ...record,
    sources: record.sources.map((source) => (lost.has(source.name) ? withoutBaseline(source) : source)),
    findings: [
      ...record.findings
        .slice(0, kept)
        .filter((finding) => assessmentOf(finding).rule !== 'record_full' || !lost.has(finding.source)),
      ...standIns,
    ],
  };
}
