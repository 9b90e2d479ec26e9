import { CommanderError, Option } from 'commander';
import { InputError, messageOf } from '../model/input-error.js';
import { Command } from './command.js';
import { registerAccept } from './commands/accept.js';
import { registerAudit } from './commands/audit.js';
import { registerBrief } from './commands/brief.js';
import { registerCheck } from './commands/check.js';
import { answerFailure, registerHook } from './commands/hook.js';
import { registerInit } from './commands/init.js';
import { registerKeep } from './commands/keep.js';
import { registerPr } from './commands/pr.js';
import { registerReplay } from './commands/replay.js';
import { registerSchema } from './commands/schema.js';
import { registerStatus } from './commands/status.js';
import { registerTrust } from './commands/trust.js';
import { registerTry } from './commands/try.js';
import { registerUat } from './commands/uat.js';
import { registerVerify } from './commands/verify.js';
import { Context, EXIT, FORMATS, type Format, type Surroundings } from './context.js';

import manifest from '../../package.json' with { type: 'json' };

const EXIT_CODES = `Exit codes:
  0  done, and nothing holds
  1  internal error
  2  bad usage or input
  5  a gate holds or refuses`;

function buildProgram(context: Context, { stdout, stderr }: Surroundings): Command {
  const program = new Command('convergence-gate')
    .description('A required check that ends review loops.')
    .version(manifest.version)
    .addOption(new Option('--format <format>', 'how to print the answer').choices(FORMATS).default('text'))
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) })
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride()
    .examples('replay acme/shop', 'init', 'check --findings review.json', 'pr acme/shop#42')
    .note(EXIT_CODES)
    .hook('preAction', (command) => {
      context.format = command.opts<{ format: Format }>().format;
    });

  program.commandsGroup('Everyday commands:');
  registerReplay(program, context);
  registerInit(program, context);
  registerCheck(program, context);
  registerPr(program, context);
  registerAccept(program, context);
  registerKeep(program, context);

  program.commandsGroup('For reviewers, provers and coding agents:');
  registerBrief(program, context);
  registerSchema(program, context);
  registerTry(program, context);
  registerHook(program, context);
  registerVerify(program, context);

  program.commandsGroup('For GSD phases:');
  registerStatus(program, context);
  registerUat(program, context);

  program.commandsGroup('For the panel:');
  registerAudit(program, context);
  registerTrust(program, context);
  program.commandsGroup('Help:').helpCommand(true);
  return program;
}

function reportFailure(error: unknown, context: Context): number {
  // Commander has already printed its help, version or complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
  for (const line of `error: ${messageOf(error)}`.split('\n')) context.tell(line);
  return error instanceof InputError ? EXIT.badInput : EXIT.internalError;
}

/** Commander cannot say which was meant once it has refused an argument. */
const commandIn = (args: readonly string[], { commands }: Command): string | undefined =>
  args.find((arg) => commands.some((command) => command.name() === arg));

/** Runs one command and gives its exit code. */
export async function runCli(args: readonly string[], surroundings: Surroundings): Promise<number> {
  const context = new Context(surroundings);
  const program = buildProgram(context, surroundings);
  try {
    await program.parseAsync(args, { from: 'user' });
    return context.exitCode;
  } catch (error) {
    const exitCode = reportFailure(error, context);
    if (exitCode === EXIT.ok || commandIn(args, program) !== 'hook') return exitCode;
    // To an agent, exit code 2 means "go back to work", and it could never stop.
    answerFailure(error, context);
    return EXIT.ok;
  } finally {
    context.close();
  }
}
