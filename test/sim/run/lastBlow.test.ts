import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../../src/content';
import { Flag } from '../../../src/sim/physics/bodies';
import { summonBoss } from '../../../src/sim/run/director';
import { dealRoutes } from '../../../src/sim/run/routes';
import { resumeRun } from '../../../src/sim/run/start';
import { advance, begin, hit, protect } from './support';

describe.each(['ship', 'core'] as const)('a boss that dies on the same tick as the %s', (of) => {
  function killBoth(sector: number, isBossFirst: boolean) {
    const { checkpoint } = begin();
    const [route] = dealRoutes(CONTENT, checkpoint.options, sector);
    const run = protect(resumeRun(CONTENT, { ...checkpoint, sector, route }));
    summonBoss(run);
    advance(run, 1);
    const { bodies, players } = run.world;
    const victim = of === 'ship' ? players[0].ship.body : run.sector.core;
    bodies.flags[bodies.indexOf(victim)] &= ~Flag.Invulnerable;
    players[0].ship.graceTicks = 0;
    const blows = [() => hit(run, run.sector.boss, 'ship'), () => hit(run, victim, 'enemy')];
    for (const blow of isBossFirst ? blows : blows.reverse()) blow();
    const events = advance(run, 1);
    expect(events).toContainEqual(expect.objectContaining({ type: 'death', body: victim }));
    expect(run.tally.killsByKind[run.sector.bossKind!.id]).toBe(1);
    return run;
  }

  test.each([true, false])('clears its sector, and the run is then lost (boss first: %s)', (isBossFirst) => {
    const { outcome, sectorsCleared, loss } = killBoth(0, isBossFirst);
    expect({ outcome, sectorsCleared, loss }).toMatchObject({
      outcome: 'lost',
      sectorsCleared: 1,
      loss: { of },
    });
  });

  test.each([true, false])('wins the run if it was the last (boss first: %s)', (isBossFirst) => {
    const { length } = CONTENT.sectors;
    const { outcome, sectorsCleared, loss } = killBoth(length - 1, isBossFirst);
    expect({ outcome, sectorsCleared, loss }).toMatchObject({
      outcome: 'won',
      sectorsCleared: length,
      loss: null,
    });
  });
});
