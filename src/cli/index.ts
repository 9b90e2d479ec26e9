#!/usr/bin/env node
import { EXIT } from './context.js';
import { runCli } from './program.js';

const { argv, env, stdout, stderr } = process;

// A reader that has seen enough, such as `head`, changes no verdict. A full disk is a failure.
stderr.on('error', () => undefined);
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  stderr.write(`error: The output could not be written: ${error.message}\n`);
  process.exitCode = EXIT.internalError;
});

// Setting the code, in place of calling exit(), lets a long output drain first.
const exitCode = await runCli(argv.slice(2), {
  env,
  stdout,
  stderr,
  // `process.cwd()` throws in a deleted folder. As a getter, it throws inside the command, which reports that.
  get cwd() {
    return process.cwd();
  },
  // Only `hook` reads standard input, and opening it takes time.
  get stdin() {
    return process.stdin;
  },
});
process.exitCode ??= exitCode;
