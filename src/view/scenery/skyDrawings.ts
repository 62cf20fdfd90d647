// The sky's own sheet, painted pixel by pixel from a palette. Its units are pixels.
import { magnitude } from '../../sim/read';
import { mix } from '../easing';
import { block } from '../sprites/shapes';
import { createCanvas, type Drawing } from '../sprites/sheet';
import { clouds, grain, smoothStep } from './noise';
import type { Palette, Rgb } from './palettes';

export const NEBULA = { width: 768, height: 432 };
export const PLANET_RADIUS = 280;
/** How far the atmosphere reaches, in radii. */
const AIR = 1.12;
const SUNWARD = { x: -0.72, y: -0.6, z: -0.05 };

/** Red, green, blue and alpha, from 0 to 255. */
type Pixel = Float32Array;

export function skyDrawings(palette: Palette): Drawing[] {
  const planetSize = Math.round(2 * PLANET_RADIUS * AIR);
  return [
    shaded('nebula', NEBULA.width, NEBULA.height, (pixel, x, y) =>
      shadeNebula(pixel, palette, x / NEBULA.height, y / NEBULA.height),
    ),
    shaded('planet', planetSize, planetSize, (pixel, x, y) =>
      shadePlanet(pixel, palette, x / PLANET_RADIUS, y / PLANET_RADIUS),
    ),
    { ...block('void', '#000000'), density: 16 },
    star('star-white', '#dfe9ff'),
    star('star-blue', '#8fa8ff'),
  ];
}

function blend(pixel: Pixel, colour: Rgb, share: number): void {
  for (let channel = 0; channel < 3; channel++) pixel[channel] = mix(pixel[channel], colour[channel], share);
}

function shadeNebula(pixel: Pixel, { seed, space, haze, veil, shine }: Palette, x: number, y: number): void {
  const drift = clouds(x * 2 + seed, y * 2, 3);
  const dust = clouds(x * 4 - drift * 2 - seed, y * 5 + drift * 2, 4);
  // The clouds gather along one diagonal, as a galaxy's do, and thin out towards the corners.
  const belt = smoothStep(0.75, 0, Math.abs(y + x * (seed % 4 === 3 ? 0.35 : -0.35) + drift - 0.5));
  const middle = smoothStep(1.25, 0.35, magnitude(x, y));
  const body = belt > 0 ? clouds(x * 2.2 + drift * 1.4, y * 2.6 - drift * 1.2 + seed, 6) : 0;
  blend(pixel, space, 1);
  blend(pixel, veil, smoothStep(0.3, 0.8, drift) * middle * 0.85);
  blend(pixel, haze, smoothStep(0.3, 0.75, body) * belt * middle);
  blend(pixel, shine, smoothStep(0.55, 0.92, body) * belt * middle * 0.75);
  blend(pixel, space, smoothStep(0.5, 0.72, dust) * 0.6);
  pixel[3] = 255;
}

function shadePlanet(pixel: Pixel, { seed, space, planet }: Palette, x: number, y: number): void {
  const distance = magnitude(x, y);
  const z = Math.sqrt(Math.max(0, 1 - distance * distance));
  const sun = (x * SUNWARD.x + y * SUNWARD.y) / Math.max(1, distance) + z * SUNWARD.z;
  const dawn = smoothStep(-0.55, 0.9, sun);
  if (distance >= 1) {
    blend(pixel, planet.air, 1);
    pixel[3] =
      120 * (0.06 + dawn) * smoothStep(AIR + 0.02, 0.95, distance) ** 3 * smoothStep(AIR, 1.08, distance);
    return;
  }
  const [east, north] = [(x * 0.92 + y * 0.39) / (1 + z), (y * 0.92 - x * 0.39) / (1 + z)];
  const storms = clouds(east * 5 + seed, north * 9, 4);
  blend(pixel, planet.surface, 1);
  blend(pixel, planet.bands, smoothStep(0.35, 0.7, clouds(east * 0.8 + seed, north * 11 + storms * 1.6, 3)));
  blend(pixel, space, 1 - smoothStep(-0.5, 0.85, sun) * 0.85);
  blend(pixel, planet.air, (1 - z) ** 3 * (0.05 + dawn * 0.6));
  pixel[3] = mix(255, 80 * (0.06 + dawn), smoothStep(1 - 2 / PLANET_RADIUS, 1, distance));
}

function shaded(
  name: string,
  width: number,
  height: number,
  shade: (pixel: Pixel, x: number, y: number) => void,
): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    const image = new ImageData(width, height);
    const { data } = image;
    const pixel = new Float32Array(4);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 4) {
        shade(pixel, x - width / 2, y - height / 2);
        // A little grain hides the bands that dark gradients fall into.
        const dither = grain(x, y) - 0.5;
        for (let channel = 0; channel < 4; channel++) data[at + channel] = pixel[channel] + dither;
      }
    }
    const scratch = createCanvas(width, height);
    scratch.putImageData(image, 0, 0);
    context.drawImage(scratch.canvas, -width / 2, -height / 2);
  };
  return { name, width, height, paint };
}

function star(name: string, colour: string): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.shadowColor = context.fillStyle = colour;
    context.shadowBlur = 4;
    context.fill(new Path2D('M0 -7Q.9 -.9 7 0Q.9 .9 0 7Q-.9 .9 -7 0Q-.9 -.9 0 -7'));
  };
  return { name, width: 16, height: 16, paint };
}
