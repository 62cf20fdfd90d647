import { expect, test } from 'vitest';
import { NONE } from '../../../src/sim/read';
import { coveringOf } from '../../../src/ui/hud/fade';
import { MID } from '../../sim/lanes/support';
import { stage } from '../../support/stage';

const PANEL = { left: 40, top: -10, right: 80, bottom: 10 };
const chasers = (count: number) =>
  Array.from({ length: count }, (_, each) => ({ kind: 'chaser', at: [42 + each * 3, 0] }));

const squad = (team: string) => [50, 60, 70].map((x) => ({ kind: 'lancer', lane: 'mid', team, at: [x, 6] }));

function covering(shipX: number, bodies: object[], wasOverCrowd = false) {
  const { world } = stage({ lanes: [MID], bodies: [{ kind: 'ship', at: [shipX, 0] }, ...bodies] });
  return coveringOf({ world, sector: { boss: NONE } }, PANEL, wasOverCrowd);
}

test('a panel gives way to the ship, a crowd or a squad of the enemy, and not to strays or friends', () => {
  expect(covering(35, chasers(12))).toBe('ship');
  expect(covering(0, chasers(12))).toBe('crowd');
  expect(covering(0, squad('enemy'))).toBe('crowd');
  expect(covering(0, [...squad('ally'), ...chasers(2)])).toBe('nothing');
});

test('a thinning crowd does not make it flicker', () => {
  expect([true, false].map((was) => covering(0, chasers(5), was))).toEqual(['crowd', 'nothing']);
});
