import { expect, it } from 'vitest';
import { type Payload, STOPS } from '../../../src/sim/modes/objectives/payload';
import { IDLE } from '../../../src/sim/state/input';
import { pointOnLane } from '../../../src/sim/terrain/lane';
import { advance, moveShip } from '../run/support';
import { alone, deeds, hurlChaser, lancer, SECOND } from './support';

/** With the bomb this share of the way along its track, and the ship this far behind it. */
function staged(share: number, shipBehind = 30) {
  const { run, world, memory } = alone<Payload>('payload');
  const start = memory.track.length * share;
  const near = (ahead: number, aside = 0) => {
    const { x, y, tangentX, tangentY } = pointOnLane(memory.track, start, aside);
    return { x: x + tangentX * ahead, y: y + tangentY * ahead };
  };
  const { x, y, tangentX, tangentY } = pointOnLane(memory.track, start, 0);
  world.bodies.place(world.bodies.indexOf(memory.bomb), x, y);
  memory.place.distance = start;
  moveShip(run, near(-shipBehind));
  const moved = () => memory.place.distance - start;
  return { run, world, memory, near, moved, onwards: { x: tangentX, y: tangentY } };
}

it('is moved by a throw, and not by shots or by strays', () => {
  const { run, near, moved, onwards } = staged(0.1);
  hurlChaser(run, near(-14), onwards, 'slam');
  advance(run, 2 * SECOND, { ...IDLE, fire: true, aimX: onwards.x, aimY: onwards.y });
  expect(Math.abs(moved())).toBeLessThan(0.5);
  for (const aside of [-3, 0, 3]) hurlChaser(run, near(-14, aside), onwards);
  advance(run, 2 * SECOND);
  expect(moved()).toBeGreaterThan(3);
});

it('is shouldered on by troops, but only with a ship near', () => {
  const pushed = (shipBehind: number) => {
    const { run, memory, near, moved } = staged(0.1, shipBehind);
    for (const aside of [-7, 0, 7]) lancer(run, 'ally', memory.lane, near(-12, aside));
    advance(run, 4 * SECOND);
    return moved();
  };
  expect(pushed(30)).toBeGreaterThan(2);
  expect(pushed(120)).toBeLessThan(0.5);
});

it('is shoved back by the enemy, as far as the last stop', () => {
  const { run, memory, near, moved } = staged(1 / STOPS + 0.01, 120);
  for (const aside of [-8, -4, 0, 4, 8]) lancer(run, 'enemy', memory.lane, near(12, aside));
  advance(run, 6 * SECOND);
  expect(moved()).toBeLessThan(-2);
  expect(memory.place.distance).toBeGreaterThan(memory.track.length / STOPS - 1);
});

it('goes off at the gate, and fells it', () => {
  const { run, world } = staged(0.999);
  expect(deeds(advance(run, 2))).toEqual(['bombBlast']);
  expect(world.structures.find(({ role }) => role === 'gate')!.fallen).toBe(true);
});
