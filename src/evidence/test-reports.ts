// Evidence that names a test and no runner is looked up in this run's JUnit reports.
import type { EvidenceResult } from '../model/evidence.js';
import { groupBy } from '../text/group-by.js';
import { count, endOf, listed } from '../text/wording.js';
import { familyOf, TestIndex, testVerdict, type TestCase } from './test-case.js';
import type { NamedTest } from './test-name.js';

export interface JunitCase extends TestCase {
  /** Its suite's `hostname`, where Playwright names the browser. A pass on one platform does not cancel a failure on another. */
  readonly platform?: string;
}

export interface TestReport {
  readonly path: string;
  readonly cases: readonly JunitCase[];
}

export type LookUp = (named: NamedTest) => EvidenceResult;

type ReportedCase = JunitCase & { readonly report: string };

/** How pytest, Jest and JUnit word an `<error>` that is not the test's own. Any other is an exception in the test. */
const SETUP_FAULT =
  /failed on (?:setup|teardown)|collection failure|suite failed to run|initializationError/i;

const MIXED = {
  state: 'inconclusive',
  detail: 'Several tests have that very name, and only some passed. The report marks none as a retry.',
} as const;

/** `unreadable` names the reports that were asked for and could not be read. */
export function indexReports(reports: readonly TestReport[], unreadable: readonly string[]): LookUp {
  const all = reports.flatMap(({ path, cases }) => cases.map((each) => ({ ...each, report: path })));
  const index = new TestIndex(all);
  return (named) => {
    const found = index.find(named).map(withExceptionAsFailure).map(withoutPlatformInName);
    return found.length > 0 ? resultOf(found) : absence(reports.length, unreadable);
  };
}

function resultOf(found: readonly ReportedCase[]): EvidenceResult {
  const namesakes = [
    ...groupBy(found, (each) =>
      JSON.stringify([each.report, each.platform, familyOf(each), each.name]),
    ).values(),
  ].map(afterRetries);
  const cases = namesakes.flat();
  const { state, detail } = namesakes.some(isMixed) ? MIXED : testVerdict(cases);
  const reports = listed([...new Set(cases.map(({ report }) => report))]);
  const message = cases.find(({ result }) => result === 'failed' || result === 'errored')?.message;
  return {
    state,
    detail: `Looked up in ${reports}. ${detail}`,
    ...(message && { output: endOf(message) }),
  };
}

function absence(readable: number, unreadable: readonly string[]): EvidenceResult {
  if (unreadable.length === 0 && readable > 0)
    return { state: 'inconclusive', detail: `No test has that name in ${count(readable, 'test report')}.` };
  const cause =
    unreadable.length > 0 ? `${listed(unreadable)} could not be read` : 'this run was given no test reports';
  return { state: 'not_run', detail: `The test could not be looked up: ${cause}.` };
}

const withExceptionAsFailure = (each: ReportedCase): ReportedCase =>
  each.result === 'errored' && !SETUP_FAULT.test(each.message ?? '') ? { ...each, result: 'failed' } : each;

/** Playwright can also write `[webkit]` before the name. */
const withoutPlatformInName = (each: ReportedCase): ReportedCase => ({
  ...each,
  name: each.name.replace(`[${each.platform ?? ''}] `, ''),
});

/** Cases of one name are tries of one test only if the report says so. Then the last that reached a result counts. */
function afterRetries(namesakes: readonly ReportedCase[]): readonly ReportedCase[] {
  if (!namesakes.some(({ result }) => result === 'flaky')) return namesakes;
  return namesakes
    .filter(({ result }) => result !== 'skipped')
    .slice(-1)
    .map((last) => (last.result === 'passed' ? { ...last, result: 'flaky' } : last));
}

/** pytest repeats a failed case whose tear-down then fails, so only a pass makes results disagree. */
const isMixed = (namesakes: readonly ReportedCase[]): boolean =>
  namesakes.some(({ result }) => result === 'passed') && namesakes.some(({ result }) => result !== 'passed');
