// The swarm's fast path: plain loops over the bodies' own arrays, with no lookup by name, no trigonometry
// and no allocation for each body.
import { type Bodies, clamp, Flag, type Kind, Layer, type Point } from '../../sim/read';
import type { Waves } from '../effects/waves';
import type { DrawContext } from '../drawContext';
import { flashOf } from '../sprites/artwork';
import type { Sheet, Sprite } from '../sprites/sheet';
import { SpawnGrowth } from './spawnGrowth';
import { Density } from './density';
import { drawHerds } from './herds';
import { flashAfter, SPRING_TICKS, springAfter } from './hitReaction';

interface Look {
  /** Two frames of its stroke. */
  frames: [Sprite, Sprite];
  /** The same from afar, where detail would blur to grey: plain, and unlike in brightness. */
  farFrames: [Sprite, Sprite];
  flash: Sprite;
  weapon: Sprite | undefined;
  radius: number;
  /** The scale of the light behind it, or 0. */
  beacon: number;
  /** Whether it fades into a herd's mass. Large and armed kinds do not, as they are the ones to watch. */
  fades: boolean;
}

const STROKE_STEPS = 64;
const STROKE = Float32Array.from({ length: STROKE_STEPS }, (_, step) =>
  Math.sin((step * 2 * Math.PI) / STROKE_STEPS),
);
const STROKES_PER_SECOND = 2.2;
/** Neighbours are nearly in step, so the stroke runs through a crowd as a wave. */
const STROKE_STEPS_PER_UNIT = 1.1;
const STRETCH = 0.09;
/** Kinds that attack from afar are lit from behind, so that they can be picked out of a crowd. */
const BEACON = { leastRadius: 1.5, scale: 0.3 };
/** Over this range of emphasis, bodies change to their far frames one by one. */
const FAR = { from: 1.4, until: 1.7, steps: 32 };
/** A crest is a thin band that travels, so it keeps this much of its light while hit flashes are muted. */
const LEAST_CREST = 0.65;
/** Bodies on a ripple's crest grow, pale, and in a close view light the mass beneath them. */
const CREST = { growth: 0.55, paleness: 0.5, glowFrom: 0.15, glowScale: 0.36 };
/** Deep in a herd, small bodies fade by up to `most`, which leaves its front rank the brightest. */
const FADE = { largestRadius: 1.5, most: 0.52, fromDensity: 0.045, overDensity: 0.035 };
/** A body that is pushed backwards flattens and pales, over this range of units a tick. */
const SHOVE = { from: 0.12, over: 0.7, squash: 0.3, paleness: 0.6 };
/** What a pilot holds is the brightest of the swarm: it pales by this much, and never fades. */
const HELD_PALENESS = 0.3;
const FAINTEST_FLASH = 0.07;
const CULL_MARGIN = 10;
/** A crest fainter than this would not show on a speck. */
const FAINTEST_SWELL = 0.03;

/** Specks take their fade from the patch of the view that they are in. It is 0 where a crest is passing. */
const PATCHES = { columns: 128, rows: 72 };
const patchAlpha = new Float32Array(PATCHES.columns * PATCHES.rows);

function strokeStep(beat: number, x: number, y: number, serial: number): number {
  return (beat + (x + y * 0.6) * STROKE_STEPS_PER_UNIT + (serial & 7)) & (STROKE_STEPS - 1);
}

function frameAt(step: number): number {
  return +(step < STROKE_STEPS / 2);
}

function depthAt(density: Density, x: number, y: number): number {
  return clamp((density.at(x, y) - FADE.fromDensity) / FADE.overDensity, 0, 1);
}

export class Swarm {
  /** By kind. A boss's parts have none, as they are drawn with it. */
  private readonly looks: (Look | undefined)[] = [];
  private readonly crown: Sprite;
  private readonly glow: Sprite;
  private readonly spawnGrowth = new SpawnGrowth();
  private readonly density = new Density();
  /** The kind that a tide is mostly made of. From afar it is drawn as specks. */
  private readonly commonKind: number;
  /** The indices of the bodies that this frame draws in full. */
  private detailed = new Int32Array(0);

  constructor(sheet: Sheet, kinds: readonly Kind[]) {
    this.crown = sheet.sprite('elite-crown');
    this.glow = sheet.sprite('glow-magenta');
    this.commonKind = kinds.findIndex(({ role }) => role === 'swarm');
    kinds.forEach((kind, index) => {
      if (kind.role !== 'swarm') return;
      const { id, radius, mind } = kind;
      const framesOf = (name: string): Look['frames'] => [sheet.sprite(name), sheet.sprite(`${name}-b`)];
      this.looks[index] = {
        frames: framesOf(id),
        farFrames: framesOf(sheet.sprites.has(`${id}-far`) ? `${id}-far` : id),
        flash: sheet.sprite(flashOf(id)),
        weapon: sheet.sprites.get(`${id}-weapon`),
        radius,
        beacon: mind && radius > BEACON.leastRadius ? radius * BEACON.scale : 0,
        fades: !mind && radius <= FADE.largestRadius,
      };
    });
  }

  /** Call before `drawBodies` in each frame. */
  drawMass(context: DrawContext, ship: Point | null): void {
    this.density.measure(context);
    drawHerds(context.pen, this.density, ship);
  }

  drawBodies(context: DrawContext, ripples: Waves): void {
    const { bodies } = context.world;
    const grownUpTo = this.spawnGrowth.observe(bodies, context.easeSeconds);
    if (this.detailed.length < bodies.count) this.detailed = new Int32Array(bodies.capacity);
    const look = this.looks[this.commonKind];
    const isFar = look && context.emphasis >= FAR.until;
    if (isFar) this.shade(context, ripples);
    const count = isFar ? this.drawSpecks(context, look, grownUpTo) : this.listAll(bodies);
    this.drawDetailed(context, ripples, grownUpTo, count);
  }

  private listAll({ count, layer }: Bodies): number {
    let listed = 0;
    for (let index = 0; index < count; index++)
      if (layer[index] === Layer.Swarm) this.detailed[listed++] = index;
    return listed;
  }

  private shade({ view, emphasis }: DrawContext, ripples: Waves): void {
    const { columns, rows } = PATCHES;
    for (let row = 0; row < rows; row++) {
      const y = view.y + ((row + 0.5) / rows - 0.5) * view.height;
      for (let column = 0; column < columns; column++) {
        const x = view.x + ((column + 0.5) / columns - 0.5) * view.width;
        const isCalm = ripples.swellAt(x, y) < FAINTEST_SWELL;
        patchAlpha[row * columns + column] = isCalm
          ? 1 - (FADE.most / emphasis) * depthAt(this.density, x, y)
          : 0;
      }
    }
  }

  /** Draws the common bodies to which nothing is happening. Lists the rest in `detailed`, and returns how many. */
  private drawSpecks(
    { pen, world: { bodies }, view, blend, tick, time }: DrawContext,
    look: Look,
    grownUpTo: number,
  ): number {
    const { count, layer, kind, radius, previousX, previousY, headingX, headingY, hurtTick, serial } = bodies;
    const { x: nextX, y: nextY, stagger } = bodies;
    const { detailed, commonKind } = this;
    const { columns, rows } = PATCHES;
    const { farFrames, radius: commonRadius } = look;
    const left = view.x - view.width / 2;
    const top = view.y - view.height / 2;
    const columnsPerUnit = columns / view.width;
    const rowsPerUnit = rows / view.height;
    const beat = Math.floor(time * STROKES_PER_SECOND * STROKE_STEPS);
    const healedTick = Math.max(0, Math.floor(tick) - SPRING_TICKS);
    const specks = pen.layer.beginSpecks(farFrames[0]);
    let listed = 0;
    for (let index = 0; index < count; index++) {
      if (layer[index] !== Layer.Swarm) continue;
      if (
        kind[index] !== commonKind ||
        radius[index] !== commonRadius ||
        hurtTick[index] > healedTick ||
        serial[index] > grownUpTo
      ) {
        detailed[listed++] = index;
        continue;
      }
      const x = previousX[index] + (nextX[index] - previousX[index]) * blend;
      const y = previousY[index] + (nextY[index] - previousY[index]) * blend;
      const column = (x - left) * columnsPerUnit;
      const row = (y - top) * rowsPerUnit;
      if (column < 0 || row < 0 || column >= columns || row >= rows) continue;
      const alpha = patchAlpha[(row | 0) * columns + (column | 0)];
      if (alpha === 0 || stagger[index] > 0) detailed[listed++] = index;
      else
        specks.add(
          farFrames[frameAt(strokeStep(beat, x, y, serial[index]))],
          x,
          y,
          headingX[index],
          headingY[index],
          alpha,
        );
    }
    return listed;
  }

  private drawDetailed(context: DrawContext, ripples: Waves, grownUpTo: number, count: number): void {
    const { view, blend, tick, hitFlash } = context;
    const { layer } = context.pen;
    const { bodies } = context.world;
    const { previousX, previousY, headingX, headingY, hurtTick, serial } = bodies;
    const { x: viewX, y: viewY } = view;
    const [reachX, reachY] = [view.width / 2 + CULL_MARGIN, view.height / 2 + CULL_MARGIN];
    const beat = context.time * STROKES_PER_SECOND * STROKE_STEPS;
    const beaconAlpha = context.options.highContrast ? 1 : 0.9;
    const crestLight = Math.max(hitFlash, LEAST_CREST * context.options.flash);
    const mostFade = FADE.most / context.emphasis;
    const farSteps = Math.floor((FAR.steps * (context.emphasis - FAR.from)) / (FAR.until - FAR.from));

    for (let each = 0; each < count; each++) {
      const index = this.detailed[each];
      const movedX = bodies.x[index] - previousX[index];
      const movedY = bodies.y[index] - previousY[index];
      const x = previousX[index] + movedX * blend;
      const y = previousY[index] + movedY * blend;
      if (Math.abs(x - viewX) > reachX || Math.abs(y - viewY) > reachY) continue;

      const look = this.looks[bodies.kind[index]];
      if (!look) continue;
      const step = strokeStep(beat, x, y, serial[index]);
      const swell = ripples.swellAt(x, y);
      let scale = (bodies.radius[index] / look.radius) * (1 + swell * CREST.growth);
      let paleness = swell * crestLight * CREST.paleness;
      if (serial[index] > grownUpTo) scale *= this.spawnGrowth.scaleOf(serial[index]);
      if (hurtTick[index] > 0 && tick - hurtTick[index] < SPRING_TICKS) {
        const ticks = Math.max(0, tick - hurtTick[index]);
        scale *= 1 + 0.4 * springAfter(ticks);
        paleness += flashAfter(ticks) * hitFlash;
      }

      const facingX = headingX[index];
      const facingY = headingY[index];
      const shove = clamp((-movedX * facingX - movedY * facingY - SHOVE.from) / SHOVE.over, 0, 1);
      const stretch = STRETCH * STROKE[step] - SHOVE.squash * shove;
      const length = scale * (1 + stretch);
      const width = scale * (1 - stretch);
      const isHeld = (bodies.flags[index] & Flag.Held) !== 0;
      if (isHeld) paleness += HELD_PALENESS;
      const depth = look.fades && !isHeld && bodies.stagger[index] === 0 ? depthAt(this.density, x, y) : 0;
      const alpha = 1 - mostFade * depth * (1 - swell) * (1 - shove);
      paleness += shove * SHOVE.paleness * hitFlash;
      if (swell > CREST.glowFrom && farSteps <= 0) {
        layer.draw(
          this.glow,
          x,
          y,
          1,
          0,
          CREST.glowScale,
          CREST.glowScale,
          (swell - CREST.glowFrom) * crestLight,
        );
      }
      if (look.beacon > 0)
        layer.draw(this.glow, x, y, 1, 0, look.beacon * scale, look.beacon * scale, beaconAlpha);
      if (bodies.flags[index] & Flag.Elite) {
        layer.draw(this.crown, x, y, facingX, facingY, scale * look.radius, scale * look.radius, 1);
      }
      const frames = (serial[index] & (FAR.steps - 1)) < farSteps ? look.farFrames : look.frames;
      layer.draw(frames[frameAt(step)], x, y, facingX, facingY, length, width, alpha);
      if (look.weapon) layer.draw(look.weapon, x, y, facingX, facingY, scale, scale, 1);
      if (paleness > FAINTEST_FLASH) layer.draw(look.flash, x, y, facingX, facingY, length, width, paleness);
    }
  }
}
