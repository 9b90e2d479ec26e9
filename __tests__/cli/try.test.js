import { featureBranch, fingerprints } from '../git/scratch-repository.js';
import { cli } from './run-cli.js';

const evidence = {
  runner: 'node',
  file: 'test/once.test.js',
  test: 'halves once',
  source: "require('node:test')('halves once', () => require('assert').equal(require('../price.js'), 50));",
  fix: [{ file: 'price.js', find: '25', replace: '50' }],
};

function shop(files) {
  const repo = featureBranch({
    '.github/convergence-gate.yml': { evidence: { runners: ['node'], new_tests: true } },
  });
  repo.write({ 'price.js': 'module.exports = 25;', ...files });
  return repo.root;
}

test("a prover's test runs on the working tree, and nothing is written or remembered", async () => {
  const root = shop({
    'proofs.json': { proofs: [{ id: 'k3f9a2', answer: 'proven', reason: 'A quarter', evidence }] },
  });
  const before = fingerprints(root);
  const { code, json } = await cli(root, ['try', 'proofs.json', '--format', 'json']);
  expect([code, json]).toMatchObject([0, { evidence: [{ about: 'k3f9a2', state: 'reproduced' }] }]);
  expect(fingerprints(root)).toEqual(before);
});

test('evidence that does not reproduce holds, and is shown with the cause', async () => {
  const root = shop({
    'review.json': [{ title: 'Halved twice', file: 'price.js', evidence: { ...evidence, fix: null } }],
  });
  const { code, stdout } = await cli(root, ['try', 'review.json']);
  expect(code).toBe(5);
  expect(stdout).toMatch(
    /^Halved twice: unconfirmed.* no fix\.\n {2}│ \$ node --test [^]*25 == 50[^]*0 of 1 reproduced/,
  );
});

const passing = { ...evidence, source: evidence.source.replace('50', '25'), fix: null };
const COMMITTED = { [evidence.file]: 'the kept test' };

test.each([
  ['refuted', 'a test that passes', passing, {}, 0],
  ['refuted', 'a test that fails', evidence, {}, 5],
  ['proven', 'a test that passes', passing, {}, 5],
  ['refuted', 'an adapted test that passes', passing, COMMITTED, 0],
  ['proven', 'an adapted test that fails', { ...evidence, fix: null }, COMMITTED, 0],
  ['proven', 'a new test whose path is taken', evidence, COMMITTED, 5],
])('%s with %s', async (answer, _, offered, files, exitCode) => {
  const proofs = [{ id: 'k3f9a2', answer, reason: 'I ran it', evidence: offered }];
  const { code } = await cli(shop({ 'proofs.json': proofs, ...files }), ['try', 'proofs.json']);
  expect(code).toBe(exitCode);
});

test.each([
  ['[]', 5, 'review.json holds no evidence'],
  ['[{"title":', 2, 'review.json'],
  [undefined, 2, 'review.json does not exist'],
])('a file with %s exits %i', async (text, exitCode, message) => {
  const { code, stdout, stderr } = await cli(shop(text && { 'review.json': text }), ['try', 'review.json']);
  expect([code, stdout + stderr]).toEqual([exitCode, expect.stringContaining(message)]);
});
