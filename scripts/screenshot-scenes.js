// A pull request for each state. Each scene runs the real engine, and gives a run with its publication.
import { answering } from '../__tests__/gate/findings/provable.js';
import { Reviewed } from '../__tests__/gate/findings/reviewed.js';
import { BACKOFF, DISCOUNT, source, Story } from '../__tests__/support/story.js';
import { messageOf } from '../src/model/input-error.js';
import { renderFailure } from '../src/render/publication.js';
import { PROOF_SCENES } from './screenshot-proof.js';

const OPINION = {
  ...BACKOFF,
  category: 'architectural',
  reason: 'After an outage, all clients retry at the same moment. Consider adding jitter.',
};
const FIRST_PASS = [
  DISCOUNT,
  { title: 'Totals ignore tax', file: 'src/cart.js', line: 12 },
  { title: 'An empty cart can be ordered', file: 'src/cart.js', line: 71 },
];
const PROVEN = {
  title: 'A timed-out payment is sent again',
  file: 'src/retry.js',
  line: 27,
  reason: 'The customer pays twice.',
  evidence: { test: 'charges once' },
};
const RED_TEST =
  '<testsuite><testcase name="charges once"><failure message="expected 1 charge, got 2"/></testcase></testsuite>';

const VENUE = { name: 'Convergence Gate', repositoryUrl: 'https://github.com/acme/shop' };

async function secondRound() {
  const story = new Story();
  await story.review(FIRST_PASS);
  story.touch('cart');
  const files = { 'review.json': [PROVEN, OPINION], 'junit.xml': RED_TEST };
  return { story, result: await story.run({ files, findings: ['review.json'], testReports: ['junit.xml'] }) };
}

export const SCENES = {
  ...PROOF_SCENES,

  async dispute() {
    const story = new Reviewed({ config: { evidence: { prover: true } } });
    const { id } = (await story.answer(FIRST_PASS)).item(DISCOUNT);
    const [discount, , emptyCart] = story.conversation.threads;
    story.reply(discount, 'author', '/gate dispute Sale items get both discounts: see prices.md');
    await story.run(answering(story, { id, answer: 'no_harm', reason: 'The price list promises both.' }));
    story.reply(emptyCart, 'author', '/gate dispute checkout.js:18 refuses an empty cart');
    return story.recheck();
  },

  async ruling() {
    const rulings = [
      { finding: BACKOFF.title, files: ['src/retry.js'], reason: 'Only the nightly job retries' },
    ];
    const story = new Story({ config: { rulings } });
    const { id } = (await story.review([DISCOUNT, BACKOFF])).item(DISCOUNT);
    return story.say('maintainer', `/gate accept ${id} Sale items get both discounts`);
  },

  waiting() {
    const story = new Story();
    const recentReviewers = Array(5).fill(['coderabbitai[bot]']);
    story.prospects = { readySince: story.tick(), isDraft: false, requests: [], recentReviewers };
    return story.run();
  },

  gaps_found: async () => (await secondRound()).result,

  async passed() {
    const { story, result } = await secondRound();
    return story.say('maintainer', `/gate accept ${result.item(PROVEN).id} the provider drops repeats`);
  },

  async degraded() {
    const story = new Story({ config: { panel: { lenses: ['logic', 'scope'] } } });
    const nodes = [
      {
        id: 'cache-ttl',
        claim: 'Entries expire after an hour',
        findings: [{ lens: 'logic', verdict: 'survived' }],
      },
    ];
    return story.review({ status: 'error', reason: 'rate limit' }, { files: { 'logic.json': { nodes } } });
  },

  async failed_check() {
    const story = new Story({
      config: { checks: [{ name: 'schema', run: 'cat schema-version', expect: '7' }] },
    });
    const nodes = [
      {
        id: 'cache-ttl',
        claim: 'Entries expire after an hour',
        file: 'src/cart.js',
        findings: [{ lens: 'logic', verdict: 'refuted', structural: true, reason: '`TTL` is 60 seconds.' }],
      },
    ];
    const result = await story.review({ nodes, findings: [DISCOUNT] }, { runner: () => ({ output: '6\n' }) });
    return story.say('author', `/gate accept ${result.item(DISCOUNT).id} it is meant to`);
  },

  async stale() {
    const phase = '.planning/phases/03-search';
    const change = {
      'src/search.js': source('search'),
      [`${phase}/03-01-PLAN.md`]: '# Plan\n',
      [`${phase}/03-01-SUMMARY.md`]: '# Done\n',
    };
    return new Story({ change }).run();
  },

  async human_needed() {
    const test = {
      test: 'Checkout works on a phone',
      expected: 'The order is placed',
      covers: ['src/cart.js'],
    };
    const story = new Story({ config: { manual: [test] } });
    await story.say('maintainer', `/gate pass ${(await story.run()).item(test.test).id}`);
    story.touch('cart');
    return story.run();
  },

  async pending() {
    const config = {
      checks: [{ name: 'tests', job: 'test' }],
      sources: { 'coderabbitai[bot]': { required: true } },
    };
    return new Story({ config }).run();
  },

  async earlier_advice() {
    const { story } = await secondRound();
    story.touch('legacy');
    return story.review([]);
  },

  async missing_part() {
    const story = new Story();
    await story.run({ files: { 'api/review.json': [DISCOUNT], 'web/review.json': [] } });
    story.touch('cart', DISCOUNT.line);
    return story.run({ files: { 'web/review.json': [] } });
  },

  async not_converging() {
    const story = new Story();
    for (const title of ['Tax is skipped', 'Rounding loses a cent', 'Refunds go negative']) {
      await story.review([{ ...DISCOUNT, title }]);
      story.touch('cart', DISCOUNT.line);
    }
    return story.review([DISCOUNT]);
  },

  async overridden() {
    const { story } = await secondRound();
    return story.say('maintainer', '/gate override the shop is down');
  },

  async help() {
    const story = new Story();
    await story.review([DISCOUNT]);
    return story.say('author', '/gate help');
  },

  trial: () => new Story().review([DISCOUNT], { venue: { ...VENUE, trial: true } }),

  error() {
    const story = new Story({ config: { regression: { scope: 'line' } } });
    return story
      .run()
      .catch((error) => ({ publication: renderFailure(story.head, messageOf(error), VENUE) }));
  },
};
