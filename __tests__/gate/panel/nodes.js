const VERDICTS = {
  R: { verdict: 'refuted', structural: false },
  X: { verdict: 'refuted', structural: true },
  S: { verdict: 'survived', structural: false },
  N: { verdict: 'not_applicable', structural: false },
};

/**
 * A node with a letter for each of the lenses a, b, c and so on: Refuted, refuted with code that contradicts it (X),
 * Survived, Not applicable, Errored, or silent (-).
 */
export function node(letters, fields) {
  const lenses = [...letters].map((letter, place) => ({ letter, lens: 'abcdefgh'[place] }));
  return {
    id: 'ttl',
    claim: 'Entries expire after an hour',
    provenance: 'extracted',
    findings: lenses
      .filter(({ letter }) => letter in VERDICTS)
      .map(({ letter, lens }) => ({ lens, ...VERDICTS[letter] })),
    errored_lenses: lenses.filter(({ letter }) => letter === 'E').map(({ lens }) => lens),
    ...fields,
  };
}
