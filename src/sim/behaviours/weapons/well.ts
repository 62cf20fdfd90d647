// A lobbed well that drags a crowd into a ball and grinds it.
import { magnitude, unit } from '../../math/vector';
import { behaviour } from '../../state/behaviour';
import { enemiesInSight } from '../../state/sight';
import type { Shot, WeaponBehaviour } from '../../state/weapons';
import type { World } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { ticksIn } from '../../time';
import { fanOut, launch } from './launch';
import { lob } from './lob';
import { explode, hurl, knockbackOf } from './throws';

interface Well {
  openSeconds: number;
  grindSeconds: number;
}

const CLOSED_RADIUS = 2;
/** Of the way to its full size, in each tick. */
const OPENING_RATE = 0.2;
const FASTEST_FALL = 26;
/** Bodies this near the middle are left alone, or they would shake across it. */
const EYE_RADIUS = 2;

function pull(world: World, well: Shot, force: number, grinds: boolean): void {
  const { x, y } = world.bodies;
  const { by, cause, damage } = well;
  for (const victim of enemiesInSight(world, well, well.radius)) {
    const offsetX = well.x - x[victim];
    const offsetY = well.y - y[victim];
    const direction = unit(offsetX, offsetY);
    if (magnitude(offsetX, offsetY) > EYE_RADIUS) hurl(world, victim, direction, force, FASTEST_FALL);
    if (grinds) strike(world, { victim, damage, direction, knockback: 0, by, cause });
  }
}

function grinding({ openSeconds, grindSeconds }: Well): WeaponBehaviour {
  return {
    overRocks: true,
    fire(world, volley) {
      for (const aim of fanOut(world, volley)) {
        const flight = lob(world, volley, aim);
        const memory = { openingAge: ticksIn(flight.seconds) };
        launch(world, volley, 'gravity-well', {
          ...flight,
          seconds: flight.seconds + openSeconds,
          radius: CLOSED_RADIUS,
          memory,
        });
      }
    },
    steer(world, well) {
      const openTicks = well.age - well.memory.openingAge;
      if (openTicks < 0) return;
      well.velocityX = well.velocityY = 0;
      well.radius += (well.volley.area - well.radius) * OPENING_RATE;
      pull(world, well, knockbackOf(world, well.volley), (openTicks + 1) % ticksIn(grindSeconds) === 0);
    },
  };
}

export const wells = behaviour('wells', grinding);

/** Wells that end by blowing the ball apart, with so many times the damage of a grind and the force of the pull. */
export const burstingWells = behaviour(
  'burstingWells',
  (order: Well & { damageFactor: number; forceFactor: number }): WeaponBehaviour => ({
    ...grinding(order),
    onEnd(world, well) {
      const { volley } = well;
      const damage = volley.damage * order.damageFactor;
      const knockback = (volley.knockback * order.forceFactor) / order.damageFactor;
      explode(world, { ...volley, damage, knockback }, well);
    },
  }),
);
