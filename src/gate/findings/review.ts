// Turns one review into notes on its source's findings. Files, bots and GSD's verifications all come through here,
// and differ only in what they hand in.
import type { History } from '../../history/history.js';
import { countsAsBlocker } from '../../model/config.js';
import type { Assessment, FindingMemory, SourceMemory } from '../../model/finding-memory.js';
import { isUnknown } from '../../model/unknown.js';
import { holdsMerge } from '../../model/verdict.js';
import { titleKey } from '../../text/words.js';
import { acceptanceOf, acceptedLines, isBlockedByPerson, noteLapse } from './acceptance.js';
import { assessAgainstPrior, assessRepeat, type Sighting } from './sighting.js';
import { standingAnswer } from './answers.js';
import { closedOn, decideFinding, isSetAside } from './closing.js';
import type { FindingsRound, Source } from './context.js';
import { findFix, noteDoubt, noteFix, reachOf, watchCode } from './fixes.js';
import { anchorFinding, assessReturn, followFinding, noteReport, reportNote } from './following.js';
import { gapFinder, type GapFinder } from './identity.js';
import { assessToolOutput } from './linters.js';
import {
  anchorOf,
  appended,
  assessmentOf,
  isGap,
  lastReport,
  lastSaidOn,
  sinceReport,
  withNote,
} from './notes.js';
import { offerBeside } from './proof-list.js';
import { findSameFindings, isOnlyNamed, isRewordingOf, repeatFinder, type Raised } from './recognise.js';
import { rulingOn } from './rulings.js';
import { applyAsk, isAskedFor, MINOR, NEEDS_PROOF, type SourceHistory } from './admission.js';

/** One review, as its kind of source hands it in. */
export interface SourceReview {
  /** The view from the commit that was reviewed. */
  readonly history: History;
  /** Each under the path that its file has in the repository. */
  readonly findings: readonly Raised[];
  /** The findings of all other sources. A title that matches one of their gaps blocks. */
  readonly others: readonly FindingMemory[];
  /** Whether the review was of an earlier commit than this one. A slow review can arrive after a newer one. */
  precedes(commit: string): boolean;
  /** Whether this is the reviewer's first review since that commit. A finding that closed there can still be repeated in it. */
  isNewSince(commit: string): boolean;
  /** What the table for blockers says of the finding. `isRerun` says that this commit's review has been judged before. */
  judge(finding: Raised, context: Omit<SourceHistory, 'baseline' | 'reviews'>, isRerun: boolean): Assessment;
  /** Decides ahead of the table, for what is no plain blocker. */
  overrule?(finding: Raised, findEarlierGap: GapFinder): Assessment | undefined;
  /** Whether the review says, without reporting it anew, that the finding is still open. */
  listsAsOpen?(finding: FindingMemory): boolean;
  /** Whether it means anything that the review leaves the finding out. */
  covers(finding: FindingMemory): boolean;
}

export function applyReview(source: Source, review: SourceReview, round: FindingsRound): FindingMemory[] {
  const { memory } = source;
  const { history } = review;
  const isOutdated = (finding: FindingMemory): boolean =>
    assessmentOf(finding).rule !== 'minor' && review.precedes(lastReport(finding).commit);
  const remembered = source.findings.map((before) => {
    const finding = followFinding(before, history);
    const newest = sinceReport(finding, 'change') ?? lastReport(finding);
    return decideFinding(finding).row === 'never_held' || review.precedes(newest.commit)
      ? finding
      : watchCode(finding, memory, history, round);
  });

  // A bot may post its findings one by one, and two findings of one review never share an id.
  const candidates = remembered.filter(
    (each) => memory.origin !== 'bot' || lastSaidOn(each) !== history.commit,
  );
  const raised = review.findings.map((finding) => withGrade(finding, memory, round));
  const priors = findSameFindings(raised, candidates, { placesAreExact: memory.origin === 'bot' });
  const repeatable = new Set(
    memory.kind === 'tool' ? [] : candidates.filter((each) => mayBeRepeated(each, review, round)),
  );
  const repeatsOf = repeatFinder([...repeatable], history, { readsIncrements: memory.origin === 'bot' });
  const everyone = [...review.others, ...remembered];
  const context = {
    findEarlierGap: gapFinder(raised.length > 0 ? everyone.filter((each) => countsAsGap(each, round)) : []),
    setAside: remembered.filter((each) => isSetAside(each) && standingAnswer(each, history)),
    onAcceptedLines: acceptedLines(
      everyone.flatMap((each) => (acceptanceOf(each, round) ? followFinding(each, history) : [])),
      round,
    ),
  };

  const repeated = new Set<FindingMemory>();
  const reported = raised.map((given) => {
    const prior = priors.get(given);
    if (prior && isOutdated(prior)) return { ...prior, keys: keysWith(given, prior) };
    const wasOpen = prior !== undefined && (decideFinding(prior).state === 'open' || repeatable.has(prior));
    const finding = prior ? keepPriorGrade(given, prior, wasOpen) : given;
    const wasMinor = finding.severity === 'blocker' && prior && assessmentOf(prior).rule === 'minor';
    const repeats = repeatsOf(finding, wasMinor ? undefined : prior);
    for (const gap of repeats) repeated.add(gap);
    const tried = round.trials.of(finding.evidence) ?? round.trials.ofProofs(prior?.proofs);
    const sighting = { finding, prior, wasOpen, repeats, tried };
    return noteSighting(sighting, assess(sighting, memory, review, context, round), memory, history, round);
  });

  const same = new Set(priors.values());
  const leftOut = remembered
    .filter((finding) => !same.has(finding))
    .map((finding) => {
      if (lastReport(finding).commit === history.commit && memory.kind !== 'tool') return finding;
      const cause = repeated.has(finding) ? 'repeated' : review.listsAsOpen?.(finding) && 'listed_as_open';
      if (!cause && !review.covers(finding)) return finding;
      if (isOutdated(finding)) return finding;
      return cause ? noteStillThere(finding, cause, memory, history) : noteSilence(finding, memory, review);
    });
  return memory.origin === 'file'
    ? [...reported, ...leftOut]
    : inOrderOf(remembered, [...reported, ...leftOut]);
}

/** Keeps the record, and so the report, in the order in which the findings were raised. */
function inOrderOf(
  remembered: readonly FindingMemory[],
  findings: readonly FindingMemory[],
): FindingMemory[] {
  const places = new Map(remembered.map(({ id }, place) => [id, place]));
  return findings.toSorted((a, b) => (places.get(a.id) ?? places.size) - (places.get(b.id) ?? places.size));
}

function withGrade(finding: Raised, { name }: SourceMemory, { config }: FindingsRound): Raised {
  const isPromoted = finding.severity !== 'blocker' && countsAsBlocker(finding, name, config);
  return isPromoted ? { ...finding, severity: 'blocker' } : finding;
}

const countsAsGap = (finding: FindingMemory, round: FindingsRound): boolean =>
  (isGap(finding) && lastReport(finding).assessed.rule !== 'record_full' && !rulingOn(finding, round)) ||
  isBlockedByPerson(finding, round);

/** A gap, or an opinion that needs a person, that is open or closed before its reviewer had spoken of the change. */
function mayBeRepeated(finding: FindingMemory, review: SourceReview, round: FindingsRound): boolean {
  const { row, state, note } = decideFinding(finding);
  const isSettled = row === 'released' || row === 'proof_passes' || note?.saw === 'withdrawn';
  if (state === 'free' || isSettled || (acceptanceOf(finding, round) ?? rulingOn(finding, round)))
    return false;
  const { outcome, rule } = assessmentOf(finding);
  const isHeld =
    outcome === 'blocking' || (!finding.proofs && (rule === 'over_budget' || rule === 'needs_proof'));
  return isHeld && (state === 'open' || review.isNewSince(closedOn(finding) ?? ''));
}

/** A minor report keeps an open finding open, but cannot lower its grade or move it to lines that are easier to change. */
function keepPriorGrade(finding: Raised, prior: FindingMemory, wasOpen: boolean): Raised {
  const staysPut = wasOpen && finding.severity !== 'blocker' && prior.line !== undefined;
  return {
    ...finding,
    ...(staysPut && { line: prior.line, end_line: prior.end_line }),
    critical: finding.critical ?? (wasOpen || finding.duplicate ? prior.critical : undefined),
    evidence: offerBeside(finding.evidence, prior.proofs),
  };
}

/** Undefined if the report changes nothing, as on a second run on one commit. */
function assess(
  sighting: Sighting,
  source: SourceMemory,
  review: SourceReview,
  context: {
    findEarlierGap: GapFinder;
    setAside: FindingMemory[];
    onAcceptedLines: ReturnType<typeof acceptedLines>;
  },
  { config, trials }: FindingsRound,
): Assessment | undefined {
  const { finding, prior, tried } = sighting;
  const { history } = review;
  const isBlocker = finding.severity === 'blocker';
  const earlier = prior && isJudgedOn(prior, history) ? assessmentOf(prior) : undefined;
  if (source.kind === 'tool') {
    const assessment = assessToolOutput(finding, history);
    return assessment.rule === earlier?.rule ? undefined : assessment;
  }
  if (earlier?.rule === 'minor' && isBlocker && isAskedFor(finding, config)) return NEEDS_PROOF;
  const hasNewEvidence = isBlocker && trials.turnedOutOtherwise(prior?.evidence, finding.evidence);
  if (earlier && (earlier.outcome === 'blocking' || !hasNewEvidence)) return undefined;

  // Saying again what a prover set aside changes nothing, unless it is now critical. New evidence needs a note to be tried.
  const setAside = context.setAside.find((each) => each === prior || isRewordingOf(finding, each));
  if (setAside && (isBlocker || setAside === prior) && !finding.critical && !(prior && isGap(prior)))
    return setAside === prior && !finding.evidence ? undefined : assessmentOf(setAside);

  const { findEarlierGap } = context;
  const overruled = review.overrule?.(finding, findEarlierGap);
  if (overruled || !isBlocker) return assessAgainstPrior(overruled ?? MINOR, sighting);
  const terms = { findEarlierGap, tried, onAcceptedLines: context.onAcceptedLines(finding) };
  const fromTable = assessRepeat(sighting) ?? review.judge(finding, terms, earlier !== undefined);
  // A kept test that passes has examined the finding.
  return assessAgainstPrior(prior?.proofs ? fromTable : applyAsk(fromTable, finding, config), sighting);
}

function isJudgedOn(finding: FindingMemory, { commit, mergeBase }: History): boolean {
  const anchor = anchorOf(finding);
  const isSameChange = anchor.commit === commit && anchor.merge_base === mergeBase;
  return isSameChange && lastSaidOn(finding) === commit && decideFinding(finding).state !== 'closed';
}

function noteSighting(
  { finding: raised, prior: known, repeats }: Sighting,
  assessed: Assessment | undefined,
  source: SourceMemory,
  history: History,
  round: FindingsRound,
): FindingMemory {
  const { id, key, hasThread, ...finding } = raised;
  const prior =
    known && noteLapse(known, finding, { isOnlyNamed: isOnlyNamed(finding, known), history }, round);
  const place = prior && !assessed && { file: prior.file, line: prior.line, end_line: prior.end_line };
  const note =
    assessed &&
    reportNote(
      {
        cause: prior ? 'reported_again' : 'raised',
        assessed,
        anchor: anchorFinding(finding, source.kind === 'opinion' && holdsMerge(assessed.outcome), history),
      },
      prior,
      history,
    );
  // Not a spread followed by new keys, which V8 makes many times slower.
  return Object.assign(finding, place, {
    id:
      prior?.id ?? id ?? round.ids.next('finding', source.name, finding.file ?? '', titleKey(finding.title)),
    source: source.name,
    keys: keysWith(raised, prior),
    repeats: repeats.length > 0 ? repeats.map((gap) => gap.id) : prior?.repeats,
    followed: undefined,
    proofs: prior?.proofs,
    lost_test: prior?.lost_test,
    notes: note ? appended(prior?.notes ?? [], note) : (prior?.notes ?? []),
  });
}

/** A finding's thread is its last key, so a report that has no thread of its own goes in front. */
function keysWith({ key, hasThread }: Raised, prior: FindingMemory | undefined): string[] | undefined {
  const keys = prior?.keys ?? [];
  if (key === undefined || keys.includes(key)) return prior?.keys;
  return hasThread ? [...keys, key] : [key, ...keys];
}

function noteStillThere(
  finding: FindingMemory,
  cause: 'repeated' | 'listed_as_open',
  { origin }: SourceMemory,
  history: History,
): FindingMemory {
  // A bot has no say on a gap that has a proof.
  if (decideFinding(finding).state === 'free' || (origin === 'bot' && finding.proofs)) return finding;
  const how = cause === 'repeated' ? 'says it again in other words' : 'lists it as still open';
  const why = `It ${isGap(finding) ? 'blocked' : 'needed a person'} before, and the reviewer ${how}.`;
  return noteReport(finding, cause, assessReturn(finding, why), history);
}

/** Silence counts for an open finding only if the review was of changed code. For advice it only marks it as earlier. */
function noteSilence(finding: FindingMemory, source: SourceMemory, review: SourceReview): FindingMemory {
  const { history } = review;
  const { state, row } = decideFinding(finding);
  const silence = { commit: history.commit, saw: 'silence' } as const;
  if (state === 'closed' || sinceReport(finding, 'silence')) return finding;
  if (state === 'free')
    return assessmentOf(finding).outcome === 'advisory' ? withNote(finding, silence) : finding;

  const change = sinceReport(finding, 'change');
  if (change && !review.precedes(change.commit)) return withNote(finding, silence);
  const fix = findFix(finding, reachOf(finding, source), history);
  if (isUnknown(fix)) return row === 'no_change' ? noteDoubt(finding, fix, history) : finding;
  return fix ? withNote(noteFix(finding, fix, history), silence) : finding;
}
