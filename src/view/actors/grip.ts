import {
  type Player,
  type Disc,
  shipIndex,
  ballOf,
  loadOf,
  distanceBetween,
  type Point,
  gripCone,
  type ThrowPath,
  NONE,
  FULL_TURN,
  throwPathOf,
  impetusOf,
} from '../../sim/read';
import { type DrawContext, placeOf, headingOf } from '../drawContext';
import { mix } from '../easing';
import { ahead, angleOf, angleTo, circle } from '../sprites/pen';
import { colourOf, drawHeave } from './pilots';

// The grip, in the ship's own colour: the cone that it draws from, the ball, the strip that a throw will sweep,
// and the streaks of all that a throw has set flying.

const SUCTION = { arcs: 4, perSecond: 1.7, nearest: 0.25 };
const CHEVRON = { gap: 11, perSecond: 26, sweep: 2.35 };
/** The ball's rim stands this far outside its bodies. */
const RIM = 1.6;
/** Below this charge the rim flickers, as the load is about to go by itself. */
const LOW_CHARGE = 0.25;
/** A flying body's streak is this many seconds of its flight long, from the speed at which it shows. */
const STREAK = { seconds: 0.11, fromSpeed: 28, fullSpeed: 90 };

/** The ball as it is seen: round the bodies that are in it, wherever the grip is drawing them. */
function ballOnScreen(context: DrawContext, player: Player): Disc {
  const { world } = context;
  const ship = shipIndex(world, player);
  const { x, y, radius } = ballOf(world, player);
  const shown = placeOf(context, ship);
  const middle = { x: x + shown.x - world.bodies.x[ship], y: y + shown.y - world.bodies.y[ship] };
  const inside = loadOf(world, player)
    .map((index) => placeOf(context, index))
    .filter((place) => distanceBetween(place, middle) < 2 * radius + RIM);
  // The point that it is drawn to counts as one more, so that the first body in does not make it jump.
  const mean = (axis: 'x' | 'y'): number =>
    inside.reduce((sum, place) => sum + place[axis], middle[axis]) / (inside.length + 1);
  return { x: mean('x'), y: mean('y'), radius: radius + RIM };
}

function drawCone(
  { pen, time }: DrawContext,
  player: Player,
  from: Point,
  angle: number,
  alpha: number,
): void {
  const { reach, spread } = gripCone(player);
  const colour = colourOf(player);
  for (const edge of [angle - spread, angle + spread])
    pen.tail(
      colour,
      ahead(from, edge, reach * SUCTION.nearest),
      edge + Math.PI,
      reach * 0.8,
      0.5,
      0.7 * alpha,
    );
  for (let arc = 0; arc < SUCTION.arcs; arc++) {
    const inwards = (time * SUCTION.perSecond + arc / SUCTION.arcs) % 1;
    const radius = reach * mix(1, SUCTION.nearest, inwards * inwards);
    const fade = Math.sin(Math.PI * inwards);
    pen.arc(`wave-${colour}`, circle(from, radius), 3, 0.55 * alpha * fade, angle - spread, 2 * spread);
  }
}

function drawPath(
  { pen, time, emphasis }: DrawContext,
  ball: Disc,
  { direction, length }: ThrowPath,
  colour: string,
): void {
  const angle = angleOf(direction);
  const first = ball.radius + ((time * CHEVRON.perSecond) % CHEVRON.gap);
  const span = Math.max(3, ball.radius);
  for (let along = first; along < length; along += CHEVRON.gap) {
    const tip = ahead(ball, angle, along + span / 2);
    const alpha = Math.min(1, (along - ball.radius) / CHEVRON.gap) * mix(1, 0.6, along / length);
    for (const sweep of [-CHEVRON.sweep, CHEVRON.sweep]) {
      const wing = ahead(tip, angle + sweep, span);
      pen.line('bar-dark', tip, wing, 1.5 * emphasis, 0.8 * alpha);
      pen.line(`bar-${colour}`, tip, wing, 0.7 * emphasis, alpha);
    }
  }
}

/** What goes under the crowd, so that the load stands out from it: a dark moat, and a light that grows as it fills. */
export function drawGripFloor(context: DrawContext, player: Player): void {
  if (player.ship.grip.load.length === 0 || shipIndex(context.world, player) === NONE) return;
  const ball = ballOnScreen(context, player);
  context.pen.stamp('shadow', ball, ball.radius * 2.2);
  context.pen.glow('magenta', ball, ball.radius * 1.5, player.ship.grip.fullness);
}

export function drawGrip(context: DrawContext, player: Player): void {
  const { pen, world, time, emphasis } = context;
  const { grip } = player.ship;
  const ship = shipIndex(world, player);
  if (!grip.isOn || ship === NONE) return;
  const place = placeOf(context, ship);
  const angle = headingOf(world, ship);
  const nose = ahead(place, angle, world.bodies.radius[ship]);
  drawHeave(context, player, nose);
  if (grip.fullness < 1) drawCone(context, player, place, angle, 1 - grip.fullness * grip.fullness);
  if (grip.load.length === 0) return;

  const ball = ballOnScreen(context, player);
  const colour = colourOf(player);
  for (const index of loadOf(world, player)) {
    const body = placeOf(context, index);
    if (distanceBetween(body, ball) > ball.radius) pen.line(`beam-${colour}`, nose, body, 0.35, 0.55);
  }
  for (const side of [-1, 1])
    pen.line(`beam-${colour}`, nose, ahead(ball, angleTo(ball, nose) + side * 1.1, ball.radius), 0.5, 0.8);
  const flicker = grip.charge < LOW_CHARGE ? 0.75 + 0.25 * Math.sin(time * 17) : 1;
  const sweep = FULL_TURN * grip.charge;
  pen.arc(`bar-${colour}`, ball, 0.3 * emphasis, 0.6);
  pen.arc(`beam-${colour}`, ball, 0.8 * emphasis, flicker, angle + Math.PI - sweep / 2, sweep);
  const path = throwPathOf(world, player);
  if (path) drawPath(context, ball, path, colour);
}

/** Streaks behind all that a pilot has set flying, which show a blow running on through a crowd. */
export function drawStreaks(context: DrawContext): void {
  const { pen, world } = context;
  const { count, stagger, velocityX, velocityY, radius } = world.bodies;
  for (let index = 0; index < count; index++) {
    if (stagger[index] === 0 || impetusOf(world, index) === 'slam') continue;
    const speed = Math.hypot(velocityX[index], velocityY[index]);
    const alpha = Math.min(1, (speed - STREAK.fromSpeed) / (STREAK.fullSpeed - STREAK.fromSpeed));
    const angle = Math.atan2(velocityY[index], velocityX[index]);
    pen.tail(
      'lime',
      placeOf(context, index),
      angle,
      speed * STREAK.seconds,
      radius[index] * 1.5,
      0.75 * alpha,
    );
  }
}
