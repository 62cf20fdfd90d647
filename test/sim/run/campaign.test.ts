import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../../src/content';
import { choose, reroll } from '../../../src/sim/run/choices';
import { experienceToLevel, gainExperience } from '../../../src/sim/run/levels';
import { dealOffers } from '../../../src/sim/run/offers';
import { stepRun } from '../../../src/sim/run/run';
import { dealRoutes } from '../../../src/sim/run/routes';
import { dailyOptions, resumeRun } from '../../../src/sim/run/start';
import { shipIndex } from '../../../src/sim/state/body';
import { hashRun } from '../../../src/sim/state/hash';
import { IDLE } from '../../../src/sim/state/input';
import { kill } from '../../../src/sim/systems/combat/death';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import { advance, begin, clearSector, protect } from './support';

function levelUp(run = begin()) {
  gainExperience(run, experienceToLevel(run.level));
  stepRun(run, { commands: [IDLE] });
  return run;
}

describe('a level-up', () => {
  test('stops the run with three different cards, a second weapon among them', () => {
    const run = levelUp();
    stepRun(run, { commands: [IDLE] });
    expect(run.ticks).toBe(1);
    expect(new Set(run.choice.offers.map(({ id }) => id)).size).toBe(3);
    const weapon = run.choice.offers.findIndex(({ type, rank }) => type === 'weapon' && rank === 1);
    choose(run, weapon);
    expect(run.world.players[0].ship.weapons).toHaveLength(2);
    expect(run.world.players[0].ship.graceTicks).toBeGreaterThan(0);
  });

  test('repairs 25% of the hull', () => {
    const run = begin();
    run.world.bodies.health[shipIndex(run.world)] = 50;
    expect(levelUp(run).world.bodies.health[shipIndex(run.world)]).toBeCloseTo(75);
  });

  test('can be rerolled for other cards, while rerolls last', () => {
    const run = levelUp();
    run.rerolls = 1;
    const first = run.choice.offers.map(({ id }) => id);
    reroll(run);
    const second = run.choice;
    expect(second.offers.filter(({ id }) => first.includes(id))).toEqual([]);
    reroll(run);
    expect([run.choice, run.rerolls]).toEqual([second, 0]);
  });

  test('refuses an answer that is not on offer', () => {
    expect(() => choose(levelUp(), 3)).toThrow('from 0 to 2');
    expect(() => choose(begin(), 0)).toThrow('no choice');
  });

  test('offers an evolution only for a full weapon with its upgrade', () => {
    const run = begin();
    const evolutions = () =>
      dealOffers(run, { type: 'level', seat: 0 }).filter(({ type }) => type === 'evolution');
    run.world.players[0].build.weapons[0].level = 5;
    expect(evolutions()).toEqual([]);
    run.world.players[0].build.upgrades[CONTENT.weapons[0].evolution.needs] = 1;
    expect(evolutions()).toEqual([{ type: 'evolution', id: 'pulse', rank: 6 }]);
  });

  test('never gives a fifth or a locked weapon, and ends in repairs when all is taken', () => {
    const run = begin({ weapons: ['pulse', 'scatter', 'rail', 'mortar', 'mines'] });
    for (let level = 0; level < 200; level++) choose(levelUp(run), 0);
    expect(run.world.players[0].build.weapons.map(({ level }) => level)).toEqual([6, 6, 6, 6]);
    expect(run.options.weapons).toEqual(
      expect.arrayContaining(run.world.players[0].build.weapons.map(({ id }) => id)),
    );
    expect(levelUp(run).choice.offers).toMatchObject([{ type: 'repair' }]);
  });
});

test('clearing early pays a level for each minute left, then offers two routes', () => {
  const run = begin();
  const events = clearSector(run);
  expect(events.filter(({ type }) => type === 'levelUp').length).toBeGreaterThanOrEqual(4);
  expect(run.choice.routes).toEqual(dealRoutes(CONTENT, run.options, 1, true));
  expect(new Set(run.choice.routes.flatMap(({ twist, reward }) => [twist, reward])).size).toBe(4);
});

test('three sectors with one build win the campaign', () => {
  const run = begin();
  for (const { bosses } of CONTENT.sectors.slice(0, 2)) {
    expect(bosses).toContain(run.sector.bossKind);
    clearSector(run);
    const build = structuredClone(run.world.players[0].build);
    choose(
      run,
      run.choice.routes.findLastIndex(({ reward }) => reward !== 'amnesty'),
    );
    expect(run.world.players[0].build).toEqual(build);
  }
  clearSector(run);
  expect([run.outcome, run.sectorsCleared]).toEqual(['won', 3]);
});

test('a sector continued from its checkpoint is the very one that was left', () => {
  const run = begin({ seed: 5, curse: 2 });
  clearSector(run);
  choose(run, 0);
  const resumed = resumeRun(CONTENT, JSON.parse(JSON.stringify(run.checkpoint)));
  for (const each of [run, resumed]) advance(each, 600, { ...IDLE, autoAim: true, fire: true });
  expect(hashRun(resumed)).toBe(hashRun(run));
});

test('a checkpoint with ids from another release still plays, and keeps them', () => {
  const { checkpoint } = begin();
  checkpoint.options = {
    ...checkpoint.options,
    ship: 'ghost',
    troops: ['ghost', 'gunner'],
    twists: ['ghost'],
  };
  checkpoint.route = { map: 'ghost', twist: 'ghost', reward: 'ghost' };
  checkpoint.build = {
    weapons: [
      { id: 'ghost', level: 2 },
      { id: 'rail', level: 99 },
    ],
    upgrades: { ghost: 1, plating: 99 },
  };
  const run = resumeRun(CONTENT, checkpoint);
  advance(run, 60);
  expect(run.world.players[0].ship.weapons.map(({ id }) => id)).toEqual(['meridian']);
  expect(run.checkpoint.build.upgrades.ghost).toBe(1);
});

test('Daily is the same for one date, and varies between dates', () => {
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => dailyOptions(CONTENT, 20270100 + day));
  expect(dailyOptions(CONTENT, 20270101)).toEqual(week[0]);
  expect(new Set(week.map(({ ship, twists }) => `${ship} ${twists}`)).size).toBeGreaterThan(3);
});

test('a later sector asks more heat for each step of the multiplier', () => {
  const multiplierAt = (scale: number) => {
    const run = protect(begin());
    run.sector.plan = { ...run.sector.plan, scale };
    run.heat = 600;
    advance(run, 1);
    return run.multiplier;
  };
  expect([1, 2].map(multiplierAt)).toEqual([7, 4]);
});

test('kills that the pilot set going raise the multiplier, which then cools', () => {
  const run = protect(begin());
  const killed = (cause: string) => {
    for (let body = 0; body < 80; body++) {
      const index = spawnSwarm(run.world, CONTENT.swarm[0], { x: 0, y: 0 });
      kill(run.world, index, { by: 'slam', cause, direction: { x: 1, y: 0 } });
    }
    advance(run, 1);
    return run.multiplier;
  };
  expect(killed('slam')).toBe(1);
  const raised = killed('throw');
  expect(raised).toBeGreaterThan(2);
  advance(run, 300);
  expect(run.multiplier).toBeLessThan(raised);
});
