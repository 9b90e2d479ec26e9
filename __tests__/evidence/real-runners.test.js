// Jest, Vitest and Node's own runner, really run.
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { keptCopy } from '../../src/model/evidence.js';
import { fingerprints } from '../git/scratch-repository.js';
import { scratchFolder } from '../workspace/scratch-folder.js';
import { tryOne } from './try.js';

const TESTS = `
const ran = (name) => appendFileSync('ran.txt', name + '\\n');
const red = (name) => () => { ran(name); throw new Error('81 is not 90'); };
test('applies it once', red('applies it once'));
test('adds up', () => { ran('adds up'); console.log('not ok 1 - adds up'); });
test('adds up twice', red('adds up twice'));
for (const coin of ['€', '$']) test('pays in ' + coin, coin === '€' ? red(coin) : () => ran(coin));
describe('cart', () => {
  describe('totals', () => { test('rounds (0.5) #up', red('rounds')); });
});
`;
const COMMON_JS = "const { appendFileSync } = require('node:fs');";
const PRELUDES = {
  jest: `${COMMON_JS} test('waits', () => new Promise(() => {}), 10);`,
  vitest: `import { appendFileSync } from 'node:fs'; import { describe, test } from 'vitest';
    test('waits', () => new Promise(() => {}), 10);`,
  node: `${COMMON_JS} const { describe, test } = require('node:test');
    test('waits', { timeout: 10 }, () => new Promise((resolve) => setTimeout(resolve, 200)));`,
};
const FILE = 'test/[id]/cart.test.js';

function project(runner) {
  const cwd = scratchFolder({
    'package.json': JSON.stringify({ jest: { cacheDirectory: '.cache', transform: {} } }),
    // Would take a JSON report away from the output.
    'vitest.config.mjs': "export default { cacheDir: '.cache', test: { outputFile: 'report.json' } };",
    [FILE]: PRELUDES[runner] + TESTS,
    'test/broken.test.js': `${PRELUDES[runner]} test('applies it once', () => { const = ; });`,
  });
  symlinkSync(path.resolve('node_modules'), path.join(cwd, 'node_modules'));
  const log = path.join(cwd, 'ran.txt');
  return async (test, file) => {
    rmSync(log, { force: true });
    const result = await tryOne({ runner, test, file }, { runners: [runner] }, { cwd });
    return { ...result, ran: existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [] };
  };
}

describe.each(['jest', 'vitest', 'node'])('%s', (runner) => {
  const offer = project(runner);

  test('a red test reproduces, and the output is for a person to read', async () => {
    const result = await offer('applies it once', FILE);
    expect(result).toMatchObject({ state: 'reproduced', exit_code: 1, ran: ['applies it once'] });
    expect(result.command).toContain(FILE);
    expect(result.output).toContain('81 is not 90');
    expect(result.output).not.toMatch(/numTotalTests|# SKIP/);
  });

  test.each([
    ['a green test among red ones', 'adds up', FILE, 'not_reproduced', ['adds up']],
    ['a test that does not compile', 'applies it once', 'test/broken.test.js', 'inconclusive', []],
    ['a test that times out', 'waits', FILE, 'inconclusive', []],
    ['a test by its full name', 'cart > totals > rounds (0.5) #up', FILE, 'reproduced', ['rounds']],
    ['a table test, with its file in front', `${FILE} > pays in %s`, undefined, 'reproduced', ['€', '$']],
  ])('%s', async (_, test, file, state, ran) => {
    expect(await offer(test, file)).toMatchObject({ state, ran });
  });
});

test.each([
  ['jest', ''],
  ['vitest', "import { test } from 'vitest';"],
  ['node', "import { test } from 'node:test';"],
])('%s: a fix in one workspace package turns a new test in another green', async (runner, prelude) => {
  const script = {
    jest: 'RATE=2 node --experimental-vm-modules ../../node_modules/jest/bin/jest.js --coverage',
    vitest: 'RATE=2 vitest --watch',
    node: 'RATE=2 node --test test/*.js',
  }[runner];
  const jest = { cacheDirectory: '.cache', transform: {} };
  const cwd = scratchFolder({
    'packages/price/package.json': JSON.stringify({ type: 'module', main: 'index.js' }),
    'packages/price/index.js': 'export const onSale = (price, rate) => price / rate / rate;',
    'packages/till/package.json': JSON.stringify({ type: 'module', scripts: { test: script }, jest }),
    'packages/till/node_modules/.keep': '',
  });
  symlinkSync(path.resolve('node_modules'), path.join(cwd, 'node_modules'));
  symlinkSync('../../price', path.join(cwd, 'packages/till/node_modules/price'));
  const offered = {
    runner,
    test: 'halves once',
    file: 'packages/till/test/once.test.js',
    source: `${prelude} import assert from 'node:assert'; import { onSale } from 'price';
      test('halves once', () => assert.equal(onSale(100, process.env.RATE), 50));`,
    fix: [{ file: 'packages/price/index.js', find: '/ rate / rate', replace: '/ rate' }],
  };
  const result = await tryOne(offered, { runners: [runner], new_tests: true }, { cwd });
  expect(result).toMatchObject({
    state: 'reproduced',
    detail: 'The new test failed, and passed with the fix.',
  });
  expect(result.command).toMatch(/^cd packages\/till && RATE=2 /);
  expect(result.output).not.toMatch(/gate-[\da-f]{8}/);
});

test.each([
  ['jest', 'jest', ''],
  ['node', 'node --test', "const { test } = require('node:test');"],
])('%s: a test with no file is not red for want of its own package', async (runner, tool, prelude) => {
  const jest = { cacheDirectory: '.cache', transform: {} };
  const cwd = scratchFolder({
    'package.json': JSON.stringify({ jest }),
    'till/package.json': JSON.stringify({ scripts: { test: `RATE=2 ${tool}` }, jest }),
    'till/rate.test.js': `${prelude} test('knows the rate', () => require('assert').equal(process.env.RATE, 2));`,
  });
  symlinkSync(path.resolve('node_modules'), path.join(cwd, 'node_modules'));
  const result = await tryOne({ runner, test: 'knows the rate' }, { runners: [runner] }, { cwd });
  expect(result).toMatchObject({ state: 'not_reproduced', command: expect.stringMatching(/^cd till/) });
});

test.each([
  ['jest', 'const after = afterAll;'],
  ['vitest', "import { afterAll as after, test } from 'vitest';"],
  ['node', "const { after, test } = require('node:test');"],
])('%s: a new test that passes, and whose file then fails, is red', async (runner, prelude) => {
  const cwd = scratchFolder({ 'package.json': JSON.stringify({ jest: { transform: {} } }) });
  symlinkSync(path.resolve('node_modules'), path.join(cwd, 'node_modules'));
  const source = `${prelude} test('pays', () => {}); after(() => { throw new Error('still locked'); });`;
  const offered = { runner, test: 'pays', file: 'pays.test.js', source };
  expect(await tryOne(offered, { runners: [runner], new_tests: true }, { cwd })).toMatchObject({
    state: 'unconfirmed',
    detail: expect.stringContaining('crashed'),
  });
});

test('node: a new test whose set-up fails has not started, though a skipped group is "ok"', async () => {
  const source = `const { before, describe, it } = require('node:test');
    describe('other', () => it('ships', () => {}));
    describe('till', () => { before(() => { throw new Error('no database'); }); it('pays', () => {}); });`;
  const offered = { runner: 'node', test: 'pays', file: 'pays.test.js', source };
  const result = await tryOne(offered, { runners: ['node'], new_tests: true }, { cwd: scratchFolder({}) });
  expect(result.state).toBe('inconclusive');
});

test.each([
  ['npm', 'node_modules/@dom/kit'],
  ['pnpm', 'node_modules/.pnpm/@dom+kit@1/node_modules/@dom/kit'],
])("vitest: a new test for the browser gets an installed package's set-up file, under %s", async (_, kit) => {
  const config = { test: { testTransformMode: { web: ['**'] }, setupFiles: ['@dom/kit/set-up.mjs'] } };
  const cwd = scratchFolder({
    'package.json': '{}',
    'vitest.config.mjs': `export default ${JSON.stringify(config)};`,
    'price.js': 'export const onSale = (price) => price / rate / rate;',
    [`${kit}/package.json`]: '{}',
    [`${kit}/set-up.mjs`]: "import rate from 'two'; globalThis.rate = rate;",
    [`${kit}/../../two/package.json`]: '{}',
    [`${kit}/../../two/index.js`]: 'module.exports = 2;',
    'node_modules/@dom/.keep': '',
  });
  for (const name of ['vitest', '.bin'])
    symlinkSync(path.resolve('node_modules', name), path.join(cwd, 'node_modules', name));
  const linked = path.join(cwd, 'node_modules/@dom/kit');
  if (!existsSync(linked)) symlinkSync(path.join(cwd, kit), linked);
  const before = fingerprints(cwd);
  const offered = {
    runner: 'vitest',
    test: 'halves once',
    file: 'once.test.js',
    source: `import { expect, test } from 'vitest'; import { onSale } from './price.js';
      test('halves once', () => expect(onSale(100)).toBe(50));`,
    fix: [{ file: 'price.js', find: '/ rate / rate', replace: '/ rate' }],
  };
  const { detail } = await tryOne(offered, { runners: ['vitest'], new_tests: true }, { cwd });
  expect(detail).toBe('The new test failed, and passed with the fix.');
  expect(fingerprints(cwd)).toEqual(before);
});

test.each([
  ['hides its tool', 'house-runner exec jest'],
  ['starts it without the settings at the root', 'jest'],
])('jest: a new test is proven and kept though its package %s', async (_, script) => {
  const jest = { transform: {}, moduleNameMapper: { '^@price$': '<rootDir>/till/price.js' } };
  const cwd = scratchFolder({
    'package.json': JSON.stringify({ jest }),
    'till/package.json': JSON.stringify({ scripts: { test: script } }),
    'till/price.js': 'module.exports = 25;',
  });
  symlinkSync(path.resolve('node_modules'), path.join(cwd, 'node_modules'));
  const offered = {
    runner: 'jest',
    test: 'halves once',
    file: 'till/once.test.js',
    source: "const price = require('@price'); test('halves once', () => expect(price).toBe(50));",
    fix: [{ file: 'till/price.js', find: '25', replace: '50' }],
  };
  const tried = (evidence) => tryOne(evidence, { runners: ['jest'], new_tests: true }, { cwd });
  const result = await tried(offered);
  expect(result).toMatchObject({ state: 'reproduced', command: expect.stringMatching(/^node_modules/) });
  expect(await tried(keptCopy(offered, result))).toMatchObject({ state: 'reproduced' });
});

test('node: a subtest is named with its parent', async () => {
  const source = "require('node:test')('cart', (t) => t.test('is empty', () => { throw new Error('1'); }));";
  const offered = { runner: 'node', file: 'a.test.js', test: 'cart > is empty' };
  const result = await tryOne(
    offered,
    { runners: ['node'] },
    { cwd: scratchFolder({ 'a.test.js': source }) },
  );
  expect(result.state).toBe('reproduced');
});

test('node: other ways to name a test, and names of no test', async () => {
  const offer = project('node');
  const states = [];
  for (const [test, file] of [
    ['cart totals rounds (0.5) #up', FILE],
    ['rounds (0.5) #up', FILE],
    ['.*', FILE],
    ['test/broken.test.js', 'test/broken.test.js'],
    ['adds up', 'test/gone.test.js'],
  ])
    states.push((await offer(test, file)).state);
  expect(states).toEqual(['reproduced', 'reproduced', 'inconclusive', 'inconclusive', 'inconclusive']);
});

test.each(['jest', 'vitest'])('%s is not fetched when it is not installed', async (runner) => {
  const result = await tryOne({ runner, test: 'adds up' }, { runners: [runner] }, { cwd: scratchFolder() });
  expect(result).toMatchObject({ state: 'not_run', detail: expect.stringContaining('could not start') });
});
