import fc from 'fast-check';
import { stringify } from 'yaml';
import { testTrial } from '../../src/evidence/test-trial.js';
import { parseConfig } from '../../src/formats/config.js';
import { parseJson } from '../../src/formats/json.js';
import { readJunit } from '../../src/formats/junit.js';
import { ParseError } from '../../src/formats/parse-error.js';
import { parseProbes } from '../../src/formats/probes.js';
import { parseYaml } from '../../src/formats/yaml.js';
import { InputError } from '../../src/model/input-error.js';
import { findingSchema, manualTestSchema, nodeSchema } from '../../src/model/review.js';
import { reviewOf } from './findings/review-of.js';
import { readSample } from './read-sample.js';

const holds = (arbitrary, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });

const MARKS = [
  ...'{}[]",:-#&*!|>?<=/\\\'\n\r\t \0',
  '- ',
  ': ',
  '---\n',
  '&a ',
  '*a',
  '<<',
  'null',
  '<!--',
  ']]>',
];
const noise = fc.array(fc.oneof(fc.constantFrom(...MARKS), fc.string({ unit: 'binary', maxLength: 2 })));

/** The text with a few stretches replaced by noise. */
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(8), noise), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (so, [at, cut, marks]) => so.slice(0, at) + marks.slice(0, 3).join('') + so.slice(at + cut),
        text,
      ),
    );

const cutShort = (text) => fc.nat(text.trimEnd().length - 1).map((length) => text.slice(0, length));

const pathsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, child]) => [
        [key],
        ...pathsIn(child).map((path) => [key, ...path]),
      ])
    : [];

/** The data with one value replaced by any other, and the path to it. */
const reshaped = (data) =>
  fc.tuple(fc.constantFrom(...pathsIn(data)), fc.jsonValue({ maxDepth: 2 })).map(([path, value]) => {
    const copy = structuredClone(data);
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
    return { copy, path };
  });

const location = { path: 'a.js', range: { start: { line: 1 } } };
const REVIEWS = {
  native: {
    status: 'complete',
    findings: [
      { title: 't', file: 'a.js', line: 1, severity: 'blocker', evidence: { test: 't', runner: 'jest' } },
    ],
    manual: [{ test: 't', covers: ['src/**'] }],
    nodes: [{ id: 'n', claim: 'c', findings: [{ lens: 'l', verdict: 'refuted' }], errored_lenses: ['m'] }],
  },
  SARIF: JSON.parse(readSample('eslint-findings.sarif')),
  rdjson: { severity: 'ERROR', diagnostics: [{ message: 'm', location, code: { value: 'c' } }] },
  Codex: {
    overall_correctness: 'patch is incorrect',
    findings: [
      { title: 't', priority: 1, code_location: { absolute_file_path: '/a.js', line_range: { start: 1 } } },
    ],
  },
  'Codex plugin': { verdict: 'needs-attention', findings: [{ title: 't', body: 'b', line_start: 1 }] },
  Claude: {
    analysis_summary: { review_completed: true },
    findings: [{ description: 'd', severity: 'HIGH' }],
  },
};

function soundReview(content, path) {
  const review = reviewOf(content, path);
  // The reader never throws, so a fault of its own would show only here.
  expect(review.problem ?? '').not.toMatch(
    /Cannot (?:read|convert)|is not (?:a function|iterable)|call stack/,
  );
  expect(review.problem === undefined).toBe(review.state === 'complete');
  review.findings.forEach((finding) => findingSchema.parse(finding));
  review.manual.forEach((manual) => manualTestSchema.parse(manual));
  review.nodes.forEach((node) => nodeSchema.parse(node));
  return review;
}

const isClean = ({ state, findings }) => state === 'complete' && findings.length === 0;

describe.each(Object.entries(REVIEWS))('a %s review with findings', (_, data) => {
  const json = JSON.stringify(data);

  test('is never complete when it is cut short', () => {
    holds(cutShort(json), (text) => soundReview(text).state !== 'complete');
  });

  test('is never clean when it is damaged', () => {
    holds(damaged(json), (text) => !isClean(soundReview(text)));
  });

  test('is read soundly as damaged YAML', () => {
    holds(damaged(stringify(data)), (text) => void soundReview(text, 'review.yml'));
  });

  test('is clean with one value changed only if that was its list', () => {
    holds(reshaped(data), ({ copy, path }) => {
      const isList = ['findings', 'results', 'diagnostics'].includes(path.at(-1));
      return !isClean(soundReview(copy)) || isList;
    });
  });
});

test('any other JSON is never a clean review', () => {
  holds(
    fc.jsonValue(),
    (data) => !isClean(soundReview(JSON.stringify(data))) || JSON.stringify(data) === '[]',
  );
});

test('damaged rdjsonl is never clean', () => {
  const line = `${JSON.stringify({ message: 'm', location })}\n`;
  holds(damaged(line.repeat(3)), (text) => !isClean(soundReview(text, 'lint.rdjsonl')));
});

test('parseJson agrees with JSON.parse', () => {
  holds(fc.json({ stringUnit: fc.constantFrom(...'a\\"{}[]:,') }), (json) => {
    expect(JSON.stringify(parseJson(json))).toBe(JSON.stringify(JSON.parse(json)));
  });
});

test.each([parseJson, parseYaml])('%p throws nothing but a ParseError', (parse) => {
  holds(noise, (marks) => {
    try {
      parse(marks.join(''));
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
    }
  });
});

test('a configuration is read, or refused with its name', () => {
  const config = {
    ...parseConfig('', ''),
    sources: { lint: { kind: 'tool', skip_authors: ['a'] } },
    evidence: { custom_runners: { r: { run: 'r {test}', failed: 'a+', passed: 'b' } }, commands: ['c'] },
    manual: [{ test: 't', covers: ['src/**'] }],
    checks: [{ name: 'n', run: 'r', expect: 7 }],
  };
  const texts = fc.oneof(
    damaged(stringify(config)),
    reshaped(config).map(({ copy }) => stringify(copy)),
  );
  holds(texts, (text) => {
    try {
      parseConfig(text, 'gate.yml');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^gate\.yml(?:, line [1-9]\d*)?: /);
    }
  });
});

describe.each(['jest.junit.xml', 'node.junit.xml'])('%s', (name) => {
  const xml = readSample(name);

  test('is unknown when it is cut short', () => {
    holds(cutShort(xml), (text) => 'unknown' in readJunit(name, text));
  });

  test('gives cases or is unknown when it is damaged', () => {
    holds(damaged(xml), (text) => {
      const cases = readJunit(name, text);
      return 'unknown' in cases || cases.length > 0;
    });
  });
});

describe("a test runner's output", () => {
  const JEST = {
    testResults: [
      { name: 'a.js', assertionResults: [{ title: 'adds', ancestorTitles: [], status: 'failed' }] },
    ],
  };
  const NO_FILES = { has: () => false, text: () => undefined, realPath: (path) => path };
  const OUTPUTS = {
    jest: JSON.stringify({ numFailedTestSuites: 1, ...JEST }),
    vitest: 'TAP version 13\n1..1\nnot ok 1 - a.js > cart > adds\n    ---\n    message: "no"\n    ...\n',
    node: "TAP version 13\n# Subtest: adds\nnot ok 1 - adds\n  ---\n  failureType: 'testCodeFailure'\n  ...\n",
    bun: 'a.test.js:\n(fail) cart > adds [0.12ms]\n',
    pytest: '== short test summary info ==\nFAILED a.py::TestCart::adds[1] - assert 1 == 2\n',
    go: '=== RUN   adds\n--- FAIL: adds (0.00s)\nFAIL\tshop\t0.002s\n',
    cargo: 'running 1 test\ntest tests::adds ... FAILED\n',
  };

  test.each(Object.entries(OUTPUTS))(
    'of %s is read when it is damaged, and is not green when it is cut short',
    (runner, red) => {
      const [trial] = testTrial(
        runner,
        { test: 'adds' },
        { runners: [runner], custom_runners: {} },
      )(NO_FILES);
      const stateOf = (stdout) => trial.read({ ended: 'exited', exitCode: 1, stdout, output: stdout }).state;
      expect(stateOf(red)).toBe('reproduced');
      holds(damaged(red), (text) => void stateOf(text));
      holds(cutShort(red), (text) => stateOf(text) !== 'not_reproduced');
    },
  );
});

test('damaged probes are of version 1 or unknown', () => {
  holds(damaged(readSample('probes-v1.json')), (text) => {
    const probes = parseProbes('probes.json', text);
    return 'unknown' in probes || probes.version === 1;
  });
});
