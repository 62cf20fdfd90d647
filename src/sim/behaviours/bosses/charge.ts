import { dot, type Point, sideOf } from '../../math/vector';
import { gapBetween } from '../../physics/contacts';
import { applyForce, steer } from '../../physics/motion';
import { extentOf } from '../../physics/spacing';
import { behaviour } from '../../state/behaviour';
import { directionTo, kindOf, positionOf } from '../../state/body';
import { Layer } from '../../state/layers';
import { bodiesInSight } from '../../state/sight';
import type { Actor } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';
import { takeAim } from '../enemies/gunfire';
import { clearRun } from '../enemies/room';
import { type Attack, Beat, type Timing, type Turn } from '../enemies/routine';
import { type Crash, crash, griefAhead, stopAhead } from './crash';
import { lobShell, type Shell } from './shells';
import { hullOf } from './stalk';

interface Charge extends Timing, Crash {
  speed: number;
  length: number;
  /** Dealt ten times a second to the troops and swarm in its way. The ship suffers its touch instead. */
  trample: number;
  /** Dropped along its path. */
  mines?: Shell & { gapSeconds: number };
}

const THRUST = 420;
const BRAKING_SECONDS = 0.25;
const CRASH_REACH = 2;
const TRAMPLE_TICKS = ticksIn(0.1);
const TRAMPLED = Layer.AllyTroop | Layer.EnemyTroop | Layer.Swarm;
/** How far ahead of its hull, or of its keep-out for its own side, the bow wave runs. */
const BOW_WAVE = 3;
const BOW_WAVE_ACCELERATION = 700;

/**
 * Throws aside and tramples both armies. It is a force and not a knock, because a staggered crowd would
 * slam against the boss, and it would kill itself in one charge.
 */
function plough(turn: Turn, damage: number): void {
  const { world, actor, index } = turn;
  const { bodies } = world;
  const cause = kindOf(world, index).id;
  const reach = extentOf(bodies, world.tuning, index) + BOW_WAVE;
  for (const victim of bodiesInSight(world, positionOf(world, index), reach, TRAMPLED)) {
    const direction = directionTo(world, index, victim);
    const hostile = bodies.side[victim] !== bodies.side[index];
    if (dot(direction, actor.aim) < 0) continue;
    if (hostile && gapBetween(bodies, index, victim) > BOW_WAVE) continue;
    const side = sideOf(actor.aim, direction);
    const force = side * BOW_WAVE_ACCELERATION * bodies.mass[victim];
    applyForce(bodies, victim, -actor.aim.y * force, actor.aim.x * force);
    if (damage > 0) strike(world, { victim, damage, direction, knockback: 0, by: 'enemy', cause });
  }
}

/** Where the charge that it is showing would come to grief, if anywhere. */
export function griefOf(actor: Actor): Point | null {
  return actor.beat === Beat.Warning ? (actor.memory as Point | null) : null;
}

/** Shows a lane, then runs down it. crash.ts has what it can be led into. */
export const charge = behaviour('charge', (order: Charge): Attack => {
  const { speed, length, trample, mines } = order;
  const runSeconds = length / speed;
  return {
    ...order,
    actSeconds: runSeconds + BRAKING_SECONDS,
    steers: true,
    warn(turn, ticks) {
      const hull = hullOf(turn);
      const direction = takeAim(turn);
      const reach = clearRun(turn.world, hull, direction, length) + hull.radius;
      telegraph(turn.world, turn.index, { shape: 'line', direction, reach, width: 2 * hull.radius, ticks });
    },
    windUp(turn) {
      turn.actor.memory = griefAhead(turn, length);
    },
    act(turn, elapsedTicks) {
      const { world, actor, index } = turn;
      const { bodies } = world;
      const stop = stopAhead(turn, CRASH_REACH);
      actor.memory = null;
      if (stop) return crash(turn, stop, order);
      if (elapsedTicks >= ticksIn(runSeconds)) return steer(bodies, index, 0, 0, THRUST);
      steer(bodies, index, actor.aim.x * speed, actor.aim.y * speed, THRUST);
      const power = bodies.power[index];
      if (power > 0) plough(turn, elapsedTicks % TRAMPLE_TICKS === 0 ? trample * power : 0);
      if (mines && elapsedTicks % ticksIn(mines.gapSeconds) === 0)
        lobShell(turn, mines, positionOf(world, index));
    },
  };
});
