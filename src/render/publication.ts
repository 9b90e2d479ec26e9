import { DESCRIPTION_LENGTH, type Publication, type Venue } from '../model/publication.js';
import type { Result } from '../model/result.js';
import { clip, shortSha } from '../text/wording.js';
import { renderAnnotations } from './annotations.js';
import { logLine, markdownLines } from './escape.js';
import { headline, renderReport } from './report.js';
import { firstHolding, verdictWords } from './verdict.js';

/** GitHub holds a check run's summary to 65,535 bytes; a comment may be a little longer. */
const REPORT_BYTES = 65_535 - 1000;
/** Even at the worst cost of escaping, a message of this length fits in a report. */
const MESSAGE_LENGTH = 5000;

type Signals = Pick<Publication, 'state' | 'conclusion'>;
type Marks = Signals & Pick<Publication, 'title' | 'description'>;

const HELD: Signals = { state: 'failure', conclusion: 'failure' };
const WAITING: Signals = { state: 'pending', conclusion: 'action_required' };
const FAILED: Signals = { state: 'error', conclusion: 'failure' };
const ON_TRIAL: Signals = { state: 'success', conclusion: 'neutral' };

function signals({ status, degraded }: Result): Signals {
  if (status === 'passed') return { state: 'success', conclusion: degraded ? 'neutral' : 'success' };
  return status === 'human_needed' || status === 'pending' ? WAITING : HELD;
}

/** What GitHub shows beside the commit. A trial holds nothing, and says what it would have been. */
function marks(enforced: Signals, words: string, cause: string | undefined, { trial }: Venue): Marks {
  const title = trial ? `Trial, would have been ${words}` : words.charAt(0).toUpperCase() + words.slice(1);
  // A commit status refuses characters of four bytes, such as most emoji.
  const line = logLine(cause ? `${title}: ${cause}` : title).replace(/[\u{10000}-\u{10ffff}]/gu, '\ufffd');
  return { ...(trial ? ON_TRIAL : enforced), title, description: clip(line, DESCRIPTION_LENGTH) };
}

const causeOf = (result: Result): string | undefined =>
  result.override ? `${result.override.by}: ${result.override.reason}` : firstHolding(result)?.title;

/** `changedFile` is where annotations go that have no file of their own. */
export function renderPublication(
  result: Result,
  venue: Venue,
  changedFile: string | undefined,
): Publication {
  return {
    head: result.head,
    ...marks(signals(result), verdictWords(result), causeOf(result), venue),
    report: renderReport(result, venue, REPORT_BYTES),
    annotations: renderAnnotations(result, venue, changedFile),
  };
}

/** The gate itself failed, and has no verdict. */
export function renderFailure(head: string, message: string, venue: Venue): Publication {
  const report = [
    headline({ status: 'error', degraded: false }, 'error', venue),
    `The gate could not judge commit ${shortSha(head)}${venue.trial ? '' : ', so it holds the merge'}.\n`,
    `> ${markdownLines(clip(message, MESSAGE_LENGTH)) || 'No cause was given.'}\n`,
    '**Next:** Remove the cause, or wait if it is an outage, and run the workflow again. Earlier rounds are kept.\n',
  ].join('\n');
  return {
    head,
    ...marks(FAILED, 'error', message, venue),
    report,
    annotations: [],
  };
}

const OUT_OF_QUEUE =
  'The pull request cannot pass the merge queue. Comment `/gate recheck` on it to bring its own status up to date, ' +
  'and queue it again once it passes.';

/** The pull request's verdict, for its commit in a merge queue. */
export function renderQueued(commit: string, result: Result, venue: Venue): Publication {
  const passed = result.status === 'passed';
  // Nothing settles a queued commit later, so whatever did not pass fails now, not at the queue's timeout.
  const enforced = passed ? signals(result) : HELD;
  return {
    head: commit,
    ...marks(enforced, verdictWords(result), causeOf(result), venue),
    report: renderReport(result, venue, REPORT_BYTES, passed || venue.trial ? undefined : OUT_OF_QUEUE),
    annotations: [],
  };
}
