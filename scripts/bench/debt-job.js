// The job that both tools do: read every changed file, and report the debt markers that name no follow-up.
import assert from 'node:assert/strict';
import { startGitHub } from '../../__tests__/support/local-github.js';
import { DANGER_ROUTES } from './danger-routes.js';
import { runDanger } from './danger.js';

export const LATENCY_MS = 50;
const FUNCTIONS_A_FILE = 12;
const MARKED_EVERY = 50;

// On GitHub, Danger would see only 3,000 of the files, and run out of requests at 1,000.
const LIMITS = { pullRequestFiles: Infinity, requestsPerHour: Infinity };

const pathOf = (index) => `src/area-${index % 40}/module-${index}.js`;

function sourceOf(index, firstLine) {
  const functions = Array.from(
    { length: FUNCTIONS_A_FILE },
    (_, step) =>
      `export function step${step}(order) {\n  return order.lines.map((line) => line.price * ${index + step});\n}\n`,
  );
  return [firstLine, ...functions].join('\n');
}

function remarkOf(index) {
  if (index % MARKED_EVERY === 0) return `// FIXME: module ${index} rounds too early`;
  return index % 10 === 0 ? `// FIXME(#${index}): this one has its follow-up` : '// Prices are in cents.';
}

async function runGate(pr) {
  const run = await pr.run();
  assert.equal(run.outputs.status, 'gaps_found', run.stdout);
  const markers = run.result.items.filter(({ kind }) => kind === 'debt');
  return { ...run, markers: markers.map(({ file, line }) => `${file}:${line}`) };
}

/** The first round is not measured. Each later one follows a push, and the tools take turns to go first. */
export async function measureDebtJob({ files, repeats, danger }) {
  const indexes = Array.from({ length: files }, (_, index) => index);
  const sources = (firstLine) =>
    Object.fromEntries(indexes.map((index) => [pathOf(index), sourceOf(index, firstLine(index))]));
  const expected = indexes.filter((index) => index % MARKED_EVERY === 0).map((index) => `${pathOf(index)}:1`);

  const github = await startGitHub({ files: sources(() => ''), limits: LIMITS, routes: DANGER_ROUTES });
  try {
    const pr = github.openPullRequest(sources(remarkOf));
    github.setLatency(LATENCY_MS);
    const runs = { gate: [], danger: [] };
    const tools = [['gate', () => runGate(pr)]];
    if (danger) tools.push(['danger', () => runDanger(danger, github, pr)]);

    for (let round = 0; round <= repeats; round++) {
      if (round > 0) pr.push({ [pathOf(0)]: `${sourceOf(0, remarkOf(0))}// Round ${round}\n` });
      // This also has the local GitHub ask git about the push, which should count against neither tool.
      assert.deepEqual([pr.files.length, pr.commits.length], [files, round + 1]);
      for (const [name, start] of tools.reverse()) {
        const run = await start();
        assert.deepEqual(run.markers.toSorted(), expected.toSorted(), `${name} found other markers.`);
        if (round > 0) runs[name].push(run);
      }
    }
    return { files, markers: expected.length, ...runs };
  } finally {
    await github.stop();
  }
}
