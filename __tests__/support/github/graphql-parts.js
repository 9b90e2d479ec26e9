// What all GraphQL views share: paging, actors and permissions. A view is an object whose keys are a type's fields.
import { demand, noOtherArguments, Refusal } from './refusal.js';
import { nodeId } from './rest-shapes.js';

const LARGEST_PAGE = 100;

const cursorOf = (index) => Buffer.from(`cursor:${index}`).toString('base64');
const indexOf = (cursor) => Number(Buffer.from(cursor, 'base64').toString().split(':')[1]);

/** An item marked `isWithheld` is a null in the list, as the schema allows. */
export function connection(context, list, view, { first, last, after, ...others }) {
  noOtherArguments(others);
  const asked = first ?? last;
  const refusal = (type, message) => new Refusal(422, message, { type });
  if (first !== undefined && last !== undefined)
    throw refusal('INVALID', 'Pass `first` or `last`, not both.');
  if (asked > LARGEST_PAGE || asked < 0) {
    throw refusal(
      'EXCESSIVE_PAGINATION',
      `Requesting ${asked} records exceeds the limit of ${LARGEST_PAGE}.`,
    );
  }
  const size = Math.min(asked, context.site.limits.pageSize);
  let [start, end] = [after ? indexOf(after) + 1 : 0, list.length];
  if (last === undefined) end = Math.min(end, start + size);
  else start = Math.max(start, end - size);
  const nodes = () => {
    if (asked === undefined)
      throw refusal('MISSING_PAGINATION_BOUNDARIES', 'You must provide `first` or `last`.');
    return list.slice(start, end).map((item) => (item.isWithheld ? null : view(context, item)));
  };
  return {
    totalCount: list.length,
    nodes,
    pageInfo: {
      hasNextPage: end < list.length,
      endCursor: start < end ? cursorOf(end - 1) : null,
    },
  };
}

/** A field that only a token with that permission may read. */
export const guarded =
  ({ caller }, need, field) =>
  (args) => {
    demand(caller, need);
    return field(args);
  };

export const identity = (type, prefix, id) => ({
  __typename: type,
  id: nodeId(prefix, id),
  databaseId: id,
  fullDatabaseId: String(id),
});

/** As an author, a bot has no `[bot]` in its login. */
export function actorView(account) {
  if (!account) return null;
  return account.app ? { ...identity('Bot', 'BOT', account.id), login: account.app.slug } : userView(account);
}

/** Where the schema allows only a user, a bot is one, and keeps its suffix. */
export const userView = (account) =>
  account && { ...identity('User', 'U', account.id), login: account.login };
