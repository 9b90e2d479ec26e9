// Finds a request's route, and applies what all routes share: permissions, published schemas and paging.
import { requestProblems } from './openapi.js';
import { demand, found, NotModelled, refuseIf } from './refusal.js';

const DEFAULT_PAGE_SIZE = 30;
const HOLD_SLASHES = ['basehead', 'path', 'tree_sha'];

function parametersOf(route, { method, path }) {
  const pattern = route.replace(
    /\{(\w+)\}/g,
    (_, name) => `(?<${name}>${HOLD_SLASHES.includes(name) ? '.+' : '[^/]+'})`,
  );
  const match = new RegExp(`^${pattern}$`).exec(`${method} ${path}`);
  if (!match) return undefined;
  return Object.fromEntries(
    Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]),
  );
}

/** One page of a list, as a reply. */
function pageOf(list, { path, query }, site) {
  const size = Math.min(Number(query.per_page ?? DEFAULT_PAGE_SIZE), site.limits.pageSize);
  const page = Number(query.page ?? 1);
  const last = Math.ceil(list.length / size);
  const link = (number, relation) =>
    `<${site.apiUrl}${path}?${new URLSearchParams({ ...query, page: number })}>; rel="${relation}"`;
  return {
    body: list.slice((page - 1) * size, page * size),
    headers: page < last ? { link: `${link(page + 1, 'next')}, ${link(last, 'last')}` } : {},
  };
}

export function answerRest(routes, request, { site, caller }) {
  for (const [route, { needs, takes = [], answer }] of Object.entries(routes)) {
    const parameters = parametersOf(route, request);
    if (!parameters) continue;
    if (parameters.repo) found(site.isNamed(parameters.owner, parameters.repo));
    const unknown = Object.keys(request.query).find((name) => ![...takes, 'page', 'per_page'].includes(name));
    if (unknown) throw new NotModelled(`the parameter ${unknown} of ${route}`);
    demand(caller, needs);
    const problems =
      ['POST', 'PATCH', 'PUT'].includes(request.method) && requestProblems(route, request.body);
    refuseIf(problems, `Invalid request: ${problems}`);
    const page = (list, toJson) => {
      const { body, headers } = pageOf(list, request, site);
      return { body: body.map((item) => toJson(site, item)), headers };
    };
    return answer({ ...request, ...parameters, site, caller, page });
  }
  throw new NotModelled(`${request.method} ${request.path}`);
}
