// Finds a test by the name that a reviewer gave it, among the cases of a report or of a run, and says what they show.
import { basename } from 'node:path/posix';
import type { EvidenceResult } from '../model/evidence.js';
import { groupBy } from '../text/group-by.js';
import { wordsOf } from '../text/words.js';
import {
  asGoSpellsIt,
  matchesParts,
  fixedParts,
  isSameFile,
  JOINT,
  splitFileFromName,
  withoutEscapes,
  withoutParameters,
  type NamedTest,
} from './test-name.js';

export interface TestCase {
  readonly name: string;
  readonly classname?: string;
  /** Outermost first. */
  readonly suites: readonly string[];
  readonly file?: string;
  readonly result: 'passed' | 'failed' | 'errored' | 'skipped' | 'flaky';
  readonly message?: string;
  /** Where Node says the test was declared. That may be a helper's file, so no test is looked up by it. */
  readonly declaredIn?: string;
  /** Set by `TestIndex` on the cases that it found through a title with placeholders: they are one test. */
  readonly isOfTable?: boolean;
}

/** What tools put between a group and a test, in one name. */
const JOINTS = [' > ', ' › ', '::'];
const LONGEST_QUALIFIER = 1000;

const joinWithSpaces = (name: string): string =>
  JOINTS.reduce((text, joint) => text.replaceAll(joint, ' '), name);

/** The case's name, with and without the groups that a tool wrote into it. Mocha keeps the title as the class. */
function titlesOf({ name, suites, classname = '' }: TestCase): string[] {
  const groups = [...suites, classname].filter((group) => group !== '' && name.startsWith(`${group} `));
  const titles = [
    name,
    joinWithSpaces(name),
    ...JOINTS.map((joint) => name.split(joint).at(-1) ?? name),
    ...groups.map((group) => name.slice(group.length + 1)),
    ...(name.endsWith(` ${classname}`) ? [classname] : []),
  ];
  return [...new Set([...titles, ...titles.map(withoutParameters), ...titles.map(withoutEscapes)])];
}

/** In "cart > adds up" and "tests/test_cart.py::test_total", every word before the title must say where the test is. */
function matchesQualifier(
  { file, classname, suites, name }: TestCase,
  qualifier: string,
  title: string,
): boolean {
  const groups = name.includes(title)
    ? [name.slice(0, name.lastIndexOf(title))]
    : name.split(JOINT).slice(0, -1);
  const place = wordsOf([file, classname, ...suites, ...groups].join(' '));
  const words = [...wordsOf(fixedParts(qualifier).join(' ').replace('.py::', ' '))];
  return words.length > 0 && words.every((word) => place.has(word));
}

/** jest-junit joins groups and title with spaces, so where the title starts cannot be told. */
const isRunTogether = ({ name, classname, suites }: TestCase): boolean =>
  classname === name && suites.some((suite) => name.startsWith(`${suite} `));

const markAsTableCase = <T extends TestCase>(each: T): T => ({ ...each, isOfTable: true });

const lastWord = (name: string): string => name.slice(name.lastIndexOf(' ') + 1);

export class TestIndex<T extends TestCase> {
  readonly #byTitle: ReadonlyMap<string, readonly { readonly each: T }[]>;
  readonly #runTogether: ReadonlyMap<string, readonly T[]>;

  constructor(cases: readonly T[]) {
    const titled = cases.flatMap((each) => titlesOf(each).map((title) => ({ title, each })));
    this.#byTitle = groupBy(titled, ({ title }) => title);
    this.#runTogether = groupBy(cases.filter(isRunTogether), ({ name }) => lastWord(name));
  }

  find(named: NamedTest): T[] {
    const { test, file } = splitFileFromName(named);
    const names = [...new Set([named.test.trim(), test])];
    // A title that only looks as if it had placeholders must find its own test and no other.
    for (const asTable of [false, true]) {
      for (const name of names) {
        for (const meant of this.#meanings(name, asTable)) {
          const found = file ? narrowToFile(meant, file) : meant;
          if (found.length > 0) return found;
        }
      }
    }
    return [];
  }

  /** The cases that the name may mean, the surest meaning first. */
  *#meanings(wanted: string, asTable: boolean): Generator<T[]> {
    if (asTable && fixedParts(wanted).length === 1) return;
    const titled = (title: string): T[] => (asTable ? this.#fitting(title) : this.#titled(title));
    for (const spelling of new Set([wanted, joinWithSpaces(wanted), asGoSpellsIt(wanted)]))
      yield titled(spelling);
    for (const { index } of wanted.slice(0, LONGEST_QUALIFIER).matchAll(/[ :.#/]/g)) {
      const [qualifier, title] = [wanted.slice(0, index + 1), wanted.slice(index + 1)];
      yield titled(title).filter((each) => matchesQualifier(each, qualifier, title));
    }
    const runTogether = asTable
      ? [...this.#runTogether.values()].flat()
      : this.#runTogether.get(lastWord(wanted));
    const [start = '', ...rest] = asTable ? fixedParts(wanted) : [wanted];
    const found = runTogether?.filter(({ name }) => matchesParts(name, ['', ` ${start}`, ...rest])) ?? [];
    yield asTable ? found.map(markAsTableCase) : found;
  }

  #fitting(title: string): T[] {
    const parts = fixedParts(title);
    if (parts.length === 1) return this.#titled(title).map(markAsTableCase);
    const titles = [...this.#byTitle.keys()].filter((each) => matchesParts(each, parts));
    return [...new Set(titles.flatMap((each) => this.#titled(each)))].map(markAsTableCase);
  }

  #titled(title: string): T[] {
    return title === '' ? [] : (this.#byTitle.get(title) ?? []).map(({ each }) => each);
  }
}

/** A report may give a file from another root, as it was compiled, as a dotted module, or not at all. */
function narrowToFile<T extends TestCase>(cases: readonly T[], file: string): T[] {
  const stem = (path: string): string => basename(path).replace(/\.\w+$/, '');
  const placesOf = (each: T): string[] => [each.file ?? '', each.classname ?? '', ...each.suites];
  const tiers = [
    cases.filter((each) => placesOf(each).some((place) => isSameFile(place, file))),
    cases.filter(
      (each) => stem(each.file ?? '') === stem(file) || each.classname?.split('.').includes(stem(file)),
    ),
    cases.filter((each) => each.file === undefined),
  ];
  return tiers.find((tier) => tier.length > 0) ?? [];
}

/** Equal for the runs of one test with different parameters. */
export const familyOf = ({ file, classname, suites, name }: TestCase): string =>
  JSON.stringify([file, classname, suites, withoutParameters(name)]);

type TestVerdict = Required<Pick<EvidenceResult, 'state' | 'detail'>>;

/** `cases` is not empty. Here `errored` means that the test never reached a result of its own. */
export function testVerdict(cases: readonly TestCase[]): TestVerdict {
  const having = (result: TestCase['result']): TestCase[] => cases.filter((each) => each.result === result);
  const testOf = (each: TestCase): string | undefined => (each.isOfTable ? each.file : familyOf(each));
  const failing = new Set(having('failed').map(testOf));
  const passing = [...having('passed'), ...having('flaky')].filter((each) => !failing.has(testOf(each)));

  if (failing.size > 0 && passing.length > 0)
    return {
      state: 'inconclusive',
      detail: 'Several tests have that name, and only some failed. Give its file or its full name.',
    };
  if (failing.size > 0) return { state: 'reproduced', detail: 'The test failed.' };
  if (having('errored').length > 0)
    return { state: 'inconclusive', detail: 'The test timed out, or what sets it up failed.' };
  if (having('flaky').length > 0) return { state: 'not_reproduced', detail: 'The test passed on a retry.' };
  if (passing.length > 0) return { state: 'not_reproduced', detail: 'The test passed.' };
  return { state: 'inconclusive', detail: 'The test was skipped.' };
}
