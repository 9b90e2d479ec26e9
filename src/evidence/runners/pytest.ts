// pytest's -k matches parts of names, so the tests are listed first and the named one is run by its id.
import type { CommandResult, ProjectFiles } from '../command-runner.js';
import type { TestCase } from '../test-case.js';
import { withoutParameters } from '../test-name.js';
import { installed, nearest, optional, upFrom, type Launch, type TestRunner } from './test-runner.js';

const SECTION = /^\[(?:tool[.:])?pytest/m;
const RESULTS = new Map<string, TestCase['result']>([
  ['PASSED', 'passed'],
  ['XPASS', 'passed'],
  ['FAILED', 'failed'],
  ['ERROR', 'errored'],
  ['XFAIL', 'skipped'],
]);

/** The prefix of a failed subtest's line, in pytest 9 or with pytest-subtests. The same test may be listed as passed too. */
const FAILED_SUBTEST = /^(?:SUBFAIL(?:ED)?[[(](?:(?!\.py::).)*[\])]|(?:[[(].*[\])] )?SUBFAIL) /;

/** An id is `file::Class::name[parameters]`, and the parameters may hold anything. */
function caseOf(id: string, result: TestCase['result']): TestCase[] {
  const fileEnd = id.indexOf('::');
  if (fileEnd < 0) return [];
  const rest = id.slice(fileEnd + 2);
  const path = withoutParameters(rest);
  const suites = path.split('::');
  const name = `${suites.pop() ?? ''}${rest.slice(path.length)}`;
  return [{ file: id.slice(0, fileEnd), suites, name, result }];
}

/** `FAILED id - message` */
function summaryCase(line: string): TestCase[] {
  const [word = '', ...rest] = line.replace(FAILED_SUBTEST, 'FAILED ').split(' ');
  const result = RESULTS.get(word);
  const text = rest.join(' ');
  const nameStart = text.indexOf('::');
  const hasParameters = /^[^ []*\[/.test(text.slice(nameStart));
  const end = text.indexOf(hasParameters ? '] - ' : ' - ', nameStart);
  return result ? caseOf(end < 0 ? text : text.slice(0, end + Number(hasParameters)), result) : [];
}

function cases({ stdout }: CommandResult): TestCase[] {
  const lines = stdout.split('\n');
  const summary = lines.findLastIndex((line) => line.includes('= short test summary info ='));
  const ran = summary < 0 ? [] : lines.slice(summary + 1).flatMap(summaryCase);
  if (ran.length > 0) return ran;
  return lines.slice(0, lines.indexOf('')).flatMap((id) => caseOf(id, 'skipped'));
}

function launches(files: ProjectFiles, file: string | undefined): Launch[] {
  const isConfigured = (folder: string): boolean =>
    files.has(`${folder}/pytest.ini`) ||
    ['pyproject.toml', 'tox.ini', 'setup.cfg'].some((name) =>
      SECTION.test(files.text(`${folder}/${name}`) ?? ''),
    );
  const folder = upFrom(file).find(isConfigured) ?? nearest(files, file, 'pyproject.toml', 'setup.py') ?? '.';
  const program = [installed(files, folder, '.venv/bin/pytest') ?? 'pytest'];
  return [{ folder, program, flags: ['--rootdir=.', '--color=no'] }];
}

export const pytest: TestRunner = {
  launches,
  // As under `python -m pytest`, the folder itself can be imported from.
  directLaunches: (files, file) =>
    launches(files, file).map((own) => ({ ...own, flags: [...own.flags, '--override-ini=pythonpath=.'] })),
  args: ({ file }, flags) => [...flags, '--collect-only', '--verbosity=-1', ...optional(file)],
  select(listed, { test }, flags) {
    const ids = listed.map(({ file = '', suites, name }) =>
      [`./${file}`, ...suites, test.endsWith(']') ? name : withoutParameters(name)].join('::'),
    );
    return ids.length > 0 ? [...flags, '-rA', ...new Set(ids)] : undefined;
  },
  cases,
  crashed: (output) => /^collected [1-9]/m.test(output) && !/^=+ .* in [\d.]+s/m.test(output),
};
