// A test that a finding brings with it, and the throw-away fix that should turn it green.
// See docs/evidence.md#new-tests
import { normalize } from 'node:path/posix';
import type { Config } from '../model/config.js';
import type { Edit, NewTest } from '../model/evidence.js';
import { formatBytes } from '../model/limits.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { clip } from '../text/wording.js';
import type { ProjectFiles } from './command-runner.js';
import { withoutPosition } from './test-name.js';
import { pathInCheckout, testTrial } from './test-trial.js';
import type { AllowedTrial } from './trial.js';

/** The limit for a test's source and fix together, since the record must have room to keep them. */
export const NEW_TEST_BYTES = 32 * 1024;

export function newTestTrial(offered: NewTest, config: Config['evidence']): AllowedTrial | Unknown {
  const { runner, file, source, fix = [] } = offered;
  if (!config.new_tests)
    return unknown('it is a new test, and evidence.new_tests in the configuration is off');
  if (!runner || !file) return unknown('a new test needs a runner and a file');
  const texts = [source, ...fix.flatMap(({ find, replace }) => [find, replace])];
  if (Buffer.byteLength(texts.join('')) > NEW_TEST_BYTES)
    return unknown(`the new test and its fix are over the limit of ${formatBytes(NEW_TEST_BYTES)}`);
  return testTrial(runner, offered, config);
}

/** Where the test is written. Only a kept test may take the place of a file. */
export function pathOfTest(
  { file = '', kept }: Pick<NewTest, 'file' | 'kept'>,
  files: ProjectFiles,
): string | Unknown {
  const path = pathInCheckout(withoutPosition(file));
  if (isUnknown(path) || kept) return path;
  if (files.has(path)) return unknown(`${path} already exists; give a new test a path of its own`);
  return files.realPath(path) ?? leadsOut(path);
}

const leadsOut = (path: string): Unknown => unknown(`${path} leads out of the checkout through a link`);

/** The checkout as the copy has it, with the test in place of whatever is at its path. */
export function filesWithTest(files: ProjectFiles, testPath: string, source: string): ProjectFiles {
  const isReplaced = (path: string): boolean => `${normalize(path)}/`.startsWith(`${testPath}/`);
  const text = (path: string): string | undefined =>
    normalize(path) === testPath ? source : isReplaced(path) ? undefined : files.text(path);
  return { ...files, text, has: (path) => (isReplaced(path) ? text(path) !== undefined : files.has(path)) };
}

/** Applies the edits in their order, and gives each edited file's new text by its path. */
export function fixedTexts(
  fix: readonly Edit[],
  testPath: string,
  files: ProjectFiles,
): Map<string, string> | Unknown {
  if (fix.length === 0) return unknown('it came with no fix');
  const texts = new Map<string, string>();
  for (const edit of fix) {
    const written = pathInCheckout(edit.file);
    if (isUnknown(written)) return written;
    const path = files.realPath(written);
    if (path === undefined) return leadsOut(written);
    if (path === testPath) return unknown(`the fix edits the test itself, ${written}`);
    const before = texts.get(path) ?? files.text(path);
    if (before === undefined) return unknown(`the fix edits ${written}, which is not a file in the checkout`);
    const after = applyEdit(before, edit);
    if (isUnknown(after)) return after;
    texts.set(path, after);
  }
  return texts;
}

function applyEdit(text: string, { file, find, replace }: Edit): string | Unknown {
  // A fix is written with LF, and must also apply to a file that has CRLF.
  const asInFile = (part: string): string => (text.includes(find) ? part : part.replace(/\r?\n/g, '\r\n'));
  const wanted = asInFile(find);
  const start = text.indexOf(wanted);
  if (start >= 0 && start === text.lastIndexOf(wanted))
    return text.slice(0, start) + asInFile(replace) + text.slice(start + wanted.length);
  const often = start < 0 ? 'does not occur' : 'occurs more than once';
  return unknown(`the fix does not apply, since ${JSON.stringify(clip(find, 80))} ${often} in ${file}`);
}
