// The whole picture without a browser: a layer that records what it is asked to draw.
import type { Run } from '../../src/sim/state/run';
import type { World } from '../../src/sim/state/world';
import { Battlefield } from '../../src/view/battlefield';
import { FlashLimiter } from '../../src/view/effects/flashLimiter';
import { artworkDrawings } from '../../src/view/sprites/artwork';
import { createAtlas } from '../../src/view/sprites/atlas';
import type { SpriteLayer } from '../../src/view/sprites/layer';
import type { Picture, ViewOptions } from '../../src/view/renderer';

export const atlas = createAtlas(
  artworkDrawings(() => {
    throw new Error('Nothing is rasterised here.');
  }),
);

export const named = <Mark extends { name: string }>(marks: Mark[], pattern: RegExp) =>
  marks.filter(({ name }) => pattern.test(name));

export function recorder(world: World, run: Run | null = null, options: Partial<ViewOptions> = {}) {
  let marks: { name: string; x: number; y: number; alpha: number; numbers: number[] }[] = [];
  const record: SpriteLayer['draw'] = ({ name }, ...numbers) => {
    marks.push({ name, x: numbers[0], y: numbers[1], alpha: numbers[6], numbers });
  };
  const beginSpecks: SpriteLayer['beginSpecks'] = () => ({
    add: (sprite, x, y, facingX, facingY, alpha) => record(sprite, x, y, facingX, facingY, 1, 1, alpha),
  });
  const layer: SpriteLayer = {
    begin: () => (marks = []),
    beginSpecks,
    draw: record,
    arc: record,
    end() {},
    release() {},
  };
  const limiter = new FlashLimiter();
  const full = { effects: 1, shake: 1, flash: 1, highContrast: false, ...options };
  const battlefield = new Battlefield(world, layer, atlas, full, limiter);
  return {
    battlefield,
    /** Draws the last step, and returns what was drawn, from the bottom up. */
    show(picture: Partial<Picture> = {}) {
      const { events } = world;
      limiter.advance(1 / 60);
      battlefield.show({
        world,
        run,
        events,
        blend: 1,
        seconds: 1 / 60,
        camera: null,
        backdrop: false,
        ...picture,
      });
      return marks;
    },
  };
}
