import fc from 'fast-check';
import { scratchFolder } from '../workspace/scratch-folder.js';
import { scriptedRunner, tryOne } from './try.js';

const RUNNERS = ['jest', 'vitest', 'mocha', 'node', 'bun', 'pytest', 'go', 'cargo'];
const RSPEC = {
  run: 'bundle exec rspec {file} -e {test}',
  failed: '[1-9]\\d* failures?',
  passed: '[1-9]\\d* examples?, 0 failures',
};
const SETTINGS = {
  runners: RUNNERS,
  custom_runners: { rspec: RSPEC },
  commands: ['node "my scripts/repro.js"'],
};
const FUZZ = { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };

async function attempt(offered, answer, settings = SETTINGS) {
  const runner = scriptedRunner(answer);
  return { ...(await tryOne(offered, settings, { runner })), args: runner.commands[0]?.args };
}

describe('a command', () => {
  const offer = (command, answer) => attempt({ command, expect: 'total 81' }, answer);
  const REPRO = "node 'my scripts/repro.js'";

  test('is split into arguments, and shell syntax means nothing', async () => {
    const { args, command } = await offer(`${REPRO} "a b" && $(c) > d`);
    expect(args).toEqual(['node', 'my scripts/repro.js', 'a b', '&&', '$(c)', '>', 'd']);
    expect(command).toBe(`${REPRO} 'a b' '&&' '$(c)' '>' d`);
  });

  test.each([
    '',
    'node',
    "node 'my scripts/repro.jsx'",
    "node -r x 'my scripts/repro.js'",
    `A=1 ${REPRO}`,
    `${REPRO}; ls`,
    `${REPRO} "open`,
  ])('`%s` is not run', async (command) => {
    expect(await offer(command)).toMatchObject({ state: 'not_run', args: undefined });
  });

  test.each([
    ['prints the text, whatever its exit code', { found: true }, 'reproduced'],
    ['prints the text and crashes', { found: true, ended: 'killed', exitCode: null }, 'reproduced'],
    ['fails without the text', { exitCode: 1, output: 'Usage: repro' }, 'not_reproduced'],
    ['is killed', { ended: 'killed', exitCode: null }, 'inconclusive'],
    ['times out', { found: true, ended: 'timed_out', exitCode: null }, 'inconclusive'],
    ['cannot start', { ended: 'not_started', exitCode: null }, 'not_run'],
    ['has a shim with no program behind it', { exitCode: 127 }, 'not_run'],
  ])('that %s is %j: %s', async (_, answer, state) => {
    expect(await offer(REPRO, answer)).toMatchObject({ state });
  });

  test('with a blank `expect` proves nothing', async () => {
    expect(await attempt({ command: REPRO, expect: ' ' }, { found: true })).toMatchObject({
      state: 'inconclusive',
    });
  });

  test('whose script was deleted has not shown the defect to be gone', async () => {
    const result = await tryOne({ command: REPRO, expect: 'total 81' }, SETTINGS, { cwd: scratchFolder() });
    expect(result).toMatchObject({ state: 'inconclusive', exit_code: 1 });
  });

  test('is shown with the end of its output', async () => {
    const { output } = await offer(REPRO, { output: `${'😀'.repeat(9000)}end!` });
    expect(output).toMatch(/^…(?:😀){1000,2000}end!$/u);
  });
});

describe('a test', () => {
  test.each(['ava', 'constructor', '__proto__'])('is not run by %s, which is not listed', async (runner) => {
    expect(await attempt({ runner, test: 'a' })).toMatchObject({ state: 'not_run', args: undefined });
  });

  test('is not run by a built-in runner that is not listed', async () => {
    const { state, detail } = await attempt({ runner: 'jest', test: 'a' }, undefined, { runners: ['node'] });
    expect([state, detail]).toEqual([
      'not_run',
      'Not run: evidence.runners in the configuration does not list jest.',
    ]);
  });

  test.each([
    { test: ' ' },
    { test: 'a\nb' },
    ...['..', '../a.js', 'test/../../a.js', '..\\a.js', '/a.js', 'C:\\a.js', 'file:a.js', 'a\0.js'].map(
      (file) => ({ test: 'a', file }),
    ),
  ])('%j is not run', async (named) => {
    expect(await attempt({ runner: 'node', ...named })).toMatchObject({ state: 'not_run', args: undefined });
  });

  test.each([
    ['--watch', './--watch'],
    ['@options', './@options'],
    ['.\\test\\a.js', 'test/a.js'],
  ])('in %s is run as %s', async (file, argument) => {
    expect((await attempt({ runner: 'vitest', test: 'a', file })).args.at(-1)).toBe(argument);
  });

  test('never adds an argument or an option, whatever its name and file', async () => {
    const text = fc.string({
      minLength: 1,
      unit: fc.constantFrom('-', '--', '@', ' ', '"', '/', '.', 'a', '{file}', '$&'),
    });
    const shape = (args) =>
      args.filter((arg) => arg !== '--test').map((arg) => (/^[-@]/.test(arg) ? arg.split('=')[0] : 'value'));
    const property = fc.asyncProperty(
      fc.constantFrom(...RUNNERS, 'rspec'),
      text,
      text,
      async (runner, test, file) => {
        const { args } = await attempt({ runner, test, file });
        fc.pre(args !== undefined);
        expect(shape(args)).toEqual(shape((await attempt({ runner, test: 'a', file: 'a' })).args));
      },
    );
    await fc.assert(property, FUZZ);
  });

  test('has a pattern that matches its own name and no longer one', async () => {
    const names = fc.string({ minLength: 1 }).filter((name) => name === name.trim() && !/[%$]/.test(name));
    const property = fc.asyncProperty(
      fc.constantFrom('jest', 'vitest', 'node', 'bun'),
      names,
      async (runner, test) => {
        const { args } = await attempt({ runner, test });
        const pattern = new RegExp(args.find((arg) => /pattern=/i.test(arg)).replace(/^[^=]*=/, ''));
        expect([test, `${test}é`, `é${test}`].map((name) => pattern.test(name))).toEqual([
          true,
          false,
          false,
        ]);
      },
    );
    await fc.assert(property, FUZZ);
  });

  test.each(RUNNERS)('has not run under %s just because the exit code says so', async (runner) => {
    for (const exitCode of [0, 1]) {
      const answer = { exitCode, stdout: '{"numTotalTestSuites":\nsomething else\n' };
      expect(await attempt({ runner, test: 'a' }, answer)).toMatchObject({ state: 'inconclusive' });
    }
  });
});

describe('a custom runner', () => {
  const offered = { runner: 'rspec', file: 'spec/my cart.rb', test: 'costs $& in {file}; "twice"' };

  test('gets the name and the file as one argument each', async () => {
    expect((await attempt(offered)).args).toEqual([
      'bundle',
      'exec',
      'rspec',
      offered.file,
      '-e',
      offered.test,
    ]);
  });

  test.each([
    ['1 example, 1 failure', 'reproduced'],
    ['1 example, 0 failures', 'not_reproduced'],
    ['0 examples, 0 failures, 1 error occurred outside of examples', 'inconclusive'],
  ])('that prints "%s" is %s', async (output, state) => {
    expect(await attempt(offered, { output })).toMatchObject({ state });
  });

  test.each([{ file: undefined }, { test: '--help' }, { test: '@options' }])(
    'is not run with %o',
    async (change) => {
      expect(await attempt({ ...offered, ...change })).toMatchObject({ state: 'not_run', args: undefined });
    },
  );

  test('replaces a built-in runner of its name', async () => {
    const settings = {
      runners: ['jest'],
      custom_runners: { jest: { ...RSPEC, run: 'yarn jest -t={test}' } },
    };
    const { args } = await attempt({ runner: 'jest', test: '-1 is refused' }, undefined, settings);
    expect(args).toEqual(['yarn', 'jest', '-t=-1 is refused']);
  });
});
