import { generatedPaths } from '../../src/formats/gitattributes.js';

test.each([
  ['*.pb.go linguist-generated', 'api/a.pb.go', true],
  ['\uFEFF*.pb.go text linguist-generated=true\r\n', 'a.pb.go', true],
  ['/gen/** linguist-vendored', 'gen/a/b.js', true],
  ['gen/* linguist-vendored', 'gen/a/b.js', false],
  ['gen/** linguist-vendored', 'src/gen/b.js', false],
  ['gen/ linguist-vendored', 'gen/b.js', false],
  ['"my gen/**" linguist-generated', 'my gen/a.js', true],
  ['app/(shop)/** linguist-generated', 'app/(shop)/a.js', true],
  ['*.js linguist-generated=false', 'a.js', false],
  ['*.js linguist-generated\nkeep.js -linguist-generated', 'keep.js', false],
  ['*.js linguist-generated\n*.js -linguist-vendored', 'a.js', true],
  ['# *.js linguist-generated', 'a.js', false],
  ['*.js linguist-documentation', 'a.js', false],
])('%j on %s: %s', (text, path, expected) => {
  expect(generatedPaths(new Map([['.gitattributes', text]]))(path)).toBe(expected);
});

test('a deeper file wins, within its folder', () => {
  const isGenerated = generatedPaths(
    new Map([
      ['web/.gitattributes', '*.js !linguist-generated'],
      ['.gitattributes', '*.js linguist-generated'],
    ]),
  );
  expect(['web/a.js', 'api/a.js'].map(isGenerated)).toEqual([false, true]);
});
