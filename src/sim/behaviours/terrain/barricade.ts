// One piece of a barricade.
import { NONE, Flag } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { directionTo, kindOf } from '../../state/body';
import type { Mind, SlamAct } from '../../state/kinds';
import { Layer } from '../../state/layers';
import { strike } from '../../systems/combat/damage';
import { TICKS_PER_SECOND } from '../../time';
import { isWearDue, troopsAgainst, wearAway } from './shoulders';
import { type Bearing, bearWeight } from './weight';

interface Standing extends Bearing {
  /** What each troop that it holds up takes off it in a second. */
  wear: number;
}

export const bearsWeight = behaviour('bearsWeight', (order: Standing): Mind => (world, _, victim) => {
  const { bodies } = world;
  const { space } = world.physics;
  const whole = bodies.maximumHealth[victim];
  if (space.find(bodies.x[victim], bodies.y[victim], bodies.radius[victim], Layer.Boss) > 0) {
    const boss = space.found[0];
    const direction = directionTo(world, boss, victim);
    strike(world, { victim, damage: whole, direction, by: 'enemy', cause: kindOf(world, boss).id });
  }
  if (!isWearDue(world, victim)) return;

  wearAway(world, victim, troopsAgainst(world, victim), order.wear);
  bearWeight(world, victim, order);
});

/** Takes `damage` for each unit of impulse that a pilot set going. What breaks it flies on with the rest. */
export const shatters = behaviour(
  'shatters',
  ({ damage }: { damage: number }): SlamAct =>
    (world, victim, { direction, impulse, cause, other }) => {
      const { bodies } = world;
      if (other === NONE || (cause === 'slam' && bodies.layer[other] !== Layer.Boulder)) return;
      strike(world, { victim, damage: impulse * damage, direction, by: 'slam', cause });
      const isBreakable = (bodies.flags[victim] & Flag.Invulnerable) === 0;
      const left = (impulse - bodies.health[victim] / damage) * TICKS_PER_SECOND;
      if (isBreakable && left > 0) applyForce(bodies, other, direction.x * left, direction.y * left);
    },
);
