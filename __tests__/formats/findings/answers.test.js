import { readAnswers, readOfferedEvidence } from '../../../src/formats/findings/answers.js';

const evidence = {
  runner: 'node',
  file: 'test/a.test.js',
  test: 'halves once',
  source: ' test();\r\n',
  fix: [{ file: 'a.js', find: 'half(half(n))', replace: 'half(n)' }],
};
const PROVEN = { id: 'k3f9a2', answer: 'proven', reason: 'Twice.', evidence };
const HARMLESS = { id: 'm6s3g8', answer: 'no_harm', reason: 'Unused.' };
const FILE = { proofs: [PROVEN, HARMLESS] };

const asText = (content) => (typeof content === 'string' ? content : JSON.stringify(content));
const read = (content) => readAnswers('proofs.json', asText(content));

test.each([
  ['JSON', FILE],
  ['a bare list', FILE.proofs],
  [
    'YAML',
    `proofs:\n  - ${JSON.stringify(PROVEN)}\n  - id: m6s3g8\n    answer: No harm\n    reason: Unused.\n    evidence:`,
  ],
  ["Claude's envelope", { type: 'result', subtype: 'success', structured_output: FILE }],
  ['a fence', `My answers:\n\n\`\`\`json\n${JSON.stringify(FILE)}\n\`\`\``],
  ['near keys', [{ id: 'k3f9a2', answer: 'proven', explanation: 'Twice.', proof: evidence }, HARMLESS]],
])('answers are read from %s', (_, content) => {
  expect(read(content)).toStrictEqual({ path: 'proofs.json', answers: FILE.proofs, problems: [] });
});

test.each([undefined, null, ' '])(
  'an answer whose reason is %j is no answer, and the others stand',
  (reason) => {
    const refuted = { ...PROVEN, answer: 'refuted' };
    expect(read([refuted, { ...HARMLESS, reason }])).toMatchObject({
      answers: [refuted],
      problems: [expect.stringMatching(/^proofs\.json gives no reason for "m6s3g8"/)],
    });
  },
);

test('an empty list answers nothing, and is no problem', () => {
  expect(read({ proofs: [] })).toMatchObject({ answers: [], problems: [] });
});

test.each([
  ['', 'no list of answers'],
  [{ findings: [] }, 'no list of answers'],
  ['{"proofs": [', 'not valid JSON'],
  [[HARMLESS, { id: 'a', answer: 'maybe' }], 'proofs[1].answer is "maybe", but must be proven, refuted,'],
  [[HARMLESS, { answer: 'proven' }], 'proofs[1].id is missing'],
  [[HARMLESS, { id: 'a', answer: 'proven', evidense: evidence }], 'did you mean "evidence"'],
  [{ ...FILE, errors: ['Out of time'] }, 'says that the prover failed: Out of time. Run the prover again.'],
  [{ type: 'result', subtype: 'error_max_turns', structured_output: FILE }, 'failed: error_max_turns'],
])('%j answers nothing, and says why', (content, cause) => {
  const { answers, problems } = read(content);
  expect([answers, problems]).toEqual([[], [expect.stringContaining(cause)]]);
  expect(problems[0]).toMatch(/^proofs\.json /);
});

test.each([
  [[PROVEN, { ...HARMLESS, evidence }], [{ about: 'k3f9a2', answer: 'proven', evidence }], undefined],
  [[{ title: 'a', evidence }, { title: 'b' }], [{ about: 'a', evidence }], undefined],
  [[{ answer: 'proven' }], [], expect.stringContaining('proofs[0].id is missing')],
  ['{', [], expect.stringContaining('not valid JSON')],
])('the evidence in either kind of file is found (case %#)', (content, offers, problem) => {
  expect(readOfferedEvidence('out.json', asText(content))).toEqual({ offers, problem });
});
