import { describe, expect, it } from 'vitest';
import { LEVIATHAN } from '../../../src/content/bosses/leviathan';
import { distanceBetween, unit } from '../../../src/sim/math/vector';
import type { Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { actorOf } from '../../../src/sim/state/actors';
import { distanceTo, isHeld, positionOf } from '../../../src/sim/state/body';
import { chainOf, linksOf } from '../../../src/sim/state/chains';
import { IDLE } from '../../../src/sim/state/input';
import { strike } from '../../../src/sim/systems/combat/damage';
import { credit } from '../../../src/sim/systems/combat/knockback';
import { spawnSwarm, spawnTroop } from '../../../src/sim/systems/spawn';
import { CHASER } from '../../../src/content/swarm';
import { TROOPS } from '../../../src/content/troops';
import type { Fight } from '../../support/stage';
import { lane } from '../lanes/support';
import { duel, expectForkToKeepStep, SECOND, until } from './support';

const LINKS = 26;
const [LINK] = LEVIATHAN.parts!;

const links = (fight: Fight) => {
  const chain = chainOf(actorOf(fight.world, fight.index('it')));
  return chain ? linksOf(fight.world, chain) : [];
};
const onField = (fight: Fight) => fight.bodies().filter(({ kind }) => kind === LINK.id);
const lost = (fight: Fight) => 1 - fight.body('it').hp / LEVIATHAN.health;

function grown(traits: Partial<ScenarioBody> = {}, rest: Partial<Scenario> = {}) {
  const fight = duel('leviathan', [260, 0], { harmless: true, ...traits }, rest);
  return until(fight, () => links(fight).length === LINKS);
}

function destroy(fight: Fight, place: number, cause: string) {
  const victim = links(fight)[place];
  strike(fight.world, { victim, damage: 1e6, direction: { x: 1, y: 0 }, knockback: 0, by: 'ship', cause });
  return fight.advance();
}

/** Lays the chain straight and all but still, with the ship this far to the side of its middle. */
function besideIt(gap: number, rest: Partial<Scenario> = {}) {
  const fight = duel('leviathan', [480, 0], { harmless: true }, rest);
  until(fight, () => links(fight).length === LINKS);
  const middle = positionOf(fight.world, links(fight)[16]);
  fight.world.bodies.place(fight.index('ship'), middle.x, middle.y + gap);
  actorOf(fight.world, fight.index('it'))!.timer = 10 * SECOND;
  fight.world.bodies.stagger[fight.index('it')] = 255;
  return { fight: fight.advance(SECOND), middle };
}

describe("the leviathan's chain", () => {
  it('stays joined, and out of rocks, as it fights among them', () => {
    const rocks = [
      { at: [40, 25], radius: 14 },
      { at: [-30, -20], radius: 10 },
      { at: [120, -5], radius: 20 },
    ] satisfies Scenario['rocks'];
    const fight = grown({ hp: LEVIATHAN.health / 5 }, { rocks });
    const { world } = fight;
    let widest = 0;
    let inRocks = 0;
    for (let tick = 0; tick < 20 * SECOND; tick++) {
      const row = links(fight.advance());
      widest = Math.max(widest, ...row.slice(1).map((link, place) => distanceTo(world, row[place], link)));
      inRocks += row.filter(
        (link) => !world.terrain.isOpen(positionOf(world, link), LINK.radius - 0.01),
      ).length;
    }
    expect(inRocks).toBe(0);
    // No ship fits between two links.
    expect(widest - 2 * LINK.radius).toBeLessThan(4);
    expect(fight.events('death').filter(({ kind }) => kind === LINK.id)).toEqual([]);
  });

  it('closes round a ship that stays put, and lays a brood in the pen', () => {
    const fight = grown();
    const bearings = () =>
      new Set(
        onField(fight)
          .filter(({ x, y }) => Math.hypot(x, y) < 38)
          .map(({ x, y }) => Math.floor(Math.atan2(y, x) / (Math.PI / 6))),
      );
    until(fight, () => bearings().size === 12, 12);
    expect(fight.bodies().filter(({ kind }) => kind === 'chaser').length).toBeGreaterThan(10);
  });

  it('stops a ship at full thrust, but not a dash', () => {
    const crosses = (dash: boolean) => {
      const { fight } = besideIt(20);
      const ship = fight.index('ship');
      const { y } = fight.body('ship');
      fight.world.bodies.mass[ship] = 2;
      fight.advance(1, { ...IDLE, moveY: -1, dash }).advance(SECOND, { ...IDLE, moveY: -1 });
      return y - fight.body('ship').y > 32;
    };
    expect([crosses(false), crosses(true)]).toEqual([false, true]);
  });

  it('loses only the link that is shot away, and closes the gap', () => {
    const fight = destroy(grown(), 10, 'pulse');
    const harm = lost(fight);
    expect(links(fight)).toHaveLength(LINKS - 1);
    expect(fight.advance(2 * SECOND).events('bossBreak')).toEqual([]);
    expect(links(fight)).toHaveLength(LINKS);
    // Through its guard: open to mass, against shut to guns.
    expect(lost(destroy(grown(), 10, 'throw')) / harm).toBeCloseTo(((LINKS - 10) * 0.6) / 0.8);
  });

  it('loses all behind a link that is smashed, which bursts, and then grows again', () => {
    const fight = destroy(grown(), 6, 'throw');
    expect(links(fight)).toHaveLength(6);
    expect(fight.events('hit', 'it')).toMatchObject([{ cause: 'throw' }]);
    expect(fight.advance(1.5 * SECOND).events('death')).toHaveLength(LINKS - 6);
    expect(onField(fight)).toHaveLength(links(fight).length);
    until(fight, () => links(fight).length === LINKS, 10);
  });

  it('is cut by a thrown ball of the swarm', () => {
    const { fight, middle } = besideIt(60);
    const { bodies } = fight.world;
    for (let body = 0; body < 25; body++) {
      const at = { x: middle.x - 6 + 3 * (body % 5), y: middle.y + 25 + 3 * Math.floor(body / 5) };
      const chaser = spawnSwarm(fight.world, CHASER, at);
      bodies.velocityY[chaser] = -130;
      bodies.stagger[chaser] = SECOND;
      credit(fight.world, chaser, 'throw');
    }
    expect(fight.advance(SECOND).events('bossBreak').length).toBeGreaterThan(0);
  });

  it('is cut by a charging line', () => {
    const lanes = [lane('lane', [-400, 400], [400, 400])];
    const { fight, middle } = besideIt(40, { lanes });
    for (const aside of [-7, 0, 7])
      spawnTroop(fight.world, TROOPS[0], 'ally', fight.world.lanes[0], {
        x: middle.x + aside,
        y: middle.y + 32,
      });
    const facing = { ...IDLE, aimY: -1 };
    fight.advance(1, { ...facing, rally: true }).advance(SECOND / 3, facing);
    fight.advance(1, { ...facing, rally: true }).advance(SECOND, facing);
    expect(fight.events('hit', 'it').map(({ cause }) => cause)).toContain('charge');
    expect(links(fight).length).toBeLessThan(LINKS - 4);
  });

  it('is dragged by a link in the grip, and parts when that is wrenched aside', () => {
    const { fight } = besideIt(26);
    const { world } = fight;
    const pull = { ...IDLE, aimY: -1, grab: true };
    const place = links(fight.advance(2, pull)).findIndex((link) => isHeld(world, link));
    const follower = world.bodies.handle[links(fight)[place + 1]];
    const gap = () => distanceBetween(positionOf(world, world.bodies.indexOf(follower)), fight.body('ship'));
    const before = gap();
    fight.advance(SECOND / 2, pull);
    expect(gap()).toBeLessThan(before - 8);
    expect(fight.events('bossBreak')).toEqual([]);

    const wrench = { ...pull, aimX: 1, aimY: 0 };
    expect(fight.advance(SECOND, wrench).events('bossBreak')).toHaveLength(1);
    expect(lost(fight)).toBeGreaterThan(0);
  });

  it('is cut where a link is thrown', () => {
    const { fight } = besideIt(14);
    const hold = { ...IDLE, aimY: -1, grab: true };
    const place = links(fight.advance(10, hold)).findIndex((link) => isHeld(fight.world, link));
    expect(links(fight)).toHaveLength(LINKS);
    expect(links(fight.advance(1, { ...hold, grab: false }))).toHaveLength(place);
  });

  it('follows its head through a warp', () => {
    const fight = grown();
    const way = unit(-1, 1);
    fight.world.bodies.place(fight.index('it'), way.x * 300, way.y * 300);
    expect(onField(fight.advance(2))).toEqual([]);
    until(fight, () => links(fight).length === LINKS, 6);
    expect(lost(fight)).toBe(0);
  });

  it('is gone soon after its head dies', () => {
    const fight = grown();
    const victim = fight.index('it');
    strike(fight.world, {
      victim,
      damage: 1e7,
      direction: { x: 1, y: 0 },
      knockback: 0,
      by: 'ship',
      cause: 'pulse',
    });
    expect(onField(fight.advance(2 * SECOND))).toEqual([]);
    expect(fight.world.actors).toEqual([]);
  });

  it('plays on alike in a fork made in the middle of a cut', () => {
    const { world } = destroy(grown({ harmless: false }), 12, 'throw');
    expectForkToKeepStep(world, 6 * SECOND);
  });
});
