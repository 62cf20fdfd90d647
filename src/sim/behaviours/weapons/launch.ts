// What the ways of firing share: a volley's directions, and its shots.
import { FULL_TURN, rotate } from '../../math/trigonometry';
import type { Point } from '../../math/vector';
import type { Shot, Volley } from '../../state/weapons';
import type { World } from '../../state/world';
import { launchShot, type ShotOrder } from '../../systems/combat/shots';

/** More bodies than any shot meets. The state holds no infinities. */
export const ENDLESS_PIERCE = 10_000;

/**
 * The volley's directions, evenly across its spread. One is always the aim itself, so an even count is the next
 * odd fan less one of its outermost shots.
 */
export function fanOut({ random }: World, { direction, count, spread }: Volley): Point[] {
  if (count === 1) return [direction];
  const eachSide = Math.floor(count / 2);
  const first = count % 2 === 0 ? random.below(2) - eachSide : -eachSide;
  return Array.from({ length: count }, (_, shot) =>
    rotate(direction, (spread / 2) * ((first + shot) / eachSide)),
  );
}

/** Directions evenly round a circle, from `first`. */
export function circle(first: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, step) => rotate(first, (FULL_TURN * step) / count));
}

/**
 * Launches one of a volley's shots, as wide as its area and flying its range unless `traits` say otherwise.
 * It has no knockback of its own, because each weapon throws in a way of its own.
 */
export function launch(world: World, volley: Volley, look: string, traits: Partial<ShotOrder>): Shot {
  const { cause, behaviour, origin, direction, speed, damage, pierce, range, area } = volley;
  const seconds = range / speed;
  // A literal that opens with a spread gets a new hidden class each time, which is many times slower.
  return launchShot(world, {
    look,
    by: 'ship',
    cause,
    origin,
    direction,
    speed,
    seconds,
    radius: area,
    damage,
    pierce,
    knockback: 0,
    behaviour,
    volley,
    ...traits,
  });
}

/** The volley behind a weapon's side effect, with shares of its damage and its area. */
export function weaker(volley: Volley, damageShare: number, areaShare: number): Volley {
  return { ...volley, damage: volley.damage * damageShare, area: volley.area * areaShare };
}
