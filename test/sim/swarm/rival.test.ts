import { describe, expect, it } from 'vitest';
import { RIVAL } from '../../../src/content/bosses/rival';
import { CHASER } from '../../../src/content/swarm';
import { Firmness } from '../../../src/sim/physics/bodies';
import type { ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { actorOf, isOpen } from '../../../src/sim/state/actors';
import { IDLE } from '../../../src/sim/state/input';
import { rivalOf } from '../../../src/sim/state/rivals';
import { kill } from '../../../src/sim/systems/combat/death';
import { credit } from '../../../src/sim/systems/combat/knockback';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import type { Fight } from '../../support/stage';
import { lane } from '../lanes/support';
import { covers, duel, expectForkToKeepStep, SECOND, until } from './support';

const LANES = [lane('lane', [-300, 0], [300, 0])];

const rival = (fight: Fight) => rivalOf(actorOf(fight.world, fight.index('it')))!;
const acts = (fight: Fight, act: string) => fight.events('rival').filter((event) => event.act === act);
const speed = (fight: Fight) => Math.hypot(fight.body('it').vx, fight.body('it').vy);
const held = (fight: Fight) => fight.bodies().filter((body) => body.held);
const ordered = (fight: Fight) => fight.bodies().filter(({ order }) => order);

function inPhase(phase: number, traits: Partial<ScenarioBody> = {}) {
  return duel(
    'rival',
    [54, 0],
    { hp: RIVAL.health * (1 - phase / 4), ...traits },
    { lanes: LANES },
  ).advance();
}

function loaded(traits: Partial<ScenarioBody> = {}) {
  const fight = inPhase(0, traits);
  return until(fight, () => rival(fight).fullness === 1);
}

/** The ship's controls, pointed at a place. */
function towards(fight: Fight, { x, y }: { x: number; y: number }) {
  const ship = fight.body('ship');
  return { ...IDLE, aimX: x - ship.x, aimY: y - ship.y };
}

function slay(fight: Fight) {
  kill(fight.world, fight.index('it'), { by: 'ship', cause: 'pulse', direction: { x: 1, y: 0 } });
  return fight.advance();
}

describe('the rival', () => {
  it('is no player', () => {
    expect(loaded().world.players).toHaveLength(1);
  });

  it('dashes aside from shots while it is light, and is not hurt in the dash', () => {
    const fight = inPhase(0);
    while (acts(fight, 'dash').length === 0 && fight.world.tick < 2 * SECOND)
      fight.advance(1, { ...towards(fight, fight.body('it')), fire: true });
    expect(acts(fight, 'dash')).toHaveLength(1);
    const { hp } = fight.body('it');
    expect(speed(fight.advance(10))).toBeGreaterThan(100);
    expect(fight.body('it').hp).toBe(hp);
  });

  it('is slow under a load, and cannot dash', () => {
    const fight = loaded().advance(SECOND / 2);
    expect(speed(fight)).toBeLessThan(RIVAL.speed / 2);
    while (rival(fight).ball) fight.advance(1, { ...towards(fight, fight.body('it')), fire: true });
    expect(acts(fight, 'dash')).toEqual([]);
    expect(fight.events('hit', 'it').length).toBeGreaterThan(0);
  });

  it('throws its ball down the path that it has shown, and is kicked back', () => {
    const fight = loaded();
    until(fight, () => fight.world.telegraphs.length > 0);
    const [path] = fight.world.telegraphs;
    const before = fight.events('hit', 'ship').length;
    until(fight, () => acts(fight, 'throw').length > 0).advance(4);
    const { vx, vy } = fight.body('it');
    expect(vx * path.direction.x + vy * path.direction.y).toBeLessThan(-15);
    const flying = fight.bodies().filter((body) => Math.hypot(body.vx, body.vy) > 80);
    expect(flying.length).toBeGreaterThan(30);
    expect(flying.filter((body) => !covers(path, body, 3))).toEqual([]);
    expect(fight.advance(SECOND / 2).events('hit', 'ship')[before]).toMatchObject({ cause: 'rival' });
  });

  it('has its throw dammed by a line', () => {
    const squad = [-8, -4, 0, 4, 8].map((y): ScenarioBody => ({
      kind: 'bulwark',
      team: 'ally',
      lane: 'lane',
      at: [-8, 2 * y],
      harmless: true,
      invulnerable: true,
    }));
    const fight = duel('rival', [54, 0], {}, { lanes: [lane('lane', [-300, 0], [-8, 0])], bodies: squad });
    until(fight, () => rival(fight.advance()).ball && fight.world.telegraphs.length > 0);
    const before = fight.events('hit', 'ship').length;
    fight.advance(1, { ...towards(fight, fight.body('it')), rally: true });
    until(fight, () => acts(fight, 'throw').length > 0).advance(SECOND / 2);
    expect(
      fight
        .events('hit', 'ship')
        .slice(before)
        .map(({ cause }) => cause),
    ).not.toContain('rival');
  });

  it.each([
    { bodies: 1, bursts: false },
    { bodies: 4, bursts: true },
  ])('with $bodies thrown into its ball, bursts: $bursts', ({ bodies: count, bursts }) => {
    const fight = loaded();
    const { world } = fight;
    const ball = rival(fight).ball!;
    const away = Math.atan2(ball.y - fight.body('it').y, ball.x - fight.body('it').x);
    for (let body = 0; body < count; body++) {
      const angle = away + 0.16 * (body - 1.5);
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const chaser = spawnSwarm(world, CHASER, { x: ball.x + 24 * x, y: ball.y + 24 * y });
      [world.bodies.velocityX[chaser], world.bodies.velocityY[chaser]] = [-130 * x, -130 * y];
      world.bodies.stagger[chaser] = SECOND;
      credit(world, chaser, 'throw');
    }
    fight.advance(SECOND / 3);
    expect(isOpen(world, actorOf(world, fight.index('it')))).toBe(bursts);
    expect(held(fight).length === 0).toBe(bursts);
    expect(fight.body('it').hp < 0.96 * RIVAL.health).toBe(bursts);
  });

  it('reels when the ship dashes into its ball, and makes no throw', () => {
    const fight = loaded();
    const { x, y } = rival(fight).ball!;
    fight.advance(1, { ...towards(fight, { x, y }), dash: true }).advance(2 * SECOND);
    expect(fight.events('hit', 'it')[0]).toMatchObject({ cause: 'dash' });
    expect(fight.events('bossBreak')).toHaveLength(1);
    expect(acts(fight, 'throw')).toEqual([]);
    expect(fight.world.telegraphs).toEqual([]);
  });

  it('drops squads on the ship, and no more than it can call', () => {
    const fight = inPhase(3, { harmless: true });
    until(fight, () => fight.events('podLand').length > 0);
    expect(fight.events('podLand')).toMatchObject([
      { x: expect.closeTo(0), y: expect.closeTo(0), team: 'enemy' },
    ]);
    expect(fight.advance(22 * SECOND).world.troops.size).toBeLessThan(18);
    expect(fight.events('hit', 'ship')).toEqual([]);
  });

  it('calls a line, and charges it over marked ground', () => {
    const fight = inPhase(3);
    until(fight, () => acts(fight, 'rally').length > 0);
    until(fight, () => fight.world.telegraphs.some(({ shape, follows }) => shape === 'line' && !follows));
    const path = fight.world.telegraphs.at(-1)!;
    until(fight, () => acts(fight, 'charge').length > 0).advance(SECOND / 2);
    expect(ordered(fight).length).toBeGreaterThan(3);
    expect(ordered(fight).filter((troop) => troop.order !== 'charge' || !covers(path, troop, 3))).toEqual([]);
    expect(ordered(fight.advance(SECOND))).toEqual([]);
  });

  it('lets go of its load and its line when it dies', () => {
    expect(held(slay(loaded()))).toEqual([]);
    const fight = inPhase(3);
    until(fight, () => ordered(fight).length > 0).advance(SECOND);
    expect(ordered(slay(fight))).toEqual([]);
    const { bodies, troops } = fight.world;
    expect(
      [...troops.keys()].filter((body) => bodies.firmness[bodies.indexOf(body)] !== Firmness.Ordinary),
    ).toEqual([]);
  });

  it('plays on alike in a fork made while it holds a line', () => {
    const fight = inPhase(3);
    const { world } = until(fight, () => ordered(fight).length > 0);
    expectForkToKeepStep(world, 8 * SECOND);
  });
});
