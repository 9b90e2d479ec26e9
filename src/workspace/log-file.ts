// The one reader and the one writer of the trust log and the ledger of affirmations.
import { appendFile, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { additionTo, parseLog, type Log, type LogFormat } from '../formats/trust-log.js';
import { InputError, messageOf } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { localWorkspace } from './files.js';

/** Waits for about a minute, which outlasts the ten seconds after which a dead writer's lock is taken over. */
const RETRIES = { retries: 300, minTimeout: 10, maxTimeout: 200, randomize: true };

type Tell = (line: string) => void;

async function textOf(root: string, name: string, forRewriting = false): Promise<string> {
  const [file] = await localWorkspace(root, { forRewriting }).read([name], LIMITS.resultsBytes);
  if (file && 'text' in file) return file.text;
  if (file && !file.missing) throw new InputError(file.problem);
  return '';
}

/** A file that is not there is an empty log. `tell` hears of a last line that a crash cut short. */
export async function readLog<T>(root: string, format: LogFormat<T>, tell: Tell): Promise<readonly T[]> {
  const { entries, cutShortAt } = parseLog(format, await textOf(root, format.path));
  if (cutShortAt !== undefined)
    tell(`warning: ${format.path}, line ${cutShortAt}, was cut short, and counts for nothing.`);
  return entries;
}

/** `decide` sees the log under the lock, so no other writer can come between what it read and what it adds. */
export async function appendToLog<T, Decision extends { readonly events: readonly T[] }>(
  root: string,
  format: LogFormat<T>,
  decide: (log: Log<T>) => Decision,
): Promise<Decision> {
  const file = path.join(root, format.path);
  const refuse = (error: unknown): never => {
    throw new InputError(
      `${format.path} could not be written: ${messageOf(error)}. Mend that, and try again.`,
    );
  };
  // Loaded late, since loading it hooks the process's signals.
  const { default: lockfile } = await import('proper-lockfile');
  await mkdir(path.dirname(file), { recursive: true }).catch(refuse);
  const release = await lockfile.lock(file, { realpath: false, retries: RETRIES }).catch(refuse);
  try {
    const text = await textOf(root, format.path, true);
    const decision = decide(parseLog(format, text));
    const addition = additionTo(format, text, decision.events);
    if (addition !== '') await appendFile(file, addition, { flush: true }).catch(refuse);
    return decision;
  } finally {
    await release();
  }
}
