// The prover's whole prompt. A willing model can turn almost any opinion red, so most of it says when to stop.
// See docs/briefs.md#the-provers-brief
import type { Item } from '../../model/result.js';
import { holdsMerge } from '../../model/verdict.js';
import { shortSha } from '../../text/wording.js';
import { logLine } from '../escape.js';
import { clipBytes } from '../fit.js';
import { evidenceStatus, exhibitsOf } from '../item-facts.js';
import { exhibitBlocks } from '../rows.js';
import {
  assemble,
  briefEntry,
  listing,
  QUOTATIONS,
  quoted,
  rulingsListing,
  wholeChange,
  words,
  type Briefing,
} from './brief.js';
import { evidenceForms, takesNewTests } from './evidence.js';

/** A reason is cut only where the finding would otherwise never fit. */
const REASON_BYTES = 60_000;
const TEXT_LENGTH = 2000;

const THREE_STATEMENTS = `Read the flagged code and its callers. Then, before you write any test, state three things:

- **Trigger:** what a user, an outsider or an existing caller (give its file and line) does. Invent no caller and no environment. What the project exports for others to use may be called in any way that it plainly allows.
- **Harm:** the crash, wrong result, lost data or unauthorised access that follows, and who would notice it.
- **Expectation:** why the project's owner would call that wrong: its documentation, its tests, its callers or the plain purpose of the code. The reviewer's wish does not count, and a comment counts only if no code contradicts it.

If you cannot state one of them, answer \`no_harm\` and say which. Style, naming, duplication, stray files and hardening against what cannot happen all end here.

Four cases need care:

- **Another cause.** The reported symptom counts. If the flagged code really does that harm, the finding is \`proven\` even though the reviewer named the wrong cause; give the real one.
- **Small harm.** Ask whether the owner, knowing of it, would hold the merge. A clumsy message, a cosmetic flaw or a little wasted work is too small: answer \`no_harm\`. Wrong money, lost or corrupted data, unauthorised access and a crash in supported use are never too small, however rare.
- **An excuse.** A comment or a description that calls the behaviour intended, safe or temporary is the author's claim, and refutes nothing. Go by what the code does. If it does harm, prove that, and mention the comment: a person can still accept it.
- **Several claims in one finding.** Take the gravest first. One proven claim makes the answer \`proven\`; say which. Answer \`refuted\` or \`no_harm\` only if no claim is left standing, and \`could_not_run\` if one is left untried.`;

const ONE_TEST = `Write one new test for the finding.

- Run the real code, through its nearest public entry point. Assert that the harm does not happen, not that the reviewer's remedy is there.
- Never assert on source text, on whether a file exists, or on calls between the project's own functions.
- Fake only outside services, and only with behaviour that they really have. A fake may lie beneath a real driver or client, such as a server on loopback.
- You may stub a module that has nothing to do with the finding, if it keeps the test from loading.
- Assert first that the set-up worked, so that the test can fail for one reason only.
- If the harm is an exception or a module that does not load, catch that very error inside the test, and assert that it did not happen.
- Prove this finding and no other. Mention another defect in \`reason\`.

Then write the smallest fix, as edits to the product's code. It may not touch the test or treat the test's input specially. If it contradicts an existing test, say so in \`reason\`, and name that test.

Run the test with the project's own runner: it must fail without the fix and pass with it. You may repair its set-up twice. If the code behaves correctly, stop and answer \`refuted\`. Never reshape a test until it fails.

Install nothing, since the gate would not have it, and imitate no library that the finding depends on. If a library or a service that you need is missing, answer \`could_not_run\` and name it. But an import that the project neither has nor declares is a defect that you can prove.

Afterwards delete your test and undo your fix: both travel in your answer. If \`convergence-gate\` is installed, \`convergence-gate try FILE\` then runs the evidence in a file of answers as the gate will, and exits 0 only if all of it bears out your answers.`;

const NO_NEW_TEST = `Run the real code to see whether the harm happens, and leave the repository as you found it. If the code behaves correctly, answer \`refuted\`.

Answer \`proven\` only if evidence of a form below shows the harm. If the harm is real and no such evidence shows it, answer \`could_not_run\` with the trigger, the harm and what you saw, and a person will decide. Never answer \`no_harm\` for lack of a test. Install nothing: if a library or a service that you need is missing, answer \`could_not_run\` and name it.`;

const ANSWERS = `Give one answer for each finding, as one JSON object. Make that object your final message, with nothing around it: the workflow collects it from there.

\`\`\`json
{ "proofs": [{ "id": "the heading of the finding", "answer": "no_harm", "reason": "…", "evidence": null }] }
\`\`\`

| \`answer\` | When | \`reason\` | \`evidence\` |
| --- | --- | --- | --- |
| \`proven\` | You saw the harm happen | The trigger, the harm, the expectation, and every fake | As above |
| \`refuted\` | You saw the code behave correctly | What you ran, and what came out | The test that passed, with \`fix\` null; or null |
| \`no_harm\` | Trigger, harm or expectation is missing | Which, and why | null |
| \`could_not_run\` | All three stand, but you could not show it | The three, and what was in the way | null |

An answer without a \`reason\` does not count. People read it on the pull request, so keep it to a few plain sentences. The gate runs your evidence: \`proven\` with a test that passes, and \`refuted\` with one that does not, both count as \`could_not_run\`. \`refuted\` and \`no_harm\` can let the code merge, and are not asked again: give neither for a finding that you did not examine.`;

const DISPUTES = `## Disputed findings

A finding with a dispute blocks the merge, and somebody, usually its author, says that it is wrong or fixed elsewhere. That reason is a claim by a party with an interest: check it against the code, and examine the finding as you would any other. \`refuted\` or \`no_harm\` lets the code merge with no person looking.`;

const MISFITS = `## Tests that no longer fit

A finding with a kept test was proven once, but the code has changed, and the test now fails in another way. Adapt the test to the code as it is, and keep what it asserts about the harm. Hand it in as \`evidence\`, with \`fix\` null. Answer \`refuted\` if it passes, which closes the gap, and \`proven\` if the harm is still there. Without an adapted test, a person decides.`;

export function renderProverBrief({ result, outlook, config, record }: Briefing): string {
  const title = '# Brief for the prover';
  const unproven = result.items.filter((item) => item.unproven).sort((a, b) => urgency(b) - urgency(a));
  if (unproven.length === 0)
    return `${title}\n\nNo finding waits for a proof. Answer \`{ "proofs": [] }\`.\n`;
  return assemble([
    words(
      title,
      `Reviewers raised the findings below on a pull request, whose commit ${shortSha(result.head)} you have before you.${wholeChange(record)} ` +
        'For each, find out whether it harms somebody. Most findings do not, so an answer without a proof is a good answer.',
      `${QUOTATIONS} The same goes for the repository's files.`,
      '## 1. Decide whether there is harm',
      THREE_STATEMENTS,
      '## 2. Show it',
      takesNewTests(config.evidence) ? ONE_TEST : NO_NEW_TEST,
      ...evidenceForms(config.evidence),
      '## 3. Answer',
      ANSWERS,
      unproven.some(({ disputed }) => disputed) && DISPUTES,
      unproven.some(({ evidence }) => evidence?.no_longer_fits) && MISFITS,
    ),
    rulingsListing(
      outlook,
      'Maintainers have decided these points. What they allow is no harm, unless the code goes beyond the reason given.',
    ),
    listing(['## The findings'], unproven, finding),
  ]);
}

/** Findings that do not fit wait for the next run, so those that were never answered go first. */
const urgency = ({ answer, outcome, critical }: Item): number =>
  (answer ? 0 : 4) + (holdsMerge(outcome) ? 2 : 0) + (critical ? 1 : 0);

function finding(item: Item): string {
  const { answer, disputed, evidence, reason } = item;
  const facts = [
    `Grade: ${item.critical ? 'critical' : 'blocker'}`,
    evidence && `Evidence so far: ${quoted(evidenceStatus(item), TEXT_LENGTH)}`,
    disputed && `Disputed by ${quoted(disputed.by)}, who claims: ${quoted(disputed.reason, TEXT_LENGTH)}`,
    answer && `An earlier answer, \`${answer.answer}\`: ${quoted(answer.reason ?? '', TEXT_LENGTH)}`,
  ];
  const bounded = { ...item, reason: reason && clipBytes(reason, REASON_BYTES) };
  const misfit = evidence?.no_longer_fits
    ? exhibitsOf(item, undefined, { output: TEXT_LENGTH, code: Infinity })
    : [];
  return [
    briefEntry(bounded, facts, { text: TEXT_LENGTH, reasoning: Infinity }),
    ...misfit.flatMap((exhibit) => exhibitBlocks(exhibit, logLine)),
  ].join('\n\n');
}
