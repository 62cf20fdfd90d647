// Shaped charges left in the ship's wake, which creep to whatever comes near and throw it back the way it came.
import { opposite } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { courseOf, directionFrom, positionOf, shipIndex } from '../../state/body';
import { ENEMIES } from '../../state/layers';
import { nearestTarget } from '../../state/sight';
import type { WeaponBehaviour, WeaponShot } from '../../state/weapons';
import type { World } from '../../state/world';
import { ticksIn } from '../../time';
import { circle, launch } from './launch';
import { explode } from './throws';

const MINE_RADIUS = 1.3;
const LIFE_SECONDS = 10;
const ARMING_TICKS = ticksIn(0.35);
const REARMING_TICKS = ticksIn(0.8);
/** A body trips a mine from within this share of its blast, so that those behind it are caught too. */
const TRIP_SHARE = 0.3;

/** An armed mine looks this far and this often for something to creep to, at this speed. */
const CREEP = { range: 42, everyTicks: 12, speed: 30 };

/** It keeps its course between looks, which stops short of any rock because its prey was in sight. */
function creep(world: World, mine: WeaponShot, friction: number): void {
  const { memory } = mine;
  if (mine.age % CREEP.everyTicks === 0) {
    const prey = nearestTarget(world, mine, { range: CREEP.range, layers: ENEMIES });
    const course = prey === NONE ? { x: 0, y: 0 } : directionFrom(world, mine, prey);
    memory.courseX = course.x;
    memory.courseY = course.y;
  }
  mine.accelerationX += memory.courseX * CREEP.speed * friction;
  mine.accelerationY += memory.courseY * CREEP.speed * friction;
}

function lieInWait(world: World, mine: WeaponShot): void {
  const { volley, memory } = mine;
  // At the volley's speed it slides to rest at the volley's range. One that a rock would stop is laid more gently.
  const friction = volley.speed / volley.range;
  mine.accelerationX = -mine.velocityX * friction;
  mine.accelerationY = -mine.velocityY * friction;
  if (mine.age < memory.armedAge) return;
  creep(world, mine, friction);
  if (nearestTarget(world, mine, { range: volley.area * TRIP_SHARE, layers: ENEMIES }) === NONE) return;
  const ship = shipIndex(world, volley.player);
  explode(world, volley, mine, ship === NONE ? mine : positionOf(world, ship));
  memory.armedAge = mine.age + REARMING_TICKS;
  if (--memory.charges === 0) mine.ticksLeft = 0;
}

/** Mines that each go off `charges` times. */
export const mines = behaviour('mines', ({ charges }: { charges: number }): WeaponBehaviour => ({
  fire(world, volley) {
    // However wide the ring, one of it lies in the way of a pursuer.
    const course = courseOf(world, shipIndex(world, volley.player));
    for (const direction of circle(opposite(course), volley.count)) {
      const memory = { armedAge: ARMING_TICKS, charges, courseX: 0, courseY: 0 };
      const slide = world.terrain.sweep({ ...volley.origin, radius: MINE_RADIUS }, direction, volley.range);
      launch(world, volley, 'mines', {
        direction,
        speed: (volley.speed * slide) / volley.range,
        seconds: LIFE_SECONDS,
        radius: MINE_RADIUS,
        hits: 0,
        memory,
      });
    }
  },
  steer: lieInWait,
}));
