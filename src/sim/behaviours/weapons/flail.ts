// A mass on a chain. Each volley whirls it; between whirls it is swung only by the ship's flying.
import { clamp, magnitude, type Point, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { positionOf, shipIndex, velocityOf } from '../../state/body';
import { ENEMIES } from '../../state/layers';
import type { Shot, ShotBehaviour, Volley, World } from '../../state/world';
import { ticksIn } from '../../time';
import { circle, ENDLESS_PIERCE, type Fire, launch } from './launch';
import { explode, hurl, knockbackOf } from './throws';

const LOOK = 'flail';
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

function swingOf(head: Shot, volley: Volley): number {
  return clamp(magnitude(head.velocityX, head.velocityY) / volley.speed, WEAKEST_SWING, HARDEST_SWING);
}

function swing(world: World, head: Shot, volley: Volley): void {
  const ship = shipIndex(world);
  if (ship === NONE) {
    head.ticksLeft = 0;
    return;
  }
  const anchor = positionOf(world, ship);
  const carried = velocityOf(world, ship);
  const outwards = unit(head.x - anchor.x, head.y - anchor.y);
  const stretch = magnitude(head.x - anchor.x, head.y - anchor.y) - volley.range;
  const parting = (head.velocityX - carried.x) * outwards.x + (head.velocityY - carried.y) * outwards.y;
  const tension = stretch > 0 ? Math.max(0, stretch * STIFFNESS + parting * DAMPING) : 0;
  head.accelerationX = -outwards.x * tension - head.velocityX * AIR_DRAG;
  head.accelerationY = -outwards.y * tension - head.velocityY * AIR_DRAG;
  head.damage = volley.damage * swingOf(head, volley);
  if (head.age % STRIKE_INTERVAL_TICKS === 0) head.struck.length = 0;
}

/** Tops up a head's speed round the ship to a whirl's, in whichever sense it already turns. */
function whirled(volley: Volley, carried: Point, place: Point, velocity: Point): Point {
  const outwards = unit(place.x - volley.origin.x, place.y - volley.origin.y);
  const turning = outwards.x * (velocity.y - carried.y) - outwards.y * (velocity.x - carried.x);
  const gain = Math.max(0, volley.speed - Math.abs(turning)) * (turning < 0 ? -1 : 1);
  return { x: velocity.x - outwards.y * gain, y: velocity.y + outwards.x * gain };
}

/** Replaces the heads in mid-swing, which is how they take on the volley's numbers. */
function whirl(world: World, volley: Volley, afterHit?: (head: Shot) => void): void {
  const { origin, range, count } = volley;
  const carried = velocityOf(world, shipIndex(world));
  const force = knockbackOf(world, volley);
  const behaviour: ShotBehaviour = {
    steer: (_, head) => swing(world, head, volley),
    onHit(_, head, victim) {
      hurl(world, victim, unit(head.velocityX, head.velocityY), force * swingOf(head, volley));
      afterHit?.(head);
    },
  };
  const traits = { hits: ENEMIES, pierce: ENDLESS_PIERCE, tethered: true, behaviour };
  const heads = world.shots.filter((shot) => shot.look === LOOK);
  for (const head of heads) head.ticksLeft = 0;
  for (const [slot, spoke] of circle(volley.direction, count).entries()) {
    const head = heads.length === count ? heads[slot] : null;
    const place = head ?? { x: origin.x + spoke.x * range, y: origin.y + spoke.y * range };
    const velocity = whirled(
      volley,
      carried,
      place,
      head ? { x: head.velocityX, y: head.velocityY } : carried,
    );
    const renewed = launch(world, volley, LOOK, {
      ...traits,
      origin: place,
      direction: unit(velocity.x, velocity.y),
      speed: magnitude(velocity.x, velocity.y),
      seconds: volley.reloadSeconds * RELOADS_LASTED,
    });
    renewed.age = head?.age ?? 0;
  }
}

export const flail: Fire = (world, volley) => whirl(world, volley);

interface Quake {
  /** In the head's radii. */
  radius: number;
  damageShare: number;
  restSeconds: number;
}

/** A flail whose blows set off a quake. */
export function wreckingBall({ radius, damageShare, restSeconds }: Quake): Fire {
  return (world, volley) => {
    const quake = { ...volley, area: volley.area * radius, damage: volley.damage * damageShare };
    let readyTick = 0;
    whirl(world, volley, (head) => {
      if (world.tick < readyTick) return;
      readyTick = world.tick + ticksIn(restSeconds);
      explode(world, quake, head);
    });
  };
}
