// Puts bodies and rocks on the field, and takes them off.
import { LANE_DEFAULTS, SCENARIO_LIMITS } from '../formats/limits';
import {
  byId,
  clamp,
  type Disc,
  distanceBetween,
  FRIENDLY_GAP,
  friendlySpacing,
  type Kind,
  type Lane,
  Layer,
  LIVING,
  locateOnLane,
  NONE,
  type Point,
  pointAt,
  pointOnLane,
  positionOf,
  removeTheDead,
  retireTroop,
  shipIndex,
  stageBody,
  type Team,
  vanish,
  type World,
} from '../sim/read';
import type { Bench } from './bench';
import { placeIn } from './snapshot';

export interface Brush {
  /** `ship`, `rock`, or the id of a troop, swarm kind or boss. */
  kind: string;
  /** Only troops can be on either side. */
  team: Team;
  /** Of the disc that is filled; 0 paints one body at a time. */
  radius: number;
  passive: boolean;
  harmless: boolean;
  invulnerable: boolean;
}

/** As many as the Flood's largest tide. */
export const MOST_PAINTED = 20_000;
const SMALLEST_ROCK = 4;
/** A painted crowd stands a little looser than it must, so that it starts at rest. */
const LOOSENESS = 1.08;
const ROW_HEIGHT = Math.sqrt(3) / 2;
/** Places kept free for what bodies give rise to, such as a splitter's chasers. */
const SPARE_CAPACITY = 256;

function kindOfBrush({ content, world }: Bench, brush: Brush): Kind {
  return brush.kind === 'ship' ? content.ships[0] : byId(world.kinds, brush.kind);
}

/** Whether a stroke lays down many, or a press just one. */
export function paintsMany(bench: Bench, brush: Brush): boolean {
  return ['swarm', 'troop'].includes(kindOfBrush(bench, brush).role);
}

/** How far from the pointer a dab reaches. */
export function reachOf(bench: Bench, brush: Brush): number {
  if (brush.kind === 'rock') return Math.max(SMALLEST_ROCK, brush.radius);
  return Math.max(kindOfBrush(bench, brush).radius, paintsMany(bench, brush) ? brush.radius : 0);
}

/** One honeycomb covers the whole field, so that overlapping dabs join without a seam. */
function honeycombIn(disc: Disc, spacing: number): Point[] {
  const places: Point[] = [];
  const rise = spacing * ROW_HEIGHT;
  for (let row = Math.ceil((disc.y - disc.radius) / rise); row * rise <= disc.y + disc.radius; row++) {
    const first = Math.floor((disc.x - disc.radius) / spacing) + (row % 2) / 2;
    for (let column = first; column * spacing <= disc.x + disc.radius; column++) {
      const place = { x: column * spacing, y: row * rise };
      if (distanceBetween(place, disc) <= disc.radius) places.push(place);
    }
  }
  return places;
}

function isFree({ arena, physics }: World, { x, y }: Point, radius: number): boolean {
  if (Math.abs(x) + radius > arena.width / 2 || Math.abs(y) + radius > arena.height / 2) return false;
  return physics.space.find(x, y, radius + FRIENDLY_GAP, LIVING | Layer.Rock) === 0;
}

function nearestLane({ lanes }: World, at: Point): Lane {
  const gaps = lanes.map((lane) => {
    const along = clamp(locateOnLane(lane, at).distance, 0, lane.length);
    return distanceBetween(at, pointOnLane(lane, along, 0));
  });
  return lanes[gaps.indexOf(Math.min(...gaps))];
}

/** A troop must have a lane, so the first one on a field with none brings its own. */
function layLane(bench: Bench, { y }: Point): void {
  const end = bench.world.arena.width / 2;
  const points: [number, number][] = [-end, end].map((x) => [x, y]);
  bench.rebuild(() => ({ lanes: [{ id: 'lane', points, ...LANE_DEFAULTS }] }));
}

function remove(world: World, indices: readonly number[]): void {
  for (const index of indices) {
    const handle = world.bodies.handle[index];
    const troop = world.troops.get(handle);
    if (troop) retireTroop(world, troop);
    world.shields.delete(handle);
    vanish(world, index);
  }
  removeTheDead(world);
  world.physics.space.rebuild();
}

function placesFor(bench: Bench, brush: Brush, at: Point, isPress: boolean): Point[] {
  const { world } = bench;
  const { radius } = kindOfBrush(bench, brush);
  const spacing = friendlySpacing(world.tuning, 2 * radius) * LOOSENESS;
  const isSingle = !paintsMany(bench, brush) || brush.radius < spacing;
  if (isSingle && isPress) return [at];
  world.physics.space.renewAllowance();
  const places = isSingle ? [at] : honeycombIn({ ...at, radius: brush.radius }, spacing);
  return places.filter((place) => isFree(world, place, radius));
}

/** One dab. A press always places a single body; otherwise only free ground is filled. False if the field is full. */
export function paint(bench: Bench, brush: Brush, pointer: Point, isPress: boolean): boolean {
  const at = pointAt(placeIn(bench.world, pointer.x, pointer.y));
  if (brush.kind === 'rock') {
    if (bench.world.rocks.length >= SCENARIO_LIMITS.rocks) return false;
    bench.rebuild(({ rocks }) => ({
      rocks: [...rocks, { at: [at.x, at.y], radius: reachOf(bench, brush) }],
    }));
    return true;
  }
  const { role } = kindOfBrush(bench, brush);
  if (role === 'troop' && bench.world.lanes.length === 0) layLane(bench, at);
  if (role === 'ship' && shipIndex(bench.world) !== NONE) remove(bench.world, [shipIndex(bench.world)]);

  const wanted = placesFor(bench, brush, at, isPress);
  const places = wanted.slice(0, Math.max(0, MOST_PAINTED - bench.world.bodies.count));
  const { kind, team, passive, harmless, invulnerable } = brush;
  for (const place of places) {
    if (bench.world.bodies.count + SPARE_CAPACITY > bench.world.bodies.capacity) bench.rebuild(() => ({}));
    const lane = role === 'troop' ? nearestLane(bench.world, place).id : undefined;
    stageBody(bench.content, bench.world, { kind, team, lane, passive, harmless, invulnerable }, place);
    bench.edited = true;
  }
  if (places.length > 0) bench.world.physics.space.rebuild();
  return places.length === wanted.length;
}

/** Takes away the bodies that a disc touches, and the rock under its centre. */
export function erase(bench: Bench, disc: Disc): void {
  const { world } = bench;
  const { count, layer, radius } = world.bodies;
  const touched = Array.from({ length: count }, (_, index) => index).filter(
    (index) =>
      layer[index] & LIVING && distanceBetween(positionOf(world, index), disc) <= disc.radius + radius[index],
  );
  if (touched.length > 0) {
    remove(world, touched);
    bench.edited = true;
  }
  const struck = world.rocks.findLastIndex((rock) => distanceBetween(rock, disc) <= rock.radius);
  if (struck >= 0) bench.rebuild(({ rocks }) => ({ rocks: rocks.toSpliced(struck, 1) }));
}
