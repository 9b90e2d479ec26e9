// A pull request that review bots speak on.
import { rabbit } from '../../formats/bots/bodies.js';
import { RABBIT, review } from '../../formats/bots/conversation.js';
import { Story } from '../../support/story.js';

/** A pull request on which CodeRabbit, unless another is named, reviews. */
export class Reviewed extends Story {
  /** Gives the review's threads. */
  submit(findings, { login = RABBIT, body = rabbit.posted(findings.length), commit = this.head } = {}) {
    const threads = findings.map(({ title, file, line, header = rabbit.major }) => ({
      body:
        login === RABBIT ? rabbit.finding(header, title).replace('It is applied twice.', `${title}.`) : title,
      path: file,
      line,
    }));
    const { conversation } = this;
    review(login, body, threads, { commit })(conversation, conversation.reviews.length + 1, this.tick());
    return conversation.threads.slice(conversation.threads.length - threads.length);
  }

  /** The push is judged first, as it is on GitHub. */
  async answer(findings, options) {
    await this.run();
    this.submit(findings, options);
    return this.recheck();
  }

  /** The bot's own word in one of its threads. */
  markAddressed(thread, commit = this.head, by = RABBIT) {
    this.edit(thread.opening, `${thread.opening.body}\n\n✅ Addressed in commit ${commit.slice(0, 7)}`, by);
  }

  withdraw(thread) {
    this.reply(thread, RABBIT, 'You are right.\n\n<!-- <review_comment_withdrawn> -->');
  }

  reply(thread, author, body) {
    const reply = this.comment(author, body);
    this.delete(reply);
    thread.replies.push(reply);
  }

  /** The author has the bot resolve all its threads. Gives the comment. */
  commandBot() {
    const command = this.comment('author', '@coderabbitai resolve');
    for (const thread of this.conversation.threads) if (!thread.resolved) resolve(thread, RABBIT);
    return command;
  }

  async ruling(finding) {
    return (await this.run()).ruling(finding);
  }
}

export const resolve = (thread, login) => Object.assign(thread, { resolved: true, resolvedBy: login });

export const unresolve = (thread) => Object.assign(thread, { resolved: false, resolvedBy: undefined });

export const CRITICAL_HEADER = '_⚠️ Potential issue_ | _🔴 Critical_';
