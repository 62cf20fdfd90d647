// No address starts two bots, so this is bundled and flown in each engine as it is in Node.
import { createBot } from '../../../src/bots';
import { playTick } from '../../../src/bots/play';
import { CONTENT } from '../../../src/content';
import { defaultOptions, startRun } from '../../../src/sim/run/start';
import { hashRun } from '../../../src/sim/state/hash';

const SEED = 1;

export function flyTwoPilots() {
  const run = startRun(CONTENT, { ...defaultOptions(CONTENT), seed: SEED, secondShip: 'anvil' });
  const bots = [0, 1].map((seat) => createBot('novice', SEED, seat));
  return (ticks: number) => {
    for (let tick = 0; tick < ticks && !run.outcome; tick++) playTick(run, ...bots);
    return { hash: hashRun(run), outcome: run.outcome };
  };
}
