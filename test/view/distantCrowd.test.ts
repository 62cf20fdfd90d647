import { expect, it } from 'vitest';
import { stage } from '../support/stage';
import { named, recorder } from './recorder';

const FAR = { x: 0, y: 0, height: 700 };

function distantCrowd() {
  const fight = stage({
    arena: [4000, 4000],
    bodies: [
      { id: 'struck', kind: 'chaser', at: [300, 0], hp: 1000 },
      { kind: 'brute', at: [-300, 0] },
      { kind: 'chaser', at: [1500, 0] },
    ],
    crowds: [{ kind: 'chaser', count: 400, at: [0, 0], radius: 40 }],
    script: [{ tick: 30, shot: { team: 'ally', at: [297, 0], direction: [1, 0], speed: 120, damage: 1 } }],
  });
  const { show } = recorder(fight.advance(30).world);
  return { fight, show: () => show({ camera: FAR }) };
}

it('draws each body of a distant crowd once, fades its depths, and leaves out what is not in view', () => {
  const marks = distantCrowd().show();
  const alphas = named(marks, /^chaser-far(-b)?$/).map(({ alpha }) => alpha);
  expect(alphas).toHaveLength(401);
  expect(Math.max(...alphas)).toBe(1);
  expect(Math.min(...alphas)).toBeLessThan(0.9);
  expect(named(marks, /^brute(-far)?(-b)?$/)).toHaveLength(1);
});

it('still flashes a distant body that is struck', () => {
  const { fight, show } = distantCrowd();
  expect(named(show(), /flash/)).toEqual([]);
  fight.advance(2);
  expect(named(show(), /flash/).map(({ x }) => Math.round(x))).toEqual([300]);
});
