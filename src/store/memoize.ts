interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Makes one value for each key, when it is first asked for. */
export const memoize =
  <Key, Value>(create: (key: Key) => Value, cache: Cache<Key, Value> = new Map()) =>
  (key: Key): Value => {
    const value = cache.get(key) ?? create(key);
    cache.set(key, value);
    return value;
  };

/** The same, for a value that goes when its key does. */
export const memoizeWeakly = <Key extends object, Value>(
  create: (key: Key) => Value,
): ((key: Key) => Value) => memoize(create, new WeakMap());
