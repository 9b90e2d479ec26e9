import fc from 'fast-check';
import { Story } from '../../support/story.js';
import { node } from './nodes.js';

const LOG = '.convergence-gate/trust.jsonl';
const LEDGER = '.convergence-gate/affirmations.jsonl';
const FAILED = { status: 'error', reason: 'rate limit' };
const line = (by, state) => `${JSON.stringify({ id: 'ttl', state, by, at: '2026-12-01T10:00:00Z' })}\n`;
const votes = (letters, fields) => ({ nodes: [node(letters, fields)] });

function standing(result) {
  const claim = result.item({ id: 'ttl' });
  return `${claim ? `${claim.outcome} ${claim.tier}` : 'absent'}${result.degraded ? ', degraded' : ''}`;
}

async function disputed(options) {
  const story = new Story(options);
  await story.review(votes('RR'));
  return story;
}

test('a claim is an item, with the reasons of those who refute it', async () => {
  const findings = [
    { lens: 'a', verdict: 'refuted', structural: true, reason: 'It is a minute.' },
    { lens: 'b', verdict: 'survived', reason: 'Looks right.' },
  ];
  expect((await new Story().review(votes('', { findings, file: 'cart.js' }))).items).toEqual([
    {
      id: 'ttl',
      kind: 'claim',
      source: 'review',
      title: 'Entries expire after an hour',
      file: 'src/cart.js',
      outcome: 'blocking',
      rule: 'panel',
      tier: 'disputed',
      why: 'The panel disputes this claim: refuted by a (pointing at code); upheld by b.',
      next: 'Correct the code or the claim, and let the panel vote again.',
      reason: 'a: It is a minute.',
    },
  ]);
});

test.each([
  ['RR', 'blocking disputed'],
  ['RRE', 'blocking disputed, degraded'],
  ['RS', 'advisory contested'],
  ['RE', 'advisory contested, degraded'],
  ['SE', 'info degraded, degraded'],
  ['SS', 'ok corroborated'],
  ['N', 'info none'],
])('the votes %s are %s, and so in a recheck', async (letters, expected) => {
  const story = new Story();
  const result = await story.review(votes(letters));
  expect(standing(result)).toBe(expected);
  expect((await story.recheck()).items).toEqual(result.items);
});

test('the dispute of an authored claim is advice', async () => {
  expect(standing(await new Story().review(votes('X', { provenance: 'authored' })))).toBe(
    'advisory disputed',
  );
});

test('on one commit, a lens whose file is missing from a re-run keeps its vote', async () => {
  const story = new Story();
  await story.review(votes('R'), { files: { 'b.json': undefined } });
  expect(standing(await story.review(undefined, { files: { 'b.json': votes('-R') } }))).toBe(
    'blocking disputed, degraded',
  );
});

test('a claim that was corroborated on an earlier commit is not shown as checked', async () => {
  const story = new Story();
  await story.review(votes('SS'));
  story.touch('cart');
  expect(standing(await story.review(undefined))).toBe('info degraded, degraded');
});

describe('an earlier dispute', () => {
  test.each([
    ['an errored lens', votes('SSE')],
    ['a refutation and an errored lens', votes('RE')],
    ['a missing file', undefined],
    ['a failed file', FAILED],
    ['the votes of a failed file', { ...FAILED, ...votes('SS') }],
    ['a broken file', '{'],
  ])('stands through %s, and is degraded', async (_, content) => {
    const story = await disputed();
    story.touch('cart');
    expect(standing(await story.review(content))).toBe('blocking disputed, degraded');
    expect(standing(await story.recheck())).toBe('blocking disputed, degraded');
  });

  test('stands while one of its files is missing', async () => {
    const story = new Story();
    await story.review(votes('S'), { files: { 'b.json': votes('-X') } });
    story.touch('cart');
    expect((await story.review(votes('S'))).status).toBe('gaps_found');
  });

  describe.each([
    ['the panel votes otherwise', votes('SS'), 'ok corroborated'],
    ['the panel is split', votes('RS'), 'advisory contested'],
    ['the claim is dropped', { nodes: [] }, 'absent'],
    ['the claim is called authored', votes('RR', { provenance: 'authored' }), 'advisory disputed'],
  ])('when %s', (_, content, cleared) => {
    test('stands through a re-run, an empty commit and a rebase, and clears after a change', async () => {
      const story = await disputed();
      for (const step of [() => {}, () => story.push({}), () => story.rebase({ 'src/legacy.js': 'new' })]) {
        step();
        expect(standing(await story.review(content))).toBe('blocking disputed');
      }
      story.touch('cart');
      expect(standing(await story.review(content))).toBe(cleared);
    });
  });

  test('whose commit is gone stands, until the next change', async () => {
    const story = await disputed();
    const gone = story.head;
    story.touch('cart');
    story.repository.forget(gone);
    expect((await story.review(votes('SS'))).status).toBe('gaps_found');
    story.touch('cart');
    expect((await story.review(votes('SS'))).status).toBe('passed');
  });

  test('goes with its source, once that is ignored', async () => {
    const story = await disputed();
    story.rebase({ '.github/convergence-gate.yml': 'sources: { review: { ignore: true } }' });
    expect(standing(await story.review(votes('RR')))).toBe('absent');
  });

  test('outlasts any run of outages, pushes and rechecks', async () => {
    const outage = fc
      .string({ unit: fc.constantFrom(...'RSN-'), maxLength: 3 })
      .map((letters) => votes(`${letters}E`));
    const step = fc.record({
      push: fc.boolean(),
      content: fc.oneof(outage, fc.constantFrom(undefined, FAILED, '', 'recheck')),
    });
    const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 5 }), async (steps) => {
      const story = await disputed();
      for (const { push, content } of steps) {
        if (push) story.touch('cart');
        const result = await (content === 'recheck' ? story.recheck() : story.review(content));
        expect(result.ruling({ id: 'ttl' })).toBe('blocking panel');
      }
    });
    await fc.assert(property, { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 40) });
  });
});

describe('a person', () => {
  test.each([
    ['marked it confirmed', { [LOG]: line('maintainer', 'confirmed') }, 'accepted disputed'],
    ['marked it disputed', { [LOG]: line('maintainer', 'disputed') }, 'accepted disputed'],
    ['affirmed it', { [LEDGER]: line('maintainer') }, 'accepted disputed'],
    [
      'spoke before the panel',
      { [LOG]: line('maintainer', 'confirmed') + line('panel', 'disputed') },
      'blocking disputed',
    ],
    [
      'is named in a damaged log',
      { [LOG]: `${line('maintainer', 'confirmed')}oops\n` },
      'blocking disputed, degraded',
    ],
  ])('who %s, on the base branch', async (_, base, expected) => {
    expect(standing(await new Story({ base }).review(votes('RR')))).toBe(expected);
  });

  test('cannot vouch from within the pull request', async () => {
    const story = new Story({ change: { [LOG]: line('author', 'confirmed'), [LEDGER]: line('author') } });
    expect(standing(await story.review(votes('RR')))).toBe('blocking disputed');
  });

  test.each(['ttl', 'cache ttl, v2'])(
    'accepts the claim %j with the command that the report prints',
    async (id) => {
      const story = new Story();
      const { publication } = await story.review(votes('RR', { id }));
      const [command] = publication.report.match(/\/gate accept [^<]+/);
      expect((await story.say('maintainer', `${command}out of date`)).ruling({ id })).toBe(
        'accepted human_accept',
      );
    },
  );
});
