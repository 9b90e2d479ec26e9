// Where the loop stands: what each source's next review is judged against, and where patching is not converging.
import { linesApart } from '../../history/places.js';
import { sourceConfig } from '../../model/config.js';
import type { FindingMemory } from '../../model/finding-memory.js';
import type { GateRecord } from '../../model/record.js';
import type { Outlook } from '../../model/result.js';
import { isUnknown } from '../../model/unknown.js';
import { groupBy } from '../../text/group-by.js';
import type { Round } from '../round.js';
import { assessmentOf, raisedOn } from './notes.js';

const ROUNDS_WATCHED = 4;
const ROUNDS_WITH_BLOCKERS = 3;
/** Findings this close to one are at its place. */
const PLACE_LINES = 10;
const MOST_HOT_SPOTS = 5;

export function outlookOf(record: GateRecord, round: Round): Outlook {
  const { config, history } = round;
  const { budget } = config.regression;
  const sources = record.sources.filter(
    ({ name, origin, kind }) =>
      kind === 'opinion' && origin !== 'report' && !sourceConfig(config, name).ignore,
  );
  return {
    sources: sources.map(({ name, origin, baseline, reviews }) => {
      const changes = baseline === undefined ? history.files : history.ownChangesSince(baseline);
      const changed = isUnknown(changes) ? changes : changes.map(({ path }) => path);
      return {
        name,
        origin,
        baseline,
        changed,
        reviewsLeft: budget === null ? undefined : Math.max(budget - reviews, 0),
      };
    }),
    testRoundsLeft: Math.max(config.evidence.budget - record.test_rounds.length, 0),
    rulings: round.rulings.filter(({ hasLapsed }) => !hasLapsed),
    hotSpots: hotSpots(record.findings, round),
  };
}

export function hotSpots(findings: readonly FindingMemory[], { timeline }: Round): string[] {
  const commits = [...new Set(timeline.rounds.map(({ commit }) => commit).reverse())];
  if (commits.length < ROUNDS_WATCHED) return [];
  const watched = new Set<string | undefined>(commits.slice(0, ROUNDS_WATCHED));
  const recent = findings.filter(
    (finding) =>
      finding.line !== undefined &&
      watched.has(raisedOn(finding)) &&
      assessmentOf(finding).rule !== 'outside_change',
  );
  const roundsOf = (some: readonly FindingMemory[]): number => new Set(some.map(raisedOn)).size;

  return [...groupBy(recent, ({ file }) => file)]
    .filter(([file, inFile]) => file !== undefined && roundsOf(inFile) >= ROUNDS_WITH_BLOCKERS)
    .flatMap(([file = '', inFile]) => {
      const around = ({ line }: FindingMemory): FindingMemory[] =>
        inFile.filter((other) => linesApart({ line }, other) <= PLACE_LINES);
      const byLine = inFile.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
      const centre = byLine.find((finding) => roundsOf(around(finding)) >= ROUNDS_WITH_BLOCKERS);
      return centre
        ? `${file} has drawn new blockers around line ${centre.line ?? 0} in ${roundsOf(around(centre))} of the last ${ROUNDS_WATCHED} rounds. Patching it is not converging: rethink that code, or ask a person.`
        : [];
    })
    .slice(0, MOST_HOT_SPOTS);
}
