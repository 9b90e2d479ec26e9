// Whom the gate waits for, and for how long. In a Story, each event takes a minute.
import fc from 'fast-check';
import { botsToRead } from '../../../src/formats/bots/read.js';
import { unknown } from '../../../src/model/unknown.js';
import { rabbit } from '../../formats/bots/bodies.js';
import { comment, COPILOT, HOSTED, QODO, RABBIT, review, status } from '../../formats/bots/conversation.js';
import { DISCOUNT, Story } from '../../support/story.js';

const RATE_LIMITED =
  '<!-- This is an auto-generated comment: rate limited by coderabbit.ai -->\nPlease wait.';

class Awaiting extends Story {
  constructor(config, prospects) {
    super({ config });
    this.prospects = {
      readySince: this.headSince,
      isDraft: false,
      requests: [],
      recentReviewers: [],
      ...prospects,
    };
  }

  #post(post) {
    const at = this.tick();
    post(this.conversation, Date.parse(at), at);
  }

  botReviews(commit = this.head) {
    this.#post(review(RABBIT, rabbit.posted(0), [], { commit }));
  }

  botWorks() {
    this.#post(status(RABBIT, 'CodeRabbit', 'pending', 'Review in progress'));
  }

  botFails() {
    this.#post(comment(RABBIT, RATE_LIMITED));
  }

  ask(reviewer = RABBIT) {
    this.prospects.requests.push({ reviewer, at: this.tick() });
  }

  pushAgain() {
    this.conversation.statuses = [];
    this.touch('cart');
  }

  /** "pending", "degraded" or "clean", that many seconds later. */
  async after(seconds) {
    this.tick(seconds);
    const { status: verdict, degraded } = await this.run();
    return verdict === 'passed' ? (degraded ? 'degraded' : 'clean') : verdict;
  }
}

/** The bot has reviewed the first commit, and a second has just been pushed. */
async function secondPush(config, prospects) {
  const story = new Awaiting(config, prospects);
  story.botReviews();
  await story.run();
  story.pushAgain();
  return story;
}
const settings = (source) => ({ sources: { [RABBIT]: source } });
const usual = (...logins) => ({ recentReviewers: logins.map((login) => (login ? [login] : [])) });
const ALWAYS = usual(RABBIT, RABBIT, RABBIT, RABBIT, RABBIT);

describe('a new pull request', () => {
  test.each([
    ['three of five', 'pending', {}, usual(RABBIT, '', RABBIT, '', RABBIT)],
    ['two of five', 'clean', {}, usual(RABBIT, '', RABBIT, '', '')],
    ['two of four', 'clean', {}, usual(RABBIT, '', RABBIT, '')],
    ['the only one', 'pending', {}, usual(RABBIT)],
    ['all, under an alias', 'pending', {}, usual('Copilot[bot]')],
    ['all, and this is a draft', 'clean', {}, { ...ALWAYS, isDraft: true }],
    ['all, but is ignored', 'clean', settings({ ignore: true }), ALWAYS],
    ['all, but skips this author', 'clean', settings({ skip_authors: ['author'] }), ALWAYS],
    ['all, with no time allowed', 'clean', { review_timeout: 0 }, ALWAYS],
    ['all, but is not read', 'clean', {}, usual(QODO)],
    ['all, and is named', 'pending', { sources: { [QODO]: {} } }, usual(QODO)],
    ['nobody knows which', 'degraded', {}, { recentReviewers: unknown('GitHub is down') }],
  ])('where a bot reviewed %s is %s', async (_, verdict, config, prospects) => {
    expect(await new Awaiting(config, prospects).after(0)).toBe(verdict);
  });

  test('waits from its opening, however long ago its commit was pushed', async () => {
    const story = new Awaiting({}, ALWAYS);
    story.prospects.readySince = story.tick(86_400);
    expect([await story.after(599), await story.after(0)]).toEqual(['pending', 'degraded']);
  });

  test('waits for a bot from the request for its review, also on a draft', async () => {
    const story = new Awaiting({}, { isDraft: true });
    expect(await story.after(3000)).toBe('clean');
    story.ask(COPILOT);
    expect([await story.after(599), await story.after(0)]).toEqual(['pending', 'degraded']);
  });

  test.each([{}, { review_timeout: 0 }])(
    'waits an hour for a bot that is working, under %j',
    async (config) => {
      const story = new Awaiting(config);
      story.botWorks();
      expect([await story.after(3599), await story.after(0)]).toEqual(['pending', 'degraded']);
    },
  );
});

describe('a later push', () => {
  test('says whom it waits for, why, until when, and how to ask', async () => {
    const report = await (await secondPush()).run();
    expect(report.item({ rule: 'awaiting_review' })).toMatchObject({
      title: `Review by ${RABBIT}`,
      why: expect.stringMatching(/but not this commit\. It has reviewed this pull request before\.$/),
      next: expect.stringMatching(/until 2030-01-01 00:17 UTC\..*mention coderabbitai in a comment/),
    });
  });

  test.each([
    ['a review', 'clean', (story) => story.botReviews()],
    ['an outage', 'degraded', (story) => story.botFails()],
  ])('stops waiting at %s', async (_, verdict, speak) => {
    const story = await secondPush();
    await story.run();
    speak(story);
    expect(await story.after(0)).toBe(verdict);
  });

  test('is not waited on when it only rebases', async () => {
    const story = new Awaiting();
    story.botReviews();
    await story.run();
    story.rebase({ 'src/other.js': 'other\n' });
    expect(await story.after(0)).toBe('clean');
  });

  test.each([
    ['yesterday', '2029-12-31T00:00:00Z'],
    ['next year', '2031-01-01T00:00:00Z'],
  ])('of a commit that is dated %s waits from the first report', async (_, headSince) => {
    const story = Object.assign(await secondPush(), { headSince });
    expect([await story.after(0), await story.after(599), await story.after(0)]).toEqual([
      'pending',
      'pending',
      'degraded',
    ]);
  });

  test.each([
    ['does nothing', 'degraded', () => undefined],
    ['reviews late', 'pending', (story) => story.botReviews()],
    ['is asked again', 'pending', (story) => story.ask()],
  ])('after a bot has let its time pass and %s, is %s', async (_, verdict, happen) => {
    const story = await secondPush();
    expect(await story.after(600)).toBe('degraded');
    happen(story);
    story.pushAgain();
    expect(await story.after(0)).toBe(verdict);
  });

  test.each([
    [settings({ required: true }), 'pending'],
    [settings({ required: true, on_outage: 'degrade' }), 'degraded'],
    [{ ...settings({ required: true, on_outage: 'degrade' }), review_timeout: 0 }, 'pending'],
  ])('under %j is %s after a day, and the next push waits again', async (config, verdict) => {
    const story = await secondPush(config);
    expect(await story.after(86_400)).toBe(verdict);
    story.pushAgain();
    expect(await story.after(0)).toBe('pending');
  });

  test('that is still in the working tree waits for nobody', async () => {
    const story = Object.assign(await secondPush(), { prospects: undefined });
    expect(await story.after(0)).toBe('degraded');
  });
});

test('the words for asking a bot summon none', () => {
  const words = botsToRead(HOSTED).flatMap(({ howToAsk }) => howToAsk ?? []);
  expect(words.length).toBeGreaterThan(5);
  expect(words.filter((each) => /[@/]|bugbot\s+run/i.test(each))).toEqual([]);
});

describe('a findings file', () => {
  const CUT_SHORT = JSON.stringify([DISCOUNT]).slice(0, -5);

  test.each([
    ['is cut short', CUT_SHORT, 'pending'],
    ['is prose', 'The discount is applied twice.', 'pending'],
    ['is missing', undefined, 'passed'],
    ['is empty', ' \n', 'passed'],
    ['reports a failure', { status: 'error', reason: 'quota' }, 'passed'],
  ])('that %s', async (_, content, verdict) => {
    expect(await new Story().review(content)).toMatchObject({ status: verdict, degraded: true });
  });

  test('holds beside an empty part of the same source, but not as a lens of the panel', async () => {
    const files = { 'a/review.json': '', 'b/review.json': CUT_SHORT };
    expect((await new Story().run({ files })).status).toBe('pending');
    expect((await new Story({ config: { panel: { lenses: ['review'] } } }).run({ files })).status).toBe(
      'passed',
    );
  });

  test('holds until it is readable, or accepted for that commit', async () => {
    const story = new Story();
    const [{ id }] = (await story.review(CUT_SHORT)).items;
    expect((await story.recheck()).status).toBe('pending');
    expect((await story.say('maintainer', `/gate accept ${id} I have read it`)).status).toBe('passed');
    story.touch('cart');
    expect((await story.review(CUT_SHORT)).status).toBe('pending');
    expect(await story.review([])).toMatchObject({ status: 'passed', degraded: false });
  });
});

test('the status is never success while an expected bot has time left, and never pending after, unless it is required', async () => {
  const event = fc.constantFrom(
    ...['pushAgain', 'botReviews', 'botWorks', 'botWorks', 'botFails', 'ask', 'run', 'run', 'run'],
    ...[1, 120, 479, 600, 3600, 3600],
  );
  const setting = fc.record({
    timeout: fc.constantFrom(200, 600),
    isUsual: fc.boolean(),
    required: fc.boolean(),
  });
  const seen = new Set();
  const property = fc.asyncProperty(
    setting,
    fc.array(event, { maxLength: 25, size: 'max' }),
    async ({ timeout, isUsual, required }, events) => {
      const story = new Awaiting(
        { review_timeout: timeout, ...settings({ required }) },
        isUsual ? ALWAYS : {},
      );
      const now = () => Date.parse(story.tick(0)) / 1000;
      // The rule once more, as a person would keep track of it.
      const bot = { isExpected: isUsual, isSilent: false, did: 'nothing', due: now() + timeout };
      const effects = {
        pushAgain: () => ({ did: 'nothing', due: now() + timeout }),
        ask: () => ({
          isExpected: true,
          askedAt: now(),
          ...(bot.did === 'nothing' && { due: now() + timeout }),
        }),
        botWorks: () => ({ did: 'work', due: now() + 3600 }),
        botReviews: () => ({ did: 'review', isExpected: true }),
        botFails: () => ({ did: 'fail' }),
      };
      for (const next of ['run', ...events, 'run']) {
        if (typeof next === 'number') story.tick(next);
        else if (next !== 'run') {
          // A bot that has ended its work on a commit does nothing more there.
          if (next.startsWith('bot') && ['review', 'fail'].includes(bot.did)) continue;
          story[next]();
          Object.assign(
            bot,
            effects[next](),
            !['pushAgain', 'botWorks'].includes(next) && { isSilent: false },
          );
        }
        if (next !== 'run' && next !== 'pushAgain') continue;
        const isAwaited = bot.did === 'work' || (bot.did === 'nothing' && bot.isExpected && !bot.isSilent);
        const hasTime = isAwaited && now() < bot.due;
        const { state } = (await story.run()).publication;
        expect(state).toBe(hasTime || (required && bot.did !== 'review') ? 'pending' : 'success');
        // A status is a sign only if a run sees it, since the next push leaves it behind.
        if (isAwaited) bot.isSilent = !hasTime && !(bot.askedAt >= bot.due);
        seen.add(`${bot.did} ${state}`);
      }
    },
  );
  await fc.assert(property, { seed: 21, numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
  expect([...seen]).toEqual(
    expect.arrayContaining(['nothing pending', 'nothing success', 'work pending', 'work success']),
  );
});
