import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import { parseConfig } from '../../src/formats/config.js';
import { stopGitHubs } from '../support/local-github.js';
import { openReviewed, RABBIT } from '../support/reviewed-pull-request.js';
import { CART, cleanSummary, CODEX, DISCOUNT, JITTER, RETRY, startReplayable } from './replay.js';

afterEach(stopGitHubs);

const CONFIG = '.github/convergence-gate.yml';

/** Tells a story on one pull request, merges it, and gives its replay. */
async function replayed(tell, options) {
  const github = await startReplayable(options);
  const pr = openReviewed(github, [CART, RETRY]);
  await tell(pr, github);
  if (!pr.mergedAt) pr.merge();
  github.now(86_400);
  const replay = await github.replayJson();
  const [pull] = replay.pulls;
  return { github, replay, pull, statuses: pull?.rounds.map(({ status }) => status) };
}

/** A gap, its fix with a late opinion, the change that the opinion asked for, and a push that no bot saw. */
function tellLateOpinion(pr, late = JITTER) {
  pr.botReviews([DISCOUNT]);
  pr.change([DISCOUNT]);
  pr.botReviews([late]);
  pr.change([late]);
  pr.botReviews([]);
  pr.change([{ file: CART, line: 90 }]);
}

function mergeSeveral(github, amount, tell = (pr) => pr.botReviews([])) {
  for (let at = 0; at < amount; at++) {
    const file = `src/part${at}.js`;
    const pr = openReviewed(github, [file]);
    tell(pr, file, at);
    pr.merge('maintainer', { squash: true });
  }
}

const numbersOf = (list) => list.map(({ number }) => number);

describe('the figures', () => {
  test('tell each round, what the gate would have saved and what it might have cost', async () => {
    const { github, replay, pull, statuses } = await replayed((pr) => tellLateOpinion(pr));
    expect(statuses).toEqual(['gaps_found', 'passed', 'passed', 'pending']);
    expect(pull).toMatchObject({ passed_in_round: 2, unreviewed: true, asked: 0, advice_later_changed: 1 });
    expect(pull.findings[1].thread_url).toMatch(/#discussion_r/);
    expect(replay.reviewers).toEqual([{ name: RABBIT, blockers: 2, late: 1, changed: 2 }]);
    expect(github.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
    expect(github.requests.length).toBeLessThanOrEqual(20);
    const schema = JSON.parse(readFileSync('schemas/replay.schema.json', 'utf8'));
    expect(new Ajv().validate(schema, replay)).toBe(true);
    expect((await github.replay()).stdout).toMatchSnapshot();
  });

  test('count no change further away, and no minor finding', async () => {
    const { replay, pull } = await replayed((pr) => {
      pr.botReviews([{ ...DISCOUNT, grade: 'minor' }]);
      pr.change([DISCOUNT]);
      pr.botReviews([JITTER]);
      pr.change([{ file: RETRY, line: 20 }]);
    });
    expect(pull.advice_later_changed).toBe(0);
    expect(replay.reviewers).toEqual([{ name: RABBIT, blockers: 1, late: 1, changed: 0 }]);
  });

  test('count a question that a person answered within its round', async () => {
    const { pull, statuses } = await replayed((pr) => {
      pr.botReviews([]);
      pr.change([DISCOUNT]);
      const [thread] = pr.botReviews([{ ...JITTER, grade: 'critical' }]).threads;
      pr.reply(thread, 'maintainer', '/gate accept only the nightly job retries');
    });
    expect([statuses, pull.asked, pull.findings[0].outcome]).toEqual([['passed', 'passed'], 1, 'accepted']);
  });

  test('name a finding of several pull requests, with a ruling that covers it', async () => {
    const github = await startReplayable();
    const titles = ['Retries need some random jitter', 'Retries need random jitter', 'Retries need a limit'];
    mergeSeveral(github, 3, (pr, file, at) => pr.botReviews([{ title: titles[at], file, line: 5 }]));
    const { recurring } = await github.replayJson();
    expect(recurring).toMatchObject([{ title: titles[1], pulls: [2, 1] }]);

    const text = `rulings:\n${recurring[0].ruling}`;
    expect(parseConfig(text, CONFIG).rulings).toHaveLength(1);
    github.commit('main', { [CONFIG]: text });
    const ruled = await github.replayJson();
    expect(ruled.pulls.map(({ status }) => status)).toEqual(['gaps_found', 'passed', 'passed']);
    expect(ruled.recurring[0].ruling).toBeUndefined();
  });
});

describe('a round', () => {
  const green = { creator: RABBIT, context: 'CodeRabbit', state: 'success', description: 'Review completed' };

  test.each([
    [
      'may be only an edit of a summary, which later edits overwrote',
      (pr) => {
        const summary = pr.comment(RABBIT, cleanSummary(pr.head));
        for (const line of [1, 2]) pr.edit(summary, RABBIT, cleanSummary(pr.change([{ file: CART, line }])));
      },
      ['passed', 'passed', 'passed'],
    ],
    [
      'may be only a reaction, which names no commit',
      (pr) => [pr.react(CODEX, '+1'), pr.change([DISCOUNT])],
      ['passed', 'pending'],
    ],
    [
      'may be only a check run, on each of several commits',
      (pr, github) => {
        const output = { title: 'Bugbot Review', summary: 'Bugbot completed review - no issues found!' };
        for (const line of [1, 2])
          github.addCheckRun(pr.change([{ file: CART, line }]), {
            app: 'cursor[bot]',
            name: 'Cursor Bugbot',
            conclusion: 'success',
            output,
          });
      },
      ['passed', 'passed'],
    ],
    [
      'is not a rate limit beside a green status',
      (pr, github) => {
        pr.botReviews([DISCOUNT]);
        pr.change([JITTER]);
        const notice = '<!-- This is an auto-generated comment: rate limited by coderabbit.ai -->';
        const summary = pr.comment(RABBIT, notice);
        github.addStatus(pr.head, green);
        pr.edit(summary, RABBIT, cleanSummary(pr.change([DISCOUNT])));
      },
      ['gaps_found', 'passed'],
    ],
    [
      'has its own review, though that came after the next push',
      (pr) => {
        const first = pr.head;
        pr.change([DISCOUNT]);
        pr.botReviews([DISCOUNT], first);
        pr.botReviews([]);
      },
      ['gaps_found', 'passed'],
    ],
    [
      "never sees a later commit's review",
      (pr) => {
        const first = pr.head;
        pr.change([JITTER]);
        pr.botReviews([JITTER]);
        pr.botReviews([], first);
      },
      ['gaps_found'],
    ],
    [
      'does not see a review that came after the merge',
      (pr) => [pr.botReviews([]), pr.change([DISCOUNT]), pr.merge(), pr.botReviews([DISCOUNT])],
      ['passed', 'pending'],
    ],
    [
      'sees a resolution only at the merge',
      (pr) => {
        pr.resolve(pr.botReviews([DISCOUNT]).threads[0], 'maintainer');
        for (const line of [1, 2]) pr.botReviews([], pr.change([{ file: RETRY, line }]));
      },
      ['gaps_found', 'gaps_found', 'passed'],
    ],
    [
      'can be on a commit that a force-push went back to',
      (pr, github) => {
        const first = pr.head;
        pr.botReviews([DISCOUNT]);
        pr.botReviews([], pr.change([DISCOUNT]));
        github.setBranch(pr.branch, first);
      },
      ['gaps_found', 'passed', 'gaps_found'],
    ],
  ])('%s', async (_, tell, expected) => {
    expect((await replayed(tell)).statuses).toEqual(expected);
  });

  test('that only rebases a reviewed change is reviewed', async () => {
    const { pull } = await replayed((pr, github) => {
      pr.botReviews([]);
      github.commit('main', { 'other.js': 'other\n' });
      pr.rebase();
    });
    expect(pull).toMatchObject({ unreviewed: false, status: 'passed' });
  });
});

describe('the configuration', () => {
  test("is the default branch's of today, unless a file is given", async () => {
    const { github, statuses } = await replayed((pr, github) => {
      tellLateOpinion(pr);
      github.commit('main', { [CONFIG]: 'evidence: { ask: all }' });
    });
    expect(statuses[1]).toBe('human_needed');
    writeFileSync(path.join(github.site.folder, 'empty.yml'), '');
    expect((await github.replayJson('--config-file', 'empty.yml')).pulls[0].rounds[1].status).toBe('passed');
  });

  test('does not make every round wait for what only a workflow hands in', async () => {
    const config = 'checks: [{ name: build, run: exit 1 }]\nsources: { review: { required: true } }';
    const { statuses } = await replayed((pr) => pr.botReviews([]), { files: { [CONFIG]: config } });
    expect(statuses).toEqual(['passed']);
  });
});

describe('the choice of pull requests', () => {
  test('goes by the time of the merge, and not of the last comment', async () => {
    const github = await startReplayable({ limits: { pageSize: 2 } });
    mergeSeveral(github, 5);
    for (const pr of github.site.pullRequests.slice(0, 2)) pr.comment('author', 'Still good');
    expect(numbersOf((await github.replayJson('--last', '2')).pulls)).toEqual([5, 4]);
    expect(numbersOf((await github.replayJson('--pr', '1,3', '--pr', '#1')).pulls)).toEqual([1, 3]);
  });

  test('skips each that cannot be replayed, with the cause, and goes on', async () => {
    const github = await startReplayable();
    mergeSeveral(github, 2, (pr, file, at) => {
      const { commit } = pr.botReviews([]);
      pr.change([{ file, line: 1 }], 'amend');
      if (at === 0) github.forget(commit);
    });
    openReviewed(github, [CART]);
    const { code, json } = await github.replay('--pr', '1,2,3,4', '--format', 'json');
    expect([code, numbersOf(json.pulls)]).toEqual([0, [2]]);
    expect(json.skipped).toEqual([
      { number: 1, why: 'A commit that a bot reviewed is no longer on GitHub.' },
      { number: 3, why: 'It has not been merged.' },
      { number: 4, why: expect.stringContaining('Could not resolve to a PullRequest') },
    ]);
    expect((await github.replay('--pr', '1')).code).toBe(1);
  });

  test('at a rate limit, reports what it has and how to go on', async () => {
    const github = await startReplayable({ limits: { requestsPerHour: 45 } });
    mergeSeveral(github, 10);
    const { code, json } = await github.replay('--format', 'json');
    expect([code, json.pulls.length > 0, json.skipped]).toEqual([1, true, []]);
    expect(json.stopped.why).toMatch(/^GitHub's rate limit lifts in \d+ min\.$/);
    expect((await github.replay()).stdout).toMatch(/Stopped early\n.*\n.*run it again with --pr [\d,]+ /);

    github.limits.requestsPerHour = 1000;
    const rest = await github.replayJson('--pr', json.stopped.remaining.join());
    expect(new Set(numbersOf([...json.pulls, ...rest.pulls])).size).toBe(10);
  });

  test('stops at once if the token may not read pull requests whole', async () => {
    const github = await startReplayable();
    mergeSeveral(github, 6);
    const permissions = { contents: 'read', 'pull-requests': 'read' };
    const { code, json } = await github.cliFromSource(['acme/shop', '--format', 'json'], { permissions });
    expect([code, json.skipped, json.stopped.remaining.length]).toEqual([1, [], 6]);
    expect(json.stopped.why).toMatch(/^GitHub refused .* the token can read contents, pull requests, checks/);
    expect(json.stopped.why).not.toContain('workflow');
  });

  test.each([
    [0, 'There is nothing to replay: acme/shop has no merged pull requests.\n'],
    [
      2,
      'There is nothing to replay: no bot that the gate reads reviewed the 2 pull requests read from acme/shop before the merge.\n',
    ],
  ])('with %i merged and no bot reviews gives one sentence', async (amount, stdout) => {
    const github = await startReplayable();
    mergeSeveral(github, amount, (pr) => pr.review('tester', { body: 'Looks good' }));
    expect(await github.replay()).toMatchObject({ code: 0, stdout, stderr: '' });
  });
});

test.each([
  [['acme'], '"acme" is not a repository. Write OWNER/REPO'],
  [['acme/..'], 'is not a repository'],
  [[], 'cannot tell which repository is meant. Write OWNER/REPO,'],
  [['acme/other'], 'Check the address'],
  [['acme/shop', '--last', '0'], 'Give a whole number above 0.'],
  [['acme/shop', '--last', '3', '--pr', '1'], 'cannot be used with'],
  [['acme/shop', '--config', 'none.yml'], 'The default branch has no none.yml.'],
  [['acme/shop', '--config-file', 'none.yml'], 'none.yml does not exist.'],
  [['acme/shop', '--config-file', 'bad.yml'], 'bad.yml, line 1:'],
  [['acme/shop', '--html', 'bad.yml/page.html'], 'could not be written'],
])('%j is bad input', async (args, message) => {
  const github = await startReplayable();
  writeFileSync(path.join(github.site.folder, 'bad.yml'), 'presets: none');
  expect(await github.cliFromSource(args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test('shows its progress only on a terminal, and wipes it', async () => {
  const github = await startReplayable();
  mergeSeveral(github, 5);
  const { stderr } = await github.cliFromSource(['https://github.com/acme/shop.git'], { isTTY: true });
  expect(stderr.split('\r\x1b[K').slice(-2)).toEqual(['Replayed 1 of 5 pull requests', '']);
});

test("reviewers' and authors' words stay text, on the page and on the terminal", async () => {
  const title = 'Escape `<script>alert(1)</script>` <img src=x> \x1b[31m"first" | [a](b)';
  const github = await startReplayable();
  mergeSeveral(github, 2, (pr, file) => {
    pr.title = title;
    pr.botReviews([{ title, file, line: 1 }]);
  });
  const { stdout } = await github.replay('--html', 'out/replay.html');
  const page = readFileSync(path.join(github.site.folder, 'out/replay.html'), 'utf8');
  expect(page).toContain('<code>&#60;script&#62;alert(1)');
  expect(page).not.toMatch(/<(?:script|img|link)|url\(|@import/);
  expect(stdout + page).not.toContain('\x1b');
  const { stdout: markdown } = await github.replay('--format', 'markdown');
  expect(markdown.replace(/```yaml[^]*```/, '')).not.toMatch(/<img|\[a\]\(b/);
});
