import { describe, expect, it } from 'vitest';
import { OVERTIME_TICK } from '../../../src/sim/run/clock';
import { POINTS_PER_SPARE_TICK } from '../../../src/sim/run/score';
import { Layer } from '../../../src/sim/state/layers';
import { ticksIn } from '../../../src/sim/time';
import { Announcer } from '../../../src/ui/hud/announcer';
import { freshRun } from '../../progress/runs';
import { duel, until } from '../../sim/swarm/support';

const CORE_HIT = { type: 'hit', layer: Layer.Core };

/** `after` lets seconds pass, raises events, and gives the banner's title. */
function newsroom() {
  const run = freshRun();
  const announcer = new Announcer();
  const after = (seconds, ...events) => {
    run.ticks += ticksIn(seconds);
    announcer.observe(run, events);
    return announcer.banner?.title;
  };
  return { run, announcer, after, opening: after(0) };
}

describe('banners', () => {
  it('open a sector with its name, and go', () => {
    const { run, after, opening } = newsroom();
    expect([opening, after(4)]).toEqual([`Sector 1: ${run.sector.map.name}`, undefined]);
  });

  it.each([
    [{ type: 'milestone', deed: 'pylonFall' }, 'Pylon down'],
    [{ type: 'bossArrive', kind: 'sentinel' }, 'Sentinel'],
    [{ type: 'overtime' }, 'Overtime'],
    [{ type: 'revive', seat: 1 }, 'Pilot 2 flies again'],
    [{ type: 'herd', shape: 'ring', size: 300, inView: true }, 'A ring is closing'],
    [{ type: 'sectorClear', sector: 1 }, 'Sector clear'],
    [{ type: 'sectorClear', sector: 2 }, 'The campaign is won'],
    [CORE_HIT, 'Core under attack'],
    [{ type: 'breach', side: 'north' }, 'Breach in the north'],
    [{ ...CORE_HIT, layer: Layer.Ship }, undefined],
  ])('put %o as %s', (event, title) => {
    expect(newsroom().after(5, event)).toBe(title);
  });

  it.each([
    [1, `Time bonus ${POINTS_PER_SPARE_TICK}`],
    [-1, ''],
  ])('say what a sector cleared with %i ticks to spare earns for them', (ticks, detail) => {
    const { run, announcer, after } = newsroom();
    run.sector.clearedTick = OVERTIME_TICK - ticks;
    after(5, { type: 'sectorClear', sector: 0 });
    expect(announcer.banner.detail).toBe(detail);
  });

  it('give way to bigger news, and wait behind it until stale', () => {
    const { after } = newsroom();
    after(5, { type: 'breakerArrive', side: 'north' });
    expect(after(0.1, { type: 'milestone', deed: 'pylonFall' }, CORE_HIT)).toBe('Pylon down');
    expect(after(2.5)).toBe('Core under attack');
    expect(after(0.1, { type: 'overtime' }, { type: 'herd', shape: 'wall', size: 300, inView: true })).toBe(
      'Overtime',
    );
    expect(after(4)).toBeUndefined();
  });

  it('say to dash when a boss warns of a nova, and not for its other attacks', () => {
    const { run, after } = newsroom();
    const fight = duel('maelstrom', [50, 0]);
    run.world = fight.world;
    const titles = new Set();
    until(
      fight,
      () => {
        titles.add(after(4, ...fight.world.events));
        return fight.world.shots.length > 60;
      },
      40,
    );
    expect([...titles]).toEqual([undefined, 'Dash through the ring']);
  });

  it('do not nag', () => {
    const { after } = newsroom();
    after(5, CORE_HIT);
    expect([after(5, CORE_HIT), after(15, CORE_HIT)]).toEqual([undefined, 'Core under attack']);
  });
});

it('marks a refused squad for a moment', () => {
  const { announcer, after } = newsroom();
  after(1, { type: 'dropRefused', slot: 2, lacking: 7 });
  expect(announcer.refusal).toEqual({ slot: 2, reason: 'Need 7' });
  after(1);
  expect(announcer.refusal).toBeNull();
});
