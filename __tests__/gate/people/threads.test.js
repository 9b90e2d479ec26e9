import { Story } from '../../support/story.js';

const BOT = 'reviewer[bot]';

/** A comment that is not among the pull request's own. */
function post(story, author, body) {
  story.comment(author, body);
  return story.conversation.comments.pop();
}

function open(story, author, body, line) {
  const thread = {
    ...{ id: `T${story.conversation.threads.length}`, path: 'src/cart.js', line, commit: story.head },
    ...{ opening: post(story, author, body), replies: [], resolved: false },
  };
  story.conversation.threads.push(thread);
  return thread;
}

async function reviewed() {
  const story = new Story({ config: { sources: { [BOT]: {} } } });
  await story.run();
  const discount = open(story, BOT, 'Discount is applied twice', 40);
  open(story, BOT, 'Tax is skipped', 80);
  const reply = (thread, author, body) => {
    thread.replies.push(post(story, author, body));
    return story.recheck();
  };
  return { story, discount, reply };
}

const outcomes = ({ items }) =>
  Object.fromEntries(
    items.filter(({ kind }) => kind === 'finding').map(({ line, outcome }) => [line, outcome]),
  );

test("a reply with no id decides its thread's finding, even one that no run has seen", async () => {
  const { story, discount, reply } = await reviewed();
  expect(outcomes(await reply(discount, 'maintainer', '/gate accept meant'))).toEqual({
    40: 'accepted',
    80: 'blocking',
  });
  expect(outcomes(await story.recheck())).toEqual({ 40: 'accepted', 80: 'blocking' });
});

test('a reply with an id decides that item', async () => {
  const { story, discount, reply } = await reviewed();
  const { id } = (await story.recheck()).item({ line: 80 });
  const report = await reply(discount, 'maintainer', `/gate accept ${id} meant`);
  expect(outcomes(report)).toEqual({ 40: 'blocking', 80: 'accepted' });
});

test('a finding that has had several threads is decided in any of them', async () => {
  const { story, discount, reply } = await reviewed();
  await story.recheck();
  story.touch('legacy');
  await story.run();
  open(story, BOT, 'Discount is applied twice', 40);
  expect((await story.recheck()).items.filter(({ line }) => line === 40)).toHaveLength(1);
  expect(outcomes(await reply(discount, 'maintainer', '/gate accept meant'))[40]).toBe('accepted');
});

test('a block outlives its reply and its thread', async () => {
  const { story, discount, reply } = await reviewed();
  await reply(discount, 'author', '/gate block it is real');
  story.conversation.threads = [];
  expect((await story.recheck()).ruling({ line: 40 })).toBe('blocking human_block');
});

test("the author's reply is refused, until someone else decides the finding", async () => {
  const { discount, reply } = await reviewed();
  expect((await reply(discount, 'author', '/gate accept meant')).refusals).toMatchObject([{ by: 'author' }]);
  expect((await reply(discount, 'maintainer', '/gate accept meant')).refusals).toEqual([]);
});

test.each(['/gate accept', '/gate accept <id> <reason>'])('%s gives no reason', async (command) => {
  const { discount, reply } = await reviewed();
  const report = await reply(discount, 'maintainer', command);
  expect([outcomes(report)[40], report.refusals[0].why]).toEqual(['blocking', 'It gives no reason.']);
});

test("in a person's thread, a command needs an id", async () => {
  const { story, reply } = await reviewed();
  const { refusals } = await reply(open(story, 'lead', 'Why?', 40), 'maintainer', '/gate accept meant');
  expect(refusals).toMatchObject([{ why: expect.stringContaining('its thread holds no finding') }]);
});

test("a bot's reply is no command", async () => {
  const { discount, reply } = await reviewed();
  const report = await reply(discount, BOT, '/gate accept meant');
  expect([outcomes(report)[40], report.refusals]).toEqual(['blocking', []]);
});
