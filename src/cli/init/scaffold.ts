// Puts the files of `init` into a repository, and keeps track of what became of each.
import { lstatSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Checkout } from '../../git/checkout.js';
import { InputError, messageOf } from '../../model/input-error.js';
import { unknown, type Unknown } from '../../model/unknown.js';
import { replaceFile } from '../../workspace/replace-file.js';

export class Scaffold {
  /** Each file that was touched or met, in order. */
  readonly files = new Map<string, 'written' | 'extended' | 'replaced' | 'kept'>();
  readonly #checkout: Checkout;

  constructor(checkout: Checkout) {
    this.#checkout = checkout;
  }

  /** Keeps an existing file, and gives the text that is there afterwards. It follows no link, which could lead anywhere. */
  async create(name: string, text: string): Promise<string | Unknown> {
    const file = path.join(this.#checkout.root, name);
    try {
      const existing = lstatSync(file, { throwIfNoEntry: false });
      this.files.set(name, existing ? 'kept' : 'written');
      if (existing)
        return existing.isFile() ? await readFile(file, 'utf8') : unknown('it is a link or a folder');
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, text, { flag: 'wx' });
      return text;
    } catch (error) {
      throw new InputError(`${name} cannot be written (${messageOf(error)}). Mend that, and run init again.`);
    }
  }

  async extend(name: string, text: string): Promise<void> {
    await replaceFile(path.join(this.#checkout.root, name), text);
    this.files.set(name, 'extended');
  }

  /** Gives the id under which git has stored the old file, which may hold changes that were never committed. */
  async replace(name: string, text: string): Promise<string> {
    const file = path.join(this.#checkout.root, name);
    const backup = await this.#checkout.git.text(['hash-object', '-w', '--', file]);
    await replaceFile(file, text);
    this.files.set(name, 'replaced');
    return backup;
  }
}
