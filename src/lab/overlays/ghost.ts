// A pinned run, as outlines over the present one.
import { distanceBetween, livingIndex, LIVING, NONE, type World } from '../../sim/read';
import { sees } from '../../view/camera';
import { placeOf } from '../../view/drawContext';
import { INK, type Sketch } from './sketch';

/** With more ghosts than this in view, lines to their twins would hide them both. */
const MOST_TIED = 60;
const DASHES = [2, 4];

export function drawGhost(sketch: Sketch, world: World, blend: number): void {
  const { count, layer, x, y, radius, handle, serial } = world.bodies;
  const shown: number[] = [];
  for (let index = 0; index < count; index++) {
    if (layer[index] & LIVING && sees(sketch.view, x[index], y[index], radius[index])) shown.push(index);
  }
  const isCrowd = shown.length > MOST_TIED;

  for (const index of isCrowd ? [] : shown) {
    const twin = livingIndex(sketch.world, handle[index]);
    // Once the runs part, a handle may be given to different bodies in each.
    if (twin === NONE || sketch.world.bodies.serial[twin] !== serial[index]) continue;
    const [ghost, present] = [placeOf({ world, blend }, index), sketch.discOf(twin)];
    if (distanceBetween(ghost, present) > 2 * present.radius) sketch.line(ghost, present);
  }
  sketch.stroke(INK.plain, 0.5, 1, DASHES);

  for (const index of shown) sketch.circle(placeOf({ world, blend }, index), radius[index]);
  sketch.stroke(INK.plain, isCrowd ? 0.55 : 0.9, isCrowd ? 1 : 1.6);
}
