// What tells two pilots apart, by shape and number as well as colour, and what passes between them.
import {
  type Disc,
  distanceBetween,
  FULL_TURN,
  leashOf,
  MENDING,
  mendersAt,
  NONE,
  type Player,
  type Point,
  type Run,
  shipIndices,
  type World,
} from '../../sim/read';
import { type DrawContext, placeOf } from '../drawContext';
import { remaining } from '../easing';
import type { Colour } from '../sprites/colours';
import { ahead, angleTo, circle, TOP } from '../sprites/pen';

const PILOT_COLOURS: readonly Colour[] = ['lime', 'white'];
/** Each is one stroke, in a box from -1 to 1. */
// prettier-ignore
const NUMERALS = [
  [[-0.45, -0.55], [0.1, -1], [0.1, 1]],
  [[-0.6, -0.6], [-0.25, -1], [0.3, -1], [0.6, -0.6], [0.5, -0.2], [-0.6, 1], [0.7, 1]],
];
const TAG = { radius: 2.9, numeral: 1.45, lift: 8 };
/** The leash shows from this far short of its end. */
const LEASH_WARNING = 24;
const FENCE = { reach: 26, clear: 9 };
const WRECK = { scale: 1.4, alpha: 0.55, tumble: 0.6 };

export function colourOf({ seat }: Player): Colour {
  return PILOT_COLOURS[seat % PILOT_COLOURS.length];
}

/** The first pilot's shape is a circle, and the second's a diamond. */
function outline({ pen }: DrawContext, { seat }: Player, strip: string, around: Disc, width: number): void {
  if (seat === 0) return pen.arc(strip, around, width);
  const corner = (order: number): Point => ahead(around, (order * FULL_TURN) / 4, around.radius * 1.3);
  for (let side = 0; side < 4; side++) pen.line(strip, corner(side), corner(side + 1), width, 1, width);
}

/** Above the first ship or its wreck and below the second, so that two together never hide each other's. */
export function drawTag(context: DrawContext, player: Player, index: number): void {
  const { pen, world, emphasis } = context;
  const at = ahead(
    placeOf(context, index),
    player.seat === 0 ? TOP : -TOP,
    (world.bodies.radius[index] + TAG.lift) * emphasis,
  );
  const strip = `bar-${colourOf(player)}`;
  pen.stamp('disc-dark', at, (TAG.radius + 0.4) * emphasis, 0.9);
  outline(context, player, strip, circle(at, TAG.radius * emphasis), 0.55 * emphasis);
  const size = TAG.numeral * emphasis;
  const points = NUMERALS[player.seat].map(([x, y]) => ({ x: at.x + x * size, y: at.y + y * size }));
  for (const [order, to] of points.slice(1).entries())
    pen.line(strip, points[order], to, 0.65 * emphasis, 1, 0.3 * emphasis);
}

/** The index of a pilot's wreck, or NONE. */
export function wreckIndex({ bodies }: World, { wreck }: Player): number {
  return wreck ? bodies.indexOf(wreck.body) : NONE;
}

/** A dark hull that calls for help, in a ring that closes as it is mended. */
export function drawWreck(context: DrawContext, player: Player): void {
  const { pen, world, time, emphasis } = context;
  if (!player.wreck) return;
  const { wasLifted, mended } = player.wreck;
  const index = wreckIndex(world, player);
  const at = placeOf(context, index);
  const ring = circle(at, (world.bodies.radius[index] + 3.4) * emphasis);
  const strip = `bar-${colourOf(player)}`;
  const menders = wasLifted ? mendersAt(world, at) : [];
  for (const mender of menders) pen.line('beam-cyan', placeOf(context, mender), at, 0.25, 0.35);
  if (menders.length === 0) {
    const call = time % 1;
    pen.arc(strip, circle(at, ring.radius + (MENDING.range - ring.radius) * call), 0.6, 1 - call);
  }
  pen.stamp('disc-dark', at, ring.radius, 0.9);
  pen.stamp(`ship-${player.ship.kind.id}`, at, WRECK.scale * emphasis, WRECK.alpha, time * WRECK.tumble);
  pen.dashedCircle('bar-red', ring, 0.7 * emphasis, 1, 8, time);
  pen.arc('beam-cyan', ring, 1.1 * emphasis, 1, TOP, FULL_TURN * mended);
  drawTag(context, player, index);
}

/** A fence stands behind each ship as the leash runs out, so that being stopped is no surprise. */
export function drawLeash(context: DrawContext, run: Run): void {
  const ships = shipIndices(run.world).map((index) => placeOf(context, index));
  if (ships.length < 2) return;
  const { width, height } = leashOf(run);
  for (const [order, ship] of ships.entries()) {
    const [across, down] = [ship.x - ships[1 - order].x, ship.y - ships[1 - order].y];
    const ends = [
      { angle: across > 0 ? 0 : Math.PI, slack: width - Math.abs(across) },
      { angle: down > 0 ? -TOP : TOP, slack: height - Math.abs(down) },
    ];
    for (const { angle, slack } of ends) {
      const post = ahead(ship, angle, Math.max(0, slack) + FENCE.clear);
      for (const along of [angle + TOP, angle - TOP])
        context.pen.tail('steel', post, along, FENCE.reach, 1.6, remaining(slack, LEASH_WARNING));
    }
  }
}

/** The beams by which one of two grips holds a heavy body. */
export function drawHeave(context: DrawContext, player: Player, nose: Point): void {
  const { pen, world, emphasis } = context;
  const { heaved, charge } = player.ship.grip;
  const index = world.bodies.indexOf(heaved);
  if (index === NONE) return;
  const rim = circle(placeOf(context, index), world.bodies.radius[index] + 2);
  const strip = `beam-${colourOf(player)}`;
  const angle = angleTo(rim, nose);
  const half = Math.acos(Math.min(1, rim.radius / distanceBetween(rim, nose)));
  for (const side of [-1, 1]) pen.line(strip, nose, ahead(rim, angle + side * half, rim.radius), 0.7, 0.9);
  pen.arc(strip, rim, 1.1 * emphasis, 1, angle - (Math.PI * charge) / 2, Math.PI * charge);
}
