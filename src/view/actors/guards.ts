// What guards each boss, and when it is open: the physical answer, shown on the boss itself.
import {
  type Actor,
  armourOf,
  breathOf,
  type Disc,
  FULL_TURN,
  griefOf,
  isOpen,
  NONE,
  platingOf,
  type Point,
  TICK_SECONDS,
} from '../../sim/read';
import { type DrawContext, placeOf } from '../drawContext';
import { mix } from '../easing';
import { flashOf } from '../sprites/artwork';
import { ahead, angleTo, circle, type Pen, type Pose, TOP } from '../sprites/pen';

/** From the hull's middle to a plate's, and to where a new one buds. */
const PLATE = { out: 12.8, bud: 10.6 };
/** A plate is out of sight for this share of its growth, so that a gap reads as a gap. */
const UNSEEN_GROWTH = 0.7;
/** One body in this many is tied to the core by a sinew. */
const SINEW_EVERY = 9;
const BREATH = { streaks: 26, from: 62, to: 12, perSecond: 1.1 };
const BRACKETS = 4;
/** The brackets fade out over this long. */
const OPENING_SECONDS = 0.3;

/** Light on dark, so that it reads over a herd and without colour. */
function stroke(pen: Pen, from: Point, to: Point, width: number, alpha: number): void {
  pen.line('bar-dark', from, to, width * 2.8, alpha * 0.7, width);
  pen.line('bar-white', from, to, width, alpha);
}

export function drawPlates({ pen }: DrawContext, actor: Actor, hull: Pose): void {
  const plating = platingOf(actor);
  plating?.plates.forEach(({ growth, wear }, place, { length }) => {
    const angle = plating.angle + ((place + 0.5) * FULL_TURN) / length;
    const shown = Math.max(0, (growth - UNSEEN_GROWTH) / (1 - UNSEEN_GROWTH));
    const at = ahead(hull, angle, mix(PLATE.bud, PLATE.out, shown) * hull.scale);
    const pose = { ...at, angle: angle + 0.25 * wear, scale: hull.scale * mix(0.3, 1, shown) };
    pen.pose('sentinel-plate', pose, growth < 1 ? 0.45 * shown : 1);
    pen.pose(flashOf('sentinel-plate'), pose, 0.6 * wear);
  });
}

/** A pale scale on each worn body parts the armour from any herd round it. */
export function drawArmour(context: DrawContext, actor: Actor, core: Pose): void {
  const { pen, world } = context;
  for (const handle of armourOf(actor)?.worn ?? []) {
    const body = world.bodies.indexOf(handle);
    if (body === NONE) continue;
    const at = placeOf(context, body);
    const outwards = angleTo(core, at);
    if (world.bodies.serial[body] % SINEW_EVERY === 0) pen.line('bar-magenta', core, at, 0.22, 0.5);
    pen.stamp('carapace-scale', at, 1, 1, outwards);
  }
}

/** Its plough, which a crash knocks askew, and a star where the charge that it is showing would come to grief. */
export function drawPlough({ pen, world, time }: DrawContext, actor: Actor, hull: Pose): void {
  const isDazed = isOpen(world, actor);
  const angle = hull.angle + (isDazed ? 0.3 * Math.sin(time * 7) : 0);
  pen.pose('juggernaut-weapon', { ...hull, angle }, isDazed ? 0.35 : 1);
  const at = griefOf(actor);
  if (!at) return;
  pen.glow('white', at, 9, 0.5);
  for (let ray = 0; ray < 8; ray++) {
    const angle = (ray * FULL_TURN) / 8 + time;
    stroke(pen, ahead(at, angle, 2.5), ahead(at, angle, ray % 2 === 0 ? 9 : 6), 0.8, 1);
  }
}

/** The draught into an open maw, and how near it is to choking. */
export function drawBreath({ pen, time }: DrawContext, actor: Actor, maw: Pose): void {
  const breath = breathOf(actor);
  if (!breath) return;
  for (let streak = 0; streak < BREATH.streaks; streak++) {
    const progress = (time * BREATH.perSecond + streak * 0.618) % 1;
    const angle = (streak * FULL_TURN) / BREATH.streaks - 0.5 * progress;
    const head = ahead(maw, angle, mix(BREATH.from, BREATH.to, progress * progress));
    pen.tail('white', head, angle + FULL_TURN / 2 + 0.2, mix(5, 16, progress), 0.7, 0.7 * progress);
  }
  pen.arc('beam-white', circle(maw, 21 * maw.scale), 1.2, 1, TOP, FULL_TURN * breath.swallowed);
}

/** One cue for every boss: brackets that point at it while its guard is down. */
export function drawOpening({ pen, world, time, tick }: DrawContext, actor: Actor, hull: Disc): void {
  if (!isOpen(world, actor)) return;
  const alpha = Math.min(1, ((actor.guardTick - tick) * TICK_SECONDS) / OPENING_SECONDS);
  const reach = hull.radius * 1.35 + 3 + Math.sin(time * 8);
  for (let bracket = 0; bracket < BRACKETS; bracket++) {
    const angle = ((bracket + 0.5) * FULL_TURN) / BRACKETS;
    const tip = ahead(hull, angle, reach);
    for (const side of [-0.7, 0.7]) stroke(pen, tip, ahead(tip, angle + side, 5), 0.9, alpha);
  }
}
