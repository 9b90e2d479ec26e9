// A phase's manual tests as items.
import { itemId } from '../../../model/ids.js';
import type { Step } from '../../../model/step.js';
import { clip } from '../../../text/wording.js';
import { titleKey } from '../../../text/words.js';
import { coverageOf, NamedFiles, type Coverage } from '../../manual/coverage.js';
import { judgeTest } from '../../manual/judge-test.js';
import type { Draft } from '../../round.js';
import type { GsdRound } from '../context.js';
import type { Report } from '../documents.js';
import type { Folder } from '../folders.js';
import { coveredFiles, pathInRepository } from '../reports/covered.js';
import type { PhaseTest } from './tests.js';

interface TestContext {
  readonly folder: Folder;
  /** The path of the file that asks. */
  readonly source: string;
  /** What a test covers when it names no files itself. */
  readonly coverage: Coverage;
}

/** The report's covered files; else `standIn`; else the pull request's. */
export function coverageFor(
  folder: Folder,
  report: Report | undefined,
  { history }: GsdRound,
  standIn: readonly string[],
): Coverage {
  const isCode = (path: string): boolean => history.isCode(path);
  const covered = report ? coveredFiles(folder, report).filter(isCode) : [];
  return coverageOf(new NamedFiles(covered.length > 0 ? covered : standIn, history, isCode), history);
}

export function coverageOfTest(
  { covers }: PhaseTest,
  { folder, coverage }: Omit<TestContext, 'source'>,
  { history }: GsdRound,
): Coverage {
  const named = covers.map((path) => pathInRepository(folder, path));
  return named.length > 0 ? coverageOf(new NamedFiles(named, history), history) : coverage;
}

export function judgePhaseTest(test: PhaseTest, context: TestContext, round: GsdRound): Draft {
  const { folder, source } = context;
  const { row, name } = test;
  const idOf = (words: string): string => itemId('phase test', folder.key, titleKey(words));
  // A test that is reworded, or that finds a row, keeps the id under which a person decided it.
  const ids = [name, row?.name ?? name, ...(test.formerNames ?? [])].map(idOf);

  const asked = {
    id: ids.find((id) => round.decisions.concern(id)) ?? idOf(name),
    source,
    test: row?.name ?? name,
    expected: test.expected ?? row?.expected,
    why_human: test.whyHuman,
    coverage: coverageOfTest(test, context, round),
    row: row?.verdict === 'pass' ? row : undefined,
  };
  const item = {
    ...judgeTest(asked, round),
    file: row?.file ?? source,
    line: row?.line,
    uat_row: row?.isGap ? undefined : row?.number,
    reason: test.steps,
  };
  if (item.outcome !== 'human') return item;
  const speaker = row?.isGap ? 'Its entry under Gaps' : `UAT row ${row?.number ?? ''}`;
  const said = row && row.verdict !== 'pass' ? ` ${speaker} says "${clip(row.result, 80)}".` : '';
  return {
    ...item,
    why: item.why + said,
    step: round.config.humans.trust_uat_files ? stepFor(test, folder) : undefined,
  };
}

function stepFor({ row }: PhaseTest, { path: folder }: Folder): Step {
  if (row?.isGap) return { action: 'resolve_uat_gap', path: row.file };
  return row && row.verdict !== 'pass'
    ? { action: 'record_uat', row, hasIssue: row.verdict === 'issue' }
    : { action: 'seed_uat', folder, row };
}
