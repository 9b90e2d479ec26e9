// Checks an event's condition in at most two requests, to save the run where it would change nothing.
import { GitHubError } from '../github/errors.js';
import { readPrecheck, type Precheck } from '../github/precheck.js';
import { sameLogin } from '../model/pull-request.js';
import { warn } from './ending.js';
import { CLOSED, skip, type Condition, type Skip } from './event.js';
import type { Inputs } from './inputs.js';
import type { Job } from './job.js';

/** Undefined when the run is to go on. */
export async function skipUnless(
  condition: Condition,
  job: Job,
  number: number,
  inputs: Inputs,
): Promise<Skip | undefined> {
  const { findings, testReports, proofs, probesFile, failJob } = inputs;
  const hasFiles = [...findings, ...testReports].length > 0 || probesFile !== undefined;
  // If the job's result is the verdict, a skipped step would look like a pass.
  const mustJudge = condition.that === 'is_unjudged' && (hasFiles || failJob || !job.publish);
  if (condition.that !== 'wants_follow_up' && (mustJudge || proofs.length > 0)) return undefined;
  try {
    const precheck = await readPrecheck(job.api, { name: job.venue.name, number }, inputs.configPath);
    return reasonToSkip(condition, precheck, inputs);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    if (condition.that === 'is_not_the_gate' || condition.that === 'wants_follow_up') return undefined;
    warn(error.message);
    return skip('the event is unlikely to change the verdict, and GitHub could not be asked');
  }
}

function reasonToSkip(
  condition: Condition,
  { viewer, configText, isJudged }: Precheck,
  { inputs }: Inputs,
): Skip | undefined {
  // A search of the text needs no parser, works on a broken configuration, and errs towards running.
  const mentions = (word: string): boolean =>
    configText === undefined ||
    `${configText}\n${inputs?.settings ?? ''}`.toLowerCase().includes(word.toLowerCase());
  switch (condition.that) {
    case 'is_named':
      return mentions(condition.login)
        ? undefined
        : skip(`the configuration does not name ${condition.login}`);
    case 'is_not_the_gate':
      return mentions(condition.login) || !sameLogin(condition.login, viewer)
        ? undefined
        : skip("the review only wraps the gate's own reply");
    case 'is_unjudged':
      return isJudged ? skip('only the title or the description changed') : undefined;
    case 'wants_follow_up':
      return mentions('follow_up') ? undefined : CLOSED;
  }
}
