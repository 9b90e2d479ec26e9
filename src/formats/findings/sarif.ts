// SARIF 2.1.0, the format of most linters and scanners.
import { clip } from '../../text/wording.js';
import { percentDecoded, placeOf, type FileLines } from '../file-name.js';
import { refuseManyEntries } from '../parse-error.js';
import { hasKey, pathName, type KeyPath } from '../schema-faults.js';
import { asText, gradeOf, isBlank, wordingOf } from './fields.js';
import type { FindingsFormat, Reading } from './reading.js';
import {
  sarifLog,
  sarifResult,
  sarifRun,
  type ArtifactLocation,
  type RuleReference,
  type SarifResult,
  type SarifRule,
  type SarifRun,
} from './sarif-schema.js';

/** A URI base may name another base, and the chain may loop. */
const MOST_BASES = 10;
/** Rules' messages and URI bases are copied into each result, so their length is bounded. */
const MOST_SHARED_LENGTH = 1000;
const SECRET_SCANNER = /secret|leaks|trufflehog|kingfisher|nosey ?parker|ggshield|gitguardian/i;

export const sarif: FindingsFormat = {
  kind: 'tool',
  recognises: (data) => hasKey(data, 'runs') && !hasKey(data, 'findings'),
  read(data, reading) {
    const log = reading.one(sarifLog, data);
    if (!log) return;
    if (!log.runs?.length) reading.failure ??= 'it holds no run';
    refuseManyEntries(log.runs?.length ?? 0);
    for (const [index, written] of (log.runs ?? []).entries()) {
      const place = ['runs', index];
      const run = reading.one(sarifRun, written, place);
      if (!run) continue;
      reading.failure ??= failureOf(run);
      if (run.externalPropertyFileReferences?.results?.length)
        reading.addFault(`${pathName(place)} keeps its results in other files`);
      readResults(run, [...place, 'results'], reading);
    }
  },
};

function failureOf({ invocations, results }: SarifRun): string | undefined {
  const error = invocations
    .flatMap((each) => [each.toolExecutionNotifications, each.toolConfigurationNotifications].flat())
    .find(({ level }) => level === 'error');
  if (error) return error.message?.text ?? 'the tool reported an error of its own';
  if (invocations.some(({ executionSuccessful }) => executionSuccessful === false))
    return 'executionSuccessful is false';
  return results ? undefined : 'a run has no list of results, not even an empty one';
}

function readResults(run: SarifRun, place: KeyPath, reading: Reading): void {
  const findRule = ruleFinder(run);
  const overriddenLevels = new Map(
    run.invocations
      .flatMap(({ ruleConfigurationOverrides }) => ruleConfigurationOverrides)
      .map(({ descriptor, configuration }) => [
        findRule(descriptor)?.id ?? descriptor.id,
        configuration?.level,
      ]),
  );
  const isSecretScanner = SECRET_SCANNER.test(run.tool?.driver?.name ?? '');
  for (const [result, resultPlace] of reading.each(sarifResult, run.results ?? [], place)) {
    if (!isLive(result)) continue;
    const givenId = result.ruleId ?? result.rule?.id ?? null;
    const rule = findRule({ ...result.rule, id: givenId, index: result.ruleIndex ?? result.rule?.index });
    const id = givenId ?? rule?.id;
    const level =
      result.level ??
      overriddenLevels.get(rule?.id ?? givenId) ??
      rule?.defaultConfiguration?.level ??
      'warning';
    const about = [id, rule?.shortDescription?.text].flatMap((part) => (part ? clip(part, 200) : []));
    const title = messageOfResult(result, rule) || about.at(-1);
    if (title === undefined) {
      reading.addFault(`${pathName(resultPlace)} has neither a message nor a rule`);
      continue;
    }
    const isFailure = (result.kind ?? 'fail') === 'fail' && level !== 'none';
    const properties = [result.properties, rule?.properties];
    const isSecret = isSecretScanner || properties.some((each) => hasTag(each, /^secrets?$/i));
    const score = properties
      .map((each) => asText(each?.['security-severity']))
      .find((each) => !isBlank(each));
    const isSecurity =
      isSecret || score !== undefined || properties.some((each) => hasTag(each, /^security$/));
    // Many scanners give every result the level "warning", or none.
    const grade = isSecret || isHighScore(score) ? 'error' : level;
    const finding = {
      ...wordingOf(title, about.join(': ')),
      ...gradeOf(isFailure ? grade : 'info', isSecurity ? 'security' : 'other'),
      ...(id && { rule_id: clip(id, 200) }),
    };
    const places = placesOf(result, run);
    reading.expectEntries(places.length - 1);
    for (const each of places) reading.findings.push({ ...finding, ...each });
  }
}

/** False for a result that passed, is gone since the tool's own baseline, or is suppressed. */
const isLive = ({ kind, baselineState, suppressions }: SarifResult): boolean =>
  kind !== 'pass' &&
  kind !== 'notApplicable' &&
  baselineState !== 'absent' &&
  !suppressions.some(({ status }) => status === null || status === 'accepted');

const hasTag = (properties: SarifRule['properties'], name: RegExp): boolean =>
  properties?.tags?.slice(0, 100).some((tag) => typeof tag === 'string' && name.test(tag)) ?? false;

/** CVSS calls 7 and above high. Some scanners write the word. */
const isHighScore = (score: unknown): boolean =>
  typeof score === 'string' && (Number(score) >= 7 || /^(?:high|critical)$/i.test(score));

/** A result has at least one place, which may name no file. Each place becomes a finding, since any may be in the pull request. */
function placesOf({ locations, analysisTarget }: SarifResult, run: SarifRun): FileLines[] {
  const physical = locations.flatMap(({ physicalLocation }) => physicalLocation ?? []);
  const places = (physical.length > 0 ? physical : [undefined]).map((location) => {
    const artifact = location?.artifactLocation ?? analysisTarget;
    const named = artifact?.uri ? artifact : run.artifacts[artifact?.index ?? -1]?.location;
    return placeOf(named && pathOf(named, run), location?.region?.startLine, location?.region?.endLine);
  });
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
}

/** A base that the log does not define is taken for the root of the repository. */
function pathOf({ uri, uriBaseId }: ArtifactLocation, run: SarifRun, basesLeft = MOST_BASES): string | null {
  if (uri === null || uri.length > MOST_SHARED_LENGTH) return null;
  const base = run.originalUriBaseIds?.[uriBaseId ?? ''];
  if (!base || basesLeft === 0 || /^(?:\/|[a-z][a-z\d+.-]*:)/i.test(uri))
    return percentDecoded(uri.replace(/^file:/i, ''));
  const folder = base.uri ? base.uri.replace(/\/?$/, '/') : '';
  return pathOf({ ...base, uri: folder + uri }, run, basesLeft - 1);
}

/** A result names its rule by index or by id, and the id may go on past the rule's own: `CA5350/md5`. */
function ruleFinder({ tool }: SarifRun): (reference: RuleReference) => SarifRule | undefined {
  const rules = [tool?.extensions ?? [], tool?.driver ?? []].flat().flatMap(({ rules }) => rules);
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return ({ id, index, toolComponent }) => {
    const indexed = (tool?.extensions[toolComponent?.index ?? -1] ?? tool?.driver)?.rules[index ?? -1];
    if (id === null || indexed?.id === id) return indexed;
    return byId.get(id) ?? byId.get(id.slice(0, Math.max(id.lastIndexOf('/'), 0))) ?? indexed;
  };
}

/** A result may leave its text to its rule, and give only the arguments to fill in. */
function messageOfResult({ message }: SarifResult, rule: SarifRule | undefined): string | undefined {
  const { id, text, markdown, arguments: values } = message;
  const shared = rule?.messageStrings?.[id ?? '']?.text;
  const template = text ?? (shared && clip(shared, MOST_SHARED_LENGTH)) ?? markdown ?? undefined;
  // Tools that pass no arguments do not escape their braces either.
  if (!template || values.length === 0) return template;
  let room = values.reduce((length, value) => length + value.length, MOST_SHARED_LENGTH);
  const filled = template.replace(/\{\{|\}\}|\{(\d{1,4})\}/g, (mark, place?: string) => {
    if (place === undefined) return mark.charAt(0);
    const value = values[Number(place)] ?? mark;
    room -= value.length;
    return room >= 0 ? value : mark;
  });
  return filled.trim();
}
