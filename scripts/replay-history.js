// A made-up history for the replay's demo and picture. The bot and the authors are scripted; the verdicts are the gate's.
import { openReviewed } from '../__tests__/support/reviewed-pull-request.js';

const finding = (name, line, title, grade) => ({ file: `src/${name}.js`, line, title, grade });
const jitter = (name) => finding(name, 30, 'Retries need jitter');

/**
 * Each round is one review, after which the author changes the flagged code and pushes. A finding is late if its
 * file did not change before its round. `ends` is 'reviewed', 'open' (merged as it stood) or 'unreviewed'.
 */
const PULL_REQUESTS = [
  {
    title: 'Add discount codes',
    rounds: [
      [
        finding('cart', 40, 'The discount is applied twice'),
        finding('codes', 12, 'Expired codes still work'),
      ],
      [finding('format', 8, '`format` crashes on null')],
      [finding('labels', 21, 'Extract the duplicated label logic')],
      [],
    ],
  },
  { title: 'Fix the rounding of VAT', rounds: [[]] },
  {
    title: 'Retry failed webhooks',
    rounds: [
      [finding('webhooks', 55, 'A failed delivery is retried for ever')],
      [finding('webhooks', 70, 'The attempt counter is never saved')],
      [jitter('jobs/deliver')],
      [],
    ],
  },
  {
    title: 'Export orders as CSV',
    rounds: [
      [finding('export', 18, 'Quotes in names are not escaped')],
      [finding('download', 44, "Any user can download another's orders", 'critical')],
      [],
    ],
  },
  {
    title: 'Cache the product list',
    rounds: [[finding('cache', 25, 'Prices stay stale after an update'), jitter('jobs/refresh')]],
    ends: 'open',
  },
  {
    title: 'Send a receipt by e-mail',
    rounds: [[finding('receipt', 33, 'The receipt is sent before the payment clears')], []],
    ends: 'unreviewed',
  },
];

export function makeUpHistory(github) {
  for (const [place, { title, rounds, ends = 'reviewed' }] of PULL_REQUESTS.entries()) {
    const own = { file: `src/part-${place}.js`, line: 1 };
    const pr = openReviewed(github, [own.file, ...rounds.flat().map(({ file }) => file)], { title });
    for (const findings of rounds) {
      github.now(300);
      pr.botReviews(findings);
      if (findings.length > 0 && ends !== 'open') pr.change(findings);
    }
    if (ends === 'unreviewed') pr.change([own]);
    pr.merge('maintainer', { squash: true });
  }
}
