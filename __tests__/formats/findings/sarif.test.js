import { readSample } from '../read-sample.js';
import { findingsIn, reviewOf } from './review-of.js';

const log = (run) => ({ version: '2.1.0', runs: [{ tool: { driver: { name: 'lint' } }, ...run }] });
const withRules = (...rules) => ({ tool: { driver: { name: 'lint', rules } } });
const findingsOf = (result, run) =>
  findingsIn(log({ results: [{ message: { text: 'm' }, ...result }], ...run }));
const levelled = (id, level) => ({ id, defaultConfiguration: { level } });

describe('the real ESLint', () => {
  test('errors and warnings are read, and what a comment disables is not', () => {
    const { kind, state, findings } = reviewOf(readSample('eslint-findings.sarif'));
    expect([kind, state]).toEqual(['tool', 'complete']);
    expect(findings.map(({ title, file, line, severity }) => [title, file, line, severity])).toEqual([
      ["'unused' is assigned a value but never used.", '/build/shop/src/cart.js', 2, 'warning'],
      ["Expected { after 'if' condition.", '/build/shop/src/cart.js', 3, 'blocker'],
      ['`eval` can be harmful.', '/build/shop/src/cart.js', 8, 'blocker'],
      ["Expected '===' and instead saw '=='.", '/build/shop/src/größe 100%.js', 1, 'blocker'],
    ]);
    expect(findings[2].reason).toBe('no-eval: Disallow the use of `eval()`');
  });

  test('a clean run is clean', () => {
    expect(findingsIn(readSample('eslint-clean.sarif'))).toEqual([]);
  });

  test('a file that it cannot parse is a failed run, although there are no results', () => {
    expect(reviewOf(readSample('eslint-broken.sarif'))).toMatchObject({
      state: 'failed',
      problem: expect.stringContaining('Parsing error: Unexpected token ='),
    });
  });
});

describe('the level', () => {
  const rules = withRules(levelled('a', 'note'), levelled('b', 'error'));
  const extended = {
    tool: {
      ...rules.tool,
      extensions: [{ name: 'pack', rules: [levelled('c', 'error'), levelled('a', 'error')] }],
    },
  };
  const overriding = (descriptor) => ({
    ...rules,
    invocations: [{ ruleConfigurationOverrides: [{ descriptor, configuration: { level: 'error' } }] }],
  });

  test.each([
    ['is warning by default', {}, {}, 'warning'],
    ["is the result's own first", { ruleId: 'a', level: 'note' }, overriding({ id: 'a' }), 'info'],
    ["is then the invocation's", { ruleId: 'a' }, overriding({ index: 0 }), 'blocker'],
    [
      "is the invocation's for a rule that is not listed",
      { ruleId: 'z' },
      overriding({ id: 'z' }),
      'blocker',
    ],
    ["is then the rule's, by id", { ruleId: 'b', ruleIndex: -1 }, rules, 'blocker'],
    ['by index', { ruleIndex: 1 }, rules, 'blocker'],
    ['by id when the index is of another rule', { ruleId: 'b', ruleIndex: 0 }, rules, 'blocker'],
    ['by the start of a longer id', { ruleId: 'b/md5' }, rules, 'blocker'],
    ['in an extension, by index', { rule: { index: 0, toolComponent: { index: 0 } } }, extended, 'blocker'],
    ['in an extension that is not named', { ruleId: 'c' }, extended, 'blocker'],
    ['in the driver before an extension', { ruleId: 'a' }, extended, 'info'],
    ['is none for a kind other than fail', { ruleId: 'b', kind: 'review' }, rules, 'info'],
    ['may be none', { level: 'none' }, {}, 'info'],
    ['blocks when it is unknown', { level: 'grave' }, {}, 'blocker'],
  ])('%s', (_, result, run, severity) => {
    expect(findingsOf(result, run)).toMatchObject([{ severity }]);
  });
});

test.each([
  [{ kind: 'pass' }, 0],
  [{ kind: 'pass', message: undefined }, 0],
  [{ kind: 'notApplicable', message: null }, 0],
  [{ ruleId: 'a', message: undefined }, 1],
  [{ kind: 'notApplicable' }, 0],
  [{ baselineState: 'absent' }, 0],
  [{ suppressions: [{ kind: 'inSource' }] }, 0],
  [{ suppressions: [{ status: 'rejected' }, { status: 'accepted' }] }, 0],
  [{ baselineState: 'unchanged' }, 1],
  [{ suppressions: [] }, 1],
  [{ suppressions: [{ status: 'underReview' }, { status: 'rejected' }] }, 1],
])('a result with %j gives %i findings', (result, amount) => {
  expect(findingsOf(result)).toHaveLength(amount);
});

test.each([
  [{ id: 'own', arguments: ['x', 'y'] }, 'y before x in {braces}'],
  [{ id: 'own', arguments: ['x'] }, '{1} before x in {braces}'],
  [{ text: 'Use {0}', arguments: ['$&'] }, 'Use $&'],
  [{ text: 'Use {{ and {0}' }, 'Use {{ and {0}'],
  [{ text: 'First\nSecond' }, 'First'],
  [{ id: 'missing' }, 'a'],
])('the message %j gives the title %j', (message, title) => {
  const rules = [{ id: 'a', messageStrings: { own: { text: '{1} before {0} in {{braces}}' } } }];
  const tool = { driver: { rules } };
  expect(findingsOf({ ruleId: 'a', message }, { tool })).toMatchObject([{ title }]);
});

test.each([
  [{ uri: 'src/a%20b%2525.js' }, 'src/a b%25.js'],
  [{ uri: 'file:///C:/shop/a.js' }, '/C:/shop/a.js'],
  [{ uri: 'a.js', uriBaseId: 'SRC' }, '/build/shop/src/a.js'],
  [{ uri: 'a.js', uriBaseId: '%SRCROOT%' }, 'a.js'],
  [{ uri: 'a.js', uriBaseId: 'LOOP' }, `${'lib/'.repeat(10)}a.js`],
  [{ uri: 'file:///other/a.js', uriBaseId: 'SRC' }, '/other/a.js'],
  [{ index: 0 }, '/build/shop/src/b.js'],
  [{ index: 7 }, undefined],
])('the location %j is the file %j', (artifactLocation, file) => {
  const run = {
    artifacts: [{ location: { uri: 'b.js', uriBaseId: 'SRC' } }],
    originalUriBaseIds: {
      ROOT: { uri: 'file:///build/shop/' },
      SRC: { uri: 'src', uriBaseId: 'ROOT' },
      LOOP: { uri: 'lib/', uriBaseId: 'LOOP' },
    },
  };
  expect(findingsOf({ locations: [{ physicalLocation: { artifactLocation } }] }, run)[0].file).toBe(file);
});

test.each([{ 'security-severity': '7.5' }, { tags: ['security'] }])(
  'a rule with %j is of security',
  (properties) => {
    expect(findingsOf({ ruleId: 'a' }, withRules({ id: 'a', properties }))).toMatchObject([
      { category: 'security', critical: true, rule_id: 'a' },
    ]);
  },
);

test.each([
  ['no run', { version: '2.1.0', runs: [] }, 'failed'],
  ['null runs', { version: '2.1.0', runs: null }, 'failed'],
  ['no results', log({}), 'failed'],
  ['null results', log({ results: null }), 'failed'],
  ['a failed invocation', log({ results: [], invocations: [{}, { executionSuccessful: false }] }), 'failed'],
  [
    'an error of the tool',
    log({ results: [], invocations: [{ toolExecutionNotifications: [{ level: 'error' }] }] }),
    'failed',
  ],
  [
    'a warning of the tool',
    log({ results: [], invocations: [{ toolExecutionNotifications: [{}] }] }),
    'complete',
  ],
  ['another version', { ...log({ results: [] }), version: '1.0.0' }, 'unreadable'],
  [
    'results in other files',
    log({ results: [], externalPropertyFileReferences: { results: [{}] } }),
    'unreadable',
  ],
  ['a result without a message', log({ results: [{ level: 'error' }] }), 'unreadable'],
  ['a result that says nothing', log({ results: [{ message: {} }] }), 'unreadable'],
])('the state of a log with %s', (_, data, state) => {
  expect(reviewOf(data)).toMatchObject({ kind: 'tool', state });
});

test('each place of a result is a finding', () => {
  const at = (uri, startLine) => ({ physicalLocation: { artifactLocation: { uri }, region: { startLine } } });
  const locations = [{ logicalLocations: [] }, at('a.js', 1), at('b.js', 2), at('a.js', 1), at('a.js', 9)];
  expect(findingsOf({ locations }).map(({ title, file, line }) => [title, file, line])).toEqual([
    ['m', 'a.js', 1],
    ['m', 'b.js', 2],
    ['m', 'a.js', 9],
  ]);
});

test('every run is read, even beside one that failed', () => {
  const runs = [
    { results: null },
    { results: [{ message: { text: 'a' } }] },
    { results: [{ message: { text: 'b' } }] },
  ];
  expect(reviewOf({ runs })).toMatchObject({ state: 'failed', findings: [{ title: 'a' }, { title: 'b' }] });
});

describe("a scanner's warning", () => {
  const scored = (score) => ({ properties: { 'security-severity': score } });
  const scanned = (name, rule, result) =>
    findingsOf({ ruleId: 'a', ...result }, { tool: { driver: { name, rules: [{ id: 'a', ...rule }] } } })[0];

  test.each([
    ['a score of 7', 'osv-scanner', scored('7.0'), {}, 'blocker'],
    ['a score as a number, on a note', 'grype', scored(9.8), { level: 'note' }, 'blocker'],
    ['a score in words', 'Semgrep', scored('High'), {}, 'blocker'],
    ['a lower score', 'osv-scanner', scored('6.9'), {}, 'warning'],
    ["the result's score over the rule's", 'osv-scanner', scored('9.8'), scored('3'), 'warning'],
    ['an error with a low score', 'CodeQL', scored('2'), { level: 'error' }, 'blocker'],
    ['a result that is no failure', 'osv-scanner', scored('9.8'), { kind: 'informational' }, 'info'],
    ['a secret scanner', 'Gitleaks', {}, {}, 'blocker'],
    ['a rule tagged as a secret', 'Trivy', { properties: { tags: ['secret'] } }, {}, 'blocker'],
  ])('with %s', (_, name, rule, result, severity) => {
    expect(scanned(name, rule, result)).toMatchObject({ severity, category: 'security', rule_id: 'a' });
  });
});
