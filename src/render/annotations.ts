// The check run's annotations. GitHub shows their texts as they are, not as Markdown.
import type { Annotation, Venue } from '../model/publication.js';
import type { CheckResult, Item, Outcome, Result } from '../model/result.js';
import { clip, count } from '../text/wording.js';
import { logLine, plainText } from './escape.js';
import { clipBytes, lazily, takeLines } from './fit.js';
import { account, checkOf, exhibitsOf, linesOf } from './item-facts.js';
import { tableHead, tableRow } from './rows.js';
import { ADVISORY_COLUMNS, ADVISORY_HEADING, showsAdvisory } from './sections.js';
import { awaitsProver } from './steps.js';
import { nextStep, ON_TRIAL, overrideWords, progress, verdictWords, withOutcome } from './verdict.js';
import { plainVoice, wayOut, type Voice } from './way-out.js';

/** At 50 a request, this takes 41 of the 1,000 requests that a repository's workflows have in an hour. */
const MOST_ITEMS = 2000;
const TITLE_LENGTH = 255;
const TEXT_BYTES = 64_000;
const OUTPUT_LENGTH = 4000;
const PATH_BYTES = 4096;
/** GitHub wants a path even when the pull request changes no file, and uses this one itself. */
const NO_FILE = '.github';

const KINDS: Partial<Record<Outcome, { label: string; level: Annotation['level'] }>> = {
  blocking: { label: 'Blocking', level: 'failure' },
  stale: { label: 'Stale', level: 'warning' },
  human: { label: 'Needs a person', level: 'warning' },
  advisory: { label: 'Advisory', level: 'warning' },
};

export function renderAnnotations(
  result: Result,
  venue: Venue,
  changedFile: string | undefined,
): Annotation[] {
  const voice = plainVoice(venue.repositoryUrl !== undefined);
  const top = { path: changedFile ?? NO_FILE, startLine: 1, endLine: 1 };
  const annotated = result.items.flatMap((item) => {
    const kind = KINDS[item.outcome];
    return kind ? [{ item, ...kind, ...(awaitsProver(item) && { label: 'Waiting for the prover' }) }] : [];
  });
  return [
    {
      ...top,
      level: 'notice',
      title: titleOf(`${venue.name}: ${verdictWords(result)}`),
      message: verdictMessage(result, venue, voice, annotated.length - MOST_ITEMS),
    },
    ...annotated.slice(0, MOST_ITEMS).map(({ item, label, level }) => ({
      ...(positionOf(item) ?? top),
      level,
      title: titleOf(`${label}: ${item.title}`),
      ...itemTexts(item, checkOf(item, result), voice),
    })),
  ];
}

const titleOf = (text: string): string => clip(logLine(text), TITLE_LENGTH);

function positionOf(item: Item): Pick<Annotation, 'path' | 'startLine' | 'endLine'> | undefined {
  const { file: path } = item;
  if (!path?.trim() || path.includes('\0') || Buffer.byteLength(path) > PATH_BYTES) return undefined;
  const { start, end } = linesOf(item) ?? { start: 1, end: 1 };
  return { path, startLine: start, endLine: end };
}

function itemTexts(
  item: Item,
  check: CheckResult | undefined,
  voice: Voice,
): Pick<Annotation, 'message' | 'details'> {
  const facts = account(item, check);
  const exhibits = exhibitsOf(item, check, { output: OUTPUT_LENGTH, code: Infinity })
    .map(({ caption, text }) => [caption, text].filter(Boolean).join('\n'))
    .join('\n\n');
  const last =
    item.outcome === 'advisory' ? 'It does not hold the merge.' : wayOut(item, voice, 1000).join('\n');
  const told = clipBytes(plainText([item.title, ...facts].join('\n')), TEXT_BYTES - Buffer.byteLength(last));
  return {
    message: clipBytes(`${told}\n${last}`, TEXT_BYTES + 1),
    ...(exhibits && { details: clipBytes(plainText(exhibits), TEXT_BYTES) }),
  };
}

function verdictMessage(result: Result, { trial }: Venue, voice: Voice, unannotated: number): string {
  const sentences = [
    `Verdict: ${verdictWords(result)}. ${progress(result)}.`,
    trial && ON_TRIAL,
    overrideWords(result, voice),
    `Next: ${nextStep(result, voice, trial)}`,
    unannotated > 0 && `${count(unannotated, 'item')} past the first ${MOST_ITEMS} got no annotation.`,
  ];
  const lead = sentences.filter(Boolean).join('\n');
  if (!showsAdvisory(result)) return clipBytes(lead, TEXT_BYTES);

  const advice = withOutcome(result, 'advisory');
  const cell = (text: string): string => logLine(clip(text, 500)).replaceAll('|', '\\|');
  const row = ({ id, title, category = 'other', why }: Item): string =>
    tableRow([id, title, category, why].map(cell));
  const { taken } = takeLines(lazily(advice, row), TEXT_BYTES - Buffer.byteLength(lead) - 200);
  const table = advice.length > 0 ? [tableHead(ADVISORY_COLUMNS), ...taken] : ['None'];
  const rest =
    taken.length < advice.length ? [`${count(advice.length - taken.length, 'row')} left out.`] : [];
  return clipBytes([lead, '', `### ${ADVISORY_HEADING}`, '', ...table, ...rest].join('\n'), TEXT_BYTES);
}
