// The bots that `--reviewer` names.
import { HOSTED_BOTS } from '../../formats/bots/hosted/index.js';
import { InputError } from '../../model/input-error.js';
import { sameLogin } from '../../model/pull-request.js';

/** A bot goes by the first word of its login, except these. */
const NAMES = new Map([
  ['coderabbitai', 'coderabbit'],
  ['chatgpt', 'codex'],
]);

function shortName(login: string): string {
  const word = login.replace(/[-[].*/, '');
  return NAMES.get(word) ?? word;
}

/** `given` is a hosted bot's name or login, or any other bot's login with its suffix. */
export function loginOfReviewer(given: string): string {
  const hosted = HOSTED_BOTS.find(({ login, aliases = [] }) =>
    [shortName(login), login, ...aliases].some(
      (name) => sameLogin(name, given) || sameLogin(name, `${given}[bot]`),
    ),
  );
  if (hosted) return hosted.login;
  if (/^[\w-]+\[bot]$/.test(given)) return given.toLowerCase();
  const names = HOSTED_BOTS.map(({ login }) => shortName(login)).join(', ');
  throw new InputError(
    `--reviewer is "${given}", but it must be one of ${names}, or a login that ends in [bot].`,
  );
}
