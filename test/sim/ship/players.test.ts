import { expect, test } from 'vitest';
import type { ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { IDLE, type Command } from '../../../src/sim/state/input';
import type { Build } from '../../../src/sim/state/world';
import { step } from '../../../src/sim/step';
import { strike } from '../../../src/sim/systems/combat/damage';
import { equip } from '../../../src/sim/systems/pilots/loadout';
import { dummy } from '../../support/armed';
import { stage } from '../../support/stage';

function twoShips(builds: Partial<Build>[], others: ScenarioBody[] = []) {
  const ships: ScenarioBody[] = [
    { id: 'first', kind: 'ship', at: [0, -100] },
    { id: 'second', kind: 'ship', at: [0, 100] },
  ];
  const fight = stage({ bodies: [...ships, ...others] });
  builds.forEach((build, seat) => Object.assign(fight.world.players[seat].build, build));
  equip(fight.world);
  const fly = (ticks: number, ...commands: Partial<Command>[]) =>
    Array.from({ length: ticks }, () => {
      step(
        fight.world,
        commands.map((command) => ({ ...IDLE, ...command })),
      );
      return fight.world.events;
    }).flat();
  return { fight, fly };
}

test('two ships fly by their own commands and stats', () => {
  const { fight, fly } = twoShips([{ upgrades: { thrusters: 2, plating: 1 } }]);
  fly(60, { moveX: 1 }, { moveX: -1 });
  const [first, second] = [fight.body('first'), fight.body('second')];
  expect(second.vx).toBeLessThan(0);
  expect(first.vx / -second.vx).toBeCloseTo(fight.world.players[0].stats.shipSpeed);
  expect(first.maxHp).toBeGreaterThan(second.maxHp);
});

test('each fires its own weapons, and only its own dash sets off its effects', () => {
  const nova = { upgrades: { 'dash-nova': 1 } };
  const { fly } = twoShips([nova, { ...nova, weapons: [{ id: 'rail', level: 1 }] }]);
  const events = [...fly(1, { dash: true }, { fire: true }), ...fly(40)];
  expect(events.filter((event) => event.type === 'fire').map(({ weapon }) => weapon)).toEqual(['rail']);
  expect(events.filter((event) => event.type === 'blast').map(({ y }) => y)).toEqual([-100]);
});

test("one ship's dash does not shield the other, and an orb goes to the nearer", () => {
  const { fight, fly } = twoShips([], [dummy('prey', [0, 85], { hp: 1 })]);
  fly(1, { dash: true });
  for (const id of ['first', 'second', 'prey']) {
    strike(fight.world, {
      victim: fight.index(id),
      damage: 5,
      direction: { x: 1, y: 0 },
      by: 'enemy',
      cause: 'test',
    });
  }
  const events = fly(60);
  expect(['first', 'second'].map((id) => fight.body(id).maxHp - fight.body(id).hp)).toEqual([0, 5]);
  expect(events.filter((event) => event.type === 'orb').map(({ seat }) => seat)).toEqual([1]);
});
