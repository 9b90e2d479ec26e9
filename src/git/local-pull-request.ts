// The current branch in the role of a pull request. Local acceptances are its comments, and publishing stores the round.
import { messageOf } from '../model/input-error.js';
import { NO_CONVERSATION, type Comment } from '../model/pull-request.js';
import type { Host, Publisher } from '../ports.js';
import { findBase, type Base } from './base.js';
import { keepCommit } from './object-store.js';
import type { LocalAcceptance, Rounds } from './rounds.js';
import type { Work } from './work.js';

const LOCAL_USER = 'you';
const FORGOTTEN = { memory: { records: [] }, readings: [], acceptances: [] };

const asComment = ({ ids, reason, at }: LocalAcceptance): Comment => ({
  id: String(Date.parse(at)),
  url: '',
  author: LOCAL_USER,
  body: `/gate accept ${ids.map((id) => `"${id}"`).join(' ')} ${reason}`,
  createdAt: at,
});

export async function openLocalPullRequest(
  work: Work,
  namedBase?: string,
): Promise<Host & Publisher & { base: Base }> {
  const { checkout, workingTree, store } = work;
  const { head } = workingTree;
  const base = await findBase(checkout.git, work.parents, namedBase);
  if (base instanceof Error) throw base;
  const afterReset = (stored: Rounds): Rounds =>
    work.reset ? { ...stored, ...FORGOTTEN, replaceable: stored.files } : stored;
  let rounds = afterReset(work.rounds);

  return {
    base,
    async pullRequest() {
      rounds = afterReset(await store.read());
      return {
        head,
        headSince: workingTree.since,
        now: new Date().toISOString(),
        baseBranch: base.branch,
        baseTip: base.tip,
        mergeBase: base.mergeBase,
        author: undefined,
        commitAuthors: [],
        conversation: { ...NO_CONVERSATION, comments: rounds.acceptances.map(asComment) },
      };
    },
    memory: () => Promise.resolve(rounds.memory),
    writers: () => Promise.resolve(new Set([LOCAL_USER])),
    maintainers: () => Promise.resolve(new Set()),
    // The head cannot move: whatever has been edited since the run began belongs to the next round.
    async lookAgain() {
      const hasNewerRecord = (await store.list()).some((name) => !rounds.files.includes(name));
      return { head, baseBranch: base.branch, hasNewerRecord };
    },
    async publish(_publication, record) {
      try {
        await keepCommit(checkout, workingTree.git, head, base.mergeBase);
        await store.add(record, rounds.replaceable, {
          inputs: [...rounds.inputs, ...work.inputs],
          readings: [...rounds.readings, ...work.readings],
          acceptances: rounds.acceptances,
        });
        return { statusWritten: true, problems: [] };
      } catch (error) {
        const problem = `This round was not remembered (${messageOf(error)}). Make ${checkout.gateFolder} a folder that you can write to.`;
        return { statusWritten: false, problems: [problem] };
      }
    },
  };
}
