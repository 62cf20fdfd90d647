import { expect, test, vi } from 'vitest';
import { sound } from '../../src/app/feedback';
import { shipIndex } from '../../src/sim/state/body';
import { ticksIn } from '../../src/sim/time';
import { advance, begin, hit } from '../sim/run/support';

function hurtTo(share: number) {
  const run = begin();
  const {
    bodies,
    players: [{ ship }],
  } = run.world;
  const index = shipIndex(run.world);
  bodies.health[index] = bodies.maximumHealth[index] * share + 1;
  ship.graceTicks = 0;
  hit(run, ship.body, 'enemy', 1);
  advance(run, 1);
  return run;
}

function cuesFor(run, screen = 'play') {
  const audio = { setMusic() {}, setIntensity() {}, setMuffled() {}, hear() {}, cue: vi.fn() };
  sound(audio, { session: { world: run.world }, recorder: { run }, screen }, [], { x: 0, y: 0 });
  return audio.cue.mock.calls.flat();
}

test('a blow that leaves the hull low starts a heartbeat, which rests in menus and stops by itself', () => {
  const run = hurtTo(0.25);
  expect(cuesFor(run)).toEqual(['heartbeat']);
  expect(cuesFor(run, 'pause')).toEqual([]);
  run.world.tick += ticksIn(5);
  expect(cuesFor(run)).toEqual(['heartbeat']);
  run.world.tick += ticksIn(2);
  expect(cuesFor(run)).toEqual([]);
});

test('a blow to a sound hull starts none', () => {
  expect(cuesFor(hurtTo(0.5))).toEqual([]);
});
