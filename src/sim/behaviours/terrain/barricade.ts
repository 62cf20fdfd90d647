// One piece of a barricade. A queueing crowd builds up no real pressure (see queueing.ts), so a piece measures the
// depth of the crowd that leans on it instead. The cost is that of one column of the crowd, however large the rest.
import { type Point, unit } from '../../math/vector';
import { NONE, Flag } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { directionTo, isHeld, isPassive, kindOf, positionOf } from '../../state/body';
import type { Mind, SlamAct } from '../../state/kinds';
import { Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { TICKS_PER_SECOND } from '../../time';
import { isFacing, isWearDue, troopsAgainst, WEAR_SECONDS, wearAway } from './shoulders';

interface Bearing {
  /** The mass of the column of crowd that it bears without harm. A row of chasers adds about 12. */
  bears: number;
  /** What each unit of mass beyond that takes off it in a second. */
  strain: number;
  /** No crowd breaks it sooner than this, so that it is seen to crack. */
  leastSeconds: number;
  /** What each troop that it holds up takes off it in a second. */
  wear: number;
}

const TOUCH = 1;
/** The column is weighed in discs of this radius, end to end, up to this many. */
const PROBE_RADIUS = 3;
const MOST_PROBES = 40;

/** The way that the swarm is pushing a piece, or null if none is. */
function pushOn(world: World, piece: number): Point | null {
  const { radius, headingX, headingY } = world.bodies;
  const leaning = world.physics.space
    .within(positionOf(world, piece), radius[piece] + TOUCH, Layer.Swarm)
    .filter((index) => !isPassive(world, index) && !isHeld(world, index) && isFacing(world, index, piece));
  if (leaning.length === 0) return null;
  const sum = (column: Float64Array): number => leaning.reduce((total, index) => total + column[index], 0);
  return unit(sum(headingX), sum(headingY));
}

/** The mass of the unbroken column of the swarm behind a push. */
function weightBehind({ bodies, physics: { space } }: World, piece: number, push: Point): number {
  let weight = 0;
  for (let probe = 0; probe < MOST_PROBES; probe++) {
    const back = bodies.radius[piece] + (2 * probe + 1) * PROBE_RADIUS;
    const count = space.find(
      bodies.x[piece] - push.x * back,
      bodies.y[piece] - push.y * back,
      PROBE_RADIUS,
      Layer.Swarm,
    );
    if (count === 0) break;
    for (let result = 0; result < count; result++) weight += bodies.mass[space.found[result]];
  }
  return weight;
}

export const bearsWeight = behaviour('bearsWeight', (order: Bearing): Mind => (world, _, victim) => {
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
  const direction = pushOn(world, victim);
  if (!direction) return;
  const rate = Math.min(
    (weightBehind(world, victim, direction) - order.bears) * order.strain,
    whole / order.leastSeconds,
  );
  strike(world, { victim, damage: rate * WEAR_SECONDS, direction, by: 'enemy', cause: 'weight' });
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
