// The SVG sprites in assets/, which are bundled as text so that they can be rasterised at any resolution.
import type { Drawing } from './sheet';

const SOURCES = import.meta.glob<string>('../../../assets/sprites/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const ADDITIVE = /^(glow-|spark-|ring-|muzzle|thruster)/;
/** Everything but these can be struck, and so needs a pale copy. */
const NEVER_STRUCK =
  /^(glow|spark|ring|sign|shot|debris|rock|boulder|pit|barricade|cracks|orb|muzzle|slam|thruster|heal|shield|arrow|reticle|pod|drop|elite|gate|rampart|bomb$|dam-|nest)|-(ring|eye|scale|weapon|wreck|shield|far|far-b)$/;
const DENSITIES: readonly [RegExp, number][] = [
  [/^glow-/, 0.5],
  [/^ring-/, 0.7],
  [/^(rock-|pit$)/, 1.6],
  [/^elite-crown/, 2.5],
];
/** A silhouette leaves out paint fainter than this, which is a sprite's baked glow. */
const SOLID_ALPHA = 150;
/** A struck body pales in its own colour, so that only the ship is ever white. */
const FLASH_COLOURS: readonly [RegExp, number[]][] = [
  [/^ship-/, [255, 255, 255]],
  [/-ally$|^core/, [120, 225, 255]],
  [/-enemy$|^pylon|^rival/, [255, 210, 140]],
];
const SWARM_FLASH_COLOUR = [255, 170, 214];
const GHOST_COLOUR = [170, 230, 50];

/** The name of a sprite's pale copy. Canvas cannot tint, so hit flashes are baked. */
export function flashOf(name: string): string {
  return `${name}-flash`;
}

/** The name of a ship's after-image. */
export function ghostOf(name: string): string {
  return `${name}-ghost`;
}

/** Every sprite and silhouette. `image` supplies the decoded SVG when the time comes to paint. */
export function artworkDrawings(image: (name: string) => CanvasImageSource): Drawing[] {
  return Object.entries(SOURCES).flatMap(([path, source]) => {
    const name = nameOf(path);
    const [, , width, height] = (/viewBox="([^"]+)"/.exec(source)?.[1] ?? '').split(' ').map(Number);
    if (!(width > 0 && height > 0)) throw new Error(`The sprite "${name}" has no usable viewBox.`);
    const drawing: Drawing = {
      name,
      width,
      height,
      additive: ADDITIVE.test(name),
      density: DENSITIES.find(([pattern]) => pattern.test(name))?.[1],
      paint: (context) => context.drawImage(image(name), -width / 2, -height / 2, width, height),
    };
    if (NEVER_STRUCK.test(name)) return [drawing];
    const colour = FLASH_COLOURS.find(([pattern]) => pattern.test(name))?.[1] ?? SWARM_FLASH_COLOUR;
    const flash = silhouette(drawing, flashOf(name), colour);
    if (!name.startsWith('ship-')) return [drawing, flash];
    return [drawing, flash, { ...silhouette(drawing, ghostOf(name), GHOST_COLOUR), additive: true }];
  });
}

export async function loadArtwork(onProgress: (fraction: number) => void): Promise<Drawing[]> {
  const images: Record<string, HTMLImageElement> = {};
  const entries = Object.entries(SOURCES);
  let loaded = 0;
  await Promise.all(
    entries.map(async ([path, source]) => {
      images[nameOf(path)] = await decode(nameOf(path), source);
      onProgress(++loaded / entries.length);
    }),
  );
  return artworkDrawings((name) => images[name]);
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1, -'.svg'.length);
}

function decode(name: string, source: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`The sprite "${name}" could not be loaded.`));
    image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  });
}

function silhouette(drawing: Drawing, name: string, colour: readonly number[]): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    drawing.paint(context);
    const { a: scaleX, d: scaleY, e: centreX, f: centreY } = context.getTransform();
    const [width, height] = [Math.round(drawing.width * scaleX), Math.round(drawing.height * scaleY)];
    const [left, top] = [Math.round(centreX - width / 2), Math.round(centreY - height / 2)];
    const pixels = context.getImageData(left, top, width, height);
    const { data } = pixels;
    for (let at = 0; at < data.length; at += 4) {
      for (let channel = 0; channel < 3; channel++) data[at + channel] = colour[channel];
      data[at + 3] = ((data[at + 3] - SOLID_ALPHA) * 255) / (255 - SOLID_ALPHA);
    }
    context.putImageData(pixels, left, top);
  };
  return { ...drawing, name, paint };
}
