import { InvalidArgumentError } from 'commander';
import { isUnknown, unknown } from '../../model/unknown.js';
import type { Host } from '../../ports.js';
import { listed, shortSha } from '../../text/wording.js';
import { runAndWait } from '../../wait.js';
import { localWorkspace } from '../../workspace/files.js';
import { nameOption, withConfigOptions, type Command, type ConfigOptions } from '../command.js';
import type { Context } from '../context.js';
import { explainRefusal, reachPullRequest, TOKEN_HELP } from '../github.js';
import { finished, printVerdict } from '../judging.js';

interface PrOptions extends ConfigOptions {
  readonly name: string;
  readonly wait?: number;
}

function wholeSeconds(typed: string): number {
  if (/^\d{1,6}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a whole number of seconds, such as 600.');
}

/** Whether the Action has run in full on this pull request. */
async function hasWorkflow(host: Host): Promise<boolean> {
  await host.pullRequest();
  return (await host.memory()).records.some(({ record }) => record.full_run_on !== undefined);
}

async function judge(typed: string | true, options: PrOptions, context: Context): Promise<void> {
  const { name, config: configPath, preset, wait: seconds = 0 } = options;
  const { host, repository, venue } = await reachPullRequest(typed, name, context);
  const onWait = (sources: readonly string[]): void => {
    context.tell(`Waiting for ${listed(sources)}`);
  };
  // As a recheck, what the workflow has yet to hand in is pending, where a full run would find it missing.
  const mode = seconds > 0 && (await hasWorkflow(host).catch(explainRefusal)) ? 'recheck' : 'full';
  const runner = unknown('the pr command has no checkout');
  const run = await runAndWait(
    { host, repository, workspace: localWorkspace(context.cwd), runner },
    { mode, venue, configPath, preset, findings: [], testReports: [] },
    { watch: host, seconds, onWait },
  ).catch(explainRefusal);
  const { result } = finished(run);
  const now = seconds > 0 && result.status !== 'passed' ? await host.pulse() : undefined;
  if (now && !isUnknown(now) && now.head !== result.head)
    context.tell(
      `note: ${shortSha(now.head)} has been pushed since. This is the verdict on ${shortSha(result.head)}.`,
    );
  printVerdict(result, venue, context);
}

export function registerPr(program: Command, context: Context): void {
  withConfigOptions(program.command('pr'))
    .description("judge a pull request through GitHub's API, and publish nothing")
    .argument(
      '[pull-request]',
      "OWNER/REPO#NUMBER, its URL, or in a clone its number (default: this branch's)",
    )
    .option('--wait <seconds>', 'stay that long at most while a reviewer is pending', wholeSeconds)
    .addOption(nameOption())
    .note(`It needs ${TOKEN_HELP}.`)
    .examples('pr acme/shop#42', 'pr --wait 600', 'pr https://github.com/acme/shop/pull/42 --format json')
    .action((typed: string | undefined, options: PrOptions) => judge(typed ?? true, options, context));
}
