import { orError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { PROBES_VERSION, probesSchema, type Probes } from '../model/probes.js';
import { unknown, type Unknown } from '../model/unknown.js';
import { parseJson } from './json.js';
import { ParseError, refuseLargeText, refuseManyEntries } from './parse-error.js';
import { isMapping, validate } from './schema-faults.js';

/** The `probes-file` of another run. It is used whole or not at all. */
export function parseProbes(path: string, text: string): Probes | Unknown {
  const probes = orError(ParseError, () => probesIn(text));
  return probes instanceof ParseError
    ? unknown(`${path} cannot be read as a probes file: ${probes.located}`)
    : probes;
}

function probesIn(text: string): Probes {
  refuseLargeText(text, LIMITS.resultsBytes);
  const data = parseJson(text);
  if (isMapping(data)) {
    const { version, evidence, checks } = data;
    if (typeof version === 'number' && version > PROBES_VERSION)
      throw new ParseError(`it is of version ${version}; run the same release in both workflows`);
    for (const list of [evidence, checks]) refuseManyEntries(Array.isArray(list) ? list.length : 0);
  }
  const checked = validate(probesSchema, data);
  if ('faults' in checked) throw new ParseError(checked.faults()[0]?.text ?? 'its shape is not known');
  return checked.data;
}
