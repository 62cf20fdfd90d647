// The packed crowd, in each engine and in parts of Breakline.
import { CONTENT } from '../../../src/content';
import type { Point } from '../../../src/sim/math/vector';
import { stepStaging, stageScenario } from '../../../src/sim/modes/scenario/staging';
import { SORT_INTERVAL_TICKS } from '../../../src/sim/step';
import { closestPair, jitter } from '../../support/crowd';
import { EMPTY_SCENARIO } from '../../support/stage';
import { arcade } from '../engines/arcade';
import { box2d } from '../engines/box2d';
import { breakline, packedCrowd, stageField } from '../engines/breakline';
import { liquidFun } from '../engines/liquidFun';
import { matter } from '../engines/matter';
import { rapier } from '../engines/rapier';
import { loadGame } from '../games';
import { crowdRadius, type Engine, type Motion, SPACING, startingPlaces, ticksToPack } from '../problem';
import { effort, RELEASE } from '../settings';
import { median, stopwatch, timeBatch } from '../timing';

/** These are set only the settled crowd. */
const RIGID = { Arcade: arcade, Matter: matter, Rapier: rapier, Box2D: box2d };
const ENGINES = {
  Breakline: async (places, motion) => breakline(await loadGame('Breakline'), places, motion),
  [RELEASE]: async (places, motion) => breakline(await loadGame(RELEASE), places, motion),
  'LiquidFun, 1 iteration': (places, motion) => liquidFun(1, places, motion),
  'LiquidFun, 3 iterations': (places, motion) => liquidFun(3, places, motion),
  ...RIGID,
} satisfies Record<string, (places: Point[], motion: Motion) => Engine | Promise<Engine>>;
export type EngineName = keyof typeof ENGINES;

/** A rigid-body peer that has not packed its crowd in this time is timed as it is, which flatters it. */
const PACKING_MILLISECONDS = 12_000;
const QUALITY_TICKS = 8;
const WARMING_TICKS = 2000;
const SEPARATION_TICKS = 500;

export async function crowd(name: EngineName, count: number, motion: Motion) {
  const engine = await ENGINES[name](startingPlaces(count), motion);
  const elapsed = stopwatch();
  let toGo = effort(ticksToPack(count));
  const cap = name in RIGID ? effort(PACKING_MILLISECONDS) : Infinity;
  for (; toGo > 0 && elapsed() < cap; toGo--) engine.tick();
  return {
    time: () => timeBatch(engine.tick, engine.cycle),
    describe() {
      const frames = Array.from({ length: QUALITY_TICKS }, () => {
        engine.tick();
        return engine.positions();
      });
      const closest = Math.min(...frames.map(closestPair)) / SPACING;
      return { packed: toGo === 0, closest, jitter: jitter(frames) };
    },
  };
}

/** The separate phase of a tick: binning, pairing, queueing, momentum, the passes and walls. */
export function separation(count: number) {
  const staging = packedCrowd(count);
  function timePhase() {
    let [began, spent] = [0, 0];
    stepStaging(staging, undefined, (phase) => {
      if (phase === 'separate') spent = performance.now() - began;
      began = performance.now();
    });
    return spent;
  }
  for (let tick = 0; tick < WARMING_TICKS; tick++) timePhase();
  return { time: () => median(Array.from({ length: SEPARATION_TICKS }, timePhase)) };
}

/** A loose crowd in a vast arena, with a stray in each of some corners. */
export function crowdWithStrays(strays: number) {
  const staging = stageScenario(CONTENT, {
    ...EMPTY_SCENARIO,
    arena: [100_000, 100_000],
    bodies: [49_000, -49_000].slice(0, strays).map((far) => ({ kind: 'chaser', at: [far, far] })),
    crowds: [{ kind: 'chaser', count: 20_000, at: [0, 0], radius: 424 }],
  });
  return { time: () => timeBatch(() => stepStaging(staging), SORT_INTERVAL_TICKS) };
}

const HEAP_TICKS = 256;

/** A crowd spread out, and then the same number heaped on one point. */
export function heap(count: number) {
  const stageWithin = (radius: number) =>
    stageField({
      bodies: [{ kind: 'ship', at: [0, 0], mass: 1e9, invulnerable: true }],
      crowds: [{ kind: 'chaser', count, at: [0, 0], radius, harmless: true }],
    });
  function timeTicks(radius: number) {
    const staging = stageWithin(radius);
    return Array.from({ length: effort(HEAP_TICKS) }, () => {
      const elapsed = stopwatch();
      stepStaging(staging);
      return elapsed();
    });
  }
  const spreadRadius = crowdRadius(count);
  timeTicks(spreadRadius);
  return {
    describe() {
      const spread = timeTicks(spreadRadius);
      return {
        spread: spread.reduce((sum, milliseconds) => sum + milliseconds) / spread.length,
        worst: Math.max(...timeTicks(0)),
        megabytes: process.resourceUsage().maxRSS / 1000,
      };
    },
  };
}
