// The report in Markdown: the comment, the check run and the job summary.
import type { Venue } from '../model/publication.js';
import type { Result, Status } from '../model/result.js';
import { clip, count } from '../text/wording.js';
import { markdownText, safeUrl } from './escape.js';
import { clipBytes, EVERYTHING, fullest, rowsIn, type Detail, type Shares } from './fit.js';
import type { View } from './rows.js';
import { ADVISORY_HEADING, fold, sectionsOf, showsAdvisory, type Section } from './sections.js';
import { firstHolding, nextStep, ON_TRIAL, overrideWords, progress, verdictWords } from './verdict.js';
import { markdownVoice } from './way-out.js';

const ICONS: Record<Status | 'error', string> = {
  passed: '✅',
  gaps_found: '❌',
  stale: '❌',
  human_needed: '✋',
  pending: '⏳',
  error: '❗',
};

const HOW_TO_COMMAND =
  '<sub>Give a command on a line of its own, in a new comment, or in the thread of a finding, where it needs ' +
  'no id. By default, `accept` and `pass` take someone with write access who did not write this pull request. ' +
  '`/gate help` lists the commands.</sub>\n';

/** How every report begins. */
export function headline(
  { status, degraded }: { readonly status: Status | 'error'; readonly degraded: boolean },
  words: string,
  venue: Venue,
): string {
  const icon = status === 'passed' && degraded ? '⚠️' : ICONS[status];
  return `## ${icon} ${markdownText(clip(venue.name, 100))}: ${words}\n${venue.trial ? `\n> ${ON_TRIAL}\n` : ''}`;
}

/**
 * Past `maxBytes` it sheds detail and then rows, and says so. The verdict and the advisory heading stay.
 * `notice` is Markdown that goes under the verdict.
 */
export function renderReport(result: Result, venue: Venue, maxBytes = Infinity, notice?: string): string {
  const { repositoryUrl } = venue;
  const takesCommands = repositoryUrl !== undefined;
  const verdict = headline(result, verdictWords(result), venue);
  const voice = markdownVoice(takesCommands);
  const overrideUrl = takesCommands && safeUrl(result.override?.url);
  const notices = [
    notice,
    overrideWords(result, voice)?.concat(overrideUrl ? ` ([comment](${overrideUrl}))` : ''),
  ];
  const lead = [
    verdict,
    ...notices.flatMap((text) => (text ? `> ${text}\n` : [])),
    `${progress(result)}\n`,
    `**Next:** ${nextStep(result, voice, venue.trial)}\n`,
  ];
  const sections = sectionsOf(result);
  const offersCommands = takesCommands && (firstHolding(result) !== undefined || result.help !== undefined);
  const whereWhole = `The ${takesCommands ? '`report-file` and `result-file` outputs have' : 'JSON result has'} everything.`;

  function* lines(detail: Detail, shares: Shares<Section>): Generator<string> {
    yield* lead;
    for (const [section, shown] of shares) {
      const rows = content(section, shown, { detail, head: result.head, repositoryUrl });
      yield* section.folded ? fold(`${section.heading} (${section.size})`, rows) : rows;
    }
    if (offersCommands) yield HOW_TO_COMMAND;
    if (detail !== EVERYTHING) yield `<sub>Shortened to fit. ${whereWhole}</sub>\n`;
  }

  const advisory = showsAdvisory(result) ? [`### ${ADVISORY_HEADING}\n`] : [];
  const bare = [verdict, ...advisory, leftOut(rowsIn(sections))].join('\n');
  return fullest(sections, maxBytes, lines) ?? clipBytes(bare, maxBytes);
}

const leftOut = (rows: number): string => `_${count(rows, 'row')} left out._\n`;

function* content(section: Section, shown: number, view: View): Generator<string> {
  if (!section.folded) yield `### ${section.heading}\n`;
  if (section.size === 0) yield 'None\n';
  yield* section.lines(shown, view);
  if (shown < section.size) yield leftOut(section.size - shown);
}
