import { expect, it } from 'vitest';
import { BOSSES } from '../../src/content/bosses';
import { duel, SECOND, until } from '../sim/swarm/support';
import { recorder } from './recorder';

const FIRST_NOVA_PHASE: Record<string, number> = { carapace: 2, juggernaut: 0, maelstrom: 0 };
const PHASES = BOSSES.flatMap(({ id, health }) =>
  [0, 1, 2, 3].map((phase) => ({ id, phase, hp: health * (1 - phase / 4) })),
);

it.each(PHASES)('knows the novas of $id in phase $phase from its other warnings', ({ id, phase, hp }) => {
  const fight = duel(id, [50, 0], { hp, invulnerable: true });
  const { world } = fight;
  const warnings = new Set();
  let rings = 0;
  for (let tick = 0; tick < 30 * SECOND || world.telegraphs.some((each) => each.gapless); tick++) {
    const shots = fight.advance().world.shots.filter(({ age }) => age === 1);
    if (shots.length > 60) rings++;
    for (const telegraph of world.telegraphs) if (telegraph.gapless) warnings.add(telegraph);
  }
  expect(warnings.size).toBe(rings);
  expect(rings > 0).toBe(phase >= (FIRST_NOVA_PHASE[id] ?? Infinity));
});

it("draws a nova's warning out to where the ship stands, with its shots gathering", () => {
  const fight = duel('maelstrom', [50, 0]);
  const { world } = fight;
  until(fight, () => world.telegraphs.some((each) => each.gapless), 40).advance(SECOND / 3);
  world.shots.length = 0;
  const marks = recorder(world).show();
  const boss = fight.body('it');
  const reaches = marks
    .filter(({ name }) => name === 'bar-red')
    .map(({ x, y }) => Math.hypot(x - boss.x, y - boss.y));
  expect(Math.max(...reaches)).toBeGreaterThan(fight.distance('it', 'ship'));
  expect(marks.some(({ name }) => name === 'shot-enemy-large')).toBe(true);
});
