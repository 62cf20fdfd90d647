import type { Sprite } from './sheet';

export interface SpeckRun {
  add(sprite: Sprite, x: number, y: number, facingX: number, facingY: number, alpha: number): void;
}

/** A pool of sprites from one sheet, filled afresh each frame. Later ones cover earlier ones. */
export interface SpriteLayer {
  begin(): void;
  /** `facing` is a unit vector, so that a body's heading needs no trigonometry. */
  draw(
    sprite: Sprite,
    x: number,
    y: number,
    facingX: number,
    facingY: number,
    scaleX: number,
    scaleY: number,
    alpha: number,
  ): void;
  /**
   * Begins the frame's one run of specks, which is the quickest way to draw very many of a small, round sprite.
   * They are all the size of `model`.
   */
  beginSpecks(model: Sprite): SpeckRun;
  /** Bends a strip along part of a circle, with its top outwards. */
  arc(
    sprite: Sprite,
    x: number,
    y: number,
    radius: number,
    width: number,
    from: number,
    sweep: number,
    alpha: number,
  ): void;
  end(): void;
  /** Destroys the sprites that the pool has grown, so that a large fight costs nothing once it is over. */
  release(): void;
}

/** Enough straight pieces that an arc strays under a twentieth of a unit from its circle. */
export function piecesInArc(radius: number, sweep: number): number {
  return Math.ceil(Math.abs(sweep) * Math.max(4, 1.6 * Math.sqrt(Math.max(0, radius))));
}
