import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { runCli } from '../../src/cli/program.js';
import { GIT_ENV } from '../git/scratch-repository.js';

/** Runs the CLI from its source, in this process. */
export async function cli(cwd, args, { env, isTTY = false, input = '' } = {}) {
  const streams = {
    stdout: Object.assign(new PassThrough(), { isTTY }),
    stderr: Object.assign(new PassThrough(), { isTTY }),
  };
  const printed = Promise.all([text(streams.stdout), text(streams.stderr)]);
  const code = await runCli(args, {
    cwd,
    env: { ...GIT_ENV, ...env },
    stdin: Readable.from([input]),
    ...streams,
  });
  for (const stream of Object.values(streams)) stream.end();
  const [stdout, stderr] = await printed;
  return { code, stdout, stderr, json: args.includes('json') && stdout ? JSON.parse(stdout) : undefined };
}
