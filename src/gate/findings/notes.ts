// A finding's notes: adding one, joining two lists, and what can be read straight off them.
// Notes say only what a run saw. closing.ts derives the finding's state from them.
import type { Anchor, Assessment, FindingMemory, Note, NoteOf } from '../../model/finding-memory.js';
import type { ReportCause } from '../../model/trace.js';

type Noted = Pick<FindingMemory, 'notes'>;
type WithoutSeq<Each> = Each extends unknown ? Omit<Each, 'seq'> : never;
export type NewNote = WithoutSeq<Note>;

export function withNote(finding: FindingMemory, note: NewNote): FindingMemory {
  return { ...finding, notes: appended(finding.notes, note) };
}

export function appended(notes: readonly Note[], note: NewNote): Note[] {
  const last = notes.at(-1);
  return last ? compacted([...notes, { seq: last.seq + 1, ...note }]) : [{ seq: 0, ...note }];
}

export const lastNote = <Kind extends Note['saw']>({ notes }: Noted, kind: Kind): NoteOf<Kind> | undefined =>
  notes.findLast((note): note is NoteOf<Kind> => note.saw === kind);

export function lastReport(finding: Noted): NoteOf<'report'> {
  const report = lastNote(finding, 'report');
  if (!report) throw new Error('A finding was remembered without a report.');
  return report;
}

/** The last note of that kind, unless a report has come after it and so made it count for nothing. */
export function sinceReport<Kind extends Note['saw']>(finding: Noted, kind: Kind): NoteOf<Kind> | undefined {
  const note = lastNote(finding, kind);
  return note && note.seq > lastReport(finding).seq ? note : undefined;
}

/** Where changes are measured from. */
export function anchorOf(finding: Noted): Anchor {
  const { anchor, commit } = sinceReport(finding, 'doubt') ?? lastReport(finding);
  return anchor ?? { commit };
}

const assessmentIn = (note: Note): Assessment | undefined => ('assessed' in note ? note.assessed : undefined);

/** What the last report or answer made of the finding, whether or not the finding has closed since. */
export function assessmentOf(finding: Noted): Assessment {
  const note = finding.notes.findLast(assessmentIn);
  return (note && assessmentIn(note)) ?? lastReport(finding).assessed;
}

const BY_REVIEWER: readonly ReportCause[] = ['raised', 'reported_again'];

const isByReviewer = (note: Note): note is NoteOf<'report'> =>
  note.saw === 'report' && BY_REVIEWER.includes(note.cause);

/** The commit on which the reviewer last gave the finding in its own words. */
export const lastSaidOn = ({ notes }: Noted): string | undefined => notes.findLast(isByReviewer)?.commit;

/** The commit on which the finding was first a blocker. */
export const raisedOn = ({ notes }: Noted): string | undefined =>
  notes.find((note) => note.saw === 'report' && note.assessed.rule !== 'minor')?.commit;

const isSettingAside = (note: Note): boolean => note.saw === 'answer' && note.assessed?.rule === 'set_aside';

/** A finding that a prover has set aside starts afresh. */
const sinceSetAside = (notes: readonly Note[]): Note[] =>
  notes.slice(notes.findLastIndex(isSettingAside) + 1);

const firstBlocking = ({ notes }: Noted): Note | undefined =>
  sinceSetAside(notes).find((note) => assessmentIn(note)?.outcome === 'blocking');

/** Whether the finding has blocked on this pull request, and no prover has set it aside since. */
export const isGap = (finding: Noted): boolean => firstBlocking(finding) !== undefined;

/** The commit of the review that made the finding a gap. A prover's test is no review. */
export function openedOn(finding: Noted): string | undefined {
  const note = firstBlocking(finding);
  return note && isByReviewer(note) ? note.commit : undefined;
}

/** Notes with one key say the same kind of thing, so the last one outdates the others. */
function keyOf(note: Note): string {
  if (note.saw === 'report') return `report ${note.cause}`;
  if (isSettingAside(note)) return 'set aside';
  if (note.saw === 'answer') return `answer ${String(note.assessed !== undefined)}`;
  return 'thread' in note ? `${note.saw} ${note.thread}` : note.saw;
}

/** Keeps the last note of each kind, the first report with each outcome, and the one that opened the gap. No state depends on the others. */
export function compacted(notes: readonly Note[]): Note[] {
  const last = new Map(notes.map((note) => [keyOf(note), note]));
  const reports = notes.filter((note) => note.saw === 'report');
  const first = new Map(reports.toReversed().map((note) => [note.assessed.outcome, note]));
  const opening = firstBlocking({ notes: [...notes] });
  return notes
    .filter(
      (note) =>
        note === opening ||
        last.get(keyOf(note)) === note ||
        (note.saw === 'report' && first.get(note.assessed.outcome) === note),
    )
    .map((note) => (note.saw === 'report' && note !== reports.at(-1) ? withoutDetail(note) : note));
}

function withoutDetail({ seq, commit, saw, cause, assessed: { outcome, rule } }: NoteOf<'report'>): Note {
  return { seq, commit, saw, cause, assessed: { outcome, rule } };
}

/**
 * The notes of two overlapping runs as one list. A report that only one of the runs saw goes after whatever only the
 * other saw, since that run let go of the finding without knowing of the report.
 */
export function unitedNotes(ours: readonly Note[], theirs: readonly Note[]): Note[] {
  const identity = (note: Note): string =>
    `${note.seq} ${note.commit} ${keyOf(note)} ${assessmentIn(note)?.outcome ?? ''}`;
  /** The notes that the other list lacks, and has not merely outdated. */
  const news = (some: readonly Note[], others: readonly Note[]): Note[] =>
    some.filter(
      (note) =>
        !others.some(
          (other) =>
            identity(other) === identity(note) || (keyOf(other) === keyOf(note) && other.seq > note.seq),
        ),
    );
  const [ourNews, theirNews] = [news(ours, theirs), news(theirs, ours)];
  if (ourNews.length === 0) return [...theirs];
  if (theirNews.length === 0) return [...ours];

  const gravity = (note: Note): number =>
    ['answer', 'report', 'blocking'].indexOf(
      assessmentIn(note)?.outcome === 'blocking' ? 'blocking' : note.saw,
    );
  const weight = (some: readonly Note[]): number => Math.max(...some.map(gravity));
  const [base, later] = weight(ourNews) > weight(theirNews) ? [theirs, ourNews] : [ours, theirNews];
  return later.reduce<Note[]>((notes, { seq, ...note }) => appended(notes, note), [...base]);
}
