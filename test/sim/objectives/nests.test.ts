import { expect, it } from 'vitest';
import { directionAt } from '../../../src/sim/math/trigonometry';
import { along } from '../../../src/sim/math/vector';
import type { Nest } from '../../../src/sim/modes/objectives/nests';
import { goalsOf } from '../../../src/sim/run/briefing';
import { Flag } from '../../../src/sim/physics/bodies';
import type { Impetus } from '../../../src/sim/state/impetus';
import { advance, moveShip } from '../run/support';
import { alone, deeds, hurlChaser, lancer, SECOND } from './support';

const EAST = { x: 1, y: 0 };

/** At the last nest, whose first brood is seconds away. */
function staged(fill: number) {
  const { run, world, memory } = alone<Nest[]>('nests');
  const nest = memory.at(-1)!;
  moveShip(run, along(nest, EAST, -40));
  Object.assign(nest, { fill, keptTick: 0 });
  const feed = (impetus?: Impetus) => {
    hurlChaser(run, along(nest, EAST, -14), EAST, impetus);
    return advance(run, SECOND / 2);
  };
  return { run, world, nest, feed };
}

it.each([
  [10, 'slam'],
  [2.5, 'dash'],
] as const)('is filled %d times as fast by a throw as by a %s', (times, impetus) => {
  const [thrown, stray] = [staged(0), staged(0)];
  thrown.feed();
  stray.feed(impetus);
  expect(thrown.nest.fill / stray.nest.fill).toBeCloseTo(times);
});

it('chokes when it is full, and is then no goal and no pit', () => {
  const { run, world, nest, feed } = staged(0.9999);
  expect(deeds(feed())).toEqual(['nestChoked']);
  expect(goalsOf(run)).toHaveLength(2);
  expect(world.bodies.indexOf(nest.body)).toBe(-1);
});

it('is dug out by its keepers, unless troops keep them busy', () => {
  const dugOut = (troops: number) => {
    const { run, world, nest } = staged(0.5);
    for (let troop = 0; troop < troops; troop++)
      world.bodies.flags[lancer(run, 'ally', nest.lane, along(nest, directionAt(troop), 22))] |=
        Flag.Invulnerable;
    moveShip(run, run.sector.map.core);
    nest.keptTick = -Infinity;
    advance(run, 6 * SECOND);
    return 0.5 - nest.fill;
  };
  expect(dugOut(0)).toBeGreaterThan(0.02);
  expect(dugOut(3)).toBeLessThan(0.001);
});

it('is shovelled full by an army, but only under a beam', () => {
  const shovelled = (shipDistance: number) => {
    const { run, nest } = staged(0.9995);
    for (let troop = 0; troop < 12; troop++)
      lancer(run, 'ally', nest.lane, along(nest, directionAt(troop / 2), 24));
    moveShip(run, along(nest, EAST, -shipDistance));
    return deeds(advance(run, SECOND));
  };
  expect([shovelled(40), shovelled(150)]).toEqual([['nestChoked'], []]);
});

it('pours out the swarm only while a ship is about', () => {
  const broods = (distance: number) => {
    const { run, nest } = staged(0);
    moveShip(run, along(nest, EAST, -distance));
    return advance(run, 5 * SECOND).filter(
      (event) => event.type === 'brood' && event.x === nest.x && event.y === nest.y,
    );
  };
  expect([broods(60).length, broods(300).length]).toEqual([1, 0]);
});
