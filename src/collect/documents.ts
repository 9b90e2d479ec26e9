// Plans and GSD's files, read and parsed.
import { endsLinesInCr } from '../formats/gsd/lines.js';
import { readReport } from '../formats/gsd/report.js';
import { readPlan } from '../formats/plan.js';
import type { Plan } from '../gate/checklist/plans.js';
import type { Report } from '../gate/gsd/documents.js';
import type { History } from '../history/history.js';
import { movedFiles } from '../history/renames.js';
import { isRegularFile, type Entry } from '../history/tree.js';
import type { Config } from '../model/config.js';
import { formatBytes, LIMITS } from '../model/limits.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { pathsMatching } from '../text/globs.js';
import type { Fetcher } from './fetcher.js';

/** `load` the files in one batch, then read each. */
export class Documents {
  readonly #texts = new Map<string, string>();
  readonly #reports = new Map<string | undefined, Report | Unknown>();

  constructor(readonly fetcher: Fetcher) {}

  async load(files: readonly (Entry | undefined)[]): Promise<void> {
    const wanted = files
      .filter(isRegularFile)
      .filter(({ blob, size }) => size <= LIMITS.documentBytes && !this.#texts.has(blob));
    for await (const [blob, text] of this.fetcher.texts(wanted))
      this.#texts.set(blob, endsLinesInCr(text) ? text.replaceAll('\r', '\n') : text);
  }

  text(entry: Entry | undefined): string | Unknown {
    if (!isRegularFile(entry)) return unknown('it is a link or a submodule, not a file');
    if (entry.size > LIMITS.documentBytes)
      return unknown(`it is larger than ${formatBytes(LIMITS.documentBytes)}`);
    return this.#texts.get(entry.blob) ?? unknown('it is not text');
  }

  report(entry: Entry | undefined): Report | Unknown {
    const report = this.#reports.get(entry?.blob) ?? this.parse(entry, readReport);
    this.#reports.set(entry?.blob, report);
    return report;
  }

  parse<T>(entry: Entry | undefined, read: (text: string) => T): T | Unknown {
    const text = this.text(entry);
    return isUnknown(text) ? text : read(text);
  }
}

/** `named` is a plan that the user pointed at. It counts whether or not it is among the changed files. */
export async function collectPlans(
  fetcher: Fetcher,
  { files }: History,
  config: Pick<Config, 'plans'>,
  named?: Plan,
): Promise<Plan[]> {
  const isPlan = pathsMatching(config.plans);
  const changed = files.filter(({ path }) => isPlan(path) && path !== named?.path);

  // A plan that was merely moved promises nothing new.
  const moved = new Set(movedFiles(changed).values());
  const written = changed.flatMap(({ path, after }) =>
    after && !moved.has(path) ? { path, entry: after } : [],
  );
  const documents = new Documents(fetcher);
  await documents.load(written.map(({ entry }) => entry));
  const plans = written.map(({ path, entry }) => readPlan(path, documents.text(entry)));
  return named ? [...plans, named] : plans;
}
