// What the author's agent has to do, and what it should leave to others. See docs/briefs.md
import type { Venue } from '../../model/publication.js';
import type { CheckResult, Item, Result } from '../../model/result.js';
import { holdsMerge } from '../../model/verdict.js';
import { count } from '../../text/wording.js';
import { logLine } from '../escape.js';
import type { Detail } from '../fit.js';
import { account, checkFinder, exhibitsOf } from '../item-facts.js';
import { authorCanFix, partiesClearing } from '../parties.js';
import { exhibitBlocks } from '../rows.js';
import { awaitsProver, whoClears } from '../steps.js';
import { changeRequestWords, progress, verdictWords, withOutcome } from '../verdict.js';
import { plainVoice, step, type Voice } from '../way-out.js';
import {
  assemble,
  BRIEF_BYTES,
  briefEntry,
  listing,
  QUOTATIONS,
  quoted,
  words,
  type Briefing,
} from './brief.js';

const STEP_LENGTH = 1000;

const HOW_TO_FIX =
  'Fix the cause of each, with the smallest change that does: changed code is reviewed again, and can draw new ' +
  'blockers. If you think that one is wrong, leave it and tell the person you work for, with its id.';

const NEVER =
  "Never give a gate command, write a reviewer's findings or change the gate's configuration to clear an item.";

const ABOUT_THE_PROVER =
  'These need no edit and no person yet. `convergence-gate pr --wait SECONDS` stays until the prover has answered.';

const ABOUT_NEW_TESTS =
  'The gate runs its own copy of each new test, so changing or deleting the test clears nothing. ' +
  'The throw-away fix only shows that the test can pass: write a proper one, and add the test if it is worth keeping.';

/** It names no `/gate` command: an agent often holds its owner's token, and those are for people. */
export function renderFixerBrief(
  { result, outlook }: Briefing,
  venue: Venue,
  maxBytes = BRIEF_BYTES,
): string {
  // Under an override, items keep their outcomes and hold nothing.
  const holding = result.status === 'passed' ? [] : result.items.filter(({ outcome }) => holdsMerge(outcome));
  const own = holding.filter(authorCanFix);
  const others = holding.filter((item) => !authorCanFix(item));
  const voice = plainVoice(venue.repositoryUrl !== undefined);
  const checkOf = checkFinder(result);
  const entry = (item: Item, detail: Detail): string => task(item, checkOf(item), voice, detail);
  const changeRequest = changeRequestWords(result, voice);
  const hasNewTest = own.some(({ evidence }) => evidence?.source !== undefined);
  return assemble(
    [
      words(
        "# Brief for the author's agent",
        `Convergence Gate: ${verdictWords(result)}. ${progress(result)}.`,
        [summary(own.length, others.length, result), ...aboutAdvice(result)].join(' '),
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
      listing(['## Yours to fix', HOW_TO_FIX, ...(hasNewTest ? [ABOUT_NEW_TESTS] : [])], own, entry),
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

function aboutAdvice(result: Result): string[] {
  const { length } = withOutcome(result, 'advisory');
  return length > 0
    ? [`Advice needs no action, so this brief leaves out ${count(length, 'advisory item')}.`]
    : ['Advice needs no action.'];
}

function task(item: Item, check: CheckResult | undefined, voice: Voice, detail: Detail): string {
  // The entry shows these two in its own way.
  const facts = account({ ...item, reason: undefined, critical: undefined }, check);
  const lines = [
    `Why: ${facts.map((fact) => quoted(fact, detail.text)).join(' ')}`,
    ...(whoClears(item) === 'author' ? [] : [`Who can clear it: ${partiesClearing([item])}`]),
    `Way out: ${step(item, voice, STEP_LENGTH)}`,
  ];
  return [
    briefEntry(item, lines, { text: detail.text, reason: detail.reasoning }),
    ...exhibitsOf(item, check, detail).flatMap((exhibit) => exhibitBlocks(exhibit, logLine)),
  ].join('\n\n');
}
