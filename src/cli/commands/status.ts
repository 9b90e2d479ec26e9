// `status`: where each GSD phase stands, and the one step that moves it on.
import type { Config } from '../../model/config.js';
import type { Item, Status } from '../../model/result.js';
import { gravestFirst, holdsMerge, verdictOf } from '../../model/verdict.js';
import { stepText } from '../../render/steps.js';
import { baseOption, withConfigOptions, type Command } from '../command.js';
import type { Context } from '../context.js';
import { answerForEach, type PhaseOverview } from '../gsd/overview.js';
import { objectionsToPassing, reportsSaying } from '../gsd/uat-canonicalize.js';
import { openLocal, type LocalOptions } from '../local.js';

/** This is the published JSON. */
interface PhaseStatus {
  readonly phase: string;
  readonly path: string;
  readonly status: Status;
  readonly stale_reason: NonNullable<Item['stale_reason']> | null;
  readonly changed_files: readonly string[];
  readonly why: string | null;
  readonly next: string;
}

function statusOf(overview: PhaseOverview, config: Config): PhaseStatus {
  const { folder } = overview.phase;
  const items = gravestFirst(overview.items);
  const holding = items.find(({ outcome }) => holdsMerge(outcome));
  const stale = items.find(({ rule }) => rule === 'stale_report');
  const isWaiting = !holding && folder.reports.length === 0;
  return {
    phase: folder.name,
    path: folder.path,
    status: isWaiting ? 'pending' : verdictOf(items).status,
    stale_reason: stale?.stale_reason ?? null,
    changed_files: stale?.changed_files ?? [],
    why: holding ? explained(holding) : (stale?.why ?? null),
    next:
      (holding ? (nextOf(holding) ?? BY_COMMENT) : nextOf(stale)) ??
      (isWaiting ? FINISH : afterPassing(overview, config)),
  };
}

const BY_COMMENT = 'Have a maintainer decide it on the pull request.';
const FINISH = 'Execute its plans, then verify the phase and commit the report.';

const explained = ({ kind, title, why }: Item): string => (kind === 'report' ? why : `${title}: ${why}`);

function afterPassing(overview: PhaseOverview, config: Config): string {
  const canRecord =
    reportsSaying('human_needed', overview).length > 0 && objectionsToPassing(overview, config).length === 0;
  return canRecord
    ? `Run "convergence-gate uat canonicalize ${overview.phase.folder.path}" to write that into the report.`
    : 'Nothing to do.';
}

const nextOf = (item: Item | undefined): string | undefined => item?.step && stepText(item.step);

async function status(folder: string | undefined, options: LocalOptions, context: Context): Promise<void> {
  const local = await openLocal(context, options);
  const phases = await answerForEach(folder, local, (overview) => statusOf(overview, local.config));
  const stale = phases.filter((phase) => phase.status === 'stale');
  const topics = phases.map(({ phase, status, stale_reason, why, next }) => ({
    line: `${phase}: ${status}${stale_reason ? ` (${stale_reason})` : ''}`,
    details: [why ?? undefined, `Next: ${next}`],
  }));
  context.printLines(
    { phases, reverify_phases: stale.map(({ phase }) => phase) },
    topics.length > 0 ? topics : ['There is no active phase under .planning/.'],
  );
}

export function registerStatus(program: Command, context: Context): void {
  withConfigOptions(program.command('status'))
    .description('show where each GSD phase stands, and its next step')
    .argument('[phase-dir]', "one phase's folder (default: every active phase)")
    .addOption(baseOption())
    .examples('status', 'status .planning/phases/03-search --format json')
    .action((folder: string | undefined, options: LocalOptions) => status(folder, options, context));
}
