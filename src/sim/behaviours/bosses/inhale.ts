// A maw that drags the ships towards a blast. It is open meanwhile, and enough mass down it chokes the blast off.
import { removeWhere } from '../../lists';
import { dot } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { applyForce, steer } from '../../physics/motion';
import { isOpen } from '../../state/actors';
import { behaviour } from '../../state/behaviour';
import {
  directionTo,
  distanceTo,
  impetusOf,
  isDashing,
  positionOf,
  shipIndex,
  speedOf,
  velocityOf,
} from '../../state/body';
import type { BlowAct } from '../../state/kinds';
import { Layer } from '../../state/layers';
import { bodiesInSight, isInSight } from '../../state/sight';
import type { Actor, Player } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';
import type { Attack, Timing, Turn } from '../enemies/routine';
import { shockOf, type Shock } from '../enemies/shockwave';
import { announceBreak, daze, dropGuard, guard, type Hide, isMass, temper } from './guard';
import { THROWN } from './shells';

interface Inhale extends Timing, Shock {
  reach: number;
  seconds: number;
  /** As a share of the ship's own thrust, so that every ship can just pull away. */
  pull: number;
  /** The fastest that it drags a ship which does not resist. */
  dragSpeed: number;
}

/** One breath, from its warning until it bursts or is choked. */
export interface Breath {
  /** From 0 to 1, at which it chokes. */
  swallowed: number;
}

const RIM_WIDTH = 3;
/** What a pilot has set flying bends towards the maw, and speeds up to at least this. */
const DRAUGHT = { steering: 260, speed: 110 };

export function breathOf(actor: Actor): Breath | null {
  return actor.memory as Breath | null;
}

function drag({ world, index }: Turn, player: Player, { reach, pull, dragSpeed }: Inhale): void {
  const { bodies } = world;
  const victim = shipIndex(world, player);
  if (victim === NONE || isDashing(world, victim) || bodies.power[index] === 0) return;
  const inwards = directionTo(world, victim, index);
  const speed = dot(velocityOf(world, victim), inwards);
  if (speed >= dragSpeed || distanceTo(world, index, victim) > reach) return;
  if (!isInSight(world, positionOf(world, index), victim)) return;
  const force = pull * player.ship.kind.acceleration * bodies.mass[victim];
  applyForce(bodies, victim, inwards.x * force, inwards.y * force);
}

/** Draws in what is flying towards it. One that has struck, and lies still, is not drawn in to strike again. */
function drawInThrows({ world, index }: Turn, reach: number): void {
  const { bodies, tuning } = world;
  for (const body of bodiesInSight(world, positionOf(world, index), reach, Layer.Swarm | Layer.Boulder)) {
    if (impetusOf(world, body) === 'slam') continue;
    const inwards = directionTo(world, body, index);
    if (dot(velocityOf(world, body), inwards) < tuning.SLAM_SPEED) continue;
    const speed = Math.max(DRAUGHT.speed, speedOf(world, body));
    steer(bodies, body, inwards.x * speed, inwards.y * speed, DRAUGHT.steering);
  }
}

export const inhale = behaviour('inhale', (order: Inhale): Attack => {
  const { reach, radius, seconds, warnSeconds } = order;
  return {
    ...order,
    actSeconds: seconds,
    warn(turn, ticks) {
      const { world, actor, index } = turn;
      actor.memory = { swallowed: 0 } satisfies Breath;
      dropGuard(turn, warnSeconds + seconds);
      telegraph(world, index, { shape: 'ring', reach, width: RIM_WIDTH, ticks });
      telegraph(world, index, { shape: 'disc', reach: radius, ticks: ticks + ticksIn(seconds) });
    },
    windUp: (turn) => drawInThrows(turn, reach),
    act(turn) {
      const { world, actor, index } = turn;
      if (!breathOf(actor)) {
        actor.timer = 0;
      } else if (actor.timer > 0) {
        drawInThrows(turn, reach);
        for (const player of world.players) drag(turn, player, order);
      } else {
        actor.memory = null;
        const at = positionOf(world, index);
        blast(world, { ...shockOf(turn, order), at, radius, by: 'enemy', layers: THROWN });
      }
    },
  };
});

interface Maw extends Hide {
  /** As shares of its health: the impacts in one breath that choke it, and what that costs. */
  chokesOn: number;
  toll: number;
  dazeSeconds: number;
}

export const chokes = behaviour('chokes', ({ shut, open, chokesOn, toll, dazeSeconds }: Maw): BlowAct =>
  guard((world, actor, blow) => {
    const index = blow.victim;
    const breath = breathOf(actor);
    temper(blow, isOpen(world, actor) ? open : shut);
    if (!breath || !isMass(blow)) return;
    const health = world.bodies.maximumHealth[index];
    breath.swallowed += blow.damage / (chokesOn * health);
    if (breath.swallowed < 1) return;
    actor.memory = null;
    blow.damage += toll * health;
    blow.knockback = 0;
    removeWhere(world.telegraphs, ({ owner }) => owner === actor.body);
    daze({ world, actor, index }, dazeSeconds);
    announceBreak(world, index, positionOf(world, index));
  }),
);
