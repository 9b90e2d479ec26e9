// Where a pull request is. The API's address comes from the environment alone, never from what
// was typed: a pasted link must not be able to send the token elsewhere.
import { InputError } from '../model/input-error.js';

export interface PullRequestAddress {
  readonly apiUrl: string;
  readonly repositoryUrl: string;
  readonly owner: string;
  readonly repo: string;
  readonly number: number;
}

const SHORT_FORM = /^([\w-][\w.-]*)\/([\w.-]+)#([1-9]\d{0,8})$/;
const URL_PATH = /^\/([\w-][\w.-]*)\/([\w.-]+)\/pull\/([1-9]\d{0,8})(?:\/|$)/;
const REPOSITORY_NAME = /^(https?:\/\/[^/]+\/)?([\w-][\w.-]*\/\.*[\w-][\w.-]*?)(?:\.git)?\/?$/;
/** As a URL, or as `git@host:owner/repo.git`. */
const REMOTE_URL = /^(?:[\w+]+:\/\/)?(?:[^/]*@)?([^/:@]+)(?::\d+\/|:\/?|\/)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
export const HOW_TO_NAME = 'Write OWNER/REPO#NUMBER, such as acme/shop#42, or give its URL.';
const PUBLIC_HOSTS = ['github.com', 'www.github.com'];

const webUrl = (text: string): URL | undefined =>
  /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;

function configuredUrl(env: NodeJS.ProcessEnv, variable: string, otherwise: string): URL {
  const url = webUrl(env[variable] || otherwise);
  if (!url)
    throw new InputError(`${variable} is not an http or https URL. Mend it, or unset it to use github.com.`);
  return url;
}

/** Whether it takes the clone's remotes to tell which pull request is meant. */
export const isBareNumber = (typed: string): boolean => /^#?[1-9]\d{0,8}$/.test(typed);

export const ownerOfRemote = (url: string): string | undefined => REMOTE_URL.exec(url)?.[2]?.split('/')[0];

export type RepositoryAddress = Omit<PullRequestAddress, 'number'>;

/** The repository that was typed, or else the one in which any bare number would be looked up. */
export function repositoryAddress(
  env: NodeJS.ProcessEnv,
  remotes: readonly string[],
  typed?: string,
): RepositoryAddress {
  if (typed === undefined) return pullRequestAddress('1', env, remotes);
  const [, site, name] = REPOSITORY_NAME.exec(typed) ?? [];
  if (name === undefined)
    throw new InputError(`"${typed}" is not a repository. Write OWNER/REPO, such as acme/shop.`);
  return pullRequestAddress(site ? `${site}${name}/pull/1` : `${name}#1`, env);
}

/** `remotes` are the URLs of the clone's remotes, the likeliest first. */
export function pullRequestAddress(
  typed: string,
  env: NodeJS.ProcessEnv,
  remotes: readonly string[] = [],
): PullRequestAddress {
  const api = configuredUrl(env, 'GITHUB_API_URL', 'https://api.github.com');
  const site = configuredUrl(env, 'GITHUB_SERVER_URL', api.origin.replace('//api.', '//'));
  const named = isBareNumber(typed)
    ? `${repositoryAmong(remotes, [site.hostname, api.hostname], env)}#${typed.replace('#', '')}`
    : typed;
  const link = webUrl(named);
  const [, owner, repo, number] = (link ? URL_PATH.exec(link.pathname) : SHORT_FORM.exec(named)) ?? [];
  if (owner === undefined || repo === undefined || /^\.+$/.test(repo))
    throw new InputError(`"${named}" is not a pull request. ${HOW_TO_NAME}`);
  // A link to github.com is taken with any API, which may be a gateway to it.
  if (link && ![site.host, api.host, ...PUBLIC_HOSTS].includes(link.host)) {
    throw new InputError(
      `That address is on ${link.host}, but the token is for ${api.host}. If you trust that host, set GITHUB_API_URL to its API (/api/v3 on GitHub Enterprise Server) and GITHUB_TOKEN to a token for it.`,
    );
  }
  return {
    apiUrl: api.href.replace(/\/+$/, ''),
    repositoryUrl: `${site.origin}/${owner}/${repo}`,
    owner,
    repo,
    number: Number(number),
  };
}

/** A remote on another host may have a repository of the same name, whose numbers mean something else. */
function repositoryAmong(
  remotes: readonly string[],
  hosts: readonly string[],
  env: NodeJS.ProcessEnv,
): string {
  for (const remote of remotes) {
    const [, host = '', name] = REMOTE_URL.exec(remote) ?? [];
    if (name && [...hosts, ...PUBLIC_HOSTS].includes(host.toLowerCase().replace(/^ssh\./, ''))) return name;
  }
  if (env.GITHUB_REPOSITORY) return env.GITHUB_REPOSITORY;
  throw new InputError(
    `No git remote here is on GitHub, so the gate cannot tell which repository is meant. Write OWNER/REPO, or OWNER/REPO#NUMBER for a pull request.`,
  );
}
