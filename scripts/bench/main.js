// Measures the gate beside Danger on one job, the engine alone, and a replay. docs/performance.md has the method.
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { DANGER_VERSION, installDanger } from './danger.js';
import { allChanged, LATENCY_MS, measureDebtJob, monorepo } from './debt-job.js';
import { FINDINGS, GAPS, measureEngine } from './engine.js';
import { measureReplay } from './replay.js';
import { comparisonTable, median, timeline } from './tables.js';

const USAGE = `Usage: npm run bench -- [options]

  --files N,N,...  sizes of the pull requests, or "monorepo" (default: 50,1000,5000,monorepo)
  --repeats N      measured runs of each (default: 5)
  --only PART      gate (without Danger), engine or replay
  --trace          show when the gate made each request of its last run`;

function readOptions() {
  const { values } = parseArgs({
    options: {
      files: { type: 'string', default: '50,1000,5000,monorepo' },
      repeats: { type: 'string', default: '5' },
      only: { type: 'string' },
      trace: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  const count = (text) => {
    if (!/^[1-9]\d*$/.test(text)) throw new Error(`"${text}" is not a whole number above 0.`);
    return Number(text);
  };
  if (![undefined, 'gate', 'engine', 'replay'].includes(values.only))
    throw new Error('--only takes gate, engine or replay.');
  const jobs = values.files
    .split(',')
    .map((size) => (size === 'monorepo' ? monorepo() : allChanged(count(size))));
  return { ...values, jobs, repeats: count(values.repeats) };
}

async function compare({ jobs, repeats, only, trace }) {
  const danger = only === 'gate' ? undefined : installDanger();
  const measurements = [];
  for (const job of jobs) {
    console.error(`Measuring: ${job.name}...`);
    measurements.push(await measureDebtJob(job, { repeats, danger }));
    if (trace) console.log(`${timeline(measurements.at(-1).gate.at(-1))}\n`);
  }
  const peer = danger ? ` beside Danger ${DANGER_VERSION}` : '';
  console.log(`Debt markers in a later round${peer}, with ${LATENCY_MS} ms added to each request:\n`);
  console.log(`${comparisonTable(measurements)}\n`);
  if (!danger) return;
  console.log("Both found the same markers. Danger's memory is that of the largest of its three processes.");
  console.log("GitHub's limits of 3,000 listed files and 1,000 requests an hour were lifted for it.\n");
}

function timeEngine({ repeats }) {
  const { times, rules } = measureEngine(repeats);
  const tally = Object.entries(rules).map(([rule, count]) => `${count} ${rule}`);
  console.log(`The engine, on ${FINDINGS} findings against ${GAPS} gaps (${tally.join(', ')}):`);
  console.log(
    `${Math.round(median(times))} ms; the first run, before the code is warm, ${Math.round(times[0])} ms.`,
  );
}

let options;
try {
  options = readOptions();
} catch ({ message }) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

if (options.help) {
  console.log(USAGE);
} else {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  const medians = options.only === 'replay' ? '' : `Medians of ${options.repeats} runs. `;
  console.log(`${medians}Node ${process.versions.node}, ${machine}.\n`);
  const isWanted = (part) => (options.only ?? part) === part;
  if (isWanted('gate')) await compare(options);
  if (isWanted('engine')) timeEngine(options);
  if (isWanted('replay')) await measureReplay();
}
