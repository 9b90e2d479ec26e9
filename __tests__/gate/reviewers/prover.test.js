import { DISCOUNT, Story } from '../../support/story.js';

/** A late finding that waits for proof. */
async function asked(prover = true) {
  const story = new Story({ config: { evidence: { ask: 'all', prover } } });
  await story.review([]);
  story.touch('retry');
  const report = await story.review([DISCOUNT]);
  const prove = (content) => story.recheck({ proofs: ['proofs.json'], files: { 'proofs.json': content } });
  return { story, report, prove, id: report.item(DISCOUNT).id };
}

const titleOf = ({ publication }) => publication.title;

test('with evidence.prover, the prover is awaited and not a person', async () => {
  const { report } = await asked();
  expect([report.status, titleOf(report)]).toEqual([
    'human_needed',
    'Waiting for the prover (1 for the prover)',
  ]);
  expect(report.publication.report).toContain('### Waiting for the prover');
  expect(report.publication.report).not.toContain('Needs a person');
  expect(titleOf((await asked(false)).report)).toBe('Human needed (1 for a person)');
});

test.each([
  ['could not run it', (id) => [{ id, answer: 'could_not_run', reason: 'It needs a database' }]],
  ['left it out', () => []],
])('once the prover %s, a person is', async (_, answers) => {
  const { story, prove, id } = await asked();
  await prove({ proofs: answers(id) });
  expect(titleOf(await story.recheck())).toBe('Human needed (1 for a person)');
});

test.each([undefined, ''])(
  'a proofs file of %j says that the prover failed, until the next push',
  async (content) => {
    const { story, prove } = await asked();
    for (const report of [await prove(content), await story.recheck()]) {
      expect(titleOf(report)).toBe('Human needed, degraded (1 for a person)');
      expect(report.unchecked).toEqual([
        expect.stringMatching(/^The prover failed: .* nothing was released/),
      ]);
    }
    story.touch('retry');
    expect(titleOf(await story.review([DISCOUNT]))).toBe('Waiting for the prover (1 for the prover)');
  },
);

test('with nothing to prove, a missing file is no failure', async () => {
  const story = new Story();
  await story.review([]);
  expect((await story.recheck({ proofs: ['proofs.json'] })).degraded).toBe(false);
});
