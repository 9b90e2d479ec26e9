// What `init` was asked for, and what it found out about the project.
import { HOSTED_BOTS } from '../../formats/bots/hosted/index.js';
import type { Runner } from '../../model/config.js';
import { InputError } from '../../model/input-error.js';
import { sameLogin } from '../../model/pull-request.js';

/** The Action's address in the templates. It stays until `--action` gives a real one. */
export const PLACEHOLDER_ACTION = 'OWNER/convergence-gate@v2';

export const AGENTS = ['claude', 'codex'] as const;
export type Agent = (typeof AGENTS)[number];

export const MODEL_KEYS: Record<Agent, string> = { claude: 'ANTHROPIC_API_KEY', codex: 'OPENAI_API_KEY' };

export interface InitOptions {
  readonly action: string;
  readonly solo?: boolean;
  readonly forks?: boolean;
  readonly enterprise?: boolean;
  readonly replace?: boolean;
  readonly reviewer?: readonly string[];
  readonly prover?: Agent;
  readonly agent?: readonly Agent[];
}

export interface Setup extends InitOptions {
  /** The logins of the bots that must review every push. */
  readonly reviewers: readonly string[];
  readonly runners: readonly Runner[];
  /** The commands that install the project's dependencies. */
  readonly install: readonly string[];
}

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

/** A text, or `false` or undefined where it does not apply. */
export type OptionalText = string | false | undefined;

export const applicable = (texts: readonly OptionalText[]): string[] =>
  texts.filter((text) => typeof text === 'string');
