import { clamp } from '../../math/vector';
import { queueAhead } from '../../physics/queueing';
import { behaviour } from '../../state/behaviour';
import { directionTo, distanceTo, face } from '../../state/body';
import { wayTo } from '../../state/quarry';
import { ticksIn } from '../../time';
import { seesQuarry, type Gait, type Turn } from './routine';

const STRAFE_TICKS = ticksIn(5);

/** 1 or -1: the way round its quarry that a body is circling. It changes now and then. */
function circlingSide({ world, actor, index }: Turn): number {
  return (Math.floor(actor.age / STRAFE_TICKS) + world.bodies.serial[index]) % 2 === 0 ? 1 : -1;
}

/** Faces along a circle round the quarry: straight at it when `closing` is 1, and straight away at -1. */
export function faceRound(turn: Turn, closing: number): void {
  const { world, index, quarry } = turn;
  const towards = directionTo(world, index, quarry);
  const inwards = clamp(closing, -1, 1);
  const sideways = circlingSide(turn) * Math.sqrt(1 - inwards * inwards);
  face(world, index, {
    x: towards.x * inwards - towards.y * sideways,
    y: towards.y * inwards + towards.x * sideways,
  });
}

/** Keeps between two distances from the quarry, strafing, and comes round any rock that hides it. */
export const skirmish = behaviour(
  'skirmish',
  ({ nearest, farthest }: Record<'nearest' | 'farthest', number>): Gait =>
    (turn) => {
      const { world, index, quarry } = turn;
      const distance = distanceTo(world, index, quarry);
      if (distance > farthest || !seesQuarry(turn)) wayTo(world, quarry).turn(world.bodies, index);
      else faceRound(turn, (2 * distance - nearest - farthest) / (farthest - nearest));
      queueAhead(world.bodies, index, world.tuning.QUEUEING);
    },
);
