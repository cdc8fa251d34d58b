/** By code unit, so that no result depends on the machine's locale. */
export function compareText(a = '', b = ''): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

// Made on first use: it takes 15 ms, and most runs and every worker never need it.
let numeric: Intl.Collator | undefined;

/** `pr-1-2` before `pr-1-10`. */
export function compareNumerically(a = '', b = ''): number {
  numeric ??= new Intl.Collator('en', { numeric: true });
  return numeric.compare(a, b) || compareText(a, b);
}

export function sortedUnique(items: Iterable<string | undefined>): string[] {
  const known = [...items].filter((item) => item !== undefined);
  return known.length < 2 ? known : [...new Set(known)].sort();
}

export function getOrAdd<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<K, V>(items: Iterable<V>, keyOf: (item: V) => K): Map<K, [V, ...V[]]> {
  const groups = new Map<K, [V, ...V[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Reports leave out what is empty. */
export function orNothing<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** The groups of `groupBy`, without their keys. */
export function grouped<V>(items: Iterable<V>, keyOf: (item: V) => unknown): [V, ...V[]][] {
  return [...groupBy(items, keyOf).values()];
}

/** The first item that has each key. */
export function distinctBy<V>(items: Iterable<V>, keyOf: (item: V) => unknown): V[] {
  return grouped(items, keyOf).map(([first]) => first);
}

/** For lists whose items are written as `condition && item`. */
export function present<T>(items: readonly (T | false | 0 | '' | null | undefined)[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

/** The last item that has each key, in the order of the keys. */
export function sortedDistinct<V>(items: V[], keyOf: (item: V) => string, compare = compareText): V[] {
  const byKey = new Map(items.map((item) => [keyOf(item), item]));
  return [...byKey].sort(([a], [b]) => compare(a, b)).map(([, item]) => item);
}
