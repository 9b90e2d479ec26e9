// `audit`: what the panel's votes come to, outside any pull request.
import { loadConfig } from '../../collect/config.js';
import { collectReviews } from '../../collect/reviews.js';
import { AFFIRMATIONS, TRUST_LOG } from '../../formats/trust-log.js';
import { audit, panelEvents, type Audit, type RecordCounts } from '../../gate/panel/audit.js';
import { latestById, type TrustFacts } from '../../gate/panel/trust.js';
import { refutations, tally } from '../../gate/panel/votes.js';
import type { Config } from '../../model/config.js';
import { InputError } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import { tierSchema } from '../../model/result.js';
import type { Review } from '../../model/review.js';
import { groupBy } from '../../text/group-by.js';
import { count, listed } from '../../text/wording.js';
import { localWorkspace } from '../../workspace/files.js';
import { appendToLog, readLog } from '../../workspace/log-file.js';
import { withConfigOptions, type Command, type ConfigOptions } from '../command.js';
import { type Context, type Topic } from '../context.js';
import { projectRoot, refuseMissingConfig } from '../local.js';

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

async function trustIn(root: string, { tell }: Context): Promise<TrustFacts> {
  return {
    latest: latestById(await readLog(root, TRUST_LOG, tell)),
    affirmed: latestById(await readLog(root, AFFIRMATIONS, tell)),
    problems: [],
  };
}

function linesOfAudit({ claims, unresolved, unchecked }: Audit, { panel }: Config): (string | Topic)[] {
  const remedy =
    'Correct the code or the claim, or vouch for it with "convergence-gate affirm ID --by NAME".';
  return [
    `Panel: ${count(unresolved.length, 'unresolved dispute')}${unchecked.length > 0 ? ', degraded' : ''}`,
    ...claims.map(({ node, converged }) => ({
      line: `[${node.id}] ${converged.tier}${node.provenance === 'authored' ? ', authored' : ''}: ${node.claim}`,
      details: [tally(node, panel), ...(refutations(node)?.split('\n') ?? [])],
    })),
    ...unchecked,
    ...(unresolved.length > 0 ? [`Unresolved: ${listed(unresolved, 20)}. ${remedy}`] : []),
  ];
}

async function runAudit(files: readonly string[], options: AuditOptions, context: Context): Promise<void> {
  const root = await projectRoot(context);
  const config = await configIn(root, options);
  const audited = audit(await reviewsIn(files, context), config, await trustIn(root, context));
  const lines = linesOfAudit(audited, config);
  let record: RecordCounts | undefined;
  if (options.record) {
    const appended = await appendToLog(root, TRUST_LOG, ({ entries }) =>
      panelEvents(audited, latestById(entries), new Date().toISOString()),
    );
    record = appended.counts;
    lines.push(
      `Trust log: ${record.recorded} recorded, ${record.reversed} reversed, ${record.unchanged} unchanged, ${record.human_held} held by a person.`,
    );
  }

  const { claims, unresolved, unchecked } = audited;
  const nodes = claims.map(({ node, converged }) => ({ ...node, converged }));
  const byTier = groupBy(claims, ({ converged }) => converged.tier);
  const by_tier = Object.fromEntries(tierSchema.options.map((tier) => [tier, byTier.get(tier)?.length ?? 0]));
  context.printLines(
    { nodes, by_tier, unresolved, degraded: unchecked.length > 0, unchecked, record },
    lines,
  );
  if (options.gate && unresolved.length > 0) context.hold();
}

export function registerAudit(program: Command, context: Context): void {
  withConfigOptions(program.command('audit'))
    .description("show what a panel's votes on each claim come to")
    .argument('<file...>', 'findings files with nodes, or globs; nodes with one id are merged')
    .option('--record', "append the verdicts to the trust log, never over a person's", false)
    .option('--gate', 'exit 5 while a dispute is unresolved', false)
    .examples('audit panel.json', "audit 'lenses/*.json' --record --gate")
    .action((files: string[], options: AuditOptions) => runAudit(files, options, context));
}
