import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { processRunner } from '../../src/workspace/process-runner.js';
import { FAMILY, hasStarted, survivors } from './family.js';
import { scratchFolder } from './scratch-folder.js';

const SECRET = 'a-made-up-secret-value';
const { PATH } = process.env;

function run(command, { cwd = scratchFolder(), env = {}, secrets = [SECRET], onStart } = {}) {
  return processRunner({ cwd, env: { PATH, ...env }, secrets, onStart }).run({
    timeoutSeconds: 60,
    ...command,
  });
}
const node = (code, ...args) => ({ args: [process.execPath, '-e', code, ...args] });

test('arguments reach the program as they are', async () => {
  const args = ['$(echo no)', 'a; b', '*', '"', ''];
  const { stdout } = await run(node('console.log(JSON.stringify(process.argv.slice(1)))', ...args));
  expect(JSON.parse(stdout)).toEqual(args);
});

test('a script gets a shell, and both streams are kept', async () => {
  const lines = [];
  const script = 'echo out | tr o O; echo err >&2; exit 3';
  const result = await run({ script }, { onStart: (line) => lines.push(line) });
  expect(result).toMatchObject({ ended: 'exited', exitCode: 3, stdout: 'Out\n' });
  expect(result.output.split('\n').sort()).toEqual(['', 'Out', 'err']);
  expect(lines).toEqual([script]);
});

test('a script that exits 1 has run, also where cross-spawn takes itself to be on Windows', () => {
  const code = `
    const { platform } = process;
    Object.defineProperty(process, 'platform', { value: 'win32' });
    require('cross-spawn');
    Object.defineProperty(process, 'platform', { value: platform });
    const { processRunner } = require('./src/workspace/process-runner.ts');
    processRunner({ cwd: '.', env: {}, secrets: [] })
      .run({ script: 'exit 1', timeoutSeconds: 60 })
      .then((result) => console.log(JSON.stringify(result)));`;
  const printed = execFileSync(process.execPath, ['--require=tsx/cjs', '-e', code]);
  expect(JSON.parse(printed)).toMatchObject({ ended: 'exited', exitCode: 1 });
});

test('a command starts in its folder, with its programs first and its variables expanded in turn', async () => {
  const cwd = scratchFolder({ 'web/package.json': '{}' });
  const variables = [
    ['A', '$OUTER one'],
    ['B', '${A}$UNSET ${UNSET:-two} $$A $PWD'],
  ];
  const { stdout } = await run(
    { script: 'pwd; echo "$B"; echo "$PATH"', folder: 'web', programFolders: ['bin'], variables },
    { cwd, env: { OUTER: 'zero' } },
  );
  expect(stdout).toBe(`${cwd}/web\nzero one two $A ${cwd}/web\n${cwd}/bin:${PATH}\n`);
});

test('there is no input to wait for', async () => {
  expect(await run({ args: ['cat'] })).toMatchObject({ ended: 'exited', exitCode: 0, output: '' });
});

test.each([[['./no-such-program']], [['echo', 'a\0b']], [[]]])('%j does not start', async (args) => {
  expect(await run({ args })).toMatchObject({ ended: 'not_started', exitCode: null });
});

test('a signal is not an exit', async () => {
  expect(await run({ script: 'kill -9 $$' })).toMatchObject({ ended: 'killed', exitCode: null });
});

test('the environment holds no token and none of the means to steer the job', async () => {
  const kept = { CI: 'true', DATABASE_URL: 'sqlite:app.db', GITHUB_SHA: 'abc', TOKENIZER: 'bpe' };
  const dropped = {
    'INPUT_GITHUB-TOKEN': SECRET,
    INPUT_FINDINGS: 'review.json',
    ACTIONS_RUNTIME_URL: 'runtime',
    ...Object.fromEntries(
      ['OUTPUT', 'ENV', 'PATH', 'STATE', 'STEP_SUMMARY'].map((name) => [`GITHUB_${name}`, 'f']),
    ),
    GH_TOKEN: 'another-made-up-value',
    COPY_OF_ANOTHER: 'another-made-up-value',
    REMOTE: `user:${SECRET}@host`,
    GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${btoa(`x-access-token:${SECRET}`)}`,
    PERSONAL: `ghp_${'0'.repeat(36)}`,
    FORCE_COLOR: '1',
  };
  const { stdout } = await run(
    { ...node('console.log(JSON.stringify(process.env))'), variables: [['ADDED', 'yes']] },
    { env: { ...kept, ...dropped } },
  );
  const seen = JSON.parse(stdout);
  expect(seen).toMatchObject({ ...kept, ADDED: 'yes' });
  expect(Object.keys(seen).filter((name) => name in dropped)).toEqual([]);
});

test('an empty or very short secret takes nothing else with it', async () => {
  const { stdout } = await run(
    { script: 'echo "$A/$B"' },
    { env: { A: 'x', B: 'next' }, secrets: ['', 'x'] },
  );
  expect(stdout).toBe('/next\n');
});

test('secrets are masked, even when they arrive in pieces, and colours are dropped', async () => {
  const script = `printf '\\033[31m${SECRET.slice(0, 10)}'; sleep 0.05; printf '${SECRET.slice(10)}\\033[0m\\r\\n'`;
  expect(await run({ script })).toMatchObject({ stdout: '***\n', output: '***\n' });
});

test('a command gets a URL with a login, which its output does not show', async () => {
  const env = { DATABASE_URL: 'postgres://ci:p@ss@db.invalid/ci' };
  const { output } = await run({ script: 'echo "${#DATABASE_URL} $DATABASE_URL"' }, { env });
  expect(output).toBe('32 postgres://***@db.invalid/ci\n');
});

test('a long output keeps its end, and text from its start is still found', async () => {
  const flood = node('console.log("total 81"); console.log("é".repeat(2e7)); console.log("the end")');
  const { output, found } = await run({ ...flood, lookFor: 'total 81' });
  expect(found).toBe(true);
  expect(output.length).toBeLessThan(1e7);
  expect([output.slice(0, 2), output.slice(-10)]).toEqual(['…é', 'é\nthe end\n']);
  expect(output.includes('\uFFFD')).toBe(false);
});

test.each([
  ['echo total 81 >&2', true],
  ['printf total; sleep 0.05; echo noise >&2; sleep 0.05; echo " 81"', true],
  ['echo total 90', false],
])('looking for "total 81" in `%s` gives %s', async (script, found) => {
  expect(await run({ script, lookFor: 'total 81' })).toMatchObject({ found });
});

describe('nothing outlives a command', () => {
  test('at the time limit', async () => {
    // On a busy machine the limit may pass before the children are there.
    for (let timeoutSeconds = 1; ; timeoutSeconds *= 2) {
      const cwd = scratchFolder(FAMILY);
      const result = await run({ script: 'node family.cjs hang; echo after', timeoutSeconds }, { cwd });
      expect(result).toMatchObject({ ended: 'timed_out', exitCode: null });
      if (result.output === '') continue;
      expect([result.output, survivors(cwd)]).toEqual(['started\n', []]);
      return;
    }
  });

  test('when it exits and its children hold the output open', async () => {
    const cwd = scratchFolder(FAMILY);
    const result = await run({ args: ['node', 'family.cjs', 'leave'] }, { cwd });
    expect(result).toMatchObject({ ended: 'exited', exitCode: 0, output: 'started\n' });
    expect(survivors(cwd)).toEqual([]);
  });

  test('on Ctrl-C, which then ends the gate too', async () => {
    const cwd = scratchFolder(FAMILY);
    const code = `
      import { processRunner } from './src/workspace/process-runner.ts';
      const runner = processRunner({ cwd: process.argv[1], env: process.env, secrets: [] });
      await runner.run({ args: ['node', 'family.cjs', 'hang'], timeoutSeconds: 100 });`;
    const gate = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', code, cwd]);
    const exit = once(gate, 'exit');
    while (!hasStarted(cwd) && gate.exitCode === null) await pause(20);
    gate.kill('SIGINT');
    expect(await exit).toEqual([null, 'SIGINT']);
    expect(survivors(cwd)).toEqual([]);
  });
});
