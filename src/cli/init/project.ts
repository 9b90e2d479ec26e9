// What a project's manifests say about how it is tested and installed.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Checkout } from '../../git/checkout.js';
import type { Runner } from '../../model/config.js';
import { installCommands } from './install.js';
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
