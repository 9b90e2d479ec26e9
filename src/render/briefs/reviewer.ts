// What the next review needs, so that it rewords nothing and raises nothing that is settled.
// See docs/briefs.md
import type { Config } from '../../model/config.js';
import type { Item, SourceOutlook } from '../../model/result.js';
import { isUnknown } from '../../model/unknown.js';
import { holdsMerge } from '../../model/verdict.js';
import { count, listed, shortSha } from '../../text/wording.js';
import { EVERYTHING, type Detail } from '../fit.js';
import { evidenceStatus, explanation, place } from '../item-facts.js';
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

const FILES_NAMED = { whole: 200, shortened: 20 };

const ANSWER = `Answer with one JSON object, as findings.schema.json describes it. Each of its \`findings\` has:

- \`id\`: the id of a finding above that you report again, and otherwise null.
- \`title\`, \`file\`, \`line\`, \`end_line\` and \`reason\`: one defect, where it is now, and who is harmed by it and how.
- \`severity\`: \`blocker\` for a defect that must not merge, \`critical\` for the gravest of those, and \`warning\` or \`info\` for all else.
- \`category\`: \`security\`, \`architectural\` or \`other\`.
- \`evidence\`: as above, or null. Never invent it.

Leave \`manual\` and \`nodes\` empty unless you were asked for them. With nothing to report, give an empty list. If you could not finish, set \`status\` to \`error\` and say why in \`reason\`: an empty list would pass for a clean review.`;

export function renderReviewerBrief({ result, outlook, config, record }: Briefing): string {
  const findings = result.items.filter(({ kind }) => kind === 'finding');
  const sources = new Set(outlook.sources.map(({ name }) => name));
  const manualTests = result.items.filter(({ kind, source }) => kind === 'manual' && sources.has(source));
  return assemble([
    words(
      '# Brief for the reviewer',
      `You are to review commit ${shortSha(result.head)} of a pull request into ${quoted(record.base_branch)}.${wholeChange(record)} Convergence Gate judges your findings, and remembers the earlier rounds for you.`,
      QUOTATIONS,
      '## What can hold the merge',
      whatBlocks(config),
    ),
    listing(
      ['## What has changed', 'Each reviewer is a source. One that is not listed is on its first pass.'],
      outlook.sources,
      standing,
    ),
    listing(
      [
        '## Open findings',
        'Check each of your own against the code. If the defect is still there, report it again with its `id`, or it counts twice. ' +
          "If it is fixed, leave it out: that is how it closes. Do not repeat another source's.",
      ],
      findings.filter(({ outcome }) => holdsMerge(outcome)),
      openFinding,
    ),
    listing(
      [
        '## Manual tests',
        'Ask for each of your own again under `manual`, in the same words, for as long as it is needed.',
      ],
      manualTests,
      (item, detail) => `- ${quoted(item.title, detail.text)}, from ${quoted(item.source)}`,
    ),
    listing(
      ['## Accepted', 'A person has decided these. Do not raise them again, in any words.'],
      findings.filter(({ outcome }) => outcome === 'accepted'),
      withExplanation,
    ),
    rulingsListing(
      outlook,
      'Maintainers have overruled these points in these files. Raise one only if it is critical, or with evidence.',
    ),
    listing(
      [
        '## Advice already given',
        'The author has seen these. Report one again only with evidence, and with its `id`.',
      ],
      findings.filter(({ outcome, rule }) => outcome === 'advisory' || rule === 'earlier_advice'),
      (item, detail) => (item.answer ? withExplanation(item, detail) : line(item, detail)),
    ),
    listing(
      ['## Closed', 'Report one of these, with its `id`, only if the defect is back.'],
      findings.filter(({ rule }) => rule === 'closed'),
      line,
    ),
    words(
      '## Evidence',
      'The gate runs evidence itself. It must show harm that a user or an existing caller can meet, not that the code differs from your wish.',
      ...evidenceForms(config.evidence),
      takesNewTests(config.evidence) && testRounds(outlook.testRoundsLeft),
      '## Your answer',
      ANSWER,
    ),
  ]);
}

function whatBlocks({ regression, evidence }: Config): string {
  const changed = regression.scope === 'lines' ? 'it is within 3 lines of a change' : 'its file has changed';
  const otherwise = {
    none: 'Any other is advice.',
    critical:
      'Any other is advice, unless it is critical or about security: that goes to a prover or a person.',
    all: 'Any other goes to a prover or a person.',
  }[evidence.ask];
  return (
    'On your first pass every blocker holds the merge, so report all that you find then. Later, a new blocker ' +
    `holds it if ${changed} since your last review${regression.budget === null ? '' : ' and you have budget left'}, ` +
    `or if the gate reproduces its evidence. ${otherwise}`
  );
}

function standing({ name, baseline, changed, reviewsLeft }: SourceOutlook, detail: Detail): string {
  if (baseline === undefined) return `- ${quoted(name)} is on its first pass: review the whole pull request.`;
  return `- ${quoted(name)} last reviewed commit ${shortSha(baseline)}. ${changesSince(baseline, changed, detail)}${budget(reviewsLeft)}`;
}

function changesSince(baseline: string, changed: SourceOutlook['changed'], detail: Detail): string {
  if (isUnknown(changed)) return `What changed since then cannot be told: ${quoted(changed.unknown)}.`;
  if (changed.length === 0) return 'Nothing has changed since then.';
  const paths = changed.map((path) => quoted(path));
  const most = detail === EVERYTHING ? FILES_NAMED.whole : FILES_NAMED.shortened;
  return `Changed since then: ${listed(paths, most)}. \`git diff ${shortSha(baseline)}\` shows it all, where git has that commit.`;
}

function budget(reviewsLeft: number | undefined): string {
  if (reviewsLeft === undefined) return '';
  return reviewsLeft > 0
    ? ` Its budget lets ${count(reviewsLeft, 'more review')} block on changed code without evidence.`
    : ' Its budget is spent, so a new blocker needs evidence even in changed code.';
}

/** A reviewer that repeats a gap keeps it open, even when its test has turned green. */
function openFinding(item: Item, detail: Detail): string {
  const wasTried = item.evidence && item.evidence.state !== 'not_run';
  return briefEntry(
    item,
    [wasTried && `On this commit: ${quoted(evidenceStatus(item), detail.text)}`],
    detail,
  );
}

const testRounds = (left: number): string =>
  left > 0
    ? `New tests can open gaps in ${count(left, 'more round')}. After that, a person decides on each.`
    : 'The budget for new tests is spent: a person decides on each further one.';

function line(item: Item, { text }: Detail): string {
  const where = place(item);
  return `- ${item.id}: ${quoted(item.title, text)}${where ? ` at ${quoted(where)}` : ''}`;
}

const withExplanation = (item: Item, detail: Detail): string =>
  [line(item, detail), ...explanation(item).map((fact) => `  - ${quoted(fact, detail.text)}`)].join('\n');
