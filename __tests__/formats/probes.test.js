import { parseProbes } from '../../src/formats/probes.js';
import { readSample } from './read-sample.js';

const text = readSample('probes-v1.json');
const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });

test('version 1 is read', () => {
  expect(parseProbes('probes.json', text)).toEqual(JSON.parse(text));
});

test.each([
  ['an empty file', '', 'not valid JSON'],
  ['a file cut short', text.slice(0, 200), 'not valid JSON'],
  ['a later version', changed({ version: 2 }), 'version 2; run the same release'],
  ['no version', changed({ version: undefined }), 'version is missing'],
  ['a damaged entry', text.replace('"reproduced"', '"proved"'), 'evidence[0].result.state is "proved"'],
  ['too many entries', changed({ checks: Array(50_001).fill(0) }), 'limit of 50,000 entries'],
])('%s is unknown', (_, content, cause) => {
  const { unknown } = parseProbes('probes.json', content);
  expect(unknown).toMatch(/^probes\.json cannot be read/);
  expect(unknown).toContain(cause);
});
