// The tests in a pull request's record, on a person's machine.
import { cli } from '../cli/run-cli.js';
import { startGitHub, stopGitHubs } from '../support/local-github.js';

afterEach(stopGitHubs);

const TEST = {
  runner: 'node',
  file: 'test/once.test.js',
  test: 'halves once',
  source: "require('node:test')('halves once', () => require('assert').equal(require('../price.js'), 50));\n",
  fix: [{ file: 'price.js', find: '25', replace: '50' }],
};
const HALVED = { title: 'Halved twice', file: 'price.js', line: 1, evidence: TEST };
const WRONG_TOTAL = {
  title: 'The total is wrong',
  file: 'total.js',
  evidence: { command: 'node total.js', expect: 'total 25' },
};

/** The workflow has proven both findings, and the clone has the fix. */
async function provenAndFixed() {
  const evidence = { runners: ['node'], new_tests: true, commands: ['node total.js'] };
  const github = await startGitHub({
    files: { '.github/convergence-gate.yml': JSON.stringify({ evidence }) },
  });
  const pr = github.openPullRequest(
    { 'price.js': 'module.exports = 25;\n', 'total.js': "console.log('total ' + require('./price.js'));\n" },
    { branch: 'feature' },
  );
  await pr.run({ findings: [HALVED, WRONG_TOTAL], checkout: true });
  const clone = github.clone('feature');
  clone.write({ 'price.js': 'module.exports = 50;\n' });
  const env = {
    GITHUB_API_URL: github.apiUrl,
    GH_TOKEN: github.token({ login: 'author', permissions: 'read' }),
  };
  const run = (...args) =>
    cli(clone.path, [...args, '--pr', 'acme/shop#1', '--format', 'json'], { env, input: '{}' });
  return { clone, run };
}

const evidenceOf = ({ json }, { title }) => json.items.find((item) => item.title === title).evidence;

test('evidence from the record runs only with --run-tests, or when the user hands it in too', async () => {
  const { clone, run } = await provenAndFixed();
  for (const command of [['hook'], ['brief', 'fixer']])
    expect((await run(...command)).stderr).not.toContain('Running');
  const left = await run('check');
  expect([left.code, left.stderr]).toEqual([5, expect.not.stringContaining('Running')]);
  const asked = await run('check', '--run-tests');
  for (const finding of [HALVED, WRONG_TOTAL]) {
    expect(evidenceOf(left, finding)).toMatchObject({
      state: 'not_run',
      detail: expect.stringMatching(/left to the workflow.*--run-tests/),
    });
    expect(evidenceOf(asked, finding).state).toBe('not_reproduced');
  }

  clone.write({ '.git/review.json': [HALVED] });
  const own = await run('check', '--findings', '.git/review.json');
  expect([HALVED, WRONG_TOTAL].map((finding) => evidenceOf(own, finding).state)).toEqual([
    'not_reproduced',
    'not_run',
  ]);
});

test('keep writes the test without running it, and the gate still runs it once it is committed', async () => {
  const { clone, run } = await provenAndFixed();
  expect(await run('keep')).toMatchObject({
    code: 0,
    json: { tests: [{ file: TEST.file, state: 'written' }] },
    stderr: expect.not.stringContaining('Running'),
  });
  expect(clone.read(TEST.file)).toBe(TEST.source);
  clone.commit({});
  expect(evidenceOf(await run('check', '--run-tests'), HALVED).state).toBe('not_reproduced');
});
