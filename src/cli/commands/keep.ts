// Writes the gate's kept tests into the working tree, so that they are merged with the fix.
// See docs/evidence.md#kept-tests
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathOfTest } from '../../evidence/new-test.js';
import { hasTestToMerge } from '../../gate/aftercare/follow-up.js';
import { InputError, messageOf } from '../../model/input-error.js';
import type { Item } from '../../model/result.js';
import { isUnknown, unknown } from '../../model/unknown.js';
import { projectFiles } from '../../workspace/project-files.js';
import type { Command } from '../command.js';
import type { Context } from '../context.js';
import { openJudging, withSubjectOptions, type JudgingOptions } from '../judging.js';

interface KeepingResult {
  readonly state: 'written' | 'present' | 'refused';
  readonly detail: string;
}

function itemWithTest(id: string, items: readonly Item[]): Item {
  const item = items.find((each) => each.id === id.toLowerCase());
  if (item?.evidence?.kept) return item;
  const cause = item ? `The gate keeps no test for ${id}` : `No finding has the id ${id}`;
  throw new InputError(`${cause}. Copy the id from "check", and add --pr if it is a pull request's.`);
}

async function writeTest(
  root: string,
  { file = '', source = '' }: NonNullable<Item['evidence']>,
): Promise<KeepingResult> {
  const refused = (cause: string): KeepingResult => ({ state: 'refused', detail: `Not written: ${cause}.` });
  const files = projectFiles(root);
  if (files.text(file)?.replaceAll('\r', '') === source.replaceAll('\r', ''))
    return { state: 'present', detail: `${file} is there already.` };
  if (files.has(file)) return refused(`${file} exists and differs. Move it away first`);
  const target = pathOfTest({ file }, files);
  if (isUnknown(target)) return refused(target.unknown);
  if (/(?:^|\/)(?:\.git|node_modules)(?:\/|$)/i.test(target)) return refused(`git could not add ${target}`);
  try {
    await mkdir(path.dirname(path.join(root, target)), { recursive: true });
    await writeFile(path.join(root, target), source, { flag: 'wx' });
    return { state: 'written', detail: `Wrote ${target}.` };
  } catch (error) {
    return refused(messageOf(error));
  }
}

async function keep(ids: readonly string[], options: JudgingOptions, context: Context): Promise<void> {
  const judging = await openJudging({ ...options, dryRun: true }, context);
  const { items } = (await judging.run(unknown('the keep command runs nothing'))).result;
  const chosen = ids.length > 0 ? ids.map((id) => itemWithTest(id, items)) : items.filter(hasTestToMerge);
  const tests = [];
  for (const { id, evidence } of chosen)
    if (evidence)
      tests.push({ id, file: evidence.file, ...(await writeTest(judging.work.checkout.root, evidence)) });
  const lines = tests.map(({ id, detail }) => `${id}: ${detail}`);
  context.printLines({ tests }, lines.length > 0 ? lines : ['There is no proven test to keep.']);
  if (tests.some(({ state }) => state === 'refused')) context.hold();
}

export function registerKeep(program: Command, context: Context): void {
  withSubjectOptions(program.command('keep'))
    .description('write the tests that proved findings into the working tree, and overwrite nothing')
    .argument('[id...]', 'the findings (default: each with a proven test that is not accepted)')
    .examples('keep', 'keep --pr', 'keep k3f9a2 --pr 42')
    .action((ids: string[], options: JudgingOptions) => keep(ids, options, context));
}
