// Everything that makes commits and moves branches.
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';

export const emailOf = (login) => `${login}@users.noreply.example`;

const signature = ({ name, email, date }) => `${name} <${email}> ${Date.parse(date) / 1000} +0000`;
const data = (content) => [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
const quoted = (file) => `"${file.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

/** The lines that tell `git fast-import` about one file. */
function fileChange([file, value]) {
  if (value === null) return [`D ${quoted(file)}\n`];
  if (typeof value === 'string' || ArrayBuffer.isView(value))
    return [`M 100644 inline ${quoted(file)}\n`, ...data(value)];
  if (value.symlink) return [`M 120000 inline ${quoted(file)}\n`, ...data(value.symlink)];
  if (value.executable) return [`M 100755 inline ${quoted(file)}\n`, ...data(value.executable)];
  if (value.submodule) return [`M 160000 ${value.submodule} ${quoted(file)}\n`];
  if (value.oid) return [`M ${value.mode} ${value.oid} ${quoted(file)}\n`];
  throw new Error(`${file} must be text, bytes, null, { symlink }, { executable } or { submodule }.`);
}

export class Branches {
  #tips = new Map();
  #testMerges = new Map();

  /** `onMove` hears of each push as (branch, before, after). */
  constructor({ store, tick, onMove }) {
    Object.assign(this, { store, tick, onMove });
  }

  tip(branch) {
    return this.#tips.get(branch);
  }

  /** The object that a branch, a full id or `REVISION:PATH` names. */
  resolve(expression) {
    const [revision, ...rest] = expression.split(':');
    const name = revision === 'HEAD' ? 'main' : revision.replace(/^(refs\/)?heads\//, '');
    const oid = this.tip(name) ?? revision;
    const found = rest.length === 0 ? oid : this.store.entryAt(oid, rest.join(':'))?.oid;
    return found && this.store.object(found);
  }

  #moved(branch, oid) {
    const before = this.tip(branch);
    this.#tips.set(branch, oid);
    this.onMove(branch, before, oid);
    return oid;
  }

  #person(login, date = this.tick()) {
    return { name: login, email: emailOf(login), date };
  }

  #import(ref, { parents, tree, files, author, message }) {
    const lines = [
      `commit ${ref}\nmark :1\nauthor ${signature(author)}\n`,
      `committer ${signature({ ...author, date: this.tick() })}\n`,
      ...data(message),
      ...parents.map((parent, index) => `${index === 0 ? 'from' : 'merge'} ${parent}\n`),
      ...(tree ? [`M 040000 ${tree} ""\n`] : []),
      ...Object.entries(files).flatMap(fileChange),
      '\nget-mark :1\n',
    ];
    const input = Buffer.concat(lines.map((line) => Buffer.from(line)));
    return this.store.write(
      ['-c', 'core.compression=0', '-c', 'core.fsync=none', 'fast-import', '--quiet', '--force', '--depth=0'],
      { input },
    );
  }

  /** A new branch starts at `from`; `from: null` starts an unrelated history. */
  commit(branch, files, { message = 'Change files', author = 'author', date, from = 'main' } = {}) {
    const parent = this.tip(branch) ?? (from && this.resolve(from)?.oid);
    const commit = { parents: parent ? [parent] : [], files, author: this.#person(author, date), message };
    return this.#moved(branch, this.#import(`refs/heads/${branch}`, commit));
  }

  amend(branch, files, { message } = {}) {
    const old = this.store.object(this.tip(branch));
    const commit = { ...old, files, message: message ?? old.message };
    return this.#moved(branch, this.#import(`refs/heads/${branch}`, commit));
  }

  set(branch, revision) {
    const { oid } = this.resolve(revision);
    this.store.write(['update-ref', `refs/heads/${branch}`, oid]);
    return this.#moved(branch, oid);
  }

  /** Where both sides changed the same lines, the branch's version stays. */
  rebase(branch, onto, { by = 'author' } = {}) {
    return this.#inWorktree(branch, by, ['rebase', '--quiet', '-Xtheirs', this.resolve(onto).oid]);
  }

  merge(branch, from, { by = 'author' } = {}) {
    const args = ['merge', '--no-ff', '-Xours', '-m', `Merge ${from}`, this.resolve(from).oid];
    return this.#inWorktree(branch, by, args);
  }

  #inWorktree(branch, login, args) {
    const cwd = mkdtempSync(path.join(this.store.path, '..', 'worktree-'));
    const { name, email, date } = this.#person(login);
    const env = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    this.store.write(['worktree', 'add', '--quiet', '--detach', cwd, this.tip(branch)]);
    this.store.write(['-c', `user.name=${name}`, '-c', `user.email=${email}`, ...args], { cwd, env });
    const oid = this.store.write(['rev-parse', 'HEAD'], { cwd });
    rmSync(cwd, { recursive: true });
    return this.set(branch, oid);
  }

  /** The head's files laid over the base's tip: what a `pull_request` workflow is given. */
  testMerge(base, head) {
    const ref = `refs/test-merges/${base}-${head}`;
    if (!this.#testMerges.has(ref)) {
      const changes = this.store.difference(this.store.mergeBase(base, head) ?? base, head);
      const files = Object.fromEntries([
        ...changes.filter(({ previous }) => previous).map(({ previous }) => [previous, null]),
        ...changes.map((change) => [change.path, change.status === 'D' ? null : change]),
      ]);
      const commit = { parents: [base, head], files, author: this.#person('GitHub'), message: 'Test merge' };
      this.#testMerges.set(ref, this.#import(ref, commit));
    }
    return this.#testMerges.get(ref);
  }
}
