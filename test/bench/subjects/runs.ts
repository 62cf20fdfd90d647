// Real runs, played by the expert bot, whose thinking is timed with them.
import { createBot } from '../../../src/bots';
import { playRun, playTick } from '../../../src/bots/play';
import { CONTENT } from '../../../src/content';
import { Flag } from '../../../src/sim/physics/bodies';
import { defaultOptions, startRun } from '../../../src/sim/run/start';
import { shipIndex } from '../../../src/sim/state/body';
import { SORT_INTERVAL_TICKS } from '../../../src/sim/step';
import { TICKS_PER_SECOND, ticksIn } from '../../../src/sim/time';
import { callWave, HIGH_WATER_TICKS, holdHighWater, LAST_WAVE } from '../../support/flood';
import { stopwatch, timeBatch } from '../timing';
import { bytesPerTick, liveMegabytes } from './memory';

const CAMPAIGN_SEEDS = [1, 2, 3];

/** The last wave, without end, against a ship and Core that cannot die. */
function endlessFlood(tide: number) {
  const run = startRun(CONTENT, { ...defaultOptions(CONTENT), mode: 'flood', seed: 1, tide });
  const { world, sector } = run;
  const bot = createBot('expert', 1);
  callWave(run, LAST_WAVE);
  for (const index of [shipIndex(world), world.bodies.indexOf(sector.core)]) {
    world.bodies.flags[index] |= Flag.Invulnerable;
  }
  function tick() {
    holdHighWater(run);
    playTick(run, bot);
    if (run.outcome) throw new Error(`The Flood ended on tick ${world.tick}, leaving nothing to measure.`);
  }
  function playUntil(last: number) {
    while (world.tick < last) tick();
  }
  return { run, tick, playUntil };
}

export function lateFlood() {
  const { run, tick, playUntil } = endlessFlood(defaultOptions(CONTENT).tide);
  playUntil(HIGH_WATER_TICKS);
  const censuses: Record<'swarm' | 'troops' | 'shots' | 'orbs', number>[] = [];
  return {
    time() {
      const { troops, shots, orbs } = run.world;
      censuses.push({
        swarm: run.sector.swarmCount,
        troops: troops.size,
        shots: shots.length,
        orbs: orbs.length,
      });
      return timeBatch(tick, SORT_INTERVAL_TICKS);
    },
    describe: () => ({ censuses, bytes: bytesPerTick(tick), megabytes: liveMegabytes() }),
  };
}

export function soak(tide: number, minutes: readonly number[]) {
  const { run, playUntil } = endlessFlood(tide);
  const readings = minutes.map((minute) => {
    playUntil(ticksIn(60 * minute));
    return { minute, swarm: run.sector.swarmCount, megabytes: liveMegabytes() };
  });
  return { describe: () => ({ readings }) };
}

export function campaigns() {
  function play(seed: number) {
    const elapsed = stopwatch();
    const run = startRun(CONTENT, { ...defaultOptions(CONTENT), seed });
    playRun(run, createBot('expert', seed));
    return { seed, seconds: run.ticks / TICKS_PER_SECOND, spentSeconds: elapsed() / 1000 };
  }
  return { describe: () => ({ games: CAMPAIGN_SEEDS.map(play) }) };
}
