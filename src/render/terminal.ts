// The report for a terminal or a job's log.
import picocolors from 'picocolors';
import type { Venue } from '../model/publication.js';
import type { CheckResult, Item, Result } from '../model/result.js';
import { holdsMerge } from '../model/verdict.js';
import { logLine, plainText, safeUrl } from './escape.js';
import { account, checkOf, checkState, exhibitsOf, explanation, place } from './item-facts.js';
import { ADVISORY_HEADING, groupsOf, showsAdvisory } from './sections.js';
import { nextStep, ON_TRIAL, overrideWords, progress, verdictWords, withOutcome } from './verdict.js';
import { plainVoice, step, wayOut, type Voice } from './way-out.js';

const MOST = { output: 1000, code: 4000 };

type Colours = ReturnType<typeof picocolors.createColors>;
type PaintedSection = [heading: string, paint: (text: string) => string, lines: string[]];

/** With the `venue` of a pull request, the ways out are those of the pull request, with their commands. */
export function renderTerminal(
  result: Result,
  { colour, venue }: { readonly colour: boolean; readonly venue?: Venue },
): string {
  const voice = plainVoice(venue?.repositoryUrl !== undefined);
  const colours = picocolors.createColors(colour);
  const { bold, dim, red, yellow, green, cyan } = colours;
  const full = (item: Item): string => fullItem(item, checkOf(item, result), voice, colours);
  const brief = (item: Item): string =>
    `${titleLine(item, colours)}\n${dim(indented(explanation(item).join('\n')))}`;
  const bullets = (texts: readonly string[]): string[] => texts.map((text) => `  - ${logLine(text)}`);
  const advice = withOutcome(result, 'advisory').map(full);
  const { open, settled } = groupsOf(result);

  const sections: PaintedSection[] = [
    ...open.map(([heading, items, tint]): PaintedSection => [heading, colours[tint], items.map(full)]),
    ['Commands not applied', yellow, bullets(result.refusals.map(({ by, why }) => `${by}: ${why}`))],
    ['Not checked', yellow, bullets(result.unchecked)],
    [ADVISORY_HEADING, cyan, advice.length === 0 && showsAdvisory(result) ? ['  None'] : advice],
    ['Checks', cyan, bullets(result.checks.map(checkLine))],
    ['Notes', cyan, bullets(result.notes)],
    ...settled.map(([heading, items, tint]): PaintedSection => [heading, colours[tint], items.map(brief)]),
  ];
  const paintVerdict = { gaps_found: red, stale: red, human_needed: yellow, pending: yellow, passed: green };
  const paint = result.status === 'passed' && result.degraded ? yellow : paintVerdict[result.status];
  const notices = [venue?.trial && ON_TRIAL, overrideWords(result, voice)];
  const lead = [
    bold(paint(`Convergence Gate: ${verdictWords(result)}`)),
    ...notices.flatMap((notice) => (notice ? yellow(notice) : [])),
    dim(progress(result)),
    `${bold('Next:')} ${nextStep(result, voice, venue?.trial)}`,
  ];
  const body = sections
    .filter(([, , lines]) => lines.length > 0)
    .map(([heading, paintHeading, lines]) => `${bold(paintHeading(heading))}\n${lines.join('\n')}`);
  return `${[lead.join('\n'), ...body].join('\n\n')}\n`;
}

export const indented = (text: string, margin = '    '): string => plainText(text).replace(/^/gm, margin);

function titleLine(item: Item, { bold, dim }: Colours): string {
  const origin = [place(item), item.source].filter(Boolean).join(', ');
  return `  ${dim(logLine(`[${item.id}]`))} ${bold(logLine(item.title))} ${dim(logLine(`(${origin})`))}`;
}

function fullItem(item: Item, check: CheckResult | undefined, voice: Voice, colours: Colours): string {
  const thread = safeUrl(item.thread_url);
  const exhibits = exhibitsOf(item, check, MOST).flatMap(({ caption, text }) => [
    ...(caption === undefined ? [] : [indented(logLine(caption))]),
    ...(text === undefined ? [] : [colours.dim(indented(text.trimEnd(), '    │ '))]),
  ]);
  const hint = item.next ? [step(item, voice, Infinity)] : [];
  const way = holdsMerge(item.outcome) || item.rule === 'missing_part' ? wayOut(item, voice) : hint;
  return [
    titleLine(item, colours),
    indented([...account(item, check), ...(thread ? [`Thread: ${thread}`] : [])].join('\n')),
    ...exhibits,
    ...way.map((line, at) => `    ${at === 0 ? '→' : ' '} ${line}`),
  ].join('\n');
}

export function checkLine(check: CheckResult): string {
  const values = [
    ...(check.expected === undefined ? [] : [`expected: ${check.expected}`]),
    ...(check.actual === undefined ? [] : [`actual: ${check.actual}`]),
  ];
  return `${check.name}: ${checkState(check)}${values.length > 0 ? ` (${values.join('; ')})` : ''}`;
}
