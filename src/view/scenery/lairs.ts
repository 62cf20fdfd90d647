// The lairs that are in use, and the herds that lie in wait in them.
import { distanceBetween, HERD_WARNING_TICKS } from '../../sim/read';
import { sees } from '../camera';
import type { DrawContext } from '../drawContext';
import { remaining } from '../easing';
import { grain } from './noise';

const EGG_RADIUS = 1.25;
/** A clutch is laid from the middle outwards at this many eggs a tick. */
const LAID_PER_TICK = 30;
/** A slow breath runs out through it. */
const BREATH = { perSecond: 2.2, perUnit: 0.22, depth: 0.14 };

export function drawLairs({ pen, run }: DrawContext): void {
  for (const lair of run?.sector.map.lairs ?? [])
    pen.stamp('lair', lair, lair.radius, 1, grain(lair.x, lair.y) * 6);
}

/** Duller than any living body, since an egg can neither bite nor be shot. It fades as its ember swells. */
export function drawClutches({ pen, run, view, tick, time }: DrawContext): void {
  for (const { lair, places, tick: hatchTick } of run?.sector.comingHerds ?? []) {
    if (!lair) continue;
    const laid = (tick - lair.laidTick) * LAID_PER_TICK;
    const alpha = 1 - remaining(hatchTick - tick, HERD_WARNING_TICKS);
    places.forEach((at, order) => {
      if (order > laid || !sees(view, at.x, at.y, EGG_RADIUS)) return;
      const breath = Math.sin(time * BREATH.perSecond - distanceBetween(at, lair) * BREATH.perUnit);
      pen.stamp('egg', at, EGG_RADIUS * (1 + BREATH.depth * breath), alpha * (0.75 + 0.25 * breath));
    });
  }
}
