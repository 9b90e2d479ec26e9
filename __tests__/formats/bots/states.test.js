import { isHostedBot, notesOnUnnamedBots } from '../../../src/formats/bots/read.js';
import {
  claude,
  codacy,
  code,
  codex,
  copilot,
  cubic,
  cursor,
  fold,
  gemini,
  greptile,
  qodo,
  quoted,
  rabbit,
  sourcery,
} from './bodies.js';
import {
  checkRun,
  CLAUDE,
  CODACY,
  CODEX,
  comment,
  conversationOf,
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
  OLD,
  QODO,
  RABBIT,
  reaction,
  read,
  review,
  reviewsOf,
  SOURCERY,
  statesOf,
  status,
  WHEN_NAMED,
} from './conversation.js';

const OTHER = 'lintly[bot]';
const named = [...HOSTED, OTHER];
const rabbitStatus = (state, description) => status(RABBIT, 'CodeRabbit', state, description);
const devinStatus = (state, description) => status(DEVIN, 'Devin Review', state, description);
const claudeCheck = (...fields) => checkRun(CLAUDE, 'Claude Code Review', ...fields);
const greptileCheck = (added) =>
  checkRun(
    GREPTILE,
    'Greptile Review',
    'success',
    'Greptile Review',
    `6 files reviewed, ${added} comments added.`,
  );
const BY_AUTHOR = { edit: { by: 'author', at: minute(30) } };

const ALONE = {
  complete: [
    comment(RABBIT, rabbit.clean()),
    review(RABBIT, rabbit.posted(0)),
    review(RABBIT, rabbit.posted(0, 'Rate limit exceeded is now shown to users.')),
    rabbitStatus('success', 'Review completed'),
    review(COPILOT, copilot.generated('no comments')),
    review(
      COPILOT,
      copilot.overview(
        '🟢 Approval recommended',
        'It says when we are unable to review.',
        '**Findings:** None',
      ),
    ),
    review(COPILOT, copilot.overview('🔵 Needs a closer look'), ['Wrong.']),
    comment(CODEX, codex.clean()),
    review(CODEX, codex.review("Didn't find any major issues.")),
    comment(CODEX, codex.summary('Completed')),
    reaction(CODEX, '+1'),
    review(CURSOR, cursor.review('no new issues')),
    checkRun(CURSOR, 'Cursor Bugbot', 'success'),
    checkRun(
      CURSOR,
      'Cursor Bugbot',
      'neutral',
      'Bugbot Review',
      '**Final Result:** Bugbot completed review - no issues found. 1 previously reported issue remain unresolved.',
    ),
    review(GEMINI, gemini.review()),
    comment(GREPTILE, greptile.summary()),
    review(GREPTILE, '<sub>3 files reviewed, no comments</sub>'),
    greptileCheck(0),
    review(CLAUDE, claude.review('**Nothing blocking.** The spend cap is now enforced.')),
    comment(CLAUDE, '## Code review\n\nNo issues found. Checked for bugs.'),
    claudeCheck('neutral', 'Code review found no issues'),
    claudeCheck('neutral', 'Code review completed', claude.tally(0)),
    comment(CLAUDE, claude.finished('### Code review\n\nNo issues found. Checked for bugs.')),
    comment(
      CLAUDE,
      claude.finished('### Review of #7\n\n- [x] Read\n- [ ] Run\n\n**Verdict:** no blocking issues.'),
    ),
    comment(CLAUDE, claude.finished('**Todo list:**\n- [x] Read\n\n---\n\n### Review: ✅ LGTM\n\nIt holds.')),
    comment(QODO, qodo.summary(0, ['<h3>Great, no issues found!</h3>'])),
    review(CUBIC, cubic.review('No issues found')),
    review(CUBIC, cubic.review('All reported issues were addressed')),
    review(CUBIC, cubic.review('1 issue found', 'P1: In other words.'), ['P1: Wrong.']),
    checkRun(
      CUBIC,
      'cubic · AI code reviewer',
      'success',
      'Done',
      'It is done. 0 issues found across 2 files.',
    ),
    review(SOURCERY, sourcery.review('reviewed your changes and they look great!')),
    review(
      SOURCERY,
      sourcery.review(
        'found 1 security issue, and left some high level feedback:',
        '**Security issues**:\n- Wrong.\n\n**General comments**:\n\n- Split it.',
      ),
      ['Wrong.'],
    ),
    review(DEVIN, '## ✅ Devin Review: No Issues Found'),
    review(DEVIN, '## 🔍 Devin Review: 1 flag'),
    devinStatus('success', 'Completed analysis in 48s'),
    review(CODACY, codacy.review()),
    review(OTHER, 'LGTM!'),
    review(OTHER, 'A summary in its own words.', ['Wrong.']),
  ],
  running: [
    comment(RABBIT, rabbit.notice('review in progress')),
    rabbitStatus('pending', 'Review in progress'),
    comment(CODEX, codex.summary('Running')),
    comment(CODEX, codex.summary('Completed', HEAD, { status: 'running' })),
    reaction(CODEX, 'eyes'),
    checkRun(CURSOR, 'Cursor Bugbot', undefined),
    comment(CLAUDE, 'Claude Code is working… <img src="spinner.gif">'),
    comment(CLAUDE, claude.checklist),
    comment(CLAUDE, '### Code review\n\n- [x] Read the diff\n- [ ] Post findings'),
    comment(QODO, '<h3>Qodo is busy working</h3>\nCheck back soon.'),
    checkRun(SOURCERY, 'Sourcery review', undefined),
    devinStatus('pending'),
    claudeCheck(undefined, 'Code review in progress...'),
  ],
  failed: [
    ...['rate limited', 'failure', 'skip review', 'review paused'].map((kind) =>
      comment(RABBIT, rabbit.notice(kind)),
    ),
    comment(RABBIT, quoted('[!WARNING]\n## Rate limit exceeded')),
    rabbitStatus('success', 'Review rate limited'),
    checkRun(RABBIT, 'CodeRabbit', 'success', 'Review rate limited'),
    review(COPILOT, 'Copilot was unable to review this pull request: the quota is used up.'),
    review(COPILOT, 'Copilot wasn’t able to review any files in this pull request.'),
    review(COPILOT, '<!-- ccr-overview-v2 -->\n\nCopilot encountered an error.'),
    comment(CODEX, 'You have reached your Codex usage limits for code reviews.'),
    comment(CODEX, 'Codex usage limits have been reached for code reviews. Ask an admin.'),
    comment(CODEX, 'Codex Review: Something went wrong. Try again later.'),
    comment(CODEX, 'To use Codex here, [create an account](https://codex.test).'),
    comment(CODEX, codex.summary('Failed')),
    comment(CURSOR, "<h3>Bugbot couldn't run - usage limit reached</h3>"),
    comment(CURSOR, 'This PR is too large for Bugbot to review.'),
    comment(CURSOR, 'You have run out of free Bugbot reviews.'),
    checkRun(CURSOR, 'Cursor Bugbot', 'cancelled'),
    comment(GEMINI, quoted('[!WARNING]\nYou have reached your daily quota limit.')),
    comment(GEMINI, 'Gemini is unable to generate a review for this pull request.'),
    review(GEMINI, '## Code Review\n\nGemini is unable to generate a review.'),
    review(CODEX, codex.review('A new kind of verdict.')),
    comment(RABBIT, rabbit.notice('rate limited') + rabbit.posted(0)),
    comment(GEMINI, 'The consumer version has been sunset.'),
    comment(GREPTILE, '<!-- greptile-status -->\nToo many files changed for review.'),
    review(GREPTILE, 'Your trial has ended.'),
    comment(GREPTILE, '`ana` has reached the 50-review limit.'),
    comment(GREPTILE, 'Greptile has paused reviews on this repository.'),
    checkRun(GREPTILE, 'Greptile Review', 'neutral', 'Greptile Review', 'Greptile encountered an error.'),
    comment(CLAUDE, '**Claude encountered an error** after 2s'),
    comment(CLAUDE, '**Code review skipped**: the spend cap was reached.'),
    claudeCheck('neutral', 'Code review timed out', claude.tally(0)),
    claudeCheck('neutral', 'Code review declined'),
    checkRun(CURSOR, 'Cursor Bugbot', 'neutral', 'Bugbot completed review and found 1 potential issue.'),
    review(RABBIT, '## Follow-up Comments\n\nA new layout.'),
    comment(RABBIT, rabbit.free),
    comment(RABBIT, rabbit.clean() + rabbit.free),
    review(COPILOT, copilot.overview('🔵 Needs a closer look', '**0 open findings**')),
    review(COPILOT, copilot.overview('🟡 Changes recommended', 'It leaks.', '**Findings:** None')),
    review(COPILOT, copilot.overview('🔴 A new verdict', '**Findings:** None')),
    review(
      COPILOT,
      copilot.overview(
        '🔵 Needs a closer look',
        '### Suppressed comments (1)',
        copilot.suppressed('a.js:1', 'One.'),
      ),
    ),
    review(CODEX, codex.securityReview()),
    comment(GREPTILE, greptile.additional(1)),
    comment(CLAUDE, `**Claude encountered an error after 9s**\n\n---\n${claude.checklist}`),
    comment(CLAUDE, claude.finished(claude.checklist)),
    comment(CLAUDE, claude.finished('### Code review\n\nThe total is charged twice.')),
    comment(CLAUDE, claude.finished('### Code review\n\nNo issues found in the tests, but it crashes.')),
    comment(CLAUDE, claude.finished('### Code review\n\nNo issues found.\n\n### Bugs\n\nIt crashes.')),
    comment(QODO, '**ⓘ Qodo reviews are paused because your trial has ended.**'),
    comment(QODO, '<h3>Code Review by Qodo</h3>\n\nSomething went wrong.'),
    comment(QODO, '<h3>Code Review by Qodo</h3>\n\nA new layout.'),
    checkRun(
      CUBIC,
      'cubic · AI code reviewer',
      'neutral',
      'cubic has reviewed 9 of the 8 allowed lines of code.',
    ),
    checkRun(CUBIC, 'cubic · AI code reviewer', 'neutral', 'AI review not started after a force-push'),
    review(SOURCERY, 'Sorry @ana, you have reached your weekly rate limit.'),
    review(
      SOURCERY,
      sourcery.review('reviewed your changes and they look great!', '**Needs a human reviewer.** It leaks.'),
    ),
    review(SOURCERY, sourcery.review('reviewed your changes in a new way.')),
    devinStatus('success', 'Full review skipped: no credits remaining'),
    comment(OTHER, 'Rate limit exceeded.'),
  ],
};

describe.each(Object.entries(ALONE))('%s', (state, posts) => {
  test.each(posts.map((post) => [read([post], { named })[0]?.login, post]))('%#: from %s', (_, post) => {
    expect(statesOf([post], { named })).toEqual([state]);
  });
});

test("a failure is told in the bot's own words, with a way out", () => {
  const [{ problem }] = reviewsOf([comment(CURSOR, "**Bugbot couldn't run**")]);
  expect(problem).toBe("cursor[bot] did not review (Bugbot couldn't run). Ask it to review again.");
});

test("Copilot's objection without a finding is quoted", () => {
  const [{ problem }] = reviewsOf([
    review(COPILOT, copilot.overview('🔵 Needs a closer look', 'It leaks.', '**Findings:** None')),
  ]);
  expect(problem).toContain('it lists no finding, yet says "Needs a closer look: It leaks."');
});

describe('what is not known', () => {
  test.each(named)('is no clean review from %s, and no review at all in a comment', (login) => {
    expect(statesOf([review(login, 'All is new here.')], { named })).toEqual(['failed']);
    expect(read([comment(login, 'All is new here.')], { named })).toEqual([
      { login, reviews: [], marks: [] },
    ]);
  });

  test.each([
    ['a reply in a thread', review(RABBIT, '')],
    [
      'a reply that repeats a verdict',
      comment(RABBIT, `<!-- This is an auto-generated reply by CodeRabbit -->\n${rabbit.clean()}`),
    ],
    ['a verdict quoted as code', comment(RABBIT, code(rabbit.clean()))],
    ['a walkthrough about rate limits', comment(RABBIT, '## Walkthrough\n\nShows "Rate limit exceeded".')],
    ['a summary about quotas', comment(GEMINI, '## Summary of Changes\n\nAdds a daily quota limit.')],
    ["the coding agent's report", comment(CURSOR, 'I ran the tests and found no issues.')],
    ['a task about an error page', comment(CODEX, '### Summary\n\n* Reworded "Something went wrong".')],
    ["a team's security quota", comment(CODEX, 'Codex usage limits have been reached for security reviews.')],
    [
      'a task that mentions a verdict',
      comment(CLAUDE, '**Claude finished**\n\n### Style\n\nNo issues found.\n\nIt crashes.'),
    ],
    [
      "the quota of Codex's security review",
      comment(CODEX, 'You have reached your Codex usage limits for security reviews.'),
    ],
    ['a security review that failed', comment(CODEX, codex.securityReview('Something went wrong.'))],
    [
      'a clean security review',
      comment(CODEX, codex.securityReview('Security review completed. No security issues were found.')),
    ],
    ["Qodo's summary of the change", comment(QODO, '<h3>PR Summary by Qodo</h3>\n\nAdds a review limit.')],
    ["Sourcery's guide", comment(SOURCERY, "## Reviewer's Guide\n\nAdds a rate limit.")],
    ['a green status with no words', rabbitStatus('success')],
    ["a status under the bot's name", status('author', 'CodeRabbit', 'success', 'Review completed')],
    ["a job under the bot's name", checkRun('github-actions[bot]', 'Cursor Bugbot', 'success')],
    [
      'a result that Claude kept',
      claudeCheck('skipped', 'Code review skipped — no new changes', claude.tally(0)),
    ],
    [
      'findings that Claude kept',
      claudeCheck('neutral', 'Code review not repeated — earlier findings still open'),
    ],
    [
      'a hint to ask Claude',
      review(CLAUDE, '## Claude Code Review\n\nThis repository is configured for manual code reviews.'),
    ],
    ['a neutral check', checkRun(CURSOR, 'Cursor Bugbot', 'neutral')],
    ["a person's reaction", reaction('author', '+1')],
    ["a person's copy of a verdict", comment('coderabbitai', rabbit.clean())],
  ])('%s is no review', (_, post) => {
    expect(statesOf([post], { named })).toEqual([]);
  });

  test.each(named)('an outage quoted in a thread of %s is a finding', (login) => {
    const text = `${rabbit.notice('rate limited')} unable to review, daily quota limit, Bugbot couldn't run, trial has ended`;
    expect(statesOf([review(login, '', [text])], { named })).toEqual(['complete']);
  });
});

describe('a review that counts more than could be read has failed, and keeps what was read', () => {
  const thread = ['Wrong.'];
  test.each(
    [
      [review(RABBIT, rabbit.posted(2), thread)],
      [review(RABBIT, rabbit.callout(2, ['a.js:1', 'Major', 'One']))],
      [review(RABBIT, rabbit.posted(1, fold('⚠️ Outside diff range comments (1)', 'A new layout.')), thread)],
      [review(RABBIT, rabbit.posted(1, 'Some comments are outside the diff.'), thread)],
      [review(RABBIT, rabbit.posted(2), thread), rabbitStatus('success', 'Review completed')],
      [review(RABBIT, rabbit.posted(2)), review(RABBIT, '', thread)],
      [review(COPILOT, copilot.generated('2 comments'), thread)],
      [
        review(
          COPILOT,
          copilot.overview('🟡 Changes recommended', '**Findings:** 1 <img width="62"> · 1 <img>'),
          thread,
        ),
      ],
      [
        review(
          COPILOT,
          `${copilot.generated('1 comment')}\n${fold('Suppressed comments (1)', 'A new layout.')}`,
          thread,
        ),
      ],
      [review(CODEX, codex.review(codex.finding('P1')), thread)],
      [review(CURSOR, cursor.review('2 potential issues'), thread)],
      [review(GEMINI, gemini.review(gemini.finding(['high'])), thread)],
      [comment(GREPTILE, greptile.summary(HEAD, greptile.outside(2, ['a.js', 'One.'])))],
      [review(GREPTILE, '', thread), comment(GREPTILE, greptile.summary()), greptileCheck(2)],
      [review(CLAUDE, '', thread), claudeCheck('neutral', 'Code review found issues', claude.tally(2))],
      [comment(GREPTILE, greptile.additional(2, ['`a.js`', '1:1', 'One.']))],
      [review(QODO, '', thread), comment(QODO, qodo.summary(2))],
      [review(CUBIC, cubic.review('2 issues found'), thread)],
      [review(SOURCERY, sourcery.review('found 1 security issue, and 1 other issue'), thread)],
      [review(DEVIN, '**Devin Review** found 2 potential issues.', thread)],
      [review(CODACY, codacy.review(codacy.outside(1, 'a.js')), thread)],
      [review(OTHER, 'I found 2 issues.', thread)],
    ].map((posts) => [posts]),
  )('%#', (posts) => {
    const reviews = reviewsOf(posts, { named, isDamaged: true });
    expect(new Set(reviews.map(({ state }) => state))).toEqual(new Set(['failed']));
    expect(reviews[0].problem).toMatch(/counts 1 finding more than the gate could find/);
    expect(reviews.flatMap(({ findings }) => findings)).toHaveLength(1);
  });
});

describe('what a bot says in several places', () => {
  const limited = comment(RABBIT, rabbit.notice('rate limited'));
  const working = (commit) => comment(RABBIT, rabbit.notice('review in progress', commit));
  const paused = rabbit.notice('review paused');
  const security = review(CODEX, codex.securityReview(), [codex.securityFinding('P2')]);
  const greptileRuns = checkRun(GREPTILE, 'Greptile Review', undefined);
  const green = rabbitStatus('success', 'Review completed');
  const reviewed = (commit) => review(RABBIT, rabbit.posted(1), ['Wrong.'], { commit });

  test.each([
    ['a green status beside the Free plan', [green, comment(RABBIT, rabbit.free)], ['failed']],
    ['a pause that outlasts a review', [reviewed(HEAD), comment(RABBIT, paused)], ['complete']],
    [
      'a pause after a review of another commit',
      [reviewed(OLD), comment(RABBIT, paused)],
      ['complete@old', 'failed'],
    ],
    ['a pause above a result for the head', [comment(RABBIT, paused + rabbit.clean())], ['complete']],
    [
      'a pause above an earlier result',
      [comment(RABBIT, paused + rabbit.clean(OLD))],
      ['complete@old', 'failed'],
    ],
    [
      'a rate limit above a result for the head',
      [comment(RABBIT, rabbit.notice('rate limited') + rabbit.clean())],
      ['complete', 'failed'],
    ],
    ['a security review alone', [security], ['complete']],
    [
      'a security review while the code review runs',
      [comment(CODEX, codex.summary('Running')), security],
      ['running', 'running'],
    ],
    [
      'a security review after the quota of the code review',
      [comment(CODEX, 'You have reached your Codex usage limits for code reviews.'), security],
      ['failed', 'failed'],
    ],
    [
      'a security review before a clean code review',
      [security, comment(CODEX, codex.clean())],
      ['complete', 'complete'],
    ],
    [
      'a summary with no commit while the check runs',
      [greptileRuns, comment(GREPTILE, 'Confidence Score: 5/5')],
      ['running', 'running'],
    ],
    [
      'a summary of the head while the check runs',
      [greptileRuns, comment(GREPTILE, greptile.summary())],
      ['complete'],
    ],
    [
      'a review that GitHub moved to the head',
      [review(RABBIT, rabbit.posted(1), [{ body: 'Wrong.', commit: OLD }])],
      ['complete@old'],
    ],
    ['a clean review that GitHub moved to the head', [review(CODEX, codex.clean(OLD))], ['complete@old']],
    ['a green status after a rate limit', [limited, green], ['failed']],
    ['a green status before a rate limit', [green, limited], ['failed']],
    ['a green status beside a review', [reviewed(HEAD), green], ['complete']],
    ['a green status after a review of another commit', [reviewed(OLD), green], ['complete@old', 'complete']],
    ['a review after a rate limit', [limited, reviewed(HEAD)], ['failed', 'complete']],
    ['another attempt after a rate limit', [limited, rabbitStatus('pending')], ['failed', 'running']],
    ['a marker that a review followed', [working(), reviewed(HEAD)], ['complete']],
    ['a pending status that a review followed', [rabbitStatus('pending'), reviewed(HEAD)], ['complete']],
    ['a marker with no commit that any review followed', [working(), reviewed(OLD)], ['complete@old']],
    [
      'a marker of the head and a late review of another commit',
      [working(HEAD), reviewed(OLD)],
      ['running', 'complete@old'],
    ],
    [
      'a notice above an earlier result',
      [comment(RABBIT, rabbit.notice('rate limited', HEAD) + rabbit.clean(OLD))],
      ['complete@old', 'failed'],
    ],
    [
      'a notice above a result for the same commit',
      [comment(RABBIT, rabbit.notice('rate limited', HEAD) + rabbit.clean())],
      ['failed'],
    ],
    [
      'a notice above a result with no commit',
      [comment(RABBIT, `${rabbit.notice('failure')}No actionable comments were generated.`)],
      ['failed'],
    ],
    [
      'a whole review after one that was not',
      [review(RABBIT, rabbit.posted(3)), reviewed(HEAD)],
      ['complete', 'complete'],
    ],
    [
      'a review that is not known after a whole one',
      [reviewed(HEAD), review(RABBIT, 'New.')],
      ['failed', 'failed'],
    ],
    [
      'a summary after a review that is not known',
      [review(CODEX, 'New.'), comment(CODEX, codex.summary('Completed'))],
      ['failed', 'failed'],
    ],
    [
      'a summary of findings that are not there',
      [comment(CODEX, codex.summary('', HEAD, { status: 'completed', has_unresolved_findings: true }))],
      ['failed'],
    ],
    ['a review of suggestions that are not there', [review(CODEX, codex.review())], ['failed']],
    ['a verdict for an earlier commit', [comment(CODEX, codex.clean(OLD))], ['complete@old']],
    [
      'a reaction beside a summary that names the commit',
      [comment(CODEX, codex.summary('Completed', OLD)), reaction(CODEX, '+1')],
      ['complete@old'],
    ],
    ['eyes that a thumb followed', [reaction(CODEX, 'eyes'), reaction(CODEX, '+1')], ['complete']],
    [
      'a review that Bugbot overwrote',
      [review(CURSOR, '<!-- BUGBOT_REVIEW_STALE -->', [], { commit: OLD })],
      ['complete@old'],
    ],
    ['a summary of an earlier commit', [comment(GREPTILE, greptile.summary(OLD))], ['complete@old']],
    [
      'a count that only earlier threads would meet',
      [review(CLAUDE, '', ['Wrong.'], { commit: OLD }), claudeCheck('neutral', 'Code review found 1 issue')],
      ['complete@old', 'failed'],
    ],
    [
      'a tally that includes an earlier thread',
      [review(CLAUDE, '', ['Wrong.'], { commit: OLD }), claudeCheck('neutral', 'Done', claude.tally(1))],
      ['complete@old', 'complete'],
    ],
    [
      'a security review that runs beside a finished code review',
      [comment(CODEX, codex.summary('Completed', HEAD, undefined, 'Running')), comment(CODEX, codex.clean())],
      ['running', 'running', 'running'],
    ],
    [
      'a security review that only the embedded state shows running',
      [comment(CODEX, codex.state({ code_review: 'completed', security_review: 'running' }))],
      ['running', 'running'],
    ],
    [
      'a security review that failed beside a finished code review',
      [comment(CODEX, codex.state({ code_review: 'completed', security_review: 'failed' }))],
      ['complete'],
    ],
    [
      'a concern beside a review in progress',
      [comment(RABBIT, rabbit.notice('review in progress') + rabbit.concerns('Low · reliability'))],
      ['running', 'running'],
    ],
    [
      'the last attempt of a check',
      [
        claudeCheck('neutral', 'Code review timed out'),
        claudeCheck('neutral', 'Code review found no issues'),
      ],
      ['complete'],
    ],
  ])('%s', (_, posts, states) => {
    expect(statesOf(posts, { named })).toEqual(states);
  });

  test('an outage from before the push does not refute the check on the head', () => {
    const posts = [comment(CURSOR, "Bugbot couldn't run"), checkRun(CURSOR, 'Cursor Bugbot', 'success')];
    expect(statesOf(posts, { headSince: minute(2) })).toEqual(['failed', 'complete']);
    expect(statesOf(posts, { headSince: minute(1) })).toEqual(['failed']);
  });
});

test("Greptile's check, red for a low score, is no outage", () => {
  const low = checkRun(
    GREPTILE,
    'Greptile Review',
    'failure',
    '3/5',
    'It is below the confidence threshold.',
  );
  expect(statesOf([review(GREPTILE, '', ['Wrong.']), low])).toEqual(['complete']);
  expect(reviewsOf([comment(GREPTILE, greptile.summary()), low])).toMatchObject([
    { state: 'failed', problem: expect.stringContaining('its score is too low') },
  ]);
  const outside = greptile.summary() + greptile.outside(1, ['src/cart.js', 'Wrong.']);
  const counted = checkRun(
    GREPTILE,
    'Greptile Review',
    'failure',
    '3/5',
    '2 files reviewed, 1 comment. It is below the confidence threshold.',
  );
  expect(statesOf([comment(GREPTILE, outside), counted])).toEqual(['complete']);
});

test("CodeRabbit's notice refutes its green status for as long as it stands", () => {
  const posts = [comment(RABBIT, rabbit.notice('rate limited')), rabbitStatus('success', 'Review completed')];
  expect(statesOf(posts, { headSince: minute(2) })).toEqual(['failed']);
});

test.each([
  [COPILOT, copilot.section('Open (1)', copilot.item('High', 'Wrong', 101))],
  [CLAUDE, claude.review('<!-- bughunter:open-items:v1 count=1\nr101 normal 40 src/cart.js\n-->')],
  [CUBIC, cubic.review('1 existing issue remains and no new issues found', 'P1: Wrong.')],
  [QODO, qodo.summary(1, [qodo.badge('Action required'), qodo.entry('Wrong')])],
])('%s says which earlier threads are still open', (login, body) => {
  const [, later] = reviewsOf([review(login, '', ['Wrong.'], { commit: OLD }), review(login, body)]);
  expect(later).toMatchObject({ state: 'complete', findings: [], stillOpen: ['T101'] });
});

describe('edits', () => {
  test('a comment that the bot edits in place speaks as of the edit', () => {
    const sticky = comment(RABBIT, rabbit.notice('rate limited'), { edit: { by: RABBIT, at: minute(30) } });
    const reviews = reviewsOf([sticky, review(RABBIT, rabbit.posted(0), [], { commit: OLD })]);
    expect(reviews.map(({ state, at }) => [state, at])).toEqual([
      ['complete', minute(2)],
      ['failed', minute(30)],
    ]);
  });

  test.each([
    ['a clean verdict', [comment(RABBIT, rabbit.clean(), BY_AUTHOR)], []],
    ['an outage', [comment(RABBIT, rabbit.notice('rate limited'), BY_AUTHOR)], []],
    [
      'a notice taken out beside a green status',
      [comment(RABBIT, 'Hello.', BY_AUTHOR), rabbitStatus('success', 'Review completed')],
      [],
    ],
    ['a clean review', [review(RABBIT, rabbit.posted(0), [], BY_AUTHOR)], ['failed']],
    ['an emptied review', [review(RABBIT, '', ['Wrong.'], BY_AUTHOR)], ['failed']],
  ])('%s, edited in by someone else, is not believed', (_, posts, states) => {
    expect(statesOf(posts)).toEqual(states);
  });

  test('the findings of a body that someone else edited are blockers', () => {
    const posts = [
      review(RABBIT, rabbit.callout(1, ['a.js:1', 'Minor', 'One']), [], BY_AUTHOR),
      comment(GREPTILE, greptile.outside(1, ['a.js', greptile.finding(['P3'])]), BY_AUTHOR),
    ];
    expect(findingsOf(posts).map(({ severity }) => severity)).toEqual(['blocker', 'blocker']);
    expect(statesOf(posts)).toEqual(['failed', 'failed']);
  });
});

describe('which bots are read', () => {
  const logins = (posts, named) => read(posts, { named }).map(({ login }) => login);

  test('a hosted bot, once it comments or reviews', () => {
    expect(logins([comment(GEMINI, 'Hello.'), review(CLAUDE, '', ['Wrong.'])])).toEqual([CLAUDE, GEMINI]);
  });

  test('by its signals alone, though it is not named', () => {
    const posts = [rabbitStatus('pending'), reaction(CODEX, 'eyes')];
    expect(logins(posts)).toEqual([RABBIT, CODEX]);
  });

  test.each(WHEN_NAMED)('%s, only when it is named', (login) => {
    const posts = [review(login, '', ['Wrong.'])];
    expect([logins(posts, []), logins(posts, [login])]).toEqual([[], [login]]);
  });

  test('a bot with threads that is not read gets a note, with the line that would count it', () => {
    const posts = [
      ...[CUBIC, CUBIC, OTHER, RABBIT, 'Copilot[bot]', 'maintainer'].map((login) =>
        review(login, '', ['Wrong.']),
      ),
      comment('deploy[bot]', 'Deployed.'),
    ];
    expect(notesOnUnnamedBots(conversationOf(posts), [OTHER])).toEqual([
      `${CUBIC} opened 2 review threads that the gate does not count. To count its findings, add this line under "sources" in the configuration: '${CUBIC}': {}`,
    ]);
  });

  test('a hosted bot is told by its login alone', () => {
    expect([RABBIT, 'Copilot', QODO, OTHER, 'coderabbitai'].filter(isHostedBot)).toEqual([RABBIT, 'Copilot']);
  });

  test('any other bot, only when it is named, and once', () => {
    const posts = [review(OTHER, '', ['Wrong.']), review('maintainer', '', ['Wrong.'])];
    expect([logins(posts), logins(posts, [OTHER, OTHER, 'maintainer'])]).toEqual([[], [OTHER]]);
  });

  test("Copilot under its other name, but not its coding agent's comments", () => {
    expect(logins([review('Copilot[bot]', '', ['Wrong.'])], ['Copilot[bot]'])).toEqual([COPILOT]);
    expect(logins([comment('Copilot[bot]', 'Done.')])).toEqual([]);
  });

  test('a thread whose review is not listed stands for one', () => {
    const [only] = reviewsOf([review(CLAUDE, '', [{ body: 'Wrong.', reviewId: undefined, commit: OLD }])]);
    expect(only).toMatchObject({ state: 'complete', commit: OLD, findings: [{ key: 'T101' }] });
  });
});

describe('other wordings', () => {
  const finished = (text) => comment(CLAUDE, `**Claude finished @ana's task**\n\n---\n${text}`);
  const verdict = (line) => review(COPILOT, `${line}\n\nIt is charged twice.\n\n**Findings:** None`);
  const paused = '<!-- This is an auto-generated comment: review paused by coderabbit.ai -->';

  test.each([
    ['a closer look in another heading', [verdict('## 🔵 Needs a closer look')], 'failed'],
    ['a closer look in bold', [verdict('**🔵 Needs a closer look**')], 'failed'],
    ["a new verdict of Copilot's", [verdict('### ⚪ Cannot tell')], 'failed'],
    ["a warning as Copilot's verdict", [verdict('### ⚠️ Ask a person')], 'failed'],
    ['the Free plan as a heading', [comment(RABBIT, '> ## 🎁 Summarized by CodeRabbit Free')], 'failed'],
    [
      'a pause after a review with no body',
      [review(RABBIT, '', ['**One**']), comment(RABBIT, paused)],
      'complete',
    ],
    [
      'Claude, clean in part',
      [finished('### Review\n\nNo issues found in the tests.\n\nIt leaks.')],
      'failed',
    ],
    ['Claude, with a reservation', [finished('### Review\n\nLGTM.\n\nHowever, it leaks.')], 'failed'],
    [
      'Claude, with a graded defect',
      [finished('### Review\n\nLGTM.\n\n- **Critical:** it leaks.')],
      'failed',
    ],
    ['Claude, with an empty grade', [finished('### Review\n\nLGTM.\n\n**Critical:** none.')], 'complete'],
    ['Claude, with a tally', [finished('### Review\n\nLGTM.\n\n- Critical: 0\n- Major: _None_')], 'complete'],
    [
      'Claude, going on in a comment',
      [comment(CLAUDE, 'No issues found.\n\n### Notes\n\nIt is slow.')],
      'failed',
    ],
    ['Claude, with a further heading', [review(CLAUDE, 'LGTM.\n\n### Bugs\n\nIt leaks.')], 'failed'],
    ['Claude, clean in whole', [finished('### Review\n\nNo issues found in this PR.')], 'complete'],
    ['Claude, in the first person', [finished('## Review complete\n\nI found no issues.')], 'complete'],
    ['Claude, with no heading', [finished('Review: looks good.')], 'complete'],
    ['Claude, with prose and no heading', [finished('Review: it leaks.')], 'failed'],
    ['Claude, in progress', [comment(CLAUDE, '### Review in progress')], 'running'],
    [
      'cubic, behind a marker',
      [review(CUBIC, '<!-- cubic:start -->**No issues found** across 1 file')],
      'complete',
    ],
    [
      'Sourcery, with no greeting',
      [review(SOURCERY, "I've reviewed your changes and they look great!")],
      'complete',
    ],
  ])('%s', (_, posts, state) => {
    expect(statesOf(posts)).toEqual([state]);
  });
});

describe('the files that a review skipped', () => {
  const lists = [
    fold('⛔ Files ignored due to path filters (1)', '* `a.lock` is excluded by `!**/*.lock`'),
    fold('📒 Files selected for processing (1)', '* `b.js`'),
    fold(
      '✅ Files skipped from review due to trivial changes: 2',
      '<dl>\n<dd>\n\n* c d.md\n* pkg/__init__.py\n\n</dd>\n</dl>',
    ),
    fold('🚧 Files skipped from review as they are similar to previous changes (1)', '* e.js'),
  ].join('\n');
  const unreviewed = fold('Files not reviewed (2)', '* **a.lock**: Generated file\n* _b.js: Low risk');

  test.each([
    [review(RABBIT, rabbit.posted(0, lists)), ['a.lock', 'c d.md', 'pkg/__init__.py']],
    [comment(RABBIT, rabbit.clean() + lists), ['a.lock', 'c d.md', 'pkg/__init__.py']],
    [review(RABBIT, rabbit.posted(0, code(lists))), []],
    [review(COPILOT, `${copilot.generated('no comments')}\n${unreviewed}\n\n- A tip.`), ['a.lock', '_b.js']],
  ])('%#', (post, files) => {
    expect(reviewsOf([post])).toMatchObject([{ state: 'complete', skipped: files }]);
  });
});
