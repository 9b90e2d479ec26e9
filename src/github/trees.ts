// Folders, from which changes are worked out: GitHub's lists of changed files stop at 300 or 3,000 without saying so.
import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { Listings } from '../history/repository.js';
import {
  isFolderRow,
  listingOf,
  listingsOf,
  type FolderGuess,
  type Listing,
  type TreeRow,
} from '../history/tree.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { shortSha } from '../text/wording.js';
import { askAbout } from './aliases.js';
import type { Api } from './api.js';
import { isOid, oidSchema } from './scalars.js';

/** GitHub cuts its other views of a folder here. GraphQL states no limit, and has no flag for one. */
const LONG_LISTING = 1000;

export const goneCommit = (commit: string): Unknown =>
  unknown(`commit ${shortSha(commit)} is no longer available`);

const FOLDER = 'fragment Folder on Tree { oid entries { path: name mode id: oid size } }';

const folderSchema = z.object({
  oid: oidSchema,
  entries: z.array(z.object({ path: z.string(), mode: z.int(), id: oidSchema, size: z.int() })),
});

/** The folder, or a commit's root folder. Null for a file, and for an object that is not there. */
const objectSchema = z
  .discriminatedUnion('__typename', [
    folderSchema.extend({ __typename: z.literal('Tree') }),
    z.object({ __typename: z.literal('Commit'), tree: folderSchema }),
    z.object({ __typename: z.enum(['Blob', 'Tag']) }),
  ])
  .nullable()
  .transform((object) => {
    if (object?.__typename === 'Commit') return object.tree;
    return object?.__typename === 'Tree' ? object : null;
  });

const restSchema = z.object({
  truncated: z.boolean(),
  tree: z.array(z.object({ path: z.string(), mode: z.string(), sha: oidSchema, size: z.int().optional() })),
});

/** Returns undefined if GitHub cut the list short, which it does at 100,000 entries or 7 MB. */
async function listByRest(
  api: Api,
  id: string,
  parameters: { recursive?: 1 },
): Promise<TreeRow[] | undefined> {
  const { truncated, tree } = await api.rest(`GET /git/trees/${id}`, parameters, restSchema);
  return truncated
    ? undefined
    : tree.map(({ path, mode, sha, size }) => ({ path, mode: parseInt(mode, 8), id: sha, size }));
}

/** The id that git gives an object of this content. */
export const objectId = (kind: 'blob' | 'tree', content: Uint8Array): string =>
  createHash('sha1').update(`${kind} ${content.length}\0`).update(content).digest('hex');

function folderId(entries: readonly TreeRow[]): string {
  const content = Buffer.concat(
    entries
      .map((row) => ({ row, key: Buffer.from(isFolderRow(row) ? `${row.path}/` : row.path) }))
      .sort((a, b) => Buffer.compare(a.key, b.key))
      .flatMap(({ row }) => [
        Buffer.from(`${row.mode.toString(8)} ${row.path}\0`),
        Buffer.from(row.id, 'hex'),
      ]),
  );
  return objectId('tree', content);
}

async function completeListing(api: Api, { oid, entries }: z.infer<typeof folderSchema>): Promise<Listing> {
  const isWhole = entries.length < LONG_LISTING || folderId(entries) === oid;
  const rows = isWhole ? entries : await listByRest(api, oid, {});
  if (!rows) throw new Error(`Folder ${shortSha(oid)} has more entries than GitHub will list.`);
  return listingOf(rows);
}

export async function readFolders(
  api: Api,
  ids: readonly string[],
  guesses: readonly FolderGuess[],
): Promise<Listings> {
  const asked = [...ids.filter(isOid), ...guesses.filter(({ commit }) => isOid(commit))];
  const answers = await askAbout(api, asked, {
    name: 'Folders',
    perQuery: 250,
    field(folder, variable) {
      const which =
        typeof folder === 'string'
          ? `oid: "${folder}"`
          : `expression: ${variable(`${folder.commit}:${folder.path}`)}`;
      return `object(${which}) { __typename ...Folder ... on Commit { tree { ...Folder } } }`;
    },
    fragments: FOLDER,
    answer: objectSchema,
  });
  const listings = new Map<string, Listing | Unknown>(ids.map((id) => [id, goneCommit(id)]));
  for (const [folder, found] of answers) {
    if (found)
      listings.set(typeof folder === 'string' ? folder : found.oid, await completeListing(api, found));
  }
  return listings;
}

/** In one request, or, where that is too much for GitHub, a level at a time. */
export async function readFoldersBelow(api: Api, top: string): Promise<Listings> {
  const rows = await listByRest(api, top, { recursive: 1 });
  if (rows) return listingsOf(top, rows);
  const listings = new Map<string, Listing | Unknown>();
  for (let level = [top]; level.length > 0;) {
    const read = await readFolders(api, level, []);
    for (const [id, listing] of read) listings.set(id, listing);
    const inner = [...read.values()].flatMap((listing) =>
      isUnknown(listing) ? [] : [...listing.folders.values()],
    );
    level = [...new Set(inner)].filter((id) => !listings.has(id));
  }
  return listings;
}
