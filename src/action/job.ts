// The job that the step runs in: its repository, its folders and its way to GitHub.
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import { context, getOctokit } from '@actions/github';
import type { CommandRunner } from '../evidence/command-runner.js';
import { Api } from '../github/api.js';
import type { Venue } from '../model/publication.js';
import { unknown, type Unknown } from '../model/unknown.js';
import { logLine } from '../render/escape.js';
import { processRunner } from '../workspace/process-runner.js';
import type { Access } from './inputs.js';

export interface Job {
  readonly api: Api;
  readonly venue: Venue;
  readonly publish: boolean;
  readonly workspace: string;
  readonly tempFolder: string;
  readonly runner: (hasProofs: boolean) => CommandRunner | Unknown;
}

export function openJob(env: NodeJS.ProcessEnv, { token, name, publish }: Access, enforce: boolean): Job {
  const { owner, repo } = context.repo;
  const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
  const baseUrl = context.apiUrl.replace(/\/$/, '');

  /** Other events hold a write token and secrets even for a fork, so its code must not run in them. */
  function runner(hasProofs: boolean): CommandRunner | Unknown {
    const { eventName } = context;
    if (eventName !== 'pull_request' && !(eventName.startsWith('pull_request_review') && hasProofs)) {
      return unknown(
        `commands run only on the pull_request event${hasProofs ? ' or a review' : ''}, and this is ${eventName}`,
      );
    }
    if (!existsSync(path.join(workspace, '.git')))
      return unknown('the job has no checkout; add actions/checkout before the gate');
    const onStart = (command: string): void => {
      core.info(`Running ${logLine(command)}`);
    };
    return processRunner({ cwd: workspace, env, secrets: [token], onStart });
  }

  return {
    api: new Api(getOctokit(token, { baseUrl }), { owner, repo }),
    venue: { name, repositoryUrl: `${context.serverUrl}/${owner}/${repo}`, trial: !enforce },
    publish,
    workspace,
    tempFolder: env.RUNNER_TEMP ?? tmpdir(),
    runner,
  };
}
