// A mass on a chain. Each volley whirls it; between whirls it is swung only by the ship's flying.
import { along, clamp, directionBetween, magnitude, overlap, type Point, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { positionOf, shipIndex, velocityOf } from '../../state/body';
import { ENEMIES } from '../../state/layers';
import type { Volley, WeaponBehaviour, WeaponShot } from '../../state/weapons';
import type { World } from '../../state/world';
import { ticksIn } from '../../time';
import { circle, ENDLESS_PIERCE, launch, weaker } from './launch';
import { explode, hurl, knockbackOf } from './throws';

/** The chain is a damped spring that only pulls. */
const STIFFNESS = 90;
const DAMPING = 7;
const AIR_DRAG = 0.5;
/** A head may strike the same body again this often. */
const STRIKE_INTERVAL_TICKS = ticksIn(0.3);
/** A head's blow follows its speed, within these shares of the blow at the speed of a whirl. */
const WEAKEST_SWING = 0.5;
const HARDEST_SWING = 2;
/** The next whirl renews a head, so it lasts only this many reloads by itself. */
const RELOADS_LASTED = 3;

function swingOf(head: WeaponShot): number {
  const { volley } = head;
  return clamp(magnitude(head.velocityX, head.velocityY) / volley.speed, WEAKEST_SWING, HARDEST_SWING);
}

function swing(world: World, head: WeaponShot): void {
  const { volley } = head;
  const ship = shipIndex(world, volley.player);
  if (ship === NONE) {
    head.ticksLeft = 0;
    return;
  }
  const anchor = positionOf(world, ship);
  const carried = velocityOf(world, ship);
  const outwards = directionBetween(anchor, head);
  const stretch = magnitude(head.x - anchor.x, head.y - anchor.y) - volley.range;
  const parting = (head.velocityX - carried.x) * outwards.x + (head.velocityY - carried.y) * outwards.y;
  const tension = stretch > 0 ? Math.max(0, stretch * STIFFNESS + parting * DAMPING) : 0;
  head.accelerationX = -outwards.x * tension - head.velocityX * AIR_DRAG;
  head.accelerationY = -outwards.y * tension - head.velocityY * AIR_DRAG;
  head.damage = volley.damage * swingOf(head);
  if (head.age % STRIKE_INTERVAL_TICKS === 0) head.struck.length = 0;
  parry(world, head);
}

/** A head stops the enemy's shots, but not shells, which fly over it. */
function parry(world: World, head: WeaponShot): void {
  for (const shot of world.shots) {
    if (shot.by !== 'enemy' || shot.hits === 0 || shot.ticksLeft <= 0 || !overlap(head, shot, shot.radius))
      continue;
    shot.ticksLeft = 0;
    const direction = unit(shot.velocityX, shot.velocityY);
    world.raised.push({ type: 'deflect', x: shot.x, y: shot.y, from: 'shield', by: 'enemy', direction });
  }
}

/** Tops up a head's speed round the ship to a whirl's, in whichever sense it already turns. */
function whirled(volley: Volley, carried: Point, place: Point, velocity: Point): Point {
  const outwards = directionBetween(volley.origin, place);
  const turning = outwards.x * (velocity.y - carried.y) - outwards.y * (velocity.x - carried.x);
  const gain = Math.max(0, volley.speed - Math.abs(turning)) * (turning < 0 ? -1 : 1);
  return { x: velocity.x - outwards.y * gain, y: velocity.y + outwards.x * gain };
}

/** Replaces the heads in mid-swing, which is how they take on the volley's numbers. */
function whirl(world: World, volley: Volley): void {
  const { origin, range, count, player } = volley;
  const carried = velocityOf(world, shipIndex(world, player));
  // The heads of one whirl share their memory.
  const traits = { hits: ENEMIES, pierce: ENDLESS_PIERCE, tethered: true, memory: { readyTick: 0 } };
  const heads = world.shots.filter((shot) => shot.tethered && shot.volley?.player === player);
  for (const head of heads) head.ticksLeft = 0;
  for (const [slot, spoke] of circle(volley.direction, count).entries()) {
    const head = heads.length === count ? heads[slot] : null;
    const place = head ?? along(origin, spoke, range);
    const velocity = whirled(
      volley,
      carried,
      place,
      head ? { x: head.velocityX, y: head.velocityY } : carried,
    );
    const renewed = launch(world, volley, 'flail', {
      ...traits,
      origin: place,
      direction: unit(velocity.x, velocity.y),
      speed: magnitude(velocity.x, velocity.y),
      seconds: volley.reloadSeconds * RELOADS_LASTED,
    });
    renewed.age = head?.age ?? 0;
  }
}

function bat(world: World, head: WeaponShot, victim: number): void {
  hurl(world, victim, unit(head.velocityX, head.velocityY), knockbackOf(world, head.volley) * swingOf(head));
}

export const flail = behaviour('flail', (): WeaponBehaviour => ({ fire: whirl, steer: swing, onHit: bat }));

interface Quake {
  /** In the head's radii. */
  radius: number;
  damageShare: number;
  restSeconds: number;
}

/** A flail whose blows set off a quake. */
export const wreckingBall = behaviour(
  'wreckingBall',
  ({ radius, damageShare, restSeconds }: Quake): WeaponBehaviour => ({
    fire: whirl,
    steer: swing,
    onHit(world, head, victim) {
      const { volley, memory } = head;
      bat(world, head, victim);
      if (world.tick < memory.readyTick) return;
      memory.readyTick = world.tick + ticksIn(restSeconds);
      explode(world, weaker(volley, damageShare, radius), head);
    },
  }),
);
