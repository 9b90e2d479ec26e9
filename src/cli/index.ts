#!/usr/bin/env node
import { runCli } from './program.js';

// Setting the code, in place of calling exit(), lets a long output drain first.
process.exitCode = await runCli(process.argv.slice(2), {
  cwd: process.cwd(),
  env: process.env,
  stdout: process.stdout,
  stderr: process.stderr,
});
