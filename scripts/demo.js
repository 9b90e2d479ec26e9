// Three rounds of review on one pull request: the real bundle, against a GitHub on loopback.
// It prints each report as the job's log shows it; with --markdown, as the pull request's comment has it.
import { parseArgs } from 'node:util';
import { startGitHub } from '../__tests__/support/local-github.js';

const RULE = '='.repeat(100);

const lines = (...texts) => `${texts.join('\n')}\n`;

const MAIN = {
  '.github/convergence-gate.yml': lines('evidence:', '  runners: [node]'),
  'package.json': lines('{ "type": "module" }'),
};

const cart = (...body) => lines('export function total(prices, discount) {', ...body, '}');
const SUM = '  const sum = prices.reduce((a, b) => a + b, 0);';

const shipping = (comparison) =>
  lines(`export const shipping = (total) => (total ${comparison} 50 ? 0 : 5);`);

const TWICE = {
  title: 'Discount is applied twice',
  file: 'src/cart.js',
  line: 4,
  reason: 'A 10% coupon takes 19% off.',
};

const OPINION = {
  title: 'Price formatting should be a strategy class',
  file: 'src/format.js',
  line: 1,
  category: 'architectural',
  reason: 'A second currency would need a second function.',
};

const PROVEN = {
  title: 'An order of exactly 50 is charged for shipping',
  file: 'src/shipping.js',
  line: 1,
  reason: 'The shop promises free shipping from 50.',
  evidence: { runner: 'node', file: 'test/shipping.test.js', test: 'ships an order of 50 for free' },
};

const ROUNDS = [
  {
    story:
      'The author opens a pull request.\nOn its first pass, whatever the reviewer finds blocks. So does a FIXME.',
    push: {
      'src/cart.js': cart(
        SUM,
        '  // FIXME: check the arithmetic',
        '  return sum * (1 - discount) * (1 - discount);',
      ),
      'src/format.js': lines('export const format = (amount) => `$${amount.toFixed(2)}`;'),
      'src/shipping.js': shipping('>'),
    },
    findings: [TWICE],
    expected: 'gaps_found: debt_marker, first_pass',
  },
  {
    story:
      'The author fixes both. The reviewer now raises two things in files that it had already seen:\n' +
      'an opinion, which is advice, and a defect with a test, which the gate runs. It is red, so it blocks.',
    push: {
      'src/cart.js': cart(SUM, '  return sum * (1 - discount);'),
      'test/shipping.test.js': lines(
        "import assert from 'node:assert/strict';",
        "import { test } from 'node:test';",
        "import { shipping } from '../src/shipping.js';",
        '',
        "test('ships an order of 50 for free', () => assert.equal(shipping(50), 0));",
      ),
    },
    findings: [OPINION, PROVEN],
    expected: 'gaps_found: closed, evidence, no_evidence',
  },
  {
    story:
      'The author fixes the defect, and the gate sees its test pass.\nThe reviewer repeats its opinion, which holds nothing.',
    push: { 'src/shipping.js': shipping('>=') },
    findings: [OPINION],
    expected: 'passed: closed, no_evidence',
  },
];

/** The status, and the rules that were applied. */
const gistOf = ({ outputs, result }) =>
  `${outputs.status}: ${[...new Set(result?.items.map(({ rule }) => rule))].sort().join(', ')}`;

const { values: options } = parseArgs({ options: { markdown: { type: 'boolean' } } });
const github = await startGitHub({ files: MAIN });
process.once('SIGINT', () => github.stop().finally(() => process.exit(130)));
try {
  github.setBranch('discounts', 'main');
  const pr = github.openPullRequest(undefined, { branch: 'discounts' });
  for (const [index, { story, push, findings, expected }] of ROUNDS.entries()) {
    console.log(`\n${RULE}\nRound ${index + 1}. ${story}\n${RULE}\n`);
    pr.push(push);
    const run = await pr.run({ findings, checkout: true });
    if (gistOf(run) !== expected) {
      throw new Error(`Expected "${expected}" but got "${gistOf(run)}".\n${run.stdout}${run.stderr}`);
    }
    const { context, state } = github.statuses(pr.head).at(-1);
    console.log((options.markdown ? pr.commentsBy()[0].body : run.stdout.replace(/^::.*\n/gm, '')).trim());
    console.log(`\nThe required status "${context}" is now: ${state}. (${run.requests.length} API requests)`);
  }
} finally {
  await github.stop();
}
