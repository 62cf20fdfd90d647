// Each family's capstone, and each card of its branches, at work on a herd.
import { CONTENT } from '../../src/content';
import { takeOffer } from '../../src/sim/run/levels';
import { stepRun } from '../../src/sim/run/run';
import type { Family } from '../../src/sim/state/content';
import { type Command, IDLE } from '../../src/sim/state/input';
import { ticksIn } from '../../src/sim/time';
import type { Scene } from './scenes';
import { armies, crowd, type Fight, runOn } from './setups';

const AIM = { ...IDLE, aimX: 1 };

interface Routine {
  /** What the pilot does, so many seconds in. */
  play: (seconds: number) => Partial<Command>;
  /** How far off the herd begins, and when it is worth a picture. */
  near: number;
  photoSeconds: number;
}

const ROUTINES: Readonly<Partial<Record<Family, Routine>>> = {
  grip: { play: (seconds) => ({ grab: seconds > 0.1 && seconds < 1.4 }), near: 26, photoSeconds: 1.2 },
  recoil: { play: () => ({ fire: true, moveX: 0.2 }), near: 85, photoSeconds: 2.4 },
  dash: { play: (seconds) => ({ dash: seconds > 0.5 && seconds < 0.6 }), near: 22, photoSeconds: 0.6 },
  guns: { play: () => ({ fire: true, moveX: 0.1 }), near: 40, photoSeconds: 1 },
  army: { play: (seconds) => ({ rally: seconds < 0.1 || seconds > 2 }), near: 55, photoSeconds: 2.2 },
};

function sceneOf(family: Family, id: string, { play, near, photoSeconds }: Routine): Scene {
  function create(): Fight {
    const run = runOn('causeway', { [family === 'recoil' ? 'scatter' : 'pulse']: 3 });
    takeOffer(run, run.world.players[0], { type: 'upgrade', id, rank: 1 });
    if (family === 'army') armies(run);
    crowd(run, { chaser: 600, brute: 8 }, { near, far: near + 65, spread: 0.7 });
    let tick = 0;
    const step = (): boolean => (
      stepRun(run, { commands: [{ ...AIM, ...play(tick++ / ticksIn(1)) }] }),
      true
    );
    return { run, step };
  }
  return { create, photoTick: ticksIn(photoSeconds) };
}

export const BUILD_SCENES: Readonly<Record<string, Scene>> = Object.fromEntries(
  CONTENT.upgrades.flatMap(({ id, family, step }) => {
    const routine = ROUTINES[family];
    return routine && step ? [[`${step}-${id}`, sceneOf(family, id, routine)]] : [];
  }),
);
