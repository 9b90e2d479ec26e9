// One pull request: what has happened on it, and the things that people and bots do to it.
import { refuseIf } from './refusal.js';

const COMMENT_CHARACTERS = 65_536;

function checkBody(body) {
  refuseIf(body.trim() === '', 'Body cannot be blank');
  refuseIf(
    [...body].length > COMMENT_CHARACTERS,
    `Body is too long (maximum is ${COMMENT_CHARACTERS} characters)`,
  );
}

export class PullRequest {
  state = 'open';
  /** Each is oldest first. */
  comments = [];
  reviews = [];
  threads = [];
  reactions = [];
  /** The timeline. Each event has its GraphQL `type`. */
  events = [];
  #site;

  constructor(
    site,
    { branch, base = 'main', author = 'author', fork = false, draft = false, title = 'A change' },
  ) {
    this.#site = site;
    Object.assign(this, { branch, base, title, fork, draft });
    this.id = site.nextId();
    this.number = site.pullRequests.push(this);
    this.author = site.accounts.actor(author);
    this.createdAt = site.tick();
    this.headOwner = fork ? author : site.owner;
    this.url = `${site.webUrl}/pull/${this.number}`;
    /** What GitHub calls the base's id. It lags behind the base branch until the next push. */
    this.baseAtPush = this.baseTip;
  }

  get head() {
    return this.#site.branches.tip(this.branch);
  }

  get updatedAt() {
    return [this.createdAt, this.mergedAt ?? '', this.comments.at(-1)?.createdAt ?? ''].sort().at(-1);
  }

  get baseTip() {
    return this.#site.branches.tip(this.base);
  }

  /** Oldest first. */
  get commits() {
    return this.#site.store.log(this.head, { not: this.baseTip }).reverse();
  }

  get files() {
    const { store } = this.#site;
    return store.difference(store.mergeBase(this.baseTip, this.head) ?? this.baseTip, this.head);
  }

  push(files, options) {
    return this.#site.branches.commit(this.branch, files, { author: this.author.login, ...options });
  }

  amend(files = {}, options = {}) {
    return this.#site.branches.amend(this.branch, files, options);
  }

  rebase() {
    return this.#site.branches.rebase(this.branch, this.base, { by: this.author.login });
  }

  mergeBaseIn(by = this.author.login) {
    return this.#site.branches.merge(this.branch, this.base, { by });
  }

  /** The site calls this after each push to the branch. */
  pushed(before, after) {
    this.before = before;
    this.baseAtPush = this.baseTip;
    if (!this.#site.store.log(after).includes(before))
      this.#log('HeadRefForcePushedEvent', { before, after });
  }

  #log(type, fields) {
    this.events.push({ type, ...fields, createdAt: this.#site.tick() });
  }

  requestReview(login) {
    this.#log('ReviewRequestedEvent', { reviewer: this.#site.accounts.actor(login) });
  }

  markReady() {
    this.draft = false;
    this.#log('ReadyForReviewEvent');
  }

  changeBase(base) {
    this.base = base;
    this.#log('BaseRefChangedEvent');
    this.baseAtPush = this.baseTip;
  }

  close() {
    this.state = 'closed';
  }

  /** With a merge commit the head becomes part of the base branch. `squash` lays its files over that branch. */
  merge(by = 'maintainer', { squash = false } = {}) {
    const { commits, files } = this;
    Object.defineProperties(this, { commits: { value: commits }, files: { value: files } });
    const changes = files.map((file) => [file.path, file.status === 'D' ? null : file]);
    if (squash) this.#site.branches.commit(this.base, Object.fromEntries(changes), { author: by });
    else this.#site.branches.merge(this.base, this.branch, { by });
    this.mergedAt = this.#site.tick();
    this.close();
  }

  #writing(login, body, anchor) {
    const id = this.#site.nextId();
    const author = this.#site.accounts.actor(login);
    const url = `${this.url}#${anchor}${id}`;
    return { id, url, author, body, createdAt: this.#site.tick(), edits: [], reactions: [] };
  }

  comment(login, body) {
    checkBody(body);
    this.comments.push(this.#writing(login, body, 'issuecomment-'));
    return this.comments.at(-1);
  }

  /** Edits a comment, a review's body or a comment in a thread. */
  edit(writing, login, body) {
    checkBody(body);
    writing.edits.push({
      editor: this.#site.accounts.actor(login),
      at: this.#site.tick(),
      from: writing.body,
    });
    return Object.assign(writing, { body });
  }

  deleteComment(comment) {
    this.comments = this.comments.filter((other) => other !== comment);
  }

  /** Reacts to a comment, or to the pull request itself. The same reaction again changes nothing. */
  react(login, content, subject = this) {
    const user = this.#site.accounts.actor(login);
    const same = subject.reactions.find((other) => other.user === user && other.content === content);
    if (same) return same;
    subject.reactions.push({ id: this.#site.nextId(), user, content, createdAt: this.#site.tick() });
    return subject.reactions.at(-1);
  }

  /** Each of `threads` is `{ path, line, startLine, body }`; one without a line is on the whole file. */
  review(login, { body = '', state = 'COMMENTED', commit = this.head, threads = [] } = {}) {
    const review = { ...this.#writing(login, body, 'pullrequestreview-'), state, commit };
    review.threads = threads.map(({ body: opening, ...place }) => {
      const thread = { id: this.#site.nextId(), pull: this, ...place, commit, comments: [] };
      thread.comments.push({ ...this.#writing(login, opening, 'discussion_r'), review });
      return thread;
    });
    this.reviews.push(review);
    this.threads.push(...review.threads);
    return review;
  }

  /** GitHub wraps it in a review with no body. */
  reply(thread, login, body) {
    checkBody(body);
    thread.comments.push({ ...this.#writing(login, body, 'discussion_r'), review: this.review(login) });
    return thread.comments.at(-1);
  }

  resolve(thread, login) {
    thread.resolvedBy = this.#site.accounts.actor(login);
  }

  /** Whether the head no longer has, at that place, the line that the thread was raised on. */
  isOutdated({ path, line, commit }) {
    const { store } = this.#site;
    const lineAt = (revision) => {
      const text = store.object(store.entryAt(revision, path)?.oid, 'blob')?.bytes.toString();
      return line === undefined ? text : text?.split('\n')[line - 1];
    };
    return lineAt(commit) !== lineAt(this.head);
  }
}
