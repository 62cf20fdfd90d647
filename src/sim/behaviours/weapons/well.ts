// A lobbed well that drags a crowd into a ball and grinds it.
import { magnitude, unit } from '../../math/vector';
import { ENEMIES } from '../../state/layers';
import type { Shot, ShotBehaviour, Volley, World } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { ticksIn } from '../../time';
import { fanOut, type Fire, launch } from './launch';
import { lob } from './lob';
import { explode, hurl, knockbackOf } from './throws';

export interface Well {
  openSeconds: number;
  grindSeconds: number;
}

const CLOSED_RADIUS = 2;
/** Of the way to its full size, in each tick. */
const OPENING_RATE = 0.2;
const FASTEST_FALL = 26;
/** Bodies this near the middle are left alone, or they would shake across it. */
const EYE_RADIUS = 2;

function pull(world: World, well: Shot, force: number, grinding: boolean): void {
  const { x, y } = world.bodies;
  const { space } = world.physics;
  const { by, cause, damage } = well;
  const count = space.find(well.x, well.y, well.radius, ENEMIES);
  for (let result = 0; result < count; result++) {
    const victim = space.found[result];
    const offsetX = well.x - x[victim];
    const offsetY = well.y - y[victim];
    const direction = unit(offsetX, offsetY);
    if (magnitude(offsetX, offsetY) > EYE_RADIUS) hurl(world, victim, direction, force, FASTEST_FALL);
    if (grinding) strike(world, { victim, damage, direction, knockback: 0, by, cause });
  }
}

function fireWells(world: World, volley: Volley, well: Well, onEnd?: ShotBehaviour['onEnd']): void {
  const force = knockbackOf(world, volley);
  for (const aim of fanOut(volley)) {
    const flight = lob(world, volley, aim);
    const steer: ShotBehaviour['steer'] = (_, shot) => {
      const openTicks = shot.age - ticksIn(flight.seconds);
      if (openTicks < 0) return;
      shot.velocityX = shot.velocityY = 0;
      shot.radius += (volley.area - shot.radius) * OPENING_RATE;
      pull(world, shot, force, (openTicks + 1) % ticksIn(well.grindSeconds) === 0);
    };
    const seconds = flight.seconds + well.openSeconds;
    launch(world, volley, 'gravity-well', {
      ...flight,
      seconds,
      radius: CLOSED_RADIUS,
      behaviour: { steer, onEnd },
    });
  }
}

export function wells(well: Well): Fire {
  return (world, volley) => fireWells(world, volley, well);
}

/** Wells that end by blowing the ball apart, with so many times the damage of a grind and the force of the pull. */
export function burstingWells(well: Well & { damageFactor: number; forceFactor: number }): Fire {
  return (world, volley) => {
    const damage = volley.damage * well.damageFactor;
    const knockback = (volley.knockback * well.forceFactor) / well.damageFactor;
    fireWells(world, volley, well, (_, shot) => explode(world, { ...volley, damage, knockback }, shot));
  };
}
