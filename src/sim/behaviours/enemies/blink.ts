import { along, distanceBetween, magnitude, type Point } from '../../math/vector';
import { spacingBetween } from '../../physics/spacing';
import { behaviour } from '../../state/behaviour';
import { positionOf, subjectOf } from '../../state/body';
import type { World } from '../../state/world';
import { telegraph } from '../../systems/combat/telegraphs';
import { isVacant } from './room';
import type { Attack, Timing, Turn } from './routine';

interface Blink extends Timing {
  farthest: number;
  /** How far from the quarry it likes to land. */
  standOff: number;
}

const SPOTS_TRIED = 8;
/** Room to spare, since the neighbours are moving. */
const MARGIN = 1.5;
/** The shortest blink, as a share of the longest. */
const SHORTEST = 0.5;

function chooseSpot({ world, index, quarry }: Turn, { farthest, standOff }: Blink): Point | null {
  const from = positionOf(world, index);
  const target = positionOf(world, quarry);
  let best = null;
  let leastError = Infinity;
  for (let tried = 0; tried < SPOTS_TRIED; tried++) {
    const direction = world.random.direction();
    const distance = farthest * world.random.between(SHORTEST, 1);
    const spot = along(from, direction, distance);
    const error = Math.abs(distanceBetween(spot, target) - standOff);
    if (error >= leastError || !isVacant(world, spot, world.bodies.radius[index] + 2 * MARGIN)) continue;
    best = spot;
    leastError = error;
  }
  return best;
}

/** Asks every body, because the grid does not know of those that were spawned or blinked in this tick. */
function canLand({ world: { bodies, tuning }, index }: Turn, spot: Point): boolean {
  for (let other = 0; other < bodies.count; other++) {
    const distance = magnitude(bodies.x[other] - spot.x, bodies.y[other] - spot.y);
    if (other !== index && distance < spacingBetween(bodies, tuning, index, other) + MARGIN) return false;
  }
  return true;
}

/** Sets a body down at rest in another place. */
export function teleport(world: World, index: number, to: Point): void {
  const { bodies } = world;
  const from = positionOf(world, index);
  bodies.place(index, to.x, to.y);
  bodies.velocityX[index] = bodies.velocityY[index] = 0;
  bodies.accelerationX[index] = bodies.accelerationY[index] = 0;
  world.raised.push({ type: 'teleport', ...subjectOf(world, index), from });
}

/** Marks a free spot and appears there. If there is none, or it has been taken meanwhile, the body stays. */
export const blink = behaviour('blink', (order: Blink): Attack => ({
  ...order,
  actSeconds: 0,
  blind: true,
  warn(turn, ticks) {
    const { world, actor, index } = turn;
    const spot = chooseSpot(turn, order);
    // No body can land beyond the arena, so that stands for nowhere.
    actor.aim = spot ?? { x: world.terrain.arena.width, y: world.terrain.arena.height };
    if (spot)
      telegraph(world, index, {
        shape: 'disc',
        at: spot,
        reach: world.bodies.radius[index] + MARGIN,
        ticks,
      });
  },
  act(turn) {
    const { world, actor, index } = turn;
    if (world.terrain.contains(actor.aim.x, actor.aim.y, 0) && canLand(turn, actor.aim))
      teleport(world, index, actor.aim);
  },
}));
