// The events on which the workflows' conditions are tried.
const REPOSITORY = 'acme/shop';
export const PERSON = { type: 'User' };
export const BOT = { type: 'Bot' };
export const FORK = { pull_request: { number: 7, head: { repo: { full_name: 'outsider/shop' } } } };

let runs = 1000;

/** The contexts of a run on pull request 7. */
export function event(name, action, payload = {}) {
  const subject =
    name === 'issue_comment'
      ? { issue: { number: 7, state: 'open', pull_request: {} } }
      : name.startsWith('pull_request') && {
          pull_request: { number: 7, user: { login: 'author' }, head: { repo: { full_name: REPOSITORY } } },
        };
  const github = { event_name: name, repository: REPOSITORY, run_id: ++runs };
  return { github: { ...github, event: { action, ...subject, ...payload } } };
}

export const comment = (name, action, user, body, from) =>
  event(name, action, { comment: { user, body }, ...(from && { changes: { body: { from } } }) });
