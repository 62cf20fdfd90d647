import { expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { BOSS_DELAY_TICKS } from '../../src/sim/run/director';
import { stepRun } from '../../src/sim/run/run';
import { defaultOptions, startRun } from '../../src/sim/run/start';
import { alertsOf } from '../../src/view/actors/alerts';

const FAR_AWAY = { x: 0, y: 2000, width: 256, height: 144 };

function opening() {
  const run = startRun(CONTENT, { ...defaultOptions(CONTENT), seed: 1 });
  return { run, badges: (view = FAR_AWAY) => alertsOf(run, view).map(({ badge }) => badge) };
}

it('points to a pylon until one is in sight', () => {
  const { run, badges } = opening();
  expect(badges()).toEqual(['pylon']);
  expect(badges({ ...FAR_AWAY, ...run.sector.map.pylons[0] })).toEqual([]);
});

it('points to a lane that is falling', () => {
  const { run, badges } = opening();
  run.world.fronts[0] = 40;
  expect(badges()).toContain('bulwark-enemy');
});

it('points to the Core for a while after it is hurt', () => {
  const { run, badges } = opening();
  const { world, sector } = run;
  world.bodies.hurtTick[world.bodies.indexOf(sector.core)] = world.tick = 500;
  expect(badges()).toContain('core');
  expect(badges({ ...FAR_AWAY, ...sector.map.core })).not.toContain('core');
  world.tick += 200;
  expect(badges()).not.toContain('core');
});

it('points to the boss', () => {
  const { run, badges } = opening();
  for (const structure of run.world.structures) structure.fallen = structure.role === 'pylon';
  for (let tick = 0; tick <= BOSS_DELAY_TICKS; tick++) stepRun(run, { commands: [] });
  expect(badges()).toEqual([run.sector.bossKind!.id]);
});
