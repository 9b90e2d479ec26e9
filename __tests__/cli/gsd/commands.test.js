import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  asking,
  EXECUTED,
  FOLDER,
  gapIn,
  MUST_HAVE,
  REPORT,
  sealed,
  UAT,
  uatOf,
  verification,
} from '../../gate/gsd/phase.js';
import { featureBranch } from '../../git/scratch-repository.js';
import { source } from '../../support/story.js';
import { cli } from '../run-cli.js';

const TOTAL = 'The total is legible';
const waiting = (matter = sealed(EXECUTED)) => verification({ ...asking(TOTAL), ...matter });

function project(files) {
  const repository = featureBranch();
  repository.commit({ ...EXECUTED, ...files });
  return { ...repository, run: (...args) => cli(repository.root, [...args, '--format', 'json']) };
}

test('status gives each active phase its state and next step, in each format', async () => {
  const { root, run, write } = project({
    [REPORT]: waiting(),
    '.planning/phases/03-done/03-VERIFICATION.md': waiting({}),
    '.planning/phases/03-done/03-UAT.md': uatOf({ [TOTAL]: 'pass' }),
    '.planning/phases/04-gaps/04-VERIFICATION.md': verification({
      status: 'gaps_found',
      score: '0/1',
      gaps: [gapIn('a.js', MUST_HAVE)],
    }),
    '.planning/phases/05-planned/05-01-PLAN.md': 'Plan\n',
    '.planning/phases/06-built/06-01-SUMMARY.md': 'Done\n',
    '.planning/milestones/v1-phases/01-old/01-VERIFICATION.md': 'Old\n',
  });
  const { code, json } = await run('status');
  expect([code, json.phases.map(({ phase, status, next }) => [phase, status, next])]).toEqual([
    0,
    [
      ['02-basket', 'human_needed', expect.stringContaining(`uat seed ${FOLDER}`)],
      ['03-done', 'passed', expect.stringContaining('uat canonicalize')],
      ['04-gaps', 'gaps_found', expect.stringContaining('Fix it')],
      ['05-planned', 'pending', expect.stringContaining('Execute')],
      ['06-built', 'stale', expect.stringContaining('Verify')],
    ],
  ]);

  write({ 'src/cart.js': 'uncommitted\n' });
  expect((await run('status', `${FOLDER}/`)).json).toMatchObject({
    phases: [{ status: 'stale', stale_reason: 'covered_changed', changed_files: ['src/cart.js'] }],
    reverify_phases: ['02-basket'],
  });
  expect((await cli(path.join(root, FOLDER), ['status', '.'])).stdout).toMatch(
    /^02-basket: stale \(covered_changed\)\n {2}src\/cart.js changed.*\n {2}Next: Verify/,
  );
  expect((await cli(root, ['status', '02-basket', '--format', 'markdown'])).stdout).toContain(
    '- 02-basket: stale (covered_changed)\n  - src/cart.js changed',
  );
});

test('a folder that is no phase is bad input, and the phases are named', async () => {
  const { code, stderr } = await project().run('uat', 'seed', 'src');
  expect([code, stderr]).toEqual([2, expect.stringContaining(FOLDER)]);
});

test('uat evidence dates each row by its own result, and names what changed since', async () => {
  const { root, run, commit, write } = project({ [REPORT]: waiting() });
  expect((await run('uat', 'evidence', FOLDER)).json).toEqual({
    uat_file: null,
    rows: [],
    recorded_at: null,
    changed_since_uat: [],
  });
  commit({ [UAT]: uatOf({ [TOTAL]: 'pass', Tax: '[pending]' }) }, '--date=2030-01-01T00:00:00Z');
  commit({ [UAT]: uatOf({ [TOTAL]: 'pass', Tax: 'issue' }) }, '--date=2030-01-02T00:00:00Z');
  write({ 'src/cart.js': 'new\n', 'a.js': 'new\n' });

  expect((await run('uat', 'evidence', FOLDER)).json).toMatchObject({
    uat_file: UAT,
    rows: [
      { test: 1, name: TOTAL, result: 'pass', passing: true, recorded_at: '2030-01-01T00:00:00Z' },
      { test: 2, name: 'Tax', result: 'issue', passing: false, recorded_at: '2030-01-02T00:00:00Z' },
    ],
    recorded_at: '2030-01-02T00:00:00Z',
    changed_since_uat: ['src/cart.js'],
  });
  expect((await cli(root, ['uat', 'evidence', FOLDER, 'a.js', 'b.js'])).stdout).toContain(
    'Rows that pass: 1 of 2. Changed since: a.js.',
  );
  expect((await cli(root, ['uat', 'evidence', FOLDER, '--format', 'markdown'])).stdout).toContain(
    '- Row 2, Tax: issue',
  );
});

test("uat seed creates the file with the report's line ends, and canonicalize changes one word", async () => {
  const report = `\uFEFF${waiting()}status: human_needed\n`.replaceAll('\n', '\r\n');
  const { run, read, write } = project({ [REPORT]: report });
  expect((await run('uat', 'seed', FOLDER)).json).toMatchObject({ changed: true, added: [TOTAL] });
  expect(read(UAT)).toContain(
    `## Tests\r\n\r\n### 1. ${TOTAL}\r\nexpected: It looks right\r\nresult: [pending]\r\n`,
  );
  write({ [UAT]: read(UAT).replace('[pending]', 'pass') });
  expect((await run('uat', 'canonicalize', FOLDER)).code).toBe(0);
  expect(read(REPORT)).toBe(report.replace('human_needed', 'passed'));
  expect(await run('uat', 'canonicalize', FOLDER)).toMatchObject({ code: 0, json: { changed: false } });
});

test("uat seed reopens a pass once its code has changed, and quotes the report's reason", async () => {
  const report = verification(asking({ test: TOTAL, retest_reason: 'The font changed.' }));
  const { run, read, commit } = project({ [REPORT]: report, [UAT]: uatOf({ [TOTAL]: 'pass' }) });
  expect((await run('uat', 'seed', FOLDER)).json.changed).toBe(false);
  commit({ 'src/cart.js': 'changed\n' });
  await run('uat', 'seed', FOLDER);
  expect(read(UAT)).toContain(
    'result: [pending]\nretest_reason: The font changed. src/cart.js changed since',
  );
  commit({ [UAT]: read(UAT).replace('[pending]', 'pass') });
  expect((await run('uat', 'seed', FOLDER)).json.changed).toBe(false);
});

test.each([
  ['no report', {}, /no verification report/],
  ['an unknown status', { [REPORT]: verification({ status: 'done' }) }, /"done"/],
  ['a UAT file that is cut short', { [REPORT]: waiting(), [UAT]: '<!--\n' }, /never closed/],
])('uat seed refuses a phase with %s', async (_, files, why) => {
  expect(await project(files).run('uat', 'seed', FOLDER)).toMatchObject({
    code: 5,
    json: { refused: [expect.stringMatching(why)] },
  });
});

test('uat seed does not rewrite bytes that are not UTF-8', async () => {
  const { root, run } = project({ [REPORT]: waiting() });
  writeFileSync(path.join(root, UAT), Buffer.from('Caf\xe9\n', 'latin1'));
  expect(await run('uat', 'seed', FOLDER)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('UTF-8'),
  });
});

test('uat seed does not add to a file that git ignores', async () => {
  const { run, write } = project({ [REPORT]: waiting(), '.gitignore': '*UAT.md\n' });
  write({ [UAT]: uatOf({ [TOTAL]: 'pass' }) });
  expect(await run('uat', 'seed', FOLDER)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('ignores'),
  });
});

const PASSING = { [UAT]: uatOf({ [TOTAL]: 'pass' }) };

test.each([
  ['has no rows', { [REPORT]: waiting(), [UAT]: 'All passed.\n' }, {}, /no UAT row/],
  [
    'has another row that did not pass',
    { [REPORT]: waiting(), [UAT]: uatOf({ [TOTAL]: 'pass', Tax: 'skipped' }) },
    {},
    /Row 2/,
  ],
  [
    'has a test without a row',
    { [REPORT]: verification(asking(TOTAL, 'Tax')), ...PASSING },
    {},
    /Tax: Nobody/,
  ],
  ['is stale', { [REPORT]: waiting({ covered_digest: 'none' }), ...PASSING }, {}, /malformed/],
  [
    'was verified again on newer code',
    { [REPORT]: waiting({}), ...PASSING },
    { 'b.js': 'new\n', [REPORT]: waiting({}) },
    /b.js changed/,
  ],
  ['has gaps', { [REPORT]: verification({ status: 'gaps_found' }), ...PASSING }, {}, /new verification/],
  [
    'had its gaps edited away',
    { [REPORT]: '---\nstatus: gaps_found\n---\n', ...PASSING },
    { [REPORT]: '---\nstatus: human_needed\n---\n' },
    /has gaps/,
  ],
])('uat canonicalize refuses a phase that %s', async (_, files, later, why) => {
  const { run, read, commit } = project(files);
  commit(later);
  const before = read(REPORT);
  const { code, json } = await run('uat', 'canonicalize', FOLDER);
  expect([code, json.refused.join('\n'), read(REPORT)]).toEqual([5, expect.stringMatching(why), before]);
});

test("on the base branch, a pass lapses when a file of the phase's plans changes", async () => {
  const { run, commit, git } = project({ [REPORT]: waiting({}), ...PASSING });
  git('branch', '--force', '--move', 'main');
  commit({ 'a.js': 'unrelated\n' });
  expect((await run('status')).json.phases[0].status).toBe('passed');
  commit({ 'src/cart.js': 'new\n', [REPORT]: waiting({}) });
  expect((await run('status')).json.phases[0].status).toBe('human_needed');
});

const statusOf = async ({ run }) => {
  const [{ status, changed_files }] = (await run('status', FOLDER)).json.phases;
  return [status, ...changed_files];
};

test.each([
  ['a symlink', 'link.js', 'lib/tax.js', 'link.js'],
  ['a linked folder', 'link', 'lib', 'link/tax.js'],
])('a fingerprint over %s stands until the file behind it changes', async (_, link, target, covered) => {
  const repository = project({ 'lib/tax.js': 'tax\n' });
  symlinkSync(target, path.join(repository.root, link));
  repository.commit({
    [REPORT]: verification({ status: 'passed', ...sealed({ ...EXECUTED, [covered]: 'tax\n' }) }),
  });
  expect(await statusOf(repository)).toEqual(['passed']);
  repository.write({ 'lib/tax.js': 'more tax\n' });
  expect(await statusOf(repository)).toEqual(['stale', covered]);
});

test("without a fingerprint, the base branch's changes make no report stale, and the author's do", async () => {
  const cart = (edits) => ({ 'src/cart.js': source('cart', edits) });
  const repository = featureBranch(cart());
  const { root, git, commit } = repository;
  const run = (...args) => cli(root, [...args, '--format', 'json']);
  commit({ ...EXECUTED, ...cart({ 5: 'ours();' }) });
  commit({ [REPORT]: verification({ status: 'passed' }) });
  git('switch', '--quiet', 'main');
  commit(cart({ 95: 'theirs();' }));
  git('switch', '--quiet', 'feature');
  git('merge', '--quiet', '--no-edit', 'main');
  expect(await statusOf({ run })).toEqual(['passed']);
  commit(cart({ 5: 'ours();' }));
  expect(await statusOf({ run })).toEqual(['stale', 'src/cart.js']);
});

const inUtf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const OTHER_ROWS = uatOf({ Other: 'pass', More: 'pass' });

test.each([
  ['seed', 'UTF-16', UAT, inUtf16(OTHER_ROWS)],
  ['seed', 'lines that end in CR', UAT, Buffer.from(OTHER_ROWS.replaceAll('\n', '\r'))],
  ['canonicalize', 'UTF-16', REPORT, inUtf16(waiting())],
])('uat %s reads a file in %s, and leaves it as it is', async (command, _, file, bytes) => {
  const { root, run } = project({ [REPORT]: waiting(), ...PASSING });
  writeFileSync(path.join(root, file), bytes);
  expect((await run('uat', 'evidence', FOLDER)).json.rows[0].passing).toBe(true);
  expect((await run('uat', command, FOLDER)).stderr).toContain('Save it as UTF-8');
  expect(readFileSync(path.join(root, file))).toEqual(bytes);
});
