import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { describeOffer } from '../../src/content/cards';
import type { Pair, Scenario, ScenarioBody } from '../../src/sim/modes/scenario/scenario';
import { WAIVED } from '../../src/sim/state/content';
import { signsOf } from '../../src/sim/state/effects';
import { type Command, IDLE } from '../../src/sim/state/input';
import { lane } from '../sim/lanes/support';
import { armed, dummy, FIRE, velocity } from '../support/armed';
import type { Fight } from '../support/stage';

const { keystones } = CONTENT;
const GRAB = { ...IDLE, grab: true, aimX: 1 };
const AIM = { ...IDLE, aimX: 1 };
const EAST = { ...AIM, moveX: 1 };
const LANE: Partial<Scenario> = {
  lanes: [lane('lane', [-300, 0], [300, 0])],
};

/** Mortal chasers that stand still, in rows that begin at `x`. */
const block = (x: number, rows: number, files: number): ScenarioBody[] =>
  Array.from({ length: rows * files }, (_, order) => {
    const at: Pair = [x + 3.2 * Math.floor(order / files), 3.2 * ((order % files) - (files - 1) / 2)];
    return { id: `${x} ${order}`, kind: 'chaser', at, passive: true };
  });
const ally = (id: string, at: Pair): ScenarioBody => ({
  id,
  kind: 'lancer',
  team: 'ally',
  lane: 'lane',
  at,
  passive: true,
});

function holding(id: string, bodies: ScenarioBody[] = [], rank = 1, ship: Partial<ScenarioBody> = {}) {
  return armed({ upgrades: { [id]: rank } }, { ...LANE, bodies }, ship);
}
const killsBy = (fight: Fight, cause: string) =>
  fight.events('death').filter((death) => death.cause === cause).length;
const looks = (fight: Fight) => signsOf(fight.world).map(({ look }) => look);
const dash = (fight: Fight) => fight.advance(1, { ...EAST, dash: true });

describe('the table', () => {
  it('has two keystones of each of six families', () => {
    const families = [...new Set(keystones.map(({ family }) => family))];
    expect(families.map((name) => keystones.filter(({ family }) => family === name).length)).toEqual([
      2, 2, 2, 2, 2, 2,
    ]);
  });

  it.each(keystones)('$id has an icon, and a card that keeps its price apart', ({ id, price }) => {
    const card = describeOffer({ type: 'upgrade', id, rank: 1 });
    expect(existsSync(`assets/icons/${card.icon}.svg`)).toBe(true);
    expect(card.price).toEqual({ text: price.text, isWaived: false });
    expect(`${card.text} ${price.text}`).not.toMatch(/undefined|NaN|\.\d{3}/);
    expect(describeOffer({ type: 'upgrade', id, rank: WAIVED }).price?.isWaived).toBe(true);
  });
});

describe('a gift', () => {
  it('Sling kills what stands behind the ship, where no grip reaches', () => {
    const fight = holding('sling', [...block(12, 5, 5), ...block(-26, 3, 5)]).advance(200, GRAB);
    expect(killsBy(fight, 'sling')).toBeGreaterThan(5);
    expect(looks(fight)).toEqual(['whirl']);
  });

  it('Cannonball packs the load round the ship, flies with it, and lands in a blast', () => {
    const fight = holding('cannonball', [...block(12, 5, 5), ...block(60, 10, 15)]).advance(70, GRAB);
    const held = fight.bodies().filter((body) => body.held);
    const from = fight.body('ship').x;
    expect(held.filter(({ x }) => x < from).length).toBeGreaterThan(held.length / 4);
    expect(looks(fight.advance(5, AIM))).toEqual(['bow-wave']);
    fight.advance(30, AIM);
    expect(fight.body('ship').x - from).toBeGreaterThan(45);
    expect(killsBy(fight, 'cannonball')).toBeGreaterThan(10);
  });

  it.each(CONTENT.weapons)('Dead Stick flies where it is steered, by the recoil of $id', ({ id }) => {
    const fight = armed({ weapon: id, upgrades: { 'dead-stick': 1 } }).advance(240, {
      ...EAST,
      autoAim: true,
    });
    expect(fight.body('ship').x).toBeGreaterThan(160);
    expect(fight.body('ship').x).toBeLessThan(400);
  });

  it.each(CONTENT.upgrades.filter(({ family }) => family === 'recoil'))(
    'Dead Stick still flies with $name',
    ({ id, ranks }) => {
      const fight = armed({ upgrades: { 'dead-stick': 1, [id]: ranks } }).advance(240, EAST);
      expect(fight.body('ship').x).toBeGreaterThan(160);
    },
  );

  it('Dead Stick crushes what the ship flies into', () => {
    const fight = holding('dead-stick', block(70, 1, 3)).advance(90, EAST);
    expect(looks(fight)).toEqual(['bow-wave']);
    expect(killsBy(fight.advance(60, EAST), 'dead-stick')).toBeGreaterThan(0);
  });

  it('Bedrock holds a firing ship still, and shakes what is behind it, until it is steered', () => {
    const fight = holding('bedrock', [dummy('behind', [-15, 0])])
      .advance(30, AIM)
      .advance(60, FIRE);
    expect(fight.body('ship').x).toBeCloseTo(0);
    expect(fight.body('behind').x).toBeLessThan(-30);
    expect([looks(fight), looks(fight.advance(1, EAST))]).toEqual([['stakes'], []]);
  });

  it('Bedrock leaves its recoil for the cards that store it, and Outriggers do not take it twice', () => {
    const fight = armed({ upgrades: { bedrock: 1, outriggers: 1, recuperator: 1 } })
      .advance(30, AIM)
      .advance(240, FIRE);
    expect(fight.events('blast').map(({ cause }) => cause)).toContain('outriggers');
    expect(fight.world.shields.get(fight.world.players[0].ship.body)).toBeGreaterThan(0);
    expect(fight.body('ship').x).toBeCloseTo(0);
  });

  it('Press Gang raises allies from a throw, and from no other kill', () => {
    const fight = holding('press-gang', [...block(12, 5, 5), ...block(60, 10, 15)])
      .advance(70, GRAB)
      .advance(90, AIM);
    expect(fight.world.troops.size).toBe(Math.floor(killsBy(fight, 'throw') / 4));
    expect(looks(fight).length).toBeGreaterThan(3);
    const shot = holding('press-gang', block(12, 5, 1)).advance(300, FIRE);
    expect([shot.events('death').length > 0, shot.world.troops.size]).toEqual([true, 0]);
  });

  it('Fire Control fires from the three nearest troops, at what the ship is not aiming at', () => {
    const troops = [10, 20, 30, 40].map((y) => ally(`troop ${y}`, [-10, y]));
    const fight = holding('fire-control', [...troops, dummy('behind', [-50, 20])]).advance(1, FIRE);
    expect(fight.world.shots.map(({ cause }) => cause).sort()).toEqual([
      ...Array(3).fill('fire-control'),
      'pulse',
    ]);
    expect(fight.advance(30, AIM).events('hit', 'behind')[0].cause).toBe('fire-control');
    expect(looks(fight)).toEqual(['link', 'link', 'link']);
  });

  it('Comet hauls along what the dash passes', () => {
    const fight = dash(holding('comet', [dummy('beside', [5, 12])])).advance(12, EAST);
    expect(velocity(fight, 'beside').x).toBeGreaterThan(90);
    expect(looks(fight)).toEqual(['bow-wave', 'tow']);
  });

  it('Live Wire keeps a chaser from crossing where the ship has dashed, for a while', () => {
    const fight = dash(holding('live-wire', [dummy('walker', [20, 30], { passive: false })])).advance(
      20,
      AIM,
    );
    fight.advance(40, { ...AIM, moveX: -0.5, moveY: -1 }).advance(280, AIM);
    expect(fight.body('walker').y).toBeGreaterThan(0);
    expect(fight.events('hit', 'walker').at(-1)?.cause).toBe('live-wire');
    expect([looks(fight), looks(fight.advance(120, AIM))]).toEqual([['wire'], []]);
  });

  it('Billiards kills by slams alone', () => {
    const fight = holding('billiards', block(12, 6, 5)).advance(120, FIRE);
    expect(new Set(fight.events('death').map(({ cause }) => cause))).toEqual(new Set(['slam']));
  });

  it('Short Fuse blows up where the lit body has got to', () => {
    const fight = holding('short-fuse', [dummy('lit', [30, 0])])
      .advance(1, FIRE)
      .advance(30, AIM);
    expect(looks(fight)).toEqual(['fuse']);
    const blasts = fight.advance(45, AIM).events('blast');
    expect(blasts.map(({ x }) => x > 40)).toEqual([true]);
  });

  it('Glutton eats its load for hull, and leaves some to throw', () => {
    const fight = holding('glutton', block(8, 7, 7), WAIVED);
    fight.world.bodies.health[fight.index('ship')] = 50;
    fight.advance(200, GRAB);
    expect(fight.body('ship').hp).toBe(50 + Math.floor(killsBy(fight, 'glutton') / 10));
    expect(killsBy(fight, 'glutton')).toBeGreaterThan(30);
    expect(looks(fight)).toEqual(['jaws']);
    expect(fight.advance(1, AIM).events('throw')).toHaveLength(1);
  });

  it('Ossuary leaves a corpse that stops and wounds the swarm, and then crumbles', () => {
    const fight = holding('ossuary', [
      dummy('dead', [30, 0], { hp: 1 }),
      dummy('walker', [70, 0], { passive: false }),
    ]);
    fight.advance(1, FIRE).advance(200, AIM);
    expect(looks(fight)).toEqual(['bone']);
    expect(fight.events('hit', 'walker').map(({ cause }) => cause)).toContain('ossuary');
    expect([looks(fight.advance(300, AIM)), fight.world.corpses.size]).toEqual([[], 0]);
  });
});

describe('a price', () => {
  const after =
    (ticks: number, command: Command, read: (fight: Fight) => number, bodies: ScenarioBody[] = []) =>
    (id: string, rank: number) =>
      read(holding(id, bodies, rank).advance(ticks, command));
  const hull = (fight: Fight) => fight.body('ship').hp;
  const reach = (fight: Fight) => fight.body('ship').x;
  const harm = (fight: Fight) => fight.events('hit').reduce((sum, { lost }) => sum + lost, 0);
  const volleys = (fight: Fight) => fight.events('fire').length;

  /** Each is a trial in which more is better. */
  const TRIALS: Record<string, (id: string, rank: number) => number> = {
    sling(id, rank) {
      const fight = armed(
        { weapons: ['pulse', 'rail'], upgrades: { [id]: rank } },
        { bodies: [dummy('far', [60, 0])] },
      );
      return volleys(fight.advance(60, GRAB));
    },
    cannonball: (id, rank) =>
      dash(holding(id, [], rank))
        .advance(150, AIM)
        .events('dashReady').length,
    'dead-stick': after(30, { ...GRAB, moveX: 1 }, reach),
    bedrock: after(120, { ...FIRE, moveX: 1 }, volleys),
    'press-gang': after(0, IDLE, ({ world }) => world.army.supply),
    'fire-control': after(20, FIRE, harm, [dummy('mark', [20, 0])]),
    comet: after(120, EAST, reach),
    'live-wire': (id, rank) => hull(dash(holding(id, [], rank))),
    billiards: after(20, FIRE, harm, [dummy('mark', [20, 0])]),
    'short-fuse': (id, rank) =>
      hull(
        holding(id, [dummy('lit', [8, 0], { mass: 1000 })], rank)
          .advance(1, FIRE)
          .advance(80, AIM),
      ),
    glutton: after(120, IDLE, hull),
    ossuary: (id, rank) =>
      reach(
        holding(id, [dummy('dead', [20, 0], { hp: 1 })], rank)
          .advance(1, FIRE)
          .advance(90, EAST),
      ),
  };

  it.each(keystones)('is paid for $id, until it is waived', ({ id }) => {
    expect(TRIALS[id](id, 1)).toBeLessThan(TRIALS[id](id, WAIVED));
  });

  it('never takes the last of the hull', () => {
    const fight = armed({ upgrades: { 'live-wire': 1, glutton: 1 } }, {}, { hp: 2 });
    expect(
      hull(
        dash(fight)
          .advance(200, AIM)
          .advance(1, { ...EAST, dash: true }),
      ),
    ).toBeGreaterThan(0);
  });

  it.each(['fixed-sniper', 'sentinel'])(
    'of Billiards still lets guns hurt a %s, which no shove can',
    (kind) => {
      expect(
        harm(holding('billiards', [dummy('mark', [30, 0], { kind })]).advance(20, FIRE)),
      ).toBeGreaterThan(0);
    },
  );
});
