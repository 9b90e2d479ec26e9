// What has been read of the repository. A rule asks for whatever it needs; what is not here yet is noted,
// and the run fetches that in one batch and asks the rule again. So nothing has to predict a rule's reads.
import { LIMITS } from '../model/limits.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { shortSha } from '../text/wording.js';
import {
  isRegularFile,
  Tree,
  type Entry,
  type FolderGuess,
  type FolderNeed,
  type FolderSource,
  type Listing,
} from './tree.js';

export interface Commit {
  readonly sha: string;
  readonly parents: readonly string[];
  /** ISO 8601 in UTC. */
  readonly authoredAt: string;
}

/** SHA-256 in hex: of a file's bytes, and of those bytes with every line end as LF, and as CRLF. */
export interface Hashes {
  readonly exact: string;
  readonly lf: string;
  /** Git converts no binary, so a binary's is `exact`. */
  readonly crlf: string;
}

export interface Missing {
  readonly commits: readonly string[];
  /** These are ids of folders, by why they are wanted. */
  readonly named: readonly string[];
  readonly compared: readonly string[];
  readonly whole: readonly string[];
  readonly guesses: readonly FolderGuess[];
  readonly ancestries: readonly string[];
  readonly mergeBases: readonly (readonly [string, string])[];
  readonly texts: readonly Entry[];
  readonly hashes: readonly Entry[];
}

export const isReadable = (entry: Entry | undefined): entry is Entry =>
  isRegularFile(entry) && entry.size <= LIMITS.scannedBytes;

const unread = (commit: string): Unknown => unknown(`commit ${shortSha(commit)} could not be read`);

export const pairKey = (pair: readonly [string, string]): string => pair.toSorted().join(' ');

export class Objects implements FolderSource {
  /** By id. A commit's id stands for its top folder. */
  readonly listings = new Map<string, Listing | Unknown>();
  /** By commit. */
  readonly ancestries = new Map<string, readonly Commit[] | Unknown>();
  /** By `pairKey`. */
  readonly mergeBases = new Map<string, string | Unknown>();
  /** By blob id. A text is null when it is binary, or there was no room for it. */
  readonly texts = new Map<string, string | null>();
  readonly hashes = new Map<string, Hashes>();

  #wanted = noneWanted();
  #misses = 0;
  #isAttempting = false;
  readonly #trees = new Map<string, Tree>();
  readonly #memos = new Map<string, unknown>();
  /** The keys of memos that were worked out while something was missing. */
  readonly #provisional = new Set<string>();

  tree(commit: string): Tree | Unknown {
    const top = this.#lookUp(this.listings, commit, this.#wanted.commits, commit) ?? unread(commit);
    if (isUnknown(top)) return top;
    const tree = this.#trees.get(commit) ?? new Tree(commit, this);
    this.#trees.set(commit, tree);
    return tree;
  }

  listing(id: string): Listing | undefined {
    const listing = this.listings.get(id);
    if (isUnknown(listing)) throw new Error(`Folder ${shortSha(id)} of the repository could not be read.`);
    return listing;
  }

  want(id: string, need: FolderNeed, guesses: readonly FolderGuess[] = []): void {
    // Nobody would ask again, and so the folder would pass for an empty one.
    if (!this.#isAttempting) throw new Error(`Folder ${shortSha(id)} was needed before it had been read.`);
    this.#misses++;
    this.#wanted[need].set(id, id);
    // Commits that share the folder share all that is below it.
    for (const guess of guesses) this.#wanted.guesses.set(`${id} ${guess.path}`, guess);
  }

  /** The commit and its nearest ancestors, newest first. */
  ancestry(commit: string): readonly Commit[] | Unknown {
    return this.#lookUp(this.ancestries, commit, this.#wanted.ancestries, commit) ?? unread(commit);
  }

  /** The newest commit that both descend from. Each pair costs a request. */
  mergeBase(commit: string, other: string): string | Unknown {
    if (commit === other) return commit;
    const pair = [commit, other] as const;
    return this.#lookUp(this.mergeBases, pairKey(pair), this.#wanted.mergeBases, pair) ?? unread(commit);
  }

  text(file: Entry | undefined): string | undefined {
    if (!isReadable(file)) return undefined;
    return this.#lookUp(this.texts, file.blob, this.#wanted.texts, file) ?? undefined;
  }

  hashesOf(file: Entry | undefined): Hashes | undefined {
    return isReadable(file) ? this.#lookUp(this.hashes, file.blob, this.#wanted.hashes, file) : undefined;
  }

  /** Whether `compute` rests on something that has yet to be fetched. */
  isProvisional(compute: () => unknown): boolean {
    const missesBefore = this.#misses;
    compute();
    return this.#misses > missesBefore;
  }

  /** Works something out once, or once for each batch while it rests on what is missing. */
  memo<T>(key: string, compute: () => T): T {
    if (this.#provisional.has(key)) this.#misses++;
    else if (!this.#memos.has(key)) {
      if (this.isProvisional(() => this.#memos.set(key, compute()))) this.#provisional.add(key);
    }
    return this.#memos.get(key) as T;
  }

  /** Call it before judging another head, since a remembered view of a commit belongs to the head that made it. */
  forgetMemos(): void {
    this.#memos.clear();
  }

  /** What `compute` gives, which is provisional if it asked for anything that is missing. */
  attempt<T>(compute: () => T): { value: T; missing: Missing | undefined } {
    this.#isAttempting = true;
    try {
      return { value: compute(), missing: this.#takeMissing() };
    } finally {
      this.#isAttempting = false;
    }
  }

  #takeMissing(): Missing | undefined {
    if (this.#misses === 0) return undefined;
    const { commits, named, compared, whole, guesses, ancestries, mergeBases, texts, hashes } = this.#wanted;
    for (const key of this.#provisional) this.#memos.delete(key);
    this.#provisional.clear();
    [this.#wanted, this.#misses] = [noneWanted(), 0];
    // A provisional answer can send a rule searching. So a search waits, and is made only if it is asked for again.
    const isEarly = [commits, named, mergeBases, texts].some(({ size }) => size > 0);
    if (isEarly) compared.clear();
    if (isEarly || compared.size > 0) whole.clear();
    return {
      commits: [...commits.values()],
      named: [...named.values()],
      compared: [...compared.values()],
      whole: [...whole.values()],
      guesses: [...guesses.values()],
      ancestries: [...ancestries.values()],
      mergeBases: [...mergeBases.values()],
      texts: [...texts.values()],
      hashes: [...hashes.values()],
    };
  }

  #lookUp<T, W>(known: ReadonlyMap<string, T>, key: string, wanted: Map<string, W>, want: W): T | undefined {
    if (!known.has(key)) {
      wanted.set(key, want);
      this.#misses++;
    }
    return known.get(key);
  }
}

function noneWanted(): { [Kind in keyof Missing]: Map<string, Missing[Kind][number]> } {
  return {
    commits: new Map(),
    named: new Map(),
    compared: new Map(),
    whole: new Map(),
    guesses: new Map(),
    ancestries: new Map(),
    mergeBases: new Map(),
    texts: new Map(),
    hashes: new Map(),
  };
}
