// The adapter in this process, on a real client against the local GitHub.
import { EMPTY_RECORD } from '../../src/gate/memory/merge.js';
import { Api } from '../../src/github/api.js';
import { portsFor } from '../../src/github/connect.js';
import { tokenClient } from '../../src/github/token-client.js';
import { DEFAULT_CONFIG_PATH } from '../../src/model/config.js';
import { unknown } from '../../src/model/unknown.js';
import { runAndWait } from '../../src/wait.js';

export const NAME = 'Convergence Gate';
export const CHECK = `${NAME} report`;

/** Repeats come at once, unless a test asks for other `timing`. */
export function apiOf(github, { login, permissions, timing } = {}) {
  const client = tokenClient({ token: github.token({ login, permissions }), apiUrl: github.apiUrl });
  return new Api(client, {
    owner: 'acme',
    repo: 'shop',
    timing: { pausesMs: [0, 0, 0, 0], postGapMs: 0, ...timing },
  });
}

export const connectTo = (github, pr, options) =>
  portsFor(apiOf(github, options), { number: pr?.number ?? 1, name: NAME, ...options });

/** A whole run. `findings` are those of the source `review`, and `wait` is `{ seconds, clock }`. */
export function pass(github, pr, { findings, runner = unknown('no checkout'), wait, ...options } = {}) {
  const ports = connectTo(github, pr, options);
  const workspace = {
    read: async (paths) => paths.map((path) => ({ path, text: JSON.stringify(findings) })),
  };
  return runAndWait(
    { ...ports, workspace, runner },
    {
      mode: 'full',
      venue: { name: NAME, repositoryUrl: github.site.webUrl },
      configPath: DEFAULT_CONFIG_PATH,
      findings: findings ? ['review.json'] : [],
      testReports: [],
      ...options,
    },
    { watch: Object.assign(ports.host, wait?.clock), seconds: wait ? wait.seconds : 0 },
  );
}

export const publicationOn = (head, changes) => ({
  head,
  state: 'failure',
  description: 'One blocker',
  conclusion: 'failure',
  title: 'Gaps found',
  report: 'The report',
  annotations: [],
  ...changes,
});

/** Reads the pull request as a run does. `finish` then stores a record that `labelsIn` knows by its label. */
export async function startRun(github, pr, options) {
  const ports = connectTo(github, pr, options);
  const pull = await ports.host.pullRequest();
  const memory = await ports.host.memory();
  const finish = (label, { publication, record } = {}) =>
    ports.publisher.publish(publicationOn(pull.head, { report: label, ...publication }), {
      ...EMPTY_RECORD,
      head: pull.head,
      verdict: { status: 'gaps_found', gate: label, degraded: false },
      ...record,
    });
  return { ...ports, pull, memory, finish };
}

export const wholeRun = async (github, pr, label, options) =>
  (await startRun(github, pr, options)).finish(label);

export const labelsIn = ({ records }) => records.map(({ record }) => record.verdict.gate);

export const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The requests that `work` makes. */
export async function requestsOf(github, work) {
  const before = github.requests.length;
  await work();
  return github.requests.slice(before);
}
