// Replays merged pull requests of five rounds each through the real bundle. docs/performance.md has the method.
import { fileURLToPath } from 'node:url';
import { startGitHub } from '../../__tests__/support/local-github.js';
import { openReviewed, RABBIT } from '../../__tests__/support/reviewed-pull-request.js';
import { LATENCY_MS } from './debt-job.js';

const DISTINCT = 50;
const SIZES = [DISTINCT, DISTINCT * 10];
const ROUNDS = 5;
const HEAP_MB = 512;
const LIVE_HEAP = fileURLToPath(new URL('live-heap.cjs', import.meta.url));

/** Each review raises three blockers, edits the bot's summary and marks the last round's findings as addressed. */
function mergeOne(github, number) {
  const files = Array.from(
    { length: 6 },
    (_, at) => `src/area-${number % 20}/change-${number}/file-${at}.js`,
  );
  const pr = openReviewed(github, files);
  const summary = pr.comment(RABBIT, 'Walkthrough');
  let threads = [];
  for (let round = 0; round < ROUNDS; round++) {
    const findings = [0, 1, 2].map((at) => ({
      file: files[(round * 2 + at) % files.length],
      line: 10 + round * 15,
      title: `Case ${at} of step ${round} fails`,
    }));
    for (const thread of threads) {
      const [opening] = thread.comments;
      pr.edit(opening, RABBIT, `${opening.body}\n\n✅ Addressed in commit ${pr.head.slice(0, 7)}`);
      pr.resolve(thread, 'author');
    }
    ({ threads } = pr.botReviews(findings));
    pr.edit(summary, RABBIT, `Walkthrough of round ${round}\n\n${'A line about a file.\n'.repeat(200)}`);
    if (round < ROUNDS - 1) pr.change(findings);
  }
  pr.merge('maintainer', { squash: true });
}

/** Writing commits takes longer than replaying them, and a replay shares nothing between pull requests. */
function repeatUnderNewNumbers({ pullRequests }, size) {
  while (pullRequests.length < size) {
    const number = pullRequests.length + 1;
    const get = (pull, key) => (key === 'number' ? number : pull[key]);
    pullRequests.push(new Proxy(pullRequests[number % DISTINCT], { get }));
  }
}

async function replay(github, size) {
  const env = {
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MB} --expose-gc --require ${JSON.stringify(LIVE_HEAP)}`,
  };
  const args = ['replay', 'acme/shop', '--last', String(size), '--format', 'json'];
  const { json, stdout, stderr, ms, peakKb, requests } = await github.cli(args, { env, timeout: 1_800_000 });
  const whole = json?.pulls.filter(({ rounds }) => rounds.length === ROUNDS) ?? [];
  if (whole.length !== size)
    throw new Error(`Only ${whole.length} of ${size} were replayed whole.\n${stderr}`);
  const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
  const liveHeap = Number(/live heap: (\d+)/.exec(stderr)[1]);
  const memory = [peakKb * 1024, liveHeap, stdout.length].map(megabytes);
  return [size, `${(ms / 1000).toFixed(1)} s`, (requests.length / size).toFixed(1), ...memory];
}

export async function measureReplay() {
  const github = await startGitHub({ limits: { requestsPerHour: 100_000 } });
  const rows = [['Pull requests', 'Time', 'Requests for each', 'Peak memory', 'Live heap', 'JSON']];
  rows.push(rows[0].map(() => '---'));
  try {
    github.setLatency(LATENCY_MS);
    for (let number = 0; number < DISTINCT; number++) mergeOne(github, number);
    github.site.store.readNewObjects();
    for (const size of SIZES) {
      console.error(`Measuring: a replay of ${size} pull requests...`);
      repeatUnderNewNumbers(github.site, size);
      rows.push(await replay(github, size));
    }
  } finally {
    await github.stop();
  }
  console.log(
    `One replay each, of ${ROUNDS} rounds a pull request, with ${LATENCY_MS} ms added to each request and a heap of ${HEAP_MB} MB:\n`,
  );
  console.log(`${rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
