// Attacks that use the crowd itself: whirling it into a ring, and throwing that ring.
import { cosine, directionAt, FULL_TURN } from '../../math/trigonometry';
import { along, clamp, dot, magnitude, type Point, unit } from '../../math/vector';
import { Firmness, isHunting } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { extentOf } from '../../physics/spacing';
import { behaviour } from '../../state/behaviour';
import { directionTo, face, kindOf, positionOf, isHeld } from '../../state/body';
import type { SwarmKind } from '../../state/kinds';
import { Layer } from '../../state/layers';
import { bodiesInSight } from '../../state/sight';
import { recoil } from '../../systems/combat/shots';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';
import { hatch } from '../enemies/brood';
import { takeAim } from '../enemies/gunfire';
import { isVacant } from '../enemies/room';
import type { Attack, Timing, Turn } from '../enemies/routine';
import { pelt, sendFlying, SLIDE_SECONDS } from './barrage';

/** Radians a second, up to a top speed. A crowd that turns as one piece does not squeeze itself. */
const SPIN = 1.5;
const FASTEST_SPIN = 46;
/** The spin fades over this far outside the ring, so that a clump is drawn out into an arm. */
const SPIN_FADE = 36;
const PULL_SPEED = 40;
const WHIRL_STEERING = 260;
/** The pull fades over this last stretch to the ring. */
const RING_SOFTNESS = 4;
/** A squeezed body backs off at up to this share of the speed, as in a queue. */
const BACKING_OFF = 0.3;
/** Where the ring runs, beyond the boss's keep-out. */
const RING_GAP = 4;
/** How deep a ring it can hold and throw. */
const RING_DEPTH = 22;

/** Takes the hunters in sight off the hunt for this tick. They queue towards a ring, and spin round it. */
function whirl({ world }: Turn, centre: Point, ring: number, reach: number): void {
  const { bodies } = world;
  for (const body of bodiesInSight(world, centre, reach, Layer.Swarm)) {
    if (!isHunting(bodies.flags[body]) || bodies.stagger[body] > 0) continue;
    bodies.wake(body);
    const offsetX = centre.x - bodies.x[body];
    const offsetY = centre.y - bodies.y[body];
    const distance = magnitude(offsetX, offsetY);
    const inwards = unit(offsetX, offsetY);
    const room = Math.max(-BACKING_OFF, 1 - bodies.load[body]);
    const pull = PULL_SPEED * clamp((distance - ring) / RING_SOFTNESS, -1, room);
    const spin = Math.min(FASTEST_SPIN, SPIN * distance) * clamp(1 - (distance - ring) / SPIN_FADE, 0, 1);
    face(world, body, inwards);
    bodies.accelerationX[body] = bodies.accelerationY[body] = 0;
    steer(
      bodies,
      body,
      inwards.x * pull + inwards.y * spin,
      inwards.y * pull - inwards.x * spin,
      WHIRL_STEERING,
    );
  }
}

function ringOf({ world, index }: Turn): number {
  return extentOf(world.bodies, world.tuning, index) + RING_GAP;
}

function whirlRoundItself(turn: Turn, reach: number): void {
  whirl(turn, positionOf(turn.world, turn.index), ringOf(turn), reach);
}

interface Muster {
  /** How far off it takes hold of the crowd. */
  reach: number;
  seconds: number;
  /** It fills the holes in its ring with these, so that clearing the field does not disarm it. */
  brood: SwarmKind;
  /** With this many in reach already, it hatches none. */
  plenty: number;
}

const BROOD_PER_ROW = 32;
const BROOD_ROWS = 2;
const BROOD_ROW_GAP = 3;

function muster({ world, index }: Turn, { reach, brood, plenty }: Muster, centre: Point, ring: number): void {
  if (world.physics.space.find(centre.x, centre.y, reach, Layer.Swarm) >= plenty) return;
  const places = BROOD_PER_ROW * BROOD_ROWS;
  for (let place = 0; place < places; place++) {
    const outwards = directionAt((place * FULL_TURN) / places);
    const radius = ring + (place % BROOD_ROWS) * BROOD_ROW_GAP;
    const at = along(centre, outwards, radius);
    if (isVacant(world, at, brood.radius)) hatch(world, index, brood, at);
  }
}

/** Draws the crowd into a ring round itself, where it is both shield and ammunition. */
export const gather = behaviour('gather', (order: Timing & Muster): Attack => ({
  ...order,
  actSeconds: order.seconds,
  blind: true,
  warn(turn, ticks) {
    telegraph(turn.world, turn.index, { shape: 'ring', reach: ringOf(turn), width: 2 * RING_GAP, ticks });
  },
  act(turn, elapsedTicks) {
    if (elapsedTicks === 0) muster(turn, order, positionOf(turn.world, turn.index), ringOf(turn));
    whirlRoundItself(turn, order.reach);
  },
}));

interface Fling extends Timing {
  /** In radians; a full turn throws the whole ring. */
  spread: number;
  speed: number;
  damage: number;
  muzzleForce: number;
}

/** Throws the part of the ring that faces the quarry, and whatever stands in its way. */
export const fling = behaviour('fling', (order: Fling): Attack => {
  const { spread, speed } = order;
  const reachOf = (turn: Turn): number => ringOf(turn) + RING_DEPTH;
  return {
    ...order,
    actSeconds: SLIDE_SECONDS,
    warn(turn, ticks) {
      const shape = spread < FULL_TURN ? 'cone' : 'disc';
      const reach = reachOf(turn) + speed * SLIDE_SECONDS;
      telegraph(turn.world, turn.index, { shape, direction: takeAim(turn), reach, width: spread, ticks });
    },
    windUp: (turn) => whirlRoundItself(turn, reachOf(turn)),
    act(turn, elapsedTicks) {
      const { world, actor, index } = turn;
      const { bodies } = world;
      if (elapsedTicks > 0) return pelt(turn, order.damage);
      recoil(world, index, kindOf(world, index).id, actor.aim, order.muzzleForce);
      if (bodies.power[index] === 0) return;
      const narrowest = cosine(spread / 2);
      for (const body of bodiesInSight(world, positionOf(world, index), reachOf(turn), Layer.Swarm)) {
        const outwards = directionTo(world, index, body);
        if (dot(outwards, actor.aim) < narrowest) continue;
        if (bodies.firmness[body] === Firmness.Fixed || isHeld(world, body)) continue;
        sendFlying(world, body, outwards, speed);
      }
    },
  };
});

/** Marks a ring round the quarry, whirls the crowd on it, and draws it tight. */
export const noose = behaviour('noose', (order: Timing & Muster & { radius: number }): Attack => {
  const { radius, reach, seconds } = order;
  return {
    ...order,
    actSeconds: seconds,
    blind: true,
    warn({ world, actor, index, quarry }, ticks) {
      actor.aim = positionOf(world, quarry);
      telegraph(world, index, { shape: 'ring', at: actor.aim, reach: radius, width: 2 * RING_GAP, ticks });
    },
    act(turn, elapsedTicks) {
      if (elapsedTicks === 0) muster(turn, order, turn.actor.aim, radius);
      whirl(turn, turn.actor.aim, radius * (1 - elapsedTicks / ticksIn(seconds)), reach);
    },
  };
});
