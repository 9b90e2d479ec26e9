// A throw-away copy of the checkout, in which a new test runs. The checkout is only ever read, so no crash can harm it.
// See docs/evidence.md#the-copy
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import { upFrom } from '../evidence/runners/test-runner.js';
import { literally } from '../evidence/test-name.js';
import { messageOf } from '../model/input-error.js';
import { unknown, type Unknown } from '../model/unknown.js';
import { groupBy } from '../text/group-by.js';
import type { Environment } from './command-io.js';
import { exists, hasErrorCode, unlessRefused, pathIn, realPathOf, statOf } from './project-files.js';

const LEFT_OUT = ['.git', '__pycache__'];
/** Tools write to these folders of node_modules, so a link would let them write to the user's. */
const MODULE_CACHE = /^\.(?:cache|tmp|vite.*)$/;
/** Projects in such folders are samples, and must not hide an installed package of their name. */
const SAMPLES = /(?:^|[\\/])(?:tests?|testdata|fixtures|examples?|docs?|node_modules|\.[^\\/]+)(?:[\\/]|$)/;
/** What Vite says of a file that it will not load: the folder of its package, and its path in there. */
const REFUSED_BY_VITE =
  /(?:Cannot find module '|resolved id: )(?:\/@fs)?([^'\n]*\/node_modules\/(?:@[^/]+\/)?[^/]+)\/([^')\n]+)/;

const names = z.record(z.string(), z.unknown()).optional();
const dependenciesSchema = z.object({ dependencies: names, peerDependencies: names });

/** The name is short, since tools make sockets in that folder, whose paths have room for about 100 bytes. */
export const scratchPathIn = (tempFolder: string): string =>
  path.join(realPathOf(path.resolve(tempFolder)) ?? tempFolder, `gate-${randomBytes(4).toString('hex')}`);

/** Renames the folder first, so that files which a test has made impossible to remove are not in the next copy's way. */
export function removeScratch(folder: string): void {
  const aside = scratchPathIn(path.dirname(folder));
  unlessRefused(() => {
    fs.renameSync(folder, aside);
    fs.rmSync(aside, { recursive: true, force: true, maxRetries: 3 });
  });
}

/**
 * The project's files are copied, ignored ones too. Installed packages are only linked, which keeps it fast, and each
 * link that leads into the checkout is turned to lead into the copy, so that a fix reaches the other packages.
 */
export class ScratchCopy {
  readonly root: string;
  readonly #checkout: string;
  readonly #givenCheckout: string;
  readonly #scratch: string;
  /** The test's temporary folder, so that caches and whatever else it leaves there go with the copy. */
  readonly #temp: string;
  readonly #home: string;
  readonly #cargoTarget: string;
  readonly #pythonProjects: string[] = [];

  /** Earlier copies in `scratch` are removed, but not what Cargo built for them. */
  constructor(checkout: string, scratch: string) {
    this.#givenCheckout = path.resolve(checkout);
    this.#checkout = fs.realpathSync.native(checkout);
    this.#scratch = scratch;
    this.#temp = path.join(scratch, '.tmp');
    this.#home = path.join(scratch, '.home');
    this.#cargoTarget = path.join(scratch, '.target');
    this.root = path.join(scratch, path.basename(this.#checkout));
  }

  /** `texts` are written over whatever is at their paths. */
  make(texts: ReadonlyMap<string, string>, env: Environment): Unknown | undefined {
    try {
      for (const folder of [this.root, this.#temp, this.#home]) removeScratch(folder);
      fs.mkdirSync(this.#scratch, { recursive: true, mode: 0o700 });
      fs.mkdirSync(this.#temp);
      fs.mkdirSync(this.#home);
      const rustFile = [...texts.keys()].findLast((name) => name.endsWith('.rs'));
      if (rustFile && !exists(this.#cargoTarget)) this.#copyCargoBuild(rustFile, env);
      this.#copyFolder(this.#checkout, this.root);
      for (const [name, text] of texts) {
        const file = path.join(this.root, name);
        if (pathIn(this.root, realPathOf(path.dirname(file))) === undefined)
          return unknown(`${name} lies in an installed package or behind a link that leaves the checkout`);
        const old = statOf(file);
        fs.mkdirSync(path.dirname(file), { recursive: true });
        fs.rmSync(file, { recursive: true, force: true });
        fs.writeFileSync(file, text, { mode: old?.isFile() ? old.mode : undefined });
      }
      return undefined;
    } catch (error) {
      return unknown(`the copy of the checkout could not be made (${this.withPlainPaths(messageOf(error))})`);
    }
  }

  /** Copies the checkout's build, so that Cargo rebuilds only the project's own crates. Cargo would write through links. */
  #copyCargoBuild(rustFile: string, { CARGO_TARGET_DIR }: Environment): void {
    const built = [CARGO_TARGET_DIR ?? [], upFrom(rustFile).map((folder) => `${folder}/target`)]
      .flat()
      .map((target) => path.resolve(this.#checkout, target, 'debug'))
      .find(exists);
    if (built === undefined) return;
    fs.cpSync(fs.realpathSync(built), path.join(this.#cargoTarget, 'debug'), {
      recursive: true,
      preserveTimestamps: true,
      verbatimSymlinks: true,
      mode: fs.constants.COPYFILE_FICLONE,
      filter: (file) => path.basename(file) !== 'incremental',
    });
  }

  /**
   * Vite loads a set-up file only from inside the project, and a linked package really lies outside the copy.
   * If the output shows that, this puts a copy in the link's place. Gives whether it did.
   */
  copyRefusedPackage(output: string): boolean {
    const [, folder, file = ''] = REFUSED_BY_VITE.exec(output) ?? [];
    const name = pathIn(this.#checkout, folder);
    if (name === undefined) return false;
    const [original, linked] = [path.join(this.#checkout, name), path.join(this.root, name)];
    if (!exists(path.join(original, file)) || realPathOf(linked) !== original) return false;
    this.#linkEachEntry(path.dirname(name));
    fs.unlinkSync(linked);
    this.#copyFolder(original, linked);
    return true;
  }

  /** Replaces a linked folder, and those above it, by a real folder of links. Under pnpm, a package lies several folders behind a link. */
  #linkEachEntry(folder: string): void {
    const [from, to] = [path.join(this.#checkout, folder), path.join(this.root, folder)];
    if (pathIn(this.root, realPathOf(to)) !== undefined) return;
    this.#linkEachEntry(path.dirname(folder));
    fs.unlinkSync(to);
    fs.mkdirSync(to);
    for (const name of fs.readdirSync(from)) link(path.join(from, name), path.join(to, name));
  }

  /** The variables, changed so that no tool reads the checkout's code, or writes there or in the user's home. */
  environment(inherited: Environment): Environment {
    const checkout = [this.#checkout, this.#givenCheckout].map(literally).join('|');
    const inCheckout = new RegExp(`(?<![\\w./\\\\-])(?:${checkout})(?![\\w.-])`, 'g');
    const env = Object.fromEntries(
      Object.entries(inherited).map(([name, value]) => [name, value?.replace(inCheckout, () => this.root)]),
    );
    // An installed Python package, editable or not, is the unfixed one.
    const sources = this.#pythonProjects.flatMap((folder) => {
      const src = path.join(folder, 'src');
      return exists(src) && !exists(path.join(src, '__init__.py')) ? [src, folder] : [folder];
    });
    return {
      ...env,
      ...(sources.length > 0 && { PYTHONPATH: [env.PYTHONPATH ?? [], sources].flat().join(path.delimiter) }),
      ...Object.fromEntries(['TMPDIR', 'TEMP', 'TMP'].map((name) => [name, this.#temp])),
      ...Object.fromEntries(['HOME', 'USERPROFILE'].map((name) => [name, this.#home])),
      PYTHONDONTWRITEBYTECODE: '1',
      // In the user's folders, Cargo would later take what it built from the fix for the user's own build.
      CARGO_TARGET_DIR: this.#cargoTarget,
      CARGO_BUILD_BUILD_DIR: this.#cargoTarget,
    };
  }

  /** Rewrites each absolute path in the copy as a path from the repository's root. */
  withPlainPaths(text: string): string {
    return [`${pathToFileURL(this.root).href}/`, this.root + path.sep]
      .reduce((plain, folder) => plain.replaceAll(folder, ''), text)
      .replaceAll(this.root, '.')
      .replaceAll(this.#temp, '$TMPDIR')
      .replaceAll(this.#scratch, '..');
  }

  #copyFolder(from: string, to: string): void {
    const entries = unlessRefused(() => fs.readdirSync(from, { withFileTypes: true })) ?? [];
    const contains = (...wanted: string[]): boolean => entries.some(({ name }) => wanted.includes(name));
    if (from !== this.#checkout) {
      if (contains('pyvenv.cfg', 'conda-meta')) {
        link(from, to);
        return;
      }
      // By this file Cargo, pytest and others mark a folder that they can make again: https://bford.info/cachedir/
      if (contains('CACHEDIR.TAG') || from === this.#scratch) return;
    }
    if (contains('pyproject.toml', 'setup.py') && !SAMPLES.test(path.relative(this.root, to)))
      this.#pythonProjects.push(to);
    fs.mkdirSync(to);
    for (const entry of entries.filter(({ name }) => !LEFT_OUT.includes(name))) {
      const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
      if (entry.name === 'node_modules' && statOf(source)?.isDirectory()) this.#linkModules(source, target);
      else if (entry.isDirectory()) this.#copyFolder(source, target);
      else this.#copyEntry(entry, source, target);
    }
  }

  /** Pipes, sockets and files that a test could not read either are left out. */
  #copyEntry(entry: fs.Dirent, from: string, to: string): void {
    if (entry.isSymbolicLink()) {
      const target = realPathOf(from) ?? path.resolve(path.dirname(from), fs.readlinkSync(from));
      const inside = pathIn(this.#checkout, target);
      link(inside === undefined ? target : path.join(this.root, inside), to, statOf(target)?.isFile());
    } else if (entry.isFile()) {
      try {
        fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
        // macOS and Windows copy the file's time too, by which Cargo would keep what it built from the last copy.
        if (process.platform !== 'linux') fs.utimesSync(to, new Date(), new Date());
      } catch (error) {
        if (!hasErrorCode(error, 'EACCES', 'ENOENT')) throw error;
      }
    }
  }

  #linkModules(from: string, to: string): void {
    const installed: string[] = [];
    const own = new Set<string>();
    const visit = (group: string): void => {
      fs.mkdirSync(path.join(to, group));
      for (const entry of fs.readdirSync(path.join(from, group), { withFileTypes: true })) {
        const name = path.posix.join(group, entry.name);
        if (MODULE_CACHE.test(name)) continue;
        if (!entry.isDirectory()) this.#copyEntry(entry, path.join(from, name), path.join(to, name));
        else if (/^(?:\.bin|@[^/]+)$/.test(name)) visit(name);
        else installed.push(name);
        if (entry.isSymbolicLink() && group !== '.bin') own.add(name);
      }
    };
    visit('');
    // A linked package finds its dependencies from where it really is, so one that uses a workspace package is copied.
    const copied = dependents(from, installed, own);
    for (const name of installed) {
      if (copied.has(name)) this.#copyFolder(path.join(from, name), path.join(to, name));
      else link(path.join(from, name), path.join(to, name));
    }
  }
}

/** Links a folder as a junction, which needs no privilege on Windows. Other systems ignore the type. */
function link(target: string, file: string, isFile = false): void {
  fs.symlinkSync(target, file, isFile ? 'file' : 'junction');
}

/** `used`, and the installed packages that depend on one of those, however indirectly. */
function dependents(modules: string, installed: readonly string[], used: ReadonlySet<string>): Set<string> {
  const found = new Set(used);
  if (found.size === 0) return found;
  const needs = installed.flatMap((user) => {
    const manifest = path.join(modules, user, 'package.json');
    const read = unlessRefused(() => dependenciesSchema.parse(JSON.parse(fs.readFileSync(manifest, 'utf8'))));
    return Object.keys({ ...read?.dependencies, ...read?.peerDependencies }).map((name) => ({ user, name }));
  });
  const users = groupBy(needs, ({ name }) => name);
  // Iterating over a set also visits what is added meanwhile.
  for (const name of found) for (const { user } of users.get(name) ?? []) found.add(user);
  return found;
}
