// Which debt markers the base already has. A diff alone would take a moved or re-indented line for a new one.
import type { History } from '../../history/history.js';
import type { Entry } from '../../history/tree.js';
import { isUnknown } from '../../model/unknown.js';
import type { PathTest } from '../../text/globs.js';
import { groupBy } from '../../text/group-by.js';
import type { Round } from '../round.js';
import { markerFinder, type Marker } from './markers.js';

/** Each file that a marker may have moved out of has to be downloaded. */
const MOST_ORIGINS = 20;
/** A marker with fewer words says too little to be known again in another file. */
const TELLING_WORDS = 3;

type PlacedMarker = Marker & { readonly file: string };

const keyOf = ({ text }: Marker): string => text.replace(/\s+/g, ' ');
const stemOf = (path: string): string => path.replace(/\.\w+$/, '');

/** Each marker of the merge base excuses one marker with the same text, so a second copy is new. */
export function inheritedMarkers(
  markers: readonly PlacedMarker[],
  { history, config }: Round,
  mayBeOrigin: PathTest,
): Set<PlacedMarker> {
  const findMarkers = markerFinder(config.debt.references);
  const changes = new Map(history.files.map((change) => [change.path, change]));
  // A file that is ported, as from .js to .ts, may change too much to count as renamed.
  const goneByStem = new Map(
    history.files.flatMap(({ path, after }) => (after ? [] : [[stemOf(path), path] as const])),
  );
  const keysIn = (file: Entry | undefined): string[] =>
    findMarkers(history.objects.text(file) ?? '').map(keyOf);
  const inherited = new Set<PlacedMarker>();
  /** Gives the keys that are left over. */
  const pairUp = (candidates: readonly PlacedMarker[], keys: readonly string[]): string[] => {
    const spare = groupBy(keys, (key) => key);
    for (const marker of candidates) if (spare.get(keyOf(marker))?.pop() !== undefined) inherited.add(marker);
    return [...spare.values()].flat();
  };

  const removed = [...groupBy(markers, ({ file }) => file)].flatMap(([file, inFile]) => {
    const former = history.formerPath(file, history.mergeBase);
    const oldPath = changes.get(former)?.before ? former : (goneByStem.get(stemOf(file)) ?? former);
    const keys = keysIn(changes.get(oldPath)?.before);
    changes.delete(oldPath);
    return pairUp(keys.length > 0 ? untouchedFirst(inFile, file, oldPath, history) : [], keys);
  });

  const strays = markers.filter(
    (marker) => !inherited.has(marker) && (marker.text.match(/\p{L}+/gu) ?? []).length >= TELLING_WORDS,
  );
  if (strays.length > 0) {
    const origins = [...changes.values()]
      .map(({ path, before, after }) => ({ path, before, lost: (before?.size ?? 0) - (after?.size ?? 0) }))
      .filter(({ path, lost }) => lost > 0 && mayBeOrigin(path))
      .sort((a, b) => b.lost - a.lost)
      .slice(0, MOST_ORIGINS);
    pairUp(strays, [...removed, ...origins.flatMap(({ before }) => keysIn(before))]);
  }
  return inherited;
}

/** Of several copies, the old ones are those that the diff leaves in place. */
function untouchedFirst(
  markers: readonly PlacedMarker[],
  file: string,
  oldPath: string,
  history: History,
): readonly PlacedMarker[] {
  if (new Set(markers.map(keyOf)).size === markers.length) return markers;
  const lines = history.linesChangedSince(history.mergeBase, file, oldPath);
  if (isUnknown(lines)) return markers;
  return markers.toSorted((a, b) => Number(lines.added.has(a.line)) - Number(lines.added.has(b.line)));
}
