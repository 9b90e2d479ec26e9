// Opens the repository around the current folder, with the working tree as its newest commit.
import path from 'node:path';
import { loadConfig } from '../collect/config.js';
import { Fetcher } from '../collect/fetcher.js';
import type { CommandRunner } from '../evidence/command-runner.js';
import { findBase, type Base } from '../git/base.js';
import { findCheckout, requireCheckout } from '../git/checkout.js';
import { openWork } from '../git/work.js';
import type { WorkingTree } from '../git/working-tree.js';
import { History } from '../history/history.js';
import { DEFAULT_CONFIG_PATH, type Config } from '../model/config.js';
import { InputError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { processRunner } from '../workspace/process-runner.js';
import { realPathOf } from '../workspace/project-files.js';
import type { Context } from './context.js';
import type { ConfigOptions } from './command.js';

export interface Local {
  /** The top of the working tree. */
  readonly root: string;
  readonly fromRoot: (typed: string) => string;
  readonly fetcher: Fetcher;
  /** From the tip of the base branch, as in the Action; without one, from the working tree. */
  readonly config: Config;
  /** The head is the working tree as it was when opened. Without a base branch, the merge base is the last commit. */
  readonly history: History;
}

export interface LocalOptions extends ConfigOptions {
  readonly base?: string;
  /** Whether to refuse when no base branch is named and none of the usual ones is there. */
  readonly needsBase?: boolean;
}

/** The top of the working tree; outside a repository, the current folder. It needs no commit. */
export async function projectRoot({ cwd, env }: Context): Promise<string> {
  return (await findCheckout(cwd, env))?.root ?? cwd;
}

/** A path that the user typed, as git names it: from the root, with forward slashes. Outside the root it starts with `..`. */
export function pathFromRoot({ cwd }: Context, root: string, typed: string): string {
  const file = path.resolve(cwd, typed);
  // Git's root has no symbolic link in it, but a typed path may, as /tmp does on macOS.
  const folder = realPathOf(path.dirname(file)) ?? path.dirname(file);
  return path.relative(root, path.join(folder, path.basename(file))).replaceAll(path.sep, '/');
}

/** A mistyped path would read as "no configuration", and silently switch rules off. */
export function refuseMissingConfig(configPath: string, where: string): void {
  if (configPath !== DEFAULT_CONFIG_PATH)
    throw new InputError(`${configPath} is ${where}. Give --config a path from the repository's root.`);
}

/** Someone who has just edited the configuration would otherwise wonder why nothing changed. */
export async function compareConfigs(
  context: Context,
  { repository, head }: Pick<WorkingTree, 'repository' | 'head'>,
  base: Pick<Base, 'ref' | 'tip'>,
  configPath: string,
): Promise<void> {
  const [used, local] = await Promise.all(
    [base.tip, head].map(async (commit) =>
      (await repository.textsAt(commit, [configPath], LIMITS.configBytes)).get(configPath),
    ),
  );
  if (used === undefined && local === undefined)
    refuseMissingConfig(configPath, `neither on ${base.ref} nor in the working tree`);
  if (used !== local)
    context.tell(`note: ${configPath} is read from ${base.ref}, and the one in the working tree differs.`);
}

/** On the base branch itself, or with the wrong base, a pass would otherwise look like a verdict on the work. */
export function mentionNoChange(context: Context, head: string, base: Base): void {
  if (head === base.mergeBase)
    context.tell(
      `note: Nothing here is new to ${base.ref}, so there is no change to judge. Name another base with --base.`,
    );
}

/** Starts evidence and checks at the root, and says so on standard error. */
export function localRunner(context: Context, root: string): CommandRunner {
  const onStart = (commandLine: string): void => {
    context.tell(`Running ${commandLine}`);
  };
  return processRunner({ cwd: root, env: context.env, secrets: [], onStart });
}

export async function openLocal(context: Context, options: LocalOptions): Promise<Local> {
  const checkout = await requireCheckout(context.cwd, context.env);
  const { parents, workingTree } = await openWork(checkout, { scratch: await context.scratchFolder() });
  const [parent] = parents;
  const found = await findBase(checkout.git, parents, options.base);
  if (found instanceof InputError && (options.needsBase || options.base !== undefined)) throw found;
  const base = found instanceof InputError ? undefined : found;

  const { head, repository } = workingTree;
  const fetcher = new Fetcher(repository);
  const texts = await repository.textsAt(base?.tip ?? head, [options.config], LIMITS.configBytes);
  const config = loadConfig(texts.get(options.config), options.config, { presetFlag: options.preset });
  if (base) await compareConfigs(context, workingTree, base, options.config);
  else if (!texts.has(options.config)) refuseMissingConfig(options.config, 'not in the working tree');
  if (base && options.needsBase) mentionNoChange(context, head, base);
  const mergeBase = base?.mergeBase ?? parent;
  const history = await fetcher.openHistory({ head, mergeBase, docs: config.docs_only });
  const { root } = checkout;
  return { root, fromRoot: (typed) => pathFromRoot(context, root, typed), fetcher, config, history };
}
