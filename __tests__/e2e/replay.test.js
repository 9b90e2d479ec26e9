// The bundled command, beside the bundled Action.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { CART, DISCOUNT, JITTER, RETRY, startReplayable } from '../replay/replay.js';
import { stopGitHubs } from '../support/local-github.js';
import { openReviewed } from '../support/reviewed-pull-request.js';

afterEach(stopGitHubs);

test("agrees with an installed Action on a bot's findings, and ignores what that recorded", async () => {
  const github = await startReplayable();
  const pr = openReviewed(github, [CART, RETRY]);
  const live = [];
  for (const findings of [[DISCOUNT], [JITTER]]) {
    await pr.run();
    live.push(
      (await pr.run({ event: 'pull_request_review', review: pr.botReviews(findings) })).result.status,
    );
    if (live.length === 1) pr.change(findings);
  }
  const recorded = await pr.run({ findings: [{ title: 'Only a findings file says this' }] });
  pr.merge();
  const { json } = await github.cli(['replay', 'acme/shop', '--format', 'json']);
  expect([live, recorded.result.status]).toEqual([['gaps_found', 'passed'], 'gaps_found']);
  expect(json.pulls[0].rounds.map(({ status }) => status)).toEqual(live);
});

test('at an interrupt, reports what it has and how to go on', async () => {
  const github = await startReplayable();
  for (const file of ['a.js', 'b.js', 'c.js', 'd.js', 'e.js']) {
    const pr = openReviewed(github, [file]);
    pr.botReviews([]);
    pr.merge('maintainer', { squash: true });
  }
  const child = spawn(process.execPath, ['dist/cli.js', 'replay', 'acme/shop'], { env: github.envWith() });
  const printed = text(child.stdout);
  // The fifth starts once one of the first four has ended.
  github.onRequest(({ body }) => body?.variables?.number === 1 && !child.killed && child.kill('SIGINT'));
  expect((await once(child, 'close'))[0]).toBe(1);
  expect(await printed).toMatch(
    /on [1-4] merged pull[^]*The replay was interrupted\.\n.*--pr [\d,]*1 in place/,
  );
});
