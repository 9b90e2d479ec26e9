// The grammar of `/gate` commands.
import type { Verb } from '../../model/decision.js';
import { looksLikeId } from '../../model/ids.js';
import { clip } from '../../text/wording.js';
import type { CommandLine } from '../facts.js';

/** As `/gate help` lists them. */
export const COMMANDS: Readonly<Record<Verb, { command: string; effect: string }>> = {
  accept: {
    command: '/gate accept <id> <reason>',
    effect: "The item stops holding the merge. In a reply in a finding's thread, leave out the id.",
  },
  block: { command: '/gate block <id> <reason>', effect: 'The item blocks until someone accepts it.' },
  dispute: {
    command: '/gate dispute <id> <reason>',
    effect:
      'The gap is wrong, or fixed elsewhere. It blocks until a prover or a maintainer agrees. Authors may.',
  },
  pass: { command: '/gate pass <id>', effect: 'The manual test passed.' },
  fail: { command: '/gate fail <id> <what happened>', effect: 'The manual test failed, and blocks.' },
  override: {
    command: '/gate override <reason>',
    effect: 'This commit passes, whatever holds it. That takes the admin or maintain role.',
  },
  recheck: { command: '/gate recheck', effect: 'The gate judges again.' },
  help: { command: '/gate help', effect: 'The report lists the commands.' },
};

/** The commands that take authority. Anyone may give the others. */
export const DECIDING: readonly Verb[] = ['accept', 'block', 'dispute', 'pass', 'fail', 'override'];

export interface GateCommand {
  readonly ids: readonly string[];
  readonly reason: string;
}

export interface Objection {
  readonly why: string;
  /** Another command to type, where that would help. */
  readonly instead?: string;
}

export const isVerb = (word: string): word is Verb => Object.hasOwn(COMMANDS, word);

export const usageFor = (verb: Verb, ids: readonly string[] = ['<id>']): string =>
  COMMANDS[verb].command.replace('<id>', () => ids.join(' '));

export const unknownId = (verb: Verb, id: string): Objection => ({
  why: `No item has the id "${clip(id, 40)}": copy the id from this report.`,
  instead: usageFor(verb),
});

export function unknownVerb({ text, verb }: CommandLine): Objection {
  const meant = DECIDING.find((name) => verb !== '' && name.startsWith(verb.slice(0, 1)));
  const opening =
    verb === '' ? 'No command was given' : `There is no command "${clip(text.slice(0, verb.length), 40)}"`;
  return {
    why: `${opening}: use accept, block, dispute, pass, fail, override, recheck or help.`,
    instead: usageFor(meant ?? (verb.startsWith('re') ? 'recheck' : 'help')),
  };
}

/** Ids are copied from the report, so they come in backticks or quotes, and with commas between. */
const FIRST_WORD = /^(?:`([^`]+)`|"([^"]+)"|([^\s,]+))[\s,:]*/;

/**
 * Claims are named by their own ids, which have no fixed shape. `subject` is the finding of the thread that
 * the command stands in.
 */
export function parseCommand(
  verb: Verb,
  { rest, place }: CommandLine,
  claimIds: ReadonlySet<string>,
  subject: string | undefined,
): GateCommand | Objection {
  if (!DECIDING.includes(verb)) return { ids: [], reason: '' };
  const mostIds = verb === 'override' ? 0 : verb === 'fail' ? 1 : Infinity;
  const { ids: named, rest: reason } = leadingIds(rest, claimIds, mostIds);
  const ids = named.length === 0 && mostIds > 0 && subject !== undefined ? [subject] : named;
  if (ids.length === 0 && mostIds > 0) {
    const [word = ''] = reason.split(/\s/, 1);
    if (word !== '' && place.kind !== 'thread') return unknownId(verb, word);
    const why =
      place.kind === 'thread' ? 'It names no item, and its thread holds no finding.' : 'It names no item.';
    return { why, instead: usageFor(verb) };
  }
  if (verb !== 'pass' && !/[\p{L}\p{N}]/u.test(reason.replace(/<(?:id|reason|what happened)>/g, ''))) {
    const why = verb === 'fail' ? 'It does not say what happened.' : 'It gives no reason.';
    return { why, instead: usageFor(verb, ids) };
  }
  return { ids, reason };
}

function leadingIds(
  text: string,
  claimIds: ReadonlySet<string>,
  most: number,
): { ids: string[]; rest: string } {
  const ids = new Set<string>();
  let rest = text;
  for (let found = FIRST_WORD.exec(rest); found && ids.size < most; found = FIRST_WORD.exec(rest)) {
    const word = found[1] ?? found[2] ?? found[3] ?? '';
    const id = [word, word.replace(/[.:]$/, '')].find(
      (spelling) => claimIds.has(spelling) || looksLikeId(spelling),
    );
    if (id === undefined) break;
    ids.add(claimIds.has(id) ? id : id.toLowerCase());
    rest = rest.slice(found[0].length);
  }
  return { ids: [...ids], rest };
}
