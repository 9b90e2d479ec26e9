// Finds a test by the name that a reviewer gave it, among the cases of a report or of a run.
import { basename } from 'node:path/posix';
import { wordsOf } from '../words.js';

export interface TestCase {
  readonly name: string;
  readonly classname?: string;
  /** Outermost first. */
  readonly suites: readonly string[];
  readonly file?: string;
  readonly result: 'passed' | 'failed' | 'errored' | 'skipped' | 'flaky';
  readonly message?: string;
}

export interface NamedTest {
  readonly test: string;
  readonly file?: string;
}

type NameTest = (candidate: TestCase, wanted: string) => boolean;

/** What tools put between a group and a test, in one name. */
const JOINTS = [' > ', ' › ', '::'];

/** `test_total[empty]` and `total(int)[1]` are runs of one test. */
export function withoutParameters(name: string): string {
  const start = name.search(/(?<=\w)[[(]/);
  return start > 0 && /[\])]$/.test(name) ? name.slice(0, start) : name;
}

/** "cart > adds up" and "tests/test_cart.py::test_total": the words before the name must all say where it is. */
function isQualified({ file, classname, suites, name }: TestCase, title: string, wanted: string): boolean {
  const qualifier = wanted.slice(0, -title.length);
  if (!wanted.endsWith(title) || !/[ :.#/]$/.test(qualifier)) return false;
  const place = wordsOf([file, classname, ...suites, name.slice(0, name.lastIndexOf(title))].join(' '));
  const words = [...wordsOf(qualifier.replace('.py::', ' '))];
  return words.length > 0 && words.every((word) => place.has(word));
}

/** Its name as it stands, and without the groups that a tool wrote into it. */
function titlesOf({ name, suites, classname }: TestCase): string[] {
  const groups = [...suites, classname ?? ''].filter((group) => group !== '' && name.startsWith(`${group} `));
  const afterJoints = JOINTS.map((joint) => name.split(joint).at(-1) ?? name);
  const titles = [name, ...afterJoints, ...groups.map((group) => name.slice(group.length + 1))];
  return [...new Set([...titles, ...titles.map(withoutParameters)])];
}

const spaced = (name: string): string => JOINTS.reduce((text, joint) => text.replaceAll(joint, ' '), name);

/** The surest way of reading a name comes first. */
const READINGS: readonly NameTest[] = [
  (candidate, wanted) => titlesOf(candidate).includes(wanted),
  (candidate, wanted) =>
    spaced(candidate.name) === spaced(wanted) ||
    titlesOf(candidate).some((title) => isQualified(candidate, title, wanted)),
  // jest-junit joins groups and title with spaces, and Mocha keeps the title as the class.
  ({ name, classname, suites }, wanted) =>
    name.endsWith(` ${wanted}`) &&
    (classname === wanted || (classname === name && suites.some((suite) => name.startsWith(`${suite} `)))),
];

/** Every reading of a name ends in the same word. */
const lastWord = (name: string): string =>
  withoutParameters(name)
    .split(/[ :.#/]/)
    .at(-1) ?? '';

export class TestIndex<T extends TestCase> {
  readonly #byLastWord = new Map<string, T[]>();

  constructor(cases: Iterable<T>) {
    for (const each of cases) {
      const namesakes = this.#byLastWord.get(lastWord(each.name));
      if (namesakes) namesakes.push(each);
      else this.#byLastWord.set(lastWord(each.name), [each]);
    }
  }

  find({ test, file }: NamedTest): T[] {
    const wanted = test.trim();
    const namesakes = this.#byLastWord.get(lastWord(wanted)) ?? [];
    for (const fits of READINGS) {
      const named = namesakes.filter((candidate) => fits(candidate, wanted));
      const found = file === undefined ? named : inFile(named, file);
      if (found.length > 0) return found;
    }
    return [];
  }
}

/** A report may give a file from another root, as it was compiled, as a dotted module, or not at all. */
function inFile<T extends TestCase>(cases: readonly T[], file: string): T[] {
  const stem = (path: string): string => basename(path).replace(/\.\w+$/, '');
  const placesOf = (each: T): string[] => [each.file ?? '', each.classname ?? '', ...each.suites];
  const isSame = (place: string): boolean => `/${place}`.endsWith(`/${file}`) || file.endsWith(`/${place}`);
  const tiers = [
    cases.filter((each) => placesOf(each).some(isSame)),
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
