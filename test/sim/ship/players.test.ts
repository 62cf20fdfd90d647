import { expect, test } from 'vitest';
import type { ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { IDLE, type Command } from '../../../src/sim/state/input';
import type { Build } from '../../../src/sim/state/world';
import { step } from '../../../src/sim/step';
import { strike } from '../../../src/sim/systems/combat/damage';
import { equip } from '../../../src/sim/systems/pilots/loadout';
import { dummy } from '../../support/armed';
import { stage } from '../../support/stage';

function twoShips(builds: Partial<Build>[], others: ScenarioBody[] = [], gap = 200) {
  const ships: ScenarioBody[] = [
    { id: 'first', kind: 'ship', at: [0, -gap / 2] },
    { id: 'second', kind: 'ship', at: [0, gap / 2] },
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

const chasers = (count: number, y: number): ScenarioBody[] =>
  Array.from({ length: count }, (_, order) => ({
    kind: 'chaser',
    at: [(order % 5) * 3 - 6, y + Math.floor(order / 5) * 3],
  }));

test('a herd splits between the ships', () => {
  const { fight, fly } = twoShips([], chasers(40, -10));
  fly(120);
  const sides = fight.bodies().flatMap(({ kind, y }) => (kind === 'chaser' ? y : []));
  expect(sides.filter((y) => y < -15).length).toBeGreaterThan(14);
  expect(sides.filter((y) => y > 15).length).toBeGreaterThan(14);
});

test('a sniper shoots at the nearer ship', () => {
  const { fight, fly } = twoShips([], [{ kind: 'sniper', at: [0, 60] }]);
  fly(300);
  expect(['first', 'second'].map((id) => fight.body(id).hp < fight.body(id).maxHp)).toEqual([false, true]);
});

test("a keystone's price falls on its owner's gun alone, though both carry the same", () => {
  const targets = [
    dummy('near first', [30, -100], { hp: 100 }),
    dummy('near second', [30, 100], { hp: 100 }),
  ];
  const { fight, fly } = twoShips([{ upgrades: { billiards: 1 } }], targets);
  fly(30, { fire: true }, { fire: true });
  expect(fight.body('near first').hp).toBe(100);
  expect(fight.body('near second').hp).toBeLessThan(100);
});

test('a grip catches the whole of a throw, on top of its own load', () => {
  const { fight, fly } = twoShips([], [...chasers(25, -32), ...chasers(25, 20)], 90);
  const [down, up] = [
    { aimY: 1, grab: true },
    { aimY: -1, grab: true },
  ];
  fly(60, down, up);
  const loads = () => fight.world.players.map(({ ship }) => ship.grip.load.length);
  expect(loads()).toEqual([25, 25]);
  const events = fly(60, { aimY: 1 }, up);
  expect(events.filter(({ type }) => type === 'catch')).toMatchObject([{ seat: 1 }]);
  expect(loads()).toEqual([0, 50]);
});

test('one grip cannot heave a boss, and a late second does not make it drop its load', () => {
  const boss: ScenarioBody = { id: 'boss', kind: 'sentinel', at: [30, 0], passive: true };
  const { fight, fly } = twoShips([], [boss], 20);
  const holding = { aimX: 1, grab: true };
  const events = [...fly(90, holding), ...fly(30, holding, holding)];
  expect(events.some(({ type }) => type === 'heave')).toBe(false);
  expect(fight.body('boss').x).toBe(30);
});
