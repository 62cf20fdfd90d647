// Where the swarm comes from: just outside a fixed box round the ship, whatever the size of the screen.
import { magnitude, overlap, type Point } from '../math/vector';
import type { World } from '../state/world';
import { hasGround } from '../systems/standing';
import { type Lane, pointOnLane } from '../terrain/lane';

export const VIEW_BOX = { width: 256, height: 144 };
/** The camera leads the ship, and sees a little past the box. */
const MARGIN = 9;

const SHIP_CLEARANCE = 4;
const ABREAST: readonly Point[] = [
  { x: 0, y: 18 },
  { x: 0, y: -18 },
  { x: -18, y: 0 },
];

export function isOpenGround(world: World, at: Point, radius: number): boolean {
  return (
    hasGround(world, at, radius) &&
    !world.structures.some((structure) => !structure.fallen && overlap(structure, at, radius))
  );
}

/** The open place nearest the middle of the map, of those `distanceOf` along each lane, and a safe one if there is one. */
export function placeOnALane(
  world: World,
  distanceOf: (lane: Lane) => number,
  isSafe: (place: Point) => boolean = () => true,
): Point {
  const places = world.lanes.flatMap((lane) =>
    [0, -1, 1].map((side) => pointOnLane(lane, Math.max(0, distanceOf(lane)), (side * lane.width) / 2)),
  );
  const open = places
    .filter((place) => isOpenGround(world, place, SHIP_CLEARANCE))
    .sort((one, other) => magnitude(one.x, one.y) - magnitude(other.x, other.y));
  return open.find(isSafe) ?? open[0] ?? places[0];
}

/** Open ground for a second ship, or with none the place itself, as ships fly over each other. */
export function placeBeside(world: World, { x, y }: Point): Point {
  const places = ABREAST.map((offset) => ({ x: x + offset.x, y: y + offset.y }));
  return places.find((place) => isOpenGround(world, place, SHIP_CLEARANCE)) ?? { x, y };
}

export function isOutOfSight(ship: Point, at: Point): boolean {
  return (
    Math.abs(at.x - ship.x) > VIEW_BOX.width / 2 + MARGIN ||
    Math.abs(at.y - ship.y) > VIEW_BOX.height / 2 + MARGIN
  );
}

/** How far along a direction everything abreast is out of sight. */
export function edgeOfSight(way: Point): number {
  return (
    Math.abs(way.x) * (VIEW_BOX.width / 2 + MARGIN) + Math.abs(way.y) * (VIEW_BOX.height / 2 + MARGIN) + 1
  );
}
