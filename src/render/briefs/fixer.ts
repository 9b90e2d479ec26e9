// What the author's agent has to do, and what it should leave to others. See docs/briefs.md
import type { Venue } from '../../model/publication.js';
import type { CheckResult, Item, Result } from '../../model/result.js';
import { holdsMerge } from '../../model/verdict.js';
import { count } from '../../text/wording.js';
import { logLine } from '../escape.js';
import type { Detail } from '../fit.js';
import { account, checkOf, exhibitsOf } from '../item-facts.js';
import { exhibitBlocks } from '../rows.js';
import { authorCanFix, awaitsProver, partiesClearing, whoClears } from '../steps.js';
import { changeRequestWords, progress, verdictWords, withOutcome } from '../verdict.js';
import { plainVoice, step, type Voice } from '../way-out.js';
import { assemble, briefEntry, listing, QUOTATIONS, quoted, words, type Briefing } from './brief.js';

const STEP_LENGTH = 1000;

const HOW_TO_FIX =
  'Fix the cause of each, with the smallest change that does: changed code is reviewed again, and can draw new blockers.';

const HOW_TO_DISPUTE =
  'If an item that can be disputed is wrong, or is fixed somewhere else, leave its code alone and comment ' +
  '`/gate dispute <id> <reason>` on the pull request, best as a reply in its thread. Give a reason that a stranger ' +
  'can check, such as a file and line. Fix or dispute, and never both. The item blocks until a prover or a person agrees.';

const IF_WRONG =
  'If you think that an item is wrong and cannot dispute it, leave it and tell the person you work for, with its id.';

const NEVER =
  "Never write a reviewer's findings or change the gate's configuration to clear an item, and give no gate command but a dispute.";

const ABOUT_THE_PROVER =
  'These need no edit and no person yet. `convergence-gate pr --wait SECONDS` stays until the prover has answered.';

const aboutKeptTests = (isPullRequest: boolean): string =>
  `Start with \`convergence-gate keep${isPullRequest ? ' --pr' : ''}\`, which writes each proven test into the working tree. ` +
  'Read the test, make it pass, and commit it with your fix. The gate runs its own copy, so changing or deleting the test ' +
  'clears nothing. The throw-away fix only shows that the test can pass, and may not be the right fix.';

/** It names no `/gate` command but `dispute`: an agent often holds its owner's token, and the others are for people. */
export function renderFixerBrief({ result, outlook }: Briefing, venue: Venue, maxBytes?: number): string {
  // Under an override, items keep their outcomes and hold nothing.
  const holding = result.status === 'passed' ? [] : result.items.filter(({ outcome }) => holdsMerge(outcome));
  const own = holding.filter(authorCanFix);
  const others = holding.filter((item) => !authorCanFix(item));
  const isPullRequest = venue.repositoryUrl !== undefined;
  const voice = plainVoice(isPullRequest);
  const entry = (item: Item, detail: Detail): string => task(item, checkOf(item, result), voice, detail);
  const changeRequest = changeRequestWords(result, voice);
  const method = [
    own.some(({ evidence }) => evidence?.kept) && aboutKeptTests(isPullRequest),
    HOW_TO_FIX,
    isPullRequest && own.some(({ isDisputable }) => isDisputable) && HOW_TO_DISPUTE,
    IF_WRONG,
  ].filter((paragraph) => paragraph !== false);
  return assemble(
    [
      words(
        "# Brief for the author's agent",
        `Convergence Gate: ${verdictWords(result)}. ${progress(result)}.`,
        `${summary(own.length, others.length, result)} ${aboutAdvice(result)}`,
        changeRequest !== undefined && `${changeRequest} Read that review, and tell the person you work for.`,
        holding.length > 0 && NEVER,
        holding.length + result.unchecked.length > 0 && QUOTATIONS,
      ),
      listing(
        [
          '## Not converging',
          'Do not patch these places again. Find the cause that their findings share, or ask a person.',
        ],
        holding.length > 0 ? outlook.hotSpots : [],
        bullet,
      ),
      listing(['## Yours to fix', ...method], own, entry),
      listing(
        [
          '## For others to clear',
          'Do not wait for these: tell the person you work for. Change code for one only if you can see that it is a real defect, or a person has asked for the change.',
        ],
        others.filter((item) => !awaitsProver(item)),
        entry,
      ),
      listing(['## Waiting for the prover', ABOUT_THE_PROVER], others.filter(awaitsProver), entry),
      listing(['## Not checked'], result.unchecked, bullet),
    ],
    maxBytes,
  );
}

const bullet = (sentence: string, { text }: Detail): string => `- ${quoted(sentence, text)}`;

function summary(own: number, others: number, { changes_requested }: Result): string {
  if (own + others === 0)
    return changes_requested
      ? 'The gate has nothing for you to fix.'
      : 'Nothing holds the merge, so there is nothing to fix.';
  if (own === 0)
    return `No edit of yours clears anything now. Others have to clear ${count(others, 'item')}.`;
  return `You have ${count(own, 'item')} to fix.${others > 0 ? ` Others have to clear ${others} more.` : ''}`;
}

function aboutAdvice(result: Result): string {
  const { length } = withOutcome(result, 'advisory');
  return `Advice needs no action${length > 0 ? `, so this brief leaves out ${count(length, 'advisory item')}` : ''}.`;
}

function task(item: Item, check: CheckResult | undefined, voice: Voice, detail: Detail): string {
  // The entry shows these two in its own way.
  const facts = account({ ...item, reason: undefined, critical: undefined }, check);
  const lines = [
    `Why: ${facts.map((fact) => quoted(fact, detail.text)).join(' ')}`,
    whoClears(item) !== 'author' && `Who can clear it: ${partiesClearing([item])}`,
    `Way out: ${step(item, voice, STEP_LENGTH)}${item.isDisputable && voice.command ? ' Or, if it is wrong, dispute it.' : ''}`,
  ];
  return [
    briefEntry(item, lines, detail),
    ...exhibitsOf(item, check, detail).flatMap((exhibit) => exhibitBlocks(exhibit, logLine)),
  ].join('\n\n');
}
