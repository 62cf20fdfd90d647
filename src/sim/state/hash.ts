// Digests of all that can change the future, for telling whether two games are the same bit for bit. They walk
// the state as data, so a new field is covered without being listed here.
import { Digest } from '../math/hash';
import { NONE } from '../physics/bodies';
import type { Run } from './run';
import type { World } from './world';

/** Labels, which cannot change what happens: a map plays the same under any name. */
const LABELS = ['id', 'name', 'summary'];
const frozenDigests = new WeakMap<object, string>();

/** A class that holds caches beside its state gives the state alone. */
interface Stateful {
  state: () => unknown;
}

function addFields(digest: Digest, value: object, skipped: readonly string[] = []): Digest {
  for (const [name, field] of Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) {
    if (field === undefined || skipped.includes(name)) continue;
    digest.addText(name);
    addValue(digest, field);
  }
  return digest;
}

function addValue(digest: Digest, value: unknown): void {
  if (typeof value === 'string') return digest.addText(value);
  if (typeof value !== 'object' || value === null) return digest.add(Number(value ?? NONE));
  if (typeof (value as Stateful).state === 'function') return addValue(digest, (value as Stateful).state());
  if (Symbol.iterator in value) {
    for (const item of value as Iterable<unknown>) addValue(digest, item);
    return digest.addText('end');
  }
  if (!Object.isFrozen(value)) return void addFields(digest, value);
  const known = frozenDigests.get(value) ?? addFields(new Digest(), value, LABELS).toString();
  frozenDigests.set(value, known);
  digest.addText(known);
}

/** The content is the release's, `physics` holds only caches, and `events` are the past. */
const NOT_OF_WORLD: (keyof World)[] = ['content', 'kinds', 'physics', 'events'];
/** The sector holds the map, and the checkpoint and tally are records. */
const NOT_OF_RUN: (keyof Run)[] = ['content', 'world', 'customMap', 'checkpoint', 'tally'];

export function hashWorld(world: World): string {
  return addFields(new Digest(), world, NOT_OF_WORLD).toString();
}

export function hashRun(run: Run): string {
  // A custom map's id is its file's name.
  const sector = { ...run.sector, route: { ...run.sector.route, map: '' } };
  return addFields(
    addFields(new Digest(), run.world, NOT_OF_WORLD),
    { ...run, sector },
    NOT_OF_RUN,
  ).toString();
}
