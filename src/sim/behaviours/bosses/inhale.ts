import { NONE } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { directionTo, distanceTo, isDashing, positionOf, shipIndex } from '../../state/body';
import { isInSight } from '../../state/sight';
import type { Player } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';
import type { Attack, Timing, Turn } from '../enemies/routine';
import { shockOf, type Shock } from '../enemies/shockwave';
import { THROWN } from './shells';

interface Inhale extends Timing, Shock {
  reach: number;
  seconds: number;
  /** As a share of the ship's own thrust, so that every ship can just pull away. */
  pull: number;
  /** The fastest that it drags a ship which does not resist. */
  dragSpeed: number;
}

const RIM_WIDTH = 3;

function drag({ world, index }: Turn, player: Player, { reach, pull, dragSpeed }: Inhale): void {
  const { bodies } = world;
  const victim = shipIndex(world, player);
  if (victim === NONE || isDashing(world, victim) || bodies.power[index] === 0) return;
  const inwards = directionTo(world, victim, index);
  const speed = bodies.velocityX[victim] * inwards.x + bodies.velocityY[victim] * inwards.y;
  if (speed >= dragSpeed || distanceTo(world, index, victim) > reach) return;
  if (!isInSight(world, positionOf(world, index), victim)) return;
  const force = pull * player.ship.kind.acceleration * bodies.mass[victim];
  applyForce(bodies, victim, inwards.x * force, inwards.y * force);
}

/** Drags the ships towards a blast that it has marked round itself. */
export const inhale = behaviour('inhale', (order: Inhale): Attack => {
  const { reach, radius, seconds } = order;
  return {
    ...order,
    actSeconds: seconds,
    warn({ world, index }, ticks) {
      telegraph(world, index, { shape: 'ring', reach, width: RIM_WIDTH, ticks });
      telegraph(world, index, { shape: 'disc', reach: radius, ticks: ticks + ticksIn(seconds) });
    },
    act(turn) {
      const { world, actor, index } = turn;
      if (actor.timer > 0) return world.players.forEach((player) => drag(turn, player, order));
      blast(world, {
        ...shockOf(turn, order),
        at: positionOf(world, index),
        radius,
        by: 'enemy',
        layers: THROWN,
      });
    },
  };
});
