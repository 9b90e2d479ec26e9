import type { Command } from '../command.js';
import type { Context } from '../context.js';
import { openJudging, printVerdict, withRoundOptions, type JudgingOptions } from '../judging.js';

export function registerCheck(program: Command, context: Context): void {
  withRoundOptions(program.command('check'))
    .description('judge the current branch, with the working tree as its newest commit')
    .examples(
      'check',
      'check --base origin/develop --findings review.json',
      'check --pr',
      'check --pr 42 --run-tests',
      "check --findings 'reviews/*.json' --test-reports junit.xml --dry-run --format json",
    )
    .action(async (options: JudgingOptions) => {
      const judging = await openJudging(options, context);
      const { result } = await judging.run();
      // The report would link to files of a commit that GitHub does not have.
      printVerdict(result, context.format === 'markdown' ? { name: options.name } : judging.venue, context);
    });
}
