import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import type { Scenario } from '../../src/sim/modes/scenario/scenario';
import { ballOf, distanceBetween } from '../../src/sim/read';
import { stage } from '../support/stage';
import { named, recorder } from './recorder';

const SHIP: Scenario['bodies'][number] = { id: 'ship', kind: 'ship', at: [0, 0], invulnerable: true };
const HERD = { at: [60, 0], radius: 30, spacing: 3.3 };
const fromCentre = ({ x, y }) => Math.hypot(x - HERD.at[0], y - HERD.at[1]);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

describe('a herd', () => {
  const steps = Array.from({ length: 21 }, (_, step) => (step - 10) * HERD.spacing);
  const chasers = steps
    .flatMap((y) => steps.map((x) => ({ x: HERD.at[0] + x, y })))
    .filter((place) => fromCentre(place) < HERD.radius)
    .map(({ x, y }) => ({ kind: 'chaser', at: [x, y] as [number, number] }));
  const packed = () => stage({ bodies: [SHIP, ...chasers] });

  it('stands on one mass, whose edge goes all round it and is brightest towards the ship', () => {
    const marks = recorder(packed().world).show();
    const edge = named(marks, /^herd-light$/);
    for (const piece of edge) expect(Math.abs(fromCentre(piece) - HERD.radius)).toBeLessThan(HERD.spacing);
    const perimeter = edge.reduce((sum, { numbers }) => sum + numbers[4], 0);
    expect(perimeter / (2 * Math.PI * HERD.radius)).toBeCloseTo(1.05, 0.5);
    const widest = Math.max(...named(marks, /^herd$/).map(({ numbers }) => numbers[4]));
    expect(widest).toBeCloseTo(2 * HERD.radius + 2, -1);

    const lightOf = (side: number) =>
      mean(edge.filter(({ x }) => side * (x - HERD.at[0]) > 20).map(({ alpha }) => alpha));
    expect(lightOf(-1)).toBeGreaterThan(1.4 * lightOf(1));
  });

  it('fills the screen when it reaches past every side', () => {
    const camera = { x: HERD.at[0], y: 0, height: 4 };
    const strips = named(recorder(packed().world).show({ camera }), /^herd$/).filter(
      ({ y }) => Math.abs(y) < 2,
    );
    expect(strips.length).toBeGreaterThan(4);
    for (const { x, numbers } of strips) expect(numbers[4] / 2 - Math.abs(x - camera.x)).toBeGreaterThan(4);
  });

  it('is not made of a lone body', () => {
    const fight = stage({ bodies: [SHIP, { kind: 'chaser', at: [30, 0] }] });
    expect(named(recorder(fight.world).show(), /^(herd|chaser)/)).toMatchObject([{ alpha: 1 }]);
  });

  it('is dimmer than the load that is drawn out of it', () => {
    const fight = stage({
      bodies: [{ ...SHIP, at: [22, 0] }, ...chasers],
      script: [{ tick: 0, input: { aim: [1, 0], grab: true } }],
    });
    fight.advance(60);
    const ball = ballOf(fight.world, fight.world.players[0]);
    const marks = named(recorder(fight.world).show(), /^chaser(-b)?$/);
    const held = marks.filter((mark) => distanceBetween(mark, ball) < ball.radius);
    expect(held.length).toBeGreaterThan(10);
    for (const { alpha } of held) expect(alpha).toBe(1);
    expect(mean(marks.map(({ alpha }) => alpha))).toBeLessThan(0.9);
  });

  it('shows a slam as a ripple that travels outwards and ends', () => {
    const { show } = recorder(packed().world);
    const crestAfter = (seconds: number) => named(show({ seconds }), /^chaser-flash$/).map(fromCentre);
    show();
    show({ events: [{ type: 'slam', x: HERD.at[0], y: HERD.at[1], first: 1, second: 2, speed: 50 }] });
    expect(mean(crestAfter(0.1)) + 6).toBeLessThan(mean(crestAfter(0.25)));
    expect(crestAfter(1)).toEqual([]);
  });
});

it("draws a boss over the ship's shots and every effect", () => {
  const [{ id }] = CONTENT.bosses;
  const fight = stage({
    bodies: [SHIP, { kind: id, at: [60, 0], passive: true }],
    script: [
      { tick: 0, input: { aim: [1, 0], fire: true } },
      { tick: 1, blast: { at: [60, 0], radius: 30, speed: 0, damage: 1 } },
    ],
  });
  const { show } = recorder(fight.world);
  fight.advance();
  show();
  fight.advance();
  const names = show().map(({ name }) => name);
  for (const effect of [/^shot-/, /^beam-violet/, /^spark-/, /^wave-/]) {
    const last = names.findLastIndex((name) => effect.test(name));
    expect(last, String(effect)).toBeGreaterThan(0);
    expect(last, String(effect)).toBeLessThan(names.indexOf(id));
  }
});

it('gathers orbs that lie together into one larger gem, and leaves a far one alone', () => {
  const { world } = stage({ bodies: [SHIP] });
  const drop = (x: number, y: number) =>
    world.orbs.push({ x, y, previousX: x, previousY: y, experience: 1, supply: 1, speed: 0 });
  const { show } = recorder(world);
  show();
  for (let orb = 0; orb < 9; orb++) drop(50 + orb, 2 + orb);
  drop(-60, 0);
  expect(named(show(), /^orb/)).toHaveLength(10);
  expect(named(show({ seconds: 1 }), /^orb/)).toMatchObject([
    { name: 'orb-large', x: 50, y: 2 },
    { name: 'orb', x: -60, y: 0 },
  ]);
});
