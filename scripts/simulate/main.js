// npm run simulate: prints the results, and writes them into docs/simulation.md and its chart.
import { readFile, writeFile } from 'node:fs/promises';
import { format } from 'prettier';
import { WORLD } from './assumptions.js';
import { chart } from './chart.js';
import { simulate } from './simulate.js';
import { tables } from './table.js';

const PAGE = new URL('../../docs/simulation.md', import.meta.url);
const CHART = new URL('../../docs/simulation.svg', import.meta.url);
const RESULTS = /(?<=<!-- results -->\n)[^]*(?=<!-- end of results -->)/;

const page = await readFile(PAGE, 'utf8');
if (!RESULTS.test(page))
  throw new Error('docs/simulation.md has lost the two comments that go around its results.');

console.error(
  `Simulating ${WORLD.pullRequests} pull requests for each reviewer and policy. This takes a few minutes.`,
);
const groups = await simulate(WORLD);
const results = await format(tables(groups), { parser: 'markdown' });
await writeFile(PAGE, page.replace(RESULTS, `\n${results}\n`));
await writeFile(CHART, chart(groups));
console.log(results);
