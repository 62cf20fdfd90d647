import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../src/content';
import { CURSES, TWISTS } from '../../../src/content/twists';
import type { Scenario } from '../../../src/sim/modes/scenario/scenario';
import { Flag } from '../../../src/sim/physics/bodies';
import { stepRun } from '../../../src/sim/run/run';
import { defaultOptions, resumeRun, startRun } from '../../../src/sim/run/start';
import { byId } from '../../../src/sim/state/content';
import { IDLE } from '../../../src/sim/state/input';
import { Layer } from '../../../src/sim/state/layers';
import type { RunOptions } from '../../../src/sim/state/run';
import { kill } from '../../../src/sim/systems/combat/death';
import { equip } from '../../../src/sim/systems/pilots/loadout';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import { type Fight, stage } from '../../support/stage';
import { ANCHOR, covers, gaps, SECOND, until } from './support';

const ALL = [...TWISTS, ...CURSES];

function under(id: string | null, scenario: Partial<Scenario> = {}) {
  const fight = stage({ bodies: [{ id: 'ship', kind: 'ship', at: [0, 0] }], ...scenario });
  equip(fight.world, id ? [{ key: id, modifier: byId(ALL, id), rank: 1, player: null }] : []);
  return fight;
}

function add({ world }: Fight, id: string, x: number, y = 0, elite = false) {
  return spawnSwarm(world, byId([...CONTENT.swarm, ...CONTENT.bosses], id), { x, y }, { elite });
}

function slay(fight: Fight, x: number, elite = false) {
  kill(fight.world, add(fight, 'chaser', x, 0, elite), {
    by: 'ship',
    cause: 'pulse',
    direction: { x: 1, y: 0 },
  });
}

/** How many times larger a twist makes something. */
function factor(id: string, measure: (fight: Fight) => number) {
  return measure(under(id)) / measure(under(null));
}

const columnOf = (column: 'health' | 'mass' | 'speed', kind: string) => (fight: Fight) =>
  fight.world.bodies[column][add(fight, kind, 50)];

describe('twists and curses', () => {
  it('have ids of their own and summaries with numbers, and there are five curses', () => {
    const ids = [...ALL, ...CONTENT.upgrades, ...CONTENT.perks, ...CONTENT.ships].map((entry) => entry.id);
    for (const { id, summary } of ALL) {
      expect(ids.filter((other) => other === id)).toHaveLength(1);
      expect(summary).toMatch(/\d/);
    }
    expect(CURSES).toHaveLength(5);
  });

  it('flood-tide, featherweight and frenzy change the bodies that spawn', () => {
    expect(factor('flood-tide', columnOf('health', 'chaser'))).toBeCloseTo(0.75);
    expect(factor('featherweight', columnOf('mass', 'chaser'))).toBeCloseTo(0.6);
    expect(factor('featherweight', columnOf('speed', 'chaser'))).toBeCloseTo(1.25);
    expect(factor('frenzy', columnOf('speed', 'chaser'))).toBeCloseTo(1.2);
    expect(factor('frenzy', columnOf('health', 'sentinel'))).toBeCloseTo(1.25);
  });

  it('glass-cannon raises the damage both ways', () => {
    const firstHit =
      (command = IDLE) =>
      (fight: Fight) => {
        add(fight, 'brute', 15);
        return fight.advance(2 * SECOND, command).events('hit')[0].damage;
      };
    expect(factor('glass-cannon', firstHit({ ...IDLE, aimX: 1, fire: true }))).toBeCloseTo(1.4);
    expect(factor('glass-cannon', firstHit())).toBeCloseTo(1.5);
  });

  it('hot-loads doubles recoil', () => {
    expect(
      factor('hot-loads', (fight) => fight.advance(5, { ...IDLE, aimX: 1, fire: true }).body('ship').vx),
    ).toBeCloseTo(2);
  });

  it('meteor-shower marks spots near the ship, and hurts both sides there', () => {
    const fight = under('meteor-shower');
    const [mark] = until(fight, () => fight.world.telegraphs.length).world.telegraphs;
    expect(Math.hypot(mark.x, mark.y)).toBeLessThan(55);
    until(fight, () => fight.world.tick === mark.endTick - 2);
    fight.world.bodies.place(fight.index('ship'), mark.x - 5, mark.y);
    add(fight, 'chaser', mark.x + 5, mark.y);
    expect(fight.advance().events('hit')).toEqual([]);
    expect(fight.advance().events('death')).toMatchObject([{ kind: 'chaser', cause: 'meteor-shower' }]);
    expect(fight.events('hit', 'ship')).toHaveLength(1);
    expect(gaps(fight.advance(5 * SECOND).events('blast'))).toEqual([150, 150]);
  });

  it('powder-keg explodes one kill in 20, and does not chain', () => {
    const script = Array.from({ length: 20 }, (_, tick) => ({ tick, kill: `${tick}` }));
    const victims = script.map(({ kill: id }) => ({
      id,
      kind: 'chaser',
      at: [60, 0] as [number, number],
      passive: true,
    }));
    const crowds = [
      { kind: 'chaser', count: 200, at: [60, 0] as [number, number], radius: 24, passive: true },
    ];
    const fight = under('powder-keg', { bodies: [ANCHOR, ...victims], crowds, script });
    expect(fight.advance(19).world.telegraphs).toHaveLength(0);
    expect(fight.advance().world.telegraphs).toHaveLength(1);
    fight.advance(5 * SECOND);
    expect(fight.events('death').filter((death) => death.cause === 'powder-keg').length).toBeGreaterThan(20);
    expect(fight.world.telegraphs).toEqual([]);
    expect(fight.events('blast').length).toBeLessThan(4);
  });

  it('solar-wind throws what is in its strip one way, and nothing else', () => {
    const fight = under('solar-wind', {
      crowds: [{ kind: 'chaser', count: 60, at: [0, 0], radius: 150, passive: true }],
    });
    const [strip] = until(fight, () => fight.world.telegraphs.length).world.telegraphs;
    const before = fight.advance(strip.endTick - fight.world.tick - 1).bodies();
    const after = fight.advance().bodies();
    const thrown = after.map(({ vx, vy }) => vx * strip.direction.x + vy * strip.direction.y > 40);
    expect(thrown).toEqual(before.map((body) => covers(strip, body)));
    expect(thrown.filter(Boolean).length).toBeGreaterThan(3);
  });

  it('spite makes elites explode, and no others', () => {
    const hurtBy = (elite: boolean) => {
      const fight = under('spite');
      slay(fight, 10, elite);
      return fight
        .advance(2 * SECOND)
        .events('hit', 'ship')
        .map((hit) => hit.cause);
    };
    expect(hurtBy(true)).toEqual(['spite']);
    expect(hurtBy(false)).toEqual([]);
  });

  it('long-guns hits a ship that holds its course, and misses one that turns', () => {
    const hits = (moveY: number) =>
      under('long-guns', { arena: [2000, 2000] })
        .advance(8 * SECOND + 20, { ...IDLE, moveX: 1 })
        .advance(SECOND, { ...IDLE, moveX: 1 - moveY, moveY })
        .events('hit', 'ship');
    expect(hits(0)).toHaveLength(1);
    expect(hits(1)).toEqual([]);
  });
});

describe('in a run', () => {
  /** The first seconds of a sector whose waves are thick enough to count. */
  function opening(options: Partial<RunOptions>) {
    const content = {
      ...CONTENT,
      sectors: CONTENT.sectors.map((plan) => ({
        ...plan,
        herds: [{ shape: 'wall' as const, size: 500, seconds: 60 }],
      })),
    };
    const run = startRun(content, { ...defaultOptions(content), ...options });
    const { sector, world } = run;
    sector.supply = sector.enemySupply = 0;
    for (let tick = 0; tick < 2 * SECOND; tick++) stepRun(run, { commands: [IDLE] });
    const { count, layer, flags } = world.bodies;
    const swarm = flags.subarray(0, count).filter((_, index) => layer[index] === Layer.Swarm);
    const enemy = [...world.troops.values()].find((troop) => troop.team === 'enemy')!;
    return {
      swarm: swarm.length,
      eliteShare: swarm.filter((flag) => flag & Flag.Elite).length / swarm.length,
      supply: sector.supply,
      enemySupply: sector.enemySupply,
      troopHealth: world.bodies.maximumHealth[world.bodies.indexOf(enemy.body)] / enemy.kind.health,
    };
  }
  const plain = opening({});

  it('flood-tide sends more swarm', () => {
    expect(opening({ twists: ['flood-tide'] }).swarm / plain.swarm).toBeCloseTo(1.5, 1);
  });

  it('big-game sends less swarm and more elites', () => {
    const twisted = opening({ twists: ['big-game'] });
    expect(twisted.swarm / plain.swarm).toBeCloseTo(0.75, 1);
    expect(twisted.eliteShare).toBeGreaterThan(plain.eliteShare + 0.01);
  });

  it('arms-race pays both sides', () => {
    const twisted = opening({ twists: ['arms-race'] });
    expect(twisted.supply / plain.supply).toBeCloseTo(1.6);
    expect(twisted.enemySupply / plain.enemySupply).toBeCloseTo(1.6);
  });

  it('bad-blood, the first curse, sends more elites', () => {
    expect(opening({ curse: 1 }).eliteShare).toBeGreaterThan(plain.eliteShare + 0.003);
  });

  it('war-chest, the second curse, enriches their commander and hardens their troops', () => {
    const cursed = opening({ curse: 2 });
    expect(cursed.enemySupply / plain.enemySupply).toBeCloseTo(1.3);
    expect(cursed.troopHealth / plain.troopHealth).toBeCloseTo(1.15);
  });
});

it.each([0, 1, 2])(
  "a twist's percentages hold in sector %d, whatever the sector's own strength",
  (sector) => {
    const chaserUnder = (twist: string | null) => {
      const { checkpoint } = startRun(CONTENT, defaultOptions(CONTENT));
      const { world } = resumeRun(CONTENT, { ...checkpoint, sector, route: { ...checkpoint.route, twist } });
      const chaser = spawnSwarm(world, CONTENT.swarm[0], { x: 0, y: 0 });
      return { health: world.bodies.health[chaser], speed: world.bodies.speed[chaser] };
    };
    expect(chaserUnder('flood-tide').health / chaserUnder(null).health).toBeCloseTo(0.75);
    expect(chaserUnder('featherweight').speed / chaserUnder(null).speed).toBeCloseTo(1.25);
  },
);

it('each curse enlarges the swarm and hardens every blow, since a larger swarm alone is no harder', () => {
  const ranks = [0, 1, 2, 3, 4, 5].map((curse) => {
    const { world } = startRun(CONTENT, { ...defaultOptions(CONTENT), curse });
    const chaser = spawnSwarm(world, CONTENT.swarm[0], { x: 0, y: 0 });
    return { size: world.enemy.spawnRate, bite: world.bodies.power[chaser] };
  });
  ranks.slice(1).forEach(({ size, bite }, before) => {
    expect(size).toBeGreaterThan(ranks[before].size);
    expect(bite).toBeGreaterThan(ranks[before].bite);
  });
});
