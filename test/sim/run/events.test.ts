import { expect, test } from 'vitest';
import { CONTENT } from '../../../src/content';
import { experienceToLevel } from '../../../src/sim/run/levels';
import { stepRun } from '../../../src/sim/run/run';
import { defaultOptions, resumeRun, startRun } from '../../../src/sim/run/start';
import { behaviour } from '../../../src/sim/state/behaviour';
import { positionOf, shipIndex } from '../../../src/sim/state/body';
import type { GameEvent } from '../../../src/sim/state/events';
import { Layer } from '../../../src/sim/state/layers';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import { advance, begin, hit, protect, pylonsOf, topple } from './support';

/** An effect that remembers the events of some types. */
const witness = behaviour('witness', (types: string[]) => ({
  memory: [],
  on: Object.fromEntries(types.map((type) => [type, (_, event, { memory }) => memory.push(event)])),
}));

function watched(...types: string[]) {
  const [first, ...rest] = CONTENT.sectors;
  const content = { ...CONTENT, sectors: [{ ...first, effects: [witness(types)] }, ...rest] };
  const run = protect(startRun(content, defaultOptions(content)));
  return { run, heard: run.world.effects[0].memory as GameEvent[] };
}

test('effects hear of a level-up', () => {
  const { run, heard } = watched('levelUp');
  const at = positionOf(run.world, shipIndex(run.world));
  run.world.orbs.push({
    ...at,
    previousX: at.x,
    previousY: at.y,
    experience: 1 + experienceToLevel(1) / run.sector.plan.experiencePerOrb,
    supply: 0,
    speed: 0,
  });
  advance(run, 1);
  expect(heard).toEqual([{ type: 'levelUp', level: 2 }]);
});

test("effects hear of a pylon's fall and of all that it kills, in that same tick", () => {
  const { run, heard } = watched('milestone', 'death');
  const { x, y } = pylonsOf(run)[0];
  spawnSwarm(run.world, CONTENT.swarm[0], { x, y: y + 20 }, { scale: 0.01 });
  const events = topple(run, 0);
  expect(heard).toEqual(events.filter(({ type }) => type === 'milestone' || type === 'death'));
  expect(heard).toContainEqual(expect.objectContaining({ type: 'milestone' }));
  for (const layer of [Layer.EnemyTroop, Layer.Swarm]) {
    expect(heard).toContainEqual(expect.objectContaining({ layer, cause: 'shock-ring' }));
  }
});

test('what a choice raises goes out with the next tick, once', () => {
  const run = begin();
  run.world.bodies.health[shipIndex(run.world)] = 1;
  run.choice = { type: 'level', seat: 0, offers: [{ type: 'repair', id: 'repair', rank: 1 }] };
  stepRun(run, { actions: [{ type: 'choose', index: 0 }] });
  expect(run.ticks).toBe(0);
  const repairs = () =>
    advance(run, 1).filter((event) => event.type === 'heal' && event.layer === Layer.Ship);
  expect([repairs().length, repairs().length]).toEqual([1, 0]);
});

test("a turncoat is as strong as the sector's own troops", () => {
  const { checkpoint } = begin();
  const build = { ...checkpoint.build, upgrades: { turncoats: 1 } };
  const run = protect(resumeRun(CONTENT, { ...checkpoint, sector: 2, build }));
  const { bodies, troops } = run.world;
  const before = [...troops.values()];
  for (const { body, team } of before) if (team === 'enemy') hit(run, body, 'ally');
  advance(run, 1);
  const risen = [...troops.values()].filter((troop) => troop.team === 'ally' && !before.includes(troop));
  expect(risen.length).toBeGreaterThan(0);
  for (const { body, kind } of risen) {
    expect(bodies.maximumHealth[bodies.indexOf(body)]).toBeCloseTo(kind.health * CONTENT.sectors[2].scale);
  }
});
