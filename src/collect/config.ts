// The configuration comes from the base branch, so that a pull request cannot loosen its own gate.
import { authorsAllowedIn, parseConfig, type LowerLayers } from '../formats/config.js';
import type { BrokenConfig, Facts } from '../gate/facts.js';
import { openRound } from '../gate/round.js';
import type { History } from '../history/history.js';
import type { Repository } from '../history/repository.js';
import type { Config } from '../model/config.js';
import { InputError, orError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { isUnknown, type Unknown } from '../model/unknown.js';

/** Undefined when there is no such file. */
type ConfigText = string | Unknown | undefined;

export function loadConfig(text: ConfigText, path: string, beneath: LowerLayers = {}): Config {
  if (!isUnknown(text)) return parseConfig(text ?? '', path, beneath);
  throw new InputError(
    `${path} cannot be read: ${text.unknown}. The configuration is a YAML file in UTF-8, of at most 256 KB.`,
  );
}

interface GoverningConfig {
  readonly path: string;
  readonly config: Config;
  /** The layers beneath the file, if they are valid. */
  readonly beneath: LowerLayers;
  readonly broken?: Omit<BrokenConfig, 'isMended'>;
}

/** A broken configuration gives way to what lies beneath the fault, so that a run can find out whether it may go on. */
export function governingConfig(text: ConfigText, path: string, beneath: LowerLayers): GoverningConfig {
  const config = orError(InputError, () => loadConfig(text, path, beneath));
  if (!(config instanceof InputError)) return { path, config, beneath };

  const withoutFile = orError(InputError, () => loadConfig(undefined, path, beneath));
  const allowAuthor = typeof text === 'string' ? authorsAllowedIn(text) : undefined;
  if (!(withoutFile instanceof InputError))
    return { path, config: withoutFile, beneath, broken: { path, problem: config.message, allowAuthor } };
  const broken = { problem: withoutFile.message, allowAuthor };
  return { path, config: loadConfig(undefined, path), beneath: {}, broken };
}

/** What the pull request does to the configuration. */
export async function collectConfigChange(
  repository: Repository,
  history: History,
  { path, beneath, broken }: GoverningConfig,
): Promise<Pick<Facts, 'proposedConfig' | 'brokenConfig' | 'notes'>> {
  const brokenConfig = broken && { ...broken, isMended: false };
  if (!history.inPullRequest(path)) return { brokenConfig, notes: [] };

  const texts = await repository.textsAt(history.commit, [path], LIMITS.configBytes);
  const proposed = orError(InputError, () => loadConfig(texts.get(path), path, beneath));
  if (proposed instanceof InputError)
    return { brokenConfig, proposedConfig: { path, problem: proposed.message }, notes: [] };
  if (broken) return { brokenConfig: { ...broken, isMended: broken.path === path }, notes: [] };
  const note = `The change to ${path} takes effect after the merge. This run used the base branch's configuration.`;
  return { notes: [note] };
}

/** With a broken configuration there is no verdict, unless the pull request mends it or this commit is overridden. */
export function refuseBrokenConfig(facts: Facts, config: Config): void {
  const { brokenConfig: broken, proposedConfig: proposed, pull } = facts;
  if (!broken || broken.isMended) return;
  const { decisions } = openRound(facts, config);
  if (decisions.onCommit('override', pull.head)) return;

  const refused = decisions.refused.findLast(({ line }) => line.verb === 'override');
  const lines = [
    broken.problem,
    broken.path &&
      `The gate reads this file from ${pull.baseBranch}, so mend it there. A pull request that does is judged by the defaults.`,
    broken.path && proposed && `The version in this pull request is not valid either: ${proposed.problem}`,
    refused
      ? `The override by ${refused.line.comment.author} does not count. ${refused.objection.why}`
      : "In an emergency, an admin can pass this commit with the gate's override command.",
  ];
  throw new InputError(lines.filter(Boolean).join('\n'));
}
