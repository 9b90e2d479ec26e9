import { parseConfig } from '../../src/formats/config.js';
import { sourceConfig } from '../../src/model/config.js';
import { InputError } from '../../src/model/input-error.js';

const parse = (text) => parseConfig(text, 'gate.yml');

function faultsOf(text) {
  try {
    parse(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }
  throw new Error('The configuration was accepted.');
}

const DEFAULTS = {
  preset: 'recommended',
  regression: { scope: 'file', budget: 4, counts: 'blocking_reviews' },
  sources: {},
  evidence: {
    runners: [],
    custom_runners: {},
    commands: [],
    timeout: 60,
    max: 25,
    new_tests: false,
    env: [],
    budget: 3,
    ask: 'critical',
    prover: false,
  },
  debt: { scope: 'added_lines', ignore: [], references: [] },
  manual: [],
  checks: [],
  plans: ['.planning/**/*PLAN.md'],
  docs_only: ['**/*.md', 'docs/**'],
  reports: { stale: 'block' },
  panel: { lenses: [], quorum: 2 },
  humans: { allow: [], allow_author: false, trust_uat_files: true },
  review_timeout: 600,
  rulings: [],
  threads: 'leave',
  follow_up: 'none',
};

describe('reading', () => {
  test.each([
    '',
    '\uFEFF',
    '# none\n',
    '---\n',
    '{}',
    'debt:\n  # scope: none\nchecks:\nplans:\npanel:\n  quorum:',
  ])('%j gives the defaults', (text) => {
    expect(parse(text)).toEqual(DEFAULTS);
  });

  test('numbers and flags are read, with a BOM and CRLF', () => {
    const config = parse('\uFEFFregression:\r\n  budget: 4\r\nhumans:\r\n  trust_uat_files: False\r\n');
    expect([config.regression.budget, config.humans.trust_uat_files]).toEqual([4, false]);
  });

  test('an empty list is not the default list', () => {
    expect(parse('docs_only: []').docs_only).toEqual([]);
  });

  test.each([
    ['7', '7'],
    ['1.10', '1.10'],
    ['007', '007'],
    ['True', 'True'],
    ['12345678901234567890', '12345678901234567890'],
    ['""', ''],
    ['|\n      7\n', '7'],
  ])('expect: %s is the text %j', (written, expected) => {
    expect(parse(`checks:\n  - name: a\n    run: b\n    expect: ${written}`).checks[0].expect).toBe(expected);
  });

  test('a login may have its @', () => {
    const { humans } = parse('humans: { allow: ["@tester"], allow_author: ["@author"] }');
    expect(humans).toMatchObject({ allow: ['tester'], allow_author: ['author'] });
  });

  test('a source is found in any letter case, and others get the defaults', () => {
    const config = parse('sources:\n  "Claude[bot]": { required: true }\n  lint:');
    const defaults = {
      blocks_from: 'blocker',
      ignore: false,
      required: false,
      on_outage: 'wait',
      skip_authors: [],
    };
    expect(sourceConfig(config, 'claude[bot]')).toEqual({ ...defaults, required: true });
    expect(sourceConfig(config, 'lint')).toEqual(defaults);
    expect(sourceConfig(config, 'constructor')).toEqual(defaults);
  });

  test("a shell may take the test's name as an argument", () => {
    const run = `sh -c 'rspec -e "$1"' sh {test}`;
    const text = JSON.stringify({
      evidence: { custom_runners: { rspec: { run, failed: 'a', passed: 'b' } } },
    });
    expect(parse(text).evidence.custom_runners.rspec.run).toBe(run);
  });
});

describe('a fault gives the file, the line, the value and what is allowed', () => {
  test.each([
    [
      'debt:\n  scope: none\n  ignroe:\n    - a',
      'line 3: debt.ignroe is not a known key (did you mean "ignore"?): use scope, ignore or references',
    ],
    ['reports:\r\n  colour:', 'line 2: reports.colour is not a known key: use stale'],
    [
      '\uFEFF# one\r\nregression:\r\n  scope: line',
      'line 3: regression.scope is "line" (did you mean "lines"?), but must be file or lines',
    ],
    ['regression: { budget: 0 }', 'line 1: regression.budget is 0, but must be a whole number, 1 or more'],
    ['evidence:\n  runners: jest', 'line 2: evidence.runners is "jest", but must be a list'],
    ['manual:\n  - test: a\n  - expected: b', 'line 3: manual[1].test is missing, but must be text'],
    ['sources:\n  a: { required: yes }', 'line 2: sources.a.required is "yes", but must be true or false'],
    ['- a', 'line 1: the whole file is a list, but must be a mapping of keys to values'],
    ['debt: {}\n\ndebt: {}', 'line 3: the key "debt" is given twice'],
  ])('%j', (text, message) => {
    expect(faultsOf(text)).toBe(`gate.yml, ${message}.`);
  });

  test('faults come in the order of the file, and the rest are counted', () => {
    const lines = faultsOf(`zz: 1\ndocs_only:\n${'  - ""\n'.repeat(11)}`).split('\n');
    expect(lines[0]).toContain('line 1: zz is not a known key');
    expect(lines.slice(9)).toEqual([
      expect.stringContaining('line 11: docs_only[8]'),
      'gate.yml has 2 more faults.',
    ]);
  });

  test('a fault behind an alias is placed where it is written', () => {
    expect(faultsOf('sources:\n  a: &x\n    kind: robot\n  b: *x')).toContain('line 3: sources.b.kind');
  });
});

describe('refuses', () => {
  const runner = (run) => `evidence:\n  custom_runners:\n    r: { run: "${run}", failed: a, passed: b }`;

  test.each([
    ['a check with neither run nor job', 'checks: [{ name: a }]', 'exactly one of run and job'],
    ['a check with both', 'checks: [{ name: a, run: b, job: c }]', 'exactly one of run and job'],
    ['two expectations', 'checks: [{ name: a, run: b, expect: 1, expect_from_plan: c }]', 'not both'],
    ['an expectation of a job', 'checks: [{ name: a, job: b, expect: 1 }]', 'only with run'],
    [
      'an expectation that YAML reads as nothing',
      'checks: [{ name: a, run: b, expect: null }]',
      'expect is empty',
    ],
    ['a check that never applies', 'checks: [{ name: a, run: b, when: [] }]', 'at least one path'],
    [
      'two checks of one name',
      'checks:\n- { name: a, run: b }\n- { name: A, job: c }',
      'line 3: checks[1].name',
    ],
    ["the gate's own check name", 'checks: [{ name: expected_files, run: b }]', 'the gate has a check'],
    ['two manual tests of one name', 'manual: [{ test: a }, { test: a }]', 'no earlier entry'],
    ['two spellings of one source', 'sources: { a: {}, A: {} }', 'no earlier entry'],
    ['a required source that is ignored', 'sources: { a: { ignore: true, required: true } }', 'both ignored'],
    ['a runner without the test', runner('rspec {file}'), 'must hold {test}'],
    ['a runner whose program is a placeholder', runner('{file} {test}'), 'its own program'],
    ['a placeholder in a shell script', runner("bash -ec 'rspec {test}'"), "the shell's script"],
    ['a runner that needs a shell', runner('cd api && rspec {test}'), '"&&" cannot work'],
    ['an unknown runner', 'evidence: { runners: [jets, Jest] }', 'did you mean "jest"'],
    ['a blank prefix', 'evidence: { commands: [" "] }', 'must not be blank'],
    ['a prefix of empty quotes', `evidence: { commands: ["''"] }`, 'must start with a program'],
    ['a prefix with an open quote', `evidence: { commands: ["node 'a"] }`, 'must close its quotes'],
    ['a prefix that sets a variable', 'evidence: { commands: [CI=1 npm test] }', 'put env in front'],
    ['a bot without quotes', 'sources: { a: { skip_authors: [dependabot[bot]] } }', '"a[bot]"'],
    [
      "a bot's other name",
      'sources:\n  copilot[bot]:',
      'line 2: sources.copilot[bot] must be named "copilot-pull-request-reviewer[bot]"',
    ],
    ['a bot as a tool', 'sources: { "a[bot]": { kind: tool } }', 'only a findings file can'],
    ['a time with a unit', 'evidence: { timeout: 60s }', 'a number of seconds'],
    ['lookahead', 'debt: { references: ["a(?=b)"] }', 'RE2 syntax'],
    ['an open brace', 'plans: ["*.{md,txt"]', 'brackets pair up'],
    ['a glob of nothing', 'docs_only: ["./"]', 'must name files'],
    ['a Windows glob', 'docs_only: [docs\\**]', 'forward slashes'],
    ['a glob outside the repository', 'plans: [../*.md]', 'inside the repository'],
    ['a team', 'humans: { allow: [acme/testers] }', 'one GitHub login'],
    ['one login in place of a list', 'humans: { allow_author: author }', 'true, false or a list'],
    ['a __proto__ key', '__proto__: { debt: {} }', '__proto__ is not a known key'],
    ['a large file', `# ${'é'.repeat(140_000)}`, 'gate.yml: it is over the limit of 256 KB.'],
  ])('%s', (_, text, message) => {
    expect(faultsOf(text)).toContain(message);
  });
});

describe('layers', () => {
  const NO_BUDGET = { scope: 'file', budget: null, counts: 'reviews' };
  const layered = (file, beneath) => parseConfig(file, 'gate.yml', beneath);

  test.each([
    ['the file', 'preset: none', {}],
    ['the settings', '', { settings: 'preset: none' }],
    ['the input', '', { preset: 'none' }],
    ['the flag', '', { preset: 'recommended', presetFlag: 'none' }],
  ])('%s may name the preset', (_case, file, beneath) => {
    expect(layered(file, beneath)).toEqual({
      ...DEFAULTS,
      preset: 'none',
      regression: NO_BUDGET,
      debt: { ...DEFAULTS.debt, scope: 'files' },
      evidence: { ...DEFAULTS.evidence, ask: 'none' },
    });
  });

  test.each([
    [
      'a key over a key',
      'regression: { budget: 9 }',
      'regression: { budget: 2, scope: lines }',
      { budget: 9, scope: 'lines' },
    ],
    [
      "the settings over the file's preset",
      'preset: recommended',
      'regression: { budget: 2 }',
      { budget: 2 },
    ],
    ['no limit', 'regression: { budget: null }', '', { budget: null }],
    ['an empty section', 'regression:', '', {}],
    ['an empty key', 'regression:\n  scope:', '', {}],
    ['no preset after all', 'preset: none', '', NO_BUDGET],
  ])('%s', (_case, file, settings, expected) => {
    expect(layered(file, { preset: 'recommended', settings }).regression).toEqual({
      ...DEFAULTS.regression,
      ...expected,
    });
  });

  test('a list replaces a list, and sources are joined whatever their letter case', () => {
    const { debt, sources } = layered('debt: { ignore: [b] }\nsources: { LINT: { kind: tool } }', {
      settings: 'debt: { ignore: [a] }\nsources: { lint: { required: true }, other: }',
    });
    expect(debt.ignore).toEqual(['b']);
    expect(Object.keys(sources)).toEqual(['other', 'LINT']);
    expect(sources.LINT).toMatchObject({ kind: 'tool', required: true });
  });

  test.each([
    ['', { preset: 'recomended' }, /^The preset input: preset is "recomended" \(did you mean "recommended"/],
    ['', { presetFlag: 'strict' }, /^--preset: preset is "strict"/],
    [
      'debt: { scope: none }',
      { settings: '\ndebt: { scope: all }' },
      /^The settings input, line 2: debt\.scope/,
    ],
    ['', { settings: 'debt: [' }, /^The settings input, line \d: it is not valid YAML/],
    ['debt: { scope: all }', { settings: 'threads: reply' }, /^gate\.yml, line 1: debt\.scope[^\n]*$/],
    [
      'sources: { a: { ignore: true } }',
      { settings: 'sources: { a: { required: true } }' },
      /^gate\.yml, line 1: .*both ignored and required.*over the settings input/s,
    ],
  ])('a fault names its layer: %j over %j', (file, beneath, expected) => {
    expect(() => layered(file, beneath)).toThrow(expected);
  });
});
