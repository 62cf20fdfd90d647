// A front is a wide shot that goes through a crowd, and throws each body once as it reaches it.
import { unit, type Point } from '../../math/vector';
import { behaviour } from '../../state/behaviour';
import { offsetFrom } from '../../state/body';
import type { Impetus } from '../../state/impetus';
import { ENEMIES, Layer } from '../../state/layers';
import type { ShotBehaviour } from '../../state/weapons';
import type { Player, World } from '../../state/world';
import { launchShot } from '../../systems/combat/shots';
import { TICK_SECONDS } from '../../time';
import { ENDLESS_PIERCE } from '../weapons/launch';
import type { Burst } from './common';
import { fling, sideways } from './forces';

/** What stops a front. It flows round a boulder or a pylon. */
export const WALLS = Layer.Rock | Layer.Barricade;

export interface Front extends Burst {
  /** The sprite: `shot-<look>`. */
  look: string;
  impetus: Impetus;
  /** How far it goes unless a wall stops it, how fast, and how much its radius gains in a second. */
  range: number;
  pace: number;
  growth: number;
  /** From 0, which throws bodies straight ahead, to 1, which throws them straight aside. */
  lean: number;
}

const advancing = behaviour('advancing', ({ growth, lean, speed, impetus }: Front): ShotBehaviour => ({
  steer(_, front) {
    front.radius += growth * TICK_SECONDS;
  },
  onHit(world, front, victim) {
    if (world.bodies.layer[victim] & WALLS) return;
    const onwards = unit(front.velocityX, front.velocityY);
    const aside = sideways(onwards, offsetFrom(world, victim, front, onwards).aside);
    const way = unit(onwards.x * (1 - lean) + aside.x * lean, onwards.y * (1 - lean) + aside.y * lean);
    fling(world, victim, way, speed, impetus);
  },
}));

export function sendFront(
  world: World,
  { stats }: Player,
  origin: Point,
  direction: Point,
  front: Front,
): void {
  const { look, cause, range, pace } = front;
  launchShot(world, {
    look,
    by: 'ship',
    cause,
    origin,
    direction,
    speed: pace,
    seconds: range / pace,
    radius: front.radius * stats.area,
    damage: front.damage * stats.damage,
    knockback: 0,
    hits: ENEMIES | WALLS,
    pierce: ENDLESS_PIERCE,
    behaviour: advancing(front),
  });
}
