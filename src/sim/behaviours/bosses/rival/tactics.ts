// What a rival decides to do. Nothing here moves or harms anything: it only shows warnings and works the controls.
import { rotate } from '../../../math/trigonometry';
import { magnitude, type Point, runBefore, unit } from '../../../math/vector';
import { isOpen } from '../../../state/actors';
import { behaviour } from '../../../state/behaviour';
import { directionTo, impetusOf, positionOf, velocityOf } from '../../../state/body';
import { NO_DROP } from '../../../state/input';
import { Layer } from '../../../state/layers';
import { telegraph } from '../../../systems/combat/telegraphs';
import { CHARGE_LENGTH, troopsInLine } from '../../../systems/lanes/rally';
import { DASH_SPEED, DASH_TICKS } from '../../../systems/pilots/dash';
import { TICK_SECONDS, ticksIn } from '../../../time';
import { takeAim } from '../../enemies/gunfire';
import type { Attack, Gait, Timing, Turn } from '../../enemies/routine';
import { hullOf, openWay, safeRun, stalkingCourse } from '../stalk';
import { cockpitOf } from './controls';

/** A touch of thrust, which holds it against its own recoil where none would let it coast. */
const HOVER = 0.01;
const LOOK_AHEAD = 14;
const DASH_LENGTH = DASH_SPEED * DASH_TICKS * TICK_SECONDS;
/** It leads its mark by this many seconds of the mark's flight. */
const LEAD_SECONDS = 0.4;
/** It dodges what would hit it within this many seconds, and minds flying bodies from this near and this fast. */
const DODGING = { seconds: 0.22, range: 30, speed: 60 };

function point({ actor }: Turn, { x, y }: Point): void {
  Object.assign(cockpitOf(actor).command, { aimX: x, aimY: y });
}

function thrust({ actor }: Turn, { x, y }: Point, share = 1): void {
  Object.assign(cockpitOf(actor).command, { moveX: x * share, moveY: y * share });
}

function circle(turn: Turn, standOff: number): void {
  thrust(turn, openWay(turn, stalkingCourse(turn, standOff).way, LOOK_AHEAD));
  point(turn, directionTo(turn.world, turn.index, turn.quarry));
}

function hover(turn: Turn, aim: Point): void {
  thrust(turn, aim, HOVER);
  point(turn, aim);
}

/** Locks the aim on where the quarry is going, so that it must turn or stop to be missed. */
function lead({ world, actor, index, quarry }: Turn): Point {
  const { x, y, velocityX, velocityY } = world.bodies;
  actor.aim = unit(
    x[quarry] + velocityX[quarry] * LEAD_SECONDS - x[index],
    y[quarry] + velocityY[quarry] * LEAD_SECONDS - y[index],
  );
  return actor.aim;
}

/** The course of a pilot's shot or throw that is about to hit it, if any is. */
function threatTo(turn: Turn): Point | undefined {
  const { world } = turn;
  const hull = hullOf(turn);
  const thrown = world.physics.space
    .within(hull, DODGING.range, Layer.Swarm | Layer.Boulder)
    .filter((body) => impetusOf(world, body) === 'throw')
    .map((body) => ({ at: positionOf(world, body), velocity: velocityOf(world, body) }));
  const shots = world.shots
    .filter(({ by }) => by === 'ship')
    .map((shot) => ({ at: shot, velocity: { x: shot.velocityX, y: shot.velocityY } }));
  for (const { at, velocity } of [...thrown, ...shots]) {
    const speed = magnitude(velocity.x, velocity.y);
    const course = unit(velocity.x, velocity.y);
    const reach = speed * DODGING.seconds;
    if (speed > DODGING.speed && runBefore(hull, { x: at.x, y: at.y, radius: 1 }, course, reach) < reach)
      return course;
  }
  return undefined;
}

function dodge(turn: Turn): void {
  const rival = cockpitOf(turn.actor);
  const threat = rival.rechargeTicks === 0 && threatTo(turn);
  if (!threat) return;
  const side = threat.x * rival.command.moveY - threat.y * rival.command.moveX >= 0 ? 1 : -1;
  const way = [side, -side]
    .map((hand) => ({ x: -threat.y * hand, y: threat.x * hand }))
    .find((aside) => safeRun(turn, aside, DASH_LENGTH) === DASH_LENGTH);
  if (!way) return;
  thrust(turn, way);
  rival.command.dash = true;
}

/** Circles the quarry, and dashes aside from whatever is about to hit it. */
export const dogfight = behaviour('dogfight', ({ standOff }: { standOff: number }): Gait => (turn) => {
  circle(turn, standOff);
  dodge(turn);
});

interface Burst extends Timing {
  seconds: number;
  /** The radians across which it rakes its fire, and how far the warning is drawn. */
  spread: number;
  reach: number;
}

/** Holds the trigger down, and swings the gun from one side of the quarry to the other. */
export const rake = behaviour('rake', (order: Burst): Attack => {
  const { seconds, spread, reach } = order;
  const firstAim = ({ actor }: Turn): Point => rotate(actor.aim, -spread / 2);
  return {
    ...order,
    actSeconds: seconds,
    steers: true,
    roams: true,
    warn(turn, ticks) {
      telegraph(turn.world, turn.index, {
        shape: 'cone',
        direction: lead(turn),
        reach,
        width: spread,
        ticks,
      });
    },
    windUp: (turn) => hover(turn, firstAim(turn)),
    act(turn, elapsedTicks) {
      hover(turn, rotate(firstAim(turn), (spread * elapsedTicks) / ticksIn(seconds)));
      cockpitOf(turn.actor).command.fire = true;
    },
  };
});

interface Pitch extends Timing {
  /** The last part of the warning, for which the aim is locked and the path shown. */
  aimSeconds: number;
  /** The slot of a squad that it drops on the quarry as it takes aim, which leaves less room to step aside. */
  slot?: number;
  standOff: number;
  reach: number;
}

/** Scoops up the crowd, lumbers round with the ball towards the quarry, and throws it. This is its weak moment. */
export const pitch = behaviour('pitch', (order: Pitch): Attack => {
  const ticks = ticksIn(order.aimSeconds);
  return {
    ...order,
    actSeconds: 0,
    steers: true,
    roams: true,
    warn: takeAim,
    windUp(turn) {
      const { world, actor, index } = turn;
      const rival = cockpitOf(actor);
      // The ball has been burst.
      if (isOpen(world, actor)) return void (actor.timer = 0);
      rival.command.grab = true;
      if (actor.timer > ticks) return circle(turn, order.standOff);
      if (actor.timer === ticks) {
        rival.command.drop = order.slot ?? NO_DROP;
        const width = 2 * (rival.ball?.radius ?? 0);
        telegraph(world, index, {
          shape: 'line',
          direction: lead(turn),
          reach: order.reach,
          width,
          ticks,
        });
      }
      hover(turn, actor.aim);
    },
    act: (turn) => point(turn, turn.actor.aim),
  };
});

/** Drops the squad in each of these slots on the quarry, one after another. The pods are their own warning. */
export const airdrop = behaviour(
  'airdrop',
  (order: Timing & { slots: readonly number[]; gapSeconds: number; standOff: number }): Attack => {
    const gapTicks = ticksIn(order.gapSeconds);
    return {
      ...order,
      actSeconds: ((order.slots.length - 1) * gapTicks) / ticksIn(1),
      steers: true,
      roams: true,
      blind: true,
      warn: takeAim,
      windUp: (turn) => circle(turn, order.standOff),
      act(turn, elapsedTicks) {
        circle(turn, order.standOff);
        dodge(turn);
        if (elapsedTicks % gapTicks === 0)
          cockpitOf(turn.actor).command.drop = order.slots[elapsedTicks / gapTicks];
      },
    };
  },
);

function warnOfCharge({ world, actor, index }: Turn, ticks: number): void {
  const { line } = cockpitOf(actor);
  if (!line) return;
  const { direction } = line;
  const wings = troopsInLine(world, line).map(({ order: { post }, kind }) => {
    return Math.abs((post.y - line.y) * direction.x - (post.x - line.x) * direction.y) + kind.radius;
  });
  const width = 2 * Math.max(0, ...wings);
  const at = { x: line.x, y: line.y };
  telegraph(world, index, { shape: 'line', at, direction, reach: CHARGE_LENGTH, width, ticks });
}

/** Calls the enemy's troops into a line, shelters behind it, and sends it charging. With none in earshot it moves on. */
export const muster = behaviour('muster', (order: Timing & { aimSeconds: number }): Attack => {
  const ticks = ticksIn(order.aimSeconds);
  return {
    ...order,
    actSeconds: 0,
    steers: true,
    roams: true,
    warn(turn) {
      const rival = cockpitOf(turn.actor);
      hover(turn, takeAim(turn));
      rival.command.rally = !rival.line;
    },
    windUp(turn) {
      const { actor } = turn;
      hover(turn, actor.aim);
      if (cockpitOf(actor).line?.stage !== 'hold') actor.timer = 0;
      else if (actor.timer === ticks) warnOfCharge(turn, ticks);
    },
    act({ actor }) {
      const rival = cockpitOf(actor);
      rival.command.rally = rival.line !== null;
    },
  };
});
