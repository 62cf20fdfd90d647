import { bearingOf, BEARINGS } from '../../math/bearing';
import { distanceBetween, unit, type Point } from '../../math/vector';
import { Firmness } from '../../physics/bodies';
import { directionTo, distanceTo, face, headingOf, isHeld, positionOf, shipIndex } from '../../state/body';
import { ENEMIES, Layer } from '../../state/layers';
import { isInSight } from '../../state/sight';
import type { Player, World } from '../../state/world';
import { gripCone, inReachOf, LIFTABLE } from './load';
import { THROW_RANGE } from './throw';

// Auto-aim for the grip: at the nearest enemy until there is a load, and then at what the objective wants hit,
// or wherever it would kill the most.

/** How many chasers each sort of target is worth. */
const WORTH: Readonly<Record<number, number>> = {
  [Layer.Swarm]: 1,
  [Layer.EnemyTroop]: 6,
  [Layer.Boss]: 150,
};
/** The share of the way to its mark that the aim turns in a tick, so that the ball can follow. */
const TURN = 0.25;
/** The share of its range within which a throw still strikes hard. */
const USEFUL_RANGE = 0.75;
/** The cosine of the widest angle from which a mark with one side is worth a throw. */
const SQUARELY = 0.35;
/** No grip lifts a body this heavy. */
const UNLIFTABLE_MASS = 5000;
const CHASERS_IN_A_BOULDER = 30;
/** The grip looks for more until it is this full. */
const ENOUGH = 0.9;

/** A throw at each thing that the objective wants hit, and that a load would get to. */
function throwsAtMarks({ marks, terrain }: World, from: Point): { direction: Point; worth: number }[] {
  return marks.flatMap(({ x, y, radius, worth, side }) => {
    const direction = unit(x - from.x, y - from.y);
    const isInRange = distanceBetween(from, { x, y }) - radius <= THROW_RANGE * USEFUL_RANGE;
    const isFromItsSide = !side || -(direction.x * side.x + direction.y * side.y) >= SQUARELY;
    return isInRange && isFromItsSide && terrain.canSee(from.x, from.y, x, y) ? { direction, worth } : [];
  });
}

/** The direction in which a throw from a ship would meet the most, and what that is worth in chasers. */
export function bestThrowFrom(world: World, ship: number): { direction: Point; worth: number } | null {
  const { bodies, terrain } = world;
  const from = positionOf(world, ship);
  const slices = Array.from({ length: BEARINGS }, () => ({ x: 0, y: 0, worth: 0 }));
  const { space } = world.physics;
  for (let left = space.find(from.x, from.y, THROW_RANGE * USEFUL_RANGE, ENEMIES); left > 0; left--) {
    const index = space.found[left - 1];
    if (isHeld(world, index)) continue;
    const slice = slices[Math.floor(bearingOf(bodies.x[index] - from.x, bodies.y[index] - from.y))];
    const worth = WORTH[bodies.layer[index]];
    slice.x += (bodies.x[index] - from.x) * worth;
    slice.y += (bodies.y[index] - from.y) * worth;
    slice.worth += worth;
  }
  const throws = slices.flatMap(({ x, y, worth }, bearing) => {
    if (worth === 0 || !terrain.canSee(from.x, from.y, from.x + x / worth, from.y + y / worth)) return [];
    const beside = slices[(bearing + 1) % BEARINGS].worth + slices[(bearing + BEARINGS - 1) % BEARINGS].worth;
    return { direction: unit(x, y), worth: worth + beside / 2 };
  });
  return [...throws, ...throwsAtMarks(world, from)].sort((one, other) => other.worth - one.worth)[0] ?? null;
}

/** The way to what a ship could best lift, whichever way it points: a wreck, a boulder, or else the nearest body. */
export function nearestLoose(world: World, player: Player): { direction: Point; count: number } | null {
  const ship = shipIndex(world, player);
  const loose = world.physics.space
    .within(positionOf(world, ship), gripCone(player).reach, LIFTABLE & ~Layer.AllyTroop)
    .filter((index) => !isHeld(world, index) && world.bodies.firmness[index] !== Firmness.Fixed)
    .filter(
      (index) =>
        world.bodies.mass[index] < UNLIFTABLE_MASS && isInSight(world, positionOf(world, ship), index),
    );
  if (loose.length === 0) return null;
  const onLayer = (layer: number): number[] => loose.filter((index) => world.bodies.layer[index] === layer);
  const [wrecks, boulders] = [onLayer(Layer.Wreck), onLayer(Layer.Boulder)];
  const nearest = ([wrecks, boulders].find(({ length }) => length > 0) ?? loose).reduce((one, other) =>
    distanceTo(world, ship, other) < distanceTo(world, ship, one) ? other : one,
  );
  return {
    direction: directionTo(world, ship, nearest),
    count: loose.length + boulders.length * CHASERS_IN_A_BOULDER,
  };
}

export function aimGrip(world: World, player: Player): void {
  const ship = shipIndex(world, player);
  const { fullness } = player.ship.grip;
  const isFilling = fullness < ENOUGH && (fullness === 0 || inReachOf(world, player).length === 0);
  if (fullness < ENOUGH && !isFilling) return;
  const { thrust } = player.ship;
  const mark =
    (isFilling ? nearestLoose(world, player)?.direction : null) ??
    bestThrowFrom(world, ship)?.direction ??
    thrust;
  const aim = headingOf(world, ship);
  const share = fullness === 0 && mark !== thrust ? 1 : TURN;
  // Straight behind, the way round is taken by the side.
  const towards = aim.x * mark.x + aim.y * mark.y < -0.9 && share < 1 ? { x: -aim.y, y: aim.x } : mark;
  face(world, ship, unit(aim.x + (towards.x - aim.x) * share, aim.y + (towards.y - aim.y) * share));
}
