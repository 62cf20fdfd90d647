import { describe, expect, it, vi } from 'vitest';
import { CONTENT } from '../../../src/content';
import { Random } from '../../../src/sim/math/random';
import type { Pair } from '../../../src/sim/modes/scenario/scenario';
import { Flag, NONE } from '../../../src/sim/physics/bodies';
import { ENEMIES } from '../../../src/sim/state/layers';
import { RAYS, isInSight, nearestTarget } from '../../../src/sim/state/sight';
import { Terrain } from '../../../src/sim/terrain/terrain';
import { armed, dummy, EVOLVED, FIRE, velocity } from '../../support/armed';
import { stage } from '../../support/stage';
import { ANCHOR, duel, SECOND, until } from '../swarm/support';

const AUTO = { ...FIRE, autoAim: true };
const ORIGIN = { x: 0, y: 0 };
const OVER_ROCKS = ['mortar', 'gravity-well', 'flail'];
const AIMED = CONTENT.weapons.filter(({ needsTarget }) => needsTarget).map(({ id }) => id);

/** A field cut in two by a wall one unit thick. */
const walled = (x: number) => ({
  arena: [300, 60] as Pair,
  rocks: Array.from({ length: 101 }, (_, at) => ({ at: [x, at * 0.6 - 30] as Pair, radius: 0.5 })),
});

describe('a thin wall', () => {
  const straight = CONTENT.weapons.map(({ id }) => id).filter((id) => !OVER_ROCKS.includes(id));

  it.each(straight)('shelters those behind it from %s, however it is aimed and upgraded', (weapon) => {
    const upgrades = Object.fromEntries(CONTENT.upgrades.map(({ id, ranks }) => [id, ranks]));
    const bodies = [-20, -8, 0, 8, 20].map((y) => dummy(`hidden ${y}`, [5.5, y]));
    const fight = armed({ weapon, level: EVOLVED, upgrades }, { ...walled(3.5), bodies }, ANCHOR);
    for (let angle = -1.6; angle <= 1.6; angle += 0.4)
      fight.advance(30, { ...FIRE, aimX: Math.cos(angle), aimY: Math.sin(angle) });
    expect(fight.events('fire').length).toBeGreaterThan(0);
    expect(fight.events('hit')).toEqual([]);
    for (const { id } of bodies) expect(velocity(fight, id!).speed).toBe(0);
  });

  it.each(AIMED)('holds the fire of %s, aimed or automatic, unless it is lobbed', (weapon) => {
    const scene = { ...walled(10), bodies: [dummy('hidden', [30, 0])] };
    const aimed = armed({ weapon }, scene, ANCHOR).advance(2 * SECOND, AUTO);
    const automatic = armed({ weapon }, scene, ANCHOR);
    const { weapons } = automatic.world.players[0].ship;
    weapons.push({ ...weapons[0] });
    for (const fight of [aimed, automatic.advance(2 * SECOND)]) {
      expect(fight.events('fire').length > 0).toBe(OVER_ROCKS.includes(weapon));
      expect(fight.events('hit').length > 0).toBe(OVER_ROCKS.includes(weapon));
    }
  });

  it('shelters from a blast', () => {
    const fight = stage({
      ...walled(5),
      bodies: [dummy('hidden', [10, 0]), dummy('exposed', [-10, 0])],
      script: [{ tick: 0, blast: { at: [0, 0], radius: 20, speed: 30, damage: 5 } }],
    }).advance(2);
    expect(fight.events('hit', 'exposed')).toHaveLength(1);
    expect(fight.events('hit', 'hidden')).toEqual([]);
    expect(velocity(fight, 'hidden').speed).toBe(0);
  });

  const shooters = CONTENT.swarm.filter((kind) => 'shoots' in kind);
  it.each(shooters.map(({ id }) => id))('holds the fire of a %s', (kind) => {
    expect(
      duel(kind, [35, 0])
        .advance(6 * SECOND)
        .events('fire').length,
    ).toBeGreaterThan(0);
    expect(
      duel(kind, [35, 0], {}, walled(10))
        .advance(6 * SECOND)
        .events('fire'),
    ).toEqual([]);
  });

  it('costs a search a bounded number of sight lines, with 4,000 behind it', () => {
    const crowds = [{ kind: 'chaser', count: 4000, at: [125, 0] as Pair, radius: 110 }];
    const { world } = stage({ rocks: [{ at: [8, 0], radius: 7.9 }], crowds }).advance();
    const looks = vi.spyOn(Terrain.prototype, 'canSee');
    expect(nearestTarget(world, ORIGIN, { range: 240, layers: ENEMIES })).toBe(NONE);
    expect(looks.mock.calls.length).toBeLessThan(RAYS);
    looks.mockRestore();
  });
});

describe('aim', () => {
  it('finds the nearest body in sight among random rocks, and a shot at it lands', () => {
    const random = new Random(13);
    const place = (nearest: number, farthest: number): Pair => {
      const { x, y } = random.direction();
      const distance = random.between(nearest, farthest);
      return [x * distance, y * distance];
    };
    let hidden = 0;
    for (let layout = 0; layout < 60; layout++) {
      const rocks = Array.from({ length: 14 }, () => ({ at: place(14, 50), radius: random.between(1, 9) }));
      const bodies = Array.from({ length: 6 }, (_, at) => dummy(`body ${at}`, place(25, 70))).filter(
        ({ at }) =>
          rocks.every((rock) => Math.hypot(rock.at[0] - at[0], rock.at[1] - at[1]) > rock.radius + 2),
      );
      const fight = armed({ weapon: 'rail', level: 5 }, { rocks, bodies }, ANCHOR).advance(10);
      const byDistance = bodies
        .map(({ id }) => id!)
        .sort((a, b) => fight.distance('ship', a) - fight.distance('ship', b));
      const seen = byDistance.find((id) => isInSight(fight.world, ORIGIN, fight.index(id)));
      hidden += +(seen !== byDistance[0]);
      const target = nearestTarget(fight.world, ORIGIN, { range: 100, layers: ENEMIES });
      expect(target).toBe(seen ? fight.index(seen) : NONE);
      if (seen) expect(fight.advance(30, AUTO).events('hit', seen)[0]).toMatchObject({ cause: 'rail' });
    }
    expect(hidden).toBeGreaterThan(5);
  });

  it.each(AIMED)('leaves what is held to the pilot, with %s', (weapon) => {
    const fight = armed({ weapon }, { bodies: [dummy('held', [12, 0]), dummy('free', [-35, 0])] }, ANCHOR);
    for (let tick = 0; tick < 2 * SECOND; tick++) {
      fight.world.bodies.flags[fight.index('held')] |= Flag.Held;
      fight.advance(1, AUTO);
    }
    expect(fight.events('hit', 'held')).toEqual([]);
    expect(fight.events('hit', 'free').length).toBeGreaterThan(0);
  });

  it.each(CONTENT.weapons.map(({ id }) => id))(
    'keeps a load whole and in its place, with %s and every upgrade',
    (weapon) => {
      const upgrades = Object.fromEntries(CONTENT.upgrades.map(({ id, ranks }) => [id, ranks]));
      const bodies = [dummy('held', [5, 0]), dummy('free', [14, 5], { mass: 1e9 })];
      const fight = armed({ weapon, level: EVOLVED, upgrades }, { bodies }, ANCHOR);
      for (let tick = 0; tick < 3 * SECOND; tick++) {
        fight.world.bodies.flags[fight.index('held')] |= Flag.Held;
        fight.advance(1, AUTO);
      }
      expect(fight.events('fire').length).toBeGreaterThan(0);
      expect(fight.body('held')).toMatchObject({ x: 5, y: 0, hp: 1e5 });
    },
  );

  const walkers = CONTENT.swarm.filter((kind) => 'shoots' in kind && kind.speed > 0);
  it.each(walkers.map(({ id }) => id))('brings a %s round a rock to where it can hit', (kind) => {
    const fight = duel(kind, [45, 0], {}, { rocks: [{ at: [20, 0], radius: 14 }] });
    until(fight, () => fight.events('hit', 'ship').length > 0, 15);
    expect(fight.events('fire').length).toBeLessThan(4);
  });
});

describe('an upgrade never makes a weapon miss', () => {
  const smallest = CONTENT.swarm.reduce((least, kind) => (kind.radius < least.radius ? kind : least));
  const random = new Random(2);
  /** A share of the ship's speed at which a chaser still catches it. */
  const FLEEING = 0.22;

  it.each(CONTENT.weapons)('$id, at every level, count and width', ({ id: weapon, needsTarget, levels }) => {
    for (let level = 1; level <= EVOLVED; level++) {
      for (const [extraShots, area] of [0, 1, 2, 3].flatMap((extra) => [
        [extra, 1],
        [extra, 2.5],
      ])) {
        // What is not aimed must catch a pursuer.
        const distance = needsTarget ? levels[0].range * random.between(0.2, 0.85) : 35;
        const { x, y } = random.direction();
        const lone = dummy('lone', [x * distance, y * distance], {
          radius: smallest.radius,
          passive: needsTarget,
        });
        const flee = { ...AUTO, moveX: -x * FLEEING, moveY: -y * FLEEING };
        const { speed } = CONTENT.ships[0];
        const velocity: Pair = needsTarget ? [0, 0] : [flee.moveX * speed, flee.moveY * speed];
        const fight = armed(
          { weapon, level },
          { arena: [400, 400], bodies: [lone] },
          { ...ANCHOR, velocity },
        );
        Object.assign(fight.world.players[0].stats, { extraShots, area });
        fight.advance(1).advance(1, AUTO);
        for (let tick = 0; tick < 8 * SECOND && fight.events('hit', 'lone').length === 0; tick += 10)
          fight.advance(10, needsTarget ? undefined : flee);
        expect(
          fight.events('hit', 'lone').length,
          `level ${level}, +${extraShots}, ×${area}`,
        ).toBeGreaterThan(0);
      }
    }
  });
});
