/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

export const firstOfEachId = <T extends { readonly id: string }>(values: Iterable<T>): T[] =>
  [...groupBy(values, ({ id }) => id).values()].flatMap((namesakes) => namesakes.slice(0, 1));

/** Cuts a list into batches of at most `most` items and `heaviest` weight; a heavier item goes alone. */
export function batchesOf<T>(
  items: readonly T[],
  most: number,
  heaviest = Infinity,
  weigh: (item: T) => number = () => 0,
): T[][] {
  const batches: T[][] = [];
  let weight = 0;
  for (const item of items) {
    const last = batches.at(-1);
    weight += weigh(item);
    if (last && last.length < most && weight <= heaviest) {
      last.push(item);
    } else {
      batches.push([item]);
      weight = weigh(item);
    }
  }
  return batches;
}
