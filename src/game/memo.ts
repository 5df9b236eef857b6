/** Remembers what `compute` derives from an object, for as long as that object lives. */
export function memo<Key extends object, Derived>(
  compute: (key: Key) => Derived,
): (key: Key) => Derived {
  const known = new WeakMap<Key, Derived>();
  // Nearly every call is for the same object as the last, and a comparison is quicker than a look-up.
  let latest: Key | undefined;
  let derived: Derived;
  return (key) => {
    if (key === latest) return derived;
    if (!known.has(key)) known.set(key, compute(key));
    latest = key;
    return (derived = known.get(key) as Derived);
  };
}

/** The value of a key, which is made if it is not known. A map that is full is emptied first. */
export function remembered<Value>(
  known: Map<string, Value>,
  most: number,
  key: string,
  make: () => Value,
): Value {
  if (!known.has(key) && known.size >= most) known.clear();
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}
