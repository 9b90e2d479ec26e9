// The README's story: a bot's late findings, and what a prover makes of them. The new tests really run.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { source, Story } from '../__tests__/support/story.js';

const BOT = 'coderabbitai[bot]';
const PRICE = 'src/price.js';
const priceWith = (formula) =>
  `const half = (cents) => cents / 2;\nexports.price = (item) => (item.sale ? ${formula} : item.cents);\n`;

const TAX = { title: 'Totals ignore tax', file: 'src/cart.js', line: 12, reason: 'Tax is never added.' };
const TWICE = {
  title: 'The discount is applied twice',
  file: PRICE,
  line: 2,
  reason: 'The price is halved, and then again.',
};
const JITTER = {
  title: 'Retries need jitter',
  file: 'src/retry.js',
  line: 10,
  reason: 'Clients retry in step.',
};
const KEY = {
  title: 'The API key is logged',
  file: 'src/retry.js',
  line: 60,
  grade: '🔴 Critical',
  reason: 'It is in the URL.',
};

const NEW_TEST = {
  runner: 'node',
  file: 'test/sale.test.js',
  test: 'a sale item costs half',
  source: `const { equal } = require('node:assert');
const { test } = require('node:test');
const { price } = require('../src/price.js');

test('a sale item costs half', () => equal(price({ cents: 100, sale: true }), 50));
`,
  fix: [{ file: PRICE, find: 'half(half(item.cents))', replace: 'half(item.cents)' }],
};

function botReviews(story, findings) {
  const post = (body) => {
    story.comment(BOT, body);
    return story.conversation.comments.pop();
  };
  const commit = story.head;
  const review = { ...post(`**Actionable comments posted: ${findings.length}**`), commit };
  story.conversation.reviews.push(review);
  for (const { title, file, line, reason, grade = '🟠 Major' } of findings) {
    const opening = post(`_⚠️ Potential issue_ | _${grade}_\n\n**${title}**\n\n${reason}`);
    story.conversation.threads.push({
      ...{ id: opening.id, path: file, line, commit, reviewId: review.id },
      ...{ opening, replies: [], resolved: false },
    });
  }
  return story.run();
}

/** Runs a command on the story's price.js, with the files that the gate lays over it. */
const runnerOf =
  (story) =>
  ({ args: [program, ...args], texts }) => {
    const cwd = mkdtempSync(path.join(tmpdir(), 'screenshot-'));
    for (const [file, text] of [[PRICE, story.text(PRICE)], ...texts]) {
      mkdirSync(path.join(cwd, path.dirname(file)), { recursive: true });
      writeFileSync(path.join(cwd, file), text);
    }
    const { status, stdout } = spawnSync(program, args, { cwd, encoding: 'utf8' });
    rmSync(cwd, { recursive: true });
    return { exitCode: status, output: stdout.replaceAll(cwd + path.sep, '') };
  };

/** Round 2: the first pass is fixed, and the bot finds something new in code that it had seen. */
async function lateFindings(findings) {
  const story = new Story({
    config: { preset: 'recommended', evidence: { runners: ['node'], new_tests: true, ask: 'all' } },
    change: {
      'src/cart.js': source('cart'),
      'src/retry.js': source('retry'),
      [PRICE]: priceWith('half(half(item.cents))'),
    },
  });
  await botReviews(story, [TAX]);
  story.touch('cart', TAX.line);
  await story.run();
  const asked = await botReviews(story, findings);
  const answer = (...answers) => {
    const proofs = answers.map(([finding, fields]) => ({ id: asked.item(finding).id, ...fields }));
    return story.run({
      files: { 'proofs.json': { proofs } },
      findings: [],
      proofs: ['proofs.json'],
      runner: runnerOf(story),
    });
  };
  return { story, asked, answer };
}

async function proven() {
  const { story, answer } = await lateFindings([TWICE, JITTER]);
  const result = await answer(
    [TWICE, { answer: 'proven', reason: 'A sale item costs a quarter.', evidence: NEW_TEST }],
    [JITTER, { answer: 'no_harm', reason: 'Only the nightly job retries.' }],
  );
  return { story, result };
}

export const PROOF_SCENES = {
  needs_proof: async () => (await lateFindings([TWICE, KEY])).asked,

  proven: async () => (await proven()).result,

  async proof_closed() {
    const { story } = await proven();
    story.push({ [PRICE]: priceWith('half(item.cents)') });
    return story.run({ runner: runnerOf(story) });
  },

  async left_to_a_person() {
    const { answer } = await lateFindings([TWICE, JITTER, KEY]);
    return answer(
      [
        TWICE,
        { answer: 'proven', reason: 'A sale item costs a quarter.', evidence: { ...NEW_TEST, fix: null } },
      ],
      [JITTER, { answer: 'could_not_run', reason: 'It needs a message queue.' }],
      [KEY, { answer: 'refuted', reason: 'The logger masks the query.' }],
    );
  },
};
