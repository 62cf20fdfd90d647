// Each map whole, and at play's zoom at the place that it is known by.
import { CONTENT } from '../../src/content';
import type { Point } from '../../src/sim/math/vector';
import { sendHerds } from '../../src/sim/run/herds';
import { shipIndex } from '../../src/sim/state/body';
import type { Run } from '../../src/sim/state/run';
import { ticksIn } from '../../src/sim/time';
import type { Scene } from './scenes';
import { crowd, type Fight, flown, runOn } from './setups';

const BUILD = { pulse: 5, mortar: 4, seekers: 3 };
const STILL = { moveX: 0, moveY: 0, dash: false };

/** A map that is not listed is known by its middle. */
const LANDMARKS: Readonly<Partial<Record<string, Point>>> = {
  causeway: { x: 0, y: -105 },
  quarry: { x: -70, y: -50 },
  funnel: { x: -125, y: 0 },
  narrows: { x: -30, y: 0 },
  serpent: { x: -70, y: 0 },
  rift: { x: 30, y: -25 },
  sinkhole: { x: -20, y: -30 },
  sluices: { x: 0, y: 30 },
};

function parkedAt(run: Run, { x, y }: Point): Fight {
  run.world.bodies.place(shipIndex(run.world), x, y);
  return flown(run, STILL);
}

function closeUp(id: string): Fight {
  const run = runOn(id, { pulse: 2 });
  const fight = parkedAt(run, LANDMARKS[id] ?? { x: 0, y: 0 });
  crowd(run, { chaser: 300 }, { near: 70, spread: 0.5 });
  return fight;
}

/** A pool laid in a lair, with the ship just out of its hearing. */
function ambush(): Fight {
  const run = runOn('crossroads', { pulse: 1 });
  const lair = { x: 110, y: -128, radius: 20 };
  const { plan, map } = run.sector;
  const herds = [{ shape: 'pool', size: 440, seconds: 10 }];
  Object.assign(run.sector, { plan: { ...plan, herds }, map: { ...map, lairs: [lair] } });
  const fight = parkedAt(run, { x: 30, y: -85 });
  sendHerds(run);
  return fight;
}

export const MAP_SCENES: Readonly<Record<string, Scene>> = Object.fromEntries([
  ...CONTENT.sectors
    .flatMap(({ maps }) => maps)
    .flatMap(({ id, arena }): [string, Scene][] => {
      const camera = { x: 0, y: 0, height: Math.max(arena.height * 1.3, arena.width * 0.6) };
      return [
        [`map-${id}`, { create: () => ({ ...flown(runOn(id, BUILD)), camera }), photoTick: ticksIn(12) }],
        [`close-${id}`, { create: () => closeUp(id), photoTick: ticksIn(2) }],
      ];
    }),
  ['close-ambush', { create: ambush, photoTick: ticksIn(1) }],
]);
