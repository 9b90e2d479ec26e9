// Steps the engine through one merged pull request, with a memory that starts empty, and notes what the engine said.
import { collectFacts, type FactsHost } from '../collect/facts.js';
import { Fetcher } from '../collect/fetcher.js';
import { evaluate, type Evaluation } from '../gate/evaluate.js';
import { hasReviewedOwnChange } from '../gate/findings/budget.js';
import { codeChangeSince } from '../gate/findings/following.js';
import { anchorOf, assessmentOf, lastSaidOn, raisedOn } from '../gate/findings/notes.js';
import type { History } from '../history/history.js';
import type { Repository } from '../history/repository.js';
import { distinctBlobs } from '../history/tree.js';
import type { Config } from '../model/config.js';
import { InputError } from '../model/input-error.js';
import { isBot, type MergedPullRequest, type PullRequest } from '../model/pull-request.js';
import type { Memory } from '../model/record.js';
import type { ReplayedFinding, ReplayedPull, ReplayedRound } from '../model/replay.js';
import type { Item } from '../model/result.js';
import { isUnknown } from '../model/unknown.js';
import { withOutcome } from '../render/verdict.js';
import { groupBy } from '../text/group-by.js';
import { findRounds, pullRequestAt, type PastRound } from './past.js';

const READ_AHEAD = { files: 250, bytesEach: 50_000 };

/** Leaves out what only a workflow can hand in, which would be pending in every round. */
export const withoutWorkflow = (config: Config): Config => ({
  ...config,
  checks: config.checks.filter(({ job }) => job !== undefined),
  sources: Object.fromEntries(
    Object.entries(config.sources).filter(([name, { required }]) => isBot(name) || !required),
  ),
  evidence: { ...config.evidence, prover: false },
});

type PastRun = Evaluation & { readonly history: History };

export async function replayPull(
  merged: MergedPullRequest,
  { host, repository }: { host: Omit<FactsHost, 'memory'>; repository: Repository },
  { config, configPath }: { config: Config; configPath: string },
): Promise<ReplayedPull> {
  const earlierRounds = findRounds(merged, config);
  const mergedRound = earlierRounds.pop();
  if (mergedRound?.commit.id !== merged.pull.head)
    throw new InputError('The commit that was merged is no longer on GitHub.');
  const fetcher = new Fetcher(rememberingFiles(repository));
  await readAhead(fetcher, merged.pull, [...earlierRounds, mergedRound]);

  const runs: Evaluation[] = [];
  let memory: Memory = { records: [] };
  const pastHost = { ...host, memory: () => Promise.resolve(memory) };
  async function runAt(moment: number, round: PastRound, mergeBase: string): Promise<PastRun> {
    const pull = { ...pullRequestAt(merged, round, moment), mergeBase };
    const request = { mode: 'full', pull, reviews: [], answers: [], config, configPath } as const;
    const { facts } = await collectFacts(pastHost, fetcher, request);
    const run = await fetcher.settle(() => evaluate(facts, config));
    memory = { records: [{ record: run.record, storedAt: new Date(moment).toISOString() }] };
    runs.push(run);
    return { ...run, history: facts.history };
  }
  const rounds: ReplayedRound[] = [];
  async function play(round: PastRound): Promise<PastRun> {
    const { id, mergeBase = await repository.mergeBase(id, merged.pull.mergeBase) } = round.commit;
    if (isUnknown(mergeBase)) throw new InputError(`A round cannot be judged: ${mergeBase.unknown}.`);
    fetcher.objects.forgetMemos();
    for (const moment of [round.start, ...round.reviewedAt]) await runAt(moment, round, mergeBase);
    const run = await runAt(round.end, round, mergeBase);
    if (round === mergedRound || hasReview(run)) rounds.push(await fetcher.settle(() => describeRound(run)));
    return run;
  }
  for (const round of earlierRounds) await play(round);
  const { result, history } = await play(mergedRound);

  const items = runs.flatMap((run) => run.result.items);
  const findings = await fetcher.settle(() => describeFindings(runs, items, history));
  // A copy, since a title that was cut from a post would keep the whole post in memory.
  return structuredClone({
    number: merged.number,
    title: merged.title,
    url: merged.url,
    status: result.status,
    rounds,
    passed_in_round: rounds.findIndex(({ status, reviewed }) => reviewed && status === 'passed') + 1 || null,
    unreviewed: !rounds.at(-1)?.reviewed,
    asked: new Set(items.filter(({ outcome }) => outcome === 'human').map(({ id }) => id)).size,
    advice_later_changed: findings.filter(({ outcome, changed }) => outcome === 'advisory' && changed).length,
    findings,
  });
}

/** False if all that bots said of the head was an outage, such as a rate limit beside a green check. */
const hasReview = ({ record: { head, sources, findings } }: Evaluation): boolean =>
  sources.some(({ reviewed }) => reviewed?.some(({ commit }) => commit === head)) ||
  findings.some((finding) => isBot(finding.source) && lastSaidOn(finding) === head);

function describeRound({ result, record, history }: PastRun): ReplayedRound {
  return {
    commit: result.head,
    status: result.status,
    reviewed: record.sources.some((source) => isBot(source.name) && hasReviewedOwnChange(source, history)),
    blocking: withOutcome(result, 'blocking').length,
    human: withOutcome(result, 'human').length,
    advisory: withOutcome(result, 'advisory').length,
  };
}

/** Each bot's blocker is taken from the first run that saw it, since a later report would move its anchor. */
function describeFindings(runs: Evaluation[], items: Item[], merged: History): ReplayedFinding[] {
  const blockers = runs.flatMap(({ record }) => record.findings).filter(raisedOn);
  const itemsOf = groupBy(items, ({ id }) => id);
  return [...groupBy(blockers, ({ id }) => id).values()].flatMap(([first]) => {
    if (!first || !isBot(first.source)) return [];
    const { id, source, title, file, critical } = first;
    const [shown = [], { outcome, rule }] = [itemsOf.get(id), assessmentOf(first)];
    const change = codeChangeSince(anchorOf(first), merged);
    return {
      ...{ source, title, file, critical, thread_url: shown.at(-1)?.thread_url },
      commit: anchorOf(first).commit,
      outcome: shown.findLast((item) => item.outcome !== 'ok' && item.outcome !== 'info')?.outcome ?? outcome,
      late: rule !== 'first_pass',
      changed: change !== undefined && !isUnknown(change),
    };
  });
}

/** Reads all rounds' versions of the small changed files together, which spares two requests a round. */
async function readAhead(fetcher: Fetcher, pull: PullRequest, rounds: readonly PastRound[]): Promise<void> {
  await fetcher.readChange(pull);
  await fetcher.settle(() => {
    const trees = rounds.map(({ commit }) => fetcher.objects.tree(commit.id));
    const files = trees.flatMap((tree) =>
      isUnknown(tree) ? [] : (pull.someChangedPaths ?? []).flatMap((path) => tree.get(path) ?? []),
    );
    const small = distinctBlobs(files).filter(({ size }) => size <= READ_AHEAD.bytesEach);
    for (const file of small.slice(0, READ_AHEAD.files)) fetcher.objects.text(file);
  });
}

/** Every run reads the same few files by their paths, such as `.gitattributes`. */
function rememberingFiles(repository: Repository): Repository {
  const answers = new Map<string, ReturnType<Repository['textsAt']>>();
  return {
    ...repository,
    textsAt(...question) {
      const answer = answers.get(String(question)) ?? repository.textsAt(...question);
      answers.set(String(question), answer);
      return answer;
    },
  };
}
