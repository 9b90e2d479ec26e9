import { collectReviews } from '../../src/collect/reviews.js';
import { localWorkspace } from '../../src/workspace/files.js';
import { scratchFolder } from '../workspace/scratch-folder.js';

const lint = (message) => JSON.stringify({ diagnostics: [{ message, location: { path: 'a.js' } }] });
const workspace = localWorkspace(
  scratchFolder({
    'api/lint.json': lint('Unused value'),
    'web/lint.json': lint('Missing await'),
    'cut/lint.json': '{"diagnostics": [',
  }),
);

test.each([
  ['another that is whole', 'web/lint.json', 'complete', 2],
  ['one that is missing', 'app/lint.json', 'missing', 1],
  ['one that is cut short', 'cut/lint.json', 'unreadable', 1],
])("a linter's file and %s of the same name are one tool", async (_, other, state, amount) => {
  const reviews = await collectReviews(workspace, [other, 'api/lint.json']);
  expect(reviews).toMatchObject([{ source: 'lint', kind: 'tool', state }]);
  expect(reviews[0].findings).toHaveLength(amount);
});
