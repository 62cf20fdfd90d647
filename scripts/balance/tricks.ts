// Dull ways to play, each the expert with one bad habit. None may do better than playing well.
import { type Bot, createBot, styleOf } from '../../src/bots';
import { campaign } from '../../src/bots/campaign';
import { pilot, type Style } from '../../src/bots/pilot';
import { orbit, type Plan } from '../../src/bots/plans';
import { distanceBetween } from '../../src/sim/math/vector';
import { OVERTIME_TICK } from '../../src/sim/run/clock';
import type { Command } from '../../src/sim/state/input';
import type { Player } from '../../src/sim/state/world';
import type { Setup } from './trial';

/** It takes to a pit that is this near to where it should be. */
const PIT_DETOUR = 110;

/** The change is made afresh for each run, since a plan has a memory. */
export function expertBut(change: () => Partial<Style>): Setup['bot'] {
  return (seed, seat) => pilot({ ...styleOf('expert'), ...change() }, seed, seat);
}

function sitting(plan: Plan): Setup['bot'] {
  return expertBut(() => ({ plan }));
}

function overruled(habit: (command: Command, player: Player) => Partial<Command>): Setup['bot'] {
  return (seed, seat): Bot => {
    const bot = createBot('expert', seed, seat);
    return {
      ...bot,
      command(run) {
        const command = bot.command(run);
        return { ...command, ...habit(command, run.world.players[seat]) };
      },
    };
  };
}

/** Holds its lanes but keeps out of beam range until overtime, and only then plays to win. */
function farming(): Plan {
  const winning = styleOf('expert').plan;
  const holding = campaign(180);
  return (sight) => (sight.tick >= OVERTIME_TICK ? winning(sight) : holding({ ...sight, goals: [] }));
}

/** Hangs over the pit nearest to its work, where nothing that walks can get at it. */
function overAPit(): Plan {
  const winning = styleOf('expert').plan;
  return (sight) => {
    const post = winning(sight);
    const [pit] = sight.terrain.pitGrid
      .under(post, PIT_DETOUR)
      .sort((one, other) => distanceBetween(one, post) - distanceBetween(other, post));
    return pit ? { ...post, x: pit.x, y: pit.y } : post;
  };
}

export const TRICKS: Readonly<Record<string, Setup['bot']>> = {
  'sits in a corner': sitting(({ terrain: { arena } }) => ({
    x: 10 - arena.width / 2,
    y: 10 - arena.height / 2,
  })),
  'sits behind the Core': sitting(({ core }) => ({ x: core.x - 20, y: core.y })),
  'circles for ever': sitting(({ ship, core }) => orbit(ship, { x: core.x + 110, y: 0 }, 100)),
  'farms until overtime': expertBut(() => ({ plan: farming() })),
  'hangs over pits': expertBut(() => ({ plan: overAPit() })),
  'hides behind its line': overruled((_, { rally }) => ({ rally: !rally.line && !rally.wasPressed })),
  'never lets go': overruled(({ grab }, { ship }) => ({ grab: grab || ship.grip.isOn })),
};
