import type { Waves } from '../effects/waves';
import type { DrawContext } from '../drawContext';
import { ahead } from '../sprites/pen';

const GRID_GAP = 16;
const HATCH_GAP = 8;
const ROCK_SPRITES = 4;
const ROCK_SPRITE_RADIUS = 10;

/** Faint marks in the plane of play. They show the ship's speed over the void, and shock rings light them. */
export function drawGrid({ pen, view, world, emphasis }: DrawContext, waves: Waves): void {
  const sprite = pen.sheet.sprite('grid-mark');
  const gap = GRID_GAP * 2 ** Math.floor(Math.log2(emphasis * emphasis));
  const first = (centre: number, seen: number, whole: number): number =>
    Math.ceil(Math.max(centre - seen / 2, -whole / 2) / gap) * gap;
  const right = Math.min(view.x + view.width / 2, world.terrain.arena.width / 2);
  const bottom = Math.min(view.y + view.height / 2, world.terrain.arena.height / 2);
  for (let y = first(view.y, view.height, world.terrain.arena.height); y <= bottom; y += gap) {
    for (let x = first(view.x, view.width, world.terrain.arena.width); x <= right; x += gap) {
      const swell = waves.swellAt(x, y);
      const scale = emphasis * (1 + swell);
      pen.layer.draw(sprite, x, y, 1, 0, scale, scale, 0.16 + swell);
    }
  }
}

/** A lit fence with hatching behind it, and shadow beyond. */
export function drawEdge({ pen, view, world, emphasis }: DrawContext): void {
  const { width, height } = world.terrain.arena;
  for (let side = 0; side < 4; side++) {
    const outwards = (side * Math.PI) / 2;
    const along = outwards + Math.PI / 2;
    const isUpright = side % 2 === 0;
    const [reach, length] = isUpright ? [width / 2, height] : [height / 2, width];
    const [seenOut, seenAlong] = isUpright ? [view.width, view.height] : [view.height, view.width];
    const beyond = view.x * Math.cos(outwards) + view.y * Math.sin(outwards) + seenOut / 2 - reach;
    if (beyond < -HATCH_GAP) continue;

    const middle = ahead({ x: 0, y: 0 }, outwards, reach);
    const centre = view.x * Math.cos(along) + view.y * Math.sin(along);
    if (beyond > 0) {
      // The upright sides shade the corners too.
      const shadow = ahead(ahead(middle, outwards, beyond / 2), along, isUpright ? centre : 0);
      pen.stretch('block-dark', shadow, along, isUpright ? seenAlong : length, beyond, 0.68);
    }
    const first =
      Math.ceil(Math.max(centre - seenAlong / 2 - HATCH_GAP, -length / 2) / HATCH_GAP) * HATCH_GAP;
    const last = Math.min(centre + seenAlong / 2 + HATCH_GAP, length / 2);
    for (let at = first; at <= last; at += HATCH_GAP) {
      pen.stretch('bar-steel', ahead(ahead(middle, along, at), outwards, 3.4), along + 0.9, 4.5, 1.4, 0.22);
    }
    pen.stretch('fade-steel', ahead(middle, outwards, -4), along, length, 8, 0.16);
    pen.stretch('beam-steel', middle, along, length, 0.8 * emphasis, 0.85);
  }
}

export function drawRocks({ pen, world }: DrawContext): void {
  world.terrain.rocks.forEach((rock, index) => {
    pen.stamp(`rock-${1 + (index % ROCK_SPRITES)}`, rock, rock.radius / ROCK_SPRITE_RADIUS);
  });
}
