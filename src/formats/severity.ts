// The words with which reviewers grade a finding.
import type { Severity } from '../model/review.js';

const TOP_GRADES = ['critical', 'p0'];

const GRADES: Record<Severity, readonly string[]> = {
  blocker: [...TOP_GRADES, 'blocker', 'blocking', 'major', 'high', 'important', 'error', 'fatal', 'p1'],
  warning: ['warning', 'warn', 'medium', 'moderate', 'minor', 'p2'],
  info: [
    'info',
    'information',
    'informational',
    'low',
    'trivial',
    'nit',
    'nitpick',
    'nonblocking',
    'nonblocker',
    'note',
    'notice',
    'optional',
    'praise',
    'preexisting',
    'suggestion',
    'p3',
    'p4',
    'p5',
  ],
};

const SEVERITIES = ['blocker', 'warning', 'info'] as const;
const LONGEST_LABEL = 100;
/** Also as GitHub's `:warning:`, which is a picture and no grade. */
const EMOJI = /\p{Extended_Pictographic}|(?<!\w):\w+:(?!\w)/gu;
const TWO_PART_GRADE = /\b(?:no[nt][\s\p{P}]?(block(?:ing|er))|pre[\s\p{P}]?existing)/gu;
const FILLERS = ['severity', 'priority', 'risk', 'issue'];

/** The words of a label such as `🔴 **High** priority` or `nit (non-blocking)`. */
function gradesIn(label: string): string[] {
  if (label.length > LONGEST_LABEL) return [label];
  const plain = label
    .toLowerCase()
    .replace(EMOJI, ' ')
    .replace(TWO_PART_GRADE, (_, blocking?: string) => (blocking ? `non${blocking}` : 'preexisting'));
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLERS.includes(word));
}

/**
 * The gravest grade in a label. Undefined if it has any other word, since "not high" is not "high".
 * Callers take that for a blocker.
 */
export function severityOf(label: string): Severity | undefined {
  const severities = gradesIn(label).map((word) => SEVERITIES.find((each) => GRADES[each].includes(word)));
  return severities.includes(undefined) ? undefined : gravestOf(severities);
}

export const gravestOf = (severities: readonly (Severity | undefined)[]): Severity | undefined =>
  SEVERITIES.find((each) => severities.includes(each));

/** Whether the label holds Critical or P0, which make a finding `critical`. */
export const isTopGrade = (label: string): boolean =>
  !/\bno[nt][\s\p{P}]?critical/iu.test(label) && gradesIn(label).some((word) => TOP_GRADES.includes(word));
