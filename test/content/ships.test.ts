import { expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import type { Scenario } from '../../src/sim/modes/scenario/scenario';
import { defaultOptions, startRun } from '../../src/sim/run/start';
import { shipIndex } from '../../src/sim/state/body';
import { IDLE } from '../../src/sim/state/input';
import { lane } from '../sim/lanes/support';
import { dummy, FIRE, flying } from '../support/armed';

const THRUST = { ...IDLE, moveX: 1 };

it('gives Vanguard two more rerolls, and no hook', () => {
  const rerolls = (ship: string) => startRun(CONTENT, { ...defaultOptions(CONTENT), ship }).rerolls;
  expect(rerolls('vanguard')).toBe(rerolls('wisp') + 2);
  expect(flying('vanguard').world.effects.length).toBe(0);
});

it('throws Wisp back at nearly its top speed with one blast', () => {
  const { world } = flying('wisp').advance(1, FIRE);
  expect(world.bodies.velocityX[shipIndex(world)]).toBeLessThan(-48);
});

it('keeps Wisp safe early in a reload, but not late in it', () => {
  const hitsAt = (tick: number) => {
    const fight = flying('wisp').advance(1, FIRE).advance(tick, IDLE);
    const { world } = fight;
    const blow = { damage: 5, direction: { x: 1, y: 0 }, knockback: 0, cause: 'test' };
    world.strikes.push({ ...blow, victim: shipIndex(world), by: 'enemy' });
    return fight.advance(1, IDLE).events('hit').length;
  };
  expect([hitsAt(5), hitsAt(25)]).toEqual([0, 1]);
});

it('lets Anvil crush what it flies into, but not what it rests against', () => {
  const rammed = flying('anvil', { bodies: [dummy('a', [40, 0], { hp: undefined })] }).advance(90, THRUST);
  expect(rammed.events('death', 'a')).toMatchObject([{ cause: 'anvil' }]);
  const resting = flying('anvil', { bodies: [dummy('a', [4.5, 0])] }).advance(90, IDLE);
  expect(resting.events('hit')).toEqual([]);
});

it('has Shepherd mend the troops near it only', () => {
  const wounded = { kind: 'lancer', lane: 'lane', hp: 50, passive: true };
  const scenario: Partial<Scenario> = {
    lanes: [lane('lane', [-200, 0], [200, 0])],
    bodies: [
      { ...wounded, id: 'near', at: [30, 0] },
      { ...wounded, id: 'far', at: [90, 0] },
    ],
  };
  const fight = flying('shepherd', scenario).advance(120, IDLE);
  expect(fight.events('heal', 'near')).toHaveLength(2);
  expect(fight.events('heal', 'far')).toEqual([]);
});
