import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { processRunner } from '../../src/workspace/process-runner.js';
import { fingerprints } from '../git/scratch-repository.js';
import { scratchFolder } from './scratch-folder.js';

const { PATH } = process.env;

async function inCopy(cwd, script, { texts = {}, env = {} } = {}) {
  const runner = processRunner({ cwd, env: { PATH, ...env }, secrets: [] });
  const { output } = await runner.withCopies((copy) =>
    copy(new Map(Object.entries(texts)), (run) => run({ script, timeoutSeconds: 60 })),
  );
  return output.trim().split('\n');
}

test('links into the checkout lead into the copy, also for an installed package that uses a workspace package', async () => {
  const cwd = scratchFolder({
    'packages/price/index.js': "module.exports = 'unfixed'",
    'node_modules/plugin/package.json': JSON.stringify({ peerDependencies: { '@shop/price': '*' } }),
    'node_modules/plugin/index.js': "module.exports = require('@shop/price')",
    'node_modules/@shop/kit/package.json': JSON.stringify({ dependencies: { plugin: '*' } }),
    'node_modules/@shop/kit/index.js': "module.exports = require('plugin')",
  });
  symlinkSync('../../packages/price', path.join(cwd, 'node_modules/@shop/price'));
  symlinkSync(path.join(cwd, 'packages/price'), path.join(cwd, 'absolute'));
  const script = `node -p "['@shop/price', '@shop/kit', './absolute'].map(require).join()"`;
  const texts = { 'packages/price/index.js': "module.exports = 'fixed'" };
  expect(await inCopy(cwd, script, { texts })).toEqual(['fixed,fixed,fixed']);
});

test('what a test writes, to a cache too, never reaches the checkout', async () => {
  const cwd = scratchFolder({ 'data.db': 'rows', 'dist/a.js': 'a', 'node_modules/.vite/results.json': '{}' });
  const before = fingerprints(cwd);
  const script = `echo more >> data.db; rm -r dist; mkdir -p node_modules/.vite; echo > node_modules/.vite/results.json
    echo > "$NODE_PATH/new"; cat data.db`;
  expect(await inCopy(cwd, script, { env: { NODE_PATH: cwd } })).toEqual(['rowsmore']);
  expect(fingerprints(cwd)).toEqual(before);
});

test('installed packages are linked, caches, pipes and history are left out, and modes are kept', async () => {
  const names = [
    '.git/config',
    'target/CACHEDIR.TAG',
    '.venv/pyvenv.cfg',
    'node_modules/dep/a.js',
    'run.sh',
    'tmp/a',
  ];
  const cwd = scratchFolder(Object.fromEntries(names.map((name) => [name, ''])));
  chmodSync(path.join(cwd, 'run.sh'), 0o555);
  execFileSync('mkfifo', [path.join(cwd, 'pipe')]);
  const options = {
    texts: { 'run.sh': 'find . -type f; find . -type l' },
    env: { RUNNER_TEMP: path.join(cwd, 'tmp') },
  };
  expect((await inCopy(cwd, './run.sh', options)).sort()).toEqual([
    './.venv',
    './node_modules/dep',
    './run.sh',
    './tmp/a',
  ]);
});

test("the copies of one proof share Cargo's build, which starts as a copy of the checkout's", async () => {
  const cwd = scratchFolder({ 'api/target/CACHEDIR.TAG': '', 'api/target/debug/deps/dep.rlib': 'built' });
  const before = fingerprints(cwd);
  const script = 'cd $CARGO_TARGET_DIR/debug/deps; printf +1 >> dep.rlib; cat dep.rlib';
  const build = (copy) =>
    copy(new Map([['api/tests/a.rs', '']]), (run) => run({ script, timeoutSeconds: 60 }));
  const { output } = await processRunner({ cwd, env: { PATH }, secrets: [] }).withCopies(async (copy) => {
    await build(copy);
    return build(copy);
  });
  expect([output, fingerprints(cwd)]).toEqual(['built+1+1', before]);
});

test('Python finds the projects of the copy first, and paths in the output are from its root', async () => {
  const cwd = scratchFolder({
    'api/pyproject.toml': '',
    'api/src/api/a.py': '',
    'tests/sample/setup.py': '',
  });
  expect(
    await inCopy(cwd, 'echo $PYTHONPATH; pwd', { env: { PYTHONPATH: `${cwd}/lib:${cwd}-other` } }),
  ).toEqual([`lib:${cwd}-other:api/src:api`, '.']);
});

test('what a test leaves in its temporary folder goes with the copy', async () => {
  const temp = scratchFolder();
  const env = { RUNNER_TEMP: temp, TMPDIR: temp };
  expect(await inCopy(scratchFolder(), 'touch $TMPDIR/cache; ls $TMPDIR/*', { env })).toEqual([
    '$TMPDIR/cache',
  ]);
  expect(readdirSync(temp)).toEqual([]);
});

test('a test has an empty home, and its tools still find what is installed in the real one', async () => {
  const HOME = scratchFolder({ '.shoprc': 'mine' });
  const before = fingerprints(HOME);
  const script = 'ls -A ~; echo test > ~/.shoprc; echo $CARGO_HOME $GOPATH';
  expect(await inCopy(scratchFolder(), script, { env: { HOME, GOPATH: '/opt/go' } })).toEqual([
    `${HOME}/.cargo /opt/go`,
  ]);
  expect(fingerprints(HOME)).toEqual(before);
});

test.each([
  ['SIGINT', 0],
  ['SIGKILL', 1],
])('%s in a trial leaves the checkout as it was', async (signal, copiesLeft) => {
  const [cwd, temp] = [scratchFolder({ 'a.js': 'unfixed' }), scratchFolder()];
  const before = fingerprints(cwd);
  const code = `
    import { processRunner } from './src/workspace/process-runner.ts';
    const [, cwd, RUNNER_TEMP] = process.argv;
    const texts = new Map([['a.js', 'fixed'], ['a.test.js', '']]);
    await processRunner({ cwd, env: { RUNNER_TEMP }, secrets: [] }).withCopies((copy) => copy(texts, (run) =>
      run({ script: 'kill -${signal.slice(3)} ' + process.pid, timeoutSeconds: 60 })));`;
  const gate = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', code, cwd, temp]);
  expect(await once(gate, 'exit')).toEqual([null, signal]);
  expect([fingerprints(cwd), readdirSync(temp).length]).toEqual([before, copiesLeft]);
});
