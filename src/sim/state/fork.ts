// Copying a game. Whatever never changes, such as content and terrain, is frozen, and copies share it.

/** Freezes an object and the objects within it. Lists stay as they are, since engines search frozen ones slowly. */
export function freeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (!Array.isArray(value)) Object.freeze(value);
  Object.values(value).forEach(freeze);
  return value;
}

/** An independent copy of a run, a staged scenario or a world. Two references to one object stay so. */
export function fork<State>(state: State): State {
  const copies = new Map<object, unknown>();

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (!ArrayBuffer.isView(value) && Object.isFrozen(value)) return value;
    if (!copies.has(value)) copies.set(value, copyParts(value));
    return copies.get(value);
  }

  function copyParts(value: object): unknown {
    if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
    if (Array.isArray(value)) return value.map(copy);
    if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, copy(item)]));
    const fields: Record<string, unknown> = Object.setPrototypeOf({ ...value }, Object.getPrototypeOf(value));
    for (const name in fields) fields[name] = copy(fields[name]);
    return fields;
  }

  return copy(state) as State;
}
