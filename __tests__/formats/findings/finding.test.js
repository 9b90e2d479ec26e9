// A place, reason or evidence under a near key is read or named, never dropped.
import { findingsIn, reviewOf } from './review-of.js';

const PLAIN = { title: 'a', severity: 'blocker', category: 'other' };
const AT_40 = { file: 'src/a.js', line: 40 };
const RANGE = { ...AT_40, end_line: 44 };
const TEST = { test: 't', runner: 'jest', file: 't.js' };
const COMMAND = { command: 'c', expect: 'e' };

test.each([
  [{ path: 'src/a.js', line: 40 }, AT_40],
  [{ file: null, filePath: 'src/a.js', lineNumber: '40' }, AT_40],
  [{ File: 'src/a.js', Line: 40 }, AT_40],
  [{ file: 'src/a.js', path: 'other.js', line: 40, start_line: 3 }, AT_40],
  [{ filename: 'src/a.js', start_line: 40, endLine: 44 }, RANGE],
  [{ file: 'src/a.js', lines: '40-44' }, RANGE],
  [{ file: 'src/a.js', line_range: [40, 44] }, RANGE],
  [{ file: 'src/a.js', lines: [44, 40, 42] }, RANGE],
  [{ file: 'src/a.js', location: 'lines 40-44' }, RANGE],
  [{ location: 'src/a.js:40' }, AT_40],
  [{ location: 'src/a.js#L40-L44' }, RANGE],
  [{ location: { file: 'src/a.js', line: 40 } }, AT_40],
  [{ locations: [{ path: 'src/a.js', range: { start: { line: 40 }, end: { line: 44 } } }] }, RANGE],
  [{ file: 'src/a.js', location: 'in checkout()', line_content: 'x = 1' }, { file: 'src/a.js' }],
  [{ description: 'Twice.' }, { reason: 'Twice.' }],
  [{ details: ['One.', 'Two.'], summary: 'a' }, { reason: 'One.\nTwo.' }],
  [{ suggestedFix: 'Once.', reason: 'Twice.', body: 'Twice.' }, { reason: 'Twice.\n\nOnce.' }],
  [
    { path: 'src/a.js', line_start: 40, reason: 'Twice.' },
    { ...AT_40, reason: 'Twice.' },
  ],
  [{ proof: TEST }, { evidence: TEST }],
  [{ evidence: 'I ran it', reproduction: COMMAND }, { evidence: COMMAND }],
  [{ proof: TEST, evidence: COMMAND }, { evidence: COMMAND }],
  [{ evidence: { cmd: 'c', expected: 'e' } }, { evidence: COMMAND }],
  [{ evidence: { testName: 't', framework: 'jest', path: 't.js', note: 'n' } }, { evidence: TEST }],
  [{ evidence: { file: 'src/a.js', line: 40, source: 'x = 1', snippet: 'x = 1' } }, {}],
])('%j is read as %j', (written, read) => {
  expect(findingsIn([{ title: 'a', ...written }])).toStrictEqual([{ ...PLAIN, ...read }]);
});

test.each([
  [{ affected_file: 'src/a.js' }, 'affected_file', 'file'],
  [{ where: { file: 'src/a.js' } }, 'where', 'file'],
  [{ file: 'a.js', row: 40 }, 'row', 'line'],
  [{ evidence: { type: 'command', value: COMMAND } }, 'evidence.value', 'command'],
  [{ evidence: { command: 'c', should_see: 'e' } }, 'evidence.should_see', 'expect'],
  [{ files: ['a.js', 'b.js'] }, 'files', 'file'],
  [{ location: 'near the top of the cart' }, 'location', 'file'],
  [{ location: { module: 'cart' } }, 'location', 'file'],
  [{ file: 'a.js', affected_lines: '40-44' }, 'affected_lines', 'line'],
  [{ details: { what: 'Twice.' } }, 'details', 'reason'],
  [{ reasn: 'Twice.' }, 'reasn', 'reason'],
  [{ evidence: null, evidense: TEST }, 'evidense', 'evidence'],
  [{ failing_test: 't' }, 'failing_test', 'evidence'],
  [COMMAND, 'command', 'evidence'],
  [{ evidence: { command: 'c', output: 'e' } }, 'evidence.output', 'expect'],
  [{ evidence: { script: 'c', expect: 'e' } }, 'evidence.script', 'command'],
  [{ evidence: { name: 't', runner: 'jest' } }, 'evidence.name', 'test'],
  [{ evidence: { ...TEST, code: 'test()' } }, 'evidence.code', 'source'],
  [{ evidence: { ...TEST, source: 'test()', patch: '-a\n+b' } }, 'evidence.patch', 'fix'],
])('%j is named, and the finding is kept', (written, key, meant) => {
  expect(reviewOf([{ title: 'a', ...written }])).toMatchObject({
    state: 'unreadable',
    problem: expect.stringContaining(`findings[0].${key} is not a known key (did you mean "${meant}"?)`),
    findings: [{ title: 'a' }],
  });
});

describe('a new test', () => {
  const source = '\uFEFF  test("t", () => {\r\n\t// é \\n ```\r\n});\n\n';
  const fix = [{ file: 'src/a.js', find: ' half(half(n)) \n', replace: '' }];
  const evidenceOf = (evidence) => findingsIn([{ title: 'a', evidence }])[0].evidence;

  test('comes through byte for byte', () => {
    expect(evidenceOf({ ...TEST, source, fix })).toStrictEqual({ ...TEST, source, fix });
  });

  test('keeps in YAML what looks like a number, and the last line end of a block', () => {
    const yaml = `- title: a\n  evidence:\n    test: t\n    source: |\n      a\n        b\n    fix: { file: ./a.js, find: 1.10, replace: 007 }`;
    expect(findingsIn(yaml)[0].evidence).toStrictEqual({
      test: 't',
      source: 'a\n  b\n',
      fix: [{ file: 'a.js', find: '1.10', replace: '007' }],
    });
  });

  test.each([null, []])('has no fix with %j', (nothing) => {
    expect(evidenceOf({ ...TEST, source, fix: nothing })).toStrictEqual({ ...TEST, source });
  });

  test("cannot pass for the gate's kept copy", () => {
    expect(evidenceOf({ ...TEST, source, kept: { state: 'reproduced' } })).toStrictEqual({ ...TEST, source });
  });

  test.each([
    ['Halve it once', 'evidence.fix is "Halve it once"'],
    [[{ file: 'a.js', find: 'a' }], 'evidence.fix[0].replace is missing'],
  ])('is still tried when its fix is %j', (broken, cause) => {
    const { problem, findings } = reviewOf([{ title: 'a', evidence: { ...TEST, source, fix: broken } }]);
    expect(problem).toContain(cause);
    expect(findings[0].evidence).toStrictEqual({ ...TEST, source });
  });

  test('without a name is a fault', () => {
    const { problem } = reviewOf([{ title: 'a', evidence: { ...TEST, test: null, source } }]);
    expect(problem).toContain('findings[0].evidence.test is missing');
  });
});

test.each([
  [{ location: { path: 'src/a.js', lines: { begin: 40, end: 44 } } }, RANGE],
  [{ content: 'Why', suggestions: ['How'] }, { reason: 'Why\n\nHow' }],
  [{ poc: COMMAND }, { evidence: COMMAND }],
  [{ fix: { file: 'src/a.js', find: 'a' }, evidence: 'src/a.js:40' }, {}],
])('what other tools write, %j, is read as %j', (written, read) => {
  expect(findingsIn([{ title: 'a', ...written }])).toStrictEqual([{ ...PLAIN, ...read }]);
});

test.each([
  { command: 'node repro.js', expect: 'total 81' },
  { runner: 'jest', test: 'adds' },
])('evidence under an unrelated key is a fault, and never left out in silence: %j', (demo) => {
  expect(reviewOf([{ title: 'a', demo }])).toMatchObject({
    state: 'unreadable',
    problem: expect.stringContaining('findings[0].demo is not a known key'),
  });
});
