import { NONE } from '../../physics/bodies';
import { gapBetween } from '../../physics/contacts';
import { applyForce, steer } from '../../physics/motion';
import { extentOf } from '../../physics/spacing';
import { behaviour } from '../../state/behaviour';
import { directionTo, kindOf, positionOf } from '../../state/body';
import { Layer } from '../../state/layers';
import { bodiesInSight } from '../../state/sight';
import { strike } from '../../systems/combat/damage';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';
import { takeAim } from '../enemies/gunfire';
import { clearRun } from '../enemies/room';
import type { Attack, Timing, Turn } from '../enemies/routine';
import { lobShell, type Shell } from './shells';
import { hullOf } from './stalk';

interface Charge extends Timing {
  speed: number;
  length: number;
  /** Dealt ten times a second to the troops and swarm in its way. The ship suffers its touch instead. */
  trample: number;
  /** How long it is helpless after running into something that will not move. */
  dazeSeconds: number;
  /** Dropped along its path. */
  mines?: Shell & { gapSeconds: number };
}

const THRUST = 420;
const BRAKING_SECONDS = 0.25;
/** Below this speed, meeting a rock is no crash. */
const CRASH_SPEED = 40;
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
    if (direction.x * actor.aim.x + direction.y * actor.aim.y < 0) continue;
    if (hostile && gapBetween(bodies, index, victim) > BOW_WAVE) continue;
    const side = actor.aim.x * direction.y - actor.aim.y * direction.x >= 0 ? 1 : -1;
    const force = side * BOW_WAVE_ACCELERATION * bodies.mass[victim];
    applyForce(bodies, victim, -actor.aim.y * force, actor.aim.x * force);
    if (damage > 0) strike(world, { victim, damage, direction, knockback: 0, by: 'enemy', cause });
  }
}

/** Ends the charge against whatever is just ahead. */
function crash(turn: Turn, speed: number, dazeSeconds: number): void {
  const { world, actor, index } = turn;
  const { bodies } = world;
  const { x, y, radius } = hullOf(turn);
  const nose = { x: x + actor.aim.x * radius, y: y + actor.aim.y * radius };
  actor.timer = 0;
  bodies.velocityX[index] = bodies.velocityY[index] = 0;
  if (speed < CRASH_SPEED) return;
  bodies.stagger[index] = ticksIn(dazeSeconds);
  world.raised.push({ type: 'slam', ...nose, first: actor.body, second: NONE, speed, cause: 'slam' });
}

/** Shows a lane, then runs down it. Led into a rock, it is dazed. */
export const charge = behaviour('charge', (order: Charge): Attack => {
  const { speed, length, trample, mines } = order;
  const runSeconds = length / speed;
  return {
    ...order,
    actSeconds: runSeconds + BRAKING_SECONDS,
    steers: true,
    blind: true,
    warn(turn, ticks) {
      const hull = hullOf(turn);
      const direction = takeAim(turn);
      const reach = clearRun(turn.world, hull, direction, length) + hull.radius;
      telegraph(turn.world, turn.index, { shape: 'line', direction, reach, width: 2 * hull.radius, ticks });
    },
    act(turn, elapsedTicks) {
      const { world, actor, index } = turn;
      const { bodies } = world;
      if (clearRun(world, hullOf(turn), actor.aim, CRASH_REACH) < CRASH_REACH) {
        const reached = bodies.velocityX[index] * actor.aim.x + bodies.velocityY[index] * actor.aim.y;
        return crash(turn, reached, order.dazeSeconds);
      }
      if (elapsedTicks >= ticksIn(runSeconds)) return steer(bodies, index, 0, 0, THRUST);
      steer(bodies, index, actor.aim.x * speed, actor.aim.y * speed, THRUST);
      const power = bodies.power[index];
      if (power > 0) plough(turn, elapsedTicks % TRAMPLE_TICKS === 0 ? trample * power : 0);
      if (mines && elapsedTicks % ticksIn(mines.gapSeconds) === 0)
        lobShell(turn, mines, positionOf(world, index));
    },
  };
});
