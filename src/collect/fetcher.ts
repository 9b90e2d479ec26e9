// Reads from the repository what the rules turn out to need, in batches and within bounds of memory.
import { createHash } from 'node:crypto';
import { History, type Ends } from '../history/history.js';
import { Objects, pairKey, type Hashes, type Missing } from '../history/objects.js';
import type { Listings, Repository } from '../history/repository.js';
import { difference, distinctBlobs, foldersAbove, type Entry } from '../history/tree.js';
import type { PullRequest } from '../model/pull-request.js';
import { isUnknown } from '../model/unknown.js';
import { batchesOf } from '../text/group-by.js';

const SLICE_BYTES = 32 * 1024 * 1024;
const KEPT_BYTES = 96 * 1024 * 1024;
/** The part of that for texts that were only scanned, in case a rule asks for them later. */
const SCANNED_BYTES = 32 * 1024 * 1024;
/** How far back an ancestry is read. */
const MOST_ANCESTORS = 100;
/** In one batch. A folder that was guessed saves a round trip, and a wrong guess costs only its bytes. */
const MOST_GUESSES = 240;

type ChangeEnds = Pick<PullRequest, 'head' | 'mergeBase' | 'someChangedPaths'>;

export class Fetcher {
  readonly objects = new Objects();
  #keptBytes = 0;
  /** Where any commit of the pull request is likely to differ from another. */
  #changedFolders: readonly string[] = [];

  constructor(readonly repository: Repository) {}

  async openHistory(branch: Ends): Promise<History> {
    await this.readChange(branch);
    return new History(this.objects, branch);
  }

  /** Reads what a `History` needs to be made. */
  async readChange({ head, mergeBase, someChangedPaths = [] }: ChangeEnds): Promise<void> {
    this.#changedFolders = foldersAbove(someChangedPaths);
    const changes = await this.settle(() => {
      const [older, newer] = [this.objects.tree(mergeBase), this.objects.tree(head)];
      return isUnknown(older) || isUnknown(newer) ? [] : difference(older, newer);
    });
    this.#changedFolders = foldersAbove(changes.map(({ path }) => path));
  }

  /** What `compute` gives once it asks for nothing that is missing. `compute` runs repeatedly, so it must be pure. */
  async settle<T>(compute: () => T): Promise<T> {
    for (;;) {
      const { value, missing } = this.objects.attempt(compute);
      if (!missing) return value;
      await this.#fetch(missing);
    }
  }

  /** Fetches one batch of what `compute` asks for. */
  async prefetch(compute: () => unknown): Promise<void> {
    const { missing } = this.objects.attempt(compute);
    if (missing) await this.#fetch(missing);
  }

  /** Each distinct text with its blob id, a slice at a time. Binaries are left out. */
  async *texts(files: readonly Entry[]): AsyncGenerator<[blob: string, text: string]> {
    const kept = this.objects.texts;
    for (const slice of slices(distinctBlobs(files))) {
      const unread = slice.filter(({ blob }) => !kept.get(blob));
      const fetched = unread.length > 0 ? await this.repository.texts(unread) : kept;
      for (const file of slice) {
        const text = kept.get(file.blob) ?? answerFor(file.blob, fetched);
        if (!kept.has(file.blob) && this.#takeRoom(file, SCANNED_BYTES)) kept.set(file.blob, text);
        if (text !== null) yield [file.blob, text];
      }
    }
  }

  async #fetch(missing: Missing): Promise<void> {
    await Promise.all([
      this.#readFolders(missing),
      ...missing.whole.map(async (id) => {
        this.#keepFolders([id], await this.repository.foldersBelow(id));
      }),
      this.#readAncestries(missing.ancestries),
      ...missing.mergeBases.map(async (pair) => {
        this.objects.mergeBases.set(pairKey(pair), await this.repository.mergeBase(...pair));
      }),
      this.#keepTexts(missing.texts),
      this.#hash(missing.hashes),
    ]);
  }

  async #readFolders({ commits, named, compared, guesses }: Missing): Promise<void> {
    const ids = [...new Set([...commits, ...named, ...compared])];
    if (ids.length === 0) return;
    const likely = this.#changedFolders
      .slice(1, MOST_GUESSES)
      .flatMap((path) => commits.map((commit) => ({ commit, path })));
    const guessed = [...guesses, ...likely].slice(0, MOST_GUESSES);
    this.#keepFolders(ids, await this.repository.folders(ids, guessed));
  }

  #keepFolders(asked: readonly string[], read: Listings): void {
    for (const id of new Set([...asked, ...read.keys()])) this.objects.listings.set(id, answerFor(id, read));
  }

  /** A text for which there is no room counts as a binary, so that comparing it is unknown. */
  async #keepTexts(files: readonly Entry[]): Promise<void> {
    const { texts } = this.objects;
    for (const slice of slices(files.filter((file) => this.#takeRoom(file, KEPT_BYTES)))) {
      const read = await this.repository.texts(slice);
      for (const { blob } of slice) texts.set(blob, answerFor(blob, read));
    }
    for (const { blob } of files) if (!texts.has(blob)) texts.set(blob, null);
  }

  #takeRoom({ size }: Entry, most: number): boolean {
    if (this.#keptBytes + size > most) return false;
    this.#keptBytes += size;
    return true;
  }

  async #readAncestries(commits: readonly string[]): Promise<void> {
    if (commits.length === 0) return;
    const read = await this.repository.ancestries(commits, MOST_ANCESTORS);
    for (const commit of commits) this.objects.ancestries.set(commit, answerFor(commit, read));
  }

  async #hash(files: readonly Entry[]): Promise<void> {
    for (const slice of slices(files)) {
      const read = await this.repository.bytes(slice);
      for (const { blob } of slice) this.objects.hashes.set(blob, hashesOf(answerFor(blob, read)));
    }
  }
}

function answerFor<T>(id: string, answers: ReadonlyMap<string, T>): T {
  const answer = answers.get(id);
  if (answer === undefined) throw new Error(`The repository did not return object ${id}.`);
  return answer;
}

function hashesOf(bytes: Uint8Array): Hashes {
  // Latin-1 maps each byte to one character and back.
  const text = Buffer.from(bytes).toString('latin1');
  const sha256 = (data: string): string => createHash('sha256').update(data, 'latin1').digest('hex');
  return {
    exact: sha256(text),
    lf: sha256(text.replaceAll('\r\n', '\n')),
    crlf: sha256(text.includes('\0') ? text : text.replace(/\r?\n/g, '\r\n')),
  };
}

const slices = (files: readonly Entry[]): Entry[][] =>
  batchesOf(files, Infinity, SLICE_BYTES, ({ size }) => size);
