// A prover's file of answers. A file with a fault answers nothing, since an answer can release a finding.
import type { Evidence } from '../../model/evidence.js';
import { orError } from '../../model/input-error.js';
import type { Answer, AnswerFile } from '../../model/review.js';
import { clip, listed } from '../../text/wording.js';
import { ParseError } from '../parse-error.js';
import { hasKey, isMapping, type KeyPath } from '../schema-faults.js';
import { readEvidence } from './evidence.js';
import { reasonOf } from './fields.js';
import { remarksIn } from './finding.js';
import { answerEntry, findingEntry } from './native-schema.js';
import { LooseEntry, misspeltKey } from './near-keys.js';
import { readReview } from './read.js';
import { Reading, unreadableFile } from './reading.js';

const ANSWER_KEYS = Object.keys(answerEntry.shape);
/** A missing reason voids only its own answer, and not the file. */
const wellFormed = answerEntry.omit({ evidence: true }).extend({ reason: findingEntry.shape.reason });

/** Never throws. */
export function readAnswers(path: string, text: string): AnswerFile {
  const reading = new Reading();
  const refuse = (problem: string): AnswerFile => ({ path, answers: [], problems: [problem] });
  try {
    const data = reading.open(path, text);
    const answers = reading.failure === undefined ? answersIn(data, reading) : [];
    const problem = reading.problem(path, 'prover');
    if (problem !== undefined) return refuse(problem);
    const groundless = answers.flatMap(({ id, reason }) => (reason ? [] : `"${clip(id, 40)}"`));
    const lack = `${path} gives no reason for ${listed(groundless, 10)}, and an answer without one does not count. Have the prover give its grounds.`;
    return {
      path,
      answers: answers.filter(({ reason }) => reason),
      problems: groundless.length > 0 ? [lack] : [],
    };
  } catch (error) {
    return refuse(unreadableFile(path, error));
  }
}

function answersIn(data: unknown, reading: Reading): Answer[] {
  const list = isMapping(data) ? data.proofs : data;
  if (!Array.isArray(list))
    throw new ParseError('it has no list of answers; a prover that answers nothing writes {"proofs": []}');
  reading.expectEntries(list.length);
  return list.flatMap((written, index) => answerIn(written, ['proofs', index], reading) ?? []);
}

function answerIn(written: unknown, place: KeyPath, reading: Reading): Answer | undefined {
  const entry = reading.one(wellFormed, written, place);
  if (!entry || !isMapping(written)) return undefined;
  const loose = new LooseEntry(written);
  const evidence = readEvidence(loose, place, reading);
  const { reason } = reasonOf(entry.reason, ...remarksIn(loose));
  const misspelt = misspeltKey({ ...written, reason, evidence }, ANSWER_KEYS, place);
  if (misspelt) reading.addFault(misspelt);
  return { id: entry.id, answer: entry.answer, ...(reason && { reason }), ...(evidence && { evidence }) };
}

export interface OfferedEvidence {
  /** The finding's title, or the id that the answer concerns. */
  readonly about: string;
  readonly evidence: Evidence;
  readonly answer?: Answer['answer'];
}

/** The evidence in a findings file or a file of answers, whichever this is. Never throws. */
export function readOfferedEvidence(
  path: string,
  text: string,
): { offers: OfferedEvidence[]; problem: string | undefined } {
  if (isAnswersFile(path, text)) {
    const { answers, problems } = readAnswers(path, text);
    const offers = answers.flatMap(({ id, answer, evidence }) =>
      evidence && (answer === 'proven' || answer === 'refuted') ? { about: id, evidence, answer } : [],
    );
    return { offers, problem: problems[0] };
  }
  const { findings, problem } = readReview(path, path, text);
  const offers = findings.flatMap(({ title, evidence }) => (evidence ? { about: title, evidence } : []));
  return { offers, problem };
}

function isAnswersFile(path: string, text: string): boolean {
  const data = orError(ParseError, () => new Reading().open(path, text));
  return Array.isArray(data) ? data.some((entry) => hasKey(entry, 'answer')) : hasKey(data, 'proofs');
}
