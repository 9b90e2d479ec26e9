// Records of versions 1 and 2, as version 3. Nothing else knows the old versions.
// They stored each finding's state. Here it becomes the notes from which the rules derive that same state.
import * as z from 'zod';
import { appended, type NewNote } from '../gate/findings/notes.js';
import { evidenceSchema } from '../model/evidence.js';
import {
  proofSchema,
  sourceMemorySchema,
  newSource,
  type Anchor,
  type Assessment,
  type FindingMemory,
  type Note,
} from '../model/finding-memory.js';
import { IdPool } from '../model/ids.js';
import { isBot } from '../model/pull-request.js';
import { recordSchema, type GateRecord } from '../model/record.js';
import { outcomeSchema, ruleSchema } from '../model/result.js';
import { answerKindSchema, findingSchema } from '../model/review.js';
import { groupBy } from '../text/group-by.js';
import { titleKey } from '../text/words.js';

const text = z.string().optional();
const texts = z.array(z.string()).optional();
const flag = z.literal(true).optional();

const oldFindingSchema = findingSchema.extend({
  id: z.string(),
  source: z.string(),
  words_digest: text,
  keys: texts,
  repeats: texts,
  proofs: z.array(proofSchema).optional(),
  lost_test: flag,
  /** All that the notes replace. */
  outcome: outcomeSchema,
  rule: ruleSchema,
  why: text,
  judged_on: z.string(),
  accepted_before: text,
  raised_on: text,
  reported_on: z.string(),
  merge_base: text,
  blob: text,
  place: z.object({ on: z.string(), blob: text, was: text, was_around: text }).optional(),
  held_in: texts,
  gap: z.boolean(),
  opened_on: text,
  came_back: flag,
  answer: z
    .object({ answer: answerKindSchema, reason: text, evidence: evidenceSchema.optional(), overruled: flag })
    .optional(),
  closed_by: z.array(z.object({ path: z.string(), blob: text })).optional(),
  closer: z.enum(['proof', 'person', 'bot', 'thread']).optional(),
  held_as: ruleSchema.optional(),
});

const oldRecordSchema = recordSchema.extend({
  version: z.literal(2),
  findings: z.array(oldFindingSchema),
  report_gaps: z.array(z.object({ title: z.string(), file: text, verification: z.string() })),
});

type OldFinding = z.infer<typeof oldFindingSchema>;
type OldRecord = z.infer<typeof oldRecordSchema>;

export const version2Schema = oldRecordSchema.transform(migrateRecord);

/** Version 1 had one proof for a finding, told a bot by its name, and kept neither grades nor file modes. */
export const version1Schema = oldRecordSchema
  .omit({ test_rounds: true })
  .extend({
    version: z.literal(1),
    sources: z.array(sourceMemorySchema.omit({ origin: true })),
    findings: z.array(oldFindingSchema.extend({ proof: evidenceSchema.optional() })),
  })
  .transform((record) =>
    migrateRecord({
      ...record,
      version: 2,
      test_rounds: [],
      ...(record.abridged && { has_shed: true }),
      sources: record.sources.map((source) => ({ ...source, origin: isBot(source.name) ? 'bot' : 'file' })),
      findings: record.findings.map(({ proof, ...finding }) => ({
        ...finding,
        ...(proof && { proofs: [{ evidence: proof, red_on: [] }] }),
        ...(finding.category === 'security' && { critical: true }),
      })),
    }),
  );

function migrateRecord({ report_gaps, ...record }: OldRecord): GateRecord {
  const findings = record.findings.map((finding) => migrateFinding(finding, record));
  const gaps = migrateReportGaps(report_gaps, record.rounds[0]?.commit ?? record.head).filter(
    ({ id }) => !findings.some((finding) => finding.id === id),
  );
  const reports = new Set(
    gaps.map(({ source }) => source).filter((name) => !record.sources.some((each) => each.name === name)),
  );
  return {
    ...record,
    version: 3,
    sources: [...record.sources, ...Array.from(reports, (name) => newSource(name, 'report'))],
    findings: [...findings, ...gaps],
  };
}

/** Version 1 wrote no letter for a file's mode. Nearly every file is a plain one, and for the rest the texts are compared. */
const withMode = (blob: string | undefined): string | undefined => (blob?.length === 10 ? `${blob}f` : blob);

function migrateFinding(old: OldFinding, record: Pick<OldRecord, 'rounds' | 'sources'>): FindingMemory {
  const { id, source, words_digest, keys, repeats, proofs, lost_test } = old;
  // A finding that came from version 1 has no `raised_on`, and may have been of any grade.
  const isUngraded =
    old.severity === 'blocker' &&
    old.raised_on === undefined &&
    old.outcome !== 'advisory' &&
    old.rule !== 'earlier_advice';
  return {
    ...findingSchema.parse(old),
    ...(isUngraded && { sole_grade: true }),
    ...{ id, source, words_digest, keys, repeats, proofs, lost_test },
    notes: notesOf(old, record).reduce<Note[]>(appended, []),
  };
}

function notesOf(old: OldFinding, { rounds, sources }: Pick<OldRecord, 'rounds' | 'sources'>): NewNote[] {
  const { file, line, end_line, place, reported_on, merge_base, held_in = [], answer, gap } = old;
  const blob = withMode(old.blob);
  const reported = { commit: reported_on, merge_base };
  // The stored lines have been followed to `place`. Where the file had changed, they hold only on that commit.
  const hasMoved = place !== undefined && withMode(place.blob) !== blob;
  const anchor: Anchor = {
    ...(hasMoved ? { commit: place.on, blob: withMode(place.blob) } : { ...reported, blob }),
    file,
    line,
    end_line,
  };
  const assessed = assessmentIn(old);
  const firstOn = (gap ? old.opened_on : undefined) ?? old.raised_on ?? reported_on;
  const first =
    gap && assessed.outcome !== 'blocking'
      ? ({ outcome: 'blocking', rule: 'carried_forward' } as const)
      : undefined;
  const cause = old.came_back ? 'repeated' : firstOn === reported_on && !first ? 'raised' : 'reported_again';

  const placeOfRound = (commit: string | undefined): number =>
    rounds.findLastIndex((round) => round.commit === commit);
  const redOn = old.proofs
    ?.flatMap(({ red_on }) => red_on.slice(-1))
    .find((commit) => placeOfRound(commit) > placeOfRound(reported_on));
  const thread = old.keys?.at(-1);
  const resolved = (resolver: 'person' | 'anyone', by?: string): NewNote[] =>
    thread === undefined ? [] : [{ commit: old.judged_on, saw: 'thread', thread, resolver, by }];

  const isClosed = old.outcome === 'ok';
  const isOfFile = sources.some(({ name, origin }) => name === old.source && origin !== 'bot');
  const isInReach =
    place?.was ??
    place?.was_around ??
    (line === undefined || (isOfFile && !old.critical && old.rule !== 'needs_proof'));
  const hasChanged = isClosed
    ? old.closer !== 'person'
    : hasMoved &&
      Boolean(isInReach) &&
      !old.proofs &&
      assessed.outcome !== 'advisory' &&
      assessed.outcome !== 'info';
  const files = (old.closed_by ?? (isClosed || file === undefined ? [] : [{ path: file, blob }])).map(
    (each) => ({ ...each, blob: withMode(each.blob) }),
  );
  const closing = { commit: old.judged_on };

  const notes: (NewNote | NewNote[] | false | undefined)[] = [
    cause !== 'raised' && { commit: firstOn, saw: 'report', cause: 'raised', assessed: first ?? assessed },
    old.accepted_before !== undefined && { commit: reported_on, saw: 'lapse', at: old.accepted_before },
    // The record does not say whether the thread was resolved before the finding came back, so it is taken to have been.
    old.came_back && !isClosed && resolved('anyone'),
    {
      commit: reported_on,
      saw: 'report',
      cause,
      assessed,
      anchor:
        redOn !== undefined && !isClosed && !hasMoved
          ? { ...anchor, commit: redOn, merge_base: undefined }
          : anchor,
      content: held_in.at(-1),
      earlier_contents: held_in.length > 1 ? held_in.slice(0, -1) : undefined,
    },
    answer && { ...closing, saw: 'answer', ...answer, anchor: file === undefined ? closing : anchor },
    old.rule === 'earlier_advice' && { ...closing, saw: 'silence' },
    hasChanged && { commit: isClosed ? old.judged_on : anchor.commit, saw: 'change', files, since: reported },
    old.closer === 'person' && resolved('person', /^(\S+) resolved its thread/.exec(old.why ?? '')?.[1]),
    (old.closer === 'bot' || old.closer === 'thread') && resolved('anyone'),
    isClosed &&
      old.closer !== 'person' &&
      (old.closer === 'proof' ? { ...closing, saw: 'green' } : { ...closing, saw: 'silence', why: old.why }),
  ];
  return notes.flatMap((note) => note || []);
}

/** The old `rule` said both why a finding was admitted and what state it was in. */
function assessmentIn({ outcome, rule, why, gap, held_as, evidence }: OldFinding): Assessment {
  if (rule === 'earlier_advice') return { outcome: 'advisory', rule: 'no_evidence', why };
  if (outcome !== 'ok') return { outcome, rule, why };
  if (gap || rule === 'record_full') return { outcome: 'blocking', rule: gap ? 'carried_forward' : rule };
  return { outcome: 'human', rule: held_as ?? (evidence ? 'evidence_not_run' : 'over_budget') };
}

/**
 * The old record said only under which verification each of GSD's gaps had blocked. Replaying the report's history
 * judges them again, so each is kept as a finding that its verification lists, even if a squash has hidden that.
 */
function migrateReportGaps(gaps: OldRecord['report_gaps'], commit: string): FindingMemory[] {
  const named = gaps.flatMap(({ verification, ...gap }) => {
    const [, folder, report, stamp] = /^(.*)\/([^/]*)@(\w+)$/.exec(verification) ?? [];
    if (folder === undefined || stamp === undefined) return [];
    const id = new IdPool([]).next('report gap', folder, gap.file ?? '', titleKey(gap.title));
    return { ...gap, id, source: `${folder}/${report ?? ''}`, stamp };
  });
  return [...groupBy(named, ({ id }) => id).values()].flatMap((twins) =>
    twins.slice(-1).map(({ stamp, ...gap }) => ({
      ...gap,
      severity: 'blocker',
      category: 'other',
      keys: twins.map((twin) => twin.stamp),
      notes: appended([], {
        commit,
        saw: 'report',
        cause: 'raised',
        assessed: { outcome: 'info', rule: 'minor' },
        anchor: { commit },
      }),
    })),
  );
}
