// Brings the review threads in line with a verdict: one reply in each, kept true, and resolved or opened again.
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { ThreadReply } from '../model/publication.js';
import { sameLogin } from '../model/pull-request.js';
import type { Api } from './api.js';
import { writtenSchema } from './conversation.js';
import { GitHubError, isTrouble, unlessNotFound } from './errors.js';
import { replyMarker, replyMarkIn, withMarker, type Gate, type ReplyMark } from './marks.js';
import { readThreads, type ThreadOnGitHub } from './threads.js';

/** GitHub lets a token write 80 times a minute, and a thread takes two. The next run sees to the rest. */
const MOST_THREADS_A_RUN = 40;

interface OwnReply extends ReplyMark {
  readonly id: string;
}

/** What one thread needs. */
interface ThreadUpdate {
  readonly wanted: ThreadReply;
  readonly opening: string;
  /** Oldest first. There are several when runs overlapped. */
  readonly own: readonly OwnReply[];
  readonly wasResolved: boolean;
  readonly needsReply: boolean;
  readonly reopen: boolean;
  readonly resolve: boolean;
}

/** `own` are the gate's replies in the thread. Gives nothing if the thread is as it should be. */
function planUpdate(
  wanted: ThreadReply,
  found: ThreadOnGitHub,
  own: OwnReply[],
  viewer: string,
): ThreadUpdate[] {
  const [said] = own;
  const holds = wanted.stance === 'holds';
  const isOpen = !found.thread.resolved && found.resolvingGate === undefined;
  const isOwnResolution = said !== undefined && sameLogin(found.resolvingGate, viewer);
  const wasResolved = !holds && (isOwnResolution || said?.resolved === true);
  const reopen = holds && isOwnResolution;
  // A person who opens it again wants to talk, so it is resolved only once.
  const resolve = wanted.resolve && isOpen && !wasResolved;
  const needsReply = said
    ? said.stance !== wanted.stance || said.resolved !== wasResolved || own.length > 1
    : wanted.answer && isOpen;
  const update = { wanted, opening: found.thread.opening.id, own, wasResolved, needsReply, reopen, resolve };
  return needsReply || reopen || resolve ? [update] : [];
}

/** `threads` are as the run read them. If they need nothing, no request is made. */
export async function writeReplies(
  api: Api,
  gate: Gate,
  viewer: string,
  replies: readonly ThreadReply[],
  threads: readonly ThreadOnGitHub[],
): Promise<void> {
  /** Why threads cannot be resolved or opened. Replies are still written. */
  let refusal: GitHubError | undefined;
  let hasPosted = false;

  const ownRepliesIn = ({ gateReplies }: ThreadOnGitHub): OwnReply[] =>
    gateReplies.flatMap(({ id, author, body }) => {
      const mark = sameLogin(author, viewer) ? replyMarkIn(body, gate) : undefined;
      return mark ? [{ ...mark, id }] : [];
    });

  function planUpdates(current: readonly ThreadOnGitHub[]): ThreadUpdate[] {
    const byId = new Map(current.map((each) => [each.thread.id, each]));
    return replies.flatMap((wanted) => {
      const found = byId.get(wanted.thread);
      return found ? planUpdate(wanted, found, ownRepliesIn(found), viewer) : [];
    });
  }

  async function apply({ wanted, opening, own, wasResolved, reopen, resolve }: ThreadUpdate): Promise<void> {
    const { thread, stance } = wanted;
    const bodyOf = (resolved: boolean): string =>
      withMarker(wanted.body, replyMarker(gate, { stance, resolved }));
    // The reply comes first: it is what tells the gate's resolution from anybody else's.
    const intended = { stance, resolved: resolve && !refusal };
    const said = own[0] ?? { ...intended, id: await post(thread, opening, bodyOf(intended.resolved)) };
    if (reopen) await mutate('unresolveReviewThread', thread);
    const resolved = resolve ? await mutate('resolveReviewThread', thread) : wasResolved;
    const data = { body: bodyOf(resolved) };
    if (said.stance !== stance || said.resolved !== resolved)
      await api.rest(`PATCH /pulls/comments/${said.id}`, { data }, writtenSchema).catch(unlessNotFound);
    await removeDuplicates(api, own);
  }

  async function post(thread: string, opening: string, body: string): Promise<string> {
    if (hasPosted) await sleep(api.timing.postGapMs);
    hasPosted = true;
    const data = { body };
    return api.rest(`POST /pulls/${gate.number}/comments/${opening}/replies`, { data }, writtenSchema, {
      async landed() {
        const found = (await readThreads(api, gate.number)).find((each) => each.thread.id === thread);
        return found && ownRepliesIn(found)[0]?.id;
      },
    });
  }

  /** Both mutations are harmless when repeated. Returns whether GitHub made the change. */
  async function mutate(
    field: 'resolveReviewThread' | 'unresolveReviewThread',
    id: string,
  ): Promise<boolean> {
    if (refusal) return false;
    const mutation = `mutation ${field}($id: ID!) { ${field}(input: { threadId: $id }) { thread { id } } }`;
    try {
      await api.query(mutation, { id }, z.object({ [field]: z.object({}) }));
      return true;
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      refusal = error;
      return false;
    }
  }

  if (planUpdates(threads).length === 0) return;
  // Another run may have replied in the meantime, so the threads are read again.
  const updates = planUpdates(await readThreads(api, gate.number))
    // Replies go first, or threads that the token may not resolve would use up every run's share.
    .sort((a, b) => Number(b.needsReply) - Number(a.needsReply))
    .slice(0, MOST_THREADS_A_RUN);
  let refusedReply: GitHubError | undefined;
  for (const update of updates) {
    await apply(update).catch((error: unknown) => {
      // These errors concern one thread. Any other, such as a rate limit, stops the remaining replies.
      if (!isTrouble(error, 'refused', 'not_found')) throw error;
      refusedReply = error;
    });
  }
  if (updates.some(({ own }) => own.length === 0))
    for (const thread of await readThreads(api, gate.number))
      await removeDuplicates(api, ownRepliesIn(thread));
  const problem = refusal ?? refusedReply;
  if (problem) throw problem;
}

async function removeDuplicates(api: Api, [, ...duplicates]: readonly OwnReply[]): Promise<void> {
  for (const { id } of duplicates)
    await api.rest(`DELETE /pulls/comments/${id}`, {}, z.unknown()).catch(unlessNotFound);
}
