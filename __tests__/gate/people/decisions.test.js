import { createHash } from 'node:crypto';
import { BACKOFF, DISCOUNT, source, Story } from '../../support/story.js';

async function withGap(config) {
  const story = new Story({ config });
  const { id } = (await story.review([DISCOUNT])).item(DISCOUNT);
  return { story, id };
}

async function withAdvice() {
  const story = new Story();
  await story.review([]);
  story.touch('cart');
  const { id } = (await story.review([BACKOFF])).item(BACKOFF);
  return { story, id };
}

describe('commands', () => {
  test('accept: the item holds the merge no longer, in this and later rounds', async () => {
    const { story, id } = await withGap();
    const report = await story.say('maintainer', `/gate accept ${id} meant for the sale`);
    expect(report.item({ id })).toMatchObject({
      outcome: 'accepted',
      decided_by: 'maintainer',
      why: 'Accepted by maintainer: meant for the sale',
    });
    story.touch('cart');
    expect((await story.review([{ ...DISCOUNT, line: 70 }])).status).toBe('passed');
  });

  test('accept: several ids, as they are copied from the report', async () => {
    const story = new Story();
    const [first, second] = (await story.review([DISCOUNT, BACKOFF])).items.map(({ id }) => id);
    const report = await story.say(
      'maintainer',
      `Thanks.\n/Gate Accept \`${first}\`, ${second.toUpperCase()}: sha256 is fine`,
    );
    expect([report.status, report.refusals]).toEqual(['passed', []]);
  });

  test('accept: a finding that only matches the accepted one still blocks', async () => {
    const { story, id } = await withGap();
    await story.say('maintainer', `/gate accept ${id} meant`);
    story.touch('legacy');
    expect((await story.review([{ ...DISCOUNT, file: 'src/retry.js' }])).status).toBe('gaps_found');
  });

  test('block: the item blocks until a later accept, reported or not', async () => {
    const { story, id } = await withAdvice();
    story.comment('author', `/gate block ${id} it failed in production`);
    story.touch('retry');
    expect((await story.review([])).ruling({ id })).toBe('blocking human_block');
    expect((await story.say('maintainer', `/gate accept ${id} mended`)).status).toBe('passed');
  });

  test('block: it outlives a debt marker that has been removed', async () => {
    const story = new Story({ change: { 'src/cart.js': '// FIXME rounding\n' } });
    const [{ id }] = (await story.run()).items;
    await story.say('maintainer', `/gate block ${id} deleting the comment is no fix`);
    story.push({ 'src/cart.js': source('cart') });
    expect((await story.run()).items).toMatchObject([{ id, kind: 'debt', rule: 'human_block' }]);
  });

  test('recheck: anyone may ask, and it is acknowledged', async () => {
    const { story } = await withGap();
    expect((await story.say('outsider', '/gate recheck')).refusals).toEqual([]);
    expect(story.record.decisions).toMatchObject([{ verb: 'recheck', by: 'outsider' }]);
  });

  test('recheck: asking thousands of times takes no room from the record', async () => {
    const { story, id } = await withGap();
    story.comment('maintainer', `/gate accept ${id} fine`);
    expect((await story.say('outsider', '/gate recheck\n'.repeat(4000))).status).toBe('passed');
    expect(story.record.decisions).toHaveLength(11);
  });

  test('one in a review is refused, until it is given as a comment', async () => {
    const { story, id } = await withGap();
    const { comments, reviews } = story.conversation;
    story.comment('maintainer', `/gate accept ${id} fine\n/gate recheck`);
    reviews.push(comments.pop());
    expect(await story.recheck()).toMatchObject({
      status: 'gaps_found',
      refusals: [{ why: expect.stringContaining('does not count in a review') }],
    });
    expect(story.record.decisions).toEqual([]);
    expect(await story.say('maintainer', `/gate accept ${id} fine`)).toMatchObject({
      status: 'passed',
      refusals: [],
    });
  });

  test('a malformed one in a review is told of its place, since no spelling would count there', async () => {
    const { story } = await withGap();
    story.comment('maintainer', '/gate block this is real');
    story.conversation.reviews.push(story.conversation.comments.pop());
    const [{ why, instead }] = (await story.recheck()).refusals;
    expect([why, instead]).toEqual([expect.stringContaining('does not count in a review'), undefined]);
  });

  test('the latest decision wins, within one comment too', async () => {
    const { story, id } = await withGap();
    expect(
      (await story.say('maintainer', `/gate accept ${id} fine\n/gate block ${id} on reflection`)).ruling({
        id,
      }),
    ).toBe('blocking human_block');
  });

  test.each([
    ['/gate acept ID fine', 'There is no command "acept"', '/gate accept <id> <reason>'],
    ['/gate', 'No command was given', '/gate help'],
    ['/gate accept', 'It names no item', '/gate accept <id> <reason>'],
    ['/gate accept all fine', 'No item has the id "all"', '/gate accept <id> <reason>'],
    ['/gate accept z9z9z9 fine', 'No item has the id "z9z9z9"', '/gate accept <id> <reason>'],
    ['/gate accept ID', 'It gives no reason', '/gate accept ID <reason>'],
    ['/gate pass ID', 'is not a manual test', '/gate accept ID <reason>'],
  ])('%s is refused, with what to type', async (command, why, instead) => {
    const { story, id } = await withGap();
    const report = await story.say('maintainer', command.replace('ID', id));
    expect(report.status).toBe('gaps_found');
    expect(report.refusals).toMatchObject([
      { by: 'maintainer', why: expect.stringContaining(why), instead: instead.replace('ID', id) },
    ]);
  });

  test.each([
    ['the author', 'author', '/gate accept ID mine'],
    ['an outsider who gives no reason', 'outsider', '/gate block ID'],
    ['a maintainer who leaves the placeholder in', 'maintainer', '/gate accept ID <reason>'],
  ])('%s is not told to type the same again', async (_case, login, command) => {
    const { story, id } = await withGap();
    const { refusals } = await story.say(login, command.replace('ID', id));
    expect(refusals.map(({ by, instead }) => [by, instead])).toEqual([[login, undefined]]);
  });

  test('help: anyone may ask, and the commands are listed until the next commit', async () => {
    const { story } = await withGap();
    await story.say('outsider', '/gate help');
    const { help, refusals } = await story.recheck();
    expect([help.map(({ command }) => command.split(' ')[1]), refusals]).toEqual([
      ['accept', 'block', 'dispute', 'pass', 'fail', 'override', 'recheck', 'help'],
      [],
    ]);
    story.touch('cart');
    expect((await story.review([])).help).toBeUndefined();
  });

  test('the trend keeps what blocked a commit before it was accepted', async () => {
    const { story, id } = await withGap();
    expect((await story.say('maintainer', `/gate accept ${id} fine`)).trend).toEqual([1]);
    story.touch('cart');
    await story.review([DISCOUNT]);
    expect((await story.say('lead', `/gate accept ${id} agreed`)).trend).toEqual([1, 0]);
  });

  test('a refusal is listed until a later comment puts it right', async () => {
    const story = new Story();
    const [first, second] = (await story.review([DISCOUNT, BACKOFF])).items.map(({ id }) => id);
    story.comment('author', `/gate accept ${first} mine\n/gate accept ${second} mine too`);
    story.comment('maintainer', '/gate accept z9z9z9 fine');
    expect((await story.say('maintainer', '/gate recheck')).refusals).toHaveLength(3);
    const { refusals } = await story.say('maintainer', `/gate accept ${first} fine`);
    expect(refusals.map(({ command }) => command)).toEqual([`/gate accept ${second} mine too`]);
  });

  test('an acceptance is not called unknown once its item is gone', async () => {
    const { story, id } = await withAdvice();
    await story.say('maintainer', `/gate accept ${id} fine`);
    story.touch('cart');
    expect((await story.review([])).refusals).toEqual([]);
  });
});

describe('a block on an item that the record does not describe', () => {
  const MINOR = { ...DISCOUNT, severity: 'warning' };

  test('holds if an earlier report showed it, until it is accepted', async () => {
    const story = new Story();
    const { id } = (await story.review([MINOR])).item(MINOR);
    story.touch('cart');
    await story.review([]);
    expect((await story.say('maintainer', `/gate block ${id} real`)).ruling({ id })).toBe(
      'blocking human_block',
    );
    expect(await story.say('maintainer', `/gate accept ${id} mended`)).toMatchObject({
      status: 'passed',
      refusals: [],
    });
  });

  test('holds if the record had no room, and has its words again once it is reported', async () => {
    const story = new Story();
    const noise = Array.from({ length: 1500 }, (_, place) => ({
      ...MINOR,
      title: createHash('sha256').update(String(place)).digest('hex'),
    }));
    const { id } = (await story.review([MINOR, ...noise])).item(MINOR);
    expect(story.record.findings.map((finding) => finding.id)).not.toContain(id);
    expect((await story.say('maintainer', `/gate block ${id} real`)).status).toBe('gaps_found');
    expect((await story.review([MINOR])).ruling(MINOR)).toBe('blocking human_block');
  });

  test('is refused if no report has shown the id', async () => {
    const { story } = await withAdvice();
    const { status, refusals } = await story.say('maintainer', '/gate block z9z9z9 real');
    expect([status, refusals.length]).toEqual(['passed', 1]);
  });
});

describe('comments full of commands', () => {
  const flood = (story, login, times) => {
    for (let posted = 0; posted < times; posted++) story.comment(login, '/gate pass\n'.repeat(5900));
  };

  test("an outsider's hide nothing that a maintainer wrote", async () => {
    const story = new Story();
    const [first, second] = (await story.review([DISCOUNT, BACKOFF])).items.map(({ id }) => id);
    story.comment('maintainer', `/gate accept ${first} fine\n/gate block ${second} real`);
    story.comment('maintainer', '/gate accept z9z9z9 fine');
    flood(story, 'outsider', 100);
    const { items, refusals, degraded } = await story.recheck();
    expect(items.map(({ rule }) => rule)).toEqual(['human_block', 'human_accept']);
    expect([refusals.length, refusals[0].by, degraded]).toEqual([50, 'maintainer', false]);
  });

  test("a writer's cost only their own oldest, and the report says so", async () => {
    const { story, id } = await withGap();
    story.comment('maintainer', `/gate accept ${id} fine`);
    flood(story, 'lead', 7);
    expect(await story.recheck()).toMatchObject({
      status: 'passed',
      unchecked: ['lead wrote more commands than the gate reads, so their oldest do not count.'],
    });
  });
});

describe('authority', () => {
  test('an acceptance stands when its giver later pushes a commit, and a new one is refused', async () => {
    const story = new Story();
    const [first, second] = (await story.review([DISCOUNT, BACKOFF])).items.map(({ id }) => id);
    await story.say('maintainer', `/gate accept ${first} fine`);
    story.touch('legacy');
    story.commitAuthors = ['author', 'maintainer'];
    await story.review([DISCOUNT, BACKOFF]);
    const report = await story.say('maintainer', `/gate accept ${second} fine`);
    expect([first, second].map((id) => report.item({ id }).outcome)).toEqual(['accepted', 'blocking']);
  });

  test('a commit that is dated after the acceptance buys nothing', async () => {
    const { story, id } = await withGap();
    story.touch('legacy');
    story.commitAuthors = ['author', 'maintainer'];
    story.comment('maintainer', `/gate accept ${id} fine`);
    story.headSince = story.tick();
    expect((await story.review([DISCOUNT])).status).toBe('gaps_found');
  });

  test("an author's acceptance stays refused when their commits are squashed away, and a new one counts", async () => {
    const story = new Story();
    story.commitAuthors = ['author', 'maintainer'];
    const { id } = (await story.review([DISCOUNT])).item(DISCOUNT);
    story.comment('maintainer', `/gate accept ${id} fine`);
    story.touch('legacy');
    story.commitAuthors = ['author'];
    await story.review([DISCOUNT]);
    expect((await story.recheck()).status).toBe('gaps_found');
    expect((await story.say('maintainer', `/gate accept ${id} fine`)).status).toBe('passed');
  });

  test.each([
    ['a maintainer', 'maintainer', {}, 'passed', undefined],
    ['someone without write permission', 'outsider', {}, 'gaps_found', undefined],
    ['someone in humans.allow', 'outsider', { allow: ['Outsider'] }, 'passed', undefined],
    ['a bot, even in humans.allow', 'helper[bot]', { allow: ['helper[bot]'] }, 'gaps_found', undefined],
    ['the author', 'author', {}, 'gaps_found', undefined],
    ['the author, in humans.allow', 'author', { allow: ['author'] }, 'gaps_found', undefined],
    ['the author of a commit', 'lead', {}, 'gaps_found', undefined],
    ['the author, where authors may', 'author', { allow_author: true }, 'passed', true],
    ['the author, where another author may', 'author', { allow_author: ['lead'] }, 'gaps_found', undefined],
    ['a listed author', 'lead', { allow_author: ['lead'] }, 'passed', true],
  ])('an acceptance by %s', async (_case, login, humans, status, selfAttested) => {
    const { story, id } = await withGap({ humans });
    story.commitAuthors = ['lead'];
    const report = await story.say(login, `/gate accept ${id} fine`);
    expect([report.status, report.item({ id }).self_attested, report.refusals.length]).toEqual([
      status,
      selfAttested,
      status === 'passed' ? 0 : 1,
    ]);
  });

  test('nobody accepts while the authors of the commits cannot be told', async () => {
    const { story, id } = await withGap();
    story.commitAuthors = { unknown: 'there are too many commits' };
    expect((await story.say('maintainer', `/gate accept ${id} fine`)).status).toBe('gaps_found');
  });

  test('someone without write permission cannot block', async () => {
    const { story, id } = await withAdvice();
    expect((await story.say('outsider', `/gate block ${id} no`)).status).toBe('passed');
  });
});

describe('edits and deletions', () => {
  test.each([
    ['edited', (story, comment) => story.edit(comment, `${comment.body}.`)],
    ['deleted', (story, comment) => story.delete(comment)],
  ])('an %s accept is void, and such a block stands', async (_case, tamper) => {
    const { story, id } = await withAdvice();
    const block = story.comment('maintainer', `/gate block ${id} real`);
    const accept = story.comment('maintainer', `/gate accept ${id} fine`);
    expect((await story.recheck()).status).toBe('passed');
    story.edit(block, 'Never mind');
    tamper(story, accept);
    expect((await story.recheck()).ruling({ id })).toBe('blocking human_block');
  });
});

test('a refused command stays refused when the configuration later allows it, but a new one counts', async () => {
  const story = new Story();
  const { id } = (await story.review([DISCOUNT])).item(DISCOUNT);
  await story.say('author', `/gate accept ${id} intended`);
  story.rebase({ '.github/convergence-gate.yml': 'humans: { allow_author: true }' });
  expect(await story.review([DISCOUNT])).toMatchObject({
    status: 'gaps_found',
    refusals: [{ why: expect.stringContaining('stays refused') }],
  });
  expect((await story.say('author', `/gate accept ${id} intended`)).status).toBe('passed');
});
