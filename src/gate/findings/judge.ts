// The findings of all sources, as items.
import { sourceConfig } from '../../model/config.js';
import { evidenceKey, isNewTest, type Evidence } from '../../model/evidence.js';
import { newSource, type FindingMemory, type SourceMemory } from '../../model/finding-memory.js';
import { isBot, sameLogin } from '../../model/pull-request.js';
import { groupBy } from '../../text/group-by.js';
import { clip, listed } from '../../text/wording.js';
import type { Draft, Judgement, Round } from '../round.js';
import { acceptanceOf } from './acceptance.js';
import { adaptedTestsToTry } from './adapted-tests.js';
import { describeUnusedAnswers } from './answers.js';
import { judgeBotSources } from './bot-source.js';
import type { Source } from './context.js';
import { judgeFileSource } from './file-source.js';
import { isShown, itemsOf } from './items.js';
import { assessmentOf, isGap, lastSaidOn } from './notes.js';
import { hotSpots } from './outlook.js';
import { offersOf, settleOnHead } from './settle.js';

/** `reports` are GSD's sources, whose items come with the rest of their phase. */
export function judgeFindings(round: Round, reports: readonly Source[]): Judgement {
  const { active, ignored } = judgeSources(round);
  const threads = new Map(
    round.facts.bots
      .flatMap(({ reviews }) => reviews.flatMap(({ findings }) => findings))
      .map(({ key, thread }) => [key, thread]),
  );
  const items = active.flatMap((source) => {
    if (source.memory.origin !== 'bot') return itemsOf(source, round);
    const keys = new Map(source.findings.map(({ id, keys }) => [id, keys?.at(-1)]));
    return itemsOf(source, round).map((item): Draft => {
      const thread = threads.get(keys.get(item.id) ?? '');
      return { ...item, thread: thread?.id, thread_url: thread?.url };
    });
  });
  const sources = [...active, ...reports, ...ignored];
  const findings = sources.flatMap((source) => source.findings);
  return {
    items,
    notes: [
      ...describeUnusedAnswers(
        [...active, ...reports].flatMap((source) => source.findings),
        round,
      ),
      ...active.flatMap((source) => describeUnfitIds(source, round)),
      ...hotSpots(findings, round),
    ],
    remember: {
      sources: sources.map(({ memory }) => memory),
      findings,
      evidence: round.trials.all,
      test_rounds: testRounds(findings, round),
    },
  };
}

/** A sentence for each item whose evidence should have given a result and did not. */
export function describeUntriedEvidence({ title, evidence, rule }: Draft): string[] {
  const isUntriedProof = evidence?.state === 'not_run' && rule === 'closed';
  if (evidence?.state !== 'inconclusive' && !isUntriedProof) return [];
  const lack = isUntriedProof ? 'was not tried again on this commit' : 'was inconclusive';
  return [`The evidence for "${clip(title, 80)}" ${lack}. ${evidence.detail ?? ''}`.trim()];
}

function describeUnfitIds({ memory, findings }: Source, { history }: Round): string[] {
  const ids = findings.flatMap((finding) => {
    const { id, given_id: given } = finding;
    return given !== undefined && given.toLowerCase() !== id && lastSaidOn(finding) === history.commit
      ? `"${clip(given, 40)}"`
      : [];
  });
  return ids.length > 0
    ? [
        `${memory.name} gave the id ${listed(ids)}, which fits none of its items in that file and was ignored.`,
      ]
    : [];
}

/** The commits on which a new test opened a gap. */
function testRounds(findings: readonly FindingMemory[], { previous, history }: Round): string[] {
  const earlier = new Set(previous.findings.filter(isGap).map(({ id }) => id));
  const hasOpened = findings.some(
    (finding) =>
      finding.proofs?.some(({ evidence }) => isNewTest(evidence)) &&
      !earlier.has(finding.id) &&
      assessmentOf(finding).rule === 'evidence',
  );
  const rounds = previous.test_rounds;
  return hasOpened && rounds.at(-1) !== history.commit ? [...rounds, history.commit] : rounds;
}

/** The evidence that could matter, each piece once: first what decides an outcome, then what may prove a gap. */
export function evidenceWanted(round: Round, reports: readonly Source[]): Evidence[] {
  const { commit } = round.history;
  const ranked = [...judgeSources(round).active, ...reports]
    .filter(({ memory }) => memory.kind === 'opinion')
    .flatMap(({ memory, findings }) => findings.filter((finding) => isShown(finding, memory, round)))
    .flatMap((finding) => {
      const blocksAlready = assessmentOf(finding).outcome === 'blocking' && lastSaidOn(finding) === commit;
      const rank = acceptanceOf(finding, round) ? 2 : Number(blocksAlready);
      const proofs = (finding.proofs ?? []).filter(({ red_on }) => !red_on.includes(commit));
      const offers = [...offersOf(finding, round), ...adaptedTestsToTry(finding, round)];
      return [...proofs.map(({ evidence }) => evidence), ...offers].map((offer) => ({
        offer,
        rank,
      }));
    })
    .filter(({ offer }) => !round.trials.wasTried(offer))
    .sort((a, b) => a.rank - b.rank);
  return [...new Map(ranked.map(({ offer }) => [evidenceKey(offer), offer])).values()];
}

/** Whether anything offers evidence at all, which spares most runs a second evaluation. */
export function offersEvidence({ facts, previous, answers }: Round): boolean {
  const hasOffer = ({ evidence, proofs, notes }: Partial<FindingMemory>): boolean =>
    (evidence ?? proofs ?? notes?.find((note) => 'evidence' in note && note.evidence)) !== undefined;
  return answers.size > 0 || [...facts.reviews, previous].some(({ findings }) => findings.some(hasOffer));
}

/** Findings files and bots, in the order of their names. */
function judgeSources(round: Round): { active: Source[]; ignored: Source[] } {
  const { facts, config, previous } = round;
  const bySource = groupBy(previous.findings, ({ source }) => source);
  const sources = sourcesOf(round).map((memory) => ({ memory, findings: bySource.get(memory.name) ?? [] }));
  const isIgnored = ({ memory }: Source): boolean => sourceConfig(config, memory.name).ignore;
  const heeded = sources.filter((source) => !isIgnored(source));
  const bots = judgeBotSources(
    heeded.filter(({ memory }) => memory.origin === 'bot'),
    round,
  );
  const active = heeded.map((source) => {
    const { name } = source.memory;
    const review = facts.reviews.find((each) => sameLogin(each.source, name));
    return settleOnHead(
      bots.find(({ memory }) => memory.name === name) ?? judgeFileSource(source, review, round),
      round,
    );
  });
  return { active, ignored: sources.filter(isIgnored) };
}

/** Who has spoken, in this round or an earlier one, and who is required to. */
function sourcesOf({ facts, config, previous }: Round): SourceMemory[] {
  const withFindings = new Set([...previous.findings, ...previous.manual].map(({ source }) => source));
  const isOfThisCommit = previous.full_run_on === facts.pull.head || facts.mode === 'recheck';
  // A name that never stood for a review, such as a glob that matched nothing, is not missed later.
  const remembered = previous.sources.filter(
    ({ name, origin, content }) =>
      origin !== 'report' && (content !== undefined || withFindings.has(name) || isOfThisCommit),
  );
  const required = Object.entries(config.sources).filter(
    ([, { required, skip_authors }]) =>
      required && !skip_authors.some((login) => sameLogin(login, facts.pull.author)),
  );
  const named = (name: string, origin: SourceMemory['origin']): SourceMemory =>
    previous.sources.find((source) => source.name === name) ?? newSource(name, origin);
  const sources = [
    ...remembered,
    ...facts.reviews.map(({ source }) => named(source, 'file')),
    ...facts.bots.map(({ login }) => named(login, 'bot')),
    ...required.map(([name]) => named(name, isBot(name) ? 'bot' : 'file')),
  ];
  return [...groupBy(sources, ({ name }) => name.toLowerCase()).values()]
    .flatMap((spellings) => spellings.slice(0, 1))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
