// The work in a checkout as one run finds it: the working tree, the earlier rounds, and the files handed in.
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { currentBranch } from './branch.js';
import { nextParents, type Checkout, type Parents } from './checkout.js';
import { RoundStore, type ReadStamp, type Rounds } from './rounds.js';
import { changedPaths, openWorkingTree, type WorkingTree } from './working-tree.js';

/** Paths are from the root. */
interface WorkOptions {
  /** Findings and proofs, which speak of the code as it was when they were written. */
  readonly reviews?: readonly string[];
  readonly testReports?: readonly string[];
  /** Whether to start over: earlier rounds are not read, and this one replaces them. */
  readonly reset?: boolean;
  readonly scratch: string;
}

export interface Work {
  readonly checkout: Checkout;
  readonly parents: Parents;
  readonly workingTree: WorkingTree;
  readonly store: RoundStore;
  readonly rounds: Rounds;
  readonly reset: boolean;
  /** The files that this run was handed, and when it reads each of the reviews among them. */
  readonly inputs: readonly string[];
  readonly readings: readonly ReadStamp[];
  /** The reviews that a round has read on other code, and that nobody has written since. */
  readonly leftovers: ReadonlySet<string>;
}

export async function openWork(
  checkout: Checkout,
  { reviews = [], testReports = [], reset = false, scratch }: WorkOptions,
): Promise<Work> {
  const parents = await nextParents(checkout);
  const store = new RoundStore(checkout, await currentBranch(checkout, parents[0]));
  const rounds = await store.read();
  const inputs = [...reviews, ...testReports];
  // Were these part of the work, a rewritten review would count as the change that closes a gap.
  const leftOut = { always: inputs, whileUntracked: rounds.inputs };
  const workingTree = await openWorkingTree(checkout, { scratch, parents, leftOut });

  const earlier = reset ? [] : rounds.readings;
  const readings: ReadStamp[] = [];
  for (const file of reviews) {
    const stamp = await stampOf(path.resolve(checkout.root, file));
    const same = earlier.find((reading) => reading.file === file && reading.stamp === stamp);
    if (stamp !== undefined) readings.push(same ?? { file, stamp, commit: workingTree.head });
  }
  const noCode = new Set([...inputs, ...rounds.inputs]);
  const leftovers = new Set<string>();
  for (const commit of new Set(readings.map((reading) => reading.commit))) {
    const changed = commit === workingTree.head ? [] : await changedPaths(workingTree, commit);
    if (changed?.every((file) => noCode.has(file))) continue;
    for (const reading of readings) if (reading.commit === commit) leftovers.add(reading.file);
  }
  return { checkout, parents, workingTree, store, rounds, reset, inputs, readings, leftovers };
}

/** Tells one write from the next, which the content would not: a second clean review has the same bytes as the first. */
async function stampOf(file: string): Promise<string | undefined> {
  // Reading a file that is not there will say what is wrong.
  const written = await stat(file).catch(() => undefined);
  return written && `${written.mtimeMs} ${written.size}`;
}
