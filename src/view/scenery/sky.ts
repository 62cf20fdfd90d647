// The layers behind the battle. The farther one is, the less it slides as the camera moves.
import { clamp } from '../../sim/read';
import type { DrawContext } from '../drawContext';
import type { Pen } from '../sprites/pen';
import { grain } from './noise';
import type { Palette } from './palettes';
import { NEBULA, PLANET_RADIUS } from './skyDrawings';

/** The nebula is this much larger than the screen, and slides by no more than the difference. */
const NEBULA_SLACK = 0.16;
const PLANET_SLIDE = 0.22;
/** `size` is in screen heights, and `slide` is the share of the camera's motion. */
const STAR_LAYERS = [
  { count: 150, size: 0.007, slide: 0.05, alpha: 0.55 },
  { count: 46, size: 0.011, slide: 0.1, alpha: 0.65 },
  { count: 10, size: 0.02, slide: 0.17, alpha: 0.7 },
];

export function drawSky(pen: Pen, palette: Palette, context: DrawContext): void {
  const { view, world, options } = context;
  if (options.highContrast) return pen.stretch('void', view, 0, view.width + 2, view.height + 2);
  const acrossX = clamp(view.x / (world.terrain.arena.width / 2), -1, 1);
  const acrossY = clamp(view.y / (world.terrain.arena.width / 2), -1, 1);
  const behind = (x: number, y: number, slide: number): { x: number; y: number } => ({
    x: view.x + (x - acrossX * slide) * view.height,
    y: view.y + (y - acrossY * slide) * view.height,
  });

  const slack = NEBULA_SLACK * view.height;
  const cover = Math.max((view.width + slack) / NEBULA.width, (view.height + slack) / NEBULA.height);
  pen.stamp('nebula', behind(0, 0, NEBULA_SLACK * 0.48), cover);
  drawStars(pen, context);
  const { planet } = palette;
  pen.stamp(
    'planet',
    behind(planet.x, planet.y, PLANET_SLIDE),
    (planet.radius * view.height) / PLANET_RADIUS,
  );
}

function drawStars({ layer, sheet }: Pen, { view, time }: DrawContext): void {
  const sprites = [sheet.sprite('star-white'), sheet.sprite('star-blue')];
  const wrap = (share: number): number => (share - Math.floor(share) - 0.5) * 1.04;
  STAR_LAYERS.forEach(({ count, size, slide, alpha }, depth) => {
    // Measured against a fixed span, so that a zoom does not send the stars flying.
    const slidX = (view.x * slide) / 256;
    const slidY = (view.y * slide) / 144;
    for (let star = 0; star < count; star++) {
      const x = view.x + wrap(grain(star, depth) - slidX) * view.width;
      const y = view.y + wrap(grain(star, depth + 10) - slidY) * view.height;
      const sprite = sprites[star % 2];
      const scale = (size * view.height) / sprite.height;
      layer.draw(sprite, x, y, 1, 0, scale, scale, alpha * (0.7 + 0.3 * Math.sin(time * 1.3 + star * 2.4)));
    }
  });
}
