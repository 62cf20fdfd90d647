import { expect, it } from 'vitest';
import { type Run, startRun } from '../../src';

const barricades = (run: Run) => run.frame().bodies.filter(({ kind }) => kind === 'barricade').length;

it('starts a Flood, in which the slot after the squads builds', () => {
  const run = startRun({ mode: 'flood', tide: 2000 });
  expect(run.sector).toEqual({ map: 'basin', objective: 'breakwater', boss: null });
  const wall = barricades(run);
  run.step({ drop: 4 });
  expect(barricades(run)).toBeGreaterThan(wall);
  expect(() => startRun().step({ drop: 4 })).toThrow('input: drop: expected a whole number from 0 to 3');
});

it('sends more in a larger tide', () => {
  const [small, large] = [2000, 100_000].map((tide) => {
    const run = startRun({ mode: 'flood', tide });
    run.advance(660);
    return run.frame().bodies.filter(({ kind }) => kind === 'chaser').length;
  });
  expect(large).toBeGreaterThan(3 * small);
});

it.each([
  [{ mode: 'flod' }, 'options: mode: unknown mode "flod"; did you mean "flood"?'],
  [{ mode: 'flood', tide: 7 }, 'options: tide: expected one of 2000, 5000, 20000, 100000, got 7'],
  [{ tide: 2000 }, 'options.tide: only a Flood has one'],
  [{ mode: 'flood', curse: 1 }, 'options.curse: a Flood has no curses'],
])('refuses %o', (options, message) => {
  expect(() => startRun(options)).toThrow(message);
});
