import { parse } from 'yaml';
import { BACKOFF, source, Story } from '../../support/story.js';
import { NEW_TESTS, runnerOf, testFor } from './provable.js';

const RULING = { finding: BACKOFF.title, files: ['src/retry.*'], reason: 'Only the nightly job retries' };
const ruled = (ruling, config) => new Story({ config: { rulings: [{ ...RULING, ...ruling }], ...config } });

test.each([
  ['its title', {}, {}, 'accepted standing_ruling'],
  ['most of its words', {}, { title: 'The backoff looks fragile under load' }, 'accepted standing_ruling'],
  ['a longer title', {}, { title: `${BACKOFF.title}, and leaks the token` }, 'blocking first_pass'],
  ['another file', {}, { file: 'src/cart.js' }, 'blocking first_pass'],
  ['no file', { files: ['**'] }, { file: undefined }, 'blocking first_pass'],
  ['a critical grade', {}, { severity: 'critical' }, 'blocking first_pass'],
  ['a proof', {}, { evidence: testFor('retry(10)', BACKOFF.file) }, 'blocking first_pass'],
])('a ruling and a finding with %s', async (_, ruling, finding, expected) => {
  const story = ruled(ruling, { evidence: NEW_TESTS });
  const report = await story.review([{ ...BACKOFF, ...finding }], { runner: runnerOf(story) });
  expect(report.ruling({ kind: 'finding' })).toBe(expected);
});

test("a ruling may name a tool's rule", async () => {
  const diagnostics = ['no-retry', 'no-loop'].map((value) => ({
    message: 'Not allowed',
    severity: 'ERROR',
    code: { value },
    location: { path: BACKOFF.file, range: { start: { line: 10 } } },
  }));
  const report = await ruled({ finding: 'no-retry' }).review({ source: { name: 'lint' }, diagnostics });
  expect(['no-retry', 'no-loop'].map((rule_id) => report.item({ rule_id }).outcome)).toEqual([
    'accepted',
    'blocking',
  ]);
});

test("a person's block outranks a ruling", async () => {
  const story = ruled();
  const { id, why } = (await story.review([BACKOFF])).item(BACKOFF);
  expect(why).toContain(RULING.reason);
  expect((await story.say('lead', `/gate block ${id} Not here`)).ruling(BACKOFF)).toBe(
    'blocking human_block',
  );
});

test('a ruling holds through its last day, and the report then says that it has lapsed', async () => {
  const story = ruled({ until: '2030-01-01' });
  expect((await story.review([BACKOFF])).status).toBe('passed');
  story.tick(86_400);
  expect((await story.recheck()).item(BACKOFF)).toMatchObject({
    outcome: 'blocking',
    why: expect.stringContaining('lapsed after 2030-01-01'),
  });
});

test("moving a gap's code into a ruling's files does not release it", async () => {
  const story = ruled({ files: ['jobs/**'] });
  await story.review([BACKOFF]);
  story.push({ 'src/retry.js': null, 'jobs/retry.js': source('retry') });
  expect((await story.review([])).item(BACKOFF)).toMatchObject({
    outcome: 'blocking',
    file: 'jobs/retry.js',
  });
});

test('a pull request cannot bring its own ruling', async () => {
  const story = new Story();
  story.push({ '.github/convergence-gate.yml': JSON.stringify({ rulings: [RULING] }) });
  expect((await story.review([BACKOFF])).ruling(BACKOFF)).toBe('blocking first_pass');
});

test('the lines that are offered beside an acceptance accept the finding on the next pull request', async () => {
  const finding = { ...BACKOFF, title: 'Retries: "jitter" # is missing' };
  const story = new Story();
  const { id } = (await story.review([finding])).item(finding);
  const { publication } = await story.say('maintainer', `/gate accept ${id} Only [nightly]: jobs`);
  const config = parse(/```yaml\n([^]*?)```/.exec(publication.report)[1]);
  expect((await new Story({ config }).review([finding])).item(finding)).toMatchObject({
    rule: 'standing_ruling',
    why: expect.stringContaining('Only [nightly]: jobs'),
  });
});

test.each([
  [{ files: undefined }, /files/],
  [{ reason: undefined }, /reason/],
  [{ until: '1 June' }, /until.*must be a date/],
])('a ruling with %j is refused', (ruling, message) =>
  expect(ruled(ruling).review([BACKOFF])).rejects.toThrow(message),
);
