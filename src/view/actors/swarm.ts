// The swarm's fast path: one pass over the bodies' own arrays, with no lookup by name, no trigonometry
// and no allocation for each body.
import { Layer } from '../../sim/layers';
import { Flag } from '../../sim/physics/bodies';
import type { Kind } from '../../sim/world';
import type { Waves } from '../effects/waves';
import type { DrawContext } from '../drawContext';
import { flashOf } from '../sprites/artwork';
import type { Sheet, Sprite } from '../sprites/sheet';
import { SpawnGrowth } from './spawnGrowth';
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
}

const STROKE_STEPS = 64;
const STROKE = Float32Array.from({ length: STROKE_STEPS }, (_, step) =>
  Math.sin((step * 2 * Math.PI) / STROKE_STEPS),
);
const STROKES_PER_SECOND = 2.2;
/** Neighbours are nearly in step, so the stroke runs through a crowd as a ripple. */
const RIPPLE_STEPS_PER_UNIT = 1.1;
const STRETCH = 0.09;
/** Kinds that attack from afar are lit from behind, so that they can be picked out of a crowd. */
const BEACON = { leastRadius: 1.5, scale: 0.3 };
/** Over this range of emphasis, bodies change to their far frames one by one. */
const FAR = { from: 1.4, until: 1.7, steps: 32 };
/** A crest is a thin band that travels, so it keeps this much of its light while hit flashes are muted. */
const LEAST_CREST = 0.65;
const CULL_MARGIN = 10;

export class Swarm {
  private readonly looks: Look[] = [];
  private readonly crown: Sprite;
  private readonly beacon: Sprite;
  private readonly spawnGrowth = new SpawnGrowth();

  constructor(sheet: Sheet, kinds: readonly Kind[]) {
    this.crown = sheet.sprite('elite-crown');
    this.beacon = sheet.sprite('glow-white');
    kinds.forEach((kind, index) => {
      if (kind.role !== 'swarm') return;
      const { id, radius, behaviour } = kind;
      const framesOf = (name: string): Look['frames'] => [sheet.sprite(name), sheet.sprite(`${name}-b`)];
      this.looks[index] = {
        frames: framesOf(id),
        farFrames: framesOf(sheet.sprites.has(`${id}-far`) ? `${id}-far` : id),
        flash: sheet.sprite(flashOf(id)),
        weapon: sheet.sprites.get(`${id}-weapon`),
        radius,
        beacon: behaviour && radius > BEACON.leastRadius ? radius * BEACON.scale : 0,
      };
    });
  }

  draw(context: DrawContext, waves: Waves): void {
    const { view, blend, tick, hitFlash } = context;
    const { layer } = context.pen;
    const { bodies } = context.world;
    const { previousX, previousY, headingX, headingY, hurtTick, serial } = bodies;
    const { x: viewX, y: viewY } = view;
    const [reachX, reachY] = [view.width / 2 + CULL_MARGIN, view.height / 2 + CULL_MARGIN];
    const beat = context.time * STROKES_PER_SECOND * STROKE_STEPS;
    const beaconAlpha = context.options.highContrast ? 0.8 : 0.5;
    const crestWhiteness = 0.6 * Math.max(hitFlash, LEAST_CREST * context.options.flash);
    const farSteps = Math.floor((FAR.steps * (context.emphasis - FAR.from)) / (FAR.until - FAR.from));
    const grownUpTo = this.spawnGrowth.observe(bodies, context.easeSeconds);

    for (let index = 0; index < bodies.count; index++) {
      if (bodies.layer[index] !== Layer.Swarm) continue;
      const x = previousX[index] + (bodies.x[index] - previousX[index]) * blend;
      const y = previousY[index] + (bodies.y[index] - previousY[index]) * blend;
      if (Math.abs(x - viewX) > reachX || Math.abs(y - viewY) > reachY) continue;

      const look = this.looks[bodies.kind[index]];
      const step = beat + (x + y * 0.6) * RIPPLE_STEPS_PER_UNIT + (serial[index] & 7);
      const stroke = STROKE[step & (STROKE_STEPS - 1)];
      const swell = waves.swellAt(x, y);
      let scale = (bodies.radius[index] / look.radius) * (1 + swell * 0.55);
      let whiteness = swell * crestWhiteness;
      if (serial[index] > grownUpTo) scale *= this.spawnGrowth.scaleOf(serial[index]);
      if (hurtTick[index] > 0 && tick - hurtTick[index] < SPRING_TICKS) {
        const ticks = Math.max(0, tick - hurtTick[index]);
        scale *= 1 + 0.4 * springAfter(ticks);
        whiteness += flashAfter(ticks) * hitFlash;
      }

      const facingX = headingX[index];
      const facingY = headingY[index];
      const length = scale * (1 + STRETCH * stroke);
      const width = scale * (1 - STRETCH * stroke);
      if (look.beacon > 0)
        layer.draw(this.beacon, x, y, 1, 0, look.beacon * scale, look.beacon * scale, beaconAlpha);
      if (bodies.flags[index] & Flag.Elite) {
        layer.draw(this.crown, x, y, facingX, facingY, scale * look.radius, scale * look.radius, 1);
      }
      const frames = (serial[index] & (FAR.steps - 1)) < farSteps ? look.farFrames : look.frames;
      layer.draw(frames[stroke > 0 ? 1 : 0], x, y, facingX, facingY, length, width, 1);
      if (look.weapon) layer.draw(look.weapon, x, y, facingX, facingY, scale, scale, 1);
      if (whiteness > 0.04) layer.draw(look.flash, x, y, facingX, facingY, length, width, whiteness);
    }
  }
}
