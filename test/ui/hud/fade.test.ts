import { expect, test } from 'vitest';
import { NONE } from '../../../src/sim/read';
import { hidesAShip, isInTheWay } from '../../../src/ui/hud/fade';
import { stage } from '../../support/stage';

const PANEL = { left: 40, top: -10, right: 80, bottom: 10 };

function givesWay(shipX: number, { isGripping = false, isOverBoss = false } = {}) {
  const { world } = stage({
    bodies: [
      { kind: 'ship', at: [shipX, 0] },
      { kind: isOverBoss ? 'sentinel' : 'chaser', at: [60, 0] },
    ],
  });
  world.players[0].ship.grip.isOn = isGripping;
  const boss = isOverBoss ? world.bodies.handle[world.bodies.x.indexOf(60)] : NONE;
  return isInTheWay({ world, sector: { boss } }, PANEL);
}

test('a panel gives way to the ship, its grip and the boss, and not to the swarm', () => {
  expect(givesWay(35)).toBe(true);
  expect(givesWay(15)).toBe(false);
  expect(givesWay(15, { isGripping: true })).toBe(true);
  expect(givesWay(0, { isOverBoss: true })).toBe(true);
});

test("a throw's count gives way only right over the ship", () => {
  const hides = (x: number) => hidesAShip(stage({ bodies: [{ kind: 'ship', at: [x, 0] }] }), PANEL);
  expect([60, 38, 30].map(hides)).toEqual([true, true, false]);
});
