import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../src/content';
import { weapon as weaponEntry } from '../../../src/content/weaponLevels';
import { launch } from '../../../src/sim/behaviours/weapons/launch';
import { throwAhead } from '../../../src/sim/behaviours/weapons/throws';
import type { Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { stageScenario, stepStaging } from '../../../src/sim/modes/scenario/staging';
import { behaviour } from '../../../src/sim/state/behaviour';
import { byId } from '../../../src/sim/state/content';
import { IDLE } from '../../../src/sim/state/input';
import type { WeaponBehaviour } from '../../../src/sim/state/weapons';
import { equip } from '../../../src/sim/systems/pilots/loadout';
import { armed, dummy, EVOLVED, FIRE, type Loadout, topSpeed, velocity } from '../../support/armed';
import { type Fight, EMPTY_SCENARIO } from '../../support/stage';

/** One volley along +x, from a ship too heavy to recoil. */
function fired(loadout: Loadout, bodies: ScenarioBody[] = [], ship: Partial<ScenarioBody> = {}) {
  return armed(loadout, { bodies }, { mass: 1e9, ...ship }).advance(1, FIRE);
}

const wait = (fight: Fight, ticks: number) => fight.advance(ticks, IDLE);
const struck = (fight: Fight, id: string) => fight.events('hit', id).filter(({ by }) => by === 'ship');
const ring = (radius: number, count: number, centreX = 0) =>
  Array.from({ length: count }, (_, step) => {
    const angle = (2 * Math.PI * step) / count;
    return dummy(`ring ${step}`, [centreX + radius * Math.cos(angle), radius * Math.sin(angle)]);
  });

describe('pulse', () => {
  it('shoves a chaser with one bolt, and kills it with the second', () => {
    const fight = armed({}, { bodies: [dummy('a', [20, 0], { hp: undefined })] }).advance(60, FIRE);
    expect(fight.events('hit', 'a')).toHaveLength(2);
    expect(fight.events('death', 'a')).toMatchObject([{ cause: 'pulse' }]);
  });

  it('pushes its target straight back, and drifts a coasting ship the other way', () => {
    const fight = armed({}, { bodies: [dummy('a', [30, 0])] }).advance(60, FIRE);
    expect(fight.body('a').x).toBeGreaterThan(50);
    expect(fight.body('a').y).toBeCloseTo(0);
    expect(fight.body('ship').x).toBeLessThan(-5);
  });

  it('throws at under 110 with every rank of damage and knockback', () => {
    const upgrades = { 'heavy-rounds': 5, 'impact-driver': 3 };
    expect(topSpeed(fired({ level: 5, upgrades }, [dummy('a', [20, 0])]), 'a', 20)).toBeLessThan(110);
  });

  it('as Torrent, sweeps along a body that it misses', () => {
    const beside = [dummy('a', [30, 8])];
    const torrent = wait(fired({ level: EVOLVED }, beside), 30);
    expect(struck(torrent, 'a')).toEqual([]);
    expect(torrent.body('a').x).toBeGreaterThan(31);
    expect(wait(fired({ level: 5 }, beside), 30).body('a').x).toBe(30);
  });
});

describe('scatter', () => {
  it('kicks the ship back at about 35', () => {
    expect(velocity(armed({ weapon: 'scatter' }).advance(1, FIRE), 'ship').x).toBeCloseTo(-35, 0);
  });

  it('strikes across a cone, and as Broadside on both flanks too', () => {
    const around = [
      dummy('left', [20, -6]),
      dummy('right', [20, 6]),
      dummy('port', [0, -12]),
      dummy('starboard', [0, 12]),
    ];
    const reached = (level: number) => {
      const fight = wait(fired({ weapon: 'scatter', level }, around), 30);
      return around.map(({ id }) => struck(fight, id!).length > 0);
    };
    expect(reached(1)).toEqual([true, true, false, false]);
    expect(reached(EVOLVED)).toEqual([true, true, true, true]);
  });
});

describe('rail', () => {
  it('pierces a file and throws it to both sides', () => {
    const file = [dummy('a', [20, 1]), dummy('b', [30, -1]), dummy('c', [40, 1])];
    const fight = wait(fired({ weapon: 'rail' }, file), 30);
    expect(file.map(({ id }) => struck(fight, id!).length)).toEqual([1, 1, 1]);
    expect(fight.body('a').y).toBeGreaterThan(10);
    expect(fight.body('b').y).toBeLessThan(-10);
  });

  it('as Meridian, erupts beside its line', () => {
    const beside = [dummy('a', [32, 7])];
    expect(struck(wait(fired({ weapon: 'rail', level: 5 }, beside), 30), 'a')).toHaveLength(0);
    expect(struck(wait(fired({ weapon: 'rail', level: EVOLVED }, beside), 30), 'a')).toHaveLength(1);
  });
});

describe('mortar', () => {
  it('flies over a straggler and blows the crowd behind it outwards', () => {
    const fight = wait(fired({ weapon: 'mortar' }, [dummy('near', [15, 0]), ...ring(4, 6, 50)]), 45);
    expect(struck(fight, 'near')).toEqual([]);
    expect(fight.body('ring 0').x).toBeGreaterThan(60);
    expect(fight.body('ring 3').x).toBeLessThan(40);
  });

  it('as Barrage, bursts again in a ring round each shell', () => {
    const blasts = (level: number) => wait(fired({ weapon: 'mortar', level }), 90).events('blast').length;
    expect([blasts(5), blasts(EVOLVED)]).toEqual([2, 12]);
  });
});

describe('gravity well', () => {
  const widest = (fight: Fight) =>
    Math.max(...ring(0, 8).map(({ id }) => Math.hypot(fight.body(id!).x - 45, fight.body(id!).y)));

  it('drags a ring into a ball and grinds it', () => {
    const fight = wait(fired({ weapon: 'gravity-well' }, ring(11, 8, 45)), 160);
    expect(widest(fight)).toBeLessThan(6);
    expect(struck(fight, 'ring 0').length).toBeGreaterThan(2);
  });

  it('as Singularity, ends by blowing the ball apart', () => {
    const after = (level: number) =>
      widest(wait(fired({ weapon: 'gravity-well', level }, ring(11, 8, 45)), 240));
    expect(after(5)).toBeLessThan(15);
    expect(after(EVOLVED)).toBeGreaterThan(35);
  });
});

describe('flail', () => {
  it('stays on its chain through any flying, and keeps its heads', () => {
    const { count, range } = byId(CONTENT.weapons, 'flail').levels[0];
    const fight = armed({ weapon: 'flail' });
    for (let tick = 0; tick < 400; tick++) {
      fight.advance(1, { ...FIRE, moveX: tick % 120 < 60 ? 1 : -1, dash: tick === 150 });
      const ship = fight.body('ship');
      expect(fight.world.shots).toHaveLength(count);
      for (const { x, y } of fight.world.shots)
        expect(Math.hypot(x - ship.x, y - ship.y)).toBeLessThan(range + 15);
    }
  });

  it('throws what it meets along its swing', () => {
    const fight = wait(fired({ weapon: 'flail' }, [dummy('a', [0, 20])]), 30);
    expect(struck(fight, 'a')).toHaveLength(1);
    expect(velocity(fight, 'a').x).toBeLessThan(-20);
  });

  it('hits harder when the ship swings it', () => {
    const hardest = (moveY: number) => {
      const fight = armed({ weapon: 'flail' });
      return Math.max(
        ...Array.from({ length: 200 }, () => fight.advance(1, { ...FIRE, moveY }).world.shots[0].damage),
      );
    };
    expect(hardest(1)).toBeGreaterThan(1.3 * hardest(0));
  });

  it('stops an enemy’s shot that a head meets', () => {
    const hullAfterShot = (weapon: string) => {
      const shot = { team: 'enemy', at: [0, 30], direction: [0, -1], speed: 15, damage: 10 } as const;
      const fight = armed({ weapon }, { script: [{ tick: 2, shot }] }).advance(150, FIRE);
      return fight.body('ship').hp;
    };
    expect([hullAfterShot('flail'), hullAfterShot('mines')]).toEqual([100, 90]);
  });

  it('as Wrecker, sets off a quake where it strikes', () => {
    const quakes = (level: number) =>
      wait(fired({ weapon: 'flail', level }, [dummy('a', [0, 31])]), 30).events('blast');
    expect(quakes(5)).toEqual([]);
    expect(quakes(EVOLVED)).toMatchObject([{ cause: 'wrecker' }]);
  });
});

describe('seekers', () => {
  it('find a body behind the ship, and bat it into its neighbour', () => {
    const fight = wait(fired({ weapon: 'seekers' }, [dummy('a', [-30, -3]), dummy('b', [-30, 3])]), 90);
    expect(struck(fight, 'a').length + struck(fight, 'b').length).toBe(3);
    expect(fight.events('slam').length).toBeGreaterThan(0);
  });

  it('as Hive, hatch once and no more', () => {
    const fight = fired({ weapon: 'seekers', level: EVOLVED }, ring(35, 40));
    const seen = new Set(fight.world.shots);
    const parents = seen.size;
    for (let tick = 0; tick < 300; tick++) for (const shot of wait(fight, 1).world.shots) seen.add(shot);
    expect(seen.size).toBe(3 * parents);
    expect(fight.world.shots).toEqual([]);
  });
});

describe('mines', () => {
  it('lie still until tripped, and throw even a body that is past them away from the ship', () => {
    const fight = wait(fired({ weapon: 'mines' }, [dummy('a', [100, 0])]), 120);
    const [{ x, y }] = fight.world.shots;
    expect(fight.events('blast')).toEqual([]);
    fight.world.bodies.place(fight.index('a'), x * 0.8, y * 0.8);
    wait(fight, 5);
    expect(fight.world.shots).toEqual([]);
    const thrown = velocity(fight, 'a');
    expect((thrown.x * x + thrown.y * y) / Math.hypot(x, y)).toBeGreaterThan(40);
  });

  it('creep to an enemy that comes near, but not to one behind a rock', () => {
    const blasts = (rocks: Scenario['rocks']) => {
      const fight = armed({ weapon: 'mines' }, { rocks, bodies: [dummy('a', [30, 0])] });
      return wait(fight.advance(1, FIRE), 180).events('blast');
    };
    expect(blasts([])).toHaveLength(1);
    expect(blasts([{ at: [20, 0], radius: 8.5 }])).toEqual([]);
  });

  it('as Minefield, go off three times each', () => {
    const immovable = ring(21, 30).map((body) => ({ ...body, mass: 1e9 }));
    const fight = fired({ weapon: 'mines', level: EVOLVED }, immovable);
    const laid = fight.world.shots.length;
    expect(wait(fight, 300).events('blast')).toHaveLength(3 * laid);
  });
});

describe.each(['scatter', 'rail', 'mortar'])('%s', (weapon) => {
  it.each([1, 2, 3, 4, 5, EVOLVED])('throws a chaser at 40 to 110 at level %i', (level) => {
    const speed = topSpeed(fired({ weapon, level }, [dummy('a', [20, 0])]), 'a', 40);
    expect(speed).toBeGreaterThanOrEqual(40);
    expect(speed).toBeLessThan(110);
  });

  it('stays under 110 at point-blank range with every rank of damage and knockback', () => {
    const upgrades = { 'heavy-rounds': 5, 'impact-driver': 3, 'split-barrel': 2 };
    expect(topSpeed(fired({ weapon, level: 5, upgrades }, [dummy('a', [7, 0])]), 'a', 40)).toBeLessThan(110);
  });
});

describe.each(CONTENT.weapons.map(({ id }) => id))('%s in a crowd', (weapon) => {
  const nearMiss = dummy('near miss', [32, 2.6]);
  const crowd = [nearMiss, ...ring(12, 20), ...ring(18, 30), ...ring(24, 40)].map((body) => ({
    ...body,
    id: undefined,
  }));
  const places = (fight: Fight) =>
    fight
      .bodies()
      .slice(1)
      .map(({ x, y }) => [x, y]);
  const play = (loadout: Loadout, harmless = false) =>
    armed({ weapon, ...loadout }, { bodies: crowd }, { mass: 1e9, harmless }).advance(250, FIRE);

  it.each([1, EVOLVED])('moves nothing from a harmless ship at level %i', (level) => {
    const fight = play({ level }, true);
    expect(fight.events('fire').length).toBeGreaterThan(0);
    expect(places(fight)).toEqual(crowd.map(({ at }) => at));
  });

  it.each(['overclock', 'heavy-rounds', 'impact-driver', 'wide-bore', 'split-barrel'])(
    'is changed by %s',
    (id) => {
      expect(places(play({ upgrades: { [id]: 2 } }))).not.toEqual(places(play({})));
    },
  );
});

it('a new weapon is one behaviour and one entry', () => {
  const backfire = behaviour('backfire', (): WeaponBehaviour => ({
    fire: (world, volley) =>
      void launch(world, volley, 'pulse', { direction: { x: -volley.direction.x, y: 0 } }),
    onHit: throwAhead,
  }));
  const entry = weaponEntry({
    id: 'backfire',
    name: 'Backfire',
    summary: 'Fires astern.',
    countName: 'Bolts',
    needsTarget: false,
    behaviour: backfire(),
    first: { damage: 1, reloadSeconds: 1, speed: 100, range: 50, area: 1, throwSpeed: 30 },
    steps: [{ damage: 2 }, { damage: 3 }, { damage: 4 }, { damage: 5 }],
    evolution: {
      id: 'afterburn',
      name: 'Afterburn',
      summary: 'More.',
      needs: 'magnet',
      behaviour: backfire(),
      step: { damage: 6 },
    },
  });
  const content = { ...CONTENT, weapons: [...CONTENT.weapons, entry] };
  const bodies: ScenarioBody[] = [{ kind: 'ship', at: [0, 0] }, dummy('a', [-20, 0])];
  const staging = stageScenario(content, { ...EMPTY_SCENARIO, bodies });
  staging.world.players[0].build.weapons = [{ id: 'backfire', level: EVOLVED }];
  equip(staging.world);
  const events = Array.from(
    { length: 20 },
    () => (stepStaging(staging, [FIRE]), staging.world.events),
  ).flat();
  expect(events).toContainEqual(expect.objectContaining({ type: 'hit', cause: 'afterburn', damage: 6 }));
});
