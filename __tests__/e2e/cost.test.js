// A run's cost follows the change and its inputs, not the repository. See docs/performance.md
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { numbered } from '../github/connection.js';
import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { source } from '../support/story.js';

afterEach(stopGitHubs);

const PACKAGES = 40;
const GAP = { title: 'Wrong total', file: 'packages/p1/src/cart.js', line: 1 };
const ADDED = { title: 'Unchecked input', file: 'packages/p1/src/added.js', line: 1 };
const OUTSIDE = { title: 'Slow search', file: 'packages/p7/src/search.js', line: 1 };

/** Every package has three sources, and `bulk` files in a folder that nothing names. */
const packages = (bulk, text) =>
  Object.fromEntries(
    numbered(PACKAGES, (index) =>
      ['src/cart.js', 'src/search.js', 'src/index.js', ...numbered(bulk, (file) => `data/${file}.json`)].map(
        (name) => [`packages/p${index}/${name}`, `${text} ${index}\n`],
      ),
    ).flat(),
  );

const costOf = ({ requests }) => ({
  requests: requests.length,
  bytes: requests.reduce((sum, { replyBytes }) => sum + replyBytes, 0),
});

async function costsWith(bulk) {
  const github = await startGitHub({ files: packages(bulk, 'old') });
  const pr = github.openPullRequest({ [GAP.file]: 'mine\n' });
  const first = await pr.run({ findings: [GAP] });

  github.commit('main', { ...packages(bulk, 'new'), [GAP.file]: 'old 1\n' });
  pr.rebase();
  pr.push({ [ADDED.file]: 'added\n' });
  const rebased = await pr.run({ findings: [GAP, OUTSIDE, ADDED] });
  const outcomes = Object.fromEntries(rebased.result.items.map(({ file, outcome }) => [file, outcome]));
  expect(outcomes).toMatchObject({
    [GAP.file]: 'blocking',
    [ADDED.file]: 'blocking',
    [OUTSIDE.file]: 'advisory',
  });
  return [first, rebased].map(costOf);
}

test('ten times the tree costs the same, also after a rebase over all of it and for a file outside the change', async () => {
  const [small, large] = [await costsWith(3), await costsWith(57)];
  for (const [round, { requests, bytes }] of large.entries()) {
    expect(requests).toBe(small[round].requests);
    expect(requests).toBeLessThanOrEqual(15);
    expect(bytes).toBeLessThan(small[round].bytes * 1.1);
    expect(bytes).toBeLessThan(50_000);
  }
});

test('in a large change, a marker that the last round found costs no request of its own', async () => {
  const files = (text) =>
    Object.fromEntries(numbered(120, (index) => [`src/${index}.js`, `${text} ${index}\n`]));
  async function laterRoundWith(line) {
    const github = await startGitHub({ files: files('old') });
    const pr = github.openPullRequest({ ...files('new'), 'src/7.js': line });
    await pr.run();
    pr.push({ 'src/8.js': 'newer\n' });
    const { outputs, requests } = await pr.run();
    return [outputs.status, requests.length];
  }
  const [, requests] = await laterRoundWith('clean\n');
  expect(await laterRoundWith('// FIXME round down\n')).toEqual(['gaps_found', requests]);
});

test("a later round on 50 files, with a bot's gaps to follow, takes at most 12 requests", async () => {
  const github = await startGitHub();
  const fileOf = (index, edits) => [`src/${index % 5}/${index}.js`, source(`step${index}`, edits)];
  const pr = github.openPullRequest(Object.fromEntries(numbered(50, (index) => fileOf(index))));
  const reviewed = (flagged) => {
    const threads = flagged.map((index) => ({
      path: fileOf(index)[0],
      line: 40,
      body: `_⚠️ Potential issue_ | _🟠 Major_\n\n**Defect${index}**`,
    }));
    const body = `**Actionable comments posted: ${threads.length}**`;
    return pr.run({
      event: 'pull_request_review',
      review: pr.review('coderabbitai[bot]', { body, threads }),
    });
  };
  await pr.run();
  await reviewed([1, 2, 3]);
  pr.push(Object.fromEntries([fileOf(1, { 40: 'mended();' })]));
  const runs = [await pr.run(), await reviewed([])];
  expect(runs[1].result.items.map(({ outcome }) => outcome)).toEqual(['blocking', 'blocking', 'ok']);
  expect(Math.max(...runs.map(({ requests }) => requests.length))).toBeLessThanOrEqual(12);
});

test('a run loads only the packages that its inputs need', async () => {
  const github = await startGitHub();
  const pr = github.openPullRequest({ 'cart.js': '1\n' });
  const [probe, list] = ['probe.cjs', 'loaded.txt'].map((name) => path.join(github.site.folder, name));
  const loaded = '[...Object.keys(require.cache), ...process.moduleLoadList].join("\\n")';
  writeFileSync(
    probe,
    `process.on('exit', () => require('node:fs').writeFileSync(process.env.LIST, ${loaded}));`,
  );
  const isLoaded = (name) => new RegExp(`[\\\\/]${name}(\\.cjs)?$`, 'm').test(readFileSync(list, 'utf8'));
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(probe)}`, LIST: list };
  const heavy = ['re2js', 'yaml', 'js-yaml', 'markdown-it', 'saxes', 'gray-matter'];

  expect((await pr.run({ env })).outputs.status).toBe('passed');
  expect(heavy.filter(isLoaded)).toEqual([]);
  pr.comment('maintainer', '/gate recheck');
  await pr.run({ env });
  expect(heavy.filter(isLoaded)).toEqual(['markdown-it']);
});
