import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const DEMO = fileURLToPath(new URL('../../scripts/demo.js', import.meta.url));

test('the demo proves one late finding, lets the other go, and ends green', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [DEMO]);
  const verdicts = stdout.match(/^ {2}\S.*/gm).map((line) => line.trim().replace(/ +/g, ' '));
  expect(verdicts).toEqual([
    'blocking The discount is applied twice (src/cart.js:1) [first_pass]',
    '=> Convergence Gate: failure (gaps_found)',

    'human An order of exactly 50 pays for shipping (src/shipping.js:1) [needs_proof]',
    'human format crashes on null (src/format.js:1) [needs_proof]',
    'ok The discount is applied twice (src/cart.js:1) [closed]',
    '=> Convergence Gate: pending (human_needed)',

    'blocking An order of exactly 50 pays for shipping (src/shipping.js:1) [evidence]',
    'advisory format crashes on null (src/format.js:1) [no_evidence]',
    '=> Convergence Gate: failure (gaps_found)',

    'info format crashes on null (src/format.js:1) [earlier_advice]',
    'ok An order of exactly 50 pays for shipping (src/shipping.js:1) [closed]',
    '=> Convergence Gate: success (passed)',
  ]);
});

test('with --replay it shows each kind of round, on a made-up history', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [DEMO, '--replay']);
  const rounds = stdout.match(/^ {2}#.*/gm).map((row) => row.split(/ {2,}/)[2]);
  expect(rounds).toEqual(['✗1 ✓ (…)', '✗2', '✗1 ?1 ✓', '✗1 ✗1 ✓ ✓', '✓', '✗2 ✓ ✓ ✓']);
});
