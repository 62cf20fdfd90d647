// A rival's thrust, dash and gun, by the rules of a player's: capped force, recoil, and no dash or fire under a load.
import { unit } from '../../../math/vector';
import { steer } from '../../../physics/motion';
import { face, headingOf, velocityOf } from '../../../state/body';
import { ALLIES, ENEMIES, Layer } from '../../../state/layers';
import { DASH_SPEED, DASH_TICKS } from '../../../systems/pilots/dash';
import { ticksIn } from '../../../time';
import { fireVolley, type Gun } from '../../enemies/gunfire';
import { announce, type Flying } from './controls';

export interface Craft {
  /** Thrust divided by mass. */
  acceleration: number;
  /** The share of its speed and thrust that a full grip takes away. */
  laden: number;
  dashRechargeSeconds: number;
  gun: Gun & { reloadSeconds: number };
}

const DASH_PASSES = ALLIES | ENEMIES | Layer.Corpse;

function dash(flying: Flying, craft: Craft): void {
  const { world, index, rival } = flying;
  const { bodies } = world;
  const { command } = rival;
  if (rival.rechargeTicks > 0) rival.rechargeTicks--;
  if (rival.dashTicks > 0) {
    const { x, y } = velocityOf(world, index);
    const way = unit(x, y);
    const speed = --rival.dashTicks > 0 ? DASH_SPEED : bodies.speed[index];
    steer(bodies, index, way.x * speed, way.y * speed, Infinity);
  } else if (command.dash && rival.rechargeTicks === 0 && !rival.ball) {
    const way = unit(command.moveX, command.moveY);
    rival.dashTicks = DASH_TICKS;
    rival.rechargeTicks = ticksIn(craft.dashRechargeSeconds);
    steer(bodies, index, way.x * DASH_SPEED, way.y * DASH_SPEED, Infinity);
    announce(flying, 'dash');
  }
  bodies.passes[index] = rival.dashTicks > 0 ? DASH_PASSES : 0;
}

export function fly(flying: Flying, craft: Craft): void {
  const { world, index, rival } = flying;
  const { moveX, moveY, aimX, aimY, fire } = rival.command;
  if (aimX !== 0 || aimY !== 0) face(world, index, unit(aimX, aimY));
  dash(flying, craft);
  if ((moveX !== 0 || moveY !== 0) && rival.dashTicks === 0) {
    const vigour = 1 - craft.laden * rival.fullness;
    const speed = world.bodies.speed[index] * vigour;
    steer(world.bodies, index, moveX * speed, moveY * speed, craft.acceleration * vigour);
  }

  if (rival.reloadTicks > 0) rival.reloadTicks--;
  if (!fire || rival.reloadTicks > 0 || rival.ball) return;
  rival.reloadTicks = ticksIn(craft.gun.reloadSeconds);
  fireVolley(flying, craft.gun, [0], headingOf(world, index));
}
