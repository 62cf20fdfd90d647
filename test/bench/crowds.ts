// The packed crowd, in each engine and in parts of Breakline.
import { stepStaging } from '../../src/sim/scenario/staging';
import { closestPair, jitter } from '../support/crowd';
import { arcade } from './engines/arcade';
import { box2d } from './engines/box2d';
import { breakline, stageCrowd } from './engines/breakline';
import { matter } from './engines/matter';
import { rapier } from './engines/rapier';
import { SPACING, startingPlaces, ticksToPack } from './problem';
import { median, stopwatch, timeTicks } from './timing';

const ENGINES = { Breakline: breakline, Arcade: arcade, Matter: matter, Rapier: rapier, Box2D: box2d };
export type EngineName = keyof typeof ENGINES;

/** An engine that has not packed its crowd in this time is timed as it is, which flatters it. */
const PACKING_CAP_MILLISECONDS = 18_000;
const QUALITY_TICKS = 8;
const WARMING_TICKS = 2000;
const SEPARATION_TICKS = 2000;

export async function timeCrowd(name: EngineName, count: number) {
  const engine = await ENGINES[name](startingPlaces(count));
  const elapsed = stopwatch();
  let toGo = ticksToPack(count);
  for (; toGo > 0 && elapsed() < PACKING_CAP_MILLISECONDS; toGo--) engine.tick();
  const milliseconds = timeTicks(engine.tick, engine.cycle);
  const frames = Array.from({ length: QUALITY_TICKS }, () => {
    engine.tick();
    return engine.positions();
  });
  const closest = Math.min(...frames.map(closestPair)) / SPACING;
  return { milliseconds, packed: toGo === 0, closest, jitter: jitter(frames) };
}

export function packedCrowd(count: number) {
  const staging = stageCrowd(startingPlaces(count));
  for (let tick = ticksToPack(count); tick > 0; tick--) stepStaging(staging);
  return staging;
}

/** The least that any engine must do: move each body and put it in a cell. */
export function timeFloor(count: number) {
  const { physics } = packedCrowd(count).world;
  return timeTicks(() => {
    // Coasting for so many ticks would slow the bodies to denormal numbers, which are slow to multiply.
    physics.bodies.velocityX.fill(0, 0, physics.bodies.count);
    physics.bodies.velocityY.fill(0, 0, physics.bodies.count);
    physics.integrate();
    physics.space.rebuild();
  }, 16);
}

/** The separate phase of a tick: binning, pairing, queueing, momentum, the passes and walls. */
export function timeSeparation(count: number) {
  const staging = packedCrowd(count);
  const times: number[] = [];
  let began = 0;
  for (let tick = 0; tick < WARMING_TICKS + SEPARATION_TICKS; tick++) {
    stepStaging(staging, undefined, (phase) => {
      if (phase === 'separate') times.push(performance.now() - began);
      began = performance.now();
    });
  }
  return median(times.slice(WARMING_TICKS));
}
