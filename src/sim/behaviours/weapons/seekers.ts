// Missiles that each hunt a body of their own, and bat it into its nearest neighbour.
import { unit, type Point } from '../../math/vector';
import { NONE, type Handle } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { directionFrom, directionTo, distanceTo, isHeld, livingIndex, positionOf } from '../../state/body';
import { ENEMIES } from '../../state/layers';
import { isInSight, nearestTarget } from '../../state/sight';
import type { Shot, Volley, WeaponBehaviour } from '../../state/weapons';
import type { World } from '../../state/world';
import { circle, fanOut, launch, weaker } from './launch';
import { hurl, knockbackOf } from './throws';

/** How quickly a seeker's velocity turns to the one it wants, each second. It tightens, so none orbits. */
const AGILITY = 5;
const AGILITY_PER_TICK = 0.25;
const MOST_AGILITY = 30;
/** A seeker chooses among the bodies this near to the nearest one, so that a volley spreads out. */
const CHOICE_RADIUS = 12;
const SEARCH_INTERVAL_TICKS = 6;
const BATTING_RANGE = 14;
/** Its path curves, so it flies this many times its range. */
const DETOUR = 2;

function canChase(world: World, seeker: Shot, prey: number): boolean {
  return (
    !isHeld(world, prey) &&
    !seeker.struck.includes(world.bodies.handle[prey]) &&
    isInSight(world, seeker, prey)
  );
}

function choosePrey(world: World, seeker: Shot, range: number): Handle {
  // From outside the arena it would see round the end of a wall.
  if (!world.terrain.contains(seeker.x, seeker.y, 0)) return NONE;
  const nearest = nearestTarget(world, seeker, { range, layers: ENEMIES, spared: seeker.struck });
  if (nearest === NONE) return NONE;
  const { handle } = world.bodies;
  const neighbours = world.physics.space.within(positionOf(world, nearest), CHOICE_RADIUS, ENEMIES);
  const other = world.random.pick([nearest, ...neighbours]);
  return handle[canChase(world, seeker, other) ? other : nearest];
}

function chase(world: World, seeker: Shot, prey: number, speed: number): void {
  const wanted = directionFrom(world, seeker, prey);
  const agility = Math.min(MOST_AGILITY, AGILITY + seeker.age * AGILITY_PER_TICK);
  seeker.accelerationX = (wanted.x * speed - seeker.velocityX) * agility;
  seeker.accelerationY = (wanted.y * speed - seeker.velocityY) * agility;
}

function battingDirection(world: World, seeker: Shot, victim: number): Point {
  const [neighbour] = world.physics.space
    .within(positionOf(world, victim), BATTING_RANGE, ENEMIES)
    .filter((other) => other !== victim)
    .sort((one, other) => distanceTo(world, victim, one) - distanceTo(world, victim, other));
  return neighbour === undefined
    ? unit(seeker.velocityX, seeker.velocityY)
    : directionTo(world, victim, neighbour);
}

function launchSeeker(world: World, volley: Volley, direction: Point): Shot {
  const seconds = (volley.range * DETOUR) / volley.speed;
  return launch(world, volley, 'seekers', { direction, seconds, memory: { prey: NONE } });
}

const SEEKING = {
  fire(world, volley) {
    for (const direction of fanOut(world, volley)) launchSeeker(world, volley, direction);
  },
  steer(world, seeker) {
    const { volley, memory } = seeker;
    const prey = livingIndex(world, memory.prey);
    if (prey !== NONE) chase(world, seeker, prey, volley.speed);
    if (seeker.age % SEARCH_INTERVAL_TICKS !== 0) return;
    if (prey === NONE || !canChase(world, seeker, prey))
      memory.prey = choosePrey(world, seeker, volley.range);
  },
  onHit(world, seeker, victim) {
    if ((world.bodies.layer[victim] & ENEMIES) === 0) return;
    seeker.memory.prey = NONE;
    hurl(world, victim, battingDirection(world, seeker, victim), knockbackOf(world, seeker.volley));
  },
} satisfies WeaponBehaviour;

export const seekers = behaviour('seekers', (): WeaponBehaviour => SEEKING);

/** Seekers that hatch a brood of weaker ones from their first victim. The brood does not hatch again. */
export const hatchingSeekers = behaviour(
  'hatchingSeekers',
  ({ brood, damageShare }: { brood: number; damageShare: number }): WeaponBehaviour => ({
    ...SEEKING,
    onHit(world, seeker, victim) {
      SEEKING.onHit(world, seeker, victim);
      const { x, y, struck, volley } = seeker;
      if ((world.bodies.layer[victim] & ENEMIES) === 0 || struck.length > 1) return;
      const young = { ...weaker(volley, damageShare, 1), origin: { x, y } };
      for (const direction of circle(world.random.direction(), brood)) {
        launchSeeker(world, young, direction).struck.push(...struck);
      }
    },
  }),
);
