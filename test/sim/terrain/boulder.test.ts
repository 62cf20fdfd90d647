import { describe, expect, it } from 'vitest';
import { stage } from '../../support/stage';
import { allOf, bait, herd, neck, ROAD, squad, THROW } from './support';

const boulder = (x: number, extra = {}) => ({
  id: 'boulder',
  kind: 'boulder',
  at: [x, 0] as [number, number],
  ...extra,
});

describe('a boulder', () => {
  it('stops a shot, which nudges it and does it no harm', () => {
    const fight = stage({
      bodies: [boulder(0), { id: 'behind', kind: 'chaser', at: [20, 0], passive: true }],
      script: [{ tick: 0, shot: { team: 'ally', at: [-20, 0], direction: [1, 0], speed: 200, damage: 10 } }],
    }).advance(180);
    expect(fight.body('boulder').x).toBeGreaterThan(0.3);
    expect(fight.body('boulder').x).toBeLessThan(3);
    expect(fight.events('hit')).toEqual([]);
  });

  it('is lifted alone, before the nearer swarm, and ploughs a wall when thrown', () => {
    const fight = stage({
      bodies: [
        { kind: 'ship', at: [0, 0], invulnerable: true },
        boulder(25),
        { kind: 'chaser', at: [10, 9], passive: true },
        ...herd(50, 10, 21, { passive: true }),
      ],
      script: THROW,
    }).advance(59);
    expect(fight.bodies().filter(({ held }) => held)).toMatchObject([{ id: 'boulder' }]);
    fight.advance(200);
    expect(fight.events('throwEnd')[0].kills).toBeGreaterThan(40);
    expect(fight.body('boulder').x).toBeGreaterThan(65);
  });

  it('slams whenever it rolls fast, whatever set it going', () => {
    const fight = stage({
      bodies: [boulder(0, { velocity: [90, 0] }), ...herd(15, 10, 21, { passive: true })],
    });
    expect(fight.advance(120).events('death').length).toBeGreaterThan(15);
  });

  it('sets another rolling', () => {
    const fight = stage({ bodies: [{ kind: 'boulder', at: [-20, 0], velocity: [80, 0] }, boulder(0)] });
    expect(fight.advance(180).body('boulder').x).toBeGreaterThan(25);
  });

  it('plugs a gap against a crowd, until it is gone', () => {
    const fight = stage({
      arena: [300, 100],
      rocks: neck(13),
      bodies: [bait([-60, 0]), boulder(0), ...herd(40, 10, 15)],
      script: [{ tick: 600, kill: 'boulder' }],
    });
    const through = () => allOf(fight, 'chaser').filter(({ x }) => x < -10).length;
    fight.advance(600);
    expect(through()).toBe(0);
    fight.advance(600);
    expect(through()).toBeGreaterThan(50);
  });

  it('is crushed in the gap by a very deep crowd', () => {
    const fight = stage({
      arena: [400, 60],
      rocks: neck(13),
      bodies: [bait([-60, 0]), boulder(0), ...herd(40, 40, 15)],
    });
    expect(allOf(fight.advance(300), 'boulder')).toHaveLength(1);
    expect(allOf(fight.advance(1200), 'boulder')).toEqual([]);
  });

  it('sends the swarm by another way while it plugs the nearer', () => {
    const fight = stage({
      arena: [300, 160],
      rocks: neck(13),
      bodies: [bait([-50, 0]), boulder(0), ...herd(50, 2, 5)],
    }).advance(1000);
    expect(allOf(fight, 'chaser').filter(({ x }) => x < -30)).toHaveLength(10);
  });

  it.each([
    ['loose in the only gap', 13, 0],
    ['wedged in a gap narrower than itself', 9, -6],
  ])('does not close a lane, %s', (_, gap, x) => {
    const fight = stage({
      arena: [300, 100],
      rocks: neck(gap),
      lanes: ROAD,
      bodies: [boulder(x), ...squad('lancer', 1)],
    });
    expect(allOf(fight.advance(2400), 'lancer')[0].x).toBeGreaterThan(70);
  });
});
