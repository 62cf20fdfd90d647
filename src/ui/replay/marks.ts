// What a replay draws over the fight: the hull running out and the blow that ends it, or a throw's count.
import { climaxOf } from '../../app/replay/direction';
import type { BestThrow, Loss, Moment } from '../../history/moment';
import {
  type Arena,
  clamp,
  type Disc,
  FULL_TURN,
  type Handle,
  healthShare,
  livingIndex,
  NONE,
  type Point,
  ticksIn,
} from '../../sim/read';
import { placeOf } from '../../view/drawContext';
import type { Picture } from '../../view/renderer';
import { nameOfCause, whole } from '../words';

const INK = { hull: '#4fe3ff', kills: '#ffd966', plain: '#eef5ff', edge: '#060814' };
/** Marks are laid out for a canvas whose short side is this many units, which on a phone are about its pixels. */
const SHORT_SIDE = 400;
/** The blow is marked from this long before it lands. */
const WARNING_TICKS = ticksIn(1.5);
const HULL_BAR = { width: 44, height: 4, gap: 12 };
const ARROW = { length: 46, head: 9, gap: 8 };
const RING_GAP = 4;
const WORDMARK_SIZE = 14;
const WIDEST_TEXT = 0.94;
const TEXT = { caption: 17, count: 44 };
/** Where text may stand, as shares of the picture: clear of the controls, and of the middle. */
const SPOTS = { left: 0.18, right: 0.82, top: 0.24, bottom: 0.73, count: 0.32 };

/** Where a place in the world is, as shares of the picture's width and height. */
export type Lens = (place: Point) => Point;

class Marker {
  readonly size: Arena;

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly picture: Picture,
    private readonly lens: Lens,
  ) {
    const { width, height } = context.canvas;
    const scale = Math.min(width, height) / SHORT_SIDE;
    this.size = { width: width / scale, height: height / scale };
    context.scale(scale, scale);
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
  }

  project({ x, y, radius }: Disc): Disc {
    const [centre, edge] = [this.lens({ x, y }), this.lens({ x: x + radius, y })];
    const { width, height } = this.size;
    return { x: centre.x * width, y: centre.y * height, radius: (edge.x - centre.x) * width };
  }

  /** Null once it has died. */
  discOf(body: Handle): Disc | null {
    const { world } = this.picture;
    const index = livingIndex(world, body);
    if (index === NONE) return null;
    return this.project({ ...placeOf(this.picture, index), radius: world.bodies.radius[index] });
  }

  /** Each mark has a dark edge, so that it reads over a crowd of any colour. */
  ink(colour: string, width: number, trace: (path: Path2D) => void): void {
    const path = new Path2D();
    trace(path);
    Object.assign(this.context, { strokeStyle: INK.edge, lineWidth: width + 3 }).stroke(path);
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width }).stroke(path);
  }

  /** `drop` is how far below the spot. */
  write(text: string, spot: Point, colour: string, size: number, drop = 0): void {
    const { context } = this;
    const [x, y] = [this.size.width * spot.x, this.size.height * spot.y + drop];
    const font = `800 ${size}px Oxanium, sans-serif`;
    Object.assign(context, { font, fillStyle: colour, strokeStyle: INK.edge, lineWidth: 6 });
    context.strokeText(text.toUpperCase(), x, y, this.size.width * WIDEST_TEXT);
    context.fillText(text.toUpperCase(), x, y, this.size.width * WIDEST_TEXT);
  }
}

function drawHull(marker: Marker, { x, y, radius }: Disc, share: number): void {
  const [left, level] = [x - HULL_BAR.width / 2, y + radius + HULL_BAR.gap];
  const bar = (filled: number) => (path: Path2D) => {
    path.moveTo(left, level);
    path.lineTo(left + HULL_BAR.width * filled, level);
  };
  marker.ink(INK.edge, HULL_BAR.height, bar(1));
  marker.ink(INK.hull, HULL_BAR.height, bar(share));
}

/** An arrow comes in along the blow's line, and stops `reach` from the victim's centre. */
function drawArrow(marker: Marker, victim: Point, direction: Point, reach: number): void {
  const at = (back: number, aside = 0): [number, number] => [
    victim.x - direction.x * (reach + back) - direction.y * aside,
    victim.y - direction.y * (reach + back) + direction.x * aside,
  ];
  marker.ink(INK.plain, 3, (path) => {
    path.moveTo(...at(ARROW.length));
    path.lineTo(...at(0));
    path.moveTo(...at(ARROW.head, -ARROW.head));
    path.lineTo(...at(0));
    path.lineTo(...at(ARROW.head, ARROW.head));
  });
}

function drawLoss(marker: Marker, loss: Loss, { world }: Picture): void {
  const { blow, seat, to } = loss;
  const body = seat === null ? blow.body : world.players[seat].ship.body;
  const victim = marker.discOf(body);
  if (victim) drawHull(marker, victim, healthShare(world, livingIndex(world, body)));
  const nearness = 1 - (to - world.tick) / WARNING_TICKS;
  if (nearness <= 0) return;

  marker.context.globalAlpha = clamp(nearness * 4, 0, 1);
  const place = marker.project(blow);
  const killer = marker.discOf(blow.killer);
  const ring = killer ?? place;
  marker.ink(INK.plain, 2, (path) => path.arc(ring.x, ring.y, ring.radius + RING_GAP, 0, FULL_TURN));
  // A biter stands between the arrow and its victim.
  const reach = place.radius + 2 * (killer?.radius ?? 0) + ARROW.gap;
  if (!killer || !victim) drawArrow(marker, place, blow.direction, reach);
  // Near the arena's edge the camera stops, and the victim leaves the middle towards that edge.
  const spot = { x: 0.5, y: blow.y < 0 ? SPOTS.bottom : SPOTS.top };
  marker.write(`Killing blow: ${nameOfCause(world.content, blow.cause)}`, spot, INK.plain, TEXT.caption);
}

function drawThrow(marker: Marker, best: BestThrow, { world }: Picture): void {
  if (world.tick < climaxOf(best)) return;
  const kills = world.players[best.seat].ship.grip.thrown?.kills ?? best.kills;
  const colour = kills === best.kills ? INK.kills : INK.plain;
  // Behind the thrower, so that it never hides what it counts.
  const spot = { x: best.impact.direction.x > 0 ? SPOTS.left : SPOTS.right, y: SPOTS.count };
  marker.write(whole(kills), spot, colour, TEXT.count);
  marker.write(kills === 1 ? 'Kill' : 'Kills', spot, colour, TEXT.caption, TEXT.count * 0.7);
}

export function drawMarks(
  context: CanvasRenderingContext2D,
  moment: Moment,
  picture: Picture,
  lens: Lens,
): void {
  context.save();
  const marker = new Marker(context, picture, lens);
  if (moment.type === 'loss') drawLoss(marker, moment, picture);
  else drawThrow(marker, moment, picture);
  context.restore();
}

/** A clip travels without the game, so it bears its name. */
export function drawWordmark(context: CanvasRenderingContext2D): void {
  const { width, height } = context.canvas;
  const size = (WORDMARK_SIZE * Math.min(width, height)) / SHORT_SIDE;
  context.textAlign = 'right';
  context.lineJoin = 'round';
  context.font = `800 ${size}px Oxanium, sans-serif`;
  Object.assign(context, { fillStyle: INK.hull, strokeStyle: INK.edge, lineWidth: size / 3 });
  context.strokeText('BREAKLINE', width - size, height - size);
  context.fillText('BREAKLINE', width - size, height - size);
}
