// File contents: hundreds in one GraphQL query, and through REST only those that GraphQL cannot give whole.
import * as z from 'zod';
import { blobText } from '../formats/blob.js';
import { distinctBlobs, type Entry } from '../history/tree.js';
import { formatBytes } from '../model/limits.js';
import { unknown, type Unknown } from '../model/unknown.js';
import { askAbout } from './aliases.js';
import type { Api } from './api.js';
import { oidSchema } from './scalars.js';
import { goneCommit, objectId } from './trees.js';

const BLOBS_A_QUERY = 250;
/** GraphQL cuts a text here. */
const LONGEST_TEXT = 512_000;
/** Each download takes a request, and a pull request may hold thousands of binaries. */
const MOST_BINARIES_OPENED = 20;

const blobSchema = z.object({
  isBinary: z.boolean().nullable(),
  isTruncated: z.boolean(),
  text: z.string().nullish(),
});
type Blob = z.infer<typeof blobSchema>;

const wholeText = ({ text, isTruncated }: Blob): string | undefined =>
  isTruncated ? undefined : (text ?? undefined);

/** For a file that is too long for GraphQL, asks only whether it is binary, which may save the download. */
function queryBlobs(api: Api, files: readonly Entry[]): Promise<(readonly [Entry, Blob])[]> {
  const fits = ({ size }: Entry): boolean => size <= LONGEST_TEXT;
  const blobs = distinctBlobs(files.filter(({ mode }) => mode !== 'submodule'));
  return askAbout(api, blobs, {
    name: 'Blobs',
    perQuery: BLOBS_A_QUERY,
    bytesOf: (file) => (fits(file) ? file.size : 0),
    field: (file) =>
      `object(oid: "${file.blob}") { ... on Blob { isBinary isTruncated ${fits(file) ? 'text' : ''} } }`,
    answer: blobSchema,
  });
}

/** As base64, because Octokit reads a raw reply as text. */
function download(api: Api, blob: string): Promise<Buffer> {
  const contentSchema = z
    .object({ encoding: z.literal('base64'), content: z.string() })
    .transform(({ content }) => Buffer.from(content, 'base64'))
    .refine((bytes) => objectId('blob', bytes) === blob, { path: ['content'] });
  return api.rest(`GET /git/blobs/${blob}`, {}, contentSchema);
}

/** GraphQL may call UTF-16 binary, and only a download tells. */
async function textOf(api: Api, id: string, blob: Blob, mayBeUtf16: boolean): Promise<string | null> {
  if (blob.isBinary && !mayBeUtf16) return null;
  return wholeText(blob)?.replace(/^\uFEFF/, '') ?? blobText(await download(api, id));
}

export async function readTexts(api: Api, files: readonly Entry[]): Promise<Map<string, string | null>> {
  const blobs = await queryBlobs(api, files);
  const doubtful = blobs
    .filter(([{ size }, { isBinary }]) => isBinary && size % 2 === 0 && size <= LONGEST_TEXT)
    .slice(0, MOST_BINARIES_OPENED)
    .map(([, blob]) => blob);
  const texts = blobs.map(
    async ([{ blob: id }, blob]) => [id, await textOf(api, id, blob, doubtful.includes(blob))] as const,
  );
  return new Map(await Promise.all(texts));
}

/** GraphQL gives text. If that does not hash to the blob's id, bytes were lost, so the file is downloaded. */
export async function readBytes(api: Api, files: readonly Entry[]): Promise<Map<string, Uint8Array>> {
  const blobs = await queryBlobs(api, files);
  const contents = blobs.map(async ([{ blob: id }, blob]) => {
    const bytes = Buffer.from(wholeText(blob) ?? '');
    return [id, objectId('blob', bytes) === id ? bytes : await download(api, id)] as const;
  });
  return new Map(await Promise.all(contents));
}

const objectSchema = z
  .union([
    blobSchema.extend({ __typename: z.literal('Blob'), oid: oidSchema, byteSize: z.int() }),
    z.object({ __typename: z.enum(['Tree', 'Commit', 'Tag']) }),
  ])
  .nullable();

export async function readTextsAt(
  api: Api,
  commit: string,
  paths: readonly string[],
  maxBytes: number,
): Promise<Map<string, string | Unknown>> {
  if (paths.length === 0) return new Map();
  // A missing commit would look like missing files, so the root folder is asked for too.
  const [root, ...objects] = await askAbout(api, ['', ...paths], {
    name: 'Files',
    perQuery: BLOBS_A_QUERY,
    field: (path, variable) =>
      `object(expression: ${variable(`${commit}:${path}`)}) {
        __typename ... on Blob { oid byteSize isBinary isTruncated text }
      }`,
    answer: objectSchema,
  });
  if (!root?.[1]) return new Map(paths.map((path) => [path, goneCommit(commit)]));

  async function read(object: NonNullable<z.infer<typeof objectSchema>>): Promise<string | Unknown> {
    if (object.__typename !== 'Blob') return unknown('it is not a file');
    if (object.byteSize > maxBytes) return unknown(`it is larger than ${formatBytes(maxBytes)}`);
    return (await textOf(api, object.oid, object, true)) ?? unknown('it is binary');
  }
  const texts = objects.flatMap(([path, object]) =>
    object ? [read(object).then((text) => [path, text] as const)] : [],
  );
  return new Map(await Promise.all(texts));
}
