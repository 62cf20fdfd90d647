// A pit by itself is the sprite that its id names. Pits that overlap are drawn as one chasm with one brink.
import { type Disc, distanceBetween, FULL_TURN, type Point } from '../../sim/read';
import { sees } from '../camera';
import type { DrawContext } from '../drawContext';
import { ahead, circle } from '../sprites/pen';
import { CHASM_STEPS } from './groundDrawings';

/** Rings sink into a pit, which tells it from a dark rock. */
const SINKING = { rings: 3, perSecond: 0.3 };
const TOOTH_GAP = 4;

interface Pit extends Disc {
  sprite: string;
  scale: number;
}

/** The places on a pit's rim that no other pit covers, each with the way out. */
function teethOf(pit: Disc, neighbours: readonly Disc[]): (Point & { angle: number })[] {
  const count = Math.round((FULL_TURN * pit.radius) / TOOTH_GAP);
  return Array.from({ length: count }, (_, tooth) => (FULL_TURN * tooth) / count)
    .map((angle) => ({ ...ahead(pit, angle, pit.radius), angle }))
    .filter((tooth) => neighbours.every((other) => distanceBetween(other, tooth) > other.radius + 1));
}

export class Pits {
  private readonly lone: Pit[] = [];
  private readonly joined: Pit[] = [];
  private readonly teeth: ReturnType<typeof teethOf> = [];

  constructor(pits: readonly Pit[]) {
    for (const pit of pits) {
      const neighbours = pits.filter(
        (other) => other !== pit && distanceBetween(other, pit) < other.radius + pit.radius,
      );
      if (neighbours.length === 0) this.lone.push(pit);
      else {
        this.joined.push(pit);
        this.teeth.push(...teethOf(pit, neighbours));
      }
    }
  }

  draw({ pen, view, time }: DrawContext): void {
    for (const pit of this.lone) {
      pen.stamp(pit.sprite, pit, pit.scale);
      for (let ring = 0; ring < SINKING.rings; ring++) {
        const left = 1 - ((time * SINKING.perSecond + ring / SINKING.rings) % 1);
        const alpha = 0.4 * left * Math.sin(Math.PI * left);
        pen.arc('bar-steel', circle(pit, pit.radius * 0.85 * left), 0.4 * left, alpha);
      }
    }
    const seen = this.joined.filter(({ x, y, radius }) => sees(view, x, y, radius - CHASM_STEPS[0].inset));
    CHASM_STEPS.forEach(({ inset }, step) => {
      for (const pit of seen) if (pit.radius > inset) pen.stamp(`chasm-${step}`, pit, pit.radius - inset);
    });
    for (const tooth of this.teeth) pen.stamp('chasm-tooth', tooth, 1, 1, tooth.angle);
  }
}
