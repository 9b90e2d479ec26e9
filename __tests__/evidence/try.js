import { normalize } from 'node:path/posix';
import { tryEvidence } from '../../src/collect/evidence.js';
import { parseConfig } from '../../src/formats/config.js';
import { localWorkspace } from '../../src/workspace/files.js';
import { processRunner } from '../../src/workspace/process-runner.js';

export const configWith = (evidence) => parseConfig(JSON.stringify({ evidence }), 'convergence-gate.yml');

/** The result of one piece of evidence, under these `evidence` settings. By default commands really run, in `cwd`. */
export async function tryOne(offered, settings, { cwd = '.', ...tools } = {}) {
  const { tried } = await tryEvidence([offered], configWith(settings), {
    runner: processRunner({ cwd, env: process.env, secrets: [] }),
    workspace: localWorkspace(cwd),
    testReports: [],
    relayed: undefined,
    ...tools,
  });
  return tried[0].result;
}

/** Starts nothing: it notes each command and gives the next of these answers. */
export function scriptedRunner(...answers) {
  const commands = [];
  async function run(command) {
    const answer = answers[commands.push(command) - 1];
    return {
      ended: 'exited',
      exitCode: 0,
      stdout: '',
      output: answer?.stdout ?? '',
      found: false,
      ...answer,
    };
  }
  return { commands, run, files: filesOf({}), withCopies: (use) => use((_, work) => work(run)) };
}

/** A checkout with these files. A value that is not text is read as JSON. */
export function filesOf(files) {
  const text = (path) => {
    const content = files[normalize(path)];
    return typeof content === 'object' ? JSON.stringify(content) : content;
  };
  return { text, has: (path) => text(path) !== undefined, realPath: normalize };
}
