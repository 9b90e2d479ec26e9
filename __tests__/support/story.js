// A pull request that lives in memory. It drives the real pass, from collecting to the encoded record,
// and is fast enough for thousands of rounds.
//
//   const story = new Story({ config: { regression: { budget: 3 } } });
//   await story.review([DISCOUNT]);            // a full run with review.json
//   story.touch('cart');                       // a push
//   const report = await story.review([]);     // the Result, with item() and ruling()
//   await story.say('maintainer', '/gate accept k3f9a2 intended');
import { applyPatch, structuredPatch } from 'diff';
import { decodeRecord, encodeRecord } from '../../src/formats/record.js';
import { DEFAULT_CONFIG_PATH } from '../../src/model/config.js';
import { NO_CONVERSATION } from '../../src/model/pull-request.js';
import { resultJson } from '../../src/model/result.js';
import { unknown } from '../../src/model/unknown.js';
import { runGate } from '../../src/run.js';
import { MemoryRepository } from './memory-repository.js';

export const DISCOUNT = { title: 'Discount is applied twice', file: 'src/cart.js', line: 40 };
export const BACKOFF = { title: 'Backoff looks fragile under load', file: 'src/retry.js', line: 10 };

/** A hundred distinct lines; `edits` replaces some by number. */
export const source = (name, edits = {}) =>
  Array.from({ length: 100 }, (_, index) => `${edits[index + 1] ?? `${name}(${index + 1});`}\n`).join('');

const WRITERS = ['author', 'maintainer', 'lead'];
const MAINTAINERS = ['author', 'maintainer'];
const CHECK_RUN_BYTES = 65_535;

export class Story {
  repository = new MemoryRepository();
  /** Lists of the shapes in src/model/pull-request.ts, free to change. */
  conversation = structuredClone(NO_CONVERSATION);
  author = 'author';
  commitAuthors = ['author'];
  baseBranch = 'main';
  /** The encoded records, oldest first. Each supersedes those that its run had read. */
  stored = [];
  lost = undefined;
  /** By commit: when the gate gave it a status, for runs that failed and stored no record. */
  shownAt = {};
  /** Those of src/model/pull-request.ts. Without them, no silent bot is waited for. */
  prospects = undefined;
  /** The commands that runs have started. */
  started = [];
  #clock = Date.UTC(2030, 0, 1);
  #edits = 0;

  constructor({
    config,
    base = {},
    change = { 'src/cart.js': source('cart'), 'src/retry.js': source('retry') },
  } = {}) {
    const files = { 'README.md': '# Shop\n', 'src/legacy.js': source('legacy'), ...base };
    if (config) files[DEFAULT_CONFIG_PATH] = JSON.stringify(config);
    this.baseTip = this.mergeBase = this.head = this.repository.commit(undefined, files, this.tick());
    this.push(change);
  }

  /** The time of a new event. */
  tick(seconds = 60) {
    return new Date((this.#clock += seconds * 1000)).toISOString().replace('.000Z', 'Z');
  }

  /** A file that is null is removed. */
  push(files) {
    return this.reset(this.repository.commit(this.head, files, this.tick()));
  }

  /** Makes that commit the head. */
  reset(commit) {
    this.headSince = this.tick();
    return (this.head = commit);
  }

  /** Pushes a change to one line of src/<name>.js. */
  touch(name, line = 1) {
    const path = `src/${name}.js`;
    const lines = (this.text(path) ?? source(name)).split('\n');
    return this.push({ [path]: lines.with(line - 1, `edit(${++this.#edits});`).join('\n') });
  }

  text(path, commit = this.head) {
    return this.repository.text(commit, path);
  }

  /** Commits these files to the base branch, and replays the pull request on it as one commit. */
  rebase(files) {
    const [oldBase, oldHead] = [this.mergeBase, this.head];
    this.baseTip = this.mergeBase = this.head = this.repository.commit(this.baseTip, files, this.tick());
    const own = Object.entries(this.repository.changes(oldBase, oldHead));
    return this.push(
      Object.fromEntries(
        own.map(([path, ours]) => [path, merged(this.text(path, oldBase), ours, this.text(path))]),
      ),
    );
  }

  /** Moves the pull request to a branch that it left at that commit. */
  retarget(baseBranch, mergeBase = this.mergeBase) {
    Object.assign(this, { baseBranch, mergeBase, baseTip: mergeBase });
  }

  comment(author, body) {
    const createdAt = this.tick();
    const id = String(this.#clock);
    const comment = {
      id,
      url: `https://github.com/acme/shop/pull/1#issuecomment-${id}`,
      author,
      body,
      createdAt,
    };
    this.conversation.comments.push(comment);
    return comment;
  }

  edit(comment, body, by = comment.author) {
    Object.assign(comment, { body, edit: { by, at: this.tick() } });
  }

  delete(comment) {
    this.conversation.comments = this.conversation.comments.filter((other) => other !== comment);
  }

  say(author, body) {
    this.comment(author, body);
    return this.recheck();
  }

  recheck(options) {
    return this.run({ ...options, mode: 'recheck' });
  }

  /** A full run on which the source `review` says `content`; undefined leaves its file missing. */
  review(content, { files, ...options } = {}) {
    return this.run({
      findings: ['review.json', ...Object.keys(files ?? {})],
      ...options,
      files: { 'review.json': content, ...files },
    });
  }

  /**
   * `files` are in the workspace, as text or data; by default all are findings files. `runner` answers a
   * command with `{ exitCode, output }`; without one no command can run. `beforeLookingAgain` and
   * `beforePublishing` let something else happen in the middle of the run.
   */
  async run({ files = {}, runner, publish = true, beforeLookingAgain, beforePublishing, ...options } = {}) {
    const view = { seen: 0, beforeLookingAgain, beforePublishing };
    const run = await runGate(
      {
        repository: this.repository,
        host: this.#host(view),
        workspace: {
          pathInCommit: (path) => path,
          read: async (paths) => paths.map((path) => fileText(path, files[path])),
        },
        runner: runner ? this.#runner(runner) : unknown('there is no checkout'),
        publisher: publish ? this.#publisher(view) : undefined,
      },
      {
        mode: 'full',
        venue: { name: 'Convergence Gate', repositoryUrl: 'https://github.com/acme/shop' },
        configPath: DEFAULT_CONFIG_PATH,
        findings: Object.keys(files),
        testReports: [],
        ...options,
      },
    );
    return run.result ? withLookUps(run) : run;
  }

  /** The newest record, decoded. */
  get record() {
    return this.recordAt(-1);
  }

  recordAt(place) {
    return decodeRecord(this.stored.at(place).text);
  }

  #host(view) {
    return {
      pullRequest: async () => {
        view.seen = this.stored.length;
        const { head, headSince, baseBranch, baseTip, mergeBase, commitAuthors } = this;
        return {
          head,
          headSince,
          baseBranch,
          baseTip,
          mergeBase,
          commitAuthors,
          shownAt: this.shownAt[head],
          now: this.tick(0),
          prospects: this.prospects,
          author: this.author,
          conversation: structuredClone(this.conversation),
        };
      },
      memory: async () => {
        const visible = this.stored.slice(0, view.seen);
        const current = visible.slice(Math.max(0, ...visible.map(({ supersedes }) => supersedes)));
        return {
          records: current.map(({ text, storedAt }) => ({ record: decodeRecord(text), storedAt })),
          lost: this.lost,
        };
      },
      writers: async (logins) => new Set(logins.filter((login) => WRITERS.includes(login))),
      maintainers: async (logins) => new Set(logins.filter((login) => MAINTAINERS.includes(login))),
      lookAgain: async () => {
        const interruption = view.beforeLookingAgain;
        view.beforeLookingAgain = undefined;
        await interruption?.();
        return {
          head: this.head,
          baseBranch: this.baseBranch,
          hasNewerRecord: this.stored.length > view.seen,
        };
      },
    };
  }

  #publisher(view) {
    return {
      publish: async (_publication, record) => {
        await view.beforePublishing?.();
        this.stored.push({
          text: encodeRecord(record, CHECK_RUN_BYTES),
          storedAt: this.tick(),
          supersedes: view.seen,
        });
        this.lost = undefined;
        return { statusWritten: true, problems: [] };
      },
    };
  }

  /** In a copy, a command also has `texts`: the new test, and the files that its fix has changed. */
  #runner(answer) {
    return {
      run: (command) => this.#start(command, answer),
      files: {
        has: (path) => this.text(path) !== undefined,
        text: (path) => this.text(path),
        realPath: (path) => path,
      },
      withCopies: (use) =>
        use((texts, work) => work((command) => this.#start({ ...command, texts }, answer))),
    };
  }

  async #start(command, runner) {
    this.started.push(command);
    const { exitCode = 0, output = '', ended = 'exited' } = await runner(command);
    return {
      ended,
      exitCode: ended === 'exited' ? exitCode : null,
      output,
      stdout: output,
      found: output.includes(command.lookFor),
    };
  }
}

function fileText(path, content) {
  if (content === undefined) return { path, missing: true, problem: `${path} does not exist.` };
  return { path, text: typeof content === 'string' ? content : JSON.stringify(content) };
}

/** The result, with helpers that comparisons of results do not see. */
function withLookUps({ result: judged, publication, probes }) {
  const result = resultJson(judged);
  const item = (wanted) => {
    const fields =
      typeof wanted === 'string' ? { title: wanted } : wanted.title ? { title: wanted.title } : wanted;
    return result.items.find((each) => Object.entries(fields).every(([key, value]) => each[key] === value));
  };
  const ruling = (wanted) => (item(wanted) ? `${item(wanted).outcome} ${item(wanted).rule}` : 'absent');
  const hidden = Object.entries({ item, ruling, publication, probes }).map(([key, value]) => [
    key,
    { value },
  ]);
  return Object.defineProperties(result, Object.fromEntries(hidden));
}

/** Our edits to `base`, made to `theirs`. In a conflict, ours wins. */
function merged(base, ours, theirs) {
  if ([base, ours, theirs].some((text) => typeof text !== 'string')) return ours;
  return applyPatch(theirs, structuredPatch('', '', base, ours, '', '', { context: 1 })) || ours;
}
