// A GitHub on loopback with one repository, acme/shop, and a runner for the real bundle (`npm run bundle` first).
//
//   afterEach(stopGitHubs);
//
//   const github = await startGitHub({ files: { 'src/cart.js': 'old\n' } });   // the files of main
//   const pr = github.openPullRequest({ 'src/cart.js': 'new\n' });
//   const first = await pr.run({ findings: [{ title: 'Wrong total', file: 'src/cart.js', line: 1 }] });
//   first.outputs.status;                                  // and result, summary, commands, requests, code, stdout
//   const second = await pr.say('maintainer', `/gate accept ${first.result.items[0].id} as designed`);
//   github.statuses(pr.head).at(-1).state;                 // 'success'
//
// `author` and `tester` may write, `maintainer` is an admin and `outsider` may read. A login that ends in `[bot]` is
// an app. In a commit, a file is text, bytes, null (removed), { symlink }, { executable } or { submodule }.
// github/pull-request.js has all that can be done to a pull request, and github/site.js the limits.
// A request that is not modelled gets a 501 and fails the test.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ACTIONS_BOT } from './github/accounts.js';
import { cloneRepository, runCli } from './github/clone.js';
import { PullRequest } from './github/pull-request.js';
import { runAction } from './github/runner.js';
import { Server } from './github/server.js';
import { Site } from './github/site.js';

const running = new Set();

/** `enterprise` serves the API under the paths of GitHub Enterprise Server. `routes` adds to github/routes.js. */
export async function startGitHub({ files, limits, enterprise = false, routes } = {}) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'local-github-')));
  const site = new Site(folder, limits);
  const server = new Server(site, { enterprise, routes });
  const parts = { site, server };
  const { accounts, branches, checks } = site;
  branches.commit('main', { 'README.md': '# Shop\n', ...files }, { author: 'maintainer', message: 'Start' });
  await server.listen();

  const github = {
    site,
    apiUrl: site.apiUrl,
    /** Can be lowered at any time. */
    limits: site.limits,
    /** All so far: `{ method, path, query, body, graphql, isWrite, status }`. The status of a dropped one is 0. */
    requests: server.requests,

    addUser: (login, role = 'write') => accounts.add(login, role),
    /** Only its own token may then see who the app is. */
    makeAppPrivate: (login) => void (accounts.actor(login).app.isPrivate = true),
    /** For a client of the test's own: `{ login, permissions }`, by default the workflow's token with write access. */
    token: (options) => accounts.issueToken(options),
    /** The site's time, after moving it on by that many seconds. */
    now: (seconds = 0) => site.tick(seconds),

    /** Gives the commit's id. Options: `message`, `author`, `date` (of authoring), and `from` for a new branch. */
    commit: (branch, changes, options) =>
      branches.commit(branch, changes, { author: 'maintainer', ...options }),
    tip: (branch) => branches.tip(branch),
    setBranch: (branch, revision) => branches.set(branch, revision),
    /** From now on GitHub has lost that commit. */
    forget: (sha) => site.store.forget(sha),

    /** Commits `changes`, if any, to `branch`. Other options: `base`, `author`, `fork`, `message`, `date`. */
    openPullRequest(changes, { branch = `change-${site.pullRequests.length + 1}`, ...options } = {}) {
      if (changes) branches.commit(branch, changes, { from: options.base, ...options });
      const pull = new PullRequest(site, { branch, ...options });
      return Object.assign(pull, {
        /**
         * Runs the Action. Options: `findings`, `files` (in the workspace), `inputs`, `checkout`, `env`, `permissions`
         * ('read', 'write' or a workflow's map), `app` (the token's login), `rerun` (an earlier run, whose event is
         * replayed), `event`, `action`, `payload`, and by event `comment`, `review` or `relays`. The input `wait` is 0
         * unless it is given, since this GitHub's clock does not move by itself.
         */
        run: (runOptions = {}) => runAction(parts, pull, runOptions),
        /** Comments, and runs the Action on that comment. */
        say: (login, body, runOptions) =>
          pull.run({ event: 'issue_comment', comment: pull.comment(login, body), ...runOptions }),
        commentsBy: (login = ACTIONS_BOT) => pull.comments.filter(({ author }) => author?.login === login),
      });
    },
    /** Runs the Action on an event that has no pull request. */
    run: (options) => runAction(parts, undefined, options),

    /** Oldest first, as they were sent, with all their `annotations`. The runner's own jobs are left out. */
    checkRuns: (sha) => checks.runs.filter((run) => run.sha === sha && !run.isJob),
    statuses: (sha) => checks.statuses.filter((status) => status.sha === sha),
    /** Takes the REST API's fields. `newSuite` makes it part of another workflow run. */
    addCheckRun(sha, { app = ACTIONS_BOT, newSuite = false, ...fields }) {
      const account = accounts.actor(app);
      return checks.addRun(
        account,
        { head_sha: sha, ...fields },
        newSuite ? checks.addSuite(sha, account.app) : undefined,
      );
    },
    addStatus: (sha, { creator = ACTIONS_BOT, ...fields }) =>
      checks.addStatus(accounts.actor(creator), sha, fields),
    /** As GitHub does when they are past its retention. */
    deleteCheckRuns(sha) {
      checks.runs = checks.runs.filter((run) => run.sha !== sha);
    },

    /**
     * Spoils the next request that `match`es: text or a pattern in "METHOD /path QUERY", or a function of the request.
     * How: `status` (with `headers`, `body`), `drop`, `graphqlError` (in a 200) or `delayMs`. With `afterWrite` the
     * request takes effect first. `skip` lets that many through, and `times` spoils more than one.
     */
    fault: (fault) => void server.faults.push({ times: 1, skip: 0, ...fault }),
    clearFaults: () => void server.faults.splice(0),
    setLatency: (milliseconds) => void (server.latencyMs = milliseconds),
    /** `hook` sees each request, and is awaited, before it is answered. */
    onRequest: (hook) => void server.hooks.push(hook),

    /** Gives `{ path, git, read, write, commit, update, cli }`. */
    clone: (branch = 'main', options = {}) => cloneRepository(parts, branch, options),
    /** Runs the CLI outside any repository. With `--format json`, the answer has `json`. */
    cli: (args, options) => runCli(parts, args, options),

    async stop() {
      running.delete(github);
      await server.close();
      rmSync(folder, { recursive: true, force: true });
      server.throwFailures();
    },
  };
  running.add(github);
  return github;
}

export async function stopGitHubs() {
  await Promise.all([...running].map((github) => github.stop()));
}
