// What `init` was asked for, and what it found out about the project.
import type { Runner } from '../../model/config.js';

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

/** A text, or `false` or undefined where it does not apply. */
export type OptionalText = string | false | undefined;

export const applicable = (texts: readonly OptionalText[]): string[] =>
  texts.filter((text) => typeof text === 'string');
