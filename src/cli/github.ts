// Reaches the pull request that the user named. Nothing that comes from here can write to it.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { pushTarget } from '../git/branch.js';
import { findCheckout, remoteUrls, requireCheckout } from '../git/checkout.js';
import type { Client } from '../github/api.js';
import type { Connection } from '../github/connect.js';
import { isTrouble } from '../github/errors.js';
import { findPullByHead } from '../github/pulls.js';
import { InputError } from '../model/input-error.js';
import type { Venue } from '../model/publication.js';
import type { Context } from './context.js';
import {
  HOW_TO_NAME,
  isBareNumber,
  ownerOfRemote,
  pullRequestAddress,
  repositoryAddress,
  type RepositoryAddress,
} from './pull-request-address.js';

export const ACCESS =
  'Check the address, and that the token can read contents, pull requests, checks and statuses there.';

export const TOKEN_HELP =
  'GITHUB_TOKEN, GH_TOKEN or a login with gh, and for GitHub Enterprise Server GITHUB_API_URL';

/** The GitHub CLI is asked for the token of the very host that the token will be sent to. */
async function findToken(apiUrl: string, env: NodeJS.ProcessEnv): Promise<string> {
  const host = new URL(apiUrl).host.replace(/^api\./, '');
  const askGh = (): Promise<string> =>
    promisify(execFile)('gh', ['auth', 'token', '--hostname', host], { env }).then(
      ({ stdout }) => stdout.trim(),
      () => '',
    );
  const token = env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || (await askGh());
  if (/^[!-~]+$/.test(token)) return token;
  throw new InputError(
    'Set GITHUB_TOKEN or GH_TOKEN to a token that can read the repository, or run "gh auth login".',
  );
}

export async function openClient({ apiUrl }: RepositoryAddress, env: NodeJS.ProcessEnv): Promise<Client> {
  const { tokenClient } = await import('../github/token-client.js');
  return tokenClient({ token: await findToken(apiUrl, env), apiUrl });
}

/** The open pull request of the current branch, as OWNER/REPO#NUMBER. */
export async function findOwnPullRequest({ cwd, env }: Context): Promise<string> {
  const checkout = await requireCheckout(cwd, env);
  const address = repositoryAddress(env, await remoteUrls(checkout));
  const target = await pushTarget(checkout);
  if (!target)
    throw new InputError(`No branch is checked out, so no pull request can be found. ${HOW_TO_NAME}`);
  const head = { ...target, owner: ownerOfRemote(target.remoteUrl) ?? address.owner };
  const { Api } = await import('../github/api.js');
  const api = new Api(await openClient(address, env), address);
  const pull = await findPullByHead(api, head, { anyBranch: false }).catch(explainRefusal);
  const repository = `${address.owner}/${address.repo}`;
  if (pull) return `${repository}#${pull.number}`;
  throw new InputError(
    `${repository} has no open pull request from ${head.owner}:${head.branch}. Open one, or name it by its number.`,
  );
}

/** `typed` is true for the pull request of the current branch. */
export async function reachPullRequest(
  typed: string | true,
  name: string,
  context: Context,
): Promise<Omit<Connection, 'publisher'> & { venue: Venue }> {
  const { cwd, env } = context;
  const named = typed === true ? await findOwnPullRequest(context) : typed;
  const checkout = isBareNumber(named) ? await findCheckout(cwd, env) : undefined;
  const address = pullRequestAddress(named, env, checkout ? await remoteUrls(checkout) : []);
  const { apiUrl, repositoryUrl, owner, repo, number } = address;
  const { connect } = await import('../github/connect.js');
  const { host, repository } = connect(await openClient(address, env), { owner, repo, number, name });
  context.tell(`Reading ${owner}/${repo}#${number} from ${new URL(apiUrl).host}`);
  return { host, repository, venue: { name, repositoryUrl } };
}

/** For `.catch`: what GitHub refuses is the user's to mend. */
export function explainRefusal(error: unknown): never {
  throw isTrouble(error, 'not_found', 'forbidden', 'refused')
    ? new InputError(`${error.message}\n${ACCESS}`)
    : error;
}
