// A report's gaps and advice as findings. Each verification is one review, so replaying a report's history gives the
// same notes as watching it being written, and the gate needs no record for that.
import { newSource, type Assessment, type FindingMemory } from '../../../model/finding-memory.js';
import { isUnknown } from '../../../model/unknown.js';
import { gravestFirst, holdsMerge } from '../../../model/verdict.js';
import { firstOfEachId } from '../../../text/group-by.js';
import { clip } from '../../../text/wording.js';
import { countReview } from '../../findings/budget.js';
import { isEarlier, type Source } from '../../findings/context.js';
import type { GapFinder } from '../../findings/identity.js';
import { itemsOf } from '../../findings/items.js';
import { anchorOf } from '../../findings/notes.js';
import type { Raised } from '../../findings/recognise.js';
import { applyReview } from '../../findings/review.js';
import { settleOnHead } from '../../findings/settle.js';
import {
  FIRST_PASS,
  isAskedFor,
  judgeBlocker,
  judgeByEvidence,
  NEEDS_PROOF,
  type SourceHistory,
  type Viewpoint,
} from '../../findings/admission.js';
import type { Draft } from '../../round.js';
import type { GsdRound } from '../context.js';
import { known, type Report } from '../documents.js';
import type { Phase } from '../facts.js';
import { reportName } from '../folders.js';
import { fileFor, GapIds, placeInRepository, type Complaint } from './complaints.js';
import {
  isStamped,
  lastEdition,
  stampId,
  type TracedVerification,
  type Verification,
} from './verifications.js';

export interface ReportContext {
  readonly phase: Phase;
  /** The report's path. */
  readonly path: string;
  /** Newest first. */
  readonly verifications: readonly [TracedVerification, ...TracedVerification[]];
}

interface GapsJudgement {
  readonly source: Source;
  readonly gaps: readonly Draft[];
  /** The items of what the verifier itself lists as advice. */
  readonly advice: readonly Draft[];
}

/** One entry of a report. The verifier's own advice has the severity `warning`. */
type Listed = Raised & Complaint & { readonly id: string };

const EDITED = 'The report was edited since, but only a new verification clears a gap.';

export function judgeGaps(context: ReportContext, round: GsdRound): GapsJudgement {
  const { phase, path, verifications } = context;
  const name = reportName(phase.folder, path);
  const editions = verifications.toReversed().flatMap(({ verification }) => verification.editions);
  const ids = new GapIds(phase, editions, round);
  const before: Source = {
    memory: round.previous.sources.find((each) => each.name === name) ?? newSource(name, 'report'),
    findings: round.previous.findings.filter(({ source }) => source === name),
  };

  // The newest verification that has been judged may have been edited since.
  const lastJudged = verifications.findIndex(({ verification }) =>
    before.memory.verifications?.includes(stampId(verification)),
  );
  const replayed = verifications
    .slice(0, lastJudged < 0 ? undefined : lastJudged + 1)
    .reduceRight(
      (source, traced) => applyVerification(source, traced, entriesOf(traced, ids, context), context, round),
      before,
    );
  const source = settleOnHead(replayed, round);

  const [{ verification: current }] = verifications;
  const listedNow = new Set(ids.complaintsIn(lastEdition(current)).map(({ id }) => id));
  const findings = new Map(source.findings.map((finding) => [finding.id, finding]));
  const [gaps, advice]: [Draft[], Draft[]] = [[], []];
  for (const item of itemsOf(source, round)) {
    const finding = findings.get(item.id);
    if (!finding || (isOnBase(finding) && (item.rule === 'closed' || item.rule === 'earlier_advice')))
      continue;
    const isGap = finding.severity === 'blocker';
    const isUnlisted = isIn(current, finding) && !listedNow.has(item.id) && item.file !== path;
    const why = isGap && holdsMerge(item.outcome) && isUnlisted ? `${item.why} ${EDITED}` : item.why;
    const isToFix = item.outcome === 'blocking' && !finding.proofs;
    const step = isToFix ? ({ action: 'fix_and_verify', phase: phase.folder.name } as const) : undefined;
    (isGap ? gaps : advice).push({ ...item, source: path, why, step: item.step ?? step });
  }
  return { source, gaps, advice };
}

/** A finding that closed before the pull request began is not shown on it. */
function isOnBase(finding: FindingMemory): boolean {
  const { commit, merge_base } = anchorOf(finding);
  return commit === merge_base;
}

const isIn = (verification: Verification, { keys = [] }: FindingMemory): boolean =>
  keys.some((key) => key.startsWith(stampId(verification)));

/** What any edition of the verification has listed, since an edit clears nothing. Advice comes from the last edition alone. */
function entriesOf(
  traced: TracedVerification,
  ids: GapIds,
  { phase, path, verifications }: ReportContext,
): Listed[] {
  const { editions } = traced.verification;
  const complaints = editions.toReversed().flatMap((edition) => ids.complaintsIn(edition));
  const failed = editions.findLast(({ status }) => status === 'gaps_found');
  const hasUnlisted = failed !== undefined && (complaints.length === 0 || isUnknown(failed.gaps));
  const isShown = traced === verifications[0] && phase.folder.kind !== 'archived';
  const advice = isShown ? ids.identify(known(lastEdition(traced.verification).advisory)) : [];
  const entries = [
    ...(hasUnlisted ? ids.identify([unlistedGaps(failed, phase, path)]) : []),
    ...complaints.toSorted((a, b) => Number(a.contract === undefined) - Number(b.contract === undefined)),
  ].map((complaint) => ({ ...complaint, severity: 'blocker' as const }));
  const all = [...entries, ...advice.map((remark) => ({ ...remark, severity: 'warning' as const }))];
  return firstOfEachId(all).map((entry) => ({
    ...entry,
    key: `${stampId(traced.verification)}:${entry.id}`,
    ...(entry.category === 'security' && { critical: true }),
  }));
}

function unlistedGaps({ gaps }: Report, { folder }: Phase, path: string): Complaint {
  const cause = isUnknown(gaps) ? gaps.unknown : 'it lists no open gap';
  return {
    title: `Phase ${folder.name} has gaps`,
    category: 'other',
    places: [{ file: path }],
    contract: `${path} says gaps_found, but ${cause}.`,
  };
}

/** A report whose verdict or gaps cannot be read is no completed review. */
const isComplete = (verification: Verification): boolean =>
  isStamped(verification) &&
  verification.editions.some(
    ({ status, gaps }) => !isUnknown(status) && !(status === 'gaps_found' && isUnknown(gaps)),
  );

function applyVerification(
  source: Source,
  traced: TracedVerification,
  entries: readonly Listed[],
  context: ReportContext,
  round: GsdRound,
): Source {
  const { phase, verifications } = context;
  const { verification } = traced;
  const { memory } = source;
  const { verifications: judged = [] } = memory;
  const isNewReview = !judged.includes(stampId(verification)) && isComplete(verification);
  const isListed = (id: string): boolean => entries.some((entry) => entry.id === id);

  const keys = new Set(source.findings.flatMap((finding) => finding.keys ?? []));
  // A squash can take an edition out of the history, but not out of the record.
  const squashed = source.findings
    .filter(({ id, keys }) => isNewReview && keys?.includes(stampId(verification)) && !isListed(id))
    .map(({ id, title, file, severity, category }): Listed => ({
      id,
      title,
      severity,
      category,
      places: file === undefined ? [] : [{ file }],
    }));
  const fresh = [...entries.filter(({ key = '' }) => !keys.has(key)), ...squashed];
  if (fresh.length === 0 && !isNewReview) return source;

  const { commit: writtenIn } = verification;
  const then = isUnknown(writtenIn) ? writtenIn : round.history.asOf(writtenIn.sha);
  const history = isUnknown(then) ? round.history : then;
  const view = { history, config: round.config };
  const written = new Set(
    verifications.map(({ verification: { commit } }) => (isUnknown(commit) ? '' : commit.sha)),
  );
  const complaints = new Map(fresh.map((entry) => [entry.id, entry]));
  const findings = applyReview(
    source,
    {
      history,
      findings: fresh.map(({ places: [place], contract, ...finding }) => ({
        ...finding,
        ...(place && placeInRepository(place, phase.folder, history)),
      })),
      others: round.previous.findings.filter((finding) => finding.source !== memory.name),
      precedes: (commit) => !written.has(commit) && isEarlier(history.commit, commit, round),
      isNewSince: (commit) => commit === history.commit,
      overrule: (finding, findEarlierGap) =>
        assessListing(finding, complaints.get(finding.id ?? '')?.contract, findEarlierGap, view),
      judge(finding, terms) {
        const past = { baseline: traced.baseline, reviews: memory.reviews, goesByContent: true, ...terms };
        return judgePlaces(complaints.get(finding.id ?? '')?.places ?? [], finding, past, phase, view);
      },
      covers: () => isNewReview,
    },
    round,
  );
  if (!isNewReview) return { memory, findings };
  const counted = countReview({ memory, findings }, history.commit, then, round);
  return {
    memory: { ...counted, state: 'complete', verifications: [...judged, stampId(verification)] },
    findings,
  };
}

/** A failed must-have always blocks, and what the verifier lists as advice only if it was a gap. */
function assessListing(
  finding: Raised,
  contract: string | undefined,
  findEarlierGap: GapFinder,
  { config }: Viewpoint,
): Assessment | undefined {
  if (contract !== undefined) return { outcome: 'blocking', rule: 'contract', why: contract };
  if (finding.severity === 'blocker') return undefined;
  const gap = findEarlierGap(finding);
  if (gap) {
    const why = `The report lists it as advice, but it repeats an earlier gap: "${clip(gap.title, 120)}".`;
    return { outcome: 'blocking', rule: 'carried_forward', why };
  }
  return finding.critical && isAskedFor(finding, config)
    ? NEEDS_PROOF
    : { ...judgeByEvidence(undefined), why: 'The verifier itself lists it as advice.' };
}

/** Of several files, the gravest decides. */
function judgePlaces(
  named: Complaint['places'],
  { title, category, critical }: Raised,
  source: SourceHistory,
  { folder }: Phase,
  view: Viewpoint,
): Assessment {
  const { baseline } = source;
  const places = named
    .map((place) => placeInRepository(place, folder, view.history))
    .map((place) => (typeof baseline === 'string' ? fileFor(place, baseline, view.history) : place));
  const assessments = (places.length > 0 ? places : [{}]).map((place) =>
    judgeBlocker({ title, category, critical, ...place }, source, view),
  );
  return assessments.find(({ rule }) => rule === 'regression') ?? gravestFirst(assessments)[0] ?? FIRST_PASS;
}
