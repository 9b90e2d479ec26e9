// SARIF 2.1.0, the format of most linters and scanners.
import type { Finding } from '../../model/review.js';
import { clip } from '../../text/wording.js';
import { percentDecoded } from '../file-name.js';
import { refuseManyEntries } from '../parse-error.js';
import { hasKey, pathName, type KeyPath } from '../schema-faults.js';
import { gradeOf, isBlank, placeOf, wordingOf } from './fields.js';
import type { FindingsFormat, ReviewReading } from './reading.js';
import {
  sarifLog,
  sarifResult,
  sarifRun,
  type ArtifactLocation,
  type RuleReference,
  type SarifResult,
  type SarifRule,
  type SarifRun,
  type ToolComponent,
} from './sarif-schema.js';

/** A URI base may name another base, and the chain may loop. */
const MOST_BASES = 10;
const MOST_URI_LENGTH = 1000;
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

function readResults(run: SarifRun, place: KeyPath, reading: ReviewReading): void {
  const rules = new SarifRules(run);
  const isSecretScanner = SECRET_SCANNER.test(run.tool?.driver?.name ?? '');
  for (const [result, resultPlace] of reading.each(sarifResult, run.results ?? [], place)) {
    if (!isLive(result)) continue;
    const { id, rule, level, message } = rules.complete(result);
    const summary = rule?.shortDescription?.text ?? undefined;
    const about = [id, summary].flatMap((part) => (part === undefined ? [] : clip(part, 200)));
    const title = message || about.at(-1);
    if (title === undefined) {
      reading.addFault(`${pathName(resultPlace)} has neither a message nor a rule`);
      continue;
    }
    const isFailure = (result.kind ?? 'fail') === 'fail' && level !== 'none';
    const properties = [result.properties, rule?.properties];
    const isSecret = isSecretScanner || properties.some((each) => hasTag(each, /^secrets?$/i));
    const score = properties.map((each) => each?.['security-severity']).find((each) => !isBlank(each));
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
  typeof score === 'string'
    ? Number(score) >= 7 || /^(?:high|critical)$/i.test(score)
    : typeof score === 'number' && score >= 7;

/** A result has at least one place, which may name no file. Each place becomes a finding, since any may be in the pull request. */
function placesOf(
  { locations, analysisTarget }: SarifResult,
  run: SarifRun,
): Pick<Finding, 'file' | 'line' | 'end_line'>[] {
  const physical = locations.flatMap(({ physicalLocation }) => physicalLocation ?? []);
  const places = (physical.length > 0 ? physical : [undefined]).map((location) => {
    const artifact = location?.artifactLocation ?? analysisTarget;
    const named = artifact?.uri ? artifact : run.artifacts[artifact?.index ?? -1]?.location;
    return placeOf(named && pathOf(named, run), location?.region?.startLine, location?.region?.endLine);
  });
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
}

/** A base that the log does not define is taken for the root of the repository. */
function pathOf(
  { uri, uriBaseId }: ArtifactLocation,
  { originalUriBaseIds: bases }: SarifRun,
): string | null {
  if (uri === null) return null;
  let path = uri;
  const followed = new Set<string>();
  for (let id = uriBaseId; id !== null && !followed.has(id) && followed.size < MOST_BASES;) {
    const base = bases?.[id];
    if (!base || /^(?:\/|[a-z][a-z\d+.-]*:)/i.test(path.slice(0, 50))) break;
    if (base.uri) path = `${base.uri}${base.uri.endsWith('/') ? '' : '/'}${path}`;
    if (path.length > MOST_URI_LENGTH) return null;
    followed.add(id);
    id = base.uriBaseId ?? null;
  }
  return path.length > MOST_URI_LENGTH ? null : percentDecoded(path.replace(/^file:/i, ''));
}

/** A rule's message is copied into each of its results, so its length is bounded. */
const MOST_SHARED_LENGTH = 1000;

interface FoundRule {
  readonly rule?: SarifRule;
  readonly component?: ToolComponent;
}

/** A result may leave its level and its message to its rule, and may name that rule in several ways. */
class SarifRules {
  readonly #driver: ToolComponent | undefined;
  readonly #extensions: readonly ToolComponent[];
  readonly #componentsByName = new Map<string | null, ToolComponent>();
  /** Two components may each have a rule of one id. */
  readonly #byId = new Map<string | null, Map<ToolComponent, SarifRule>>();
  /** For each invocation, the levels that it overrides, by rule or by an id that no rule has. */
  readonly #overrides: readonly Map<SarifRule | string | null, string | null | undefined>[];

  constructor({ tool, invocations }: SarifRun) {
    this.#driver = tool?.driver ?? undefined;
    this.#extensions = tool?.extensions ?? [];
    for (const component of [this.#driver ?? [], this.#extensions].flat()) {
      this.#componentsByName.set(component.name, component);
      for (const rule of component.rules)
        this.#byId.set(
          rule.id,
          (this.#byId.get(rule.id) ?? new Map<ToolComponent, SarifRule>()).set(component, rule),
        );
    }
    this.#overrides = invocations.map(({ ruleConfigurationOverrides }) => {
      const levels = ruleConfigurationOverrides.map(
        ({ descriptor, configuration }) =>
          [this.#find(descriptor).rule ?? descriptor.id, configuration?.level] as const,
      );
      return new Map(levels);
    });
  }

  /** The result's rule, level and message, with all that it left to the rule filled in. */
  complete(result: SarifResult): { id?: string; rule?: SarifRule; level: string; message?: string } {
    const id = result.ruleId ?? result.rule?.id ?? null;
    const { rule, component } = this.#find({
      ...result.rule,
      id,
      index: result.ruleIndex ?? result.rule?.index,
    });
    const overrides = this.#overrides[Math.max(result.provenance?.invocationIndex ?? 0, 0)];
    const level =
      result.level ?? overrides?.get(rule ?? id) ?? rule?.defaultConfiguration?.level ?? 'warning';

    const { text, markdown, arguments: values } = result.message;
    const key = result.message.id ?? '';
    const shared = rule?.messageStrings?.[key]?.text ?? component?.globalMessageStrings?.[key]?.text;
    const template = text ?? (shared && clip(shared, MOST_SHARED_LENGTH)) ?? markdown;
    // Tools that pass no arguments do not escape their braces either.
    const message = template && values.length > 0 ? filledIn(template, values) : template;
    return { id: id ?? rule?.id ?? undefined, rule, level, message: message?.trim() };
  }

  #find({ id, index, toolComponent }: RuleReference): FoundRule {
    const component =
      this.#extensions[toolComponent?.index ?? -1] ??
      (toolComponent?.name ? this.#componentsByName.get(toolComponent.name) : undefined) ??
      this.#driver;
    const indexed = component?.rules[index ?? -1];
    if (id === null || indexed?.id === id) return { rule: indexed, component };
    // An id may go on past its rule's: `CA5350/md5`.
    const namesakes = this.#byId.get(id) ?? this.#byId.get(id.slice(0, Math.max(id.lastIndexOf('/'), 0)));
    const own = component && namesakes?.get(component);
    const [[otherComponent, other] = []] = namesakes ?? [];
    if (own || !other) return { rule: own ?? indexed, component };
    return { rule: other, component: otherComponent };
  }
}

function filledIn(template: string, values: readonly string[]): string {
  let room = values.reduce((length, value) => length + value.length, MOST_SHARED_LENGTH);
  return template.replace(/\{\{|\}\}|\{(\d{1,4})\}/g, (mark, place?: string) => {
    if (place === undefined) return mark.charAt(0);
    const value = values[Number(place)] ?? mark;
    room -= value.length;
    return room >= 0 ? value : mark;
  });
}
