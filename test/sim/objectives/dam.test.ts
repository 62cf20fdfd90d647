import { expect, it } from 'vitest';
import { type Dam, WAVES } from '../../../src/sim/modes/objectives/dam';
import { briefingOf } from '../../../src/sim/run/briefing';
import { advance, moveShip } from '../run/support';
import { alone, deeds, dismissTroops, SECOND } from './support';

/** The first wave after it has run for a time, against no troops. */
function flowing(isShipAtDam: boolean, seconds: number) {
  const { run, memory } = alone<Dam>('dam');
  const post = isShipAtDam ? { x: memory.site.x, y: memory.site.y + 45 } : { x: 0, y: 170 };
  memory.pourTick = run.world.tick + 1;
  const events = Array.from({ length: seconds }, () => {
    moveShip(run, post);
    dismissTroops(run);
    return advance(run, SECOND);
  }).flat();
  const past = [...memory.river.values()].filter(({ distance }) => distance < memory.distance - 10).length;
  const bursts = events.filter((event) => event.type === 'hit' && event.cause === 'surge').length;
  return { run, past: past + bursts, bursts };
}

it('holds most of a wave back, but only while a ship powers it', () => {
  const [held, open] = [flowing(true, 15), flowing(false, 15)];
  expect(open.past).toBeGreaterThan(Math.max(100, 2 * held.past));
  expect(open.bursts).toBeGreaterThan(0);
  expect(briefingOf(open.run).line).toMatch(/fly back/);
});

it('ends each wave in its time, whatever is left of it', () => {
  const { run, memory } = alone<Dam>('dam');
  const held = WAVES.flatMap(() => {
    memory.pourTick = run.world.tick - 60 * SECOND;
    return deeds(advance(run, 1));
  });
  expect(held).toEqual(WAVES.map(() => 'waveHeld'));
  expect(briefingOf(run).line).toMatch(/coming from the gate/);
});
