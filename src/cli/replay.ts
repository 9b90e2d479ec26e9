// Replays several pull requests at once, and reports whatever it has when it ends. See docs/replay.md
import { once } from 'node:events';
import path from 'node:path';
import pLimit from 'p-limit';
import { loadConfig } from '../collect/config.js';
import { findCheckout, remoteUrls } from '../git/checkout.js';
import { Api } from '../github/api.js';
import { readTextsAt } from '../github/blobs.js';
import { portsFor } from '../github/connect.js';
import { isTrouble } from '../github/errors.js';
import { listMerged, readMerged } from '../github/merged.js';
import { DEFAULT_CONFIG_PATH, DEFAULT_GATE_NAME, type Config } from '../model/config.js';
import { InputError, messageOf } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import type { Replay, ReplayedPull } from '../model/replay.js';
import { renderReplayPage } from '../render/replay/page.js';
import { renderReplayMarkdown, renderReplayText } from '../render/replay/text.js';
import { replayPull, withoutWorkflow } from '../replay/pull.js';
import { totalsOf } from '../replay/totals.js';
import { localWorkspace } from '../workspace/files.js';
import { INTERRUPTS } from '../workspace/process-runner.js';
import { replaceFile } from '../workspace/replace-file.js';
import { EXIT, type Context } from './context.js';
import { ACCESS, openClient } from './github.js';
import type { ConfigOptions } from './command.js';
import { repositoryAddress } from './pull-request-address.js';

export interface ReplayOptions extends ConfigOptions {
  readonly last: number;
  readonly pr?: readonly number[];
  readonly configFile?: string;
  readonly html?: string;
}

/** Each has up to 8 requests under way, and holds its files' texts in memory. */
const PULLS_AT_ONCE = 4;

async function readConfig(
  api: Api,
  { configFile, config: inRepository, preset }: ReplayOptions,
  { cwd }: Context,
): Promise<{ config: Config; configuration: string }> {
  const workspace = localWorkspace(cwd, { followLinksOut: true });
  const [file] = await workspace.read(configFile === undefined ? [] : [configFile], LIMITS.configBytes);
  if (file && 'problem' in file) throw new InputError(file.problem);
  const text =
    file?.text ?? (await readTextsAt(api, 'HEAD', [inRepository], LIMITS.configBytes)).get(inRepository);
  if (text === undefined && inRepository !== DEFAULT_CONFIG_PATH)
    throw new InputError(
      `The default branch has no ${inRepository}. For a file on this disk, use --config-file.`,
    );
  const config = withoutWorkflow(loadConfig(text, configFile ?? inRepository, { presetFlag: preset }));
  const configuration = configFile ?? `today's ${inRepository} on the default branch`;
  return { config, configuration: text === undefined ? `the preset "${config.preset}"` : configuration };
}

/** Ends early at an interrupt, and at trouble that would befall every other pull request too. */
async function replayEach(
  numbers: readonly number[],
  openApi: () => Api,
  settings: Parameters<typeof replayPull>[2],
  context: Context,
): Promise<Pick<Replay, 'pulls' | 'skipped' | 'stopped'>> {
  const ended = new Map<number, ReplayedPull | Replay['skipped'][number]>();
  const [stop, underWay] = [new AbortController(), new Set<Api>()];
  async function replayOne(number: number): Promise<void> {
    if (stop.signal.aborted) return;
    context.showProgress(`Replayed ${ended.size} of ${numbers.length} pull requests`);
    // Each pull request has its own allowance for failed requests, as a run of the Action has.
    const api = openApi();
    const ports = portsFor(api, { number, name: DEFAULT_GATE_NAME });
    underWay.add(api);
    try {
      ended.set(number, await replayPull(await readMerged(api, ports.host, number), ports, settings));
    } catch (error) {
      if (isTrouble(error, 'forbidden')) stop.abort(`GitHub refused to show #${number}. ${ACCESS}`);
      else if (!isTrouble(error, 'rate_limited')) ended.set(number, { number, why: messageOf(error) });
      else stop.abort(`GitHub's rate limit lifts in ${Math.ceil((error.details.waitMs ?? 0) / 60_000)} min.`);
    }
    underWay.delete(api);
  }
  const interrupt = stop.abort.bind(stop, 'The replay was interrupted.');
  for (const signal of INTERRUPTS) process.once(signal, interrupt);
  const limit = pLimit(PULLS_AT_ONCE);
  await Promise.race([
    once(stop.signal, 'abort'),
    Promise.all(numbers.map((each) => limit(replayOne, each))),
  ]);
  for (const signal of INTERRUPTS) process.off(signal, interrupt);
  for (const api of underWay) api.abandon();
  context.showProgress('');

  const results = numbers.flatMap((number) => ended.get(number) ?? []);
  const remaining = numbers.filter((number) => !ended.has(number));
  return {
    pulls: results.filter((result) => 'rounds' in result),
    skipped: results.filter((result) => 'why' in result),
    stopped: remaining.length > 0 ? { why: String(stop.signal.reason), remaining } : undefined,
  };
}

export async function runReplay(options: ReplayOptions, context: Context, typed?: string): Promise<void> {
  const { cwd, env } = context;
  const checkout = typed === undefined ? await findCheckout(cwd, env) : undefined;
  const address = repositoryAddress(env, checkout ? await remoteUrls(checkout) : [], typed);
  const client = await openClient(address, env);
  const openApi = (): Api => new Api(client, address);
  const { config, configuration } = await readConfig(openApi(), options, context);
  const numbers = [...new Set(options.pr ?? (await listMerged(openApi(), options.last)))];
  const replayed = await replayEach(numbers, openApi, { config, configPath: options.config }, context);

  const { pulls, skipped, stopped } = replayed;
  const repository = `${address.owner}/${address.repo}`;
  const replay: Replay = { version: 1, repository, configuration, ...replayed, ...totalsOf(pulls) };
  context.print({
    json: replay,
    text: () => renderReplayText(replay, context.colour),
    markdown: () => renderReplayMarkdown(replay),
  });
  if (stopped || (pulls.length === 0 && skipped.length > 0)) context.exitCode = EXIT.internalError;
  if (options.html === undefined) return;
  await replaceFile(path.resolve(cwd, options.html), renderReplayPage(replay));
  context.tell(`Wrote ${options.html}`);
}
