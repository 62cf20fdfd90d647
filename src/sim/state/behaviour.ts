// Content and state hold no functions. They name a behaviour by its id and its numbers, and whatever it
// remembers lives in the world. That is what lets a world be copied and hashed like any other data.

export interface Ref<Behaviour> {
  readonly type: string;
  readonly params: unknown;
  /** Never set. It stops an attack from being named where a weapon belongs. */
  readonly behaviour?: Behaviour;
}

const builders = new Map<string, (params: never) => unknown>();
const built = new WeakMap<Ref<unknown>, unknown>();

/** Registers a behaviour, and returns the function with which content names it. `build` must keep no state. */
export function behaviour<Behaviour, Params = void>(
  type: string,
  build: (params: Params) => Behaviour,
): (params: Params) => Ref<Behaviour> {
  if (builders.has(type)) throw new Error(`Two behaviours have the id "${type}"`);
  builders.set(type, build);
  return (params) => Object.freeze({ type, params });
}

export function behaviourOf<Behaviour>(ref: Ref<Behaviour>): Behaviour {
  let found = built.get(ref);
  if (found === undefined) built.set(ref, (found = builders.get(ref.type)?.(ref.params as never)));
  return found as Behaviour;
}
