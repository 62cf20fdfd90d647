// Packs drawings into one canvas. Canvas textures, unlike render textures, survive a lost WebGL context.

/** Something to rasterise. It paints in world units, about its pivot. */
export interface Drawing {
  name: string;
  width: number;
  height: number;
  /** Multiplies the sheet's resolution: above 1 for what is drawn enlarged, below for what is soft. */
  density?: number;
  /** Adds its light to what is beneath, instead of covering it. */
  additive?: boolean;
  /** Paint that runs over the edges lands in the gutter, which keeps a stretched sprite's ends solid. */
  paint: (context: CanvasRenderingContext2D) => void;
}

export interface Sprite {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly additive: boolean;
  /** Its place on the sheet, in pixels. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Pixels round each sprite, so that smaller mipmaps do not mix neighbours. */
const GUTTER = 6;

export class Sheet {
  readonly sprites = new Map<string, Sprite>();

  constructor(private readonly drawings: readonly Drawing[]) {
    for (const { name, width, height, additive = false } of drawings) {
      this.sprites.set(name, { name, width, height, additive, left: 0, top: 0, right: 0, bottom: 0 });
    }
  }

  sprite(name: string): Sprite {
    const sprite = this.sprites.get(name);
    if (!sprite) throw new Error(`There is no sprite named "${name}".`);
    return sprite;
  }

  /** Places the sprites on shelves, tallest first, and returns the height that they take. */
  pack(pixelsPerUnit: number, sheetWidth: number): number {
    const boxes = this.drawings.map(({ name, width, height, density = 1 }) => ({
      sprite: this.sprite(name),
      width: Math.ceil(width * density * pixelsPerUnit),
      height: Math.ceil(height * density * pixelsPerUnit),
    }));
    let x = 0;
    let shelfTop = 0;
    let shelfBottom = 0;
    for (const { sprite, width, height } of boxes.sort((first, second) => second.height - first.height)) {
      if (x + width + 2 * GUTTER > sheetWidth) [x, shelfTop] = [0, shelfBottom];
      sprite.left = x + GUTTER;
      sprite.top = shelfTop + GUTTER;
      sprite.right = sprite.left + width;
      sprite.bottom = sprite.top + height;
      x = sprite.right + GUTTER;
      shelfBottom = Math.max(shelfBottom, sprite.bottom + GUTTER);
    }
    return shelfBottom;
  }

  /** Paints the sprites where `pack` last put them. */
  rasterise(width: number, height: number): HTMLCanvasElement {
    const context = createCanvas(width, height);
    for (const drawing of this.drawings) {
      const { left, top, right, bottom } = this.sprite(drawing.name);
      context.save();
      context.beginPath();
      context.rect(left - GUTTER, top - GUTTER, right - left + 2 * GUTTER, bottom - top + 2 * GUTTER);
      context.clip();
      context.translate((left + right) / 2, (top + bottom) / 2);
      context.scale((right - left) / drawing.width, (bottom - top) / drawing.height);
      drawing.paint(context);
      context.restore();
    }
    return context.canvas;
  }
}

export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`The browser refused a ${width}×${height} canvas for the game's art.`);
  return context;
}
