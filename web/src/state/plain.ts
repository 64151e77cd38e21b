/** Copying and comparing plain data. Large texts are shared, as those of a structured clone would not be. */

export function copied<V>(value: V): V {
  if (Array.isArray(value)) return value.map(copied) as V;
  if (typeof value !== "object" || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copied(inner)])) as V;
}

export function isEqual(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const [own, others] = [Object.entries(one), new Map(Object.entries(other))];
  return own.length === others.size && own.every(([key, inner]) => isEqual(inner, others.get(key)));
}

/** A user's text may be the name of something that every object has, such as `constructor`. */
export const lookUp = <V>(table: Partial<Record<string, V>> | undefined, key: string): V | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;
