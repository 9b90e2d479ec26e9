import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { EMPTY_RECORD } from '../../src/gate/memory/merge.js';
import { requireCheckout } from '../../src/git/checkout.js';
import { openLocalPullRequest } from '../../src/git/local-pull-request.js';
import { parseRoundFile } from '../../src/git/rounds.js';
import { openWork } from '../../src/git/work.js';
import { featureBranch, GIT_ENV, repositoryAt, scratchFolder } from './scratch-repository.js';

async function open(repo, options) {
  const checkout = await requireCheckout(repo.root, GIT_ENV);
  const work = await openWork(checkout, { scratch: scratchFolder(), ...options });
  const branch = await openLocalPullRequest(work);
  await branch.pullRequest();
  return Object.assign(branch, { workingTree: work.workingTree });
}

/** The records here differ only in a label, which stands where the head would. */
const publish = (branch, label) => branch.publish({}, { ...EMPTY_RECORD, head: label });
const remember = async (repo, label, options) => publish(await open(repo, options), label);
const memoryOf = async (repo) => (await open(repo)).memory();
const remembered = async (repo) => (await memoryOf(repo)).records.map(({ record }) => record.head);

function roundFiles(repo) {
  const folder = path.join(repo.root, '.git/convergence-gate/rounds');
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.json'));
  return names.map((name) => path.join(folder, name));
}

test('a round replaces the one that it builds on', async () => {
  const repo = featureBranch();
  expect(await memoryOf(repo)).toEqual({ records: [] });
  await remember(repo, 'first');
  await remember(repo, 'second');
  expect(await remembered(repo)).toEqual(['second']);
  expect(roundFiles(repo)).toHaveLength(1);
});

test('a replaced round that a crash left behind is not read again', async () => {
  const repo = featureBranch();
  await remember(repo, 'first');
  const [file] = roundFiles(repo);
  const text = readFileSync(file);
  await remember(repo, 'second');
  writeFileSync(file, text);
  expect(await remembered(repo)).toEqual(['second']);
});

test('runs that overlap see each other, and lose no record', async () => {
  const repo = featureBranch();
  await remember(repo, 'first');
  const [one, other] = [await open(repo), await open(repo)];
  expect((await other.lookAgain()).hasNewerRecord).toBe(false);
  await publish(one, 'one');
  expect((await other.lookAgain()).hasNewerRecord).toBe(true);
  await publish(other, 'other');
  expect(await remembered(repo)).toEqual(['one', 'other']);
});

test('each branch has its own rounds, in whichever worktree it is checked out', async () => {
  const repo = featureBranch();
  await remember(repo, 'feature');
  repo.git('switch', '--create', 'another');
  expect(await remembered(repo)).toEqual([]);
  const linked = repositoryAt(scratchFolder());
  repo.git('worktree', 'add', linked.root, 'feature');
  expect(await remembered(linked)).toEqual(['feature']);
});

test('a new branch does not inherit the rounds of a deleted one with its name', async () => {
  const repo = featureBranch();
  await remember(repo, 'deleted');
  repo.git('switch', 'main');
  repo.git('branch', '--delete', '--force', 'feature');
  repo.git('switch', '--create', 'feature', 'main');
  expect(await memoryOf(repo)).toEqual({ records: [] });
});

test('a detached HEAD keeps its rounds through an amend and along its line, but not on other work', async () => {
  const repo = featureBranch();
  const later = repo.commit({ 'c.js': 'c\n' });
  repo.git('switch', '--detach', 'HEAD~1');
  await remember(repo, 'detached');
  repo.commit({ 'b.js': 'amended\n' }, '--amend');
  expect(await remembered(repo)).toEqual(['detached']);
  repo.git('switch', '--detach', later);
  expect(await remembered(repo)).toEqual(['detached']);
  repo.git('switch', '--detach', 'main');
  expect(await remembered(repo)).toEqual([]);
});

test('a baseline outlives an amend, an expired reflog and git gc', async () => {
  const repo = featureBranch();
  repo.write({ 'c.js': 'never committed\n' });
  const first = await open(repo);
  await publish(first, 'first');
  const amendedAway = repo.git('rev-parse', 'HEAD:b.js');
  repo.commit({ 'b.js': 'amended\n', 'c.js': null }, '--amend');
  repo.git('reflog', 'expire', '--expire=now', '--all');
  repo.git('gc', '--quiet', '--prune=now');
  expect(() => repo.git('cat-file', '-e', amendedAway)).toThrow();

  const { head } = first.workingTree;
  const { repository } = (await open(repo)).workingTree;
  expect(Object.fromEntries(await repository.textsAt(head, ['b.js', 'c.js'], 100))).toEqual({
    'b.js': 'b\n',
    'c.js': 'never committed\n',
  });
  expect(await remembered(repo)).toEqual(['first']);
  expect(repo.git('fsck', '--strict')).toBe('');
});

test.each(['base.js', 'lib/base.js'])(
  'a baseline is unknown once the base branch has lost its %s',
  async (name) => {
    const repo = featureBranch({ [name]: 'rewritten away\n' });
    const first = await open(repo);
    await publish(first, 'first');
    repo.git('switch', 'main');
    repo.commit({ [name]: null }, '--amend');
    repo.git('switch', '--force-create', 'feature', 'main');
    repo.git('reflog', 'expire', '--expire=now', '--all');
    repo.git('gc', '--quiet', '--prune=now');

    const { head } = first.workingTree;
    const trees = await (await open(repo)).workingTree.repository.folders([head], []);
    expect(trees.get(head)).toEqual({ unknown: expect.stringContaining(head.slice(0, 7)) });
  },
);

test.each([
  ['cut short', (text) => text.slice(0, 40), /it is damaged/],
  ['of a newer version', (text) => text.replace(/"version": \d+/, '"version": 99'), /newer version/],
  ['damaged in its record', (text) => JSON.stringify({ ...JSON.parse(text), record: 'x' }), /cannot be read/],
])('a round that is %s is lost, and stays on disk until a reset', async (_, damage, cause) => {
  const repo = featureBranch();
  await remember(repo, 'first');
  const [file] = roundFiles(repo);
  writeFileSync(file, damage(readFileSync(file, 'utf8')));
  expect(await memoryOf(repo)).toEqual({ records: [], lost: expect.stringMatching(cause) });
  await remember(repo, 'second');
  expect(roundFiles(repo)).toContain(file);

  const reset = await open(repo, { reset: true });
  expect(await reset.memory()).toEqual({ records: [] });
  await publish(reset, 'third');
  expect(await remembered(repo)).toEqual(['third']);
  expect(roundFiles(repo)).toHaveLength(1);
});

test('a round that cannot be stored says so', async () => {
  const repo = featureBranch();
  repo.write({ '.git/convergence-gate': 'a file in the way' });
  expect(await remember(repo, 'first')).toEqual({
    statusWritten: false,
    problems: [expect.stringMatching(/not remembered.*convergence-gate a folder/)],
  });
});

test('a round of version 1 is read', () => {
  const round = parseRoundFile(readFileSync(new URL('samples/round-v1.json', import.meta.url), 'utf8'));
  expect(round).toMatchObject({
    branch: { ref: 'refs/heads/feature' },
    inputs: ['review.json'],
    readings: [],
    record: {
      base_branch: 'main',
      findings: [{ title: 'Discount is applied twice', notes: [{ assessed: { outcome: 'blocking' } }] }],
    },
  });
});

test('a round of version 3 is read', () => {
  const round = parseRoundFile(readFileSync(new URL('samples/round-v3.json', import.meta.url), 'utf8'));
  expect(round).toMatchObject({
    acceptances: [{ reason: 'Sale items get both' }],
    record: { findings: [{ title: 'Discount is applied twice' }] },
  });
});

test('a round of version 2 is read', () => {
  const round = parseRoundFile(readFileSync(new URL('samples/round-v2.json', import.meta.url), 'utf8'));
  expect(round).toMatchObject({
    readings: [{ file: 'review.json', commit: round.branch.commit }],
    record: {
      findings: [{ title: 'Discount is applied twice', notes: [{ assessed: { outcome: 'blocking' } }] }],
    },
  });
});
