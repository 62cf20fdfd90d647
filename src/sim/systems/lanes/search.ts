// Finds a troop's way by A* over a lattice. No lattice can tell whether a troop fits through a gap, so that is
// worked out exactly: two obstacles too near together to pass between are joined by a fence, which no step may cross.
import { type Disc, distanceBetween, magnitude, overlap, type Point, unit } from '../../math/vector';
import { Layer, SOLID_FEATURES } from '../../state/layers';
import type { World } from '../../state/world';
import { GRAZE, obstaclesNear, UNYIELDING } from './obstacles';

/** Less than the narrowest troop's width, so that the lattice runs through every gap that one fits. */
export const STEP = 3;
const STEPS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);
/** A gap must be this much wider than a troop. In one of just its width it wedges. */
const LEEWAY = 0.05;
/** More than any search can span. */
const COLUMNS = 1 << 15;
/** A step that brushes an obstacle costs this many times as much. */
const BRUSHING_TOLL = 3;
/** So does one through a boulder or barricade, which makes a way round of about 80 the better one. */
const BREAKING_TOLL = 7;
/** Overrating the distance left gives a slightly longer way for far less searching. */
const HASTE = 1.5;
/** The arena's edges are searched as discs this large. */
const EDGE_RADIUS = 1e6;
/** What all troops together may search in a tick, on average. */
const NODES_PER_TICK = 150;

/** Where a troop wants to be. */
export interface Errand {
  /** About how far a point is from there, and 0 once it will do. */
  shortfall: (at: Point) => number;
  /** How long it is worth searching. */
  mostNodes: number;
}

interface Node extends Point {
  column: number;
  row: number;
  cost: number;
  before: Node | null;
  /** Where a troop would stand for it, once it has been searched. */
  stand: Point | null;
}

function surroundings(world: World, at: Point, range: number): Disc[] {
  const { width, height } = world.terrain.arena;
  const obstacles = obstaclesNear(world, at, range, UNYIELDING | Layer.Swarm);
  if (width / 2 - Math.abs(at.x) < range)
    obstacles.push({ x: Math.sign(at.x) * (width / 2 + EDGE_RADIUS), y: at.y, radius: EDGE_RADIUS });
  if (height / 2 - Math.abs(at.y) < range)
    obstacles.push({ x: at.x, y: Math.sign(at.y) * (height / 2 + EDGE_RADIUS), radius: EDGE_RADIUS });
  return obstacles;
}

function isLeftOf(from: Point, to: Point, point: Point): boolean {
  return (to.x - from.x) * (point.y - from.y) < (to.y - from.y) * (point.x - from.x);
}

function isFenced(from: Point, to: Point, obstacles: readonly Disc[], width: number): boolean {
  for (let first = 1; first < obstacles.length; first++) {
    for (let second = 0; second < first; second++) {
      const one = obstacles[first];
      const other = obstacles[second];
      const crosses =
        isLeftOf(one, other, from) !== isLeftOf(one, other, to) &&
        isLeftOf(from, to, one) !== isLeftOf(from, to, other);
      if (crosses && overlap(one, other, other.radius + width)) return true;
    }
  }
  return false;
}

/** A point moved out of the obstacles that a troop there would overlap. */
function pushedClear({ x, y }: Point, obstacles: readonly Disc[], radius: number): Point {
  const at = { x, y };
  for (const obstacle of obstacles) {
    if (!overlap(obstacle, at, radius)) continue;
    const away = unit(at.x - obstacle.x, at.y - obstacle.y);
    at.x = obstacle.x + away.x * (obstacle.radius + radius);
    at.y = obstacle.y + away.y * (obstacle.radius + radius);
  }
  return at;
}

function waypointsTo(end: Node): Point[] {
  const waypoints: Point[] = [];
  for (let node: Node | null = end; node?.stand; node = node.before) waypoints.push(node.stand);
  return waypoints;
}

/** The waypoints of an errand, from its end back to the walker, or null if no way was found. */
export function findWay(world: World, walker: Disc, { shortfall, mostNodes }: Errand): Point[] | null {
  const { radius } = walker;
  const nodes = new Map<number, Node>();
  /** The nodes still to search, by the whole length of a way through them. */
  const queue: (Node[] | undefined)[] = [];
  let shortest = Infinity;

  function offer(column: number, row: number, at: Point, cost: number, before: Node | null): void {
    const node = { x: at.x, y: at.y, column, row, cost, before, stand: null };
    nodes.set(row * COLUMNS + column, node);
    const length = Math.floor((cost + HASTE * shortfall(at)) / STEP);
    (queue[length] ??= []).push(node);
    shortest = Math.min(shortest, length);
  }

  function take(): Node | null {
    while (shortest < queue.length) {
      const node = queue[shortest]?.pop();
      if (!node) shortest++;
      else if (nodes.get(node.row * COLUMNS + node.column) === node) return node;
    }
    return null;
  }

  function stepOnFrom(node: Node, obstacles: readonly Disc[]): void {
    const features = obstaclesNear(world, node, radius + STEP * Math.SQRT2, SOLID_FEATURES);
    for (const step of STEPS) {
      const column = node.column + step.x;
      const row = node.row + step.y;
      const known = nodes.get(row * COLUMNS + column);
      if (known?.stand) continue;
      const at = { x: walker.x + column * STEP, y: walker.y + row * STEP };
      // One that stands inside an obstacle is free to leave it.
      const enters = (obstacle: Disc): boolean =>
        overlap(obstacle, at, 0) && distanceBetween(obstacle, at) <= distanceBetween(obstacle, node);
      if (obstacles.some(enters) || isFenced(node, at, obstacles, 2 * radius + LEEWAY)) continue;
      const touches = (obstacle: Disc): boolean => overlap(obstacle, at, radius);
      const toll = features.some(touches) ? BREAKING_TOLL : obstacles.some(touches) ? BRUSHING_TOLL : 1;
      const cost = node.cost + magnitude(step.x, step.y) * STEP * toll;
      if (!known || cost < known.cost) offer(column, row, at, cost, node);
    }
  }

  offer(0, 0, walker, 0, null);
  for (let node = take(), searched = 0; node && searched < mostNodes; node = take(), searched++) {
    world.planningTick = Math.max(world.planningTick, world.tick) + 1 / NODES_PER_TICK;
    const obstacles = surroundings(world, node, 2 * radius + STEP * Math.SQRT2);
    const stand = (node.stand = pushedClear(node, obstacles, radius));
    if (shortfall(stand) === 0 && !obstacles.some((obstacle) => overlap(obstacle, stand, radius - GRAZE)))
      return waypointsTo(node);
    stepOnFrom(node, obstacles);
  }
  return null;
}
