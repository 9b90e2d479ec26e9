// Values that many replies share.
import * as z from 'zod';

const OID = /^[0-9a-f]{40}$/;

/** Object ids are the only foreign values that are written into the text of a query or a route. */
export const isOid = (text: string): boolean => OID.test(text);
export const oidSchema = z.string().regex(OID);

export const timeSchema = z.string().refine((text) => !Number.isNaN(Date.parse(text)));

/** The schema lets any node of a list be null. With no error beside it, that is one which GitHub no longer shows. */
export const nodesOf = <T>(node: z.ZodType<T>): z.ZodType<T[]> =>
  z.array(node.nullable()).transform((nodes) => nodes.filter((each) => each !== null));

/** A connection that is read without paging, as its nodes. */
export const listOf = <T>(node: z.ZodType<T>): z.ZodType<T[]> =>
  z.object({ nodes: nodesOf(node) }).transform(({ nodes }) => nodes);

export const orUndefined = <T>(value: z.ZodType<T>): z.ZodType<T | undefined> =>
  value.nullable().transform((each) => each ?? undefined);
export const optionalTextSchema = orUndefined(z.string());

const objectIdSchema = z.object({ oid: oidSchema }).transform(({ oid }) => oid);
/** The id of a commit that may be gone. */
export const commitIdSchema = orUndefined(objectIdSchema);

export const PARENTS = 'parents(first: 100) { nodes { oid } }';
export const parentsSchema = listOf(objectIdSchema);

export const ACTOR = '{ __typename login }';

/** A login as REST spells it: GraphQL leaves the `[bot]` off a bot's. A deleted account has none. */
export const loginSchema = z
  .object({ __typename: z.string().optional(), login: z.string() })
  .nullable()
  .transform((actor) =>
    actor?.__typename === 'Bot' && !actor.login.endsWith('[bot]') ? `${actor.login}[bot]` : actor?.login,
  );

/** The reply to `repository(…) { … }`, unwrapped. */
export const inRepository = <T>(fields: z.ZodType<T>): z.ZodType<T> =>
  z.object({ repository: fields }).transform(({ repository }) => repository);

/** The reply to `viewer { login } repository(…) { pullRequest(…) { … } }`, unwrapped. */
export const withViewer = <T>(pull: z.ZodType<T>): z.ZodType<{ viewer: string; pull: T }> =>
  z
    .object({ viewer: z.object({ login: z.string() }), repository: z.object({ pullRequest: pull }) })
    .transform(({ viewer, repository }) => ({ viewer: viewer.login, pull: repository.pullRequest }));

export const REPOSITORY = 'repository(owner: $owner, name: $repo)';
