import { expect, test } from 'vitest';
import { TROOPS } from '../../../src/content/troops';
import type { ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { spawnStructure } from '../../../src/sim/systems/spawn';
import { stage } from '../../support/stage';
import { ally, MID, target } from './support';

const on = (...bodies: ScenarioBody[]) => stage({ lanes: [MID], bodies });
const damageOf = (id: string) => TROOPS.find((kind) => kind.id === id)!.damage;

test('a lancer strikes at once from its fighting distance', () => {
  const fight = on(ally('a', 'lancer', [0, 0]), target('b', 'lancer', [13.5, 0])).advance();
  expect(fight.events('hit', 'b')).toMatchObject([{ damage: damageOf('lancer'), cause: 'lancer' }]);
});

test('a gunner shoots past its friends', () => {
  const fight = on(
    ally('a', 'gunner', [0, 0]),
    target('friend', 'lancer', [18, 0], { team: 'ally' }),
    target('b', 'lancer', [35, 0]),
  ).advance(40);
  expect(fight.events('hit')).toMatchObject([{ team: 'enemy', damage: damageOf('gunner') }]);
});

test('a bulwark throws back the swarm on every side', () => {
  const fight = on(
    ally('a', 'bulwark', [200, 0]),
    ...[-7, 7].map((y): ScenarioBody => ({
      id: `${y}`,
      kind: 'chaser',
      at: [200, y],
      hp: 999,
    })),
  ).advance(150);
  expect(Math.min(-fight.body('-7').y, fight.body('7').y)).toBeGreaterThan(15);
});

test('a medic mends the most wounded friend first', () => {
  const friend = (id: string, y: number, hp: number) => target(id, 'lancer', [10, y], { team: 'ally', hp });
  const fight = on(ally('a', 'medic', [0, 0]), friend('grazed', 8, 100), friend('dying', -8, 10)).advance(48);
  expect(fight.body('dying').hp).toBeGreaterThan(10);
  expect(fight.body('grazed').hp).toBe(100);
});

test('a medic passes over a dying medic, and mends the other friend', () => {
  const friend = (kind: string, y: number, hp: number) => target(kind, kind, [10, y], { team: 'ally', hp });
  const fight = on(ally('a', 'medic', [0, 0]), friend('lancer', 8, 100), friend('medic', -8, 10)).advance(48);
  expect(fight.body('medic').hp).toBe(10);
  expect(fight.body('lancer').hp).toBeGreaterThan(100);
});

test('a ship among many medics is mended no faster than by one', () => {
  const hullAmong = (count: number) => {
    const medics = Array.from({ length: count }, (_, place) => ally(`${place}`, 'medic', [-7 * place, 8]));
    return on({ id: 'ship', kind: 'ship', at: [5, 0], hp: 50 }, ...medics)
      .advance(96)
      .body('ship').hp;
  };
  expect(hullAmong(1)).toBeGreaterThan(50);
  expect(hullAmong(3)).toBe(hullAmong(1));
});

test('a siege shell hurts a group, and a structure three times over', () => {
  const group = on(
    ally('a', 'siege', [0, 0]),
    target('b', 'lancer', [35, 0]),
    target('c', 'lancer', [37, 8]),
  ).advance(60);
  expect(group.events('hit').map(({ cause }) => cause)).toEqual(['siege', 'siege']);
  const assault = on(ally('a', 'siege', [0, 0], { team: 'enemy' }));
  spawnStructure(assault.world, 'core', { x: -45, y: 0 });
  expect(assault.advance(90).events('hit')).toMatchObject([{ kind: 'core', damage: 3 * damageOf('siege') }]);
});

test('a ram outruns a lancer, and its blow scatters a line', () => {
  const line = [-8, 0, 8].map((y) => target(`${y}`, 'lancer', [60, y], { mass: 5 }));
  const fight = on(ally('a', 'ram', [0, 0]), ally('b', 'lancer', [0, 16]), ...line).advance(180);
  expect(fight.body('a').x).toBeGreaterThan(fight.body('b').x);
  for (const y of [-8, 0, 8]) expect(fight.body(`${y}`).x).toBeGreaterThan(64);
});
