// Real runs, played by the expert bot, whose thinking is timed with them.
import { createBot } from '../../../src/bots';
import { playTick } from '../../../src/bots/play';
import { Layer } from '../../../src/sim/state/layers';
import { SORT_INTERVAL_TICKS } from '../../../src/sim/step';
import { vanish } from '../../../src/sim/systems/combat/death';
import { ticksIn } from '../../../src/sim/time';
import { begin, protect } from '../../sim/run/support';
import { callWave, HIGH_WATER_TICKS, holdHighWater, LAST_WAVE } from '../../support/flood';
import { importRelease, loadGame } from '../games';
import { effort, type GameName } from '../settings';
import { stopwatch, timeBatch } from '../timing';
import { bytesPerTick, liveMegabytes } from './memory';

/** Over all the rounds this comes to about one of today's campaigns. */
const CAMPAIGN_TICKS_PER_ROUND = 5000;

/** A Flood whose wave never ebbs, against a wall, a ship and a Core that cannot fall. */
function endlessFlood(tide: number) {
  const run = protect(begin({ mode: 'flood', seed: 1, tide }));
  const bot = createBot('expert', 1);
  function tick() {
    holdHighWater(run);
    playTick(run, bot);
    if (run.outcome) throw new Error(`The Flood ended on tick ${run.ticks}, leaving nothing to measure.`);
  }
  function play(wave: number, ticks: number) {
    callWave(run, wave);
    for (let left = effort(ticks); left > 0; left--) tick();
  }
  return { run, tick, play };
}

export function lateFlood(tide: number) {
  const { run, tick, play } = endlessFlood(tide);
  play(LAST_WAVE, HIGH_WATER_TICKS);
  const censuses: Record<'swarm' | 'troops', number>[] = [];
  return {
    time() {
      censuses.push({ swarm: run.sector.swarmCount, troops: run.world.troops.size });
      return timeBatch(tick, SORT_INTERVAL_TICKS);
    },
    describe: () => ({ censuses, bytes: bytesPerTick(tick), megabytes: liveMegabytes() }),
  };
}

/** By the release's own benchmark, at its one large tide. */
export async function releaseFlood(): Promise<ReturnType<typeof lateFlood>> {
  return (await importRelease()).lateFlood();
}

/** One run, in which a small wave and the whole tide take turns. The heap is read at each high water. */
export function soak(tide: number, turns: number, minutesEach: number) {
  const { run, play } = endlessFlood(tide);
  const readings = Array.from({ length: turns }, (_, turn) => {
    const { count, layer } = run.world.bodies;
    for (let index = 0; index < count; index++) if (layer[index] === Layer.Swarm) vanish(run.world, index);
    play(0, ticksIn(60 * minutesEach) - HIGH_WATER_TICKS);
    play(LAST_WAVE, HIGH_WATER_TICKS);
    return { minute: (turn + 1) * minutesEach, swarm: run.sector.swarmCount, megabytes: liveMegabytes() };
  });
  return { describe: () => ({ readings }) };
}

/** Campaigns from a cold start, one seed after another, a stretch in each round. */
export async function campaigns(name: GameName) {
  const game = await loadGame(name);
  const total = { campaigns: 0, ticks: 0, bodyTicks: 0, spent: 0 };
  function start() {
    const seed = ++total.campaigns;
    const options = { ...game.defaultOptions(game.CONTENT), seed };
    return { run: game.startRun(game.CONTENT, options), bot: game.createBot('expert', seed) };
  }
  let playing = start();
  return {
    time() {
      const ticks = effort(CAMPAIGN_TICKS_PER_ROUND);
      const elapsed = stopwatch();
      for (let tick = 0; tick < ticks; tick++) {
        if (playing.run.outcome) playing = start();
        game.playTick(playing.run, playing.bot);
        total.bodyTicks += playing.run.world.bodies.count;
      }
      const spent = elapsed();
      total.ticks += ticks;
      total.spent += spent;
      return spent / ticks;
    },
    describe: () => total,
  };
}
