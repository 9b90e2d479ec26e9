// One contract for the Repository port: local git and GitHub must give the same answers.
import { Fetcher } from '../../src/collect/fetcher.js';
import { Git } from '../../src/git/git.js';
import { localRepository } from '../../src/git/repository.js';
import { connect } from '../../src/github/connect.js';
import { tokenClient } from '../../src/github/token-client.js';
import { difference } from '../../src/history/tree.js';
import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { filesOf } from '../support/memory-repository.js';
import { GIT_ENV } from './scratch-repository.js';

const ODD_NAMES = [
  'with space.js',
  '"quoted" \\ name.js',
  '設計/メモ.md',
  '-n',
  '*.js',
  ':colon',
  '__proto__',
];
const MARKED = '\uFEFFone\r\ntwo\r\n';
const UTF_16 = Buffer.from(MARKED, 'utf16le');
const BINARY = Buffer.from([0x89, 0x50, 0, 0xff]);
const LATIN_1 = Buffer.from('caf\xe9\n', 'latin1');
const LARGE = 'é'.repeat(400_000);
const SUBMODULE = 'a'.repeat(40);
const LOST = 'b'.repeat(40);
const UNKNOWN = { unknown: expect.any(String) };

let github, clone, first, edit, removal, rewrite, side, merge;

beforeAll(async () => {
  github = await startGitHub({
    files: {
      ...Object.fromEntries(ODD_NAMES.map((name) => [name, name])),
      'src/cart.js': 'one\n',
      'marked.txt': MARKED,
      'wide.txt': UTF_16,
      'empty.txt': '',
      'large.txt': LARGE,
      'latin.txt': LATIN_1,
      'logo.png': BINARY,
      'run.sh': { executable: 'true\n' },
      link: { symlink: 'src/cart.js' },
      vendored: { submodule: SUBMODULE },
    },
  });
  first = github.tip('main');
  side = github.commit('side', { 'side.js': 'side\n' });
  edit = github.commit('main', { 'src/cart.js': 'two\n' }, { date: '2020-01-02T03:04:05Z' });
  removal = github.commit('main', { 'src/cart.js': null });
  rewrite = github.commit('main', { 'src/cart.js': 'three\n' });
  merge = github.site.branches.merge('main', 'side');
  clone = github.clone();
});
afterAll(stopGitHubs);

const ADAPTERS = {
  'local git': () => localRepository(new Git(clone.path, GIT_ENV)),
  GitHub() {
    const client = tokenClient({ token: github.token(), apiUrl: github.apiUrl });
    return connect(client, { owner: 'acme', repo: 'shop', number: 1, name: 'Convergence Gate' }).repository;
  },
};

describe.each(Object.entries(ADAPTERS))('%s', (_, open) => {
  let repository;
  beforeEach(() => {
    repository = open();
  });
  const blobOf = (commit, path) => clone.git('rev-parse', `${commit}:${path}`);
  const treeAt = (commit) => filesOf(repository, commit);
  const shas = (commits) => commits.map(({ sha }) => sha);

  test('a tree has every path, folders aside, with its blob, mode and size', async () => {
    const tree = await treeAt(first);
    expect(tree.size).toBe(ODD_NAMES.length + 11);
    expect([...tree.keys()]).toEqual(expect.arrayContaining(ODD_NAMES));
    expect(['src/cart.js', 'run.sh', 'link', 'vendored'].map((path) => tree.get(path))).toEqual([
      { blob: blobOf(first, 'src/cart.js'), mode: 'file', size: 4 },
      { blob: blobOf(first, 'run.sh'), mode: 'executable', size: 5 },
      { blob: blobOf(first, 'link'), mode: 'symlink', size: 11 },
      { blob: SUBMODULE, mode: 'submodule', size: 0 },
    ]);
  });

  test('a difference is found from folders, whatever was guessed', async () => {
    const fetcher = new Fetcher(repository);
    const someChangedPaths = ['src/cart.js', 'missing/a.js', 'run.sh/a.js', 'vendored/a.js', '設計/メモ.md'];
    await fetcher.readChange({ head: merge, mergeBase: first, someChangedPaths });
    const changes = difference(fetcher.objects.tree(first), fetcher.objects.tree(merge));
    expect(changes.map(({ path, before, after }) => [path, before?.blob, after?.blob])).toEqual([
      ['side.js', undefined, blobOf(side, 'side.js')],
      ['src/cart.js', blobOf(first, 'src/cart.js'), blobOf(rewrite, 'src/cart.js')],
    ]);
  });

  test('a folder is found by its id', async () => {
    const id = blobOf(first, 'src');
    const cart = { blob: blobOf(first, 'src/cart.js'), mode: 'file', size: 4 };
    const listing = { files: new Map([['cart.js', cart]]), folders: new Map() };
    expect((await repository.folders([id], [])).get(id)).toEqual(listing);
    expect((await repository.foldersBelow(id)).get(id)).toEqual(listing);
  });

  test('texts are whole, keep their line ends and lose their byte-order mark, and a binary has none', async () => {
    const tree = await treeAt(first);
    const names = ['marked.txt', 'empty.txt', 'large.txt', 'logo.png', 'marked.txt', 'wide.txt'];
    const files = names.map((path) => tree.get(path));
    const texts = await repository.texts(files);
    const plain = MARKED.slice(1);
    expect(files.map(({ blob }) => texts.get(blob))).toEqual([plain, '', LARGE, null, plain, plain]);
    expect([...(await repository.textsAt(first, ['marked.txt', 'wide.txt'], 1000)).values()]).toEqual([
      plain,
      plain,
    ]);
  });

  test('bytes are exact', async () => {
    const tree = await treeAt(first);
    const files = ['logo.png', 'latin.txt', 'marked.txt'].map((path) => tree.get(path));
    const bytes = await repository.bytes(files);
    expect(files.map(({ blob }) => Buffer.from(bytes.get(blob)))).toEqual([
      BINARY,
      LATIN_1,
      Buffer.from(MARKED),
    ]);
  });

  test('by path, a missing file is left out, and a folder, a binary or a large file is unknown', async () => {
    const paths = [
      'src/cart.js',
      'empty.txt',
      'missing.js',
      'src/cart.js/below',
      'src',
      'logo.png',
      'large.txt',
    ];
    expect(Object.fromEntries(await repository.textsAt(edit, paths, 1000))).toEqual({
      'src/cart.js': 'two\n',
      'empty.txt': '',
      src: UNKNOWN,
      'logo.png': UNKNOWN,
      'large.txt': UNKNOWN,
    });
  });

  test('a path is never a pattern or an option', async () => {
    const texts = await repository.textsAt(first, ODD_NAMES, 1000);
    const histories = await repository.fileHistories(merge, ODD_NAMES, 5);
    expect(ODD_NAMES.map((name) => texts.get(name))).toEqual(ODD_NAMES);
    expect(ODD_NAMES.map((name) => histories.get(name).length)).toEqual(ODD_NAMES.map(() => 1));
  });

  test("a file's history is newest first, shows its removal, and stops where it is told to", async () => {
    const histories = await repository.fileHistories(merge, ['src/cart.js', 'side.js', 'missing.js'], 3);
    const versions = (path) => histories.get(path).map(({ commit, entry }) => [commit.sha, entry?.blob]);
    expect(versions('src/cart.js')).toEqual([
      [rewrite, blobOf(rewrite, 'src/cart.js')],
      [removal, undefined],
      [edit, blobOf(edit, 'src/cart.js')],
    ]);
    expect(versions('side.js')).toEqual([[side, blobOf(side, 'side.js')]]);
    expect(versions('missing.js')).toEqual([]);
  });

  test('a version has its parents and the time at which it was authored', async () => {
    const [{ commit, entry }] = (await repository.fileHistories(edit, ['src/cart.js'], 1)).get('src/cart.js');
    expect(commit).toMatchObject({ sha: edit, parents: [first] });
    expect(commit.authoredAt).toMatch(/^2020-01-02T03:04:05(\.000)?Z$/);
    expect(entry).toEqual({ blob: blobOf(edit, 'src/cart.js'), mode: 'file', size: 4 });
  });

  test('an ancestry starts at the commit itself and follows every parent', async () => {
    const ancestries = await repository.ancestries([merge, edit], 10);
    expect(shas(ancestries.get(merge))).toEqual([merge, rewrite, removal, edit, side, first]);
    expect(ancestries.get(merge)[0].parents).toEqual([rewrite, side]);
    expect(ancestries.get(edit).map(({ parents }) => parents)).toEqual([[first], []]);
    expect(shas((await repository.ancestries([merge], 2)).get(merge))).toEqual([merge, rewrite]);
  });

  test('a merge base is the newest commit that both descend from', async () => {
    expect(await repository.mergeBase(side, rewrite)).toBe(first);
    expect(await repository.mergeBase(merge, edit)).toBe(edit);
    expect(await repository.mergeBase(merge, LOST)).toEqual(UNKNOWN);
  });

  test('a commit that is not there is unknown, never empty', async () => {
    expect(await treeAt(LOST)).toEqual(UNKNOWN);
    expect((await repository.ancestries([LOST], 5)).get(LOST)).toEqual(UNKNOWN);
    expect((await repository.fileHistories(LOST, ['src/cart.js'], 5)).get('src/cart.js')).toEqual(UNKNOWN);
    expect((await repository.textsAt(LOST, ['src/cart.js'], 1000)).get('src/cart.js')).toEqual(UNKNOWN);
  });

  test('asking for nothing gives nothing', async () => {
    const answers = await Promise.all([
      repository.folders([], []),
      repository.texts([]),
      repository.bytes([]),
      repository.textsAt(first, [], 1000),
      repository.fileHistories(first, [], 5),
      repository.ancestries([], 5),
    ]);
    expect(answers.map(({ size }) => size)).toEqual([0, 0, 0, 0, 0, 0]);
  });
});
