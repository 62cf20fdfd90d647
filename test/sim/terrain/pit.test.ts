import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../src/content';
import type { Scenario } from '../../../src/sim/modes/scenario/scenario';
import { publicEvents } from '../../../src/sim/state/frame';
import { stage } from '../../support/stage';
import { allOf, bait, herd, ROAD, squad, THROW } from './support';

const pits: Scenario['pits'] = [{ at: [0, 0], radius: 12 }];

describe('a pit', () => {
  it.each([
    { kind: 'chaser' },
    { kind: 'lancer', team: 'ally' as const, lane: 'road' },
    { kind: 'lancer', team: 'enemy' as const, lane: 'road' },
  ])('kills a $kind $team that is shoved in', (body) => {
    const fight = stage({
      pits,
      lanes: ROAD,
      bodies: [{ id: 'victim', at: [-18, 0], ...body }],
      script: [{ tick: 0, blast: { at: [-24, 0], radius: 10, speed: 60 } }],
    });
    while (fight.body('victim') && fight.world.tick < 60) fight.advance();
    expect(publicEvents(fight.world).map(({ type }) => type)).toEqual(['fall', 'death']);
    expect(fight.events('death')[0].cause).toBe('pit');
  });

  it.each([60, 3000])('takes a body that slides at %d', (speed) => {
    const fight = stage({
      pits,
      bodies: [{ kind: 'chaser', at: [-25, 0], velocity: [speed, 0], passive: true }],
    });
    expect(fight.advance(60).events('fall')).toHaveLength(1);
  });

  it('takes a boulder, unless that is wider than itself', () => {
    const falls = (radius: number) =>
      stage({ pits, bodies: [{ kind: 'boulder', at: [-30, 0], velocity: [50, 0], radius }] })
        .advance(90)
        .events('fall');
    expect([falls(5).length, falls(13).length]).toEqual([1, 0]);
  });

  it('is walked round by a herd', () => {
    const fight = stage({ pits, bodies: [bait([-70, 0]), ...herd(30, 10, 30)] }).advance(900);
    expect(fight.events('fall')).toEqual([]);
    expect(allOf(fight, 'chaser').filter(({ x }) => x < -12).length).toBeGreaterThan(270);
  });

  it('holds a crowd at the brink while the ship hangs over it', () => {
    const fight = stage({ pits, bodies: [bait([3, 0]), ...herd(30, 15, 40)] }).advance(900);
    expect(fight.body('ship')).toBeDefined();
    expect(fight.events('fall').length).toBeLessThan(6);
  });

  it('is walked round by troops', () => {
    const fight = stage({ pits, lanes: ROAD, bodies: squad('lancer', 10) }).advance(1500);
    expect(allOf(fight, 'lancer').filter(({ x }) => x > 40)).toHaveLength(10);
  });

  it('hurts a boss, and never kills it', () => {
    const fight = stage({
      pits,
      bodies: [{ id: 'boss', kind: CONTENT.bosses[0].id, at: [0, 0], passive: true, hp: 50 }],
    });
    expect(fight.advance(1200).body('boss').hp).toBe(1);
  });

  it('leaves a load alone until it is let go, and the throw counts what fell', () => {
    const fight = stage({
      pits: [{ at: [12, 0], radius: 10 }],
      bodies: [{ kind: 'ship', at: [0, 0] }, ...herd(26, 2, 4, { passive: true })],
      script: THROW,
    }).advance(60);
    expect(fight.bodies().filter(({ held }) => held)).toHaveLength(8);
    expect(fight.advance(120).events('throwEnd')).toMatchObject([{ kills: 8 }]);
  });
});
