// What a command may know of the gate's own environment.

export type Environment = Readonly<Record<string, string | undefined>>;

const TOKEN_NAME = /(?:^|[_-])TOKEN$/i;
const GITHUB_TOKEN_VALUE = /\b(?:gh[pousr]_|github_pat_)\w{20}/;
/** The step's inputs and state, the runner's services, and the files through which a step steers its job. */
const RUNNER_NAME = /^(?:INPUT_|STATE_|ACTIONS_|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
/** These change what programs print, and the gate reads what they print. */
const OUTPUT_SWITCH = /^(?:FORCE_COLOR|CLICOLOR_FORCE|NODE_TEST_CONTEXT)$/i;
/** Anything shorter turns up by chance inside harmless text. */
const SHORTEST_SECRET = 8;

/** The variables to pass on, and the texts to mask in the output, longest first. */
export function commandEnvironment(
  env: Environment,
  secrets: readonly string[],
): { variables: Environment; masked: readonly string[] } {
  const entries = Object.entries(env).map(([name, value = '']) => ({ name, value }));
  const tokens = entries.filter(({ name }) => TOKEN_NAME.test(name)).map(({ value }) => value);
  const masked = [...new Set([...secrets, ...tokens])]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, asGitCredential(secret)])
    .sort((a, b) => b.length - a.length);
  const isSecret = (value: string): boolean =>
    (value !== '' && secrets.includes(value)) ||
    GITHUB_TOKEN_VALUE.test(value) ||
    masked.some((secret) => value.includes(secret));
  const kept = Object.entries(env).filter(
    ([name, value = '']) =>
      ![TOKEN_NAME, RUNNER_NAME, OUTPUT_SWITCH].some((pattern) => pattern.test(name)) && !isSecret(value),
  );
  return { variables: { ...Object.fromEntries(kept), NO_COLOR: '1' }, masked };
}

/** The form in which actions/checkout hands a token to git. */
const asGitCredential = (token: string): string => Buffer.from(`x-access-token:${token}`).toString('base64');
