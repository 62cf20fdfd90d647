// The telling moments of the Leviathan and the Rival, as the expert bot fights them.
import { CONTENT } from '../../src/content';
import type { GameEvent } from '../../src/sim/state/events';
import type { Command } from '../../src/sim/state/input';
import { ticksIn } from '../../src/sim/time';
import type { Scene } from './scenes';
import { armies, boss, crowd, flown, runOn } from './setups';

const LONGEST_WAIT = ticksIn(90);

/** Photographs this many seconds after the first event of a sort. */
function moment(
  id: string,
  health: number,
  seconds: number,
  isIt: (event: GameEvent) => boolean,
  held: Partial<Command> = {},
): Scene {
  return {
    create() {
      const [{ maps }] = CONTENT.sectors.filter(({ bosses }) => bosses.some((kind) => kind.id === id));
      const run = runOn(maps[0].id, { pulse: 4, seekers: 2 });
      boss(run, id, health);
      armies(run);
      crowd(run, { chaser: 260 }, { near: 60, spread: 1 });
      return flown(run, held);
    },
    photoTick({ run, step }) {
      for (let tick = 1; tick <= LONGEST_WAIT && step(); tick++)
        if (tick > ticksIn(6) && run.world.events.some(isIt)) return tick + ticksIn(seconds);
      throw new Error('The rehearsal never showed this');
    },
  };
}

const breaks = ({ type }: GameEvent): boolean => type === 'bossBreak';
const linksFire = (event: GameEvent): boolean => event.type === 'fire' && event.kind === 'leviathan-link';
const does = (act: string) => (event: GameEvent) => event.type === 'rival' && event.act === act;

export const RIVAL_SCENES: Readonly<Record<string, Scene>> = {
  'leviathan-cut': moment('leviathan', 1, -0.3, breaks),
  'leviathan-broadside': moment('leviathan', 0.45, -0.2, linksFire),
  // The expert would burst every ball before it was thrown.
  'rival-throw': moment('rival', 1, -0.2, does('throw'), { grab: false, rally: false, dash: false }),
  'rival-burst': moment('rival', 1, -0.2, breaks),
  'rival-line': moment('rival', 0.45, -0.3, does('charge')),
};
