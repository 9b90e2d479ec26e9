// `uat evidence`, `uat seed` and `uat canonicalize`: the only code that writes GSD's files.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setFrontMatterValue } from '../../formats/front-matter.js';
import { endsLinesInCr } from '../../formats/gsd/lines.js';
import { newUat, seededUat } from '../../formats/gsd/uat-writer.js';
import { InputError, messageOf } from '../../model/input-error.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import { replaceFile } from '../../workspace/replace-file.js';
import { withConfigOptions, type Command } from '../command.js';
import type { Context } from '../context.js';
import { answerFor } from '../gsd/overview.js';
import { objectionsToPassing, reportsSaying } from '../gsd/uat-canonicalize.js';
import { linesOfEvidence, uatEvidence } from '../gsd/uat-evidence.js';
import { seedingFor } from '../gsd/uat-seed.js';
import { openLocal, type Local, type LocalOptions } from '../local.js';

const EXAMPLE = '.planning/phases/03-search';

function refuse(context: Context, refused: readonly string[]): void {
  context.printLines({ changed: false, refused }, ['Nothing was written.', ...refused]);
  context.hold();
}

/** From the disk, whose line ends may differ from git's. Bytes that are not UTF-8 would not survive a rewrite. */
async function textOnDisk(root: string, path: string): Promise<string> {
  let cause = 'its lines end in CR alone';
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(
      await readFile(join(root, path)),
    );
    if (!endsLinesInCr(text)) return text;
  } catch (error) {
    cause = messageOf(error);
  }
  throw new InputError(
    `${path} cannot be rewritten, and nothing was written: ${cause}. Save it as UTF-8 with LF or CRLF, or edit it by hand.`,
  );
}

/** Writes every file, or refuses before the first. */
async function writeAll(
  edits: ReadonlyMap<string, string | Unknown>,
  root: string,
  context: Context,
): Promise<boolean> {
  const refused = [...edits].flatMap(([path, text]) => (isUnknown(text) ? `${path}: ${text.unknown}.` : []));
  if (refused.length > 0) refuse(context, refused);
  else for (const [path, text] of edits) if (!isUnknown(text)) await replaceFile(join(root, path), text);
  return refused.length === 0;
}

async function evidence(folder: string, local: Local, context: Context, typed: string[]): Promise<void> {
  const files = typed.map((file) => local.fromRoot(file) || '**');
  const { uats, shown } = await answerFor(folder, local, (overview, round) => ({
    uats: overview.phase.uats,
    shown: uatEvidence(overview, files, round),
  }));
  for (const { path, content } of uats) {
    if (isUnknown(content)) throw new InputError(`${path} cannot be read: ${content.unknown}.`);
    if (content.problem !== undefined)
      context.tell(`warning: ${path} may have more rows: ${content.problem}.`);
  }
  context.printLines(shown, linesOfEvidence(shown));
}

async function seed(folder: string, local: Local, context: Context): Promise<void> {
  const seeding = await answerFor(folder, local, seedingFor);
  if (isUnknown(seeding)) {
    refuse(context, [`${seeding.unknown}.`]);
    return;
  }

  const { file, report, append } = seeding;
  const reopened = [...seeding.reopen].map(([row, reason]) => ({ row, reason }));
  const edits = new Map<string, string | Unknown>();
  const appendedTo = append.length > 0 ? [file] : [];
  for (const path of new Set([...appendedTo, ...reopened.map(({ row }) => row.file)])) {
    const exists = existsSync(join(local.root, path));
    // An ignored file's rows were not read, so every run would add them again.
    if (exists && !(await local.fetcher.settle(() => local.history.tree.has(path))))
      throw new InputError(`Git ignores ${path}, so the gate cannot see it. Take it out of .gitignore.`);
    const text = exists
      ? await textOnDisk(local.root, path)
      : newUat(report, await readFile(join(local.root, report), 'latin1'));
    const reasons = new Map(
      reopened.filter(({ row }) => row.file === path).map(({ row, reason }) => [row.line, reason]),
    );
    edits.set(path, seededUat(text, path === file ? append : [], reasons));
  }
  if (!(await writeAll(edits, local.root, context))) return;

  const json = {
    changed: edits.size > 0,
    uat_file: file,
    added: append.map(({ name }) => name),
    reopened: reopened.map(({ row, reason }) => ({
      test: row.number,
      name: row.name,
      retest_reason: reason,
    })),
  };
  context.printLines(json, [
    ...json.added.map((name) => `Added: ${name}`),
    ...json.reopened.map(({ test, retest_reason }) => `Row ${test} is pending again: ${retest_reason}`),
    json.changed
      ? `Try the pending tests, and record each result in ${[...edits.keys()].join(' and ')}.`
      : 'Nothing to add or to ask again.',
  ]);
}

async function canonicalize(folder: string, local: Local, context: Context): Promise<void> {
  const { objections, reports } = await answerFor(folder, local, (overview) => ({
    objections: objectionsToPassing(overview, local.config),
    reports: reportsSaying('human_needed', overview),
  }));
  if (objections.length > 0) {
    refuse(context, objections);
    return;
  }

  const edits = new Map<string, string | Unknown>();
  for (const path of reports)
    edits.set(path, setFrontMatterValue(await textOnDisk(local.root, path), ['status'], 'passed'));
  if (!(await writeAll(edits, local.root, context))) return;
  const lines = reports.map((path) => `${path} now says passed. Commit it.`);
  context.printLines(
    { changed: reports.length > 0, status: 'passed', reports },
    lines.length > 0 ? lines : ['The report says passed already.'],
  );
}

export function registerUat(program: Command, context: Context): void {
  const uat = program
    .command('uat')
    .description("read and update a GSD phase's manual tests")
    .examples(`uat seed ${EXAMPLE}`);
  const subcommand = (name: string, run: typeof evidence): Command =>
    withConfigOptions(uat.command(name))
      .argument('<phase-dir>', "the phase's folder")
      .examples(`uat ${name} ${EXAMPLE}`)
      .action(async function (folder: string) {
        await run(folder, await openLocal(context, this.opts<LocalOptions>()), context, this.args.slice(1));
      });

  subcommand('evidence', evidence)
    .description('show each row, when it was recorded, and what has changed since')
    .argument('[file...]', 'the files to look at (default: those that the tests cover)');
  subcommand('seed', seed).description(
    'add a pending row for each new test, and reopen passes that have lapsed',
  );
  subcommand('canonicalize', canonicalize).description(
    'change human_needed to passed, once every row passes on unchanged code',
  );
}
