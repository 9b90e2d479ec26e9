// Builds a command's environment and captures its output, and keeps secrets out of both.
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { CommandPlace } from '../evidence/command-runner.js';

export type Environment = Readonly<Record<string, string | undefined>>;

const TOKEN_NAME = /(?:^|[_-])TOKEN$/i;
const GITHUB_TOKEN_VALUE = /\b(?:gh[pousr]_|github_pat_)\w{20}/;
const URL_LOGIN = /(?<=:\/\/)[^\s:/@]*:[^\s/]+(?=@)/;
/** The step's inputs and state, the runner's services, and the files through which a step steers its job. */
const RUNNER_NAME =
  /^(?:INPUT_|STATE_|ACTIONS_|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$|(?:GH|GITHUB)_\w*TOKEN$)/i;
/** These change what programs print, and the gate reads what they print. */
const OUTPUT_SWITCH = /^(?:FORCE_COLOR|CLICOLOR_FORCE|NODE_TEST_CONTEXT)$/i;
/** A shorter value is not masked, since it would turn up by chance inside harmless text. */
const SHORTEST_SECRET = 8;

/** The variables to pass on, and the texts to mask in the output, longest first. A token passes only if `named`. */
export function commandEnvironment(
  env: Environment,
  secrets: readonly string[],
  named: readonly string[],
): { variables: Environment; masked: readonly string[] } {
  const isToken = (name: string): boolean =>
    TOKEN_NAME.test(name) && (RUNNER_NAME.test(name) || !named.includes(name));
  const tokens = Object.entries(env).flatMap(([name, value = '']) => (isToken(name) ? value : []));
  const masked = [...new Set([...secrets, ...tokens])]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, asGitCredential(secret)]);
  const isSecret = (value: string): boolean =>
    (value !== '' && secrets.includes(value)) ||
    GITHUB_TOKEN_VALUE.test(value) ||
    masked.some((secret) => value.includes(secret));
  const kept = Object.entries(env).filter(
    ([name, value = '']) =>
      !isToken(name) && !RUNNER_NAME.test(name) && !OUTPUT_SWITCH.test(name) && !isSecret(value),
  );
  // A test may need its DATABASE_URL, but the login in it must not be published. A named one is masked whole, later.
  const logins = kept.flatMap(([name, value = '']) =>
    named.includes(name) ? [] : (URL_LOGIN.exec(value) ?? []),
  );
  return {
    variables: Object.fromEntries(kept),
    masked: [...masked, ...logins].sort((a, b) => b.length - a.length),
  };
}

const KEY_NAME = /SECRET|PASSW(?:OR)?D|CREDENTIAL|(?:^|[_-])(?:(?:API)?KEY|PAT|PASS|AUTH)$/i;
/** A shorter value, such as the password "postgres", is also an ordinary word. */
const SHORTEST_KEY = 20;

/** The values of these variables, and of any that is named like a key, which a test might also find in a file. */
export const privateValues = (env: Environment, named: readonly string[]): string[] =>
  Object.entries(env).flatMap(([name, value = '']) =>
    named.includes(name) || (KEY_NAME.test(name) && value.length >= SHORTEST_KEY) ? value : [],
  );

/** The environment of a command that starts in that place of the checkout at `root`. */
export function environmentAt(root: string, place: CommandPlace, inherited: Environment): Environment {
  const { folder = '.', programFolders = [], variables = [] } = place;
  // Windows spells it Path.
  const pathName = Object.keys(inherited).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const searched = [...programFolders.map((each) => path.join(root, each)), inherited[pathName] ?? []].flat();
  const env: Record<string, string | undefined> = { ...inherited, PWD: path.resolve(root, folder) };
  if (programFolders.length > 0) env[pathName] = searched.join(path.delimiter);
  for (const [name, value] of variables) {
    env[name] = value.replace(
      /\$(?:\$|(\w+)|\{(\w+)(?::-([^}]*))?\})/g,
      (_, bare?: string, braced?: string, otherwise?: string) => {
        const used = bare ?? braced;
        return used === undefined ? '$' : env[used] || (otherwise ?? '');
      },
    );
  }
  return env;
}

/** The form in which actions/checkout hands a token to git. */
const asGitCredential = (token: string): string => Buffer.from(`x-access-token:${token}`).toString('base64');

/** Room for a test runner's report on a large suite. */
const KEPT_CHARACTERS = 4 * 1024 * 1024;

const withPlainLineEnds = (text: string): string => text.replaceAll('\r\n', '\n');

/** The end of a stream of any length, in bounded memory. */
export class CapturedOutput {
  readonly #secrets: readonly string[];
  readonly #lookFor: string | undefined;
  #text = '';
  #isCut = false;
  #found = false;

  constructor(secrets: readonly string[], lookFor: string | undefined) {
    this.#secrets = secrets;
    this.#lookFor = lookFor && withPlainLineEnds(lookFor);
  }

  add(chunk: string): void {
    this.#text += chunk;
    if (this.#text.length < 2 * KEPT_CHARACTERS) return;
    // The half that is kept is searched again, so text that straddles the cut is found too.
    this.#found = this.found();
    this.#text = this.#text.slice(-KEPT_CHARACTERS);
    this.#isCut = true;
  }

  found(): boolean {
    return this.#found || (this.#lookFor !== undefined && this.#plainText().includes(this.#lookFor));
  }

  /** The output with no colours and no secrets. It starts with an ellipsis if its beginning was dropped. */
  text(): string {
    const masked = this.#secrets.reduce((text, secret) => text.replaceAll(secret, '***'), this.#plainText());
    // The cut may have fallen inside a secret, whose rest would not be recognised.
    return this.#isCut ? `…${masked.slice(this.#secrets[0]?.length ?? 0)}` : masked;
  }

  #plainText(): string {
    return withPlainLineEnds(stripVTControlCharacters(this.#text));
  }
}
