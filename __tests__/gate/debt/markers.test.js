import { markerFinder, MOST_MARKERS } from '../../../src/gate/debt/markers.js';

const find = markerFinder(['JIRA-\\d+']);

test.each([
  '// FIXME round properly',
  '//FIXME',
  '# TBD.',
  '/* XXX racy */',
  '--FIXME: sql',
  'status=TBD',
  '--XXX sql',
  '<!--XXX racy -->',
  '- XXX racy',
  '-FIXME round',
  '// TODO/FIXME: both',
  '// FIXME/TODO: both',
  '// FIXME(author): later',
  "fail('FIXME: not written');",
  '// FIXME修正する',
  '// FIXME the colour #123abc',
  '// FIXME &#123;',
  '.btn { color: #333; } /* FIXME too dark */',
  'border: 1px solid #112233; /* FIXME */',
  '$accent: #369; // FIXME',
  "const ink = '#333'; // FIXME",
  '// FIXME use #000 here',
  '// FIXME the background is #444',
  '// FIXME step #2 is slow',
  '// FIXME see https://example.test/guide#12',
  '// FIXME as docs/guide.html#3 says',
  '// FIXME see https://example.com/docs',
  "const a = 'TBD'; // FIXME",
  `${'/'.repeat(60)}FIXME`,
])('%s is a marker', (line) => {
  expect(find(`first\r\n${line}\r\n`)).toEqual([{ line: 2, text: line }]);
});

test.each([
  '// TODO later',
  '// HACK',
  '// fixme',
  'XXXX',
  'XXX_size',
  '$XXX',
  'XXX-XX-XXXX',
  '555-XXX',
  'tmp.XXX',
  'parse(["-XXX"]);',
  'parse(["--XXX"]);',
  'tool -XXX file',
  '`${prefix}-XXX`',
  'docs/<phase>-TBD',
  'XXX.js',
  'api/XXX/items',
  'aGVsbG8gd29ybGQgaGVsbG8//XXX++aGVsbG8=',
  "'TBD'",
  '"TBD"',
  '`FIXME`',
  '"{\\"state\\": \\"TBD\\"}"',
  '// FIXME #123',
  '// FIXME: #333',
  'FIXME: too dark #333',
  '// FIXME(#12) later',
  '// FIXME wrong colours, see #333',
  '.btn { color: #333; } /* FIXME #333 */',
  '// FIXME step #2 is slow, #41',
  '// FIXME vercel/next.js#123',
  '// FIXME (issue #123)',
  '// acme/shop#123 FIXME',
  '// XXX DEF-7',
  '// TBD https://github.com/acme/shop/issues/12',
  '// TBD https://github.com/acme/shop/pull/12',
  '// FIXME JIRA-42',
])('%s is none', (line) => {
  expect(find(line)).toEqual([]);
});

test.each([
  ['CHANGELOG.md', 'TBD\r\n===\r\n', 0],
  ['CHANGELOG.md', '# Changes\n\n## TBD\n', 0],
  ['web/Changelog.md', '## [TBD]', 0],
  ['CHANGES.rst', '1.2.0 (TBD)\n-----------\n', 0],
  ['CHANGES.rst', 'TBD\n^^^\n', 0],
  ['NEWS.md', '## Version 2.0 (TBD)\n## TBD (unreleased)', 0],
  ['HISTORY', '## [1.2.0] - TBD', 0],
  ['docs/release-notes.md', '### TBD', 0],
  ['CHANGELOG.md', '## 1.2.0\n\nTBD\n\n---\n', 1],
  ['CHANGELOG.md', '- TBD', 1],
  ['CHANGELOG.md', '## TBD: describe the migration', 1],
  ['CHANGELOG.md', '## FIXME', 1],
  ['README.md', '## TBD', 1],
  ['src/changelog.py', '# TBD', 1],
])('in %s, %j has %i markers: a change log may head its next release TBD', (path, text, amount) => {
  expect(find(text, path)).toHaveLength(amount);
});

test('a reference excuses only its own line, and a line counts once', () => {
  expect(find('FIXME #1\nFIXME and XXX\n\nTBD').map(({ line }) => line)).toEqual([2, 4]);
});

test('a marker at the end of a long line is in the excerpt', () => {
  expect(find(`${'x = 1; '.repeat(1000)}// FIXME late`)).toEqual([{ line: 1, text: 'FIXME late' }]);
});

test('a scan stops at its limit', () => {
  expect(find('XXX\n'.repeat(MOST_MARKERS * 3))).toHaveLength(MOST_MARKERS);
});
