import { createHash } from 'node:crypto';

/** Each throw is named, not taken from a sequence, so that every policy meets the same luck. */
export function dice(...seed) {
  const fraction = (name) =>
    createHash('sha256')
      .update(JSON.stringify([seed, name]))
      .digest()
      .readUInt32BE() /
    2 ** 32;
  return {
    chance: (name, probability) => fraction(name) < probability,
    below: (name, limit) => Math.floor(fraction(name) * limit),
    poisson(name, mean) {
      let [count, term, rest] = [0, Math.exp(-mean), fraction(name)];
      while ((rest -= term) > 0) term *= mean / ++count;
      return count;
    },
  };
}
