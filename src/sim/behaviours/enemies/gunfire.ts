// Patterns of shots, as numbers: from a sniper's one bolt to a boss's turning wheel.
import { FULL_TURN, rotate } from '../../math/trigonometry';
import type { Point } from '../../math/vector';
import { Flag } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { directionTo, face, kindOf } from '../../state/body';
import { launchShot, recoil } from '../../systems/combat/shots';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';
import type { Attack, Timing, Turn } from './routine';

export interface Gun {
  damage: number;
  speed: number;
  /** How far its shots fly, from the shooter's centre. */
  reach: number;
  muzzleForce: number;
  large?: boolean;
}

const SMALL_SHOT = { look: 'enemy', radius: 1 };
const LARGE_SHOT = { look: 'enemy-large', radius: 1.8 };

function shotOf({ world, index }: Omit<Turn, 'quarry'>, gun: Gun): typeof SMALL_SHOT {
  return gun.large || world.bodies.flags[index] & Flag.Elite ? LARGE_SHOT : SMALL_SHOT;
}

/** Locks the aim on where the quarry is now. */
export function takeAim({ world, actor, index, quarry }: Turn): Point {
  actor.aim = directionTo(world, index, quarry);
  face(world, index, actor.aim);
  return actor.aim;
}

/** Fires one shot at each of the angles from the locked aim. */
export function fireVolley(
  turn: Omit<Turn, 'quarry'>,
  gun: Gun,
  angles: readonly number[],
  aim = turn.actor.aim,
): void {
  const { world, index } = turn;
  const { x, y, radius, power } = world.bodies;
  const cause = kindOf(world, index).id;
  for (const angle of angles) {
    const direction = rotate(aim, angle);
    launchShot(world, {
      ...shotOf(turn, gun),
      by: 'enemy',
      cause,
      origin: { x: x[index] + direction.x * radius[index], y: y[index] + direction.y * radius[index] },
      direction,
      speed: gun.speed,
      seconds: (gun.reach - radius[index]) / gun.speed,
      damage: gun.damage * power[index],
    });
  }
  recoil(world, index, cause, aim, gun.muzzleForce);
}

/** `count` angles, `step` apart, centred on `middle`. */
export function anglesAbout(middle: number, count: number, step: number): number[] {
  return Array.from({ length: count }, (_, shot) => middle + (shot - (count - 1) / 2) * step);
}

interface Volleys extends Timing, Gun {
  volleys?: number;
  gapSeconds?: number;
}

function volleying(order: Volleys, anglesOf: (volley: number) => number[]): Omit<Attack, 'warn'> {
  const { volleys = 1, gapSeconds = 1 } = order;
  const gapTicks = ticksIn(gapSeconds);
  return {
    ...order,
    actSeconds: ((volleys - 1) * gapTicks) / ticksIn(1),
    act(turn, elapsedTicks) {
      if (elapsedTicks % gapTicks === 0) fireVolley(turn, order, anglesOf(elapsedTicks / gapTicks));
    },
  };
}

/** Shots down one line. */
export const snipe = behaviour('snipe', (order: Volleys): Attack => ({
  ...volleying(order, () => [0]),
  warn(turn, ticks) {
    const width = 2 * shotOf(turn, order).radius;
    telegraph(turn.world, turn.index, {
      shape: 'line',
      direction: takeAim(turn),
      reach: order.reach,
      width,
      ticks,
    });
  },
}));

/** Shots across `spread` radians. Every other volley flies down the gaps of the last. */
export const fan = behaviour('fan', (order: Volleys & { count: number; spread: number }): Attack => {
  const { count, spread, reach } = order;
  return {
    ...volleying(order, (volley) => anglesAbout(0, count - (volley % 2), spread / (count - 1))),
    warn(turn, ticks) {
      telegraph(turn.world, turn.index, {
        shape: 'cone',
        direction: takeAim(turn),
        reach,
        width: spread,
        ticks,
      });
    },
  };
});

/** A wheel's warnings are this long. Its shots are slow, and whole spokes would hide the field. */
const SPOKE_REACH = 44;

/**
 * Spokes of shots all round, which move on by `twist` radians with each volley. Every volley has the same notice,
 * so the warnings turn ahead of the shots.
 */
export const wheel = behaviour('wheel', (order: Volleys & { spokes: number; twist: number }): Attack => {
  const { spokes, twist, volleys = 1, gapSeconds = 1 } = order;
  const ticks = ticksIn(order.warnSeconds);
  const anglesOf = (volley: number): number[] =>
    Array.from({ length: spokes }, (_, spoke) => volley * twist + (spoke * FULL_TURN) / spokes);
  const showVolleyDue = (turn: Turn, ticksSinceWarning: number): void => {
    const volley = ticksSinceWarning / ticksIn(gapSeconds);
    if (!Number.isInteger(volley) || volley >= volleys) return;
    const width = 2 * shotOf(turn, order).radius;
    for (const angle of anglesOf(volley)) {
      const direction = rotate(turn.actor.aim, angle);
      telegraph(turn.world, turn.index, { shape: 'line', direction, reach: SPOKE_REACH, width, ticks });
    }
  };
  const firing = volleying(order, anglesOf);
  return {
    ...firing,
    warn(turn) {
      takeAim(turn);
      showVolleyDue(turn, 0);
    },
    windUp: (turn) => showVolleyDue(turn, ticks - turn.actor.timer),
    act(turn, elapsedTicks) {
      firing.act(turn, elapsedTicks);
      showVolleyDue(turn, ticks + elapsedTicks);
    },
  };
});
