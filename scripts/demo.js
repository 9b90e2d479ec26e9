// One pull request through three rounds: the real bundle, against a GitHub on loopback. See docs/guide.md
// The bot, the prover and the author are scripted; the verdicts are the gate's, and the new test really runs.
// With --markdown it prints the pull request's whole comment at each step.
// With --replay it replays a made-up history of merged pull requests instead, and --html FILE writes that page.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { startGitHub } from '../__tests__/support/local-github.js';
import { makeUpHistory } from './replay-history.js';

const BOT = 'coderabbitai[bot]';

const MAIN = {
  'package.json': '{ "type": "module" }\n',
  '.github/convergence-gate.yml': `preset: recommended
evidence: { runners: [node], new_tests: true, ask: all }
sources: { '${BOT}': { required: true } }
`,
};

const cart = (total) => `export const total = (sum, discount) => ${total};\n`;
const shipping = (comparison) => `export const shipping = (total) => (total ${comparison} 50 ? 0 : 5);\n`;
const FORMAT = 'export const format = (amount) => `$${amount.toFixed(2)}`;\n';

const TWICE = { path: 'src/cart.js', title: 'The discount is applied twice', reason: '10% takes 19% off.' };
const FIFTY = {
  path: 'src/shipping.js',
  title: 'An order of exactly 50 pays for shipping',
  reason: 'The shop promises free shipping from 50.',
};
const NULL = { path: 'src/format.js', title: 'format crashes on null', reason: 'Nothing guards toFixed.' };

const NEW_TEST = {
  runner: 'node',
  file: 'test/free-shipping.test.js',
  test: 'an order of 50 ships free',
  source: `import { equal } from 'node:assert/strict';
import { test } from 'node:test';
import { shipping } from '../src/shipping.js';

test('an order of 50 ships free', () => equal(shipping(50), 0));
`,
  fix: [{ file: FIFTY.path, find: 'total > 50', replace: 'total >= 50' }],
};

/** CodeRabbit's review of the head, in its own format. */
function botReviews(pr, findings) {
  const threads = findings.map(({ path, title, reason }) => ({
    path,
    line: 1,
    body: `_⚠️ Potential issue_ | _🟠 Major_\n\n**${title}**\n\n${reason}`,
  }));
  return pr.review(BOT, { body: `**Actionable comments posted: ${findings.length}**`, threads });
}

async function round(pr, files, findings) {
  pr.push(files);
  await pr.run({ checkout: true });
  return pr.run({ event: 'pull_request_review', review: botReviews(pr, findings) });
}

function proverAnswers(pr, { items }) {
  const idOf = ({ title }) => items.find((item) => item.title === title).id;
  const proofs = [
    { id: idOf(FIFTY), answer: 'proven', reason: 'A basket of 50 is charged 5.', evidence: NEW_TEST },
    { id: idOf(NULL), answer: 'no_harm', reason: 'No caller can pass null.' },
  ];
  return pr.run({
    event: 'pull_request_review',
    review: pr.reviews.at(-1),
    checkout: true,
    files: { 'proofs.json': { proofs } },
    inputs: { proofs: 'proofs.json' },
  });
}

const OPENING = {
  [TWICE.path]: cart('sum * (1 - discount) * (1 - discount)'),
  [FIFTY.path]: shipping('>'),
  [NULL.path]: FORMAT,
};

const STEPS = [
  {
    story: 'Round 1. The author opens a pull request, and a bot reviews it.',
    act: (pr) => round(pr, OPENING, [TWICE]),
  },
  {
    story: 'Round 2. The author fixes that. The bot finds two more things, in code that it had already seen.',
    act: (pr) => round(pr, { [TWICE.path]: cart('sum * (1 - discount)') }, [FIFTY, NULL]),
  },
  {
    story: 'Still round 2. A prover writes a test for one, and finds no harm in the other.',
    act: proverAnswers,
  },
  {
    story: 'Round 3. The author fixes the proven defect, and leaves the advice.',
    act: (pr) => round(pr, { [FIFTY.path]: shipping('>=') }, []),
  },
];

const indented = (text, spaces) => text.replace(/^(?=.)/gm, ' '.repeat(spaces));

function itemText({ outcome, rule, title, file, line, why, answer, evidence }) {
  const details = [why, answer?.reason && `Prover: ${answer.reason}`, evidence?.detail].filter(Boolean);
  return `${outcome.padEnd(10)}${title} (${file}:${line}) [${rule}]\n${indented(details.join('\n'), 10)}`;
}

async function tellRounds(github, options) {
  github.setBranch('discounts', 'main');
  const pr = github.openPullRequest(undefined, { branch: 'discounts' });
  let before = { items: [] };
  for (const { story, act } of STEPS) {
    console.log(`${story}\n`);
    const { result, stdout, stderr } = await act(pr, before);
    if (!result) throw new Error(`The gate gave no verdict.\n${stdout}${stderr}`);
    const isNews = ({ id, rule }) => !before.items.some((item) => item.id === id && item.rule === rule);
    const news = indented(result.items.filter(isNews).map(itemText).join('\n'), 2);
    const { context, state } = github.statuses(pr.head).at(-1);
    console.log(options.markdown ? pr.commentsBy()[0].body : news);
    console.log(`\n  => ${context}: ${state} (${result.status})\n`);
    before = result;
  }
}

async function showReplay(github, { markdown, html }) {
  makeUpHistory(github);
  const options = [
    ...(markdown ? ['--format', 'markdown'] : []),
    ...(html ? ['--html', path.resolve(html)] : []),
  ];
  const { code, stdout, stderr } = await github.cli(['replay', 'acme/shop', ...options]);
  if (code !== 0) throw new Error(`The replay failed.\n${stdout}${stderr}`);
  console.log(
    `A made-up history of merged pull requests.\n\n$ convergence-gate replay acme/shop\n\n${stdout}${stderr}`,
  );
}

const { values: options } = parseArgs({
  options: { markdown: { type: 'boolean' }, replay: { type: 'boolean' }, html: { type: 'string' } },
});
const github = await startGitHub({ files: options.replay ? {} : MAIN });
process.once('SIGINT', () => github.stop().finally(() => process.exit(130)));
try {
  await (options.replay ? showReplay : tellRounds)(github, options);
} finally {
  await github.stop();
}
