// Cargo selects a test only by its whole path, so the tests are listed first.
import type { TestCase } from '../test-case.js';
import { nearest, type TestRunner } from './test-runner.js';

const LISTED = /^([\p{L}_][\p{L}\p{N}_:#]*): test$/gmu;
const RESULT = /^test (\S+)(?: - should panic)? \.\.\. (ok|FAILED|ignored)/gm;

function caseOf([, name = '', word]: RegExpMatchArray, place: number): TestCase {
  const result = word === 'ok' ? 'passed' : word === 'FAILED' ? 'failed' : 'skipped';
  // Two test binaries may each have a test of one name.
  return { name, suites: [String(place)], result };
}

export const cargo: TestRunner = {
  launches(files, file) {
    const crate = file && nearest(files, file, 'Cargo.toml');
    const flags = ['test', '--offline', ...(crate && crate !== '.' ? [] : ['--workspace']), '--tests'];
    return [{ folder: crate ?? '.', program: ['cargo'], flags }];
  },
  args: (_, flags) => [...flags, '--', '--list'],
  select: (listed, _, flags) =>
    listed.length === 0
      ? undefined
      : [...flags, '--no-fail-fast', '--', '--exact', ...new Set(listed.map(({ name }) => name))],
  cases: ({ stdout }) => [...stdout.matchAll(RESULT), ...stdout.matchAll(LISTED)].map(caseOf),
  crashed: (output) => /^running [1-9]/m.test(output),
  lacksTools:
    /^error: (?:no matching package|failed to download|toolchain .* is not installed|rustup could not)/m,
  env: { RUSTUP_AUTO_INSTALL: '0' },
};
