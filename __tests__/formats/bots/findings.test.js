import {
  claude,
  codacy,
  code,
  codex,
  copilot,
  cubic,
  cursor,
  devin,
  fold,
  gemini,
  greptile,
  permalink,
  qodo,
  quoted,
  rabbit,
  sourcery,
} from './bodies.js';
import {
  briefly,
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
  OLD,
  QODO,
  RABBIT,
  review,
  SOURCERY,
  statesOf,
} from './conversation.js';

const OTHER = 'lintly[bot]';
const inline = (login, thread) => findingsOf([review(login, '', [thread])], { named: [...HOSTED, OTHER] })[0];

describe('the severity of a thread', () => {
  test.each([
    [RABBIT, rabbit.finding('_⚠️ Potential issue_ | _🔴 Critical_'), 'blocker'],
    [RABBIT, rabbit.finding(rabbit.major), 'blocker'],
    [RABBIT, rabbit.finding('_⚠️ Potential issue_ | _🟡 Minor_', 'A major leak'), 'warning'],
    [RABBIT, rabbit.finding('_🧹 Nitpick_ | _🔵 Trivial_'), 'info'],
    [RABBIT, rabbit.finding('_🧹 Nitpick (assertive)_'), 'info'],
    [RABBIT, rabbit.finding('_Error handling_ | _🟡 Minor_ | _High value_'), 'warning'],
    [RABBIT, rabbit.finding('**<picture><img src="m.svg"></picture> Minor** · **Stability**'), 'warning'],
    [RABBIT, rabbit.finding('_⚠️ Potential issue_ | _Severe_ | _💤 Low value_'), 'blocker'],
    [RABBIT, '**Minor version is skipped**\n\nIt jumps.', 'blocker'],
    [RABBIT, '**Note:** this deletes the table.', 'blocker'],
    [RABBIT, rabbit.finding('🟡 Minor · Stability'), 'warning'],
    [COPILOT, 'Low stock is never reported.', 'blocker'],
    [COPILOT, '[nitpick] Rename this.', 'info'],
    [CODEX, codex.finding('P0'), 'blocker'],
    [CODEX, codex.finding('P1'), 'blocker'],
    [CODEX, codex.finding('P2'), 'warning'],
    [CODEX, codex.finding('P3'), 'info'],
    [CODEX, `It breaks, unlike the other:\n${codex.finding('P3')}`, 'blocker'],
    [CURSOR, cursor.finding('High'), 'blocker'],
    [CURSOR, cursor.finding('Medium'), 'warning'],
    [CURSOR, cursor.finding('Low'), 'info'],
    [CURSOR, '### Leak\n\n<!-- DESCRIPTION START -->\n**Low Severity** is logged.', 'blocker'],
    [GEMINI, gemini.finding(['critical']), 'blocker'],
    [GEMINI, gemini.finding(['medium']), 'warning'],
    [GEMINI, gemini.finding(['security-high', 'medium']), 'blocker'],
    [GREPTILE, greptile.finding(['P1']), 'blocker'],
    [GREPTILE, greptile.finding(['P2', 'security']), 'warning'],
    [GREPTILE, 'logic: The total is wrong.', 'blocker'],
    [GREPTILE, '**style:** Rename this.', 'info'],
    [CLAUDE, claude.finding('🔴'), 'blocker'],
    [CLAUDE, claude.finding('🟡 nit (optional):'), 'info'],
    [CLAUDE, claude.finding('🟣'), 'info'],
    [CLAUDE, 'The icon 🟡 is never shown.', 'blocker'],
    [CLAUDE, '**[MINOR]** Name it.', 'warning'],
    [CLAUDE, '**Nit (non-blocking)** — name it.', 'info'],
    [CLAUDE, '**Minor issue:** Name it.', 'warning'],
    [CLAUDE, 'Pre-existing: it leaks.', 'info'],
    [CLAUDE, '**Suggestion (blocking):** Lock it.', 'blocker'],
    [CLAUDE, 'Low-level writes are lost.', 'blocker'],
    [CODEX, codex.securityFinding('P2'), 'warning'],
    [CODEX, `<!-- one -->\n<!-- two -->\n${codex.finding('P3')}`, 'info'],
    [QODO, qodo.finding('Action required'), 'blocker'],
    [QODO, qodo.finding('Remediation recommended'), 'warning'],
    [QODO, qodo.finding('Informational'), 'info'],
    [QODO, qodo.finding('A new grade'), 'blocker'],
    [CUBIC, cubic.finding('P1: It leaks.'), 'blocker'],
    [CUBIC, cubic.finding('P2: It leaks.'), 'warning'],
    [CUBIC, 'P3 tickets are lost.', 'blocker'],
    [SOURCERY, '**issue (bug_risk):** It leaks.', 'blocker'],
    [SOURCERY, '**security (rules.eval):** It runs input.', 'blocker'],
    [SOURCERY, '**suggestion (testing):** Test it.', 'info'],
    [SOURCERY, '**nitpick (typo):** Spell it.', 'info'],
    [SOURCERY, '**question:** Why twice?', 'info'],
    [DEVIN, devin.finding('🔴'), 'blocker'],
    [DEVIN, devin.finding('🟡'), 'warning'],
    [DEVIN, devin.finding('🚩', 'ANALYSIS'), 'info'],
    [DEVIN, devin.finding('🟪'), 'blocker'],
    [CODACY, codacy.finding(':red_circle: HIGH'), 'blocker'],
    [CODACY, codacy.finding(':yellow_circle: MEDIUM'), 'warning'],
    [CODACY, codacy.finding('⚪ LOW'), 'info'],
    [OTHER, '[P2] Rename this.', 'warning'],
    [OTHER, '**Minor:** Rename this.', 'warning'],
    [OTHER, 'Severity: low\n\nRename this.', 'info'],
    [OTHER, '🔴 **High severity**: It leaks.', 'blocker'],
    [OTHER, 'Low stock is never reported.', 'blocker'],
    [OTHER, 'Note: this deletes the table.', 'blocker'],
  ])('%#: from %s', (login, body, severity) => {
    expect(inline(login, body).severity).toBe(severity);
  });

  test.each(HOSTED)('is a blocker when %s posts a shape that is not known', (login) => {
    expect(inline(login, 'Something new. And more.')).toMatchObject({
      severity: 'blocker',
      title: 'Something new.',
    });
  });

  test('is a blocker once someone else has edited it, but not when the bot did', () => {
    const edited = (by) =>
      inline(CODEX, { body: codex.finding('P3'), edit: { by, at: '2026-02-01T00:00:00Z' } });
    expect([edited('author').severity, edited(CODEX).severity]).toEqual(['blocker', 'info']);
  });
});

describe('the title and reason of a thread', () => {
  const TWICE = 'It is applied twice.';
  const PROSE = 'The discount is applied twice. Apply it once.';
  test.each([
    [
      RABBIT,
      `${rabbit.finding(rabbit.major)}\n\n✅ Addressed in commit 1a2b3c4`,
      'Apply the discount once.',
      TWICE,
    ],
    [RABBIT, rabbit.finding(rabbit.major).replaceAll('\n', '\r\n'), 'Apply the discount once.', TWICE],
    [
      RABBIT,
      rabbit.finding('_🛠️ Refactor suggestion_', 'Close `<details>` and `a[0]`'),
      'Close `<details>` and `a[0]`',
      TWICE,
    ],
    [CODEX, codex.finding('P1', 'Pass `**kwargs` on'), 'Pass `**kwargs` on', TWICE],
    [CURSOR, cursor.finding('High'), 'Discount is applied twice', TWICE],
    [GEMINI, gemini.finding(['high']), 'The discount is applied twice.', PROSE],
    [GEMINI, gemini.finding(['high'], `### Double discount\n\n${TWICE}`), 'Double discount', TWICE],
    [GREPTILE, greptile.finding(['P1', 'Security']), 'Discount is applied twice', TWICE],
    [GREPTILE, `<img alt="P1"> **Double discount** ${TWICE}`, 'Double discount', TWICE],
    [CLAUDE, claude.finding('🔴 **Important**:'), 'The discount is applied twice.', PROSE],
    [CLAUDE, '🔴 Important rows are lost.', 'Important rows are lost.', 'Important rows are lost.'],
    [
      COPILOT,
      '**Bug:** Use e.g. Map<string>. Now.',
      'Bug: Use e.g. Map<string>.',
      '**Bug:** Use e.g. Map<string>. Now.',
    ],
    [COPILOT, '合計が違います。直してください。', '合計が違います。', '合計が違います。直してください。'],
    [COPILOT, code('<div>kept</div>'), 'Comment on line 40', code('<div>kept</div>')],
    [
      COPILOT,
      'A <div> is never closed. Close it.',
      'A <div> is never closed.',
      'A <div> is never closed. Close it.',
    ],
    [CODEX, codex.securityFinding('P1'), 'Check the owner', TWICE],
    [QODO, qodo.finding('Action required'), 'Discount is applied twice', "`sum<T>` doesn't stop."],
    [CUBIC, cubic.finding(`P1: ${PROSE}`), 'The discount is applied twice.', PROSE],
    [SOURCERY, `**🚨 issue (security):** ${PROSE}`, 'The discount is applied twice.', PROSE],
    [DEVIN, devin.finding('🔴'), 'Discount is applied twice', TWICE],
    [CODACY, codacy.finding(':red_circle: HIGH'), 'The discount is applied twice.', PROSE],
    [OTHER, '[P1] Totals are wrong.', 'Totals are wrong.', 'Totals are wrong.'],
  ])('%#: from %s', (login, body, title, reason) => {
    expect(inline(login, body)).toMatchObject({ title, reason });
  });
});

test.each([
  [RABBIT, rabbit.finding('_🔒 Security & Privacy_ | _🟠 Major_'), 'security'],
  [GEMINI, gemini.finding(['security-high', 'high']), 'security'],
  [GREPTILE, greptile.finding(['P1', 'Security']), 'security'],
  [CODEX, codex.securityFinding('P2'), 'security'],
  [QODO, qodo.finding('Action required', { tag: '⛨ Security' }), 'security'],
  [SOURCERY, '**🚨 suggestion (security):** Pin it.', 'security'],
  [DEVIN, devin.finding('🔴', 'SEC'), 'security'],
  [RABBIT, rabbit.finding(rabbit.major, 'Security headers are doubled'), 'other'],
])('the category is security only where the bot labels it so: %#', (login, body, category) => {
  expect(inline(login, body).category).toBe(category);
});

test.each([
  [RABBIT, rabbit.finding('_⚠️ Potential issue_ | _🔴 Critical_'), true],
  [RABBIT, rabbit.finding('_🔒 Security & Privacy_ | _🟠 Major_'), true],
  [CODEX, codex.finding('P0'), true],
  [CURSOR, cursor.finding('Critical'), true],
  [GEMINI, gemini.finding(['critical']), true],
  [CUBIC, cubic.finding('P0: It leaks.'), true],
  [QODO, qodo.finding('Action required', { level: 'Critical' }), true],
  [CODEX, { body: codex.finding('P1'), edit: { by: 'author', at: '2026-02-01T00:00:00Z' } }, true],
  [RABBIT, rabbit.finding(rabbit.major, 'The critical path is slow'), undefined],
  [CODEX, codex.finding('P1'), undefined],
  [CLAUDE, claude.finding('🔴'), undefined],
])(
  'a finding is critical by its top grade, by security, or when its grade was open to an edit: %#',
  (login, body, critical) => {
    expect(inline(login, body).critical).toBe(critical);
  },
);

test("a finding has its thread's id, address, lines and state", () => {
  const thread = { body: 'Wrong.', startLine: 38, resolved: true, resolvedBy: 'author' };
  expect(inline(CLAUDE, thread)).toMatchObject({
    key: 'T101',
    file: 'src/cart.js',
    line: 38,
    end_line: 40,
    thread: {
      id: 'T101',
      url: 'https://github.test/c#discussion_r101',
      resolved: true,
      resolvedBy: 'author',
    },
  });
});

describe('findings in a body', () => {
  const at = (lines, header, title) => `${lines}: ${rabbit.finding(header, title)}`;
  const link = permalink('src/my%20tax.js');

  test.each([
    [
      'CodeRabbit, by file',
      review(
        RABBIT,
        rabbit.posted(
          0,
          quoted(
            rabbit.section(
              '⚠️ Outside diff range comments (2)',
              'src/tax.js (2)',
              at('`7-9`', rabbit.major, 'One'),
              at('`12`', '_Style_ | _🟡 Minor_', 'Two'),
            ),
          ),
          rabbit.section('🧹 Nitpick comments (1)', 'src/a.js (1)', '`3-3`: **Three**\n\nRename.'),
          rabbit.section('♻️ Duplicate comments (1)', 'src/b.js (1)', '`4-4`: **Four**'),
          rabbit.section('🔇 Additional comments (1)', 'src/c.js (1)', '`1-9`: LGTM!'),
        ),
      ),
      [
        'blocker src/tax.js:7-9 One',
        'warning src/tax.js:12 Two',
        'info src/a.js:3 Three',
        'warning src/b.js:4 Four',
      ],
    ],
    [
      'CodeRabbit, by path',
      review(
        RABBIT,
        rabbit.callout(2, ['src/tax.js:7-9', 'Major', 'One'], ['docs/a b.md:2', 'Minor', 'Two']),
      ),
      ['blocker src/tax.js:7-9 One', 'warning docs/a b.md:2 Two'],
    ],
    [
      'CodeRabbit, with counts after a colon',
      review(RABBIT, rabbit.section('🧹 Nitpick comments: 1', 'src/a.js: 1', '`3-3`: **One**\n\nRename.')),
      ['info src/a.js:3 One'],
    ],
    [
      'CodeRabbit, with the path only in the summary of a fold',
      review(
        RABBIT,
        rabbit.section(
          'Outside diff range comments: 1',
          '<em>🟠 Major</em> · One · <code>a.js:7-9</code>',
          at('`7-9`', rabbit.major, 'One'),
        ),
      ),
      ['blocker a.js:7-9 One'],
    ],
    [
      'CodeRabbit, as follow-up comments',
      review(RABBIT, rabbit.followUps(['Outside diff', 'Major', 'One'], ['Nitpick', 'Trivial', 'Two'])),
      ['blocker src/tax.js:7-9 One', 'info src/tax.js:7-9 Two'],
    ],
    [
      'CodeRabbit, as a retained concern',
      comment(RABBIT, rabbit.concerns('High · security')),
      ['blocker  Any guest can refund.'],
    ],
    [
      'CodeRabbit, as retained concerns that wrap',
      comment(
        RABBIT,
        '**Retained concerns**\n- **Low · reliability:** One.\n  More.\n- **High · security:** Two.',
      ),
      ['info  One.', 'blocker  Two.'],
    ],
    [
      'Claude, as a numbered list',
      comment(
        CLAUDE,
        `### Code review\n\nFound 2 issues:\n\n1. It rounds down, against [the rules](${permalink('CLAUDE.md')}).\n\n${permalink('a.js')}\n\n2. **Two**\n\n${permalink('b.js')}`,
      ),
      [expect.stringMatching(/^blocker a.js:7-9 It rounds down/), 'blocker b.js:7-9 Two'],
    ],
    [
      'CodeRabbit, when GitHub refused its comments',
      review(
        RABBIT,
        rabbit.posted(
          1,
          rabbit.section(
            '🛑 Comments failed to post (1)',
            'src/tax.js-7-9 (1)',
            at('7-9', rabbit.major, 'One'),
          ),
        ),
      ),
      ['blocker src/tax.js:7-9 One'],
    ],
    [
      'Copilot, previously missed',
      review(
        COPILOT,
        copilot.overview(
          '🔵 Needs a closer look',
          '**Findings:** None',
          copilot.section('Resolved since last review (1)', copilot.item('High', 'Gone', 999)),
          copilot.section(
            'Previously missed (2)',
            copilot.missed('High', 'One', 'src/tax.js:7'),
            copilot.missed('Low', 'Open links anew', 'a.md:2'),
          ),
          copilot.section('What changed in this PR', '`src/cart.js:1`'),
        ),
      ),
      ['blocker src/tax.js:7 One', 'info a.md:2 Open links anew'],
    ],
    [
      'Copilot, suppressed',
      review(
        COPILOT,
        `${copilot.generated('no new comments')}\n${fold('Suppressed comments (1)', copilot.suppressed('src/tax.js:7', 'It rounds down. Fix it.'))}`,
      ),
      ['info src/tax.js:7 It rounds down.'],
    ],
    [
      'Copilot, suppressed, as its only ground to recommend changes',
      review(
        COPILOT,
        [
          '### 🟡 Changes recommended',
          '### Suppressed comments (2)',
          "**Previously missed (1)** — in code that hasn't changed.",
          copilot.suppressed('a.js:1', 'One.'),
          copilot.suppressed('b.js:2', 'Two.'),
          '- **Files reviewed:** 2/2',
        ].join('\n\n'),
      ),
      ['blocker a.js:1 One.', 'blocker b.js:2 Two.'],
    ],
    [
      'Codex',
      review(
        CODEX,
        codex.review(
          `${link}\n${codex.finding('P1', 'Something went wrong is shown')}\n\n---\n\n${link}\n${codex.finding('P2', 'Two')}`,
        ),
      ),
      ['blocker src/my tax.js:7-9 Something went wrong is shown', 'warning src/my tax.js:7-9 Two'],
    ],
    [
      'Codex, in a security review',
      review(
        CODEX,
        codex.securityReview(
          `${link}\n${codex.securityFinding('P1')}\n\n${link}\n${codex.finding('P2', 'Two')}`,
        ),
      ),
      ['blocker src/my tax.js:7-9 Check the owner', 'warning src/my tax.js:7-9 Two'],
    ],
    [
      'Greptile, as additional comments',
      comment(
        GREPTILE,
        greptile.additional(
          3,
          ['`app/[id]/page.js`', '7:9', 'It rounds down. Fix it.'],
          ['`a.js`', '2:2', greptile.finding(['P2'], 'Two')],
          ['src/b.js:4', '1:1', '**style:** Three.'],
        ),
      ),
      ['blocker app/[id]/page.js:7-9 It rounds down.', 'warning a.js:2 Two', 'info src/b.js:4 Three.'],
    ],
    [
      'Qodo, without what it struck out or said of earlier commits',
      comment(
        QODO,
        qodo.summary(2, [
          qodo.badge('Action required'),
          qodo.entry('One'),
          qodo.entry('<s>Gone</s> <code>✓ Resolved</code>'),
          qodo.badge('Remediation recommended'),
          qodo.entry('Two', 'app/[id].js[2]'),
          '### Previous review results',
          qodo.entry('Old'),
        ]),
      ),
      ['blocker src/tax.js:7-9 One', 'warning app/[id].js:2 Two'],
    ],
    [
      'Sourcery',
      review(
        SOURCERY,
        sourcery.review('left some high level feedback:', '- Split the module. It is long.\n- Two.'),
      ),
      ['info  Split the module.', 'info  Two.'],
    ],
    ['Devin', review(DEVIN, devin.outside('🔴', 'One', 'src/tax.js:7-9')), ['blocker src/tax.js:7-9 One']],
    [
      'Codacy',
      review(
        CODACY,
        codacy.review(
          codacy.outside(
            2,
            'src/tax.js',
            [7, ':red_circle: HIGH', 'One.'],
            [9, ':white_circle: LOW', 'Two.'],
          ),
        ),
      ),
      ['blocker src/tax.js:7 One.', 'info src/tax.js:9 Two.'],
    ],
    [
      'Gemini',
      review(
        GEMINI,
        gemini.review(
          `### src/tax.js (7-9)\n\n${gemini.finding(['high'], 'One.')}\n\n### a.js (2)\n\n${gemini.finding(['low'], 'Two.')}`,
        ),
      ),
      ['blocker src/tax.js:7-9 One.', 'info a.js:2 Two.'],
    ],
    [
      'Greptile, in its summary',
      comment(
        GREPTILE,
        greptile.summary(
          HEAD,
          greptile.outside(
            2,
            ['src/tax.js', greptile.finding(['P1'], 'One')],
            ['a.js', greptile.finding(['P2'], 'Two')],
          ),
        ),
      ),
      ['blocker src/tax.js:7-9 One', 'warning a.js:7-9 Two'],
    ],
    [
      'Greptile, in a comment of their own',
      comment(
        GREPTILE,
        `<!-- greptile_outside_diff -->\n\n- <img alt="P2">&nbsp;**Close \`db\`** \`src/tax.js:7\` <a href="https://github.test/o/r/blob/${HEAD}/src/tax.js#L7">▶</a>\n\n  It leaks.`,
      ),
      ['warning src/tax.js:7 Close `db`'],
    ],
    [
      'Claude',
      review(
        CLAUDE,
        claude.review(
          'Additional findings:\n\n- 🔴 `src/tax.js:7-9` — It rounds down. Fix it.\n\n**Still open from earlier reviews** (1):\n- 🔴 `a.js:1` — Old.',
        ),
      ),
      ['blocker src/tax.js:7-9 It rounds down.'],
    ],
  ])('%s', (_, post, expected) => {
    expect(findingsOf([post]).map(briefly)).toEqual(expected);
    expect(statesOf([post])).toEqual(['complete']);
  });

  test("a finding's reason ends where the next begins", () => {
    const body = rabbit.callout(2, ['a.js:1', 'Major', 'One'], ['b.js:2', 'Major', 'Two']);
    expect(findingsOf([review(RABBIT, body)]).map(({ reason }) => reason)).toEqual([
      'The reason.',
      'The reason.',
    ]);
  });

  test('quoted code opens no finding, and a stray fence hides none', () => {
    const callout = rabbit.callout(1, ['a.js:1', 'Major', 'One']);
    expect(findingsOf([review(RABBIT, rabbit.posted(0, code(callout)))])).toEqual([]);
    expect(findingsOf([review(RABBIT, rabbit.posted(0, '```', callout))])).toHaveLength(1);
  });

  test.each([
    ['a line of context', '```diff\n-```\n+```text\n npm start\n ```\n```'],
    ['two lines of context', '```diff\n ```sh\n-a\n+b\n ```\n \n ```\n```'],
    ['context without its space', '```diff\n+a\n```\n```'],
    ['a nested block', '```markdown\n```sh\nnpm start\n```\n```'],
    ['an indented end', '```diff\n+a\n  ```'],
  ])('a fence within a fence hides no finding: %s', (_, suggestion) => {
    for (const wrap of [(text) => fold('Fix', text), (text) => text]) {
      const first = `${at('`1`', rabbit.major, 'One')}\n\n${wrap(suggestion)}`;
      const section = rabbit.section(
        '⚠️ Outside diff range comments (2)',
        'a.md (2)',
        first,
        at('`9`', rabbit.major, 'Two'),
      );
      const posts = [review(RABBIT, rabbit.posted(0, quoted(section)))];
      expect(findingsOf(posts).map(briefly)).toEqual(['blocker a.md:1 One', 'blocker a.md:9 Two']);
    }
  });

  test('keys are those that version 1 of the record holds, though titles and severities are not', () => {
    const posts = [
      review(RABBIT, rabbit.section('♻️ Duplicate comments (2)', 'a.js (2)', '`4`: **Four**', '`5`: LGTM!')),
      review(COPILOT, fold('Suppressed comments (1)', copilot.suppressed('a.js:7', 'Same here. It leaks.'))),
      review(GEMINI, gemini.review(`### a.js (2)\n\n${gemini.finding(['high'], code('x'))}`)),
    ];
    expect(findingsOf(posts).map(({ key }) => key)).toEqual([
      '1:q7q5g2:0',
      '1:h3i0b0:0',
      '2:k5w1c2:0',
      '3:a4n2c4:0',
    ]);
  });

  test('in a comment that is edited in place, a key follows its finding and passes to no other', () => {
    const keys = (...titles) => {
      const items = titles.map((title) => ['a.js', greptile.finding(['P1'], title)]);
      const body = greptile.summary(HEAD, greptile.outside(items.length, ...items));
      return findingsOf([comment(GREPTILE, body)]).map(({ key }) => key);
    };
    const [first, second, twin] = keys('One', 'Two', 'Two');
    expect(new Set([first, second, twin]).size).toBe(3);
    expect(keys('Two')).toEqual([second]);
  });
});

describe("Copilot's overview", () => {
  const open = (...items) =>
    copilot.overview('🟡 Changes recommended', copilot.section(`${items.length} open issues`, ...items));
  const threads = [
    { body: 'Prose.', by: 'Copilot' },
    { body: 'More prose.', by: 'Copilot[bot]' },
  ];
  const overview = open(copilot.item('Low', 'Check `a[0]`', 102), copilot.item('High', 'Apply it once', 101));

  test('gives its threads their titles and severities', () => {
    expect(findingsOf([review(COPILOT, overview, threads)]).map(briefly)).toEqual([
      'blocker src/cart.js:40 Apply it once',
      'info src/cart.js:40 Check `a[0]`',
    ]);
  });

  test('may list the threads of an earlier review, and renames none', () => {
    const posts = [
      review(COPILOT, overview, threads, { commit: OLD }),
      review(COPILOT, open(copilot.item('Low', 'Other', 101))),
    ];
    expect(statesOf(posts)).toEqual(['complete@old', 'complete']);
    expect(findingsOf(posts)[0]).toMatchObject({ title: 'Apply it once', severity: 'blocker' });
  });

  test('lowers no severity once someone else has edited it', () => {
    const posts = [
      review(COPILOT, overview, threads, { edit: { by: 'author', at: '2026-02-01T00:00:00Z' } }),
    ];
    expect(findingsOf(posts).map(({ severity }) => severity)).toEqual(['blocker', 'blocker']);
  });

  test('keeps a listed finding whose thread is gone', () => {
    const posts = [review(COPILOT, open(copilot.item('High', 'Apply it once', 999)))];
    expect(findingsOf(posts).map(briefly)).toEqual(['blocker  Apply it once']);
    expect(statesOf(posts)).toEqual(['failed']);
  });
});

describe("CodeRabbit's duplicates", () => {
  const duplicate = (text) =>
    findingsOf([
      review(RABBIT, rabbit.section('♻️ Duplicate comments (1)', 'a.js (1)', `\`4\`: ${text}`)),
    ])[0];

  test('keep a grade of their own', () => {
    expect(duplicate(rabbit.finding(rabbit.major, 'Looks good'))).toMatchObject({
      severity: 'blocker',
      duplicate: true,
    });
  });

  test.each([
    '**Remove the import.**\n\nAs noted before.',
    '**Previous concern not addressed.**',
    '**Previous concern partially addressed.**',
    '**Ensure that the lock is properly released.**',
    '**Handle errors properly.**',
    '**Well-known paths are exposed.**',
    '**The path is incorrectly resolved.**',
    '**Good fix.**\n\nHowever, the second call leaks.',
    '**The leak is still to be fixed.**',
  ])('are no blockers without one: %j', (text) => {
    const { severity, duplicate: isDuplicate, praise } = duplicate(text);
    expect([severity, isDuplicate, praise]).toEqual(['warning', true, undefined]);
  });

  test.each([
    'LGTM!',
    '**Previous review concern addressed.**\n\nThe lock is now released.',
    '**Good use of a constant.**',
    '**The guard correctly handles an empty cart.**',
    '**Error handling looks good.**',
  ])('may be praise: %j', (text) => {
    const { severity, duplicate: isDuplicate, praise } = duplicate(text);
    expect([severity, isDuplicate, praise]).toEqual(['info', undefined, true]);
  });
});

test.each([
  ['🟢 Approval recommended', []],
  ['🟡 Changes recommended', ['Wrong.']],
  ['🔵 Needs a closer look', []],
])('what Copilot suppressed is no blocker under "%s"', (verdict, threads) => {
  const body = copilot.overview(
    verdict,
    '### Suppressed comments (1)',
    '**Previously missed (1)** — in old code.',
    copilot.suppressed('a.js:1', 'One.'),
    `- **Files reviewed:** 2/2\n- **Comments generated:** ${threads.length} new`,
  );
  expect(briefly(findingsOf([review(COPILOT, body, threads)]).at(-1))).toBe('info a.js:1 One.');
});

describe("outside CodeRabbit's diff", () => {
  const file = (name, text) =>
    `<details>\n<summary>${name} (1)</summary><blockquote>\n\n\`1-3\`: ${text}\n\n</blockquote></details>`;
  const outside = (...texts) =>
    findingsOf([
      review(
        RABBIT,
        rabbit.posted(
          0,
          fold(
            `Outside diff range comments (${texts.length})`,
            texts.map((text, at) => file(`${at}.js`, text)).join('\n'),
          ),
        ),
      ),
    ]);

  test.each(['```markdown\n```js\na\n```\n```\n\nMore words.', '```diff\n+a'])(
    '%j hides no later finding',
    (block) => {
      expect(outside(`**One**\n\n${block}`, '**Two**\n\n```diff\n-a\n```').map(({ title }) => title)).toEqual(
        ['One', 'Two'],
      );
    },
  );

  test.each([
    ['**Good use of a constant.**', 'info'],
    ['**Properly process refunds.**', 'blocker'],
    ['**The refund is correctly computed, then charged twice.**', 'blocker'],
    ['**Good start.**\n\nThe lock must be released.', 'blocker'],
    ['**Good start.**\n\n<details>\n\n```diff\n+release();\n```\n</details>', 'blocker'],
  ])('%j is %s', (text, severity) => {
    expect(outside(text)[0].severity).toBe(severity);
  });
});

test('what Copilot had missed is not suppressed by the fold above it', () => {
  const body = copilot.overview(
    '🔵 Needs a closer look',
    fold('Suppressed comments (1)', copilot.suppressed('a.js:1', 'One.')),
    fold('Previously missed (1)', copilot.suppressed('b.js:2', 'Two.')),
  );
  expect(findingsOf([review(COPILOT, body)]).map(briefly)).toEqual([
    'info a.js:1 One.',
    'blocker b.js:2 Two.',
  ]);
});

test("bold code under one of Greptile's paths is no second path", () => {
  const body = fold('Additional comments (1)', '**`a.js`**\n**`total()`**\nIt is charged twice.');
  expect(findingsOf([review(GREPTILE, body)]).map(briefly)).toEqual(['blocker a.js `total()`']);
});

test.each([
  [CLAUDE, claude.finding('🔴'), true],
  [CODACY, codacy.finding(':red_circle: HIGH'), true],
  [DEVIN, devin.finding('🔴'), true],
  [QODO, qodo.finding('Action required'), true],
  [SOURCERY, '**issue (bug_risk):** It leaks.', true],
  [QODO, qodo.finding('Action required', { level: 'Critical' }), undefined],
  [DEVIN, devin.finding('🔴', 'SEC'), undefined],
  [CLAUDE, claude.finding('🟡'), undefined],
  [CLAUDE, 'It has no grade.', undefined],
  [COPILOT, 'It has no grade.', undefined],
  [CODEX, codex.finding('P1'), undefined],
  [RABBIT, rabbit.finding(rabbit.major), undefined],
])("a blocker that is not critical may have its bot's only blocking grade: %#", (login, body, isSole) => {
  expect(inline(login, body).sole_grade).toBe(isSole);
});

test("High in Copilot's overview is its only blocking grade", () => {
  const overview = copilot.section('Open (1)', copilot.item('High', 'Wrong', 101));
  expect(findingsOf([review(COPILOT, overview, ['Prose.'])])[0].sole_grade).toBe(true);
});

test.each([
  rabbit.security('**Authorization Bypass**', '**Check the owner.**\n\nAny guest can refund.'),
  rabbit.security('**Authorization Bypass (CWE-1):** A class', '**Check the owner.** Any guest can refund.'),
  rabbit.security('', '[View Security blast radius](https://x.test)\n\n**Check the owner.**'),
  `${rabbit.major}\n\n<picture></picture> **Unverified finding**\n\n**Check the owner.**`,
  `${rabbit.major}\n\n**Check the owner.**\n\n**CWE:** 1\n\nAny guest can refund.`,
])("the title of CodeRabbit's finding is not the class above it: %#", (body) => {
  expect(inline(RABBIT, body).title).toBe('Check the owner.');
});

test('a title that is read better than in release 1.0 keeps its key', () => {
  const finding = rabbit.security('**Authorization Bypass**', '**Check the owner.**');
  const missed = copilot.missed('High', 'Don&#39;t drop &lt;T&gt; &amp;lt;', 'a.js:1');
  const posts = [
    review(RABBIT, rabbit.section('Outside diff range comments (1)', 'a.js (1)', `\`4\`: ${finding}`)),
    review(COPILOT, copilot.section('Previously missed (1)', missed)),
  ];
  expect(findingsOf(posts).map(({ title, key }) => [title, key])).toEqual([
    ['Check the owner.', '1:z0p0m8:0'],
    ["Don't drop <T> &lt;", '2:h3r9n8:0'],
  ]);
});

describe("the table in Claude's check run", () => {
  const row = (line, text, grade = '🔴 Important') => [grade, `\`src/cart.js:${line}\``, text];
  const check = (...rows) => checkRun(CLAUDE, 'Claude Code Review', 'neutral', 'Done', claude.table(...rows));
  const thread = (fields, options) => review(CLAUDE, '', [{ body: '🔴 It leaks.', ...fields }], options);
  const titles = (...posts) => findingsOf(posts).map(({ title }) => title);

  test('is read with no other post', () => {
    expect(findingsOf([check(row(7, 'Use `a \\|\\| b`'), row(9, 'Two', '🟡 Nit'))]).map(briefly)).toEqual([
      'blocker src/cart.js:7 Use `a || b`',
      'info src/cart.js:9 Two',
    ]);
  });

  test.each([
    ['a thread nearby', thread({ line: 41 })],
    ['an open thread of an earlier commit', thread({}, { commit: OLD })],
    ["the review's body", review(CLAUDE, claude.review('- 🔴 `src/cart.js:40` — It leaks.'))],
  ])('adds nothing to %s', (_, post) => {
    expect(titles(post, check(row(40, 'Other words')))).toEqual(['It leaks.']);
  });

  test.each([
    ['a thread further away', thread({ line: 50 })],
    ['a thread of another grade', thread({ body: '🟡 It leaks.' })],
    ['a resolved thread of an earlier commit', thread({ resolved: true }, { commit: OLD })],
  ])('is not taken for %s', (_, post) => {
    expect(titles(post, check(row(40, 'Other words')))).toEqual(['It leaks.', 'Other words']);
  });

  test('is read without padding', () => {
    const tight = checkRun(CLAUDE, 'Claude Code Review', 'neutral', 'Done', '|**🔴 Important**|a.js:7|One|');
    expect(findingsOf([tight]).map(briefly)).toEqual(['blocker a.js:7 One']);
  });

  test('pairs one row with one thread', () => {
    expect(titles(thread(), check(row(39, 'Refused'), row(40, 'Other words')))).toEqual([
      'It leaks.',
      'Refused',
    ]);
  });
});
