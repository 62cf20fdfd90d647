// Two pilots: side by side, at the end of the leash, at a rescue, and heaving a boss.
import { createBot } from '../../src/bots';
import { CONTENT } from '../../src/content';
import { stepRun } from '../../src/sim/run/run';
import { resumeRun } from '../../src/sim/run/start';
import { shipIndices } from '../../src/sim/state/body';
import type { Command } from '../../src/sim/state/input';
import type { Run } from '../../src/sim/state/run';
import { kill } from '../../src/sim/systems/combat/death';
import { ticksIn } from '../../src/sim/time';
import type { Scene } from './scenes';
import { armies, boss, crowd, type Fight, protect, runOn, shipOf } from './setups';

const REHEARSAL_TICKS = ticksIn(10);

function pair(): Run {
  const { checkpoint } = runOn('causeway', { pulse: 3, flail: 1 });
  const run = resumeRun(CONTENT, { ...checkpoint, options: { ...checkpoint.options, secondShip: 'wisp' } });
  run.world.tick = ticksIn(10);
  run.sector.quietTick = Infinity;
  for (const ship of shipIndices(run.world)) protect(run, ship);
  return run;
}

/** Flown by two expert bots, except for what `held` fixes. */
function flownByTwo(run: Run, ...held: Partial<Command>[]): Fight {
  const bots = [0, 1].map((seat) => createBot('expert', run.options.seed, seat));
  const commands = (): Command[] => bots.map((bot, seat) => ({ ...bot.command(run), ...held[seat] }));
  return { run, step: () => (stepRun(run, { commands: commands() }), !run.outcome) };
}

function amidAHerd(): Run {
  const run = pair();
  armies(run);
  crowd(run, { chaser: 600, brute: 6 }, { near: 35, far: 110, spread: 1.2 });
  return run;
}

/** The first tick on which something is so. */
const when =
  (isSo: (run: Run) => boolean) =>
  ({ run, step }: Fight): number => {
    while (!isSo(run) && run.ticks < REHEARSAL_TICKS) step();
    return run.ticks;
  };

export const PILOT_SCENES: Readonly<Record<string, Scene>> = {
  'pilots-herd': {
    create: () => flownByTwo(amidAHerd()),
    photoTick: when(({ world }) => world.players[1].ship.grip.fullness > 0.6),
  },
  'pilots-leash': {
    create: () => flownByTwo(pair(), { moveX: -0.85, moveY: -0.5 }, { moveX: 0.5, moveY: 0.85 }),
    photoTick: ticksIn(5),
  },
  'pilots-wreck': {
    create() {
      const run = amidAHerd();
      kill(run.world, shipIndices(run.world)[1], { by: 'enemy', cause: 'chaser', direction: { x: 1, y: 0 } });
      return flownByTwo(run);
    },
    photoTick: when(({ world }) => (world.players[1].wreck?.mended ?? 0) > 0.7),
  },
  'pilots-heave': {
    create() {
      const run = pair();
      const { x, y } = shipOf(run);
      boss(run, 'sentinel', 1);
      run.world.bodies.place(run.world.bodies.indexOf(run.sector.boss), x + 30, y + 9);
      const holding = { grab: true, aimX: 1, aimY: 0, moveX: -0.3, moveY: 0, dash: false };
      return flownByTwo(run, holding, holding);
    },
    photoTick: ticksIn(1),
  },
};
