// The Action: from an event and inputs to outputs and an exit code. An event that is skipped loads little else.
import { readFile } from 'node:fs/promises';
import { endInError, endSkipped, endWithVerdict } from './ending.js';
import { taskFor } from './event.js';
import { readProofs, readStrictness } from './inputs.js';

export async function main(env: NodeJS.ProcessEnv): Promise<void> {
  const strictness = readStrictness();
  try {
    const payload: unknown = env.GITHUB_EVENT_PATH
      ? JSON.parse(await readFile(env.GITHUB_EVENT_PATH, 'utf8'))
      : {};
    const task = await taskFor(env.GITHUB_EVENT_NAME ?? '', payload, {
      hasProofs: readProofs().length > 0,
      // Enterprise Server has no queue of runs.
      mayHaveReplaced: /\/api\/v3\/?$/.test(env.GITHUB_API_URL ?? ''),
    });
    const ending =
      task.kind === 'skip'
        ? task
        : await (await import('./perform.js')).perform(env, task, strictness.enforce);
    if ('why' in ending) endSkipped(ending);
    else endWithVerdict(ending, strictness);
  } catch (error) {
    endInError(error, strictness);
  }
}
