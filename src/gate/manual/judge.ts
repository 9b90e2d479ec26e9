// The manual tests that the configuration and findings files ask for.
import { sourceConfig } from '../../model/config.js';
import { itemId } from '../../model/ids.js';
import type { ManualMemory } from '../../model/record.js';
import type { ManualTest, Review } from '../../model/review.js';
import { isUnknown } from '../../model/unknown.js';
import { pairUp } from '../findings/identity.js';
import { ownChangesAmong } from '../findings/own-work.js';
import { isWhole } from '../findings/parts.js';
import type { Judgement, Round } from '../round.js';
import { coverageOf, NamedFiles } from './coverage.js';
import { judgeTest } from './judge-test.js';

export function judgeManualTests(round: Round): Judgement {
  const { facts, config, history, previous } = round;
  const reviews = new Map(facts.reviews.map((review) => [review.source, review]));
  const sources = new Set([...previous.manual.map(({ source }) => source), ...reviews.keys()]);
  const fromFiles = [...sources].flatMap((source) => testsOfSource(source, reviews.get(source), round));
  const asked = fromFiles.filter(
    (test) => test.asked_on !== undefined && !sourceConfig(config, test.source).ignore,
  );
  return {
    items: [...configuredTests(round), ...asked].map((test) =>
      judgeTest(
        { ...test, coverage: coverageOf(new NamedFiles(test.covers ?? [], history), history) },
        round,
      ),
    ),
    remember: { manual: fromFiles },
  };
}

function configuredTests({ config, history, decisions }: Round): ManualMemory[] {
  return config.manual.flatMap((test, place) => {
    const namesakes = config.manual.slice(0, place).filter((other) => other.test === test.test).length;
    const id = itemId('manual', 'configuration', test.test, namesakes);
    const isCovered = test.covers
      ? new NamedFiles(test.covers, history).has
      : (path: string) => history.isCode(path);
    const isAsked =
      history.files.some(({ path }) => isCovered(path)) || decisions.on(id, 'manual').hold?.verb === 'block';
    return isAsked ? { ...test, id, source: 'configuration' } : [];
  });
}

function testsOfSource(source: string, review: Review | undefined, round: Round): ManualMemory[] {
  const { previous, history, ids, decisions } = round;
  const titled = <T extends ManualTest>(test: T): T & { title: string } => ({ ...test, title: test.test });
  const listed = (review?.manual ?? []).map(titled);
  const remembered = previous.manual.filter((test) => test.source === source).map(titled);
  const pairs = pairUp(listed, remembered);
  const paired = new Set(pairs.values());

  const current = listed.map((entry): ManualMemory => {
    const { title, ...test } = entry;
    const id = pairs.get(entry)?.id ?? ids.next('manual', source, title);
    return { ...test, source, id, asked_on: history.commit };
  });
  const isComplete = review !== undefined && isWhole(review, round);
  const unlisted = remembered
    .filter((test) => !paired.has(test))
    .map(({ title, ...test }) =>
      isComplete && isWithdrawn(test, round) ? { ...test, asked_on: undefined } : test,
    )
    .filter((test) => test.asked_on !== undefined || decisions.concern(test.id));
  return [...current, ...unlisted];
}

/** A test is withdrawn only once code has changed, and never while a person's failure of it is open. */
function isWithdrawn({ id, asked_on }: ManualMemory, round: Round): boolean {
  const { hold, releases } = round.decisions.on(id, 'manual');
  if (asked_on === undefined || (hold && releases.length === 0)) return false;
  const { history } = round;
  const changes = ownChangesAmong({ commit: asked_on }, (path) => history.isCode(path), history);
  return !isUnknown(changes) && changes.length > 0;
}
