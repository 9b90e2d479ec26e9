import { collectAnswers } from '../../src/collect/reviews.js';
import { localWorkspace } from '../../src/workspace/files.js';
import { scratchFolder } from '../workspace/scratch-folder.js';

test('each file gives its answers, or its problem', async () => {
  const root = scratchFolder({
    'out/a.yml': '- { id: k3f9a2, answer: refuted, reason: It adds up }',
    'out/b.json': '{"proofs": [',
  });
  expect(await collectAnswers(localWorkspace(root), ['out/*', 'gone.json'])).toEqual([
    { path: 'out/a.yml', answers: [{ id: 'k3f9a2', answer: 'refuted', reason: 'It adds up' }], problems: [] },
    { path: 'out/b.json', answers: [], problems: [expect.stringMatching(/^out\/b\.json cannot be read: /)] },
    {
      path: 'gone.json',
      answers: [],
      problems: [expect.stringMatching(/^gone\.json does not exist\. Check/)],
    },
  ]);
});

test('a file is named as a commit would hold it, however the input spells it', async () => {
  const root = scratchFolder({ '.git/HEAD': '', 'out/a.yml': '[]' });
  const named = async (folder, pattern) => (await collectAnswers(localWorkspace(folder), [pattern]))[0].path;
  expect([await named(root, `${root}/out/a.yml`), await named(`${root}/out`, './a.yml')]).toEqual([
    'out/a.yml',
    'out/a.yml',
  ]);
});
