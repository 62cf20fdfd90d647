// A busy moment of the last sector, forked and stepped.
import { createBot } from '../../../src/bots';
import { playTick } from '../../../src/bots/play';
import { CONTENT } from '../../../src/content';
import { fork, stepRun } from '../../../src/sim';
import { dealRoutes } from '../../../src/sim/run/routes';
import { resumeRun } from '../../../src/sim/run/start';
import { IDLE } from '../../../src/sim/state/input';
import { ticksIn } from '../../../src/sim/time';
import { begin, protect } from '../../sim/run/support';
import { timeBatch } from '../timing';

const BUSY_TICK = ticksIn(75);
const FIGHTING = [{ ...IDLE, fire: true, autoAim: true }];

export function busySector(timed: 'fork' | 'tick') {
  const { checkpoint } = begin({ seed: 1 });
  const sector = CONTENT.sectors.length - 1;
  const [route] = dealRoutes(CONTENT, checkpoint.options, sector);
  const run = protect(resumeRun(CONTENT, { ...checkpoint, sector, route }));
  const bot = createBot('expert', 1);
  while (run.ticks < BUSY_TICK && !run.outcome) playTick(run, bot);
  if (run.outcome) throw new Error(`The run ended on tick ${run.ticks}, leaving nothing to measure.`);

  // Not a copy's ticks: its first ones are slow, which would flatter the fork.
  function timeTicks() {
    return timeBatch(() => {
      while (run.choice) stepRun(run, { actions: [{ type: 'choose', index: 0 }] });
      stepRun(run, { commands: FIGHTING });
    });
  }
  return { time: timed === 'tick' ? timeTicks : () => timeBatch(() => fork(run)) };
}
