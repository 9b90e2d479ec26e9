import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  featureBranch,
  fingerprints,
  GIT_ENV,
  repositoryAt,
  scratchFolder,
} from '../git/scratch-repository.js';
import { cli } from './run-cli.js';

const CONFIG = '.github/convergence-gate.yml';
const DISCOUNT = { title: 'Discount is applied twice', file: 'b.js', line: 1 };
const OPINION = { title: 'Backoff looks fragile', file: 'a.js', line: 1 };
const MARKER = `// ${'fixme'.toUpperCase()}\n`;

const check = (repo, ...args) => cli(repo.root, ['check', '--format', 'json', ...args]);

function review(repo, findings, ...args) {
  repo.write({ 'review.json': findings });
  return check(repo, '--findings', 'review.json', ...args);
}

const rules = ({ json }) => Object.fromEntries(json.items.map(({ title, rule }) => [title, rule]));

const usersFiles = ({ root }) =>
  Object.fromEntries(
    Object.entries(fingerprints(root)).filter(([name]) => !name.startsWith('.git/convergence-gate/')),
  );

describe('rounds', () => {
  test('an uncommitted fix closes a gap, and a new opinion is advice', async () => {
    const repo = featureBranch();
    const first = await review(repo, [DISCOUNT]);
    expect([first.code, first.json.head]).toEqual([5, repo.git('rev-parse', 'HEAD')]);
    repo.write({ 'b.js': 'fixed\n' });
    const second = await review(repo, [OPINION], '--base', 'refs/heads/main');
    expect([second.code, second.json.round]).toEqual([0, 2]);
    expect(rules(second)).toEqual({ [DISCOUNT.title]: 'closed', [OPINION.title]: 'no_evidence' });
  });

  test('running again is a replay', async () => {
    const repo = featureBranch();
    repo.write({ 'b.js': 'edited\n' });
    const first = await review(repo, [DISCOUNT]);
    expect((await review(repo, [DISCOUNT])).json).toEqual(first.json);
  });

  test('a rewritten review closes nothing, nor does one under another name', async () => {
    const repo = featureBranch();
    const { head } = (await review(repo, [DISCOUNT])).json;
    expect((await review(repo, [])).json).toMatchObject({ status: 'gaps_found', head });
    repo.write({ 'reviews/review.yml': '[]' });
    expect((await check(repo, '--findings', 'reviews/*')).json).toMatchObject({ status: 'gaps_found', head });
  });

  test('--dry-run reads the rounds and writes nothing', async () => {
    const repo = featureBranch();
    await review(repo, []);
    repo.write({ 'b.js': 'edited\n' });
    const before = fingerprints(repo.root);
    expect((await review(repo, [], '--dry-run')).json.round).toBe(2);
    expect(fingerprints(repo.root)).toEqual(before);
  });

  test("a round writes only in the gate's own folder", async () => {
    const repo = featureBranch();
    repo.write({ 'a.js': 'staged\n' });
    repo.git('add', 'a.js');
    repo.write({ 'b.js': 'edited\n', 'c.js': 'new\n' });
    const before = fingerprints(repo.root);
    expect((await check(repo)).code).toBe(0);
    expect(usersFiles(repo)).toEqual(before);
  });

  test('a lost round holds the branch, and names a way out that works', async () => {
    const repo = featureBranch();
    await check(repo);
    const folder = path.join(repo.root, '.git/convergence-gate/rounds');
    const name = readdirSync(folder, { recursive: true }).find((each) => each.endsWith('.json'));
    writeFileSync(path.join(folder, name), '{');
    const lost = await cli(repo.root, ['check']);
    expect([lost.code, lost.stdout]).toEqual([5, expect.stringContaining('check --reset')]);
    expect((await check(repo, '--reset')).code).toBe(0);
    expect((await check(repo)).code).toBe(0);
  });
});

describe('a findings file that has not been written since a round read it', () => {
  const again = (repo, ...args) => check(repo, '--findings', 'review.json', ...args);
  const stateIn = async (run) => (await run).json.sources[0].state;

  test('is no review of changed code, however often it is handed in', async () => {
    const repo = featureBranch();
    await review(repo, [DISCOUNT]);
    await review(repo, []);
    repo.write({ 'b.js': 'fixed\n' });
    for (const args of [['--dry-run'], [], []]) {
      expect((await again(repo, ...args)).json).toMatchObject({
        status: 'gaps_found',
        sources: [{ state: 'pending', problem: expect.stringContaining('review.json has not been written') }],
      });
    }
    expect(rules(await review(repo, []))).toEqual({ [DISCOUNT.title]: 'closed' });
  });

  test('still speaks of the same files once they are committed, even with it', async () => {
    const repo = featureBranch();
    repo.write({ 'b.js': 'edited\n' });
    await review(repo, []);
    repo.commit({});
    expect(await stateIn(again(repo))).toBe('complete');
  });

  test('is known through rounds that were not given it, until it is written or a reset', async () => {
    const repo = featureBranch();
    await review(repo, []);
    repo.write({ 'b.js': 'edited\n' });
    await check(repo);
    expect(await stateIn(again(repo))).toBe('pending');
    expect(await stateIn(again(repo, '--reset'))).toBe('complete');
    repo.write({ 'b.js': 'edited again\n', 'review.json': [] });
    await check(repo);
    expect(await stateIn(again(repo))).toBe('complete');
  });
});

describe('--proofs and --preset', () => {
  test('answers in the working tree are read, and are no part of the commit', async () => {
    const repo = featureBranch({ [CONFIG]: 'evidence: { ask: all }' });
    await review(repo, []);
    const head = repo.commit({ 'b.js': 'edited\n', 'review.json': null });
    const [{ id, rule }] = (await review(repo, [OPINION])).json.items;
    expect(rule).toBe('needs_proof');
    repo.write({ 'proofs.json': { proofs: [{ id, answer: 'no_harm', reason: 'Nobody calls it' }] } });
    repo.git('add', 'proofs.json');
    expect(await check(repo, '--proofs', 'proofs.json')).toMatchObject({
      code: 0,
      json: { head, items: [{ id, outcome: 'advisory' }] },
    });
  });

  test('without the preset an old marker blocks, for that run only', async () => {
    const repo = featureBranch({ 'a.js': MARKER });
    repo.write({ 'a.js': `${MARKER}more\n` });
    expect((await check(repo, '--preset', 'none')).code).toBe(5);
    expect((await check(repo)).code).toBe(0);
  });
});

describe('brief', () => {
  test('each role is told its part, with exit code 0, and nothing is remembered', async () => {
    const repo = featureBranch();
    const [{ id }] = (await review(repo, [DISCOUNT])).json.items;
    repo.write({ 'c.js': MARKER });
    const before = fingerprints(repo.root);
    const [reviewer, prover, fixer] = await Promise.all(
      ['reviewer', 'prover', 'fixer'].map((role) => cli(repo.root, ['brief', role])),
    );
    expect([reviewer.code, prover.code, fixer.code]).toEqual([0, 0, 0]);
    expect(reviewer.stdout).toMatch(new RegExp(`Changed since then: "c.js"[^]*${id}`));
    expect(prover.stdout).toContain('schema proofs');
    expect(fixer.stdout).toMatch(new RegExp(`2 items to fix[^]*${id}`));
    const { json } = await cli(repo.root, ['brief', 'fixer', '--format', 'json']);
    expect(json).toEqual({ role: 'fixer', brief: fixer.stdout });
    expect(fingerprints(repo.root)).toEqual(before);
  });

  test('the reviewer learns where the change starts, and a prover how to answer for the same rounds', async () => {
    const repo = featureBranch();
    repo.git('branch', 'release', 'main');
    const options = ['--base', 'release', '--preset', 'recommended', '--findings', 'my review.json'];
    const [reviewer, prover] = await Promise.all(
      ['reviewer', 'prover'].map(async (role) => (await cli(repo.root, ['brief', role, ...options])).stdout),
    );
    const start = repo.git('rev-parse', '--short=7', 'main');
    expect(reviewer).toContain(`into "release". \`git diff ${start}\` shows its whole change.`);
    expect(reviewer).toContain('check --base release --preset recommended --findings FILE`');
    expect(reviewer).toMatch(/which source you are[^]*untracked file, or shows it as deleted/);
    expect(prover).toContain(
      "--base release --preset recommended --findings 'my review.json' --proofs FILE`",
    );
  });

  test('its way to see what changed works for a round that was never committed', async () => {
    const repo = featureBranch();
    repo.write({ 'b.js': 'reviewed\n' });
    await review(repo, []);
    repo.write({ 'b.js': 'fixed\n' });
    const { stdout } = await cli(repo.root, ['brief', 'reviewer']);
    const [[, baseline], [line]] = [/`git diff (\w+)` shows it all/, /^GIT_.* COMMIT$/m].map((part) =>
      part.exec(stdout),
    );
    const diff = execFileSync('sh', ['-c', line.replace('COMMIT', baseline)], {
      cwd: repo.root,
      env: GIT_ENV,
    });
    expect(diff.toString()).toContain('-reviewed\n+fixed');
  });
});

describe('unfinished work', () => {
  test('during a merge, what the base branch brings is no part of the change', async () => {
    const repo = featureBranch();
    repo.git('switch', 'main');
    repo.commit({ 'c.js': MARKER });
    repo.git('switch', 'feature');
    repo.write({ 'b.js': MARKER });
    repo.git('merge', '--no-commit', 'main');
    expect((await check(repo)).json.items.map(({ file }) => file)).toEqual(['b.js']);
  });

  test.each(['--merge', '--apply'])('during a rebase %s, the gaps of the branch still hold', async (how) => {
    const repo = featureBranch();
    await review(repo, [DISCOUNT]);
    repo.write({ 'review.json': null });
    repo.git('switch', 'main');
    repo.commit({ 'b.js': 'theirs\n' });
    repo.git('switch', 'feature');
    expect(() => repo.git('rebase', how, 'main')).toThrow();
    expect((await check(repo)).json.items).toMatchObject([{ title: DISCOUNT.title, outcome: 'blocking' }]);
  });
});

describe.each(['blob:none', 'tree:0'])('a partial clone with the filter %s', (filter) => {
  function partialClone() {
    const files = (text) =>
      Object.fromEntries(
        Array.from({ length: 60 }, (_, index) => [`lib${index}/index.js`, `${text} ${index}\n`]),
      );
    const origin = featureBranch(files('first'));
    origin.commit(files('second'));
    origin.commit({ ...files('third'), 'b.js': MARKER });
    origin.git('switch', 'main');
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const repo = repositoryAt(scratchFolder());
    repo.git('clone', `--filter=${filter}`, '--branch', 'feature', `file://${origin.root}`, '.');
    repo.git('config', 'gc.autoPackLimit', '1');
    return repo;
  }

  test('is judged with a few fetches, and left as it was', async () => {
    const repo = partialClone();
    const before = fingerprints(repo.root);
    const GIT_TRACE = path.join(scratchFolder(), 'trace');
    const run = await cli(repo.root, ['check', '--format', 'json'], { env: { GIT_TRACE } });
    expect([run.stderr, run.json.items.map(({ file }) => file)]).toEqual(['', ['b.js']]);
    expect(readFileSync(GIT_TRACE, 'utf8').match(/built-in: git fetch/g).length).toBeLessThan(5);
    expect(usersFiles(repo)).toEqual(before);
  });

  test('says so when its remote is out of reach', async () => {
    const repo = partialClone();
    repo.git('remote', 'set-url', 'origin', scratchFolder());
    const { code, stderr } = await check(repo);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: .*does not appear to be a git repo/)]);
  });
});

describe('surroundings', () => {
  test('with nothing to judge, a note says so', async () => {
    const repo = featureBranch();
    repo.git('switch', 'main');
    expect(await check(repo)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('no change to judge'),
    });
  });

  test.each(['./ci/gate.yml', 'ci\\gate.yml', 'ci//gate.yml'])('--config %s is read', async (typed) => {
    const repo = featureBranch({ 'ci/gate.yml': 'checks: [{ name: unit, run: "false" }]' });
    expect((await check(repo, '--config', typed)).json.checks).toMatchObject([{ status: 'fail' }]);
  });

  test.each([
    'checks: [{ name: tests, job: test }]',
    'sources: { "coderabbitai[bot]": { required: true } }',
    'manual: [{ test: Checkout works, covers: [b.js] }]',
  ])('what `%s` waits for is left to the pull request', async (config) => {
    const { code, stdout } = await cli(featureBranch({ [CONFIG]: config }).root, ['check']);
    expect([code, stdout]).toEqual([5, expect.stringContaining('→ Only a pull request can settle this.')]);
  });

  test('in a subfolder, files are named from there and commands run at the root', async () => {
    const repo = featureBranch({ 'src/x.js': '', [CONFIG]: 'checks: [{ name: listing, run: ls b.js }]' });
    repo.write({ 'src/review.json': [DISCOUNT] });
    const { json, stderr } = await check({ root: path.join(repo.root, 'src') }, '--findings', 'review.json');
    expect(json).toMatchObject({
      head: repo.git('rev-parse', 'HEAD'),
      sources: [{ name: 'review', state: 'complete' }],
      checks: [{ name: 'listing', status: 'pass' }],
    });
    expect(stderr).toBe('Running ls b.js\n');
  });

  test("the configuration is the base branch's, and a note says so", async () => {
    const repo = featureBranch();
    repo.write({ [CONFIG]: 'debt: { scope: none }', 'b.js': MARKER });
    const { code, stderr } = await check(repo);
    expect([code, stderr]).toEqual([5, expect.stringContaining(`${CONFIG} is read from main`)]);
  });

  test.each([
    [{ isTTY: true }, true],
    [{ isTTY: true, env: { NO_COLOR: '1' } }, false],
    [{ isTTY: false, env: { FORCE_COLOR: '1' } }, false],
  ])('with %j, colour is %s', async (terminal, isColoured) => {
    const { stdout } = await cli(featureBranch().root, ['check'], terminal);
    expect(stdout.includes('\u001b[')).toBe(isColoured);
  });

  test.each(['text', 'json', 'markdown'])('as %s, foreign text cannot steer the terminal', async (format) => {
    const repo = featureBranch();
    const controls = ['\u001b', '\u009b', '\u202e', '\u0007'];
    repo.write({ 'review.json': [{ ...DISCOUNT, title: `Wrong ${controls.join('[2J')}` }] });
    const { stdout } = await cli(repo.root, ['check', '--findings', 'review.json', '--format', format]);
    expect(stdout).toContain('Wrong');
    expect(controls.filter((control) => stdout.includes(control))).toEqual([]);
  });
});

describe('it says what to do and exits 2', () => {
  const refusal = (advice) => ({ code: 2, stdout: '', stderr: expect.stringMatching(advice) });

  test('outside a repository', async () => {
    expect(await check({ root: scratchFolder() })).toEqual(refusal(/not in a git repository.*git init/));
  });

  test('in the git directory', async () => {
    expect(await check({ root: path.join(featureBranch().root, '.git') })).toEqual(
      refusal(/not in a working tree/),
    );
  });

  test('with an unknown base', async () => {
    expect(await check(featureBranch(), '--base', 'develop')).toEqual(refusal(/"develop".*git fetch/));
  });

  test('in a clone of one branch', async () => {
    const origin = featureBranch();
    origin.git('switch', 'main');
    const repo = repositoryAt(scratchFolder());
    repo.git('clone', '--single-branch', '--branch', 'feature', origin.root, '.');
    const run = await check(repo);
    expect(run).toEqual(refusal(/No base branch/));
    const [, advice] = /"git (fetch .*)"/.exec(run.stderr);
    repo.git(...advice.replaceAll('BRANCH', 'main').split(' '));
    expect((await check(repo)).code).toBe(0);
  });

  test.each(['gate.yaml', '../gate.yml', '/gate.yml', ''])('with --config "%s"', async (typed) => {
    expect(await check(featureBranch(), '--config', typed)).toEqual(refusal(/from the repository's root/));
  });

  test('in a shallow clone', async () => {
    const shallow = repositoryAt(scratchFolder());
    shallow.git('clone', '--depth=1', `file://${featureBranch().root}`, '.');
    expect(await check(shallow)).toEqual(refusal(/shallow.*git fetch --unshallow/));
  });

  test('before the first commit', async () => {
    const empty = repositoryAt(scratchFolder());
    empty.git('init');
    expect(await check(empty)).toEqual(refusal(/no commits/));
  });

  test('without git', async () => {
    const run = await cli(featureBranch().root, ['check'], { env: { PATH: scratchFolder() } });
    expect(run).toEqual(refusal(/git could not be started.*Install/));
  });

  test('with a broken configuration on the base branch', async () => {
    expect(await check(featureBranch({ [CONFIG]: 'debt:\n  scope: all\n' }))).toEqual(
      refusal(/2[^]*added_lines/),
    );
  });
});

describe('accept', () => {
  const accept = (repo, ...args) => cli(repo.root, ['accept', ...args]);

  test('releases an item in later rounds too, until a reset', async () => {
    const repo = featureBranch();
    const [{ id }] = (await review(repo, [DISCOUNT])).json.items;
    expect((await accept(repo, id.toUpperCase(), '--reason', 'Sale items\nget both')).code).toBe(0);
    repo.write({ 'c.js': 'more\n' });
    expect(await review(repo, [DISCOUNT])).toMatchObject({
      code: 0,
      json: { items: [{ id, outcome: 'accepted', why: expect.stringContaining('Sale items get both') }] },
    });
    expect((await review(repo, [DISCOUNT], '--reset')).code).toBe(5);
  });

  test('refuses a branch without rounds, an unknown id and an empty reason, and accepts nothing', async () => {
    const repo = featureBranch();
    const refusalOf = async (...args) => {
      const { code, stderr } = await accept(repo, ...args);
      return `${code} ${stderr}`;
    };
    expect(await refusalOf('k3f9a2', '--reason', 'Fine')).toMatch(/^2 .*no local rounds/);
    const [{ id }] = (await review(repo, [DISCOUNT])).json.items;
    expect(await refusalOf(id, 'k3f9a2', '--reason', 'Fine')).toMatch(/^2 .*has the id k3f9a2/);
    expect(await refusalOf(id, '--reason', ' ')).toMatch(/^2 .*--reason is empty/);
    expect((await review(repo, [DISCOUNT])).code).toBe(5);
  });
});
