import type { Repository } from '../history/repository.js';
import { Api, type Address, type Client } from './api.js';
import { readBytes, readTexts, readTextsAt } from './blobs.js';
import { findMergeBase, readAncestries, readFileHistories } from './histories.js';
import { githubHost, type GitHubHost } from './host.js';
import type { Gate } from './marks.js';
import { githubPublisher, type GitHubPublisher, type PublisherOptions } from './publisher.js';
import { readFolders, readFoldersBelow } from './trees.js';

export interface Target extends Gate, PublisherOptions {
  /** Makes reading a closed pull request throw `ClosedPullRequest`. */
  readonly openOnly?: boolean;
}

export interface Connection {
  readonly host: GitHubHost;
  readonly repository: Repository;
  readonly publisher: GitHubPublisher;
}

/** The ports for one gate on one pull request. Nothing is requested until they are used. */
export function portsFor(api: Api, target: Target): Connection {
  const host = githubHost(api, target, target.openOnly);
  const repository: Repository = {
    folders: (ids, guesses) => readFolders(api, ids, guesses),
    foldersBelow: (id) => readFoldersBelow(api, id),
    texts: (files) => readTexts(api, files),
    bytes: (files) => readBytes(api, files),
    textsAt: (commit, paths, maxBytes) => readTextsAt(api, commit, paths, maxBytes),
    fileHistories: (commit, paths, most) => readFileHistories(api, commit, paths, most),
    ancestries: (commits, most) => readAncestries(api, commits, most),
    mergeBase: (commit, other) => findMergeBase(api, commit, other),
  };
  return { host, repository, publisher: githubPublisher(api, target, host) };
}

export const connect = (client: Client, target: Address & Target): Connection =>
  portsFor(new Api(client, target), target);
