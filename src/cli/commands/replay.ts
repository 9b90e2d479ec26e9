import { InvalidArgumentError, Option } from 'commander';
import { withConfigOptions, type Command } from '../command.js';
import type { Context } from '../context.js';
import { explainRefusal, TOKEN_HELP } from '../github.js';
import type { ReplayOptions } from '../replay.js';

function positive(typed: string): number {
  if (/^#?[1-9]\d{0,8}$/.test(typed)) return Number(typed.replace('#', ''));
  throw new InvalidArgumentError('Give a whole number above 0.');
}

const addNumbers = (typed: string, earlier: number[] = []): number[] =>
  earlier.concat(typed.split(',').map(positive));

export function registerReplay(program: Command, context: Context): void {
  withConfigOptions(program.command('replay'))
    .description('show what the gate would have done on merged pull requests, and write nothing to GitHub')
    .argument('[repository]', "OWNER/REPO or its URL (default: this clone's)")
    .option('--last <count>', 'how many of the latest to replay', positive, 30)
    .addOption(
      new Option('--pr <number>', 'replay only this one; repeat it, or list several with commas')
        .argParser(addNumbers)
        .conflicts('last'),
    )
    .option('--html <file>', 'also write a page with a timeline for each pull request')
    .option('--config-file <file>', "a configuration on this disk, in place of the default branch's")
    .note(`It needs ${TOKEN_HELP}.`)
    .examples('replay acme/shop --html replay.html', 'replay --pr 42 --config-file strict.yml')
    .action(async (typed: string | undefined, options: ReplayOptions) => {
      const { runReplay } = await import('../replay.js');
      await runReplay(options, context, typed).catch(explainRefusal);
    });
}
