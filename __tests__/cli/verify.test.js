import { chmodSync, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { featureBranch } from '../git/scratch-repository.js';
import { cli } from './run-cli.js';

const CONFIG = '.github/convergence-gate.yml';
const PLAN = 'plans/cart.md';
const PLAN_TEXT = '\uFEFF---\r\nimplementer: Author\r\nmetadata:\r\n  schema: 7 # after\r\n---\r\n# Cart\r\n';
const RECORD = ['--record', '--by', 'maintainer'];
const GREEN = { name: 'unit', run: 'true' };

function project(checks, files = {}) {
  const repository = featureBranch({ [CONFIG]: { plans: ['plans/*.md'], checks }, '.gitignore': 'app.db\n' });
  repository.write({ [PLAN]: PLAN_TEXT, ...files });
  return {
    ...repository,
    verify: (...args) => cli(repository.root, ['verify', '--format', 'json', ...args]),
  };
}

test('the schema check reads a real SQLite database, before and after its migration is applied', async () => {
  const library = createRequire(import.meta.url).resolve('node-sqlite3-wasm');
  const { Database } = (await import('node-sqlite3-wasm')).default;
  const migration = 'ALTER TABLE cart ADD COLUMN discount INTEGER; PRAGMA user_version = 7;';
  const { root, verify, read } = project(
    [{ name: 'schema', run: 'node version.cjs', expect_from_plan: 'schema', when: ['migrations/**'] }],
    {
      'migrations/7.sql': migration,
      'version.cjs': `const { Database } = require(${JSON.stringify(library)});
        const database = new Database('app.db');
        console.log(database.get('PRAGMA user_version').user_version);
        database.close();`,
    },
  );
  const execute = (sql) => {
    const database = new Database(path.join(root, 'app.db'));
    database.exec(sql);
    database.close();
  };

  execute('CREATE TABLE cart (total INTEGER); PRAGMA user_version = 6;');
  expect(await verify()).toMatchObject({
    code: 5,
    json: {
      gate: 'fail',
      reason: 'schema: The check failed: expected 7, got 6.',
      checks: [{ name: 'schema', status: 'fail', expected: '7', actual: '6', attempts: 1 }],
    },
  });

  execute(read('migrations/7.sql'));
  expect(await verify()).toMatchObject({
    code: 0,
    json: { gate: 'pass', reason: null, checks: [{ actual: '7' }] },
  });
  expect(read(PLAN)).toBe(PLAN_TEXT);
});

test('a check that hangs is ended, with the child that holds its output open', async () => {
  const { json } = await project([{ name: 'server', run: 'sleep 600 & sleep 600', timeout: 0.2 }]).verify();
  expect(json.checks).toMatchObject([{ status: 'fail', actual: 'timed out after 0.2 seconds' }]);
});

test.each([
  ['text', 'Checklist: fail. unit: The check failed: expected exit 0, got exit 1.\nunit: fail'],
  ['markdown', '\n- unit: fail'],
])('the answer as %s has the result and the output', async (format, part) => {
  const { root } = project([{ name: 'unit', run: 'echo 1 failing; false' }]);
  const { stdout, stderr } = await cli(root, ['verify', '--format', format]);
  expect(stdout).toContain(part);
  expect(stdout).toContain('1 failing');
  expect(stderr).toBe('Running echo 1 failing; false\n');
});

describe('--record', () => {
  test.each([
    ['true', 0, 'pass', 'completed'],
    ['false', 5, '"fail: unit: The check failed: expected exit 0, got exit 1."', 'failed'],
  ])('writes the verdict of `%s` once, and changes nothing else', async (run, code, gate, status) => {
    const { root, verify, read } = project([{ name: 'unit', run }]);
    chmodSync(path.join(root, PLAN), 0o640);
    expect(await verify(...RECORD)).toMatchObject({ code, json: { recorded_in: PLAN } });
    const written = PLAN_TEXT.replace('# after\r\n', `$&  gate: ${gate}\r\nstatus: ${status}\r\n`);
    expect([read(PLAN), statSync(path.join(root, PLAN)).mode & 0o777]).toEqual([written, 0o640]);

    const again = await verify(...RECORD);
    expect([again.code, again.stderr, read(PLAN)]).toEqual([5, '', written]);
    expect(again.json.reason).toContain('already has the verdict');
  });

  test.each([
    ['the implementer', [GREEN], '@author', /is the implementer/],
    ['a pending check', [GREEN, { name: 'tests', job: 'test' }], 'maintainer', /no result yet for tests/],
    ['code that no check looks at', [{ ...GREEN, when: ['lib/**'] }], 'maintainer', /No check applies/],
  ])('refuses %s', async (_, checks, by, reason) => {
    const { verify, read } = project(checks);
    const { code, json } = await verify('--record', '--by', by);
    expect([code, json.gate, read(PLAN)]).toEqual([5, 'fail', PLAN_TEXT]);
    expect(json.reason).toMatch(reason);
  });

  test('needs no check for documentation', async () => {
    const { root, verify, read } = project([{ name: 'unit', run: 'touch ran' }], { 'b.js': null });
    expect(await verify(...RECORD)).toMatchObject({ code: 0, json: { checks: [{ status: 'skipped' }] } });
    expect(read(PLAN)).toContain('gate: pass');
    expect(existsSync(path.join(root, 'ran'))).toBe(false);
  });

  test('keeps an edit that is made while the checks run', async () => {
    const { verify, read } = project([{ name: 'unit', run: `echo More >> ${PLAN}` }]);
    await verify(...RECORD);
    expect(read(PLAN)).toMatch(/gate: pass[^]*More\n$/);
  });

  test('takes any plan that is named, from the current folder', async () => {
    const check = { name: 'schema', run: 'echo 8', expect_from_plan: 'schema' };
    const { root, read } = project([check], { 'notes/task.md': '---\nschema: 8\n---\n' });
    expect((await cli(path.join(root, 'notes'), ['verify', '--plan', 'task.md', ...RECORD])).code).toBe(0);
    expect(read('notes/task.md')).toContain('status: completed');
  });
});

test.each([
  [['--record'], /needs --by/],
  [['--by', 'maintainer'], /only with --record/],
  [['--plan', 'gone.md'], /gone\.md does not exist/],
  [RECORD, /plans\/cart\.md and plans\/tax\.md\. Name the plan/],
])('%j is bad usage', async (args, message) => {
  const { code, stderr } = await project([GREEN], { 'plans/tax.md': '# Tax\n' }).verify(...args);
  expect(code).toBe(2);
  expect(stderr).toMatch(message);
});
