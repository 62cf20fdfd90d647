// Shock rings. Each is drawn as a ring, and also swells the crowd and lights the floor as it passes.
// Testing every body against every ring would be too slow, so the rings are first laid onto a coarse grid.
import type { Point } from '../../sim/read';
import { emphasisOf, type Viewport } from '../camera';
import { easeOut } from '../easing';
import type { Colour } from '../sprites/colours';
import type { Pen } from '../sprites/pen';

/** How a wave differs from a whole ring that spreads. Angles are radians. */
export interface WaveForm {
  from?: number;
  sweep?: number;
  isInward?: boolean;
}

export interface Wave extends Point {
  colour: Colour;
  reach: number;
  life: number;
  /** From 0 to 1. */
  strength: number;
  /** Negative while it waits to begin. */
  age: number;
  form?: WaveForm;
}

const MOST_WAVES = 28;
const COLUMNS = 128;
const ROWS = 72;
/** The swell runs on past the ring that is drawn. */
const SWELL_REACH = 1.7;
const SWELL_LIFE = 1.8;
/** When the camera stands back, a blast of this reach or more carries its swell far out across the tide. */
const CARRYING_REACH = 13;
/** Such swells start at least this far apart, or a barrage would make the whole tide flicker. */
const CARRYING_GAP_SECONDS = 0.5;

export class Waves {
  private waves: Wave[] = [];
  private readonly swell = new Float32Array(COLUMNS * ROWS);
  private readonly carrying = new WeakSet<Wave>();
  private sinceCarrying = Infinity;
  private emphasis = 1;
  private left = 0;
  private top = 0;
  private columnsPerUnit = 0;
  private rowsPerUnit = 0;

  /** When there are too many, the smallest gives way. */
  add(wave: Wave): void {
    if (wave.reach >= CARRYING_REACH && this.sinceCarrying >= CARRYING_GAP_SECONDS) {
      this.carrying.add(wave);
      this.sinceCarrying = 0;
    }
    this.waves.push(wave);
    if (this.waves.length > MOST_WAVES) this.waves.sort((first, second) => second.reach - first.reach).pop();
  }

  advance(seconds: number): void {
    this.sinceCarrying += seconds;
    this.waves = this.waves.filter(
      (wave) => (wave.age += seconds) < wave.life * SWELL_LIFE * this.carryOf(wave),
    );
  }

  /** Prepares `swellAt` for a frame. */
  cover(view: Viewport): void {
    this.left = view.x - view.width / 2;
    this.top = view.y - view.height / 2;
    this.columnsPerUnit = COLUMNS / view.width;
    this.rowsPerUnit = ROWS / view.height;
    this.emphasis = emphasisOf(view);
    this.swell.fill(0);
    for (const wave of this.waves) if (wave.age >= 0 && !wave.form) this.lay(wave);
  }

  /** From 0 away from any ring to 1 on its crest. */
  swellAt(x: number, y: number): number {
    const column = ((x - this.left) * this.columnsPerUnit) | 0;
    const row = ((y - this.top) * this.rowsPerUnit) | 0;
    return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS ? this.swell[row * COLUMNS + column] : 0;
  }

  draw(pen: Pen): void {
    for (const { x, y, colour, reach, life, strength, age, form } of this.waves) {
      if (age < 0 || age > life) continue;
      const progress = age / life;
      const crest = reach * (form?.isInward ? 1 - 0.8 * progress : 0.4 + 0.6 * easeOut(progress));
      const width = Math.min(crest * 0.45, 3 + reach * 0.09);
      pen.arc(
        `wave-${colour}`,
        { x, y, radius: crest - width / 2 },
        width,
        strength * (1 - progress),
        form?.from,
        form?.sweep,
      );
    }
  }

  /** How many times farther and longer than usual a wave's swell runs. */
  private carryOf(wave: Wave): number {
    return this.carrying.has(wave) ? this.emphasis : 1;
  }

  private lay(wave: Wave): void {
    const { x, y, reach, life, strength, age } = wave;
    const { emphasis } = this;
    const carry = this.carryOf(wave);
    const progress = age / (life * SWELL_LIFE * carry);
    const crest = reach * SWELL_REACH * emphasis * carry ** 1.5 * (0.1 + 0.9 * progress * (2 - progress));
    const halfWidth = (3 + reach * 0.07) * emphasis * Math.sqrt(carry);
    const height = strength * (1 - progress);
    const outer = crest + halfWidth;
    const firstColumn = Math.max(0, Math.floor((x - outer - this.left) * this.columnsPerUnit));
    const lastColumn = Math.min(COLUMNS - 1, (x + outer - this.left) * this.columnsPerUnit);
    const firstRow = Math.max(0, Math.floor((y - outer - this.top) * this.rowsPerUnit));
    const lastRow = Math.min(ROWS - 1, (y + outer - this.top) * this.rowsPerUnit);
    for (let row = firstRow; row <= lastRow; row++) {
      const awayY = this.top + (row + 0.5) / this.rowsPerUnit - y;
      for (let column = firstColumn; column <= lastColumn; column++) {
        const awayX = this.left + (column + 0.5) / this.columnsPerUnit - x;
        const swell = height * (1 - Math.abs(Math.sqrt(awayX * awayX + awayY * awayY) - crest) / halfWidth);
        if (swell > this.swell[row * COLUMNS + column]) this.swell[row * COLUMNS + column] = swell;
      }
    }
  }
}
