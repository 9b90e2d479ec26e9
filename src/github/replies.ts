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

export class Replies {
  readonly #api: Api;
  readonly #gate: Gate;
  readonly #viewer: string;
  /** Why threads cannot be resolved or opened. Replies are still written. */
  #refusal: GitHubError | undefined;
  #hasPosted = false;

  constructor(api: Api, gate: Gate, viewer: string) {
    this.#api = api;
    this.#gate = gate;
    this.#viewer = viewer;
  }

  /** `threads` are as the run read them. If they need nothing, no request is made. */
  async write(wanted: readonly ThreadReply[], threads: readonly ThreadOnGitHub[]): Promise<void> {
    if (this.#planUpdates(wanted, threads).length === 0) return;
    // Another run may have replied in the meantime, so the threads are read again.
    const updates = this.#planUpdates(wanted, await this.#read())
      // Replies go first, or threads that the token may not resolve would use up every run's share.
      .sort((a, b) => Number(b.needsReply) - Number(a.needsReply))
      .slice(0, MOST_THREADS_A_RUN);
    let refusedReply: GitHubError | undefined;
    for (const update of updates) {
      await this.#apply(update).catch((error: unknown) => {
        // These errors concern one thread. Any other, such as a rate limit, stops the remaining replies.
        if (!isTrouble(error, 'refused', 'not_found')) throw error;
        refusedReply = error;
      });
    }
    if (updates.some(({ own }) => own.length === 0))
      for (const thread of await this.#read()) await this.#removeDuplicates(this.#ownRepliesIn(thread));
    const problem = this.#refusal ?? refusedReply;
    if (problem) throw problem;
  }

  #planUpdates(replies: readonly ThreadReply[], threads: readonly ThreadOnGitHub[]): ThreadUpdate[] {
    const byId = new Map(threads.map((each) => [each.thread.id, each]));
    return replies.flatMap((wanted) => {
      const found = byId.get(wanted.thread);
      if (!found) return [];
      const own = this.#ownRepliesIn(found);
      const [said] = own;
      const holds = wanted.stance === 'holds';
      const isOpen = !found.thread.resolved && found.resolvingGate === undefined;
      const isOwnResolution = said !== undefined && sameLogin(found.resolvingGate, this.#viewer);
      const wasResolved = !holds && (isOwnResolution || said?.resolved === true);
      const reopen = holds && isOwnResolution;
      // A person who opens it again wants to talk, so it is resolved only once.
      const resolve = wanted.resolve && isOpen && !wasResolved;
      const needsReply = said
        ? said.stance !== wanted.stance || said.resolved !== wasResolved || own.length > 1
        : wanted.answer && isOpen;
      const update = {
        wanted,
        opening: found.thread.opening.id,
        own,
        wasResolved,
        needsReply,
        reopen,
        resolve,
      };
      return needsReply || reopen || resolve ? [update] : [];
    });
  }

  async #apply({ wanted, opening, own, wasResolved, reopen, resolve }: ThreadUpdate): Promise<void> {
    const { thread, stance } = wanted;
    const data = (resolved: boolean): object => ({
      body: withMarker(wanted.body, replyMarker(this.#gate, { stance, resolved })),
    });
    // The reply comes first: it is what tells the gate's resolution from anybody else's.
    const intended = { stance, resolved: resolve && !this.#refusal };
    const said = own[0] ?? { ...intended, id: await this.#post(thread, opening, data(intended.resolved)) };
    if (reopen) await this.#mutate('unresolveReviewThread', thread);
    const resolved = resolve ? await this.#mutate('resolveReviewThread', thread) : wasResolved;
    if (said.stance !== stance || said.resolved !== resolved) {
      await this.#api
        .rest(`PATCH /pulls/comments/${said.id}`, { data: data(resolved) }, writtenSchema)
        .catch(unlessNotFound);
    }
    await this.#removeDuplicates(own);
  }

  async #post(thread: string, opening: string, data: object): Promise<string> {
    if (this.#hasPosted) await sleep(this.#api.timing.postGapMs);
    this.#hasPosted = true;
    return this.#api.rest(
      `POST /pulls/${this.#gate.number}/comments/${opening}/replies`,
      { data },
      writtenSchema,
      {
        landed: async () => {
          const found = (await this.#read()).find((each) => each.thread.id === thread);
          return found && this.#ownRepliesIn(found)[0]?.id;
        },
      },
    );
  }

  /** Both mutations are harmless when repeated. Returns whether GitHub made the change. */
  async #mutate(field: 'resolveReviewThread' | 'unresolveReviewThread', id: string): Promise<boolean> {
    if (this.#refusal) return false;
    const mutation = `mutation ${field}($id: ID!) { ${field}(input: { threadId: $id }) { thread { id } } }`;
    try {
      await this.#api.query(mutation, { id }, z.object({ [field]: z.object({}) }));
      return true;
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      this.#refusal = error;
      return false;
    }
  }

  async #removeDuplicates([, ...duplicates]: readonly OwnReply[]): Promise<void> {
    for (const { id } of duplicates)
      await this.#api.rest(`DELETE /pulls/comments/${id}`, {}, z.unknown()).catch(unlessNotFound);
  }

  #ownRepliesIn({ gateReplies }: ThreadOnGitHub): OwnReply[] {
    return gateReplies.flatMap(({ id, author, body }) => {
      const mark = sameLogin(author, this.#viewer) ? replyMarkIn(body, this.#gate) : undefined;
      return mark ? [{ ...mark, id }] : [];
    });
  }

  #read(): Promise<ThreadOnGitHub[]> {
    return readThreads(this.#api, this.#gate.number);
  }
}
