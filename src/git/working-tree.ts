import type { Repository } from '../ports.js';
import type { Checkout } from './checkout.js';
import type { Git } from './git.js';
import { withScratchObjects } from './object-store.js';
import { LocalRepository } from './repository.js';
import { takeSnapshot, type SnapshotOptions } from './snapshot.js';

/** A repository whose newest commit is the working tree. It lasts as long as the scratch folder. */
export interface WorkingTree {
  readonly head: string;
  /** When the head came to be. */
  readonly since: string;
  readonly repository: Repository;
  /** Can read the head. */
  readonly git: Git;
}

export async function openWorkingTree(checkout: Checkout, options: SnapshotOptions): Promise<WorkingTree> {
  const git = await withScratchObjects(checkout, options.scratch);
  const { commit, since } = await takeSnapshot(checkout, git, options);
  const times = new Map(commit === options.parents[0] ? [] : [[commit, since]]);
  return { head: commit, since, repository: new LocalRepository(git, times), git };
}
