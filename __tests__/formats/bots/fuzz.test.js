import fc from 'fast-check';
import { HOSTED_BOTS } from '../../../src/formats/bots/hosted/index.js';
import {
  claude,
  codacy,
  codex,
  copilot,
  cubic,
  cursor,
  devin,
  gemini,
  greptile,
  qodo,
  rabbit,
  sourcery,
} from './bodies.js';
import {
  checkRun,
  CLAUDE,
  CODACY,
  CODEX,
  comment,
  COPILOT,
  CUBIC,
  CURSOR,
  DEVIN,
  findingsOf,
  GEMINI,
  GREPTILE,
  HEAD,
  HOSTED,
  minute,
  QODO,
  RABBIT,
  review,
  reviewsOf,
  SOURCERY,
  statesOf,
} from './conversation.js';

const settings = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const named = [...HOSTED, 'lintly[bot]'];
const options = { named, isDamaged: true };
const anyBot = fc.constantFrom(...named);

/** Reviews that count one finding in their first lines and hold it further down. */
const COUNTED = [
  [RABBIT, rabbit.callout(1, ['a.js:1', 'Major', 'One'])],
  [
    RABBIT,
    rabbit.section(
      '⚠️ Outside diff range comments (1)',
      'a.js (1)',
      `\`1\`: ${rabbit.finding(rabbit.major)}`,
    ),
  ],
  [
    COPILOT,
    copilot.overview(
      '🔵 Needs a closer look',
      copilot.section('Previously missed (1)', copilot.missed('High', 'One', 'a.js:1')),
    ),
  ],
  [GREPTILE, greptile.summary(HEAD, greptile.outside(1, ['a.js', greptile.finding(['P1'])]))],
  [GREPTILE, greptile.additional(1, ['`a.js`', '1:1', 'One.'])],
  [QODO, qodo.summary(1, [qodo.badge('Action required'), qodo.entry('One')])],
];
const SAMPLES = [
  ...COUNTED,
  [RABBIT, rabbit.notice('rate limited', HEAD) + rabbit.clean()],
  [
    COPILOT,
    copilot.section('Open (1)', copilot.item('Low', 'One', 101), copilot.suppressed('a.js:1', 'One.')),
  ],
  [CODEX, codex.review(`https://github.test/o/r/blob/${HEAD}/a.js#L1\n${codex.finding('P2')}`)],
  [CODEX, codex.summary('Completed', HEAD, { status: 'completed' })],
  [CURSOR, cursor.review('no new issues') + cursor.finding('Low')],
  [GEMINI, gemini.review(`### a.js (1)\n\n${gemini.finding(['low'])}`)],
  [CLAUDE, claude.review(claude.finding('🟡 `a.js:1`'))],
  [CLAUDE, claude.finished(claude.checklist)],
  [CODEX, codex.securityReview(codex.securityFinding('P2'))],
  [CUBIC, cubic.review('1 existing issue remains and no new issues found', 'P2: One.')],
  [SOURCERY, sourcery.review('left some high level feedback:', '- One.')],
  [DEVIN, `**Devin Review** found 1 potential issue.\n${devin.finding('🟡')}`],
  [CODACY, codacy.review(codacy.outside(1, 'a.js', [1, 'LOW', 'One.']))],
];
const LINES = SAMPLES.flatMap(([, body]) => body.split('\n'));
const MARKUP = [
  '<details>',
  '</details>',
  '<summary>',
  '<!--',
  '-->',
  '```',
  '`',
  '**',
  '> ',
  '\n',
  '\r',
  ' ',
  '![',
  '](',
  '__proto__',
];

const noise = fc
  .array(fc.oneof(fc.constantFrom(...MARKUP), fc.string({ unit: 'binary', maxLength: 8 })))
  .map((parts) => parts.join(''));
const mixture = fc
  .array(fc.oneof(fc.constantFrom(...LINES), noise), { maxLength: 30, size: 'max' })
  .map((lines) => lines.join('\n'));

test('whatever a bot posts, each thread is one finding with a title and a key of its own', () => {
  fc.assert(
    fc.property(
      anyBot,
      mixture,
      mixture,
      fc.array(mixture, { maxLength: 3 }),
      (login, body, talk, threads) => {
        const findings = findingsOf([review(login, body, threads), comment(login, talk)], options);
        expect(findings.filter(({ thread }) => thread)).toHaveLength(threads.length);
        expect(findings.filter(({ title }) => title === '' || title.includes('\n'))).toEqual([]);
        expect(new Set(findings.map(({ key }) => key)).size).toBe(findings.length);
      },
    ),
    settings,
  );
});

test('noise is never a completed review', () => {
  fc.assert(
    fc.property(anyBot, noise, (login, body) => {
      expect(statesOf([review(login, body), comment(login, body)], options)).not.toContain('complete');
    }),
    settings,
  );
});

test('a check run that ends badly is a failure, whatever noise it holds', () => {
  const withChecks = fc.constantFrom(...HOSTED_BOTS.filter(({ check }) => check));
  fc.assert(
    fc.property(withChecks, noise, noise, ({ login, check }, title, text) => {
      expect(statesOf([checkRun(login, check.name, 'failure', title, text)], options)).toEqual(['failed']);
    }),
    settings,
  );
});

test('damage below a count never makes the review clean', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...COUNTED),
      fc.nat(),
      fc.nat(400),
      noise,
      ([login, body], place, length, filler) => {
        const below = body.indexOf('\n', body.indexOf('(1)')) + 1;
        const from = below + (place % (body.length - below));
        const [{ state, findings }] = reviewsOf(
          [review(login, body.slice(0, from) + filler + body.slice(from + length))],
          options,
        );
        expect(state === 'failed' || findings.length > 0).toBe(true);
      },
    ),
    settings,
  );
});

test("nothing that someone else writes over a bot's words completes a review or lowers a severity", () => {
  const edit = { by: 'author', at: minute(9) };
  fc.assert(
    fc.property(anyBot, mixture, (login, body) => {
      const posts = [review(login, body, [{ body, edit }], { edit }), comment(login, body, { edit })];
      expect(statesOf(posts, options)).not.toContain('complete');
      expect(findingsOf(posts, options).filter(({ severity }) => severity !== 'blocker')).toEqual([]);
    }),
    settings,
  );
});

// A pattern that backtracks would take minutes on these, and run into the test's time limit.
test.each([
  '<summary>',
  '<!--',
  '<details',
  '<a ',
  '`',
  '**a ',
  '![',
  '- [',
  ' ',
  '\n',
  '1',
  '> ',
  '| 🔴 ',
  '\n🟠 Major',
])('the longest comment of %j is read', (piece) => {
  const flood = piece.repeat(262_144 / piece.length);
  for (const [login, body] of new Map([...SAMPLES, ['lintly[bot]', '']])) {
    const findings = findingsOf([review(login, `${body}\n${flood}`, [flood])], options);
    expect(findings[0].key).toBe('T101');
  }
});
