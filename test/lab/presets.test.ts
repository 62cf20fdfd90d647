import { expect, test } from 'vitest';
import { stageScenario } from '../../src/index';
import { appraise, conductOf } from '../../src/lab/appraisal';
import { PRESETS } from '../../src/lab/presets';
import { bodyOf, closestPair, labOn, run } from './support';

const chasersOf = (lab) => lab.frame().bodies.filter(({ kind }) => kind === 'chaser');

test.each(PRESETS.map(({ id }) => id))('%s saves as a file that gives the same hash headless', (id) => {
  const lab = labOn(id);
  const headless = stageScenario(lab.save());
  headless.advance(100);
  expect(run(lab, 100).hash).toBe(headless.hash());
});

test('the seed scatters the crowds', () => {
  const hashes = [1, 1, 2].map((seed) => labOn('sandbox', seed).frame().hash);
  expect(hashes[0]).toBe(hashes[1]);
  expect(hashes[0]).not.toBe(hashes[2]);
});

test('recoil: only its shots move the ship', () => {
  const lab = labOn('recoil');
  const start = bodyOf(lab, 'ship').x;
  run(lab, 250);
  expect(bodyOf(lab, 'ship').x).toBeLessThan(start - 20);
  lab.tune({ RECOIL_SHARE: 0 });
  run(lab, 250);
  expect(bodyOf(lab, 'ship').x).toBe(start);
});

test('light against heavy: ten times the mass slides a tenth as far', () => {
  const lab = labOn('mass');
  const start = bodyOf(lab, 'mass-1').x;
  run(lab, 290);
  expect((bodyOf(lab, 'mass-1').x - start) / (bodyOf(lab, 'mass-10').x - start)).toBeCloseTo(10, 1);
});

test('slams: nothing else kills', () => {
  const lab = labOn('slams');
  const before = chasersOf(lab).length;
  run(lab, 200);
  expect(chasersOf(lab).length).toBeLessThan(before - 20);
  lab.tune({ SLAM_SPEED: 1000 });
  run(lab, 200);
  expect(chasersOf(lab)).toHaveLength(before);
});

test('a wall: thrust does not get through, and a dash does', () => {
  const lab = labOn('wall');
  const inTheWay = () => {
    const ship = bodyOf(lab, 'ship');
    return chasersOf(lab).filter(({ x, y }) => x > ship.x && Math.abs(y - ship.y) < 4).length;
  };
  run(lab, 180);
  expect(inTheWay()).toBeGreaterThan(5);
  run(lab, 30);
  expect(inTheWay()).toBe(0);
});

test('queueing: the crowd keeps its spacing until the switch is off', () => {
  const lab = labOn('queueing');
  run(lab, 400);
  expect(closestPair(lab)).toBeGreaterThan(2.7);
  lab.tune({ QUEUEING: 0 });
  run(lab, 600);
  expect(closestPair(lab)).toBeLessThan(2);
});

test('a boss parts a crowd, and keeps its room', () => {
  const lab = labOn('boss');
  while (bodyOf(lab, 'boss').x > 0 && lab.world.tick < 900) run(lab, 10);
  const boss = bodyOf(lab, 'boss');
  const gaps = chasersOf(lab).map(({ x, y }) => Math.hypot(x - boss.x, y - boss.y));
  expect(boss.x).toBeLessThanOrEqual(0);
  expect(Math.min(...gaps)).toBeGreaterThan(boss.radius + 4);
  expect(gaps.filter((gap) => gap < 20).length).toBeGreaterThan(10);
});

test('the inspector tells what a marching troop makes of the swarm', () => {
  const gunner = { id: 'gunner', kind: 'gunner', team: 'ally', lane: 'lane', at: [0, 0] };
  const watch = (y: number, more = {}) => {
    const lanes = [
      {
        id: 'lane',
        points: [
          [-200, 0],
          [200, 0],
        ],
      },
    ];
    const lab = labOn({
      lanes,
      tuning: { DETECTION_RANGE: 60, RANGED_DETECTION_FACTOR: 1 },
      bodies: [
        { ...gunner, ...more },
        { kind: 'brute', at: [0, y], passive: true },
      ],
    });
    const shoots = Array.from({ length: 12 }, () => (run(lab, 1), lab.world.shots.length)).some(Boolean);
    return [shoots, conductOf(lab.world, [...lab.world.troops.values()][0])];
  };
  expect(watch(25)).toEqual([true, expect.stringContaining('attacking the swarm')]);
  expect(watch(45)).toEqual([false, expect.stringContaining('out of reach')]);
  expect(watch(200)).toEqual([false, expect.stringContaining('no hostile in sight')]);
  expect(watch(25, { passive: true })).toEqual([false, expect.stringContaining('Passive')]);
});

test('a crossing: troops fight across lanes, and the breakdown explains a choice', () => {
  const lab = labOn('crossing');
  const troop = lab.world.troops.get(lab.playback.selected)!;
  while (troop.state === 'moving' && lab.world.tick < 600) run(lab, 1);
  const [best] = appraise(lab.world, troop);
  const { distance, pairing, wounds, formation, total } = best.score;
  expect(best.isTarget).toBe(true);
  expect(distance + pairing + wounds + formation).toBe(total);
  const { bodies } = run(lab, 60);
  expect(bodies.some(({ id, target }) => id.includes('falling') && target?.includes('rising'))).toBe(true);
});

test('a thrown boulder: it ploughs the wall', () => {
  const lab = labOn('boulder');
  const before = chasersOf(lab).length;
  run(lab, 300);
  expect(chasersOf(lab).length).toBeLessThan(before - 40);
  expect(bodyOf(lab, 'boulder').x).toBeGreaterThan(0);
});

test('a pit: none falls until the blasts', () => {
  const lab = labOn('pit');
  const before = chasersOf(lab).length;
  run(lab, 239);
  expect(chasersOf(lab)).toHaveLength(before);
  let falls = 0;
  for (let tick = 0; tick < 90; tick++) {
    run(lab, 1);
    falls += lab.world.events.filter(({ type }) => type === 'fall').length;
  }
  expect(falls).toBeGreaterThan(10);
});

test('a barricade: the crowd breaks in', () => {
  const lab = labOn('barricade');
  const through = () => chasersOf(lab).filter(({ x }) => x < -15).length;
  run(lab, 200);
  expect(through()).toBe(0);
  run(lab, 400);
  expect(through()).toBeGreaterThan(10);
});

test('a line and a charge: no chaser gets by, and then many die at once', () => {
  const lab = labOn('rally');
  run(lab, 420);
  const dammed = chasersOf(lab);
  expect(Math.min(...dammed.map(({ x }) => x))).toBeGreaterThan(bodyOf(lab, 'ship').x);
  run(lab, 90);
  expect(dammed.length - chasersOf(lab).length).toBeGreaterThan(50);
});
