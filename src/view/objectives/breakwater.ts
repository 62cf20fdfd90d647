// A Flood's wall, which reddens as it is strained, the alarm at a breach, and the sides that a wave will come from.
import {
  CRACKING,
  FULL_TURN,
  isBreached,
  livingIndex,
  NONE,
  type Point,
  type Section,
  type Siege,
  strainRateAt,
  ticksIn,
  WALL_RADIUS,
  wayAt,
  worksFor,
} from '../../sim/read';
import { type DrawContext, healthOf, placeOf } from '../drawContext';
import { ahead, angleTo, circle, TOP } from '../sprites/pen';
import type { Painter } from './painter';

const ORIGIN: Point = { x: 0, y: 0 };
const CRACK_SPRITES = 3;
/** How far a piece is knocked askew, in radians, and pushed in, when it is about to burst. */
const SAG = { askew: 0.35, depth: 2.2 };
/** How far a piece shudders for each unit of strain a second. */
const SHUDDER = 14;
/** Under three flashes a second. */
const ALARM_RADIANS_PER_SECOND = 8;
const GAUGE = { setback: 6.5, length: 30, width: 1.3 };
const TORRENT = { chevrons: 4, from: -16, run: 54, perSecond: 1.3 };
const WARNING = { chevrons: 4, from: WALL_RADIUS + 12, run: 90, perSecond: 0.4, files: [-0.45, 0, 0.45] };
/** The sides stay marked this long into a wave. */
const WARNING_TICKS = ticksIn(5);

function throb({ time }: DrawContext): number {
  return 0.5 + 0.5 * Math.sin(time * ALARM_RADIANS_PER_SECOND);
}

function drawChevron(
  { pen }: DrawContext,
  strip: string,
  tip: Point,
  angle: number,
  size: number,
  alpha: number,
): void {
  for (const side of [-1, 1]) pen.line(strip, tip, ahead(tip, angle + side * 2.2, size), size / 6, alpha);
}

function drawWarning(context: DrawContext, core: Point, side: number): void {
  const { chevrons, from, run, perSecond, files } = WARNING;
  for (const file of files) {
    const angle = angleTo(ORIGIN, wayAt(side)) + file;
    for (let chevron = 0; chevron < chevrons; chevron++) {
      const come = (context.time * perSecond + chevron / chevrons) % 1;
      const tip = ahead(core, angle, from + run * (1 - come));
      drawChevron(context, 'bar-magenta', tip, angle + FULL_TURN / 2, 13, 0.8 * Math.sin(Math.PI * come));
    }
  }
}

/** On the floor, since the swarm that pours over it is what must be seen. */
function drawTorrent(context: DrawContext, section: Section): void {
  const inwards = angleTo(section.outwards, ORIGIN);
  for (let chevron = 0; chevron < TORRENT.chevrons; chevron++) {
    const come = (context.time * TORRENT.perSecond + chevron / TORRENT.chevrons) % 1;
    const tip = ahead(section, inwards, TORRENT.from + TORRENT.run * come);
    drawChevron(context, 'bar-red', tip, inwards, 17, Math.sin(Math.PI * come));
  }
}

function drawBrokenEnds(context: DrawContext, { places }: Section): void {
  const { pen, emphasis } = context;
  for (const end of [places[0], places[places.length - 1]])
    pen.stamp('disc-red', end, (2 + throb(context)) * emphasis, 0.95);
}

function drawSection(context: DrawContext, section: Section): void {
  const { pen, time, emphasis } = context;
  const { places, strain, depth, outwards } = section;
  const out = angleTo(ORIGIN, outwards);
  const shudder = SHUDDER * strainRateAt(depth) * (0.5 + strain) * context.options.shake;
  const isCracking = strain >= CRACKING;
  places.forEach((place, order) => {
    const side = order % 2 ? 1 : -1;
    const sag = SAG.depth * strain * strain * Math.sin((Math.PI * (order + 0.5)) / places.length);
    const at = ahead(place, out, shudder * Math.sin(time * 31 + order * 2.1) - sag);
    const line = angleTo(places[Math.max(0, order - 1)], places[Math.min(places.length - 1, order + 1)]);
    const angle = line + side * SAG.askew * strain * strain;
    pen.stamp('barricade', at, 1, 1, angle);
    // The middle cracks first.
    const cracks = Math.ceil(CRACK_SPRITES * strain - Math.abs(order / (places.length - 1) - 0.5));
    if (cracks > 0) pen.stamp(`cracks-${cracks}`, at, 1, 1, angle + (side > 0 ? 0 : FULL_TURN / 2));
    if (isCracking) pen.stamp('disc-red', at, 3.2, strain * (0.45 + 0.4 * throb(context)));
    else pen.glow('amber', at, 4 + 5 * strain, 0.6 * strain);
  });
  if (strain === 0) return;
  const start = ahead(ahead(section, out, -GAUGE.setback), out + TOP, GAUGE.length / 2);
  const strip = isCracking ? 'bar-red' : strain >= CRACKING / 2 ? 'bar-amber' : 'bar-cyan';
  const width = GAUGE.width * emphasis;
  pen.line('bar-dark', start, ahead(start, out - TOP, GAUGE.length), width * 1.8, 0.85);
  pen.line(strip, start, ahead(start, out - TOP, GAUGE.length * (1 - strain)), width);
}

function drawBreaker(context: DrawContext, index: number): void {
  const { pen, world, emphasis } = context;
  const ring = circle(placeOf(context, index), world.bodies.radius[index] + 3 * emphasis);
  pen.arc('bar-dark', ring, 2.4 * emphasis, 0.85);
  pen.arc('bar-white', ring, 1.1 * emphasis, 1, TOP, FULL_TURN * healthOf(world, index));
}

/** Outlines what each pilot's Build would do, once it can be paid for. */
function drawWorks({ pen, run, world }: DrawContext): void {
  if (!run) return;
  for (const player of world.players) {
    const works = worksFor(run, player);
    if (!works?.hasRoom || works.cost > run.sector.supply) continue;
    const [radius, alpha] = works.job === 'build' ? [2, 0.3] : [3.6, 0.9];
    for (const place of works.places) pen.arc('bar-cyan', circle(place, radius), 0.4, alpha);
  }
}

export const BREAKWATER: Painter<Siege> = {
  floor(context, { sides, pourTick, sections }) {
    const { run, world } = context;
    if (!run) return;
    if (world.tick < pourTick + WARNING_TICKS && run.sector.stage === 'objective')
      for (const side of sides) drawWarning(context, run.sector.map.core, side);
    for (const section of sections) if (isBreached(section)) drawTorrent(context, section);
  },
  top(context, { sections, towers, breakers }) {
    const { pen, world } = context;
    for (const section of sections) if (!isBreached(section)) drawSection(context, section);
    for (const tower of towers) pen.stamp('barricade-tower', tower);
    for (const section of sections) if (isBreached(section)) drawBrokenEnds(context, section);
    for (const { body } of breakers) {
      const index = livingIndex(world, body);
      if (index !== NONE) drawBreaker(context, index);
    }
    drawWorks(context);
  },
};
