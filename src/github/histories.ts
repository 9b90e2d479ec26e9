// The ancestors of commits, and the commits that changed files.
import * as z from 'zod';
import type { Commit } from '../history/objects.js';
import type { FileVersion } from '../history/repository.js';
import { entryOf } from '../history/tree.js';
import { unknown, type Unknown } from '../model/unknown.js';
import { shortSha } from '../text/wording.js';
import { readLists } from './aliases.js';
import type { Api } from './api.js';
import { unlessNotFound, type GraphqlError } from './errors.js';
import { PAGE_INFO, pageOf } from './paging.js';
import { isOid, oidSchema, PARENTS, parentsSchema, timeSchema } from './scalars.js';
import { goneCommit } from './trees.js';

const versionSchema = z
  .object({
    oid: oidSchema,
    authoredDate: timeSchema,
    parents: parentsSchema,
    file: z.object({ oid: oidSchema, type: z.string(), mode: z.int(), size: z.int() }).nullish(),
  })
  .transform(({ oid, authoredDate, parents, file }): FileVersion => ({
    commit: { sha: oid, parents, authoredAt: authoredDate },
    entry: file && file.type !== 'tree' ? entryOf(file.oid, file.mode, file.size) : undefined,
  }));

const HISTORIES = {
  name: 'Histories',
  // Walking history is slow work for GitHub.
  perQuery: 20,
  // A commit that is gone is null; an object of another kind has no history.
  answer: z
    .object({ history: pageOf(versionSchema).optional() })
    .nullable()
    .transform((commit) => commit?.history ?? null),
  // The commit that removed a file has none.
  tolerate: ({ type, path }: GraphqlError) => type === 'NOT_FOUND' && path?.at(-1) === 'file',
};

const historyField = (commit: string, page: string, path = ''): string =>
  `object(oid: "${commit}") { ... on Commit { history(${page} ${path}) {
    ${PAGE_INFO} nodes { oid authoredDate ${PARENTS} ${path && `file(${path}) { oid type mode size }`} }
  } } }`;

export async function readFileHistories(
  api: Api,
  commit: string,
  paths: readonly string[],
  most: number,
): Promise<Map<string, FileVersion[] | Unknown>> {
  const histories = await readLists(api, isOid(commit) ? paths : [], most, {
    ...HISTORIES,
    field: (path, variable, page) => historyField(commit, page, `path: ${variable(path)}`),
  });
  return new Map(paths.map((path) => [path, histories.get(path) ?? goneCommit(commit)]));
}

export async function readAncestries(
  api: Api,
  commits: readonly string[],
  most: number,
): Promise<Map<string, Commit[] | Unknown>> {
  const histories = await readLists(api, commits.filter(isOid), most, {
    ...HISTORIES,
    field: (commit, _variable, page) => historyField(commit, page),
  });
  return new Map(commits.map((id) => [id, histories.get(id)?.map(({ commit }) => commit) ?? goneCommit(id)]));
}

export async function findMergeBase(api: Api, commit: string, other: string): Promise<string | Unknown> {
  const lost = [commit, other].find((id) => !isOid(id));
  if (lost !== undefined) return goneCommit(lost);
  const schema = z.object({ merge_base_commit: z.object({ sha: oidSchema }) });
  // Only the first page carries the changed files with their patches, which are not wanted.
  const comparison = await api
    .rest(`GET /compare/${commit}...${other}`, { per_page: 1, page: 2 }, schema)
    .catch(unlessNotFound);
  return (
    comparison?.merge_base_commit.sha ??
    unknown(`${shortSha(commit)} and ${shortSha(other)} share no history that is still available`)
  );
}
