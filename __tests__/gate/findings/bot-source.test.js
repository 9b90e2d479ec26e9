import { copilot, greptile, rabbit } from '../../formats/bots/bodies.js';
import { CODEX, COPILOT, GREPTILE, RABBIT, status } from '../../formats/bots/conversation.js';
import { BACKOFF, DISCOUNT, source } from '../../support/story.js';
import { resolve, Reviewed } from './reviewed.js';

const MINOR = '_Style_ | _🟡 Minor_';
const UNRELATED = { title: 'Coupons never expire', file: 'src/cart.js', line: 90 };

const stateOf = (result) => [result.status, result.sources[0]?.state, result.degraded];

describe("a bot's finding", () => {
  test('blocks on its first pass, unless it is minor', async () => {
    const result = await new Reviewed().answer([DISCOUNT, { ...BACKOFF, header: MINOR }]);
    expect([result.ruling(DISCOUNT), result.ruling(BACKOFF)]).toEqual(['blocking first_pass', 'info minor']);
  });

  test('is on its first pass in a second review of the same commit', async () => {
    const story = new Reviewed();
    await story.answer([]);
    expect((await story.answer([BACKOFF])).ruling(BACKOFF)).toBe('blocking first_pass');
  });

  test.each([
    ['as they come', true],
    ['all at once', false],
  ])('is judged as of its own commit when the gate sees the reviews %s', async (_, isWatching) => {
    const story = new Reviewed();
    story.submit([]);
    if (isWatching) await story.run();
    story.touch('cart');
    story.submit([DISCOUNT, BACKOFF]);
    if (isWatching) await story.run();
    story.touch('retry');
    const result = await story.run();
    expect([result.ruling(DISCOUNT), result.ruling(BACKOFF)]).toEqual([
      'blocking regression',
      'advisory no_evidence',
    ]);
  });

  test('is judged against the last completed review, not against an outage', async () => {
    const story = new Reviewed();
    await story.answer([]);
    story.touch('retry');
    await story.run();
    await story.say(RABBIT, rabbit.notice('rate limited'));
    story.touch('cart');
    expect((await story.answer([BACKOFF])).ruling(BACKOFF)).toBe('blocking regression');
  });

  test('is still on a first pass after a review that could not be read whole', async () => {
    const story = new Reviewed();
    await story.answer([], { body: rabbit.posted(2) });
    story.touch('cart');
    expect((await story.answer([BACKOFF])).ruling(BACKOFF)).toBe('blocking first_pass');
  });

  test('is judged against a clean review that the bot has since overwritten', async () => {
    const story = new Reviewed();
    const sticky = story.comment(RABBIT, rabbit.clean(story.head));
    await story.run();
    story.touch('cart');
    story.edit(sticky, '## Walkthrough');
    expect((await story.answer([BACKOFF])).ruling(BACKOFF)).toBe('advisory no_evidence');
  });

  test('is judged against a clean review of a commit that the gate never saw', async () => {
    const story = new Reviewed();
    story.comment(RABBIT, rabbit.clean(story.head));
    story.touch('cart');
    expect((await story.answer([BACKOFF])).ruling(BACKOFF)).toBe('advisory no_evidence');
  });

  test('is not judged against the review of a later commit that overtook it', async () => {
    const story = new Reviewed();
    const first = story.head;
    await story.run();
    story.touch('cart');
    await story.answer([]);
    const result = await story.answer([BACKOFF], { commit: first });
    expect([result.ruling(BACKOFF), result.sources[0].state]).toEqual(['blocking first_pass', 'complete']);
  });

  test('keeps its id and its acceptance when the bot repeats it', async () => {
    const story = new Reviewed();
    const { id } = (await story.answer([DISCOUNT])).item(DISCOUNT);
    await story.say('maintainer', `/gate accept ${id} intended`);
    story.touch('cart');
    const { items } = await story.answer([DISCOUNT]);
    expect(items.map(({ id, outcome }) => [id, outcome])).toEqual([[id, 'accepted']]);
  });

  test('opens no new gap once the budget is spent, and a repeated review spends none', async () => {
    const story = new Reviewed({ config: { regression: { budget: 2, counts: 'reviews' } } });
    await story.answer([]);
    await story.answer([]);
    story.touch('cart');
    expect((await story.answer([DISCOUNT])).ruling(DISCOUNT)).toBe('blocking regression');
    story.touch('cart');
    expect((await story.answer([UNRELATED])).ruling(UNRELATED)).toBe('advisory over_budget');
  });

  test('is not judged when its bot is ignored', async () => {
    const story = new Reviewed({ config: { sources: { [RABBIT]: { ignore: true } } } });
    expect(await story.answer([DISCOUNT])).toMatchObject({ status: 'passed', items: [], sources: [] });
  });
});

describe("a bot's gap", () => {
  const CLOSED = 'ok closed';
  const OPEN = expect.stringMatching(/^blocking/);

  test.each([
    [CLOSED, { resolver: RABBIT }],
    [CLOSED, { resolver: 'maintainer' }],
    [OPEN, { resolver: 'author' }],
    [OPEN, { resolver: 'outsider' }],
    [OPEN, { resolver: CODEX }],
    [OPEN, { resolver: 'author', changed: 'retry', reviewed: true }],
    [CLOSED, { resolver: 'author', changed: 'cart' }],
    [OPEN, { changed: 'cart' }],
    [OPEN, { changed: 'retry', reviewed: true }],
    [CLOSED, { changed: 'cart', reviewed: true }],
  ])('%#: is %p after %j', async (expected, { resolver, changed, reviewed }) => {
    const story = new Reviewed();
    const [thread] = story.submit([DISCOUNT]);
    await story.run();
    if (changed) story.touch(changed, 40);
    if (reviewed) story.submit([]);
    if (resolver) resolve(thread, resolver);
    expect(await story.ruling(DISCOUNT)).toEqual(expected);
  });

  test.each([
    ['an outage', (story) => story.comment(RABBIT, rabbit.notice('rate limited'))],
    ['a reply', (story) => story.submit([], { body: '' })],
    ['a review that repeats it', (story) => story.submit([DISCOUNT])],
  ])('is not closed by %s after the change', async (_, happen) => {
    const story = new Reviewed();
    story.submit([DISCOUNT]);
    await story.run();
    story.touch('cart', 40);
    happen(story);
    expect((await story.run()).status).toBe('gaps_found');
  });

  test('is not closed by a review that lists it as still open', async () => {
    const story = new Reviewed();
    const body = copilot.section('Open (1)', copilot.item('High', DISCOUNT.title, 101));
    story.submit([DISCOUNT], { login: COPILOT, body });
    await story.run();
    story.touch('cart', 40);
    expect((await story.answer([], { login: COPILOT, body })).ruling(DISCOUNT)).toEqual(OPEN);
  });

  test('is not closed by a late review of an earlier commit', async () => {
    const story = new Reviewed();
    const first = story.head;
    await story.run();
    story.touch('cart', 40);
    story.submit([DISCOUNT]);
    await story.run();
    story.touch('cart', 40);
    expect((await story.answer([], { commit: first })).ruling(DISCOUNT)).toEqual(OPEN);
  });

  test('in a body closes on a change and a later review, but not while the summary still has it', async () => {
    const story = new Reviewed();
    const outside = greptile.outside(1, [DISCOUNT.file, greptile.finding(['P1'], DISCOUNT.title)]);
    const summary = story.comment(GREPTILE, greptile.summary(story.head, outside));
    await story.run();
    story.touch('cart', 8);
    story.edit(summary, greptile.summary(story.head, outside));
    story.submit([BACKOFF], { login: GREPTILE, body: '' });
    expect(await story.ruling(DISCOUNT)).toEqual(OPEN);
    story.touch('cart', 8);
    story.edit(summary, greptile.summary(story.head));
    expect(await story.ruling(DISCOUNT)).toBe(CLOSED);
  });

  test.each([
    ['that had closed', 'P1', true],
    ['that was minor', 'P2', false],
  ])('in a summary %s blocks when a later review reports it as grave', async (_, first, isDropped) => {
    const story = new Reviewed();
    const listing = (badge) =>
      greptile.summary(
        story.head,
        badge && greptile.outside(1, [DISCOUNT.file, greptile.finding([badge], DISCOUNT.title)]),
      );
    const summary = story.comment(GREPTILE, listing(first));
    await story.run();
    story.touch('cart', 8);
    story.edit(summary, listing(isDropped ? undefined : first));
    expect((await story.run()).status).toBe('passed');
    story.touch('cart', 8);
    story.edit(summary, listing('P1'));
    expect(await story.ruling(DISCOUNT)).toEqual(OPEN);
  });

  test('closes when a maintainer resolves the thread in which it came back as minor', async () => {
    const story = new Reviewed();
    await story.answer([DISCOUNT]);
    story.touch('retry');
    const [thread] = story.submit([{ ...DISCOUNT, header: MINOR }]);
    resolve(thread, 'maintainer');
    expect(await story.ruling(DISCOUNT)).toBe(CLOSED);
  });

  describe("that a review's body repeats", () => {
    const duplicate = `\`40\`: ${rabbit.finding(rabbit.major, DISCOUNT.title)}`;
    const body = rabbit.posted(
      0,
      rabbit.section('♻️ Duplicate comments (1)', `${DISCOUNT.file} (1)`, duplicate),
    );

    async function repeated(resolverBefore) {
      const story = new Reviewed();
      const [thread] = story.submit([DISCOUNT]);
      await story.run();
      story.touch('cart');
      await story.run();
      if (resolverBefore) resolve(thread, resolverBefore);
      story.submit([], { body });
      expect(await story.ruling(DISCOUNT)).toBe('blocking carried_forward');
      return { story, thread };
    }

    test('still closes when a maintainer resolves its thread', async () => {
      const { story, thread } = await repeated();
      resolve(thread, 'maintainer');
      expect(await story.ruling(DISCOUNT)).toBe(CLOSED);
    });

    test('closes on a later review only once its flagged code has changed', async () => {
      const { story } = await repeated();
      story.touch('cart');
      expect((await story.answer([])).ruling(DISCOUNT)).toEqual(OPEN);
      story.touch('cart', 40);
      expect((await story.answer([])).ruling(DISCOUNT)).toBe(CLOSED);
    });

    test('is not closed by a thread that was resolved before', async () => {
      const { story } = await repeated(RABBIT);
      expect(await story.ruling(DISCOUNT)).toEqual(OPEN);
    });
  });

  test("says at once why the author's resolving its thread did not close it", async () => {
    const story = new Reviewed();
    const [thread] = story.submit([DISCOUNT]);
    await story.run();
    resolve(thread, 'author');
    expect((await story.recheck()).item(DISCOUNT).why).toContain('resolved by author, who may not accept it');
  });

  test.each([
    ['coderabbitai-fan', 'who may not accept it'],
    ['coderabbitai', 'which was told to'],
    ['coderabbitai[bot]', 'which was told to'],
  ])('that %s resolved after a command says "%s"', async (login, words) => {
    const story = new Reviewed();
    const [thread] = story.submit([DISCOUNT]);
    await story.run();
    story.comment('author', '@coderabbitai resolve');
    resolve(thread, login);
    expect((await story.recheck()).item(DISCOUNT).why).toContain(`resolved by ${login}, ${words}`);
  });

  test('that a maintainer resolved stays closed when they join the work', async () => {
    const story = new Reviewed();
    resolve(story.submit([DISCOUNT])[0], 'maintainer');
    await story.run();
    story.commitAuthors.push('maintainer');
    story.touch('retry');
    expect(await story.ruling(DISCOUNT)).toBe(CLOSED);
  });

  test('outlasts the deletion of its thread', async () => {
    const story = new Reviewed();
    await story.answer([DISCOUNT]);
    story.conversation.threads = [];
    story.touch('retry');
    expect((await story.answer([])).ruling(DISCOUNT)).toEqual(OPEN);
  });

  test('reopens when its thread does, and when the fix is reverted', async () => {
    const story = new Reviewed();
    const [thread] = story.submit([DISCOUNT]);
    resolve(thread, 'maintainer');
    expect(await story.ruling(DISCOUNT)).toBe(CLOSED);
    Object.assign(thread, { resolved: false, resolvedBy: undefined });
    expect(await story.ruling(DISCOUNT)).toEqual(OPEN);
    resolve(thread, 'author');
    story.touch('cart', 40);
    expect(await story.ruling(DISCOUNT)).toBe(CLOSED);
    story.push({ 'src/cart.js': source('cart') });
    expect(await story.ruling(DISCOUNT)).toEqual(OPEN);
  });

  test("that closed on the author's resolving reopens when its thread does", async () => {
    const story = new Reviewed();
    const [thread] = story.submit([DISCOUNT]);
    await story.run();
    story.touch('cart', 40);
    resolve(thread, 'author');
    expect(await story.ruling(DISCOUNT)).toBe(CLOSED);
    Object.assign(thread, { resolved: false, resolvedBy: undefined });
    expect(await story.ruling(DISCOUNT)).toEqual(OPEN);
    resolve(thread, 'author');
    expect(await story.ruling(DISCOUNT)).toEqual(OPEN);
    story.touch('cart', 40);
    expect(await story.ruling(DISCOUNT)).toBe(CLOSED);
  });

  test('reopens when the bot raises it again', async () => {
    const story = new Reviewed();
    resolve(story.submit([DISCOUNT])[0], RABBIT);
    await story.run();
    story.touch('retry');
    expect((await story.answer([DISCOUNT])).ruling(DISCOUNT)).toBe('blocking carried_forward');
  });
});

describe("a bot's state", () => {
  const LIMITED = rabbit.notice('rate limited');
  const WORKING = rabbit.notice('review in progress');
  const required = { required: true };
  const lenient = { required: true, on_outage: 'degrade' };

  test.each([
    [{}, undefined, ['passed', undefined, false]],
    [{}, 'Hello.', ['passed', 'degraded', true]],
    [{}, WORKING, ['pending', 'pending', false]],
    [{}, LIMITED, ['passed', 'degraded', true]],
    [required, undefined, ['pending', 'pending', false]],
    [required, LIMITED, ['pending', 'pending', true]],
    [required, 'No actionable comments were generated.', ['passed', 'complete', false]],
    [lenient, 'Hello.', ['pending', 'pending', false]],
    [lenient, WORKING, ['pending', 'pending', false]],
    [lenient, LIMITED, ['passed', 'degraded', true]],
    [{ ...required, skip_authors: ['Author'] }, undefined, ['passed', undefined, false]],
    [{ ...required, skip_authors: ['dependabot[bot]'] }, undefined, ['pending', 'pending', false]],
  ])('%#: with %j', async (settings, said, expected) => {
    const story = new Reviewed({ config: { sources: { [RABBIT]: settings } } });
    if (said) story.comment(RABBIT, said);
    expect(stateOf(await story.run())).toEqual(expected);
  });

  test('is degraded when it reviewed only an earlier commit', async () => {
    const story = new Reviewed();
    await story.answer([]);
    story.touch('cart');
    expect(stateOf(await story.run())).toEqual(['passed', 'degraded', true]);
  });

  test.each([
    ['an outage', LIMITED],
    ['a clean verdict', 'No actionable comments were generated.'],
  ])('is not carried over a push by %s that names no commit', async (_, said) => {
    const story = new Reviewed({ config: { sources: { [RABBIT]: lenient } } });
    await story.run();
    await story.say(RABBIT, said);
    story.touch('cart');
    expect((await story.run()).status).toBe('pending');
  });

  test("is an outage when a notice from before the push refutes the head's green status", async () => {
    const story = new Reviewed({ config: { sources: { [RABBIT]: lenient } } });
    await story.run();
    await story.say(RABBIT, LIMITED);
    story.touch('cart');
    status(RABBIT, 'CodeRabbit', 'success', 'Review completed')(story.conversation, 0, story.tick());
    expect(stateOf(await story.run())).toEqual(['passed', 'degraded', true]);
  });

  test('needs no second review of a commit when a later attempt fails', async () => {
    const story = new Reviewed({ config: { sources: { [RABBIT]: required } } });
    await story.answer([]);
    expect((await story.say(RABBIT, LIMITED)).status).toBe('passed');
  });

  test('can be accepted for one commit', async () => {
    const story = new Reviewed({ config: { sources: { [RABBIT]: required } } });
    const { id } = (await story.run()).item({ rule: 'awaiting_review' });
    expect(await story.say('maintainer', `/gate accept ${id} it is down`)).toMatchObject({
      status: 'passed',
      degraded: true,
    });
    story.touch('cart');
    expect((await story.run()).status).toBe('pending');
  });
});
