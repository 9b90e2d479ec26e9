// Gathers the facts in two steps, since what to read depends on the configuration. Within a step,
// everything is asked for at once.
import { botsToRead, notesOnUnnamedBots, readBots } from '../formats/bots/read.js';
import { commandComments, commandLines, whoWrote } from '../formats/commands.js';
import { evaluate } from '../gate/evaluate.js';
import type { Facts } from '../gate/facts.js';
import { NO_GSD } from '../gate/gsd/facts.js';
import { mergeRecords } from '../gate/memory/merge.js';
import { NO_TRUST } from '../gate/panel/trust.js';
import { objectionToHolding } from '../gate/people/authority.js';
import { DECIDING } from '../gate/people/command.js';
import { History } from '../history/history.js';
import { Timeline } from '../history/timeline.js';
import { countsAsBlocker, type Config, type ConfigInputs } from '../model/config.js';
import { LIMITS } from '../model/limits.js';
import { noProbes } from '../model/probes.js';
import { isBot } from '../model/pull-request.js';
import type { Host } from '../ports.js';
import { collectConfigChange, governingConfig, refuseBrokenConfig } from './config.js';
import { collectPlans } from './documents.js';
import type { Fetcher } from './fetcher.js';
import { collectGsd } from './gsd/phases.js';
import { ATTRIBUTES, collectMarkers } from './markers.js';
import { collectTrust } from './trust.js';

export interface FactsRequest extends Pick<Facts, 'mode' | 'pull' | 'reviews' | 'answers'> {
  readonly configPath: string;
  /** The workflow's inputs. The command line has none, and takes those of the record. */
  readonly inputs?: ConfigInputs;
  /** The command line's `--preset`, which stands in for that input and is not remembered. */
  readonly preset?: string;
  /** Stands in for the base branch's file and all layers beneath it. */
  readonly config?: Config;
}

export type FactsHost = Pick<Host, 'memory' | 'writers' | 'maintainers'>;

/** All but what comes of running things, which `collectProbes` adds. */
export async function collectFacts(
  host: FactsHost,
  fetcher: Fetcher,
  { mode, pull, reviews, answers, configPath, ...request }: FactsRequest,
): Promise<{ facts: Facts; config: Config }> {
  const { repository } = fetcher;
  const { head, mergeBase, baseTip, conversation } = pull;

  const [memory, onBase] = await Promise.all([
    host.memory(),
    repository.textsAt(baseTip, [configPath, ATTRIBUTES], LIMITS.configBytes),
    fetcher.readChange(pull),
  ]);
  const previous = mergeRecords(memory);
  const inputs = request.inputs ?? previous.inputs;
  const governing = request.config
    ? { path: configPath, config: request.config, beneath: {} }
    : governingConfig(onBase.get(configPath), configPath, { ...inputs, presetFlag: request.preset });
  const { config } = governing;
  const timeline = new Timeline(previous.rounds, pull);
  const reviewed = previous.sources.flatMap((source) => source.reviewed ?? []);
  const history = new History(fetcher.objects, {
    head,
    mergeBase,
    mergeBaseOf: (commit) =>
      timeline.mergeBaseOf(commit) ?? reviewed.find((review) => review.commit === commit)?.merge_base,
    docs: config.docs_only,
  });
  const known: Facts = {
    mode,
    pull,
    memory,
    history,
    reviews,
    answers,
    inputs,
    bots: readBots(conversation, head, Object.keys(config.sources), pull.headSince),
    knownBots: botsToRead(Object.keys(config.sources)),
    commands: [],
    partlyRead: [],
    writers: new Set(),
    maintainers: new Set(),
    markers: new Map(),
    gsd: NO_GSD,
    plans: [],
    trust: NO_TRUST,
    notes: notesOnUnnamedBots(conversation, Object.keys(config.sources)),
    probes: noProbes(head),
  };

  const attributes = { baseTip, attributes: onBase.get(ATTRIBUTES) };
  const hasClaims = previous.claims.length > 0 || reviews.some(({ nodes }) => nodes.length > 0);
  const [, markers, gsd, plans, trust, configChange, people] = await Promise.all([
    // A first evaluation shows most of what the rules will ask for, and fetching that now saves a round trip.
    fetcher.prefetch(() => evaluate(known, config)),
    collectMarkers(fetcher, history, config, attributes, previous.markers),
    collectGsd(fetcher, history),
    collectPlans(fetcher, history, config),
    hasClaims ? collectTrust(repository, baseTip) : NO_TRUST,
    collectConfigChange(repository, history, governing),
    collectPeople(host, known, config),
  ]);
  const notes = [...known.notes, ...configChange.notes];
  const facts = { ...known, markers, gsd, plans, trust, ...people, ...configChange, notes };
  refuseBrokenConfig(facts, config);
  return { facts, config };
}

/** Permissions come first, since they decide how much of each person's comments is read. */
async function collectPeople(
  host: FactsHost,
  { pull, bots }: Facts,
  config: Config,
): Promise<Pick<Facts, 'commands' | 'partlyRead' | 'writers' | 'maintainers'>> {
  const comments = commandComments(pull);
  // A gap may return as minor in a new thread, so every thread of a bot that has raised a blocker matters.
  const resolvers = bots
    .map(({ login, reviews }) => ({ login, findings: reviews.flatMap(({ findings }) => findings) }))
    .filter(({ login, findings }) => findings.some((finding) => countsAsBlocker(finding, login, config)))
    .flatMap(({ findings }) => findings.flatMap(({ thread }) => thread?.resolvedBy ?? []));
  const people = (logins: readonly string[]): string[] =>
    [...new Set(logins)].filter((login) => !isBot(login));
  const [writers, maintainers] = await Promise.all([
    host.writers(people([...whoWrote(DECIDING, comments), ...resolvers])),
    host.maintainers(people(whoWrote(['override'], comments))),
  ]);
  const { lines, unread } = await commandLines(
    comments,
    (login) => !objectionToHolding(login, { writers }, config),
  );
  return { commands: lines, partlyRead: unread, writers, maintainers };
}
