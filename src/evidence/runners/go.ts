import { dirname } from 'node:path/posix';
import { asGoSpellsIt, namePattern } from '../test-name.js';
import { nearest, type TestRunner } from './test-runner.js';

/** A result follows on the same line whatever the test has printed without a line end. */
const RESULT = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$|^(?:ok {2}|FAIL)\t(\S+)/gm;

function packageOf(file: string | undefined): string {
  if (file === undefined) return './...';
  const folder = file.endsWith('.go') ? dirname(file) : file;
  return folder.startsWith('./') || folder === '.' ? folder : `./${folder}`;
}

export const go: TestRunner = {
  launches: (files, file) => [{ folder: nearest(files, file, 'go.mod') ?? '.', program: ['go'], flags: [] }],
  args({ test, file }) {
    // Each level of `TestCart/empty` has a pattern of its own.
    const levels = asGoSpellsIt(test).split('/');
    const pattern = levels.map((level) => `^${namePattern(level)}$`).join('/');
    return ['test', '-count=1', '-v', `-run=${pattern}`, packageOf(file)];
  },
  cases({ stdout }) {
    // Go prints a package's name below its tests, so the lines are read from the end.
    let classname: string | undefined;
    return [...stdout.matchAll(RESULT)].reverse().flatMap(([, word, name, packageName]) => {
      classname = packageName ?? classname;
      const result = word === 'PASS' ? 'passed' : word === 'FAIL' ? 'failed' : 'skipped';
      return name === undefined ? [] : [{ name, classname, suites: [], result }];
    });
  },
  crashed: (output) => /^=== RUN /m.test(output),
  lacksTools: /^go: .*requires go >=|module lookup disabled by GOPROXY=off/m,
  env: { GOPROXY: 'off', GONOPROXY: 'none', GOTOOLCHAIN: 'local' },
};
