import { expect, test } from 'vitest';
import { Loop } from '../../src/app/loop/loop';
import { IDLE } from '../../src/sim/state/input';
import { labOn } from './support';

function secondOf(loop: Loop) {
  const before = loop.session.world.tick;
  for (let frame = 0; frame < 60; frame++) loop.frame(1000 / 60, 1);
  return loop.session.world.tick - before;
}

test('the Lab slows, pauses and steps the loop, which then runs on', () => {
  const lab = labOn('recoil');
  const loop = new Loop(
    lab,
    () => IDLE,
    () => 0,
  );
  lab.pace = 0.25;
  expect(secondOf(loop)).toBe(15);
  lab.paused = true;
  expect(secondOf(loop)).toBe(0);
  loop.stepOnce();
  expect(loop.frame(16, 1)).toMatchObject({ blend: 1, seconds: 1 / 60, world: { tick: 16 } });
  Object.assign(lab, { paused: false, pace: 1 });
  expect(secondOf(loop)).toBe(60);
});

test('hurrying stops on the very tick, though a slow frame has earned more', () => {
  const lab = labOn('recoil');
  const loop = new Loop(
    lab,
    () => IDLE,
    () => 0,
  );
  for (const tick of [11, 24, 39]) {
    lab.seek(tick);
    while (lab.speed > 0) loop.frame(60, 1);
    expect(lab.world.tick).toBe(tick);
  }
});
