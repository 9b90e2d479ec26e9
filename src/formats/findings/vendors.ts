// The reviews of Codex and of Claude's security review. Their findings are the gate's own under other keys,
// so each format only says where its title and grade are, and how it reports a failure.
import * as z from 'zod';
import { asBoolean } from '../../model/config-values.js';
import { hasKey, isMapping, shown } from '../schema-faults.js';
import { entries, filledText, optionalText, wordingOf } from './fields.js';
import { readFindings } from './finding.js';
import { native } from './native.js';
import { findingsOf, type FindingsFormat, type Reading } from './reading.js';

const PRIORITY_TAG = /^\[P(\d)\]\s*(?=\S)/i;

const asMapping = (data: unknown): unknown => (isMapping(data) ? data : { findings: data });

const codexFile = z.object({ findings: entries, overall_correctness: optionalText });

/** A tag such as `[P1]` is taken out of the title, so that the finding keeps its title when its grade changes. */
const codexFinding = z
  .looseObject({ title: filledText, priority: optionalText })
  .transform(({ title, priority, ...rest }) => {
    const grade = (priority ?? PRIORITY_TAG.exec(title)?.[1])?.replace(/^\d$/, 'P$&');
    // Of a priority and a severity, the graver counts.
    const severity = [grade, rest.severity].filter((each) => typeof each === 'string').join(' ');
    return { ...rest, title: title.replace(PRIORITY_TAG, ''), severity };
  });

/** What `codex review` writes. */
export const codexReview: FindingsFormat = {
  kind: 'opinion',
  recognises: (data) =>
    findingsOf(data).some((entry) => hasKey(entry, 'code_location')) ||
    (hasKey(data, 'overall_correctness') &&
      !findingsOf(data).some((entry) => hasKey(entry, 'file', 'severity'))),
  read(data, reading) {
    const file = reading.one(codexFile, asMapping(data));
    if (!file) return;
    readFindings(reading.each(codexFinding, file.findings, ['findings']), reading);
    demandGrounds(file.overall_correctness, /^patch is correct$/i, reading);
  },
};

const pluginFile = z.object({ findings: entries, verdict: optionalText });

/** Codex's plugin. With findings, its review is read as the gate's own. */
export const codexPlugin: FindingsFormat = {
  kind: 'opinion',
  recognises: (data) => hasKey(data, 'verdict') && hasKey(data, 'findings') && findingsOf(data).length === 0,
  read(data, reading) {
    const file = reading.one(pluginFile, data);
    if (!file) return;
    native.read(data, reading);
    demandGrounds(file.verdict, /^(?:approved?|pass(?:ed)?|clean|lgtm)$/i, reading);
  },
};

/** A review that lists nothing is clean only if it also approves. */
function demandGrounds(verdict: string | null, approval: RegExp, reading: Reading): void {
  if (reading.findings.length > 0 || approval.test(verdict ?? '')) return;
  reading.addFault(`its verdict is ${shown(verdict)}, yet it lists no finding`);
}

const securityFile = z.object({
  findings: entries,
  analysis_summary: z.object({ review_completed: z.preprocess(asBoolean, z.boolean().nullish()) }).nullish(),
});
const securityFinding = z.looseObject({ description: filledText }).transform(({ description, ...rest }) => ({
  ...rest,
  reasoning: rest.reason,
  ...wordingOf(description),
  category: 'security',
}));

/** The security review's findings are also handed on as a bare list, where they must be told from the gate's own. */
const isSecurityFinding = (entry: unknown): boolean =>
  isMapping(entry) &&
  hasKey(entry, 'description') &&
  !hasKey(entry, 'title') &&
  (hasKey(entry, 'exploit_scenario') || ['HIGH', 'MEDIUM', 'LOW'].some((word) => word === entry.severity));

export const claudeSecurity: FindingsFormat = {
  kind: 'opinion',
  recognises: (data) =>
    hasKey(data, 'analysis_summary', 'filtering_summary') || findingsOf(data).some(isSecurityFinding),
  read(data, reading) {
    const file = reading.one(securityFile, asMapping(data));
    if (!file) return;
    if (file.analysis_summary?.review_completed === false) reading.failure ??= 'review_completed is false';
    readFindings(reading.each(securityFinding, file.findings, ['findings']), reading);
  },
};
