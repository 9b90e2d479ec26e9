import { generatedPaths } from '../formats/gitattributes.js';
import { isMinified, scannedPaths } from '../gate/debt/judge.js';
import { markerFinder, type Marker } from '../gate/debt/markers.js';
import type { Facts } from '../gate/facts.js';
import type { History } from '../history/history.js';
import { isReadable } from '../history/objects.js';
import type { Repository } from '../history/repository.js';
import { foldersAbove, isRegularFile, type Entry, type FileChange } from '../history/tree.js';
import type { Config } from '../model/config.js';
import { formatBytes, LIMITS } from '../model/limits.js';
import type { GateRecord } from '../model/record.js';
import { unknown, type Unknown } from '../model/unknown.js';
import type { PathTest } from '../text/globs.js';
import { groupBy } from '../text/group-by.js';
import type { Fetcher } from './fetcher.js';

export const ATTRIBUTES = '.gitattributes';

/** Known by their names not to be text, so that they need not be fetched. */
const BINARY_NAME =
  /\.(?:png|jpe?g|gif|webp|ico|bmp|avif|psd|tiff?|woff2?|[ot]tf|eot|mp[34]|mov|webm|wav|pdf|zip|gz|tgz|xz|bz2|7z|jar|wasm|exe|dll|so|dylib|class|pyc|onnx|parquet)$/i;

/** Up to here, a change's old and new texts share one request. */
const SMALL_CHANGE = { files: 100, bytes: 200_000 };

interface BaseAttributes {
  readonly baseTip: string;
  /** The top `.gitattributes`, which was read with the configuration. */
  readonly attributes: string | Unknown | undefined;
}

async function generatedFiles(
  repository: Repository,
  history: History,
  { baseTip, attributes }: BaseAttributes,
): Promise<PathTest> {
  const nested = foldersAbove(history.files.map(({ path }) => path))
    .slice(1)
    .map((folder) => `${folder}/${ATTRIBUTES}`)
    .filter((path) => history.inPullRequest(path) || history.tree.has(path));
  const below = nested.length > 0 ? await repository.textsAt(baseTip, nested, LIMITS.configBytes) : [];
  // A file of attributes that cannot be read exempts nothing.
  const texts = [[ATTRIBUTES, attributes] as const, ...below].flatMap(([path, text]) =>
    typeof text === 'string' ? [[path, text] as const] : [],
  );
  return generatedPaths(new Map(texts));
}

const isSmall = (files: readonly Entry[]): boolean =>
  files.length <= SMALL_CHANGE.files && files.reduce((sum, { size }) => sum + size, 0) <= SMALL_CHANGE.bytes;

/**
 * A file with a marker is compared with its old text, and fetching that now saves a round trip. In a large change,
 * only the files that had a marker in the last round are worth the guess.
 */
function worthFetchingAlong(
  files: readonly Pick<FileChange, 'path' | 'before'>[],
  marked: ReadonlySet<string>,
): readonly Entry[] {
  const guesses = [files, files.filter(({ path }) => marked.has(path))];
  return guesses.map((guess) => guess.map(({ before }) => before).filter(isReadable)).find(isSmall) ?? [];
}

export async function collectMarkers(
  fetcher: Fetcher,
  history: History,
  config: Config,
  base: BaseAttributes,
  remembered: GateRecord['markers'],
): Promise<Facts['markers']> {
  const isScanned = scannedPaths(config, await generatedFiles(fetcher.repository, history, base));
  const files = history.files.flatMap(({ path, before, after }) =>
    isRegularFile(after) && isScanned(path) && !BINARY_NAME.test(path) ? { path, before, entry: after } : [],
  );
  const pathsByBlob = groupBy(files, ({ entry }) => entry.blob);
  const findMarkers = markerFinder(config.debt.references);
  const found = new Map<string, readonly Marker[]>();
  const readable = files.map(({ entry }) => entry).filter(isReadable);
  const olds = worthFetchingAlong(files, new Set(remembered.map(({ file }) => file)));
  for await (const [blob, text] of fetcher.texts([...readable, ...olds])) {
    for (const { path } of pathsByBlob.get(blob) ?? []) {
      const markers = findMarkers(text, path);
      if (markers.length > 0 && !isMinified(path, text)) found.set(path, markers);
    }
  }

  const tooLarge = unknown(`it is larger than ${formatBytes(LIMITS.scannedBytes)}`);
  return new Map(
    files.flatMap(({ path, entry }) => {
      const markers = entry.size > LIMITS.scannedBytes ? tooLarge : found.get(path);
      return markers ? [[path, markers] as const] : [];
    }),
  );
}
