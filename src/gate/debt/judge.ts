// Debt markers block in every round, and need no other evidence. See docs/rules.md#debt-markers
import { baseName } from '../../history/paths.js';
import type { Config } from '../../model/config.js';
import { isUnknown } from '../../model/unknown.js';
import { pathsMatching, type PathTest } from '../../text/globs.js';
import { titleKey } from '../../text/words.js';
import { pairUp } from '../findings/identity.js';
import type { Draft, Judgement, Round } from '../round.js';
import { inheritedMarkers } from './inherited.js';
import { MOST_MARKERS } from './markers.js';

const SKIPPED_FOLDER = /(?:^|\/)(?:\.planning|vendor|node_modules)\//;
const LOCK_FILE =
  /(?:[.-]lock(?:b|file|\.json|\.ya?ml|\.hcl)?|^go(?:\.work)?\.sum|^npm-shrinkwrap\.json|^Package\.resolved)$/;
const MINIFIED_NAME = /[.-]min\.(?:[cm]?js|css)$|\.(?:[cm]?js|css)\.map$/;
const MINIFIED_LINE_LENGTH = 500;

/** `isGenerated` is what the base branch's `.gitattributes` says. */
export function scannedPaths({ debt }: Config, isGenerated: PathTest): PathTest {
  const isIgnored = pathsMatching(debt.ignore);
  return (path) =>
    debt.scope !== 'none' &&
    !SKIPPED_FOLDER.test(path) &&
    !LOCK_FILE.test(baseName(path)) &&
    !MINIFIED_NAME.test(path) &&
    !isIgnored(path) &&
    !isGenerated(path);
}

export const isMinified = (path: string, text: string): boolean =>
  /\.(?:[cm]?js|css)$/.test(path) &&
  text.length > 4 * MINIFIED_LINE_LENGTH &&
  text.length / text.split('\n').length > MINIFIED_LINE_LENGTH;

export function judgeDebt(round: Round): Judgement {
  const { facts, config, history, previous, ids, decisions } = round;
  const unchecked: string[] = [];
  const scanned = [...facts.markers].flatMap(([file, markers]) => {
    if (isUnknown(markers)) {
      unchecked.push(
        `${file} was not scanned for debt markers: ${markers.unknown}. List it in debt.ignore if it needs no scan.`,
      );
      return [];
    }
    if (markers.length === MOST_MARKERS)
      unchecked.push(`${file} was scanned only up to its ${MOST_MARKERS}th debt marker.`);
    return markers.map((marker, place) => ({ ...marker, file, endsScan: place === MOST_MARKERS - 1 }));
  });
  const excusable = scanned.filter(({ endsScan }) => config.debt.scope === 'added_lines' && !endsScan);
  const mayBeOrigin = scannedPaths(config, () => false);
  const inherited = inheritedMarkers(excusable, round, mayBeOrigin);
  const found = scanned
    .filter((marker) => !inherited.has(marker))
    .map(({ text, file, line }) => ({ title: text, file, line }));

  const remembered = previous.markers.map((marker) => ({
    ...marker,
    file: history.currentPath(marker.file, previous.head),
  }));
  const pairs = pairUp(found, remembered);
  const paired = new Set(pairs.values());
  const markers = found.map((marker) => ({
    ...marker,
    id: pairs.get(marker)?.id ?? ids.next('debt', marker.file, titleKey(marker.title)),
  }));
  const decided = remembered.filter((marker) => !paired.has(marker) && decisions.concern(marker.id));
  return {
    items: markers.map((marker): Draft => ({
      ...marker,
      kind: 'debt',
      source: 'debt',
      outcome: 'blocking',
      rule: 'debt_marker',
      why: 'This debt marker names no follow-up work.',
      step: { action: 'settle_marker' },
    })),
    unchecked,
    remember: { markers: [...markers, ...decided] },
  };
}
