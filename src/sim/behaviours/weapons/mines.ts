// Shaped charges left in the ship's wake, which throw pursuers back the way they came.
import type { Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { positionOf, shipIndex } from '../../state/body';
import { ENEMIES } from '../../state/layers';
import type { Volley, World } from '../../state/world';
import { ticksIn } from '../../time';
import { circle, type Fire, launch } from './launch';
import { explode } from './throws';

const MINE_RADIUS = 1.3;
const LIFE_SECONDS = 10;
const ARMING_TICKS = ticksIn(0.35);
const REARMING_TICKS = ticksIn(0.8);
/** A body trips a mine from within this share of its blast, so that those behind it are caught too. */
const TRIP_SHARE = 0.3;

function layMine(world: World, volley: Volley, direction: Point, charges: number): void {
  let armedAge = ARMING_TICKS;
  let chargesLeft = charges;
  // It slides to rest at the volley's range.
  const friction = volley.speed / volley.range;
  launch(world, volley, 'mines', {
    direction,
    seconds: LIFE_SECONDS,
    radius: MINE_RADIUS,
    hits: 0,
    behaviour: {
      steer(_, mine) {
        mine.accelerationX = -mine.velocityX * friction;
        mine.accelerationY = -mine.velocityY * friction;
        if (mine.age < armedAge) return;
        if (world.physics.space.find(mine.x, mine.y, volley.area * TRIP_SHARE, ENEMIES) === 0) return;
        const ship = shipIndex(world);
        explode(world, volley, mine, ship === NONE ? mine : positionOf(world, ship));
        armedAge = mine.age + REARMING_TICKS;
        if (--chargesLeft === 0) mine.ticksLeft = 0;
      },
    },
  });
}

/** Mines that each go off `charges` times. */
export function mines({ charges }: { charges: number }): Fire {
  return (world, volley) => {
    for (const direction of circle(world.random.direction(), volley.count)) {
      layMine(world, volley, direction, charges);
    }
  };
}
