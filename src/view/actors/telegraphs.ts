// Warnings. Each has a faint fill on the floor, which grows until the attack lands, and an outline above
// the crowd, which is light on dark so that it reads without its colour.
import { clamp, NONE, type Point, type Telegraph, HERD_WARNING_TICKS } from '../../sim/read';
import { placeOf, progressOf, type DrawContext } from '../drawContext';
import { remaining, mix } from '../easing';
import { ahead, angleOf, circle, type Pen } from '../sprites/pen';

interface Warning extends Point {
  angle: number;
  reach: number;
  width: number;
  /** How much of a line its owner's body takes up. */
  clearance: number;
  /** From 0 when it appears to 1 when the attack lands. */
  progress: number;
}

interface Shape {
  fill: (pen: Pen, warning: Warning, alpha: number) => void;
  trace: (pen: Pen, warning: Warning, strip: string, width: number, alpha: number) => void;
}

/** A line narrower than this is an aim, drawn as one stroke; a wider one is a path, with two edges. */
const NARROW = 4;
const AIM_DASH_GAP = 5;
const AIM_TAPER = 30;
const WIDEST_CHEVRON = 18;
const WEDGE_ANGLE = 0.1;
const APPEAR_TICKS = 4;
/** Radii. `lead` starts an ember part of the way grown, so that it shows at once. */
const EMBER = { first: 1, last: 2.8, lead: 1.5 };

const SHAPES: Readonly<Record<Telegraph['shape'], Shape>> = {
  disc: {
    fill: (pen, warning, alpha) => {
      pen.stamp('disc-red', warning, warning.reach, alpha * 0.6);
      pen.stamp('disc-red', warning, warning.reach * warning.progress, alpha);
    },
    trace: (pen, warning, strip, width, alpha) =>
      pen.arc(strip, circle(warning, warning.reach), width, alpha),
  },
  ring: {
    fill: (pen, warning, alpha) => {
      pen.arc('block-red', circle(warning, warning.reach), warning.width, alpha * 0.6);
      pen.arc('block-red', circle(warning, warning.reach), warning.width * warning.progress, alpha);
    },
    trace: (pen, warning, strip, width, alpha) => {
      for (const side of [-0.5, 0.5]) {
        pen.arc(strip, circle(warning, Math.max(0, warning.reach + side * warning.width)), width, alpha);
      }
    },
  },
  line: {
    fill: (pen, warning, alpha) => {
      const { angle, reach, width, progress } = warning;
      pen.line('block-red', warning, ahead(warning, angle, reach), width, alpha * 0.6);
      pen.line('block-red', warning, ahead(warning, angle, reach * progress), width, alpha);
      if (width >= NARROW && warning.clearance > 0) chevrons(pen, warning, alpha * 2.5);
    },
    trace: (pen, warning, strip, width, alpha) => {
      if (warning.width < NARROW) return traceAim(pen, warning, strip, width, alpha);
      const [left, right] = [-0.5, 0.5].map((side) =>
        ahead(warning, warning.angle + Math.PI / 2, side * warning.width),
      );
      const at = (edge: Point, distance: number): Point => ahead(edge, warning.angle, distance);
      for (const edge of [left, right])
        pen.line(strip, at(edge, warning.clearance), at(edge, warning.reach), width, alpha);
      pen.line(strip, at(left, warning.reach), at(right, warning.reach), width, alpha);
      if (warning.clearance === 0) pen.line(strip, left, right, width, alpha);
    },
  },
  cone: {
    fill: (pen, warning, alpha) => {
      fan(pen, warning, warning.reach, alpha * 0.6);
      fan(pen, warning, warning.reach * warning.progress, alpha);
    },
    trace: (pen, warning, strip, width, alpha) => {
      const from = warning.angle - warning.width / 2;
      pen.arc(strip, circle(warning, warning.reach), width, alpha, from, warning.width);
      for (const edge of [from, from + warning.width]) {
        pen.line(
          strip,
          ahead(warning, edge, warning.clearance),
          ahead(warning, edge, warning.reach),
          width,
          alpha,
        );
      }
    },
  },
};

/** Dashes that run towards the target and taper off. They thicken and close into one line as the shot nears. */
function traceAim(pen: Pen, warning: Warning, strip: string, width: number, alpha: number): void {
  const { angle, reach, clearance, progress } = warning;
  const length = AIM_DASH_GAP * (0.6 + 0.4 * progress);
  for (let along = clearance + ((progress * 6) % 1) * AIM_DASH_GAP; along < reach; along += AIM_DASH_GAP) {
    const end = ahead(warning, angle, Math.min(reach, along + length));
    const taper = Math.min(1, (reach - along) / AIM_TAPER + 0.25);
    pen.line(strip, ahead(warning, angle, along), end, width * (0.75 + 0.35 * progress) * taper, alpha);
  }
}

/** Chevrons that point the way that a charge will go. */
function chevrons(pen: Pen, warning: Warning, alpha: number): void {
  const { angle, reach, width, clearance, progress } = warning;
  const gap = Math.min(width, WIDEST_CHEVRON);
  for (let along = clearance + gap * (0.5 + ((progress * 4) % 1)); along < reach; along += gap) {
    const tip = ahead(warning, angle, along);
    for (const sweep of [-2.2, 2.2])
      pen.line('bar-red', tip, ahead(tip, angle + sweep, gap * 0.4), gap * 0.07, alpha);
  }
}

function fan(pen: Pen, warning: Warning, reach: number, alpha: number): void {
  const wedges = Math.ceil(warning.width / WEDGE_ANGLE);
  const step = warning.width / wedges;
  for (let wedge = 0.5; wedge < wedges; wedge++) {
    const angle = warning.angle - warning.width / 2 + wedge * step;
    pen.stretch(
      'wedge-red',
      ahead(warning, angle, reach / 2),
      angle,
      reach,
      2 * reach * Math.tan(step / 2),
      alpha,
    );
  }
}

function warningOf(context: DrawContext, telegraph: Telegraph): Warning {
  const { direction, reach, width } = telegraph;
  const { bodies } = context.world;
  const owner = bodies.indexOf(telegraph.owner);
  const { x, y } = owner !== NONE && telegraph.follows ? placeOf(context, owner) : telegraph;
  const clearance = owner === NONE ? 0 : Math.min(reach, bodies.radius[owner]);
  const progress = progressOf(context, telegraph);
  return { x, y, angle: angleOf(direction), reach, width, clearance, progress };
}

function presenceOf({ tick }: DrawContext, { startTick }: Telegraph): number {
  return clamp((tick - startTick + 2) / APPEAR_TICKS, 0, 1);
}

export function drawTelegraphFills(context: DrawContext): void {
  const alpha = context.options.highContrast ? 0.26 : 0.16;
  for (const telegraph of context.world.telegraphs) {
    SHAPES[telegraph.shape].fill(
      context.pen,
      warningOf(context, telegraph),
      alpha * presenceOf(context, telegraph),
    );
  }
}

/** The bodies of a coming herd, as embers that swell until they hatch. */
export function drawComingHerds({ pen, run, tick }: DrawContext): void {
  for (const herd of run?.sector.comingHerds ?? []) {
    const nearness = remaining(herd.tick - tick, HERD_WARNING_TICKS * EMBER.lead);
    for (const at of herd.places) pen.glow('magenta', at, mix(EMBER.first, EMBER.last, nearness), nearness);
  }
}

export function drawTelegraphOutlines(context: DrawContext): void {
  const { pen, emphasis, options } = context;
  const width = (options.highContrast ? 0.8 : 0.5) * emphasis;
  for (const telegraph of context.world.telegraphs) {
    const warning = warningOf(context, telegraph);
    const presence = presenceOf(context, telegraph);
    const { trace } = SHAPES[telegraph.shape];
    trace(pen, warning, 'bar-dark', width * 3.6, 0.65 * presence);
    trace(pen, warning, 'beam-red', width * 1.5, 0.6 * presence);
    trace(pen, warning, 'bar-red', width * 1.2, presence);
    // It heats from red to white as the attack nears, so that of many warnings the next stands out.
    trace(pen, warning, 'bar-white', width * 0.6, (0.35 + 0.65 * warning.progress) * presence);
  }
}
