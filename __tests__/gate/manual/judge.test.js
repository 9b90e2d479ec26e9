import { source, Story } from '../../support/story.js';

const PHONE = { test: 'Checkout works on a phone', expected: 'The order is placed', covers: ['src/cart*'] };

async function asked(test = PHONE) {
  const story = new Story({ config: { manual: [test] } });
  const { id } = (await story.run()).item(test.test);
  return { story, id };
}

async function passed(test) {
  const { story, id } = await asked(test);
  return { story, id, report: await story.say('maintainer', `/gate pass ${id}`) };
}

describe('the table', () => {
  test('a pass on the same content stands, through other changes and a rebase', async () => {
    const { story, id } = await passed();
    story.touch('retry');
    story.rebase({ 'src/other.js': source('other') });
    expect((await story.run()).item({ id })).toMatchObject({
      outcome: 'ok',
      rule: 'human_verified',
      decided_by: 'maintainer',
      recorded_at: story.conversation.comments[0].createdAt,
    });
  });

  test.each([
    ['changed', (story) => story.touch('cart'), 'src/cart.js changed'],
    [
      'is gone',
      (story) => story.push({ 'src/cart.js': null, 'src/cart2.js': 'x' }),
      'src/cart.js and src/cart2.js changed',
    ],
    [
      'cannot be compared',
      (story) => story.repository.forget([story.head, story.rebase({ 'a.js': 'a' })][0]),
      'cannot be told',
    ],
  ])('a pass lapses when a covered file %s', async (_case, change, reason) => {
    const { story, id } = await passed();
    change(story);
    const item = (await story.run()).item({ id });
    expect([item.outcome, item.rule]).toEqual(['human', 'retest']);
    expect(item.retest_reason).toContain(reason);
    expect(item.retest_reason).toContain(story.conversation.comments[0].createdAt);
  });

  test('a test without a pass is untested, with no reason to retest', async () => {
    const item = (await new Story({ config: { manual: [PHONE] } }).run()).item(PHONE.test);
    expect([item.outcome, item.rule, item.expected, item.retest_reason]).toEqual([
      'human',
      'untested',
      PHONE.expected,
      undefined,
    ]);
  });
});

test('a configured test is asked only when a file that it covers changes', async () => {
  expect((await new Story({ config: { manual: [{ ...PHONE, covers: ['admin/**'] }] } }).run()).items).toEqual(
    [],
  );
});

test('without covers, it is about every file of the pull request but plans and docs', async () => {
  const { story } = await passed({ test: 'It works' });
  story.push({ 'README.md': 'New', '.planning/notes.txt': 'New' });
  story.rebase({ 'src/other.js': source('other') });
  expect((await story.run()).status).toBe('passed');
  story.touch('retry');
  expect((await story.run()).status).toBe('human_needed');
});

test('a pass is for the commit that the gate had reported on, not for one pushed before the comment', async () => {
  const { story, id } = await asked();
  story.touch('cart');
  story.comment('maintainer', `/gate pass ${id}`);
  expect((await story.run()).ruling({ id })).toBe('human retest');
  expect((await story.recheck()).ruling({ id })).toBe('human retest');
});

test('fail: it blocks until it is passed', async () => {
  const { story, id } = await passed();
  expect((await story.say('author', `/gate fail ${id} the button is hidden`)).item({ id })).toMatchObject({
    outcome: 'blocking',
    why: 'Failed for author: the button is hidden',
  });
  story.delete(story.conversation.comments.at(-1));
  story.touch('retry');
  expect((await story.run()).status).toBe('gaps_found');
  expect((await story.say('maintainer', `/gate pass ${id}`)).status).toBe('passed');
});

test('fail: it is asked again once a covered file changes', async () => {
  const { story, id } = await asked();
  await story.say('maintainer', `/gate fail ${id} the button is hidden`);
  story.touch('cart');
  expect((await story.run()).ruling({ id })).toBe('human untested');
});

describe('from a findings file', () => {
  test('an outage, a re-run and a recheck do not withdraw it; a review of new code does', async () => {
    const story = new Story();
    await story.review({ manual: [PHONE] });
    expect((await story.review([])).status).toBe('human_needed');
    expect((await story.recheck()).status).toBe('human_needed');
    story.touch('cart');
    expect((await story.review(undefined)).status).toBe('human_needed');
    expect((await story.review([])).status).toBe('passed');
  });

  test('a pass survives a slight rewording, and a round in which the test was not listed', async () => {
    const story = new Story();
    const [{ id }] = (await story.review({ manual: [PHONE] })).items;
    await story.say('maintainer', `/gate pass ${id}`);
    story.touch('retry');
    await story.review([]);
    story.touch('retry');
    expect(
      (await story.review({ manual: [{ ...PHONE, test: 'Checkout still works on a phone' }] })).ruling({
        id,
      }),
    ).toBe('ok human_verified');
  });

  test('covers that fit no file do not make a pass last for ever', async () => {
    const story = new Story();
    const manual = [{ ...PHONE, covers: ['lib/nowhere/**'] }];
    const [{ id }] = (await story.review({ manual })).items;
    await story.say('maintainer', `/gate pass ${id}`);
    story.touch('cart');
    expect((await story.review({ manual })).ruling({ id })).toBe('human retest');
  });
});

describe('old passes', () => {
  /** Which of these commits a run reads. */
  async function readAmong(commits, story) {
    const { repository } = story;
    const folders = repository.folders.bind(repository);
    const read = [];
    repository.folders = (wanted, ...rest) => (read.push(...wanted), folders(wanted, ...rest));
    const result = await story.run();
    repository.folders = folders;
    return { result, read: commits.filter((commit) => read.includes(commit)) };
  }

  async function passedOn(times, touched) {
    const { story, id } = await asked();
    const commits = [];
    while (commits.length < times) {
      await story.say('maintainer', `/gate pass ${id}`);
      commits.push(story.head);
      story.touch(touched);
      await story.run();
    }
    return { story, id, commits };
  }

  test('that a later pass has replaced cost no tree', async () => {
    const { story, commits } = await passedOn(3, 'retry');
    const { result, read } = await readAmong(commits, story);
    expect([result.status, read]).toEqual(['passed', commits.slice(-1)]);
  });

  test('stand again when the code goes back to what was tested', async () => {
    const { story, id, commits } = await passedOn(3, 'cart');
    story.push({ 'src/cart.js': story.text('src/cart.js', commits[0]) });
    expect((await story.run()).ruling({ id })).toBe('ok human_verified');
  });

  test('stay lapsed when only some of the files go back', async () => {
    const { story, id, commits } = await passedOn(1, 'cart');
    story.push({ 'src/cart.js': story.text('src/cart.js', commits[0]), 'src/cart2.js': 'new\n' });
    expect((await story.run()).item({ id }).retest_reason).toMatch(/^src\/cart2\.js changed/);
  });
});
