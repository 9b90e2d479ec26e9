// What Bun 1.3, Mocha 12, pytest 9, Go 1.26 and Cargo 1.95 printed for the gate's own commands, with the paths shortened.
import { readFileSync } from 'node:fs';
import { scriptedRunner, tryOne } from './try.js';

describe.each(['bun', 'mocha', 'pytest', 'go', 'cargo'])('%s', (name) => {
  const samples = JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8'));

  test.each(samples)('a $kind test is $state', async ({ offered, state, runs }) => {
    const runner = scriptedRunner(...runs);
    expect(await tryOne(offered, { runners: [name], new_tests: true }, { runner })).toMatchObject({ state });
    expect(runner.commands.map(({ args }) => args)).toEqual(runs.map(({ args }) => args));
  });
});

test.each([
  [
    'aborts',
    [
      { stdout: 'ends: test\n' },
      {
        exitCode: 101,
        stdout: '\nrunning 0 tests\n\nrunning 1 test\n\nfatal runtime error: stack overflow\n',
      },
    ],
    ['unconfirmed', 'crashed'],
  ],
  [
    'does not compile',
    [{ exitCode: 101, output: 'error[E0425]: cannot find function `nope` in crate `shop`\n' }],
    ['inconclusive', 'did not load'],
  ],
])('a new cargo test that %s', async (_case, runs, [state, words]) => {
  const offered = { runner: 'cargo', file: 'tests/ends.rs', test: 'ends', source: '#[test] fn ends() {}' };
  const runner = scriptedRunner(...runs);
  expect(await tryOne(offered, { runners: ['cargo'], new_tests: true }, { runner })).toMatchObject({
    state,
    detail: expect.stringContaining(words),
  });
});

test.each([
  ['go', '=== RUN   TestA\nhi--- PASS: TestA (0.00s)\nPASS\nok  \tshop\t0.002s\n', 'not_reproduced'],
  ['go', 'go: go.mod requires go >= 1.99 (running go 1.26.3; GOTOOLCHAIN=local)\n', 'not_run'],
  ['cargo', 'error: no matching package named `serde` found\n', 'not_run'],
])('a test for which %s prints %j is %s', async (name, stdout, state) => {
  const runner = scriptedRunner({ stdout });
  expect(await tryOne({ runner: name, test: 'TestA' }, { runners: [name] }, { runner })).toMatchObject({
    state,
  });
});

test.each([
  "SUBFAILED[half price] (rule='f(x) + 1')",
  'SUBFAILED(<subtest>)',
  '[half price] (sum=100) SUBFAIL',
  'SUBFAIL',
])('a pytest test that passes beside %s reproduces', async (start) => {
  const id = 'tests/test_cart.py::Cart::test_total';
  const summary = `=== short test summary info ===\nPASSED ${id}\n${start} ${id} - assert (25) == 50\n`;
  const runner = scriptedRunner({ stdout: `${id}\n\n` }, { exitCode: 1, stdout: summary });
  const offered = { runner: 'pytest', test: 'test_total', file: 'tests/test_cart.py' };
  expect(await tryOne(offered, { runners: ['pytest'] }, { runner })).toMatchObject({ state: 'reproduced' });
});
