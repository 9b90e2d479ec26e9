// `audit`: what the panel's votes come to, outside any pull request.
import type { Command } from 'commander';
import { loadConfig } from '../../collect/config.js';
import { collectReviews } from '../../collect/reviews.js';
import { AFFIRMATIONS, TRUST_LOG } from '../../formats/trust-log.js';
import { latestById, type TrustFacts } from '../../gate/panel/trust.js';
import type { Config } from '../../model/config.js';
import { InputError } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import type { Review } from '../../model/review.js';
import { localWorkspace } from '../../workspace/files.js';
import { appendToLog, readLog } from '../../workspace/log-file.js';
import { auditMarkdown, auditText, countByTier } from '../audit/answer.js';
import { audit, panelEvents, type RecordCounts } from '../audit/audit.js';
import { examples, type Context } from '../context.js';
import { projectRoot, refuseMissingConfig } from '../local.js';
import { configOption, presetOption, type ConfigOptions } from '../options.js';
import { entriesWithWarning } from './trust.js';

interface AuditOptions extends ConfigOptions {
  readonly record: boolean;
  readonly gate: boolean;
}

/** One broken file among others is a lens that was down. A wrong path, or nothing to read, is a mistake. */
async function reviewsIn(files: readonly string[], context: Context): Promise<Review[]> {
  const reviews = await collectReviews(localWorkspace(context.cwd, { followLinksOut: true }), files);
  const isUseless = reviews.every(
    ({ state, nodes }) => ['unreadable', 'missing'].includes(state) && nodes.length === 0,
  );
  const mistakes = reviews.filter(({ parts }) => isUseless || parts.length === 0);
  if (mistakes.length > 0) throw new InputError(mistakes.map(({ problem }) => problem).join('\n'));
  return reviews;
}

/** From the working tree, like the trust log that it adds to. */
async function configIn(root: string, { config: path, preset }: ConfigOptions): Promise<Config> {
  const [file] = await localWorkspace(root).read([path], LIMITS.configBytes);
  if (file && 'text' in file) return loadConfig(file.text, path, { presetFlag: preset });
  if (file && !file.missing) throw new InputError(file.problem);
  refuseMissingConfig(path, 'not in the working tree');
  return loadConfig(undefined, path, { presetFlag: preset });
}

async function trustIn(root: string, context: Context): Promise<TrustFacts> {
  return {
    latest: latestById(entriesWithWarning(await readLog(root, TRUST_LOG), TRUST_LOG, context)),
    affirmed: latestById(entriesWithWarning(await readLog(root, AFFIRMATIONS), AFFIRMATIONS, context)),
    problems: [],
  };
}

async function run(files: readonly string[], options: AuditOptions, context: Context): Promise<void> {
  const root = await projectRoot(context);
  const config = await configIn(root, options);
  const audited = audit(await reviewsIn(files, context), config, await trustIn(root, context));
  let record: RecordCounts | undefined;
  if (options.record) {
    const appended = await appendToLog(root, TRUST_LOG, ({ entries }) =>
      panelEvents(audited, latestById(entries), new Date().toISOString()),
    );
    record = appended.counts;
  }

  const { claims, unresolved, unchecked } = audited;
  const view = { ...audited, panel: config.panel, record };
  context.print({
    json: {
      nodes: claims.map(({ node, converged }) => ({ ...node, converged })),
      by_tier: countByTier(audited),
      unresolved,
      degraded: unchecked.length > 0,
      unchecked,
      record,
    },
    text: () => auditText(view),
    markdown: () => auditMarkdown(view),
  });
  if (options.gate && unresolved.length > 0) context.hold();
}

export function registerAudit(program: Command, context: Context): void {
  program
    .command('audit')
    .description("show what a panel's votes on each claim come to")
    .argument('<file...>', 'findings files with nodes, or globs; nodes with one id are merged')
    .option(
      '--record',
      "append the panel's verdicts to the trust log; a person's is never overwritten",
      false,
    )
    .addOption(configOption())
    .addOption(presetOption())
    .option('--gate', 'exit 5 while a dispute is unresolved', false)
    .addHelpText('after', examples('audit panel.json', "audit 'lenses/*.json' --record --gate"))
    .action((files: string[], options: AuditOptions) => run(files, options, context));
}
