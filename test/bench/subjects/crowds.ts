// The packed crowd, in each engine and in parts of Breakline.
import { CONTENT } from '../../../src/content';
import { stepStaging, stageScenario } from '../../../src/sim/modes/scenario/staging';
import { SORT_INTERVAL_TICKS } from '../../../src/sim/step';
import { closestPair, jitter } from '../../support/crowd';
import { EMPTY_SCENARIO } from '../../support/stage';
import { arcade } from '../engines/arcade';
import { box2d } from '../engines/box2d';
import { breakline, packedCrowd } from '../engines/breakline';
import { matter } from '../engines/matter';
import { rapier } from '../engines/rapier';
import { SPACING, startingPlaces, ticksToPack } from '../problem';
import { median, stopwatch, timeBatch } from '../timing';

const ENGINES = { Breakline: breakline, Arcade: arcade, Matter: matter, Rapier: rapier, Box2D: box2d };
export type EngineName = keyof typeof ENGINES;

/**
 * A peer that has not packed its crowd in this time is timed as it is, which flatters it. The largest crowd would
 * take each about a minute, so there it only warms up.
 */
const packingMilliseconds = (count: number) => (count > 10_000 ? 6000 : 25_000);
const QUALITY_TICKS = 8;
const WARMING_TICKS = 2000;
const SEPARATION_TICKS = 500;

export async function crowd(name: EngineName, count: number) {
  const engine = await ENGINES[name](startingPlaces(count));
  const elapsed = stopwatch();
  let toGo = ticksToPack(count);
  const cap = name === 'Breakline' ? Infinity : packingMilliseconds(count);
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

/** The least that any engine must do: move each body and put it in a cell. */
export function floor(count: number) {
  const { physics } = packedCrowd(count).world;
  // Left to coast, the bodies would slow to denormal numbers, which are slow to multiply.
  physics.bodies.velocityX.fill(0);
  physics.bodies.velocityY.fill(0);
  const tick = () => {
    physics.integrate();
    physics.space.rebuild();
  };
  return { time: () => timeBatch(tick, SORT_INTERVAL_TICKS) };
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
