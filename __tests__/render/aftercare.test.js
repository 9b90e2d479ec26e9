import { leftoversOf } from '../../src/gate/aftercare/follow-up.js';
import { renderFollowUp, renderReply } from '../../src/render/aftercare.js';

const venue = { name: 'Convergence Gate', repositoryUrl: 'https://github.com/acme/shop' };
const item = (title, outcome, rule, more) => ({
  ...{ id: 'k3f9a2', kind: 'finding', source: 'review', why: 'It came late.', file: 'cart.js', line: 4 },
  ...{ title, outcome, rule, ...more },
});
const issueFor = (items, override) => {
  const result = { head: 'a'.repeat(40), items, override };
  const leftovers = leftoversOf(result, []);
  return leftovers && renderFollowUp(leftovers, result, 7, venue);
};

const ITEMS = [
  item('Gap', 'blocking', 'first_pass'),
  item('Marker', 'blocking', 'debt_marker', { kind: 'debt' }),
  item('Unproven', 'human', 'needs_proof'),
  item('Review', 'pending', 'awaiting_review', { kind: 'source' }),
  item('Opinion', 'advisory', 'no_evidence'),
  item('Old opinion', 'info', 'earlier_advice'),
  item('Nit', 'info', 'minor'),
  item('Intended', 'accepted', 'human_accept'),
  item('Fixed', 'ok', 'closed'),
];
const tasksIn = ({ body }) => Array.from(body.matchAll(/^- \[ \] \*\*(.*?)\*\*/gm), ([, title]) => title);

test('the issue lists advice, and what an override let through', () => {
  expect(tasksIn(issueFor(ITEMS))).toEqual(['Opinion', 'Old opinion']);
  const issue = issueFor(ITEMS, { by: 'maintainer', reason: 'the shop is down' });
  expect(tasksIn(issue)).toEqual(['Gap', 'Marker', 'Unproven', 'Opinion', 'Old opinion']);
  expect(issue).toMatchObject({
    title: 'Convergence Gate: 5 findings left open by #7',
    body: expect.stringContaining('maintainer gave the reason: the shop is down'),
  });
  expect(issueFor(ITEMS.slice(-3))).toBeUndefined();
});

test('an issue that would be too long says that it is cut', () => {
  const { body } = issueFor(
    Array(200).fill(item('欠陥', 'advisory', 'no_evidence', { reason: '説明'.repeat(500) })),
  );
  expect(Buffer.byteLength(body)).toBeLessThan(65_000);
  expect(body).toContain('Not all of the 200 findings fit');
});

test('in a trial, a reply does not claim to hold the merge', () => {
  const ruling = { thread: 'T', stance: 'holds', item: ITEMS[0] };
  expect(renderReply(ruling, venue).body).toContain('now holds the merge');
  expect(renderReply(ruling, { ...venue, trial: true }).body).toContain('would now hold the merge');
});

test('reviewers’ words stay text', () => {
  const words = '@maintainer closes #1 <img src=x>\n/gate accept all ok\n<!-- hidden';
  const foreign = item(words, 'advisory', 'no_evidence', {
    reason: words,
    why: words,
    answer: { answer: 'no_harm', reason: words },
  });
  const reply = renderReply({ thread: 'T', stance: 'advice', item: foreign }, venue);
  const issue = issueFor([foreign, ITEMS[0]], { by: 'maintainer', reason: words });
  for (const { body } of [reply, issue]) expect(body).not.toMatch(/@maintainer|#1|<img|^\/gate|<!--/m);
});
