import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { featureBranch, fingerprints } from '../git/scratch-repository.js';
import { scratchFolder } from '../workspace/scratch-folder.js';
import { cli } from './run-cli.js';

const FILE = 'test/once.test.js';
const source =
  "require('node:test')('halves once', () => require('assert').equal(require('../price.js'), 50));\n";
const TEST = { runner: 'node', file: FILE, test: 'halves once', source };
const fix = [{ file: 'price.js', find: '25', replace: '50' }];

/** A local round has tried the evidence. */
async function afterRound(evidence = { ...TEST, fix }) {
  const repo = featureBranch({
    '.github/convergence-gate.yml': { evidence: { runners: ['node'], new_tests: true } },
  });
  repo.write({
    'price.js': 'module.exports = 25;',
    'review.json': [{ title: 'Halved twice', file: 'price.js', evidence }],
  });
  const { json } = await cli(repo.root, ['check', '--findings', 'review.json', '--format', 'json']);
  const keep = (...ids) => cli(repo.root, ['keep', ...ids, '--format', 'json']);
  return { repo, keep, id: json.items[0].id };
}

test('it writes a proven test, and finds it there the next time, whatever its line ends', async () => {
  const { repo, keep, id } = await afterRound();
  expect(await keep()).toMatchObject({ code: 0, json: { tests: [{ id, file: FILE, state: 'written' }] } });
  expect(readFileSync(path.join(repo.root, FILE), 'utf8')).toBe(source);
  repo.write({ [FILE]: source.replace('\n', '\r\n') });
  expect(await keep()).toMatchObject({ code: 0, json: { tests: [{ state: 'present' }] } });
});

test('a test that was never green is written only by its id', async () => {
  const { keep, id } = await afterRound(TEST);
  expect((await keep()).json.tests).toEqual([]);
  expect((await keep(id.toUpperCase())).json.tests).toMatchObject([{ state: 'written' }]);
});

test('an id with no kept test is refused', async () => {
  const { keep, id } = await afterRound({ ...TEST, source: source.replace('50', '25') });
  expect(await keep(id)).toMatchObject({ code: 2, stderr: expect.stringContaining('keeps no test') });
  expect(await keep('z9z9z9')).toMatchObject({ code: 2, stderr: expect.stringContaining('No finding') });
});

test.each([
  ['a file of the author', (repo) => repo.write({ [FILE]: 'mine' })],
  ["a file in its folder's place", (repo) => repo.write({ test: 'mine' })],
  ['a folder that leads out', (repo, outside) => symlinkSync(outside, path.join(repo.root, 'test'))],
  ["a folder that leads to git's", (repo) => symlinkSync('.git', path.join(repo.root, 'test'))],
  [
    'a link that dangles',
    (repo, outside) => {
      mkdirSync(path.join(repo.root, 'test'));
      symlinkSync(path.join(outside, 'new.js'), path.join(repo.root, FILE));
    },
  ],
])('nothing is written over %s', async (_, obstruct) => {
  const { repo, keep } = await afterRound();
  const outside = scratchFolder();
  obstruct(repo, outside);
  const before = [repo.root, outside].map((folder) => fingerprints(folder));
  expect(await keep()).toMatchObject({ code: 5, json: { tests: [{ state: 'refused' }] } });
  expect([repo.root, outside].map((folder) => fingerprints(folder))).toEqual(before);
});
