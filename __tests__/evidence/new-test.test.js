// New tests, really run by Node.
import { readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { evidenceKey, keptCopy, withNewTest } from '../../src/model/evidence.js';
import { processRunner } from '../../src/workspace/process-runner.js';
import { fingerprints } from '../git/scratch-repository.js';
import { scratchFolder } from '../workspace/scratch-folder.js';
import { scriptedRunner, tryOne } from './try.js';

const price = (body) => `const half = (n) => n / 2;\r\nexports.onSale = (price) => ${body};\r\n`;
const testOf = (body) =>
  `const { onSale } = require('../price.js'), fs = require('fs'), { equal } = require('assert');
  require('node:test')('halves once', (t) => { ${body} });`;
const FIX = { file: 'price.js', find: 'half(half(price))', replace: 'half(price)' };
const OFFER = {
  runner: 'node',
  file: 'test/once.test.js',
  test: 'halves once',
  source: testOf('equal(onSale(100), 50)'),
  fix: [FIX],
};
const SETTINGS = {
  runners: ['node'],
  new_tests: true,
  custom_runners: {
    plain: { run: 'node --test-name-pattern={test} {file}', failed: 'fail 1', passed: 'pass 1' },
  },
};
const fixing = (change) => ({ fix: [{ ...FIX, ...change }] });

/** Also asserts that the trial leaves the checkout as it was, and nothing anywhere else. */
async function offer(change, files = {}) {
  const cwd = scratchFolder({ 'price.js': price(FIX.find), 'node_modules/dep/index.js': 'dep', ...files });
  const outside = scratchFolder({ 'other.js': FIX.find });
  symlinkSync(outside, path.join(cwd, 'out'));
  const temp = scratchFolder();
  const state = () => [fingerprints(cwd), fingerprints(outside), readdirSync(temp)];
  const before = state();
  const runner = processRunner({ cwd, env: { ...process.env, RUNNER_TEMP: temp }, secrets: [] });
  const result = await tryOne({ ...OFFER, ...change }, SETTINGS, { runner });
  expect(state()).toEqual(before);
  return result;
}

test('red and then green reproduces, and the result does not repeat its evidence', async () => {
  const result = await offer();
  expect(Object.keys(JSON.parse(JSON.stringify(result))).sort()).toEqual([
    'command',
    'detail',
    'exit_code',
    'fault',
    'output',
    'state',
  ]);
  expect(result).toMatchObject({ state: 'reproduced', output: expect.stringMatching(/25 == 50/) });
  expect(result.output).toContain("'test/once.test.js:2");
  expect(withNewTest(result, OFFER)).toMatchObject({ file: OFFER.file, source: OFFER.source, fix: [FIX] });
});

const REJECTS = "(Promise.reject(new Error('late')), 50)";
const curing = (body) => [fixing({ find: body }), { 'price.js': price(body) }];
const ONLY_ONCE = "const ran = fs.existsSync('ran'); fs.writeFileSync('ran', ''); equal(ran, true)";

test.each([
  ['passes', { source: testOf('') }, {}, 'not_reproduced'],
  ['exits with 0 until it is fixed', ...curing('process.exit(0)'), 'reproduced'],
  ['leaves a rejection behind until it is fixed', ...curing(REJECTS), 'reproduced'],
  ['crashes, and has no fix that fits', {}, { 'price.js': price('process.exit(1)') }, 'unconfirmed'],
  [
    'waits for what never comes',
    { source: testOf('return new Promise(() => {})'), fix: [] },
    {},
    'unconfirmed',
  ],
  ['has a custom runner', { runner: 'plain' }, {}, 'reproduced'],
  [
    'has a fix of several lines and edits',
    { fix: [{ ...FIX, find: '2;\nexports', replace: "2; // $'\nexports" }, FIX] },
    {},
    'reproduced',
  ],
  ['fails with the fix too', fixing({ replace: 'price' }), {}, 'unconfirmed'],
  ['passes only because it ran before', { source: testOf(ONLY_ONCE) }, {}, 'unconfirmed'],
  ['does not load', { source: 'const = ;' }, {}, 'inconclusive'],
  ['has another name', { test: 'halves twice' }, {}, 'inconclusive'],
  [
    'is skipped until it is fixed',
    { source: testOf('if (onSale(100) !== 50) t.skip()') },
    {},
    'inconclusive',
  ],
])('a test that %s', async (_, change, files, state) => {
  expect(await offer(change, files)).toMatchObject({ state });
});

test('a fix that does not apply is named even though the test passes', async () => {
  const { detail } = await offer({ source: testOf(''), ...fixing({ find: 'half' }) });
  expect(detail).toMatch(/^The test passed\. .*"half" occurs more than once/);
});

test.each([
  [{ fix: undefined }, 'no fix'],
  [fixing({ find: 'half' }), '"half" occurs more than once in price.js'],
  [fixing({ find: '' }), 'occurs more than once'],
  [fixing({ find: 'third' }), '"third" does not occur in price.js'],
  [fixing({ file: './test/once.test.js', find: '50', replace: '25' }), 'edits the test itself'],
  [fixing({ file: 'gone.js' }), 'gone.js, which is not a file'],
  [fixing({ file: '../price.js' }), '../price.js is not a path inside'],
  [fixing({ file: 'out/other.js' }), 'out/other.js leads out'],
  [fixing({ file: 'node_modules/dep/index.js', find: 'dep' }), 'lies in an installed package'],
])('a red test with %j is unconfirmed', async (change, cause) => {
  expect(await offer(change)).toMatchObject({ state: 'unconfirmed', detail: expect.stringContaining(cause) });
});

test.each([
  [{ file: 'price.js' }, 'price.js already exists'],
  [{ file: '../a.test.js' }, '../a.test.js is not a path inside'],
  [{ file: 'out/new/a.test.js' }, 'leads out of the checkout'],
  [{ file: 'node_modules/dep/a.test.js' }, 'lies in an installed package'],
  [{ file: 'price.js/a.test.js' }, 'price.js'],
  [{ file: undefined }, 'needs a runner and a file'],
  [{ runner: undefined }, 'needs a runner and a file'],
  [{ runner: 'jest' }, 'does not list jest'],
])('a test with %o is not run', async (change, cause) => {
  expect(await offer(change)).toMatchObject({ state: 'not_run', detail: expect.stringContaining(cause) });
});

test.each([
  ['without evidence.new_tests', {}, { new_tests: false }, 'evidence.new_tests'],
  ['past 32 kB', { source: 'é'.repeat(8200), ...fixing({ replace: 'é'.repeat(8200) }) }, {}, '32 KB'],
])('nothing is started %s', async (_, change, settings, cause) => {
  const runner = scriptedRunner();
  const { state, detail } = await tryOne({ ...OFFER, ...change }, { ...SETTINGS, ...settings }, { runner });
  expect([state, detail, runner.commands]).toEqual(['not_run', expect.stringContaining(cause), []]);
});

const RUNS = {
  red: { output: 'fail 1' },
  green: { output: 'pass 1' },
  hung: { ended: 'timed_out' },
  absent: { ended: 'not_started' },
};

test.each([
  ['new', 'red green red', 'reproduced'],
  ['new', 'red green green', 'inconclusive'],
  ['new', 'hung hung green hung', 'reproduced'],
  ['new', 'hung green', 'not_reproduced'],
  ['new', 'absent', 'not_run'],
  ['kept', 'green green green', 'not_reproduced'],
  ['kept', 'green green red', 'reproduced'],
  ['kept', 'absent', 'not_run'],
])('a %s test whose runs are %s is %s', async (age, runs, state) => {
  const answers = runs.split(' ').map((run) => RUNS[run]);
  const scripted = scriptedRunner(...answers);
  const runner = { ...scripted, files: { ...scripted.files, text: () => FIX.find } };
  const offered = { ...OFFER, runner: 'plain', ...(age === 'kept' && { kept: { state: 'reproduced' } }) };
  expect(await tryOne(offered, SETTINGS, { runner })).toMatchObject({ state });
  expect(runner.commands).toHaveLength(answers.length);
});

test('a test that fails and then hangs has failed', async () => {
  const runner = scriptedRunner({ ended: 'timed_out', output: 'fail 1' });
  expect(await tryOne({ ...OFFER, runner: 'plain', fix: [] }, SETTINGS, { runner })).toMatchObject({
    state: 'unconfirmed',
  });
});

test.each([
  ['jest', '●  process.exit called with "1"', 'unconfirmed'],
  ['jest', 'Error: late\n\nNode.js v20.20.2', 'unconfirmed'],
  ['jest', "Error: Cannot find module 'jest-cli'\n\nNode.js v20.20.2", 'inconclusive'],
  ['vitest', '⎯⎯⎯⎯ Unhandled Rejection ⎯⎯⎯⎯⎯\nError: Channel closed', 'unconfirmed'],
  ['bun', 'test/once.test.js:\n', 'unconfirmed'],
  ['bun', 'test/once.test.js:\n\nerror: regex "a" matched 0 tests.', 'inconclusive'],
  ['plain', 'pass 1\nTypeError: late', 'unconfirmed'],
  ['plain', 'pass 1\nCoverage is below 90%', 'not_reproduced'],
  ['go', '=== RUN   TestOnce\npanic: late', 'unconfirmed'],
  ['go', 'FAIL\tprice [build failed]', 'inconclusive'],
])('under %s, a test with no fix that prints %j and exits with 1 is %s', async (name, output, state) => {
  const runner = scriptedRunner({ exitCode: 1, output });
  const offered = { ...OFFER, runner: name, fix: [] };
  expect(
    await tryOne(offered, { ...SETTINGS, runners: ['jest', 'vitest', 'bun', 'go'] }, { runner }),
  ).toMatchObject({ state });
});

describe('the variables of a new test', () => {
  const KEY = 'a-made-up-key-of-some-length';
  const env = {
    PATH: process.env.PATH,
    TZ: 'UTC',
    DATABASE_URL: 'postgres://ci:hunter2@db.invalid/ci',
    SHOP_TOKEN: 'a-made-up-token',
    GH_TOKEN: 'another-made-up-token',
    MODEL_API_KEY: KEY,
    RETRIES: '1',
    STAGE: 'halves',
  };
  async function printed(expression, named) {
    const runner = processRunner({ cwd: scratchFolder({ 'price.js': '' }), env, secrets: [] });
    const source = testOf(`const { env } = process; throw new Error('<' + ${expression} + '>')`);
    const result = await tryOne({ ...OFFER, source, fix: [] }, { ...SETTINGS, env: named }, { runner });
    expect(result.state).toBe('unconfirmed');
    expect(JSON.stringify(result)).not.toMatch(/hunter2|made-up/);
    return /error: '<(.*)>'/.exec(result.output)[1];
  }

  test.each([
    [[], 'PATH,TZ'],
    [['DATABASE_URL', 'SHOP_TOKEN', 'GH_TOKEN', 'UNSET'], 'PATH,TZ,DATABASE_URL,SHOP_TOKEN'],
  ])('with evidence.env %j are %s', async (named, names) => {
    expect(await printed(`${JSON.stringify(Object.keys(env))}.filter((name) => env[name])`, named)).toBe(
      names,
    );
  });

  test("are masked, also in part, and that does not spoil the runner's report", async () => {
    const values = `[env.DATABASE_URL, new URL(env.DATABASE_URL).password, env.RETRIES, 100, '${KEY}']`;
    expect(await printed(values, ['DATABASE_URL', 'RETRIES', 'STAGE'])).toBe('***,***,***,100,***');
  });
});

describe('a kept copy', () => {
  const kept = keptCopy(OFFER, { state: 'reproduced' });

  test.each([
    ['is red though its path holds a green test', { [OFFER.file]: testOf('') }, 'reproduced'],
    [
      'passes once the code is fixed',
      {
        'price.js': price('price / 2'),
        [`${OFFER.file}/package.json`]: '{"scripts":{"test":"node --test"}}',
      },
      'not_reproduced',
    ],
    ['no longer loads', { 'price.js': "require('./moved.js')" }, 'inconclusive'],
    ['no longer has a place', { test: '' }, 'not_run'],
  ])('%s', async (_, files, state) => {
    expect(await offer(kept, files)).toMatchObject({ state });
  });

  test('of a test that did not load is red only while the same error stops it', async () => {
    const broken = { 'price.js': `rate;${price('price / 2')}` };
    const change = fixing({ find: 'rate;', replace: '' });
    const first = await offer(change, broken);
    expect(first).toMatchObject({ state: 'reproduced', fault: 'ReferenceError: rate is not defined' });
    const copy = keptCopy({ ...OFFER, ...change }, first);
    expect((await offer(copy, { 'price.js': `\n${broken['price.js']}` })).state).toBe('reproduced');
    expect((await offer(copy, { 'price.js': "require('./moved.js')" })).state).toBe('inconclusive');
  });

  test('that loads a module in its body no longer runs once that is gone', async () => {
    const source = testOf("require('../tax.js')");
    expect(await offer({ ...kept, source })).toMatchObject({
      state: 'inconclusive',
      detail: expect.stringContaining('tax.js'),
    });
  });

  describe.each([
    ['that notes how it failed', { fix: [FIX] }],
    ['that a prover has adapted', { fix: undefined, kept: { state: 'reproduced' } }],
  ])('%s', (_, change) => {
    const source = testOf('equal(onSale(0), 0); equal(onSale(100), 50)');
    let copy;
    beforeAll(async () => {
      copy = keptCopy({ ...OFFER, source, ...change }, await offer({ source, ...change }));
    });

    test('is still red after a fix that is partly right', async () => {
      const result = await offer(copy, { 'price.js': price('price / 3') });
      expect([result.state, result.no_longer_fits]).toEqual(['reproduced', undefined]);
    });

    test.each([
      ['another assertion fails', price('price + 1'), '1 == 0'],
      ['the code throws', price('price.amount.net'), 'Cannot read'],
      ['the function is renamed', price('price').replace('onSale', 'sale'), 'not a function'],
      ['it does not load', 'const = ;', 'SyntaxError'],
    ])('no longer fits once %s', async (_, text, printed) => {
      expect(await offer(copy, { 'price.js': text })).toMatchObject({
        state: 'inconclusive',
        no_longer_fits: true,
        detail: expect.not.stringContaining('reproduce'),
        output: expect.stringContaining(printed),
      });
    });
  });

  test('with no note of how it failed no longer fits once its function is renamed', async () => {
    expect(await offer(kept, { 'price.js': 'exports.sale = 1' })).toMatchObject({ no_longer_fits: true });
  });

  test('shows a fix only if that was seen to work', () => {
    const shown = (state) => withNewTest({ state: 'reproduced' }, keptCopy(OFFER, { state })).fix;
    expect([shown('reproduced'), shown('unconfirmed')]).toEqual([[FIX], undefined]);
  });
});

test('a key tells new tests apart, and that of other evidence is as it always was', () => {
  const offers = [
    OFFER,
    { ...OFFER, source: '' },
    { ...OFFER, fix: [] },
    keptCopy(OFFER, { state: 'reproduced' }),
  ];
  expect(new Set(offers.map(evidenceKey)).size).toBe(offers.length);
  expect(evidenceKey({ runner: 'jest', test: 'a' })).toBe('["jest",null,"a"]');
});
