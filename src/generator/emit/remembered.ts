interface Store<Key, Value> {
  get(key: Key): Value | undefined
  set(key: Key, value: Value): unknown
}

/** What a `Map` or `WeakMap` has for the key, made and put there if it has nothing. */
export function remembered<Key, Value>(
  store: Store<Key, Value>,
  key: Key,
  make: (key: Key) => NoInfer<Value>,
): Value {
  const value = store.get(key) ?? make(key)
  store.set(key, value)
  return value
}
