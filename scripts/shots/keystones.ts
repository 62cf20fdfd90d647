// Each keystone, and each ship's signature, flown by the bot at a herd.
import { CONTENT } from '../../src/content';
import { distanceBetween } from '../../src/sim/math/vector';
import { outfit } from '../../src/sim/run/outfit';
import { signsOf } from '../../src/sim/state/effects';
import type { Command } from '../../src/sim/state/input';
import type { Run } from '../../src/sim/state/run';
import { ticksIn } from '../../src/sim/time';
import type { Scene } from './scenes';
import { armies, crowd, type Fight, flown, runOn, shipOf } from './setups';

const VIEW = 70;
const REHEARSAL = { from: ticksIn(1), until: ticksIn(9) };

function atAHerd(run: Run, held: Partial<Command> = {}): Fight {
  run.level = 8;
  outfit(run);
  armies(run);
  crowd(run, { chaser: 700, brute: 8 }, { near: 30, far: 110, spread: 0.9 });
  return flown(run, held);
}

/** The tick on which there is most to see, of signs or else of a grip that is still filling. */
function busiest({ run, step }: Fight): number {
  const appeals = Array.from({ length: REHEARSAL.until }, (_, tick) => {
    step();
    const signs = signsOf(run.world).reduce((sum, { share = 1 }) => sum + share, 0);
    const { isOn, fullness } = run.world.players[0].ship.grip;
    const isInView = signsOf(run.world).every((sign) => distanceBetween(sign, shipOf(run)) < VIEW);
    return tick < REHEARSAL.from || !isInView
      ? 0
      : signs > 0
        ? signs + tick / REHEARSAL.until
        : Number(isOn && fullness < 0.7) * fullness;
  });
  return appeals.indexOf(Math.max(...appeals)) + 1;
}

function withKeystone(id: string): Fight {
  const run = runOn('causeway', { pulse: 2 });
  run.world.players[0].build.upgrades[id] = 1;
  // A line would take up most of the picture.
  return atAHerd(run, { rally: false });
}

export const KEYSTONE_SCENES: Readonly<Record<string, Scene>> = Object.fromEntries([
  ...CONTENT.keystones.map(({ id }) => [
    `keystone-${id}`,
    { create: () => withKeystone(id), photoTick: busiest },
  ]),
  ...CONTENT.ships.map(({ id, weapon }) => [
    `signature-${id}`,
    { create: () => atAHerd(runOn('causeway', { [weapon]: 2 }, undefined, id)), photoTick: busiest },
  ]),
]);
