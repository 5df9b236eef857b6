/** Tells quickly whether a caller's value holds the same as one that was checked before. */

/** A primitive, or the contents of a list or an object. A list has no `names`. */
export type Snapshot =
  { names?: string[]; items: Snapshot[] } | string | number | boolean | null | undefined;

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
  let count = 0;
  if (!names) {
    if (!Array.isArray(value) || value.length !== items.length) return false;
    while (count < items.length && matchesSnapshot(value[count], items[count])) count++;
  } else {
    if (!isPlain(value)) return false;
    const given = Object.getOwnPropertyNames(value);
    if (given.length !== names.length) return false;
    while (count < given.length && given[count] === names[count]) count++;
    if (count < given.length) return false;
    const values = Object.values(value);
    for (count = 0; count < values.length && matchesSnapshot(values[count], items[count]);) count++;
  }
  return count === items.length;
}
