// What shows only across pull requests: each reviewer's figures, and the findings that keep coming up.
import type { Replay, ReplayedFinding, ReplayedPull } from '../model/replay.js';
import { rulingLines } from '../render/item-facts.js';
import { groupBy } from '../text/group-by.js';
import { shareMostWords, TitleIndex, wordsOf } from '../text/words.js';

const REASON = 'Say why this does not apply here';

export function totalsOf(pulls: readonly ReplayedPull[]): Pick<Replay, 'reviewers' | 'recurring'> {
  const findings = pulls.flatMap(({ number, findings }) => findings.map((each) => ({ ...each, number })));
  const reviewers = [...groupBy(findings, ({ source }) => source)].map(([name, own]) => ({
    name,
    blockers: own.length,
    late: own.filter(({ late }) => late).length,
    changed: own.filter(({ changed }) => changed).length,
  }));
  return { reviewers, recurring: findRecurring(new Set(findings)) };
}

/** Titles are grouped as a ruling would match them, so the entry that is offered covers its whole group. */
function findRecurring(ungrouped: Set<ReplayedFinding & { number: number }>): Replay['recurring'] {
  const index = new TitleIndex(ungrouped, ({ title }) => title);
  const recurring: Replay['recurring'] = [];
  for (const { title } of ungrouped) {
    const words = wordsOf(title);
    const group = index
      .matching(words)
      .map(({ value }) => value)
      .filter((other) => ungrouped.has(other) && shareMostWords(words, wordsOf(other.title)));
    for (const finding of group) ungrouped.delete(finding);
    const numbers = [...new Set(group.map(({ number }) => number))];
    if (numbers.length < 2) continue;
    // No ruling covers a critical finding, and an accepted one needs none.
    const rulable = group.filter(({ critical, outcome }) => !critical && outcome !== 'accepted');
    const files = [...new Set(rulable.flatMap(({ file }) => file ?? []))];
    const ruling = files.length > 0 ? rulingLines({ finding: title, files, reason: REASON }) : undefined;
    recurring.push({ title, pulls: numbers, ruling });
  }
  return recurring.sort((a, b) => b.pulls.length - a.pulls.length);
}
