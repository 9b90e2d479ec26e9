// The repository behind the local GitHub. Git writes it; objects are read in bulk and then served from memory.
import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import path from 'node:path';

/** Keeps the developer's own git configuration out of every test. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
};

export function git(cwd, args, { input, env, encoding = 'utf8' } = {}) {
  const options = { cwd, input, env: { ...GIT_ENV, ...env }, maxBuffer: Infinity, stdio: 'pipe' };
  const output = execFileSync('git', args, options);
  return encoding ? output.toString(encoding).trimEnd() : output;
}

const TYPE_OF_MODE = { '040000': 'tree', 160000: 'commit' };

function parseTree(bytes) {
  const entries = new Map();
  for (let at = 0; at < bytes.length;) {
    const space = bytes.indexOf(' ', at);
    const end = bytes.indexOf(0, space);
    const mode = bytes.toString('ascii', at, space).padStart(6, '0');
    const name = bytes.toString('utf8', space + 1, end);
    at = end + 21;
    entries.set(name, {
      name,
      mode,
      type: TYPE_OF_MODE[mode] ?? 'blob',
      oid: bytes.toString('hex', end + 1, at),
    });
  }
  return { entries };
}

export const isoTime = (milliseconds) => new Date(milliseconds).toISOString().replace('.000', '');

function parseCommit(bytes) {
  const text = bytes.toString();
  const headers = text.slice(0, text.indexOf('\n\n'));
  const values = (key) => [...headers.matchAll(new RegExp(`^${key} (.*)$`, 'gm'))].map(([, value]) => value);
  const person = (key) => {
    const [, name, email, seconds] = /^(.*) <(.*)> (\d+)/.exec(values(key)[0]);
    return { name, email, date: isoTime(seconds * 1000) };
  };
  return {
    tree: values('tree')[0],
    parents: values('parent'),
    author: person('author'),
    committer: person('committer'),
    message: text.slice(headers.length + 2).trimEnd(),
  };
}

const PARSERS = { blob: (bytes) => ({ bytes }), tree: parseTree, commit: parseCommit };

export class GitStore {
  #objects = new Map();
  #answers = new Map();
  #forgotten = new Set();
  #hasUnreadObjects = false;

  constructor(folder) {
    this.path = path.join(folder, 'origin.git');
    git(folder, ['init', '--quiet', '--bare', '--template=', '--initial-branch=main', this.path]);
  }

  /** Runs a git command that may add objects. */
  write(args, { cwd = this.path, ...options } = {}) {
    this.#hasUnreadObjects = true;
    return git(cwd, args, options);
  }

  /** Runs a git command whose answer never changes, once. */
  #ask(...args) {
    const key = args.join('\0');
    if (!this.#answers.has(key)) this.#answers.set(key, git(this.path, args));
    return this.#answers.get(key);
  }

  readNewObjects() {
    if (!this.#hasUnreadObjects) return;
    this.#hasUnreadObjects = false;
    const all = git(this.path, ['cat-file', '--batch-all-objects', '--batch-check=%(objectname)']);
    const unread = all.split('\n').filter((oid) => !this.#objects.has(oid));
    const input = unread.map((oid) => `${oid}\n`).join('');
    const output = git(this.path, ['cat-file', '--batch', '--buffer'], { input, encoding: null });
    for (let at = 0; at < output.length;) {
      const start = output.indexOf('\n', at) + 1;
      const [oid, type, size] = output.toString('ascii', at, start - 1).split(' ');
      at = start + Number(size) + 1;
      this.#objects.set(oid, { oid, type, ...PARSERS[type](output.subarray(start, at - 1)) });
    }
  }

  /** A blob, tree or commit; nothing if it is unknown, forgotten or not of that type. */
  object(oid, type) {
    if (!this.#objects.has(oid)) this.readNewObjects();
    const object = this.#forgotten.has(oid) ? undefined : this.#objects.get(oid);
    return type === undefined || object?.type === type ? object : undefined;
  }

  forget(oid) {
    this.#forgotten.add(oid);
  }

  /** What lies at a path of a commit or tree. */
  entryAt(oid, file) {
    const root = this.object(oid);
    let entry = root && { name: '', mode: '040000', type: 'tree', oid: root.tree ?? root.oid };
    for (const name of file.split('/').filter(Boolean)) {
      entry = entry && this.object(entry.oid, 'tree')?.entries.get(name);
    }
    return entry;
  }

  /** Every entry below a tree, each folder before its contents. */
  *walk(oid, prefix = '') {
    for (const entry of this.object(oid).entries.values()) {
      yield { path: prefix + entry.name, ...entry };
      if (entry.type === 'tree') yield* this.walk(entry.oid, `${prefix}${entry.name}/`);
    }
  }

  /** Commit ids, newest first. */
  log(tip, { not, file } = {}) {
    const args = [tip, ...(not ? [`^${not}`] : []), '--', ...(file ? [`:(literal)${file}`] : [])];
    return this.#ask('rev-list', '--date-order', ...args)
      .split('\n')
      .filter(Boolean);
  }

  mergeBase(one, other) {
    const common = new Set(this.log(one));
    return this.log(other).find((oid) => common.has(oid));
  }

  /** The files that differ between two commits, with renames found and lines counted. */
  difference(from, to) {
    const fields = this.#ask('diff-tree', '-r', '-z', '-M', '--raw', '--numstat', from, to).split('\0');
    const files = [];
    let at = 0;
    while (fields[at].startsWith(':')) {
      const [, mode, , oid, [status]] = fields[at++].split(' ');
      const previous = status === 'R' ? fields[at++] : undefined;
      files.push({ mode, oid, status, previous, path: fields[at++] });
    }
    for (const file of files) {
      const [additions, deletions] = fields[at].split('\t', 2).map((count) => Number(count) || 0);
      Object.assign(file, { additions, deletions });
      at += file.previous ? 3 : 1;
    }
    return files;
  }
}
