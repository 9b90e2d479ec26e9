// The current branch, standing in for a pull request. Local acceptances are its comments, and publishing is remembering.
import { messageOf } from '../model/input-error.js';
import { NO_CONVERSATION, type Comment, type PullRequest } from '../model/pull-request.js';
import type { GateRecord, Memory } from '../model/record.js';
import type { Host, Look, Published, Publisher } from '../ports.js';
import { findBase, type Base } from './base.js';
import { keepCommit } from './object-store.js';
import type { LocalAcceptance, Rounds } from './rounds.js';
import type { Work } from './work.js';

const LOCAL_USER = 'you';

const asComment = ({ ids, reason, at }: LocalAcceptance): Comment => ({
  id: String(Date.parse(at)),
  url: '',
  author: LOCAL_USER,
  body: `/gate accept ${ids.map((id) => `"${id}"`).join(' ')} ${reason}`,
  createdAt: at,
});

export class LocalPullRequest implements Host, Publisher {
  #rounds: Rounds;

  private constructor(
    private readonly work: Work,
    readonly base: Base,
  ) {
    this.#rounds = work.rounds;
  }

  static async open(work: Work, namedBase?: string): Promise<LocalPullRequest> {
    const base = await findBase(work.checkout.git, work.parents, namedBase);
    if (base instanceof Error) throw base;
    return new LocalPullRequest(work, base);
  }

  async pullRequest(): Promise<PullRequest> {
    const { store, workingTree } = this.work;
    this.#rounds = await store.read();
    return {
      head: workingTree.head,
      headSince: workingTree.since,
      now: new Date().toISOString(),
      baseBranch: this.base.branch,
      baseTip: this.base.tip,
      mergeBase: this.base.mergeBase,
      author: undefined,
      commitAuthors: [],
      conversation: { ...NO_CONVERSATION, comments: this.#acceptances.map(asComment) },
    };
  }

  get #acceptances(): readonly LocalAcceptance[] {
    return this.work.reset ? [] : this.#rounds.acceptances;
  }

  memory(): Promise<Memory> {
    return Promise.resolve(this.work.reset ? { records: [] } : this.#rounds.memory);
  }

  writers(): Promise<ReadonlySet<string>> {
    return Promise.resolve(new Set([LOCAL_USER]));
  }

  maintainers(): Promise<ReadonlySet<string>> {
    return Promise.resolve(new Set());
  }

  /** A snapshot cannot be overtaken: what has been edited since belongs to the next round. */
  async lookAgain(): Promise<Look> {
    const files = await this.work.store.list();
    return {
      head: this.work.workingTree.head,
      baseBranch: this.base.branch,
      hasNewerRecord: files.some((name) => !this.#rounds.files.includes(name)),
    };
  }

  async publish(_publication: unknown, record: GateRecord): Promise<Published> {
    const { checkout, workingTree, store, reset, inputs, readings } = this.work;
    const earlier = this.#rounds;
    try {
      await keepCommit(checkout, workingTree.git, workingTree.head, this.base.mergeBase);
      await store.add(record, reset ? earlier.files : earlier.replaceable, {
        inputs: [...earlier.inputs, ...inputs],
        readings: [...(reset ? [] : earlier.readings), ...readings],
        acceptances: this.#acceptances,
      });
      return { statusWritten: true, problems: [] };
    } catch (error) {
      const problem = `This round was not remembered (${messageOf(error)}). Make ${checkout.gateFolder} a folder that you can write to.`;
      return { statusWritten: false, problems: [problem] };
    }
  }
}
