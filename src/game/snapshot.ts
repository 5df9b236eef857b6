/** Tells quickly whether a caller's value holds the same as one that was checked before. */

/** A primitive, or the contents of a list or an object. A list has no `names`. */
export type Snapshot = { names?: string[]; items: Snapshot[] } | string | number | boolean | null | undefined;

/** Anything else may inherit fields, which a snapshot would miss. */
function isPlain(value: unknown): value is Record<string, unknown> {
  return !!value && Object.getPrototypeOf(value) === Object.prototype;
}

/** The value has passed a check, and so is small and has no cycle. */
export function snapshotOf(value: unknown): Snapshot {
  if (typeof value !== 'object' || !value) return value as Snapshot;
  if (Array.isArray(value)) return { items: value.map(snapshotOf) };
  // Nothing is equal to NaN, so such a value is checked each time.
  if (!isPlain(value)) return NaN;
  const names = Object.keys(value);
  if (names.length !== Object.getOwnPropertyNames(value).length) return NaN;
  return { names, items: names.map((name) => snapshotOf(value[name])) };
}

export function matchesSnapshot(value: unknown, snapshot: Snapshot): boolean {
  if (typeof snapshot !== 'object' || !snapshot) return value === snapshot;
  const { names, items } = snapshot;
  if (!names) {
    if (!Array.isArray(value) || value.length !== items.length) return false;
    return items.every((item, index) => matchesSnapshot(value[index], item));
  }
  if (typeof value !== 'object') return false;
  const fields = value as Record<string, unknown>;
  let count = 0;
  for (const name in fields) {
    if (name !== names[count] || !matchesSnapshot(fields[name], items[count++])) return false;
  }
  return count === names.length && isPlain(value) && Object.getOwnPropertyNames(value).length === count;
}
