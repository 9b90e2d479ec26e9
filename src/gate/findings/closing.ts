// When a finding closes, for every kind of source. The first row that holds decides, and its name ends the trace.
// See docs/rules.md#when-a-finding-closes
import { isNewTest } from '../../model/evidence.js';
import type { Assessment, FindingMemory, Note, NoteOf, Proof } from '../../model/finding-memory.js';
import type { RowName } from '../../model/trace.js';
import { holdsMerge } from '../../model/verdict.js';
import { assessmentOf, lastNote, lastReport, sinceReport } from './notes.js';

/** A `free` finding is minor or advice. */
export type FindingState = 'free' | 'open' | 'closed';

interface ClosingRow {
  readonly name: RowName;
  /** The note that makes the row hold, or simply whether it holds. */
  readonly when: (finding: FindingMemory) => Note | boolean | undefined;
  readonly state: FindingState;
}

export const ROWS: ClosingRow[] = [
  {
    name: 'never_held',
    when: (finding) => !holdsMerge(assessmentOf(finding).outcome) && !isSetAside(finding),
    state: 'free',
  },
  // The other half of this row, `/gate accept`, applies to every kind of item, in people/apply.ts.
  { name: 'released', when: resolutionByPerson, state: 'closed' },
  {
    name: 'proof_passes',
    when: (finding) => goesByProof(finding) && sinceReport(finding, 'green'),
    state: 'closed',
  },
  { name: 'proof_holds', when: goesByProof, state: 'open' },
  {
    name: 'reviewer_let_go',
    when: (finding) => (!finding.critical || hasChanged(finding)) && wordOfReviewer(finding),
    state: 'closed',
  },
  { name: 'set_aside', when: isSetAside, state: 'free' },
  { name: 'no_change', when: (finding) => !hasChanged(finding), state: 'open' },
  { name: 'reviewed_without', when: (finding) => sinceReport(finding, 'silence'), state: 'closed' },
  {
    name: 'resolved_after_change',
    when: (finding) => !needsReviewer(finding) && resolution(finding),
    state: 'closed',
  },
];

export interface Closing {
  readonly row: RowName;
  readonly state: FindingState;
  readonly note?: Note;
}

export function decideFinding(finding: FindingMemory): Closing {
  for (const { name, when, state } of ROWS) {
    const cause = when(finding);
    if (cause) return cause === true ? { row: name, state } : { row: name, state, note: cause };
  }
  return { row: 'awaits_reviewer', state: 'open' };
}

export const isOpen = (finding: FindingMemory): boolean => decideFinding(finding).state === 'open';

export const isClosed = (finding: FindingMemory): boolean => decideFinding(finding).state === 'closed';

/** The commit on which a closed finding closed. A later note may only have given a further reason. */
export function closedOn(finding: FindingMemory): string | undefined {
  const { notes } = finding;
  const reported = notes.indexOf(lastReport(finding));
  return notes.find(
    (_, place) => place >= reported && isClosed({ ...finding, notes: notes.slice(0, place + 1) }),
  )?.commit;
}

export function isSetAside(finding: FindingMemory): boolean {
  return assessmentOf(finding).rule === 'set_aside';
}

/** Whether code has changed where the finding's fix may lie. fixes.ts notes only such a change. */
const hasChanged = (finding: FindingMemory): boolean => sinceReport(finding, 'change') !== undefined;

/** A person's word outlasts later reports, unless one of them goes beyond what the person saw. */
export function resolutionByPerson(finding: FindingMemory): NoteOf<'thread'> | undefined {
  if (!lastNote(finding, 'thread')) return undefined;
  const lapsedAt = lastNote(finding, 'lapse')?.seq ?? -1;
  const threads = new Map(
    finding.notes.flatMap((note) => (note.saw === 'thread' ? [[note.thread, note]] : [])),
  );
  return [...threads.values()].find(({ resolver, seq }) => resolver === 'person' && seq > lapsedAt);
}

function resolution(finding: FindingMemory): NoteOf<'thread'> | undefined {
  const note = sinceReport(finding, 'thread');
  return note?.resolver ? note : undefined;
}

/** A critical finding cannot be withdrawn. A bot also resolves the thread when it withdraws, which must not count instead. */
export function wordOfReviewer(finding: FindingMemory): Note | undefined {
  const [addressed, withdrawn] = [sinceReport(finding, 'addressed'), sinceReport(finding, 'withdrawn')];
  if (addressed || withdrawn) return finding.critical ? addressed : (withdrawn ?? addressed);
  const resolved = resolution(finding);
  return resolved?.resolver === 'reviewer' ? resolved : undefined;
}

export const waitsForProof = ({ outcome, rule, asked }: Assessment): boolean =>
  outcome === 'human' && (rule === 'needs_proof' || asked === true);

/** Whether only a change to the flagged code can be the fix, and only the reviewer can say that it is one. */
export const needsReviewer = (finding: FindingMemory): boolean =>
  finding.critical === true || waitsForProof(assessmentOf(finding));

/** Whether a fix was seen to turn the evidence green, or the evidence needs none. */
export const isConfirmed = ({ evidence }: Pick<Proof, 'evidence'>): boolean =>
  !isNewTest(evidence) || evidence.kept?.state !== 'unconfirmed';

/** A test that no fix was seen to turn green may be impossible to pass, so it does not decide a gap. */
export function decidingProofs(finding: FindingMemory): Proof[] {
  const { proofs = [] } = finding;
  return assessmentOf(finding).outcome === 'blocking' ? proofs.filter(isConfirmed) : proofs;
}

/** Also true while a prover's evidence waits to be tried. False once a test has passed only after an edit to its own file. */
function goesByProof(finding: FindingMemory): boolean {
  if (finding.lost_test) return true;
  const answer = sinceReport(finding, 'answer');
  if (!finding.proofs)
    return answer?.answer === 'proven' && answer.evidence !== undefined && !hasChanged(finding);
  return decidingProofs(finding).length > 0 && !sinceReport(finding, 'green')?.edited;
}
