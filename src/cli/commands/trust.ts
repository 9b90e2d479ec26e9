// `trust` and `affirm`: a person's word on a claim.
import { Option } from 'commander';
import { AFFIRMATIONS, TRUST_LOG, type LogFormat } from '../../formats/trust-log.js';
import { isPanel, PANEL, TRUST_STATES, type TrustState } from '../../gate/panel/trust.js';
import { InputError } from '../../model/input-error.js';
import { appendToLog, readLog } from '../../workspace/log-file.js';
import type { Command } from '../command.js';
import type { Context } from '../context.js';
import { projectRoot } from '../local.js';

interface TrustOptions {
  readonly set?: TrustState;
  readonly by?: string;
}

function signature(by: string | undefined): string {
  if (!by?.trim()) throw new InputError('Say whose word this is, with --by NAME.');
  if (isPanel(by)) throw new InputError(`Nobody may sign as "${PANEL}". Give --by your own name.`);
  return by.trim();
}

function claimId(id: string): string {
  if (id.trim() === '') throw new InputError('Name the claim by its id, as "audit" lists it.');
  return id.trim();
}

/** The time is taken under the lock, so that times follow the order of the lines. */
async function append<T>(format: LogFormat<T>, entryAt: (at: string) => T, context: Context): Promise<T> {
  const root = await projectRoot(context);
  await readLog(root, format, context.tell);
  const decide = (): { events: [T] } => ({ events: [entryAt(new Date().toISOString())] });
  return (await appendToLog(root, format, decide)).events[0];
}

const takesEffect = (path: string): string =>
  `Commit ${path}. It counts on pull requests once it is on their base branch.`;

async function show(id: string, context: Context): Promise<void> {
  const root = await projectRoot(context);
  const about = async <T extends { id: string }>(format: LogFormat<T>): Promise<T[]> =>
    (await readLog(root, format, context.tell)).filter((entry) => entry.id === id);
  const events = await about(TRUST_LOG);
  const affirmations = await about(AFFIRMATIONS);
  const latest = events.at(-1);
  context.printLines(latest ?? { id, state: null, by: null, at: null }, [
    latest ? `${id} is ${latest.state}.` : `The trust log says nothing about ${id}.`,
    ...events.map(({ state, by, at }) => `${at}: ${state}, by ${by}`),
    ...affirmations.map(({ by, at }) => `${at}: affirmed by ${by}`),
  ]);
}

async function trust(id: string, { set: state, by: name }: TrustOptions, context: Context): Promise<void> {
  if (state === undefined) {
    if (name !== undefined) throw new InputError(`--by needs --set, with one of ${TRUST_STATES.join(', ')}.`);
    return show(id, context);
  }
  const by = signature(name);
  const event = await append(TRUST_LOG, (at) => ({ id, state, by, at }), context);
  context.printLines(event, [`${id} is now ${state}, by ${by}.`, takesEffect(TRUST_LOG.path)]);
}

async function affirm(id: string, by: string, context: Context): Promise<void> {
  const affirmation = await append(AFFIRMATIONS, (at) => ({ id, by, at }), context);
  context.printLines(affirmation, [`${id} is affirmed by ${by}.`, takesEffect(AFFIRMATIONS.path)]);
}

export function registerTrust(program: Command, context: Context): void {
  program
    .command('trust')
    .description("show what the trust log says about a claim, or append a person's verdict")
    .argument('<id>', "the claim's id")
    .addOption(new Option('--set <state>', 'the verdict to append').choices(TRUST_STATES))
    .option('--by <name>', 'whose verdict it is')
    .examples('trust cache-ttl', 'trust cache-ttl --set confirmed --by maintainer')
    .action((id: string, options: TrustOptions) => trust(claimId(id), options, context));

  program
    .command('affirm')
    .description("vouch for a claim, so that the panel's disputes of it no longer block")
    .argument('<id>', "the claim's id")
    .requiredOption('--by <name>', 'who vouches for it')
    .examples('affirm cache-ttl --by maintainer')
    .action((id: string, { by }: { by: string }) => affirm(claimId(id), signature(by), context));
}
