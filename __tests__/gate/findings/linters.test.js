import { assessToolOutput } from '../../../src/gate/findings/linters.js';
import { Story } from '../../support/story.js';

const ERROR = 'eval is unsafe';
const at = (uri) => ({ physicalLocation: { artifactLocation: { uri } } });
const BLOCKS = ['blocking', 'evidence'];
const OUTSIDE = ['info', 'outside_change'];

const BASE = {
  '.gitignore': 'node_modules/\n/dist\n*.gen.js\n',
  'web/.gitignore': 'out/\n!keep.gen.js\n',
  'lib/cart.js': 'cart();\n',
};

async function rulingsOn(uris, change = {}) {
  const story = new Story({ base: BASE, change: { 'src/cart.js': 'eval(cart);\n', ...change } });
  const results = [{ level: 'error', message: { text: ERROR }, locations: uris.map(at) }];
  const { items } = await story.run({ files: { 'lint.sarif': { runs: [{ results }] } } });
  return items.filter(({ title }) => title === ERROR).map(({ outcome, rule }) => [outcome, rule]);
}

test.each([
  ['src/cart.js', BLOCKS],
  ['lib/cart.js', OUTSIDE],
  ['library/shop', BLOCKS],
  ['src/never-committed.js', BLOCKS],
  ['/usr/lib/node_modules/npm/index.js', BLOCKS],
  ['/usr/local/lib/shop/lib/cart.js', BLOCKS],
  ['/app/node_modules/basket/lib/cart.js', BLOCKS],
  ['/opt/venv/lib/python3.13/site-packages/basket/lib/cart.js', BLOCKS],
  ['/usr/src/app/lib/cart.js', OUTSIDE],
  ['/lib/cart.js', OUTSIDE],
  ['/home/runner/work/shop/shop/node_modules/basket/src/cart.js', OUTSIDE],
  ['node_modules/left-pad/src/cart.js', OUTSIDE],
  ['dist/cart.js', OUTSIDE],
  ['file:///home/runner/work/shop/shop/dist/bundle.js', OUTSIDE],
  ['Dist/bundle.js', BLOCKS],
  ['web/dist/bundle.js', BLOCKS],
  ['web/out/bundle.js', OUTSIDE],
  ['out/bundle.js', BLOCKS],
  ['web/api.gen.js', OUTSIDE],
  ['web/keep.gen.js', BLOCKS],
  ['.', BLOCKS],
])('an error in %s is %j', async (uri, ruling) => {
  expect(await rulingsOn([uri])).toEqual([ruling]);
});

test('an error blocks when any of its places is in the pull request', async () => {
  expect(await rulingsOn(['lib/cart.js', 'src/cart.js'])).toEqual([BLOCKS, OUTSIDE]);
});

test.each([
  ['starts to ignore', 'library/shop', `${BASE['.gitignore']}library\n`],
  ['stops ignoring', 'dist/bundle.js', ''],
])('an error blocks in a path that the pull request %s', async (_, uri, rules) => {
  expect(await rulingsOn([uri], { '.gitignore': rules })).toEqual([BLOCKS]);
});

test.each([
  ['moves', true, BLOCKS],
  ['leaves alone', false, OUTSIDE],
])('an error inside a submodule that the pull request %s', (_, isChanged, [outcome, rule]) => {
  const history = {
    tree: new Map([['vendor/zlib', { mode: 'submodule' }]]),
    resolve: () => ({ unknown: 'there is no such file', candidates: [] }),
    inPullRequest: (path) => isChanged && path === 'vendor/zlib',
  };
  const finding = { severity: 'blocker', file: 'vendor/zlib/inflate.c' };
  expect(assessToolOutput(finding, history)).toMatchObject({ outcome, rule });
});

test.each([
  [
    'lint.sarif',
    (ids) => ({
      runs: [{ results: ids.map((ruleId) => ({ ruleId, level: 'error', message: { text: ERROR } })) }],
    }),
  ],
  ['lint.json', (ids) => ({ diagnostics: ids.map((value) => ({ message: ERROR, code: { value } })) })],
])('four rules with one message in %s are four findings, which keep their ids', async (file, report) => {
  const story = new Story();
  const idsAfter = async (rules) => {
    const { items } = await story.run({ files: { [file]: report(rules) } });
    return items.filter(({ outcome }) => outcome === 'blocking').map(({ id }) => id);
  };
  const ids = await idsAfter(['CVE-1', 'CVE-2', 'CVE-3', 'CVE-4']);
  story.touch('cart');
  expect(new Set(ids).size).toBe(4);
  expect(await idsAfter(['CVE-3'])).toEqual([ids[2]]);
});
