import { configSchema, type Config } from '../gate/config.js';
import { InputError } from '../gate/input-error.js';
import { LIMITS } from '../gate/limits.js';
import { count } from '../gate/wording.js';
import { ParseError, refuseLargeText } from './parse-error.js';
import { validate } from './schema-faults.js';
import { lineFinder } from './yaml-lines.js';
import { parseYaml } from './yaml.js';

/** Finding a line can cost a walk through the whole file. */
const MOST_FAULTS_PLACED = 100;
const MOST_FAULTS_SHOWN = 10;

/** An empty text gives the defaults. Throws an InputError with a line for each fault. */
export function parseConfig(text: string, path: string): Config {
  const checked = validate(configSchema, settingsIn(text, path));
  if ('data' in checked) return checked.data;

  const lineOf = lineFinder(text);
  const faults = checked.faults();
  const sentences = faults
    .slice(0, MOST_FAULTS_PLACED)
    .map((fault) => ({ ...fault, line: lineOf(fault.path) }))
    .sort((a, b) => a.line - b.line)
    .slice(0, MOST_FAULTS_SHOWN)
    .map((fault) => sentence(path, fault.line, fault.text));
  const unshown = faults.length - sentences.length;
  if (unshown > 0) sentences.push(`${path} has ${count(unshown, 'more fault')}.`);
  throw new InputError(sentences.join('\n'));
}

function settingsIn(text: string, path: string): unknown {
  try {
    refuseLargeText(text, LIMITS.configBytes);
    return parseYaml(text) ?? {};
  } catch (error) {
    throw error instanceof ParseError ? new InputError(sentence(path, error.line, error.message)) : error;
  }
}

const sentence = (path: string, line: number | undefined, fault: string): string =>
  `${path}${line === undefined ? '' : `, line ${line}`}: ${fault}.`;
