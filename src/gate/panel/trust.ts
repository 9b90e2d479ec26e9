// What people and the panel have said about claims: the trust log and the ledger of affirmations.
/** The name that the panel signs with, and that no person may. */
export const PANEL = 'panel';

export const TRUST_STATES = ['corroborated', 'confirmed', 'disputed'] as const;
export type TrustState = (typeof TRUST_STATES)[number];

/** A person vouches for a claim. */
export interface Affirmation {
  readonly id: string;
  readonly by: string;
  readonly at: string;
}

/** One shape for the panel and for people. */
export type TrustEvent = Affirmation & { readonly state: TrustState };

export interface TrustFacts {
  /** By claim: the last line about it in each file. */
  readonly latest: ReadonlyMap<string, TrustEvent>;
  readonly affirmed: ReadonlyMap<string, Affirmation>;
  /** A sentence for each file that could not be read, and so vouches for nothing. */
  readonly problems: readonly string[];
}

export const NO_TRUST: TrustFacts = { latest: new Map(), affirmed: new Map(), problems: [] };

export const isPanel = (name: string): boolean => name.trim().toLowerCase() === PANEL;

/** The order of the lines decides, since anyone can write any time. */
export const latestById = <T extends { readonly id: string }>(lines: readonly T[]): Map<string, T> =>
  new Map(lines.map((line) => [line.id, line]));

/** A person's latest event on the claim, or else their affirmation. */
export function personsWordOn(trust: TrustFacts, id: string): TrustEvent | Affirmation | undefined {
  return [trust.latest.get(id), trust.affirmed.get(id)].find((line) => line && !isPanel(line.by));
}
