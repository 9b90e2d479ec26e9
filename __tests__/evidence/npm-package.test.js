// Where and how a test is started. Nothing is run.
import { filesOf, scriptedRunner, tryOne } from './try.js';

const RUNNERS = ['jest', 'vitest', 'node', 'bun', 'pytest', 'go', 'cargo'];
const OWN_FLAGS =
  / --(?:ci|reporters?=\S+|json|coverage\S*=false|runTestsByPath|test-reporter=tap|no-install)| '--test-?name-?pattern=[^']*'|(?:CI=true|AGENT=0|GO\w+=\w+|RUSTUP\w+=0) /gi;

async function start(runner, files, file = 'test/a.test.js', ...answers) {
  const scripted = { ...scriptedRunner(...answers), files: filesOf(files) };
  const result = await tryOne({ runner, file, test: 'a' }, { runners: RUNNERS }, { runner: scripted });
  return result.command?.replace(OWN_FLAGS, '').replace(/(?<= |^)node_modules\/\.bin\//, '') ?? result.detail;
}
const withScripts = (scripts) => ({ 'package.json': { scripts } });

test.each([
  ['jest', 'jest --watchAll --coverage src', 'jest'],
  [
    'jest',
    'jest -i -c unit.json --reporters a b --selectProjects x y',
    'jest -i -c unit.json --selectProjects x y',
  ],
  ['jest', 'eslint --env jest . && tsc && cross-env TZ=UTC npx jest -u 2>&1 | tee log', 'TZ=UTC jest'],
  ['jest', "export A='$x y'; c8 -r text jest", 'A="\\$x y" jest'],
  [
    'jest',
    'node --experimental-vm-modules node_modules/jest/bin/jest.js',
    'NODE_OPTIONS="$NODE_OPTIONS --experimental-vm-modules" jest',
  ],
  ['jest', 'dotenv -e .env.test -- jest --no-cache src', 'dotenv -e .env.test -- jest --no-cache'],
  ['jest', 'mocha', 'jest'],
  ['jest', 'jest --watch-all --run-in-band src --noStackTrace lib', 'jest --run-in-band --noStackTrace'],
  ['jest', 'node --env-file=.env node_modules/.bin/jest', 'node --env-file=.env jest'],
  ['node', 'node -r ./set-up.js test/all.js', 'node -r ./set-up.js --test'],
  ['jest', 'npx cross-env A=1 nyc jest', 'A=1 jest'],
  ['node', "c8 node --test $(find test -name '*.js' | sort)", 'node --test'],
  [
    'vitest',
    'vitest watch --coverage --globals --environment jsdom',
    'vitest run --globals --environment jsdom',
  ],
  ['vitest', 'pnpm exec vitest run --project=unit --reporter dot', 'vitest run --project=unit'],
  ['node', 'node -r ./set-up.js --import=tsx --test test/*.js', 'node -r ./set-up.js --import=tsx --test'],
  ['node', 'tsx --test --test-reporter spec', 'tsx --test'],
  ['node', 'TZ=UTC node test/all.js', 'TZ=UTC node --test'],
])('%s under the script `%s`', async (runner, script, command) => {
  expect(await start(runner, withScripts({ test: script }))).toBe(`${command} test/a.test.js`);
});

test.each([
  [
    'follows a script that calls another',
    { test: 'A=1 npm run unit -- -i', unit: 'B=2 jest' },
    'A=1 B=2 jest -i',
  ],
  [
    'takes the script that names the file',
    { test: 'A=1 jest src', 'test:slow': 'B=2 jest test/' },
    'B=2 jest',
  ],
  ['takes the call that names the file', { test: 'A=1 jest src && B=2 jest test' }, 'B=2 jest'],
  ['prefers the test script', { debug: 'A=1 jest', test: 'B=2 jest src' }, 'B=2 jest'],
  ['keeps what a script hands down', { test: 'A=1 run-s test:*', 'test:unit': 'jest' }, 'A=1 jest'],
  ['keeps a wrapper around a script', { test: 'dotenv -- npm run unit', unit: 'jest' }, 'dotenv -- jest'],
  [
    'keeps the variables of a wrapped script',
    { test: 'c8 npm run env', env: 'A=1 dotenv -- npm run unit', unit: 'B=2 npx jest' },
    'A=1 B=2 dotenv -- jest',
  ],
  [
    'finds a script that runs beside others',
    { test: 'concurrently tsc "npm run unit"', unit: 'jest' },
    'jest',
  ],
  ['ends scripts that call each other', { test: 'yarn unit', unit: 'yarn test' }, 'jest'],
])('%s', async (_, scripts, command) => {
  expect(await start('jest', withScripts(scripts))).toBe(`${command} test/a.test.js`);
});

test('a file that one configuration leaves out is tried with the next', async () => {
  const files = withScripts({ test: 'jest', 'test:cov': 'jest --coverage', 'test:e2e': 'jest -c e2e.json' });
  expect(await start('jest', files, undefined, { exitCode: 1, output: 'No tests found' })).toBe(
    'jest -c e2e.json test/a.test.js',
  );
});

test.each([
  [{ test: 'react-scripts test' }, 'through react-scripts test'],
  [{ test: 'npm run unit', unit: 'craco test' }, 'through craco test'],
  [{ test: 'docker compose run app jest' }, 'through docker compose run app'],
  [{ test: 'firebase emulators:exec "jest -i"' }, 'through firebase'],
  [{ test: 'node scripts/run.js', watch: 'jest --watch' }, 'through node scripts/run.js'],
  [{ test: 'DAY=$(date) jest' }, 'needs a shell for $(…)'],
  [{ test: 'jest -c $CONFIG' }, 'needs a shell for $CONFIG'],
  ['none', 'package.json is not a valid manifest'],
])('with the scripts %j nothing is started', async (scripts, cause) => {
  const detail = await start('jest', { ...withScripts(scripts), 'scripts/run.js': "require('jest').run()" });
  expect(detail).toMatch(/^Not run: the test cannot be started as its project starts it/);
  expect(detail).toContain(cause);
});

test('a new test that loads nowhere has not been run, if the script is unknown', async () => {
  const runner = {
    ...scriptedRunner(),
    files: filesOf({ 'web/package.json': { scripts: { test: 'craco test' } } }),
  };
  const offered = { runner: 'jest', file: 'web/a.test.js', test: 'a', source: 'a' };
  const result = await tryOne(offered, { runners: RUNNERS, new_tests: true }, { runner });
  expect([result.state, ...runner.commands.map(({ folder }) => folder)]).toEqual(['not_run', 'web', '.']);
});

describe('when the script first does something else', () => {
  const GREEN = 'ok 1 - a\n  ---\n  ...';
  const RED = `not ${GREEN}`;
  async function stateUnder(scripts, stdout) {
    const runner = {
      ...scriptedRunner({ stdout }),
      files: filesOf(withScripts({ unit: 'node --test', ...scripts })),
    };
    return (await tryOne({ runner: 'node', file: 'test/a.js', test: 'a' }, { runners: RUNNERS }, { runner }))
      .state;
  }

  test.each([
    [{ test: 'tsc && node --test' }, 'reproduced'],
    [{ test: 'npm run build && npm run unit', build: 'node scripts/make.js' }, 'reproduced'],
    [{ pretest: 'npm run verify', verify: 'eslint . && prisma generate', test: 'node --test' }, 'reproduced'],
    [{ pretest: 'node seed.js', test: 'node --test' }, 'inconclusive'],
    [{ test: 'tsc && . ./env.sh && node --test' }, 'inconclusive'],
    [{ test: 'run-s test:* unit', 'test:set-up': 'node seed.js' }, 'inconclusive'],
    [{ test: 'node --test src', 'test:db': 'node seed.js && node --test test' }, 'inconclusive'],
  ])('under %j a pass counts, and a failure is %s', async (scripts, state) => {
    expect([await stateUnder(scripts, GREEN), await stateUnder(scripts, RED)]).toEqual([
      'not_reproduced',
      state,
    ]);
  });
});

describe('a test runs in its own package', () => {
  const BIN = 'node_modules/.bin/jest';
  const runsJest = { scripts: { test: 'jest' } };

  test.each([
    [
      'with its own tool',
      { 'web/package.json': runsJest, [`web/${BIN}`]: '', [BIN]: '' },
      'cd web && jest a.js',
    ],
    ['with a tool from above', { 'web/package.json': runsJest, [BIN]: '' }, `cd web && ../${BIN} a.js`],
    ['saved with a BOM', { 'web/package.json': `\uFEFF${JSON.stringify(runsJest)}` }, 'cd web && jest a.js'],
    ['that only installs the tool', { [`web/${BIN}`]: '' }, 'cd web && jest a.js'],
    [
      'that only configures the tool',
      { ...withScripts({ test: 'TZ=UTC jest -c all.json' }), 'web/package.json': { jest: {} } },
      'cd web && TZ=UTC jest a.js',
    ],
    [
      'with what the root hands down',
      { ...withScripts({ test: 'TZ=UTC pnpm -r test' }), 'web/package.json': runsJest },
      'cd web && TZ=UTC jest a.js',
    ],
    ['which a configuration file alone is not', { 'web/jest.config.js': '' }, 'jest web/a.js'],
    [
      'or else at the root',
      { 'package.json': runsJest, 'web/package.json': { devDependencies: { jest: '30' } } },
      'jest web/a.js',
    ],
  ])('%s', async (_, files, command) => {
    expect(await start('jest', files, 'web/a.js:12')).toBe(command);
  });

  test.each([
    ['go', { 'go.mod': '', 'api/go.mod': '' }, 'api/cart/a_test.go', /^cd api && go test .* \.\/cart$/],
    ['cargo', { 'api/Cargo.toml': '' }, 'api/tests/a.rs', /^cd api && cargo test --offline --tests /],
    [
      'bun',
      { 'api/package.json': {}, 'api/bunfig.toml': '' },
      'api/a.test.ts',
      /^cd api && bun test \.\/a.test.ts$/,
    ],
    [
      'pytest',
      { 'api/pyproject.toml': '', '.venv/bin/pytest': '' },
      'api/a.py',
      /^cd api && \.\.\/\.venv\S+ .* a.py$/,
    ],
    ['pytest', { 'api/pyproject.toml': '', 'tox.ini': '[pytest]' }, 'api/a.py', /^pytest .* api\/a.py$/],
  ])('under %s with %j', async (runner, files, file, command) => {
    expect(await start(runner, files, file)).toMatch(command);
  });
});
