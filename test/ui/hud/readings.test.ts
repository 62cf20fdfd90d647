import { describe, expect, it, vi } from 'vitest';
import { newSave } from '../../../src/formats/save';
import { Pilot } from '../../../src/input/pilot';
import { CENTRED } from '../../../src/input/sticks';
import { OVERTIME_TICK } from '../../../src/sim/run/clock';
import { BOSS_DELAY_TICKS } from '../../../src/sim/run/director';
import { stepRun } from '../../../src/sim/run/run';
import { IDLE } from '../../../src/sim/state/input';
import { lessonText } from '../../../src/ui/hud/lessonText';

import { readSituation, readVitals } from '../../../src/ui/hud/readings';
import { Watch } from '../../../src/ui/hud/watch';
import { freshRun } from '../../progress/runs';

const pylonsOf = (run) => run.world.structures.filter(({ role }) => role === 'pylon');

describe('the objective', () => {
  it('follows a sector from the lanes to the boss', () => {
    const run = freshRun();
    stepRun(run, { commands: [IDLE] });
    expect(readSituation({ run }).line).toBe('Escort your troops to a pylon');

    const { bodies, troops } = run.world;
    const [pylon] = pylonsOf(run);
    const ally = [...troops.values()].find(({ team }) => team === 'ally')!;
    bodies.place(bodies.indexOf(ally.body), pylon.x - 20, pylon.y);
    run.world.physics.space.rebuild();
    expect(readSituation({ run }).line).toBe('Join your troops at the pylon');
    pylon.shielded = false;
    expect(readSituation({ run }).line).toBe('Stay near the pylon until it falls');

    pylon.fallen = true;
    expect(readSituation({ run }).gauge).toMatchObject({
      type: 'tally',
      most: run.sector.map.pylonsForBoss,
      value: 1,
    });
    for (const structure of run.world.structures) structure.fallen = structure.role === 'pylon';
    for (let tick = 0; tick <= BOSS_DELAY_TICKS; tick++) stepRun(run, { commands: [] });
    expect(readSituation({ run }).line).toBe(run.sector.bossKind?.hint);
  });

  it('is the wall in Flood, which counts the tide and has no overtime', () => {
    const run = freshRun({ mode: 'flood', tide: 2000 });
    run.world.tick = OVERTIME_TICK - 60;
    expect(readSituation({ run })).toMatchObject({
      line: 'Thin the crowd where it is deepest against the wall',
      warning: '',
      gauge: { type: 'level', label: 'Wave 1/7', most: 2000 },
    });
  });
});

describe('readings', () => {
  it('count down to overtime', () => {
    const run = freshRun();
    run.world.tick = OVERTIME_TICK - 55 * 60;
    expect(readSituation({ run })).toMatchObject({ clock: '4:05', warning: '' });
    run.world.tick = OVERTIME_TICK - 9 * 60;
    expect(readSituation({ run }).warning).toBe('Overtime in 9');
  });

  it('never show a living ship as empty, and show its shield', () => {
    const run = freshRun();
    const {
      bodies,
      players: [{ ship }],
      shields,
    } = run.world;
    const index = bodies.indexOf(ship!.body);
    bodies.health[index] = 0.01;
    shields.set(ship!.body, bodies.maximumHealth[index] / 4);
    expect(readVitals({ run }).hulls[0]).toMatchObject({ points: 1, share: 0.005, shield: 0.25, low: true });
  });

  it('are taken 15 times in a second of frames, and miss no event between them', () => {
    const run = freshRun();
    const watch = new Watch(run, null);
    const listener = vi.fn();
    watch.lastReading.subscribe(listener);
    listener.mockClear();
    for (let frame = 0; frame < 60; frame++) {
      watch.see({ run, events: frame === 1 ? [{ type: 'overtime' }] : [] }, (frame * 1000) / 60);
    }
    expect(listener).toHaveBeenCalledTimes(15);
    expect(watch.announcer.banner?.title).toBe('Overtime');
  });
});

it('words a lesson for the device in use', () => {
  const { settings } = newSave();
  const controls = (lesson) =>
    ['mouse', 'keyboard', 'gamepad', 'touch'].map(
      (device) => lessonText({ lesson }, device, settings).controls,
    );
  expect(controls('fire')).toEqual([['fire'], [], ['aim'], ['aim']]);
  expect(controls('drop')).toEqual([['squad1'], ['squad1'], ['drop'], []]);
});

it('asks for a second press, and not a release, when the grip is a toggle', () => {
  const words = (gripToggle) =>
    [false, true].map(
      (halfway) =>
        lessonText({ lesson: 'grip', halfway }, 'keyboard', { ...newSave().settings, gripToggle }).words,
    );
  expect(words(false)).toEqual([expect.stringMatching(/^Hold/), expect.stringMatching(/^Let go/)]);
  expect(words(true)).toEqual([expect.stringMatching(/^Press/), expect.stringMatching(/^Press again/)]);
});

it('asks for a press to throw a load that was kept through a level-up', () => {
  const pilot = new Pilot();
  const { settings } = newSave();
  const wordsAfterTick = (isDown: boolean) => {
    const sticks = { thrustStick: CENTRED, aimStick: CENTRED, pointer: CENTRED };
    pilot.command(
      { device: 'keyboard', isHeld: (action) => isDown && action === 'grip', ...sticks },
      settings,
      true,
    );
    return lessonText({ lesson: 'grip', halfway: true }, 'keyboard', settings, pilot.isGripLatched).words;
  };
  expect(wordsAfterTick(true)).toBe('Let go to throw it');
  pilot.interrupt();
  expect(wordsAfterTick(false)).toBe('Press again to throw it');
  expect(wordsAfterTick(true)).toBe('Let go to throw it');
});
