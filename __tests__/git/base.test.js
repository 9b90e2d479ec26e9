import { findBase } from '../../src/git/base.js';
import { Git } from '../../src/git/git.js';
import { featureBranch, GIT_ENV, repositoryAt, scratchFolder } from './scratch-repository.js';

const baseOf = (repo, named) => findBase(new Git(repo.root, GIT_ENV), [repo.git('rev-parse', 'HEAD')], named);

/** A clone on `feature`, of a repository whose default branch is `trunk`. */
function clone() {
  const origin = featureBranch();
  origin.git('switch', '--create', 'trunk', 'main');
  origin.git('branch', 'release/1.x');
  const repo = repositoryAt(scratchFolder());
  repo.git('clone', '--branch', 'feature', origin.root, '.');
  return repo;
}

test.each([
  [undefined, 'origin/trunk', 'trunk'],
  ['origin/main', 'origin/main', 'main'],
  ['main', 'origin/main', 'main'],
  ['refs/remotes/origin/release/1.x', 'origin/release/1.x', 'release/1.x'],
  ['HEAD~1', 'HEAD~1', 'HEAD~1'],
])('in a clone, the base %s is %s, of the branch %s', async (named, ref, branch) => {
  const repo = clone();
  const tip = repo.git('rev-parse', 'origin/main');
  expect(await baseOf(repo, named)).toEqual({ ref, branch, tip, mergeBase: tip });
});

test('without a remote it is main, whose tip may be past the merge base', async () => {
  const repo = featureBranch();
  const mergeBase = repo.git('rev-parse', 'main');
  repo.git('switch', 'main');
  const tip = repo.commit({ 'later.js': 'later\n' });
  repo.git('switch', 'feature');
  expect(await baseOf(repo)).toEqual({ ref: 'main', branch: 'main', tip, mergeBase });
});

test.each(['nope', '--all', '', 'main..feature', '^main', 'main:a.js', '@{upstream}'])(
  '"%s" is no base',
  async (named) => {
    expect((await baseOf(featureBranch(), named)).message).toMatch(
      /is not a branch or commit here.*git fetch/,
    );
  },
);

test('a branch with none of the usual names must be named', async () => {
  const repo = featureBranch();
  repo.git('branch', '--move', 'main', 'develop');
  expect((await baseOf(repo)).message).toMatch(/No base branch was found.*--base/);
});

test('an unrelated history is no base', async () => {
  const repo = featureBranch();
  repo.git('switch', '--orphan', 'pages');
  repo.commit({ 'index.html': 'hello\n' });
  expect((await baseOf(repo, 'main')).message).toMatch(/shares no history with main/);
});
