// What the commands share: the end of their help, and some options.
import { Command as BaseCommand, InvalidArgumentError, Option } from 'commander';
import { treePath } from '../formats/file-name.js';
import { DEFAULT_CONFIG_PATH, DEFAULT_GATE_NAME, presetSchema } from '../model/config.js';

export class Command extends BaseCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  /** Adds a paragraph to the end of the help. */
  note(text: string): this {
    return this.addHelpText('after', `\n${text}`);
  }

  examples(...lines: string[]): this {
    return this.note(['Examples:', ...lines.map((line) => `  convergence-gate ${line}`)].join('\n'));
  }
}

/** The values of `--config` and `--preset`. */
export interface ConfigOptions {
  readonly config: string;
  readonly preset?: string;
}

function configPath(typed: string): string {
  const path = treePath(typed);
  if (path === undefined)
    throw new InvalidArgumentError("Give the path of a file from the repository's root.");
  return path;
}

/** Adds `--config` and `--preset`. */
export function withConfigOptions(command: Command): Command {
  const preset = new Option('--preset <name>', "the preset under the configuration, as the Action's input");
  return command
    .option('--config <path>', "the configuration's path, from the root", configPath, DEFAULT_CONFIG_PATH)
    .addOption(preset.choices(presetSchema.options));
}

export const nameOption = (): Option =>
  new Option('--name <name>', "the gate's name on the pull request, if the workflow sets one").default(
    DEFAULT_GATE_NAME,
  );

export const testReportsOption = (): Option =>
  new Option('--test-reports <file...>', 'JUnit XML files or globs, in which evidence is looked up');

export const baseOption = (): Option =>
  new Option('--base <ref>', "the branch to merge into (default: origin's default branch, main or master)");
