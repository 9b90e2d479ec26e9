import { readProject } from '../../../src/cli/init/project.js';
import { requireCheckout } from '../../../src/git/checkout.js';
import { featureBranch, GIT_ENV } from '../../git/scratch-repository.js';

const testedBy = (script) => ({ 'package.json': { scripts: { test: script } } });

test.each([
  ['nothing', {}, [], []],
  [
    'jest',
    { 'package.json': { devDependencies: { jest: '30' } }, 'package-lock.json': {} },
    ['jest'],
    ['npm ci'],
  ],
  ['a helper of jest', { 'package.json': { devDependencies: { 'jest-diff': '30' } } }, [], ['npm install']],
  ["node's runner", testedBy('tsc && node --import tsx --test'), ['node'], ['npm install']],
  ['mocha', testedBy('nyc mocha test'), ['mocha'], ['npm install']],
  ['a script alone', testedBy('vitest run'), ['vitest'], ['npm install']],
  ['another option', testedBy('node run.js --testPathPattern x'), [], ['npm install']],
  [
    'bun',
    { ...testedBy('bun test'), 'bun.lock': '' },
    ['bun'],
    ['npm install --global bun', expect.stringContaining('bun install')],
  ],
  [
    'a workspace',
    { 'package.json': {}, 'pnpm-lock.yaml': '', 'packages/cart/vitest.config.ts': '' },
    ['vitest'],
    ['npm install --global pnpm', expect.stringContaining('pnpm install')],
  ],
  [
    'pytest',
    { 'pyproject.toml': '[tool.pytest.ini_options]\n' },
    ['pytest'],
    expect.arrayContaining(['.venv/bin/pip install pytest -e .']),
  ],
  [
    'two languages',
    { 'go.mod': '', 'Cargo.toml': '' },
    ['go', 'cargo'],
    [expect.stringContaining('go env GOROOT'), expect.stringMatching(/^go test/), 'cargo test --no-run'],
  ],
  ["other people's code", { 'vendor/x/go.mod': '', 'test/fixtures/a/jest.config.js': '' }, [], []],
])('%s', async (_, files, runners, install) => {
  const { root } = featureBranch(files);
  expect(await readProject(await requireCheckout(root, GIT_ENV))).toEqual({ runners, install });
});

const pip = (targets) => `.venv/bin/pip install pytest ${targets}`;
const EXTRAS = '[project.optional-dependencies]\ndev = ["ruff"]\ntests = [\n  "httpx",\n]\n';

test.each([
  [{ 'pyproject.toml': EXTRAS }, pip("-e '.[tests]'")],
  [{ 'pyproject.toml': `\uFEFF${EXTRAS.replaceAll('\n', '\r\n')}` }, pip("-e '.[tests]'")],
  [
    { 'pyproject.toml': '[project.optional-dependencies]\ndocs = []\n[tool.pdm.scripts]\ntest = "x"' },
    pip('-e .'),
  ],
  [{ 'pyproject.toml': '[dependency-groups]\ntest = ["httpx"]\n' }, pip('-e . --group test')],
  [{ 'pyproject.toml': EXTRAS, 'requirements.txt': '' }, pip("-r requirements.txt -e '.[tests]'")],
  [{ 'pyproject.toml': EXTRAS, 'uv.lock': '' }, 'uv sync --extra tests'],
  [{ 'setup.cfg': '[options.extras_require]\ntesting =\n    httpx\n' }, pip("-e '.[testing]'")],
  [{ 'setup.py': "setup(extras_require={'test': ['httpx']})" }, pip("-e '.[test]'")],
  [
    { 'requirements.txt': '', 'requirements-test.txt': '', 'requirements-docs.txt': '' },
    pip('-r requirements-test.txt -r requirements.txt'),
  ],
])('a Python project with %j is installed by %s', async (files, command) => {
  const { root } = featureBranch(files);
  expect((await readProject(await requireCheckout(root, GIT_ENV))).install).toContain(command);
});
