// What a project's manifests say about how it is tested and installed.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Checkout } from '../../git/checkout.js';
import type { Runner } from '../../model/config.js';
import type { Setup } from './setup.js';

const PYTHON_MANIFEST = /^(?:pyproject\.toml|setup\.(?:cfg|py)|tox\.ini|.*requirements.*\.txt)$/;

/** A project uses the runner if it has a file of this name, with this text in it. */
const SIGNS: readonly (readonly [Runner, name: RegExp, text?: RegExp])[] = [
  ['jest', /^package\.json$/, /[" ]jest[" ]/],
  ['jest', /^jest\.config\./],
  ['vitest', /^package\.json$/, /[" ]vitest[" ]/],
  ['vitest', /^vitest\.config\./],
  ['mocha', /^package\.json$/, /[" ]mocha[" ]/],
  ['mocha', /^\.mocharc\./],
  ['node', /^package\.json$/, /\b(?:node|tsx) (?:[^"&|;]* )?--test[ "]/],
  ['bun', /^package\.json$/, /\bbun test\b/],
  ['pytest', /^(?:pytest\.ini|conftest\.py)$/],
  ['pytest', PYTHON_MANIFEST, /\bpytest\b/],
  ['go', /^go\.mod$/],
  ['cargo', /^Cargo\.toml$/],
];

const OTHER_PEOPLES_CODE = /(?:^|\/)(?:node_modules|vendor|third_party|testdata|_*fixtures_*|examples?)\//;

/** The runners of every package in the repository, and the commands that install those at its root. */
export async function readProject({ root, git }: Checkout): Promise<Pick<Setup, 'runners' | 'install'>> {
  const listing = await git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const files = listing.split('\0').filter((file) => !OTHER_PEOPLES_CODE.test(file));
  // Git also lists what is deleted, or outside a sparse checkout.
  const read = (file: string): Promise<string> => readFile(path.join(root, file), 'utf8').catch(() => '');

  const runners = new Set<Runner>();
  for (const [runner, name, text] of SIGNS) {
    for (const file of files.filter((each) => name.test(path.posix.basename(each))))
      if (!text || text.test(await read(file))) runners.add(runner);
  }
  const rootFiles = new Map<string, string>();
  for (const file of files.filter((each) => !each.includes('/')))
    rootFiles.set(file, PYTHON_MANIFEST.test(file) ? await read(file) : '');
  return { runners: [...runners], install: installCommands(rootFiles) };
}

/** The files at the root by name, each of Python's manifests with its text. */
type RootFiles = ReadonlyMap<string, string>;

/** The first of these files that exists decides. */
const NODE_INSTALLERS: Readonly<Record<string, readonly string[]>> = {
  'pnpm-lock.yaml': ['npm install --global pnpm', 'pnpm install --frozen-lockfile'],
  'yarn.lock': ['corepack enable', 'yarn install --frozen-lockfile'],
  'bun.lock': ['npm install --global bun', 'bun install --frozen-lockfile'],
  'package-lock.json': ['npm ci'],
  'package.json': ['npm install'],
};

/** The gate lets Go download nothing. Here `go env` fetches the toolchain that go.mod asks for, which goes on the PATH. */
const GO_COMMANDS = ['echo "$(go env GOROOT)/bin" >> "$GITHUB_PATH"', "go test -run '^$' ./..."];

/** A first guess. Go and Cargo compile here, since that would otherwise count towards a test's time limit. */
const installCommands = (files: RootFiles): string[] => [
  ...(Object.entries(NODE_INSTALLERS).find(([name]) => files.has(name))?.[1] ?? []),
  ...pythonCommands(files),
  ...(files.has('go.mod') ? GO_COMMANDS : []),
  ...(files.has('Cargo.toml') ? ['cargo test --no-run'] : []),
];

const REQUIREMENTS = /^(?:(?:dev|tests?)[-_])?requirements(?:[-_](?:dev|tests?))?\.txt$/;

function pythonCommands(files: RootFiles): string[] {
  const pyproject = files.get('pyproject.toml');
  const extra =
    testListIn(pyproject, '[project.optional-dependencies]') ??
    testListIn(files.get('setup.cfg'), '[options.extras_require]') ??
    testListIn(files.get('setup.py'), 'extras_require');
  const group = testListIn(pyproject, '[dependency-groups]');
  const groupOption = group ? ` --group ${group}` : '';
  const onPath = 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';
  if (files.has('uv.lock'))
    return ['pipx install uv', `uv sync${extra ? ` --extra ${extra}` : ''}${groupOption}`, onPath];

  const targets = [...files.keys()].filter((name) => REQUIREMENTS.test(name)).map((name) => `-r ${name}`);
  if (extra) targets.push(`-e '.[${extra}]'`);
  else if (targets.length === 0 && (files.has('pyproject.toml') || files.has('setup.py')))
    targets.push('-e .');
  if (targets.length === 0) return [];
  const install = `.venv/bin/pip install pytest ${targets.join(' ')}${groupOption}`;
  return ['python3 -m venv --upgrade-deps .venv', install, onPath];
}

/** The name of the list of dependencies for tests, among those between `heading` and the next section. */
function testListIn(manifest: string | undefined, heading: string): string | undefined {
  const section = manifest?.split(heading)[1]?.split(/^\[/m)[0] ?? '';
  return ['test', 'tests', 'testing', 'dev'].find((name) =>
    new RegExp(`[\\s{(,]["']?${name}["']?\\s*[=:]`).test(section),
  );
}
