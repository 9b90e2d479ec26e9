import { findingsIn, reviewOf } from './review-of.js';

const ENTRY = {
  file: 'src/cart.js',
  line: 9,
  severity: 'HIGH',
  category: 'sql_injection',
  description: 'The coupon code reaches the query. It is not escaped.',
  exploit_scenario: 'A quote ends the string.',
  recommendation: 'Bind it.',
};

test.each([[{ findings: [ENTRY], analysis_summary: { review_completed: true } }], [[ENTRY]]])(
  'its description is the title, with or without the summary (case %#)',
  (data) => {
    expect(findingsIn(data)).toEqual([
      {
        title: ENTRY.description,
        reason: 'A quote ends the string.\n\nBind it.',
        file: 'src/cart.js',
        line: 9,
        severity: 'blocker',
        category: 'security',
      },
    ]);
  },
);

test('only HIGH is a blocker', () => {
  const findings = findingsIn(['HIGH', 'MEDIUM', 'LOW'].map((severity) => ({ ...ENTRY, severity })));
  expect(findings.map(({ severity }) => severity)).toEqual(['blocker', 'warning', 'info']);
});

test.each([
  [{ findings: [], analysis_summary: { review_completed: true } }, 'complete'],
  [{ findings: [], analysis_summary: { review_completed: false } }, 'failed'],
  [{ error: 'The API key is not set' }, 'failed'],
  [{ analysis_summary: { review_completed: true } }, 'unreadable'],
  [{ findings: [{ file: 'a.js' }], filtering_summary: {} }, 'unreadable'],
])('%j is %s', (data, state) => {
  expect(reviewOf(data).state).toBe(state);
});
