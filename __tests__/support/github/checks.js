// Check suites, check runs and commit statuses, with the limits that the published schema leaves out.
import { ACTIONS_BOT } from './accounts.js';
import { Refusal, refuseIf } from './refusal.js';

const OUTPUT_BYTES = 65_535;
const ANNOTATION_BYTES = 65_536;
const STATUS_DESCRIPTION_CHARACTERS = 140;

function checkAnnotation({ path, start_line, end_line, start_column, end_column, title = '', ...texts }) {
  refuseIf(path === '' || texts.message === '', "An annotation's path and message can't be blank");
  refuseIf(
    start_line < 1 || end_line < start_line,
    'end_line must be at least start_line, and that at least 1',
  );
  refuseIf(
    start_line !== end_line && (start_column ?? end_column),
    'Columns need start_line to equal end_line',
  );
  refuseIf([...title].length > 255, 'title is too long (maximum is 255 characters)');
  for (const field of ['message', 'raw_details']) {
    refuseIf(
      Buffer.byteLength(texts[field] ?? '') > ANNOTATION_BYTES,
      `${field} is too long (maximum is 64 KB)`,
    );
  }
}

function checkChange({ status, conclusion, output = {} }) {
  refuseIf(status === 'completed' && !conclusion, 'A completed check run needs a conclusion');
  refuseIf(conclusion === 'stale', 'Only GitHub can mark a check run as stale');
  for (const field of ['summary', 'text']) {
    const bytes = Buffer.byteLength(output[field] ?? '');
    refuseIf(bytes > OUTPUT_BYTES, `${field} exceeds a maximum bytesize of ${OUTPUT_BYTES}`);
  }
  output.annotations?.forEach(checkAnnotation);
}

export class Checks {
  suites = [];
  runs = [];
  statuses = [];

  constructor(site) {
    this.site = site;
  }

  #demandCommit(sha) {
    refuseIf(!this.site.store.object(sha, 'commit'), `No commit found for SHA: ${sha}`);
  }

  addSuite(sha, app) {
    const suite = { id: this.site.nextId(), sha, app, createdAt: this.site.tick() };
    this.suites.push(suite);
    return suite;
  }

  /** A check run made through the API joins its app's oldest suite on the commit. */
  addRun({ app }, { head_sha: sha, ...change }, suite) {
    if (!app) throw new Refusal(403, 'You must authenticate via a GitHub App.');
    this.#demandCommit(sha);
    checkChange(change);
    suite ??= this.suites.find((other) => other.sha === sha && other.app === app) ?? this.addSuite(sha, app);
    const run = { id: this.site.nextId(), sha, suite, status: 'queued', output: {}, annotations: [] };
    this.runs.push(Object.assign(run, { started_at: this.site.tick() }));
    return this.updateRun({ app }, run, change);
  }

  updateRun({ app }, run, change) {
    if (app !== run.suite.app) throw new Refusal(403, 'This check run belongs to another app.');
    checkChange(change);
    const { output: { annotations = [], ...output } = {}, status = run.status, ...fields } = change;
    if (app === this.site.accounts.find(ACTIONS_BOT).app) delete fields.details_url;
    Object.assign(run, fields);
    Object.assign(run.output, output);
    run.annotations.push(...annotations);
    run.status = run.conclusion ? 'completed' : status;
    if (run.conclusion) run.completed_at ??= this.site.tick();
    return run;
  }

  addStatus(creator, sha, { context = 'default', description = null, state, target_url = null }) {
    this.#demandCommit(sha);
    const characters = [...(description ?? '')];
    refuseIf(
      characters.length > STATUS_DESCRIPTION_CHARACTERS,
      `description is too long (maximum is ${STATUS_DESCRIPTION_CHARACTERS} characters)`,
    );
    refuseIf(
      characters.some((character) => character.length > 1),
      "description doesn't accept 4-byte Unicode",
    );
    const earlier = this.statuses.filter(
      (status) => status.sha === sha && status.context.toLowerCase() === context.toLowerCase(),
    );
    refuseIf(
      earlier.length >= this.site.limits.statusesPerContext,
      'This SHA and context has reached the maximum number of statuses.',
    );
    const status = { id: this.site.nextId(), sha, context, state, description, target_url, creator };
    this.statuses.push(Object.assign(status, { createdAt: this.site.tick() }));
    return status;
  }

  /** The latest status of each context. */
  currentStatuses(sha) {
    const all = this.statuses.filter((status) => status.sha === sha);
    return [...new Map(all.map((status) => [status.context.toLowerCase(), status])).values()];
  }
}
