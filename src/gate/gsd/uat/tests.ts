// Which manual tests a report asks for, and the UAT row of each.
import { isUnknown, type Unknown } from '../../../model/unknown.js';
import { groupBy } from '../../../text/group-by.js';
import { titleKey } from '../../../text/words.js';
import { pairUp } from '../../findings/identity.js';
import { known, type Report, type ReportTest } from '../documents.js';
import type { Phase } from '../facts.js';
import { lastEdition, type TracedVerification, type Verification } from '../reports/verifications.js';
import { pairByName, pairLeftovers } from './pairing.js';
import type { Row } from './rows.js';

export interface PhaseTest extends ReportTest {
  readonly row?: Row | undefined;
  /** The test's names in earlier verifications, under which a person may have decided it. */
  readonly formerNames?: readonly string[];
}

export interface RequestedTests {
  /** Whether the phase waits for a person, whatever an edit has made of its status. */
  readonly needsHuman: boolean;
  readonly tests: readonly PhaseTest[];
  /** The tests that the report lists for a person to try, under its own names. */
  readonly listed: readonly ReportTest[];
  /** Why there may be more tests than these. */
  readonly problem?: Unknown | undefined;
}

/** `remembered` is what this verification listed in an earlier run, if it needed a person then. */
export function testsAskedBy(
  { verification, earlier }: TracedVerification,
  phase: Phase,
  allRows: readonly Row[],
  remembered?: readonly ReportTest[],
): RequestedTests {
  const report = lastEdition(verification);
  // The lists of a passed report are left over from earlier rounds, unless only an edit made it pass.
  const asking = [
    ...(remembered ? [{ tests: remembered }] : []),
    ...verification.editions.filter(
      ({ status, tests }) =>
        status === 'human_needed' || (status === 'gaps_found' && (isUnknown(tests) || tests.length > 0)),
    ),
  ];
  const listed = listedIn(asking);
  const testRows = allRows.filter(({ isGap }) => !isGap);
  // Words that name no row are a note on what was tried, and no test.
  const named = pairByName(known(report.humanVerified), testRows);
  const verified = known(report.humanVerified).filter((entry) => !entry.isProse || named.has(entry));
  const problem = [asking.at(-1)?.tests, report.humanVerified].find(isUnknown);
  const rows = withoutOthers(testRows, [...listed, ...verified], phase, report);
  const tests = withFormerNames(withRows(listed, verified, rows), earlier);
  if (asking.length === 0 || listed.length > 0)
    return { needsHuman: asking.length > 0, tests, listed, problem };

  const taken = new Set(tests.map(({ row }) => row));
  const ofRows = rows.filter((row) => !taken.has(row)).map(testOfRow);
  const all = [...tests, ...ofRows];
  const forPhase = { name: `Phase ${phase.folder.name} works as planned`, covers: [] };
  return { needsHuman: true, tests: all.length > 0 ? all : [forPhase], listed, problem };
}

export const testOfRow = (row: Row): PhaseTest => ({
  name: row.name,
  expected: row.expected,
  covers: [],
  row,
});

/** An edit may reword a test, but takes none away. */
function listedIn(editions: readonly Pick<Report, 'tests'>[]): ReportTest[] {
  return editions.reduce<ReportTest[]>((before, { tests }) => {
    const now = distinct(known(tests));
    const kept = pairLeftovers(pairByName(before, now), before, now);
    return [...now, ...before.filter((test) => !kept.has(test))];
  }, []);
}

/** The two lists of a report often name one test twice. */
function distinct(tests: readonly ReportTest[]): ReportTest[] {
  const seen = new Set<string>();
  return tests.filter(({ name, steps = name }) => {
    const isRepeat = seen.has(titleKey(name)) || (steps !== name && seen.has(titleKey(steps)));
    seen.add(titleKey(name));
    return !isRepeat;
  });
}

/** A row that is named after another report's test is not left over for this one's. */
function withoutOthers(
  rows: readonly Row[],
  own: readonly ReportTest[],
  { reports }: Phase,
  report: Report,
): Row[] {
  const others = reports.flatMap(({ content }) =>
    isUnknown(content) || content === report
      ? []
      : [...known(content.tests), ...known(content.humanVerified)],
  );
  const theirs = new Set(pairByName(others, rows).values());
  for (const row of pairByName(own, [...theirs]).values()) theirs.delete(row);
  return rows.filter((row) => !theirs.has(row));
}

function withRows(
  listed: readonly ReportTest[],
  verified: readonly ReportTest[],
  rows: readonly Row[],
): PhaseTest[] {
  const tests = distinct([...listed, ...verified]);
  // Of two rows that fit a test equally well, the one that did not pass is taken.
  const unpassedFirst = rows.toSorted((a, b) => Number(a.verdict === 'pass') - Number(b.verdict === 'pass'));
  const pairs = pairByName(tests, unpassedFirst);
  const taken = new Set(pairs.values());
  const byNumber = groupBy(rows.filter((row) => !taken.has(row)).reverse(), ({ number }) => String(number));
  for (const test of tests.filter((unpaired) => !pairs.has(unpaired))) {
    const row = byNumber.get(test.uatRow ?? '')?.pop();
    if (row) pairs.set(test, row);
  }
  const unnumbered = tests.filter(({ uatRow }) => uatRow === undefined);
  pairLeftovers(pairs, unnumbered, rows);
  return tests.map((test) => ({ ...test, row: pairs.get(test) }));
}

function withFormerNames(tests: readonly PhaseTest[], earlier: readonly Verification[]): PhaseTest[] {
  const trails = tests.map((test) => ({ test, title: test.name, formerNames: [] as string[] }));
  for (const { editions } of earlier) {
    const then = known(editions[0].tests).map(({ name }) => ({ title: name }));
    for (const [trail, { title }] of pairUp(trails, then)) {
      trail.title = title;
      trail.formerNames.push(title);
    }
  }
  return trails.map(({ test, formerNames }) => ({ ...test, formerNames }));
}
