import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../src/content';
import type { Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { fork } from '../../../src/sim/state/fork';
import { hashWorld } from '../../../src/sim/state/hash';
import { IDLE } from '../../../src/sim/state/input';
import { step } from '../../../src/sim/step';
import { type Fight, stage } from '../../support/stage';
import { allOf, bait, barricade, herd, ROAD, squad, THROW } from './support';

/** An arena that a barricade closes from edge to edge at x = 0. */
const walled = (bodies: ScenarioBody[], rest: Partial<Scenario> = {}) =>
  stage({ arena: [400, 100], bodies: [...barricade(0, 50), ...bodies], ...rest });
const ofWall = (fight: Fight, type: 'hit' | 'death') =>
  fight.events(type).filter(({ kind }) => kind === 'barricade');
const through = (fight: Fight) => allOf(fight, 'chaser').filter(({ x }) => x < 0).length;

describe('a barricade', () => {
  it('shrugs off shots, and whatever they knock into it', () => {
    const fight = walled([{ kind: 'ship', at: [-40, 0] }, ...herd(-20, 3, 3, { passive: true, hp: 200 })], {
      script: [{ tick: 0, input: { aim: [1, 0], fire: true } }],
    }).advance(600);
    expect(fight.events('deflect').length).toBeGreaterThan(0);
    expect(ofWall(fight, 'hit')).toEqual([]);
  });

  it('hides what is behind it from auto-aim and from the grip', () => {
    const fight = walled([{ id: 'ship', kind: 'ship', at: [-15, 0] }, ...herd(10, 2, 3, { passive: true })]);
    fight.advance(30, { ...IDLE, autoAim: true }).advance(30, { ...IDLE, aimX: 1, grab: true });
    expect([fight.events('fire'), fight.events('lift')]).toEqual([[], []]);
  });

  it('holds a shallow crowd for good', () => {
    const fight = walled([bait([-30, 0]), ...herd(10, 2, 10)]).advance(1200);
    expect(ofWall(fight, 'hit')).toEqual([]);
    expect(through(fight)).toBe(0);
  });

  it('cracks under a deep crowd, lets none by until it breaks, and then lets it pour through', () => {
    const fight = walled([bait([-60, 0]), ...herd(10, 15, 28)]);
    while (ofWall(fight, 'death').length === 0 && fight.world.tick < 1800) fight.advance(10);
    expect(through(fight)).toBe(0);
    expect(ofWall(fight, 'death')[0].tick - ofWall(fight, 'hit')[0].tick).toBeGreaterThan(60);
    expect(through(fight.advance(900))).toBeGreaterThan(200);
  });

  it('gives way sooner to a deeper crowd', () => {
    const ticksToBreak = (rows: number) => {
      const fight = walled([bait([-60, 0]), ...herd(6, rows, 30)]);
      while (ofWall(fight, 'death').length === 0 && fight.world.tick < 900) fight.advance(10);
      return fight.world.tick;
    };
    expect(ticksToBreak(40)).toBeLessThan(ticksToBreak(12) / 2);
  });

  it('is walked round when it is short', () => {
    const fight = stage({ bodies: [bait([-40, 0]), ...barricade(0, 15), ...herd(30, 3, 5)] }).advance(600);
    expect(through(fight)).toBe(15);
    expect(ofWall(fight, 'death')).toEqual([]);
  });

  it('breaks under a thrown ball, whose count leaves the pieces out', () => {
    const fight = walled([{ kind: 'ship', at: [-60, 0] }, ...herd(-45, 5, 5, { passive: true })], {
      script: THROW,
    });
    fight.advance(240);
    expect(ofWall(fight, 'death').length).toBeGreaterThan(0);
    expect(fight.events('throwEnd')[0].kills).toBe(25 - allOf(fight, 'chaser').length);
  });

  it('lets a thrown boulder burst through', () => {
    const fight = walled(
      [
        { kind: 'ship', at: [-50, 0] },
        { id: 'boulder', kind: 'boulder', at: [-30, 0] },
      ],
      { script: THROW },
    );
    expect(fight.advance(240).body('boulder').x).toBeGreaterThan(15);
  });

  it('stops a ship, but not its dash', () => {
    const fight = walled([{ id: 'ship', kind: 'ship', at: [-30, 2.5] }], {
      script: [
        { tick: 0, input: { move: [1, 0] } },
        { tick: 180, input: { move: [1, 0], dash: true } },
      ],
    });
    expect(fight.advance(180).body('ship').x).toBeLessThan(0);
    expect(fight.advance(30).body('ship').x).toBeGreaterThan(10);
  });

  it('does not hold a boss', () => {
    const fight = walled([bait([-170, 0]), { id: 'boss', kind: CONTENT.bosses[0].id, at: [40, 0] }]);
    expect(fight.advance(600).body('boss').x).toBeLessThan(-20);
  });

  it.each(['lancer', 'gunner'])('does not close a lane to a lone %s', (kind) => {
    expect(allOf(walled(squad(kind, 1), { lanes: ROAD }).advance(3600), kind)[0].x).toBeGreaterThan(70);
  });

  it('breaks alike in a copy of the world, and leaves the original whole', () => {
    const { world } = walled([bait([-60, 0]), ...herd(6, 30, 20)]).advance(60);
    const copy = fork(world);
    for (let tick = 0; tick < 400; tick++) step(copy, []);
    expect(copy.standing.barricades.all.length).toBeLessThan(21);
    expect(world.standing.barricades.all).toHaveLength(21);
    for (let tick = 0; tick < 400; tick++) step(world, []);
    expect(hashWorld(world)).toBe(hashWorld(copy));
  });
});
