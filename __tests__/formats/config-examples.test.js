import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { parseConfig } from '../../src/formats/config.js';
import { readReview } from '../../src/formats/findings/read.js';

const ROOT = new URL('../../', import.meta.url);
const HEADING = '# .github/convergence-gate.yml';

const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
const filesIn = (folder) =>
  readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => folder + name);
const FILES = [...readdirSync(ROOT), ...filesIn('docs/'), ...filesIn('examples/')];

const yamlBlocks = (path) =>
  new MarkdownIt()
    .parse(read(path), {})
    .filter(({ type, info }) => type === 'fence' && /^ya?ml\b/.test(info))
    .map(({ content, map }) => ({ place: `${path}:${map[0] + 1}`, text: content }));

/** A workflow may show its configuration in a comment: the heading, then lines indented as far or further. */
function commentedConfigs(path) {
  const lines = read(path).split('\n');
  return lines.flatMap((line, at) => {
    const margin = /^(#\s+)(?:# )?\.github\/convergence-gate\.yml:?$/.exec(line)?.[1];
    if (margin === undefined) return [];
    const end = lines.findIndex((other, place) => place > at && !other.startsWith(margin));
    const body = lines.slice(at + 1, end).map((each) => each.slice(margin.length));
    return [{ place: `${path}:${at + 1}`, text: body.join('\n') }];
  });
}

const blocks = FILES.filter((path) => path.endsWith('.md')).flatMap(yamlBlocks);
const yamlFiles = FILES.filter((path) => /^examples\/.*\.ya?ml$/.test(path));
const isWorkflow = (path) => /^jobs:/m.test(read(path));

const EXAMPLES = [
  ...blocks.filter(({ text }) => text.startsWith(HEADING)),
  ...yamlFiles.flatMap((path) =>
    isWorkflow(path) ? commentedConfigs(path) : { place: path, text: read(path) },
  ),
];

test.each(EXAMPLES)('the configuration at $place is valid', ({ place, text }) => {
  expect(() => parseConfig(text, place)).not.toThrow();
});

test('no configuration in the docs lacks the heading that gets it tested', () => {
  const opensWithSetting = new RegExp(`^(?:#.*\n)*(?:${Object.keys(parseConfig('', '')).join('|')}):`);
  const isPartOfFinding = (text) => /^evidence:[\s{]*(?:test|runner|command):/.test(text);
  const untested = blocks.filter(
    ({ text }) => !text.startsWith(HEADING) && opensWithSetting.test(text) && !isPartOfFinding(text),
  );
  expect(untested.map(({ place }) => place)).toEqual([]);
});

test('the defaults in the manual are the real ones', () => {
  const [defaults] = yamlBlocks('docs/configuration.md');
  expect(parseConfig(defaults.text, defaults.place)).toEqual(parseConfig('', ''));
});

test('the findings file in the manual is read whole', () => {
  const [example] = yamlBlocks('docs/findings-files.md');
  const { state, findings, manual, nodes } = readReview('review', 'review.yml', example.text);
  expect([state, findings.length, manual.length, nodes.length]).toEqual(['complete', 1, 1, 1]);
});
