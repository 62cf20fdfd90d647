// What a core does with the swarm that it wears. Each attack spends or opens the armour, and so is also a chance.
import { steer } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { kindOf, offsetFrom, positionOf } from '../../state/body';
import { recoil } from '../../systems/combat/shots';
import { telegraph } from '../../systems/combat/telegraphs';
import { takeAim } from '../enemies/gunfire';
import type { Attack, Timing, Turn } from '../enemies/routine';
import { armourOf, shed } from './armour';
import { pelt, sendFlying, SLIDE_SECONDS } from './barrage';
import { dropGuard } from './guard';
import { safeRun } from './stalk';

interface Pelting extends Timing {
  damage: number;
}

function outerRadius({ world, actor, index }: Turn): number {
  return armourOf(actor)?.radius ?? world.bodies.radius[index];
}

function throwStrip({ world, actor, index }: Turn, width: number, speed: number): void {
  const { aim } = actor;
  const core = positionOf(world, index);
  shed(world, actor, (body) => {
    const { ahead, aside } = offsetFrom(world, body, core, aim);
    const isInStrip = ahead > 0 && Math.abs(aside) < width / 2;
    if (isInStrip) sendFlying(world, body, aim, speed);
    return isInStrip;
  });
}

/** Throws a slab of its armour down a lane, which leaves a trench to the core. */
export const slab = behaviour(
  'slab',
  (order: Pelting & { width: number; speed: number; muzzleForce: number }): Attack => {
    const { width, speed } = order;
    return {
      ...order,
      actSeconds: SLIDE_SECONDS,
      warn(turn, ticks) {
        const reach = outerRadius(turn) + speed * SLIDE_SECONDS;
        telegraph(turn.world, turn.index, { shape: 'line', direction: takeAim(turn), reach, width, ticks });
      },
      act(turn, elapsedTicks) {
        const { world, actor, index } = turn;
        if (elapsedTicks > 0) return pelt(turn, order.damage);
        recoil(world, index, kindOf(world, index).id, actor.aim, order.muzzleForce);
        if (world.bodies.power[index] > 0) throwStrip(turn, width, speed);
      },
    };
  },
);

/** How far beyond its ring the open armour reaches. */
const RING_DEPTH = 7;

/** Springs its armour out into a ring, with the core bare in the middle, and then snaps it shut. */
export const bristle = behaviour(
  'bristle',
  (order: Pelting & { radius: number; seconds: number }): Attack => ({
    ...order,
    actSeconds: order.seconds,
    blind: true,
    warn({ world, index }, ticks) {
      telegraph(world, index, { shape: 'disc', reach: order.radius + RING_DEPTH, ticks });
    },
    act(turn, elapsedTicks) {
      const armour = armourOf(turn.actor);
      if (armour) armour.ring = turn.actor.timer > 0 ? order.radius : 0;
      if (elapsedTicks === 0) dropGuard(turn, order.seconds);
      pelt(turn, order.damage);
    },
  }),
);

/** Gentle enough for the armour to keep up. */
const ROLLING_THRUST = 170;

/** Rolls down a lane as one ball. Whatever it cannot roll over scrapes its armour off. */
export const roll = behaviour('roll', (order: Pelting & { speed: number; length: number }): Attack => {
  const { speed, length } = order;
  return {
    ...order,
    actSeconds: length / speed,
    steers: true,
    warn(turn, ticks) {
      const direction = takeAim(turn);
      const radius = outerRadius(turn);
      const reach = safeRun(turn, direction, length) + radius;
      telegraph(turn.world, turn.index, { shape: 'line', direction, reach, width: 2 * radius, ticks });
    },
    act(turn) {
      const { world, actor, index } = turn;
      if (safeRun(turn, actor.aim, 1) < 1) actor.timer = 0;
      steer(world.bodies, index, actor.aim.x * speed, actor.aim.y * speed, ROLLING_THRUST);
      pelt(turn, order.damage);
    },
  };
});
