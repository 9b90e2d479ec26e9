// Every reviewer's findings, as items.
import { sourceConfig } from '../../model/config.js';
import { evidenceKey, isNewTest, type Evidence } from '../../model/evidence.js';
import type { FindingMemory, SourceMemory } from '../../model/finding-memory.js';
import { isBot, sameLogin } from '../../model/pull-request.js';
import { gravestFirst } from '../../model/verdict.js';
import { groupBy } from '../../text/group-by.js';
import { clip, listed } from '../../text/wording.js';
import type { Draft, Judgement, Round } from '../round.js';
import { examined, givenAnswers, notesOnUnused } from './answers.js';
import { judgeBotSource } from './bot-source.js';
import { judgeFileSource } from './file-source.js';
import { followed } from './following.js';
import { EarlierGaps, gapsIn } from './identity.js';
import { isBlockedByPerson, isShown, itemOf } from './items.js';
import { acceptanceOf } from './lifecycle.js';
import { hotSpots } from './outlook.js';
import { Trials } from './proofs.js';
import { acceptedLines } from './recognise.js';
import { isAnswerable, judgeReportSource } from './report-source.js';
import type { FindingsRound, Source } from './source.js';

/** `ofReports` are the items of GSD's reports. Those that a prover may answer are judged again here. */
export function judgeFindings(opened: Round, ofReports: readonly Draft[]): Judgement {
  const { round, active, ignored, notes } = judgeSources(opened, ofReports);
  const threads = new Map(
    opened.facts.bots
      .flatMap(({ reviews }) => reviews.flatMap(({ findings }) => findings))
      .map(({ key, thread }) => [key, thread]),
  );
  const items = active.flatMap(({ memory, findings }) =>
    findings
      .filter((finding) => isShown(finding, memory, round))
      .map((finding) => itemOf(finding, memory, threads.get(finding.keys?.at(-1) ?? ''), round)),
  );
  const sources = [...active, ...ignored];
  const reportItems = ofReports.filter((item) => !isAnswerable(item, round));
  const findings = sources.flatMap((source) => source.findings);
  return {
    items: gravestOfEach(items, reportItems),
    unchecked: items.flatMap(untriedEvidence),
    notes: [...notes, ...active.flatMap((source) => unfitIds(source, round)), ...hotSpots(findings, round)],
    remember: {
      sources: sources.map(({ memory }) => memory),
      findings: findings.map((finding) =>
        isBlockedByPerson(finding, round) ? { ...finding, gap: true } : finding,
      ),
      evidence: round.trials.all,
      test_rounds: testRounds(findings, round),
    },
  };
}

/** A report may come to block on a finding that is also remembered here. */
function gravestOfEach(items: readonly Draft[], reportItems: readonly Draft[]): Draft[] {
  const twins = groupBy([...items, ...reportItems], ({ id }) => id);
  return [...twins.values()].flatMap((both) => (both.length > 1 ? gravestFirst(both).slice(0, 1) : both));
}

function untriedEvidence({ title, evidence, rule }: Draft): string[] {
  const isUntriedProof = evidence?.state === 'not_run' && rule === 'closed';
  if (evidence?.state !== 'inconclusive' && !isUntriedProof) return [];
  const lack = isUntriedProof ? 'was not tried again on this commit' : 'was inconclusive';
  return [`The evidence for "${clip(title, 80)}" ${lack}. ${evidence.detail ?? ''}`.trim()];
}

function unfitIds({ memory, findings }: Source, { history }: Round): string[] {
  const ids = findings.flatMap(({ id, given_id, reported_on }) =>
    given_id !== undefined && given_id.toLowerCase() !== id && reported_on === history.commit
      ? `"${clip(given_id, 40)}"`
      : [],
  );
  return ids.length > 0
    ? [
        `${memory.name} gave the id ${listed(ids)}, which fits none of its items in that file and was ignored.`,
      ]
    : [];
}

/** The commits on which a new test opened a gap. */
function testRounds(findings: readonly FindingMemory[], { previous, history }: Round): string[] {
  const earlier = new Set(previous.findings.filter(({ gap }) => gap).map(({ id }) => id));
  const hasOpened = findings.some(
    ({ id, rule, proofs }) =>
      rule === 'evidence' && !earlier.has(id) && proofs?.some(({ evidence }) => isNewTest(evidence)),
  );
  const rounds = previous.test_rounds;
  return hasOpened && rounds.at(-1) !== history.commit ? [...rounds, history.commit] : rounds;
}

/** The evidence that could matter, each piece once: first what decides an outcome, then what may prove a gap. */
export function evidenceWanted(opened: Round, ofReports: readonly Draft[]): Evidence[] {
  const { facts, previous } = opened;
  const offersAny = (offers: readonly Partial<FindingMemory>[]): boolean =>
    offers.some(({ evidence, proofs, answer }) => evidence ?? proofs ?? answer);
  const hasAnswers = facts.answers.some(({ answers }) => answers.length > 0);
  if (!hasAnswers && ![...facts.reviews, previous].some(({ findings }) => offersAny(findings))) return [];

  // A full run tries everything afresh. A prover's run only adds to what this commit's record has.
  const untried = facts.mode === 'full' ? { ...opened, previous: { ...previous, evidence: [] } } : opened;
  const { round, active } = judgeSources(untried, ofReports);
  const ranked = active
    .filter(({ memory }) => memory.kind === 'opinion')
    .flatMap(({ memory, findings }) => findings.filter((finding) => isShown(finding, memory, round)))
    .flatMap((finding) => offersOf(finding, round))
    .filter(({ offer }) => !round.trials.wasTried(offer))
    .sort((a, b) => a.rank - b.rank);
  return [...new Map(ranked.map(({ offer }) => [evidenceKey(offer), offer])).values()];
}

function offersOf(finding: FindingMemory, round: Round): { offer: Evidence; rank: number }[] {
  const { outcome, rule, evidence, proofs = [], answer } = finding;
  const { commit } = round.history;
  const isReported = finding.reported_on === commit;
  const isOffered =
    outcome !== 'info' && rule !== 'closed' && (isReported || (outcome === 'human' && !finding.proofs));
  const rank = acceptanceOf(finding, round) ? 2 : Number(outcome === 'blocking' && isReported);
  return [
    ...proofs.filter(({ red_on }) => !red_on.includes(commit)).map((proof) => proof.evidence),
    proofs.length === 0 ? answer?.evidence : undefined,
    isOffered ? evidence : undefined,
  ].flatMap((offer) => (offer ? { offer, rank } : []));
}

function judgeSources(
  opened: Round,
  ofReports: readonly Draft[],
): {
  round: FindingsRound;
  active: Source[];
  ignored: Source[];
  notes: string[];
} {
  const { facts, config, previous, history } = opened;
  const findings = previous.findings.map((finding) => followed(finding, history, previous.head));
  const round = {
    ...opened,
    earlierGaps: new EarlierGaps([...gapsIn({ findings }), ...previous.report_gaps]),
    onAcceptedLines: acceptedLines(findings, opened),
    trials: new Trials(opened),
  };
  const bySource = groupBy(findings, ({ source }) => source);
  const byReport = groupBy(
    ofReports.filter((item) => isAnswerable(item, opened)),
    ({ source }) => source,
  );
  const before = sourcesOf(opened, [...byReport.keys()]).map((memory) => ({
    memory,
    findings: bySource.get(memory.name) ?? [],
  }));
  const isIgnored = ({ memory }: Source): boolean =>
    memory.origin !== 'report' && sourceConfig(config, memory.name).ignore;
  const { answers, notes } = givenAnswers(opened);

  function judged(source: Source): Source {
    const { name, origin } = source.memory;
    if (origin === 'report') return judgeReportSource(source, byReport.get(name) ?? [], round);
    return origin === 'bot'
      ? judgeBotSource(
          source,
          facts.bots.find(({ login }) => sameLogin(login, name)),
          round,
        )
      : judgeFileSource(
          source,
          facts.reviews.find((review) => sameLogin(review.source, name)),
          round,
        );
  }

  const active = before
    .filter((source) => !isIgnored(source))
    .map(judged)
    .map(({ memory, findings }) => ({
      memory,
      findings:
        memory.kind === 'tool'
          ? findings
          : findings.map((each) => examined(each, answers.get(each.id) ?? [], round)),
    }));
  const unused =
    answers.size > 0
      ? notesOnUnused(
          answers,
          active.flatMap((source) => source.findings),
          round,
        )
      : [];
  return { round, active, ignored: before.filter(isIgnored), notes: [...notes, ...unused] };
}

/** Who has spoken, in this round or an earlier one, and who is expected to. */
function sourcesOf({ facts, config, previous }: Round, reports: readonly string[]): SourceMemory[] {
  const withFindings = new Set([...previous.findings, ...previous.manual].map(({ source }) => source));
  const isOfThisCommit = previous.full_run_on === facts.pull.head || facts.mode === 'recheck';
  // A name that never stood for a review, such as a glob that matched nothing, is not missed later.
  const remembered = previous.sources.filter(
    ({ name, content }) => content !== undefined || withFindings.has(name) || isOfThisCommit,
  );
  const required = Object.entries(config.sources).filter(
    ([, { required, skip_authors }]) =>
      required && !skip_authors.some((login) => sameLogin(login, facts.pull.author)),
  );
  const named = (name: string, origin: SourceMemory['origin']): SourceMemory =>
    previous.sources.find((source) => source.name === name) ?? {
      name,
      origin,
      kind: 'opinion',
      state: 'missing',
      reviews: 0,
    };
  const sources = [
    ...remembered,
    ...facts.reviews.map(({ source }) => named(source, 'file')),
    ...facts.bots.map(({ login }) => named(login, 'bot')),
    ...reports.map((path) => named(path, 'report')),
    ...required.map(([name]) => named(name, isBot(name) ? 'bot' : 'file')),
  ];
  return [...groupBy(sources, ({ name }) => name.toLowerCase()).values()]
    .flatMap((spellings) => spellings.slice(0, 1))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
