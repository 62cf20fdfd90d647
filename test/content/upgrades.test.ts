// No upgrade is only a card: each has a trial, whose measure it must raise at its first rank and again at its last.
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import type { ScenarioBody } from '../../src/sim/modes/scenario/scenario';
import { IDLE } from '../../src/sim/state/input';
import { Layer } from '../../src/sim/state/layers';
import { armed } from '../support/armed';
import { ARMY_TRIALS } from './trials/army';
import { DASH_TRIALS } from './trials/dash';
import { GRIP_TRIALS } from './trials/grip';
import { GUNS_TRIALS } from './trials/guns';
import { HULL_TRIALS } from './trials/hull';
import { RECOIL_TRIALS } from './trials/recoil';
import { bowl, shotAtShip, STILL } from './trials/support';

const TRIALS = {
  ...GRIP_TRIALS,
  ...RECOIL_TRIALS,
  ...ARMY_TRIALS,
  ...DASH_TRIALS,
  ...GUNS_TRIALS,
  ...HULL_TRIALS,
};

describe('every upgrade', () => {
  it.each(CONTENT.upgrades)('$id changes the outcome', ({ id, ranks }) => {
    const first = TRIALS[id]({ [id]: 1 });
    expect(first).toBeGreaterThan(TRIALS[id]({}));
    if (ranks > 1) expect(TRIALS[id]({ [id]: ranks })).toBeGreaterThan(first);
  });
});

describe('limits', () => {
  it('lets Second Wind save the ship only once', () => {
    const script = [...shotAtShip(200), { ...shotAtShip(200)[0], tick: 200 }];
    const fight = armed({ upgrades: { 'second-wind': 1 } }, { script }, STILL);
    expect(fight.advance(199, IDLE).events('death')).toEqual([]);
    expect(fight.advance(30, IDLE).events('death')).toMatchObject([{ layer: Layer.Ship }]);
  });

  it('brings the Deflector back only after a calm', () => {
    const fight = armed({ upgrades: { deflector: 1 } }, { script: shotAtShip(60) });
    expect(fight.advance(660, IDLE).world.shields.size).toBe(0);
    expect(fight.advance(100, IDLE).world.shields.size).toBe(1);
  });

  it('lets one slam die out in a packed crowd, whatever the build', () => {
    const upgrades = { 'chain-slam': 2, volatile: 2, 'dead-weight': 2 };
    const field = Array.from({ length: 900 }, (_, place): ScenarioBody => {
      return {
        kind: 'chaser',
        passive: true,
        at: [20 + 3.2 * (place % 60), 3.2 * (Math.floor(place / 60) - 7)],
      };
    });
    const fight = armed({ upgrades }, { bodies: field, script: bowl(95) }).advance(300, IDLE);
    expect(fight.events('death').length).toBeGreaterThan(3);
    expect(fight.events('death').length).toBeLessThan(150);
    expect(fight.events('slam').at(-1)!.tick).toBeLessThan(200);
  });
});
