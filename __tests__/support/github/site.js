// All that the local GitHub knows: one repository, acme/shop, and what goes on around it.
import { Accounts } from './accounts.js';
import { Branches } from './branches.js';
import { Checks } from './checks.js';
import { GitStore, isoTime } from './git.js';

/** GitHub's own figures. A test lowers one to reach it cheaply. */
const LIMITS = {
  pageSize: 100,
  treeEntries: 100_000,
  blobTextBytes: 512_000,
  blobBytes: 100 * 1024 * 1024,
  pullRequestCommits: 250,
  pullRequestFiles: 3000,
  comparedCommits: 250,
  comparedFiles: 300,
  queryNodes: 500_000,
  /** GitHub gives up on a query after ten seconds. Here it gives up on one that reads more git objects than this. */
  queryObjects: Infinity,
  statusesPerContext: 1000,
  /** For each token, REST and GraphQL apart. Each run gets a token of its own. */
  requestsPerHour: 1000,
  concurrentRequests: 100,
  hasIssues: true,
  listsMerged: true,
  /** The documentation says so of a private repository. */
  reactionsNeedIssues: false,
};

export class Site {
  owner = 'acme';
  name = 'shop';
  serverUrl = 'https://github.example';
  webUrl = `${this.serverUrl}/${this.owner}/${this.name}`;
  pullRequests = [];
  issues = [];
  accounts = new Accounts();
  checks = new Checks(this);
  // GitHub's ids have outgrown 32 bits.
  #lastId = 2 ** 32;
  #time = Date.parse('2026-01-05T09:00:00Z');

  constructor(folder, limits) {
    this.folder = folder;
    this.limits = { ...LIMITS, ...limits };
    this.store = new GitStore(folder);
    this.branches = new Branches({
      store: this.store,
      tick: () => this.tick(),
      onMove: (branch, before, after) => {
        for (const pull of this.pullRequests) if (pull.branch === branch) pull.pushed(before, after);
      },
    });
  }

  nextId() {
    return ++this.#lastId;
  }

  /** The clock moves only when something happens, so that each run of a test has the same times and commit ids. */
  tick(seconds = 1) {
    this.#time += seconds * 1000;
    return isoTime(this.#time);
  }

  isNamed(owner, name) {
    return owner.toLowerCase() === this.owner && name.toLowerCase() === this.name;
  }
}
