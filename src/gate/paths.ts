import type { Tree } from './tree.js';
import { unknown, type Unknown } from './unknown.js';

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Resolves a bare or absolute name by its longest unique suffix: among the pull request's files, then in the tree. */
export class PathResolver {
  readonly #changed: ReadonlySet<string>;
  readonly #tree: Tree;
  #byBaseName: Map<string, string[]> | undefined;

  constructor(changed: ReadonlySet<string>, tree: Tree) {
    this.#changed = changed;
    this.#tree = tree;
  }

  resolve(name: string): string | Unknown {
    if (this.#changed.has(name) || this.#tree.has(name)) return name;
    const namesakes = this.#namesakes(baseName(name));
    const parts = name.split('/').filter(Boolean);
    for (let start = 0; start < parts.length && namesakes.length > 0; start++) {
      const suffix = parts.slice(start).join('/');
      const fitting = namesakes.filter((path) => path === suffix || path.endsWith(`/${suffix}`));
      // A folder before a whole path is the root of some checkout.
      if (fitting.includes(suffix)) return suffix;
      const changed = fitting.filter((path) => this.#changed.has(path));
      const [only, ...others] = changed.length > 0 ? changed : fitting;
      if (only !== undefined)
        return others.length === 0 ? only : unknown(`several files are called ${suffix}`);
    }
    return unknown(`there is no file ${name}`);
  }

  #namesakes(name: string): readonly string[] {
    if (!this.#byBaseName) {
      this.#byBaseName = new Map();
      for (const path of new Set([...this.#changed, ...this.#tree.keys()])) {
        const paths = this.#byBaseName.get(baseName(path));
        if (paths) paths.push(path);
        else this.#byBaseName.set(baseName(path), [path]);
      }
    }
    return this.#byBaseName.get(name) ?? [];
  }
}
