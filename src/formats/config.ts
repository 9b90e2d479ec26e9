// The configuration in layers: the file over the `settings` input over the preset. See docs/configuration.md#layers
import {
  configSchema,
  DEFAULT_PRESET,
  PRESETS,
  presetSchema,
  type Config,
  type ConfigInputs,
} from '../model/config.js';
import { InputError, orError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { isBot, sameLogin } from '../model/pull-request.js';
import { count } from '../text/wording.js';
import { HOSTED_BOTS } from './bots/hosted/index.js';
import { ParseError, refuseLargeText } from './parse-error.js';
import { hasKey, isMapping, validate, type Fault } from './schema-faults.js';
import { lineFinder } from './yaml-lines.js';
import { parseYaml } from './yaml.js';

/** Finding a line can cost a walk through the whole file. */
const MOST_FAULTS_PLACED = 100;
const MOST_FAULTS_SHOWN = 10;

/** Settings for a bot that would silently do nothing, or wait for ever. */
const settingsSchema = configSchema.superRefine(({ sources }, context) => {
  for (const [name, { kind }] of Object.entries(sources).filter(([name]) => isBot(name))) {
    const refuse = (message: string): void => {
      context.addIssue({ code: 'custom', path: ['sources', name], message });
    };
    const meant = HOSTED_BOTS.find(({ aliases }) => aliases?.some((alias) => sameLogin(alias, name)));
    if (meant) refuse(`must be named "${meant.login}", the login under which it reviews`);
    if (kind === 'tool') refuse('cannot be a tool: only a findings file can, such as its SARIF');
  }
});

export interface LowerLayers extends ConfigInputs {
  /** The command line's `--preset`, which stands in for the input. */
  readonly presetFlag?: string;
}

/**
 * An empty text gives the defaults. Each layer must be valid over those beneath it, so that a fault is
 * named where it was written. Throws an InputError with a line for each fault.
 */
export function parseConfig(text: string, path: string, beneath: LowerLayers = {}): Config {
  const { settings } = beneath;
  const preset = presetIn(beneath);
  if (!settings) return layOver(preset, text, path).config;
  const { written } = layOver(preset, settings, 'The settings input');
  return layOver(written, text, path, 'The file lies over the settings input, key by key.').config;
}

/** What a text says in `humans.allow_author`, whatever is wrong in its other sections. */
export function authorsAllowedIn(text: string): Config['humans']['allow_author'] | undefined {
  const settings = orError(InputError, () => settingsIn(text, ''));
  const humans = isMapping(settings) ? settings['humans'] : undefined;
  return hasKey(humans, 'allow_author')
    ? configSchema.shape.humans.safeParse(humans).data?.allow_author
    : undefined;
}

function presetIn({ preset: input, presetFlag }: LowerLayers): unknown {
  const preset = presetFlag ?? input;
  if (!preset) return {};
  const checked = validate(presetSchema, preset, ['preset']);
  if ('data' in checked) return { preset };
  const layer = presetFlag === undefined ? 'The preset input' : '--preset';
  throw new InputError(sentence(layer, undefined, checked.faults()[0]?.text ?? ''));
}

/** `written` is all that the layers so far have said, with neither a preset's values nor defaults filled in. */
function layOver(
  lower: unknown,
  text: string,
  layer: string,
  hint?: string,
): { written: unknown; config: Config } {
  const own = settingsIn(text, layer);
  const written = overlaid(lower, own);
  const preset = presetSchema.safeParse(isMapping(written) && written['preset']).data ?? DEFAULT_PRESET;
  const checked = validate(settingsSchema, overlaid(PRESETS[preset], written));
  if ('data' in checked) return { written, config: checked.data };

  const sentences = faultSentences(checked.faults(), text, layer);
  if (hint && 'data' in validate(settingsSchema, own)) sentences.push(hint);
  throw new InputError(sentences.join('\n'));
}

/** Mappings are joined key by key. A list, like any other value, replaces what lies beneath it. */
function overlaid(lower: unknown, upper: unknown, place = ''): unknown {
  // A key that is left empty says nothing, but an empty budget is a value: no limit.
  if (upper === null && place !== '.regression.budget') return lower ?? null;
  if (!isMapping(lower) || !isMapping(upper)) return upper;
  const nameOf = (key: string): string => (place === '.sources' ? key.toLowerCase() : key);
  const beneath = new Map(Object.entries(lower).map(([key, value]) => [nameOf(key), value]));
  const given = new Set(Object.keys(upper).map(nameOf));
  return Object.fromEntries([
    ...Object.entries(lower).filter(([key]) => !given.has(nameOf(key))),
    ...Object.entries(upper).map(
      ([key, value]) => [key, overlaid(beneath.get(nameOf(key)), value, `${place}.${key}`)] as const,
    ),
  ]);
}

function faultSentences(faults: readonly Fault[], text: string, layer: string): string[] {
  const lineOf = lineFinder(text);
  const sentences = faults
    .slice(0, MOST_FAULTS_PLACED)
    .map((fault) => ({ ...fault, line: lineOf(fault.path) }))
    .sort((a, b) => a.line - b.line)
    .slice(0, MOST_FAULTS_SHOWN)
    .map((fault) => sentence(layer, fault.line, fault.text));
  const unshown = faults.length - sentences.length;
  return unshown > 0 ? [...sentences, `${layer} has ${count(unshown, 'more fault')}.`] : sentences;
}

function settingsIn(text: string, layer: string): unknown {
  try {
    refuseLargeText(text, LIMITS.configBytes);
    return parseYaml(text) ?? {};
  } catch (error) {
    throw error instanceof ParseError ? new InputError(sentence(layer, error.line, error.message)) : error;
  }
}

const sentence = (layer: string, line: number | undefined, fault: string): string =>
  `${layer}${line === undefined ? '' : `, line ${line}`}: ${fault}.`;
