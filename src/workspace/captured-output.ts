import { stripVTControlCharacters } from 'node:util';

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

  /** With no colours and no secrets. It starts with an ellipsis if its beginning was dropped. */
  text(): string {
    const masked = this.#secrets.reduce((text, secret) => text.replaceAll(secret, '***'), this.#plainText());
    // The cut may have fallen inside a secret, whose rest would not be recognised.
    return this.#isCut ? `…${masked.slice(this.#secrets[0]?.length ?? 0)}` : masked;
  }

  #plainText(): string {
    return withPlainLineEnds(stripVTControlCharacters(this.#text));
  }
}
