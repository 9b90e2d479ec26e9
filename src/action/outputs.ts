// What a verdict leaves behind in the job: outputs, files, the job summary and the log.
import * as core from '@actions/core';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { OUTPUT_SCHEMAS } from '../formats/output-schemas.js';
import { messageOf } from '../model/input-error.js';
import type { Annotation } from '../model/publication.js';
import { resultJson, type Item } from '../model/result.js';
import { renderBriefs } from '../render/briefs/index.js';
import { plainText } from '../render/escape.js';
import { renderRemediation } from '../render/remediation.js';
import { renderReportFile } from '../render/report-file.js';
import { renderReport } from '../render/report.js';
import { renderTerminal } from '../render/terminal.js';
import { withOutcome } from '../render/verdict.js';
import type { Judged } from '../run.js';
import { warn } from './ending.js';
import type { Job } from './job.js';

/** The runner drops a step's summary above 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
/** The runner shows ten annotations of each level from a step. The tenth is kept for the verdict or a warning. */
const LOG_ANNOTATIONS = 9;

const isUntried = ({ evidence, step }: Item): boolean =>
  evidence?.state === 'not_run' || step?.action === 'run_proof' || step?.action === 'run_check';

export async function showResult({ tempFolder, venue }: Job, judged: Judged): Promise<void> {
  const { result, probes } = judged;
  // A folder of its own, so that two gates in one job share no file.
  const folder = await mkdtemp(path.join(tempFolder, 'convergence-gate-'));
  const save = async (name: string, text: string): Promise<string> => {
    await writeFile(path.join(folder, name), text);
    return path.join(folder, name);
  };
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  const briefs = path.join(folder, 'briefs');
  await mkdir(briefs);
  for (const [name, brief] of Object.entries(renderBriefs(judged, venue)))
    await save(`briefs/${name}`, brief);
  for (const [name, schema] of Object.entries(OUTPUT_SCHEMAS))
    await save(`briefs/${name}.schema.json`, json(schema));

  const outputs = {
    'result-file': await save('result.json', json(resultJson(result))),
    'probes-file': await save('probes.json', json(probes)),
    'report-file': await save('report.md', renderReportFile(result, venue)),
    'brief-dir': briefs,
    blocking: withOutcome(result, 'blocking').length,
    advisory: withOutcome(result, 'advisory').length,
    unproven: result.items.filter(({ unproven }) => unproven).length,
    untried: result.items.filter(isUntried).length,
    remediation: renderRemediation(result),
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  core.info(plainText(renderTerminal(result, { colour: false, venue })));
  await writeJobSummary(renderReport(result, venue, SUMMARY_BYTES));
}

/** Some runners have no job summaries. That is no reason to lose a verdict. */
export async function writeJobSummary(report: string): Promise<void> {
  await core.summary
    .addRaw(report, true)
    .write()
    .catch((error: unknown) => {
      warn(`The job summary could not be written: ${messageOf(error)}`);
    });
}

/** For a token that cannot write a check run: the runner turns these lines into annotations of the job. */
export function logAnnotations(annotations: readonly Annotation[]): void {
  const commands = { failure: core.error, warning: core.warning, notice: core.notice };
  const shown = { failure: 0, warning: 0, notice: 0 };
  for (const { level, message, title, path: file, startLine, endLine } of annotations) {
    if (shown[level]++ < LOG_ANNOTATIONS) commands[level](message, { title, file, startLine, endLine });
  }
}
