import { startGitHub } from '../support/local-github.js';
import { cli } from '../cli/run-cli.js';

export const CODEX = 'chatgpt-codex-connector[bot]';
export const [CART, RETRY] = ['src/cart.js', 'src/retry.js'];
export const DISCOUNT = { title: 'The discount is applied twice', file: CART, line: 40 };
export const JITTER = { title: 'Retries need jitter', file: RETRY, line: 10 };

/** CodeRabbit's summary after a clean review. It edits this one comment, and submits no review. */
export const cleanSummary = (commit) =>
  `No actionable comments were generated in the recent review.\n\nReviewing files that changed between ${'0'.repeat(40)} and ${commit}.`;

/** A local GitHub whose `replay` runs the command from its source, with a read-only token. */
export async function startReplayable(options) {
  const github = await startGitHub(options);
  const envWith = (permissions = 'read') => ({
    GITHUB_API_URL: github.apiUrl,
    GITHUB_TOKEN: github.token({ login: 'author', permissions }),
  });
  const run = (args, { permissions, ...rest } = {}) =>
    cli(github.site.folder, ['replay', ...args], { env: envWith(permissions), ...rest });
  return Object.assign(github, {
    envWith,
    cliFromSource: run,
    replay: (...args) => run(['acme/shop', ...args]),
    replayJson: async (...args) => (await run(['acme/shop', '--format', 'json', ...args])).json,
  });
}
