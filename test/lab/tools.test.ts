import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content';
import { TUNING_RANGES } from '../../src/formats/limits';
import { MOST_PAINTED } from '../../src/lab/brushes';
import { capture } from '../../src/lab/capture';
import { DIALS } from '../../src/lab/dials';
import { Gestures } from '../../src/lab/gestures';
import { bodyOf, closestPair, countOf, dab, labOn, run, stroke } from './support';

const ONE = { bodies: [{ id: 'one', kind: 'chaser', at: [0, 0], passive: true }] };

test('every kind can be painted, and troops for either side', () => {
  const lab = labOn({});
  const kinds = ['ship', ...[...CONTENT.swarm, ...CONTENT.bosses, ...CONTENT.troops].map(({ id }) => id)];
  kinds.forEach((kind, index) => dab(lab, { kind, radius: 0, passive: true }, [index * 20, 0]));
  dab(lab, { kind: 'lancer', team: 'enemy' }, [0, 50]);
  dab(lab, { kind: 'ship' }, [0, -50]);
  const { bodies } = run(lab, 1);
  expect(bodies.map(({ kind }) => kind)).toEqual([...kinds.slice(1), 'lancer', 'ship']);
  expect(bodies.filter(({ kind }) => kind === 'lancer').map(({ team }) => team)).toEqual(['ally', 'enemy']);
});

test('a stroke fills free ground at its spacing, and going over it again adds nothing', () => {
  const lab = labOn({ rocks: [{ at: [20, 0], radius: 6 }] });
  dab(lab, { radius: 10 }, [0, 0], [40, 0]);
  const { bodies } = lab.frame();
  expect(bodies.length).toBeGreaterThan(80);
  expect(closestPair(lab)).toBeGreaterThanOrEqual(3);
  expect(bodies.every(({ x, y }) => Math.hypot(x - 20, y) > 7)).toBe(true);
  dab(lab, {}, [0, 0], [40, 0]);
  expect(countOf(lab)).toBe(bodies.length);
});

test('painting stops at the limit', () => {
  const lab = labOn(ONE);
  dab(lab, { radius: 100 }, [0, 0]);
  expect(countOf(lab)).toBeGreaterThan(3000);
  expect(lab.tools.isFull).toBe(false);
  dab(lab, { radius: 300 }, [0, 0]);
  expect([countOf(lab), lab.tools.isFull]).toEqual([MOST_PAINTED, true]);
}, 30_000);

test('a painted rock is solid, and the eraser takes rocks and bodies', () => {
  const lab = labOn({ bodies: [{ ...ONE.bodies[0], velocity: [60, 0] }] });
  dab(lab, { kind: 'rock', radius: 10 }, [25, 0]);
  run(lab, 120);
  expect(bodyOf(lab, 'one').x).toBeLessThan(15);
  stroke(lab, 'erase', [0, 0], [25, 0]);
  expect([countOf(lab), lab.world.terrain.rocks.length]).toEqual([0, 0]);
});

test('the eraser takes the body that is seen under it, wherever that started', () => {
  const lab = labOn({
    bodies: [
      { ...ONE.bodies[0], velocity: [90, 0] },
      { id: 'other', kind: 'brute', at: [0, 50] },
    ],
  });
  const [{ x }] = run(lab, 60).bodies;
  stroke(lab, 'erase', [x, 0]);
  expect(lab.frame()).toMatchObject({ tick: 0, bodies: [{ id: 'other' }] });
});

test('erasing or carrying one of a crowd leaves the others as they were', () => {
  const crowd = { kind: 'chaser', count: 12, at: [0, 0], radius: 200, bodyRadius: 2, mass: 9 };
  const lab = labOn({ ...ONE, crowds: [crowd] });
  const shapes = () => lab.frame().bodies.map(({ x, y, radius, mass }) => ({ x, y, radius, mass }));
  const before = shapes();
  stroke(lab, 'erase', [before[3].x, before[3].y]);
  expect(shapes()).toEqual(before.toSpliced(3, 1));
  lab.undo();
  stroke(lab, 'move', [before[3].x, before[3].y], [10, 10], [300, 300]);
  expect(shapes()).toEqual(before.with(3, { ...before[3], x: 300, y: 300 }));
});

test('time stands still under a stroke, and then runs on from the start', () => {
  const lab = labOn('recoil');
  run(lab, 30);
  lab.tools.current = 'paint';
  lab.tools.press({ x: 0, y: 30 }, 1, false);
  expect([lab.world.tick, lab.speed]).toEqual([0, 0]);
  lab.tools.release();
  expect(lab.speed).toBe(1);
});

test('a body is carried while paused, and thrown while running', () => {
  const lab = labOn(ONE);
  stroke(lab, 'move', [1, 0], [31, 20]);
  expect(bodyOf(lab, 'one')).toMatchObject({ x: 30, y: 20, vx: 0 });
  lab.tools.press({ x: 30, y: 20 }, 1, false);
  lab.tools.drag({ x: 60, y: 20 });
  run(lab, 3);
  lab.tools.release();
  run(lab, 60);
  expect(bodyOf(lab, 'one').x).toBeGreaterThan(80);
  lab.undo();
  expect(bodyOf(lab, 'one')).toMatchObject({ x: 30, y: 20, vx: 0 });
});

test('a blast throws outwards on the next tick, until it is erased', () => {
  const lab = labOn(ONE);
  stroke(lab, 'blast', [-5, 0]);
  expect(bodyOf(lab, 'one').vx).toBe(0);
  expect(run(lab, 1).bodies[0].vx).toBeGreaterThan(50);
  stroke(lab, 'erase', [-12, 0]);
  expect(run(lab, 1).bodies[0].vx).toBe(0);
});

test('drag changes for bodies that are already there', () => {
  const lab = labOn({ bodies: [{ ...ONE.bodies[0], velocity: [10, 0] }] });
  lab.tune({ DRAG: 0.8 });
  expect(run(lab, 1).bodies[0].vx).toBe(8);
});

test('every constant has a control that holds its default and stays within what a file allows', () => {
  const dials = Object.values(DIALS).flatMap((group) => Object.entries(group));
  expect([...dials.map(([name]) => name), 'QUEUEING'].sort()).toEqual(Object.keys(CONTENT.tuning).sort());
  for (const [name, { min, max }] of dials) {
    const ordered = [TUNING_RANGES[name].min, min, CONTENT.tuning[name], max, TUNING_RANGES[name].max];
    expect(ordered, name).toEqual(ordered.toSorted((one, other) => one - other));
  }
});

test('the probe times each phase, and catches the forces that a tick spends', () => {
  const lab = labOn({ ...ONE, script: [{ tick: 0, force: { on: 'one', vector: [100, 0] } }] });
  lab.overlays.add('forces');
  run(lab, 1);
  expect([...lab.probe.costs.values()]).toEqual(Array(8).fill(1));
  expect(lab.probe.pushes!.x[0] * bodyOf(lab, 'one').mass).toBe(100);
});

test('a pinch zooms about the fingers and paints nothing, and a tap paints', () => {
  const lab = labOn({});
  const screen = { width: 800, height: 400 };
  lab.camera.fitTo(screen, { left: 0, top: 0, ...screen }, lab.world.terrain.arena);
  lab.tools.current = 'paint';
  const gestures = new Gestures(lab);
  const still = { x: 300, y: 100 };
  const [under, height] = [lab.camera.toWorld(still), lab.camera.height];
  gestures.down(1, still, 'finger');
  gestures.down(2, { x: 400, y: 100 }, 'finger');
  gestures.move(2, { x: 500, y: 100 });
  [1, 2].forEach((finger) => gestures.up(finger));
  expect([countOf(lab), lab.camera.height]).toEqual([0, height / 2]);
  expect(lab.camera.toWorld(still).x).toBeCloseTo(under.x);
  gestures.down(3, still, 'finger');
  gestures.up(3);
  expect(countOf(lab)).toBeGreaterThan(0);
});

test('a barricade is drawn as an unbroken line however slowly the pointer moves, and retracing adds nothing', () => {
  const lab = labOn({});
  const creeping = Array.from({ length: 45 }, (_, step): [number, number] => [step * 0.7, 0]);
  dab(lab, { kind: 'barricade', radius: 30 }, ...creeping);
  expect(lab.frame().bodies.map(({ x }) => x)).toEqual([0, 5, 10, 15, 20, 25, 30]);
  dab(lab, {}, [1, 1], [30, 1]);
  expect(countOf(lab)).toBe(7);
});

test('a painted pit swallows, a capture keeps the terrain and its wear, and the eraser takes it all', () => {
  const lab = labOn({
    bodies: [
      { ...ONE.bodies[0], velocity: [60, 0] },
      { kind: 'barricade', at: [50, 0], hp: 80 },
    ],
  });
  dab(lab, { kind: 'pit', radius: 10 }, [25, 0]);
  dab(lab, { kind: 'boulder' }, [70, 0]);
  run(lab, 60);
  const { pits, bodies } = capture(lab.playback.staging, lab.document.scenario);
  expect(pits).toEqual([{ at: [25, 0], radius: 10 }]);
  expect(bodies).toEqual([
    { kind: 'barricade', at: [50, 0], hp: 80 },
    { kind: 'boulder', at: [70, 0] },
  ]);
  stroke(lab, 'erase', [0, 0], [70, 0]);
  expect([countOf(lab), lab.world.terrain.pits.length]).toEqual([0, 0]);
});
