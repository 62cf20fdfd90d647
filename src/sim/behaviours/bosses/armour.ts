// A core that wears the swarm. Its armour is ordinary bodies, which stop shots, can be gripped, and hunt once shed.
import { removeWhere } from '../../lists';
import { directionAt } from '../../math/trigonometry';
import { along, clamp, directionBetween, distanceBetween } from '../../math/vector';
import { Flag, type Handle, NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { extentOf } from '../../physics/spacing';
import { actorOf, isOpen } from '../../state/actors';
import { behaviour } from '../../state/behaviour';
import { directionTo, distanceTo, face, impetusOf, isHeld, positionOf } from '../../state/body';
import type { DeathAct, SwarmKind } from '../../state/kinds';
import { Layer } from '../../state/layers';
import type { Actor, World } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { vanish } from '../../systems/combat/death';
import { TICK_SECONDS } from '../../time';
import { hatch } from '../enemies/brood';
import { isVacant } from '../enemies/room';
import { Beat, type Gait, type Turn } from '../enemies/routine';
import { announceBreak, dropGuard } from './guard';

export interface Armour {
  readonly worn: Handle[];
  /** How far from the core its outermost bodies lie, when it is closed. */
  radius: number;
  /** The radius of the ring that it has opened into, or 0. */
  ring: number;
  /** Set once it has grown thick, and until it is next broken. */
  isWhole: boolean;
  /** The bodies that are due to hatch. */
  due: number;
}

interface Wearing {
  brood: SwarmKind;
  count: number;
  /** Bodies a second, while it is whole and after it has been broken. */
  growth: { whole: number; broken: number };
  /** The share of its health that the core loses with each body that a pilot tears or knocks off. */
  toll: number;
  /** How long a break leaves it bare. */
  bareSeconds: number;
}

/** It is whole from this share of its count, and breaks under that. */
const THICKNESS = { whole: 0.7, broken: 0.45 };
/** A worn body's health is multiplied by this, or guns alone would strip the armour as fast as it grows. */
const TOUGHNESS = 4;
/** The floor that one packed body takes, over pi. */
const ROOM_PER_BODY = 3.2;
/** A body that is this far outside its place has been left behind. */
const LEASH = 40;
const PULL = { speed: 62, softness: 5, steering: 320, backingOff: 0.25 };
const SPIN = 0.45;
const HATCHING_GAP = 5;
/** Radians from one hatching place to the next, which spreads them evenly. */
const GOLDEN_ANGLE = 2.39996;

/** Null until the boss has had a turn. */
export function armourOf(actor: Actor): Armour | null {
  return actor.memory as Armour | null;
}

/** Sends back to the hunt the worn bodies that `comesOff` picks, and forgets those that are gone. */
export function shed({ bodies }: World, actor: Actor, comesOff: (body: number) => boolean): void {
  removeWhere(armourOf(actor)?.worn ?? [], (handle) => {
    const body = bodies.indexOf(handle);
    if (body === NONE) return true;
    if (!comesOff(body)) return false;
    if (bodies.layer[body] === Layer.Swarm) bodies.flags[body] |= Flag.Hunts;
    return true;
  });
}

export const shedsAll = behaviour('shedsAll', (): DeathAct => (world, index) => {
  const actor = actorOf(world, index);
  if (actor) shed(world, actor, () => true);
});

/** Sheds the dead and the strays. A body that a pilot's grip or impact took costs the core its toll. */
function countLosses({ world, actor, index }: Turn, { radius, ring }: Armour, toll: number): void {
  const { bodies } = world;
  const damage = toll * bodies.maximumHealth[index] * world.enemy.slamDamage;
  shed(world, actor, (body) => {
    const cause = isHeld(world, body) ? 'throw' : impetusOf(world, body);
    if (cause === 'slam')
      return (
        bodies.layer[body] !== Layer.Swarm || distanceTo(world, index, body) > Math.max(radius, ring) + LEASH
      );
    const direction = directionTo(world, body, index);
    strike(world, { victim: index, damage, direction, knockback: 0, by: 'slam', cause });
    return true;
  });
}

/** Its armour goes with it into a warp, and grows out again on the far side. */
function withdraw({ world }: Turn, armour: Armour): void {
  for (const handle of armour.worn.splice(0)) vanish(world, world.bodies.indexOf(handle));
  armour.isWhole = false;
}

function grow({ world, actor, index }: Turn, armour: Armour, { brood, count, growth }: Wearing): void {
  const centre = positionOf(world, index);
  const reach = armour.radius + HATCHING_GAP;
  armour.due += (armour.isWhole ? growth.whole : growth.broken) * TICK_SECONDS;
  for (; armour.due >= 1; armour.due--) {
    const outwards = directionAt((2 * actor.age + Math.floor(armour.due)) * GOLDEN_ANGLE);
    const at = along(centre, outwards, reach);
    if (armour.worn.length >= count || !isVacant(world, at, brood.radius)) continue;
    const born = world.terrain.canSee(centre.x, centre.y, at.x, at.y) ? hatch(world, index, brood, at) : NONE;
    if (born === NONE) continue;
    world.bodies.flags[born] &= ~Flag.Hunts;
    world.bodies.health[born] = world.bodies.maximumHealth[born] *= TOUGHNESS;
    armour.worn.push(world.bodies.handle[born]);
  }
}

/** Each worn body keeps pace with the core, and queues towards its ring. */
function carry({ world, index }: Turn, { worn }: Armour, ring: number): void {
  const { bodies } = world;
  const centre = positionOf(world, index);
  for (const handle of worn) {
    const body = bodies.indexOf(handle);
    if (bodies.stagger[body] > 0) continue;
    const distance = distanceBetween(centre, positionOf(world, body));
    const inwards = directionBetween(positionOf(world, body), centre);
    const room = Math.max(-PULL.backingOff, 1 - bodies.load[body]);
    const pull = PULL.speed * clamp((distance - ring) / PULL.softness, -1, room);
    const spin = SPIN * distance;
    face(world, body, inwards);
    steer(
      bodies,
      body,
      bodies.velocityX[index] + inwards.x * pull + inwards.y * spin,
      bodies.velocityY[index] + inwards.y * pull - inwards.x * spin,
      PULL.steering,
    );
  }
}

export const wearSwarm = behaviour('wearSwarm', (order: Wearing): Gait => (turn) => {
  const { world, actor, index } = turn;
  const inner = extentOf(world.bodies, world.tuning, index);
  const armour = armourOf(actor) ?? { worn: [], radius: inner, ring: 0, isWhole: false, due: 0 };
  actor.memory = armour;
  countLosses(turn, armour, order.toll);
  armour.radius = Math.sqrt(inner * inner + ROOM_PER_BODY * armour.worn.length);

  const thickness = armour.worn.length / order.count;
  if (thickness >= THICKNESS.whole) armour.isWhole = true;
  else if (armour.isWhole && thickness < THICKNESS.broken) {
    armour.isWhole = false;
    dropGuard(turn, order.bareSeconds);
    announceBreak(world, index, positionOf(world, index));
  }
  if (actor.beat === Beat.Warping) {
    if (actor.timer === 0) withdraw(turn, armour);
  } else if (!isOpen(world, actor)) grow(turn, armour, order);
  carry(turn, armour, armour.ring || inner);
});
