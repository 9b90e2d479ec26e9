import fc from 'fast-check';
import { readFrontMatter, setFrontMatterValue } from '../../../src/formats/front-matter.js';
import { readPhasePlan, readRoadmap } from '../../../src/formats/gsd/plan.js';
import { readReport } from '../../../src/formats/gsd/report.js';
import { readUat } from '../../../src/formats/gsd/uat.js';

const SETTINGS = { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

// None of these is a pass, so neither is any text made of them.
const PIECES = [
  ...['\n', '\n', '\n', '\r\n', '\n  ', '\n    ', '\n  - ', '\t', ' ', '\uFEFF', '\0', '---', '\n---\n'],
  ...[
    '"',
    "'",
    '[',
    ']',
    '{',
    '}',
    ': ',
    ', ',
    '&a ',
    '*a',
    '!!binary ',
    '!!set ',
    '? ',
    '|',
    '>',
    ' # ',
    '\\',
    '__proto__',
  ],
  ...[
    'status: ',
    'gaps: ',
    'truth: ',
    'artifacts: ',
    'must_haves: ',
    'human_verification: ',
    'covered_files: ',
    'unknown: ',
  ],
  ...[
    '## Tests',
    '### 1. ',
    '### Phase 1',
    'Success Criteria',
    'result: ',
    'expected: |',
    '```',
    '`',
    '<!--',
    '-->',
  ],
  ...[
    '| Test | Result |\n|-|-|\n',
    '| File | Severity |\n|-|-|\n',
    'Blocker',
    'issue',
    '☐ ',
    'x ',
    'gaps_found',
    '7/8',
  ],
];
const noise = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' })
  .map((pieces) => pieces.join(''));
const document = fc.tuple(noise, noise).map(([yaml, body]) => `---\n${yaml}\n---\n${body}`);

test('no text crashes a reader or reads as a pass', () => {
  const check = (text) => {
    expect(readReport(text).status).not.toBe('passed');
    expect(readUat(text).rows.filter(({ verdict }) => verdict === 'pass')).toEqual([]);
    expect(readPhasePlan(text)).toBeDefined();
    expect(readRoadmap(text, '01-a').criteria).toBeInstanceOf(Array);
  };
  fc.assert(fc.property(fc.oneof(document, noise), check), SETTINGS);
});

test('whatever follows gaps_found in the front matter, the report has not passed', () => {
  const check = (before, after) => {
    expect(readReport(`---\nstatus: gaps_found\n${before}status: passed${after}\n---\n`).status).not.toBe(
      'passed',
    );
  };
  fc.assert(fc.property(noise, noise, check), SETTINGS);
});

test('a row that says issue is seen, whatever follows it', () => {
  const check = (rest) => {
    const { rows } = readUat(`## Tests\n### 1. Sum\nresult: issue\n${rest}result: pass\n`);
    expect(rows[0]).toMatchObject({ name: 'Sum', verdict: 'issue' });
  };
  fc.assert(fc.property(noise, check), SETTINGS);
});

test('setting a value is refused, or leaves the body and every other key as they were', () => {
  const others = ({ fields, body }) => [[...fields].filter(([key]) => key !== 'status'), body];
  const check = (text, value) => {
    const edited = setFrontMatterValue(text, ['status'], value);
    if (typeof edited !== 'string') return;
    expect(readFrontMatter(edited).fields.get('status')).toBe(value);
    expect(others(readFrontMatter(edited))).toEqual(others(readFrontMatter(text)));
  };
  fc.assert(fc.property(document, fc.string(), check), SETTINGS);
});
