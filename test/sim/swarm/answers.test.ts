// Each boss's physical answer.
import { describe, expect, it } from 'vitest';
import { BOSSES } from '../../../src/content/bosses';
import type { Pair, Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { armourOf, griefOf, isOpen, platingOf } from '../../../src/sim/read';
import { byId } from '../../../src/sim/state/content';
import { IDLE } from '../../../src/sim/state/input';
import { strike } from '../../../src/sim/systems/combat/damage';
import { settle } from '../../../src/sim/systems/settle';
import type { Fight } from '../../support/stage';
import { MID } from '../lanes/support';
import { covers, duel, SECOND, until } from './support';

const AIM = { ...IDLE, aimX: 1, aimY: 0 };
const healthOf = (id: string) => byId(BOSSES, id).health;
const actorOf = (fight: Fight) =>
  fight.world.actors.find(({ body }) => body === fight.world.bodies.handle[fight.index('it')])!;
const isGuardDown = (fight: Fight) => isOpen(fight.world, actorOf(fight));
const lostTo = (fight: Fight, cause: string) =>
  fight.events('hit', 'it').reduce((sum, hit) => sum + (hit.cause === cause ? hit.lost : 0), 0);

/** The health that one blow from the ship's side takes. */
function harmOf(fight: Fight, cause: string, damage = 10) {
  const { world } = fight;
  const victim = fight.index('it');
  const before = world.bodies.health[victim];
  const by = cause === 'pulse' ? 'ship' : 'slam';
  strike(world, { victim, damage, direction: { x: 1, y: 0 }, knockback: 0, by, cause });
  settle(world);
  return before - world.bodies.health[victim];
}

function aimAtIt(fight: Fight) {
  const { x, y } = fight.body('it');
  return { ...IDLE, aimX: x / Math.hypot(x, y), aimY: y / Math.hypot(x, y) };
}

/** Grips what lies ahead for a second, and throws it at the boss. */
function throwAtIt(fight: Fight) {
  for (let tick = 0; tick < SECOND; tick++) fight.advance(1, { ...aimAtIt(fight), grab: true });
  return fight.advance(SECOND, aimAtIt(fight));
}

const AMMUNITION: Partial<Scenario> = { crowds: [{ kind: 'chaser', count: 25, at: [20, 0], radius: 11 }] };

/** Bulwarks beside the ship. */
function troops(count: number): Partial<Scenario> {
  const bodies = Array.from({ length: count }, (_, place): ScenarioBody => {
    const at: Pair = [4, 8 * (place - (count - 1) / 2)];
    return { kind: 'bulwark', team: 'ally', lane: 'mid', at, invulnerable: true };
  });
  return { lanes: [MID], bodies };
}

describe.each(BOSSES)('$name', ({ id, hint, openHint = hint }) => {
  it('can be hurt by guns alone and by mass alone', () => {
    const fight = duel(id, [60, 0]).advance(SECOND);
    expect(harmOf(fight, 'pulse')).toBeGreaterThan(0);
    expect(harmOf(fight, 'throw')).toBeGreaterThan(0);
  });

  it('has hints that fit on one line', () => {
    expect(Math.max(hint.length, openHint.length)).toBeLessThanOrEqual(60);
  });
});

describe("the sentinel's plates", () => {
  const standing = (fight: Fight) =>
    platingOf(actorOf(fight))!.plates.filter(({ growth }) => growth === 1).length;

  it('stay on under any gunfire', () => {
    const fight = duel('sentinel', [50, 0]).advance();
    harmOf(fight, 'pulse', healthOf('sentinel') / 2);
    expect(standing(fight)).toBe(6);
  });

  it('come off to a throw', () => {
    const fight = throwAtIt(duel('sentinel', [60, 0], {}, AMMUNITION));
    expect(standing(fight)).toBeLessThan(6);
    expect(fight.events('bossBreak')).toHaveLength(6 - standing(fight));
  });

  it('leave a gap in which a shot does twice the harm, until they grow back', () => {
    const fight = duel('sentinel', [50, 0]).advance();
    const onPlate = harmOf(fight, 'pulse');
    harmOf(fight, 'throw', 300);
    expect(harmOf(fight, 'pulse')).toBeGreaterThan(2 * onPlate);
    until(fight, () => standing(fight) === 6, 25);
    expect(harmOf(fight, 'pulse')).toBeCloseTo(onPlate);
  });

  it('come off to a charging line, each troop of which strikes once', () => {
    const fight = duel('sentinel', [48, 0], {}, troops(3));
    fight.advance(1, { ...AIM, rally: true }).advance(SECOND / 2, AIM);
    fight.advance(1, { ...AIM, rally: true }).advance(1.3 * SECOND, AIM);
    const blows = fight.events('hit', 'it').filter(({ cause }) => cause === 'charge');
    expect(blows.length).toBeGreaterThan(0);
    expect(blows.length).toBeLessThanOrEqual(3);
    expect(standing(fight)).toBeLessThan(6);
  });

  it('are no guard on a passive one, which takes a blow as it comes', () => {
    expect(harmOf(duel('sentinel', [50, 0], { passive: true }).advance(), 'pulse')).toBe(10);
  });
});

describe("the juggernaut's charge", () => {
  /** With its lane just shown, along the x axis. */
  function shown(rest: Partial<Scenario>, hp = healthOf('juggernaut')) {
    const fight = duel('juggernaut', [45, 0], { hp }, rest);
    fight.world.bodies.speed[fight.index('it')] = 0;
    return until(fight, () => fight.world.telegraphs.length).advance();
  }

  function sidestep(fight: Fight) {
    fight.world.bodies.place(fight.index('ship'), 0, 60);
    return fight.advance(2.3 * SECOND);
  }

  it.each<[string, Partial<Scenario>, string]>([
    ['rock', { rocks: [{ at: [-40, 0], radius: 20 }] }, 'slam'],
    ['boulder', { bodies: [{ kind: 'boulder', at: [-30, 0] }] }, 'slam'],
    ['pit', { pits: [{ at: [-35, 0], radius: 14 }] }, 'pit'],
  ])('comes to grief at a %s, where it showed that it would', (_, obstacle, cause) => {
    const fight = shown(obstacle);
    const grief = griefOf(actorOf(fight))!;
    const guarded = harmOf(fight, 'pulse');
    const [{ at }] = sidestep(fight).events('bossBreak');
    expect(Math.hypot(at.x - grief.x, at.y - grief.y)).toBeLessThan(5);
    expect(lostTo(fight, cause)).toBeGreaterThan(0.03 * healthOf('juggernaut'));
    expect(isGuardDown(fight)).toBe(true);
    expect(harmOf(fight, 'pulse')).toBeGreaterThan(2 * guarded);
  });

  it('costs it nothing over open ground', () => {
    const fight = shown({});
    expect(griefOf(actorOf(fight))).toBeNull();
    expect(sidestep(fight).events('hit', 'it')).toEqual([]);
  });

  it('is not begun at a ship that hides behind a rock, or hiding would win', () => {
    const fight = duel('juggernaut', [60, 0], {}, { rocks: [{ at: [25, 0], radius: 20 }] });
    fight.world.bodies.speed[fight.index('it')] = 0;
    expect(fight.advance(2 * SECOND).events('telegraph')).toEqual([]);
  });

  it.each([
    [5, 1],
    [3, 0],
  ])('meets a line of %i, and is stopped %i times', (count, stops) => {
    const fight = duel('juggernaut', [70, 0], {}, troops(count));
    fight.advance(1, { ...AIM, rally: true }).advance(3.6 * SECOND, AIM);
    expect(fight.events('bossBreak')).toHaveLength(stops);
    expect(fight.world.players[0].rally.line === null).toBe(stops > 0);
  });

  it('shakes rubble down on the ship from 50%', () => {
    const fight = shown({ rocks: [{ at: [-30, 0], radius: 20 }] }, healthOf('juggernaut') / 2);
    fight.world.bodies.place(fight.index('ship'), 0, 60);
    until(fight, () => fight.events('bossBreak').length, 3);
    expect(fight.world.telegraphs.filter((mark) => covers(mark, { x: 0, y: 60 }))).toHaveLength(1);
  });
});

describe("the maelstrom's maw", () => {
  const inhaling = (rest: Partial<Scenario>) => {
    const fight = duel('maelstrom', [62, 0], { hp: healthOf('maelstrom') / 2 }, rest);
    return until(fight, () => isGuardDown(fight));
  };

  it('chokes on a throw, and its blast never comes', () => {
    const fight = throwAtIt(inhaling(AMMUNITION));
    expect(fight.events('bossBreak')).toHaveLength(1);
    expect(fight.world.telegraphs).toEqual([]);
    expect(fight.advance(1.5 * SECOND).events('blast')).toEqual([]);
  });

  it('does not choke on gunfire', () => {
    const fight = inhaling({});
    harmOf(fight, 'pulse', healthOf('maelstrom') / 10);
    until(fight, () => fight.events('blast').length, 4);
    expect(fight.events('bossBreak')).toEqual([]);
  });

  it('takes twice the harm from mass while it is open', () => {
    const shut = harmOf(duel('maelstrom', [62, 0]).advance(), 'throw');
    expect(harmOf(inhaling({}), 'throw')).toBeGreaterThan(2 * shut);
  });
});

describe("the carapace's armour", () => {
  const worn = (fight: Fight) =>
    armourOf(actorOf(fight))!.worn.map((handle) => fight.world.bodies.indexOf(handle));
  /** With the ship too far off to be attacked, until it is brought to `distance` to the west. */
  function grown(distance: number, hp = healthOf('carapace')) {
    const fight = duel('carapace', [900, 0], { hp }, { arena: [2000, 400] }).advance(5 * SECOND);
    const { x, y } = fight.body('it');
    fight.world.bodies.place(fight.index('ship'), x - distance, y);
    return fight;
  }

  it('is hundreds of bodies, which keep their spacing round a moving core and do it no harm', () => {
    const fight = grown(500);
    const { x, y } = fight.world.bodies;
    const [core, bodies] = [fight.body('it'), worn(fight)];
    const gaps = bodies.flatMap((one, place) =>
      bodies.slice(0, place).map((other) => Math.hypot(x[one] - x[other], y[one] - y[other])),
    );
    expect(bodies.length).toBeGreaterThan(200);
    expect(gaps.reduce((least, gap) => Math.min(least, gap))).toBeGreaterThan(2.5);
    expect(
      bodies.filter((body) => Math.hypot(x[body] - core.x, y[body] - core.y) < 45).length,
    ).toBeGreaterThan(200);
    expect(fight.events('hit', 'it')).toEqual([]);
  });

  it('stops shots, but hurts the core as the grip tears it off and again as it is thrown back', () => {
    const fight = grown(48);
    fight.advance(SECOND / 3, { ...AIM, fire: true });
    expect(lostTo(fight, 'pulse')).toBe(0);
    fight.advance(SECOND / 2, { ...AIM, grab: true });
    const torn = lostTo(fight, 'throw');
    expect(torn).toBeGreaterThan(0);
    expect(lostTo(fight.advance(SECOND, AIM), 'throw')).toBeGreaterThan(2 * torn);
  });

  it('leaves the core open when most of it is gone, and then grows back', () => {
    const fight = grown(500);
    for (const victim of worn(fight).slice(100))
      strike(fight.world, {
        victim,
        damage: 1000,
        direction: { x: 1, y: 0 },
        knockback: 0,
        by: 'ship',
        cause: 'pulse',
      });
    expect(fight.advance(3).events('bossBreak')).toHaveLength(1);
    expect(isGuardDown(fight)).toBe(true);
    const left = worn(fight).length;
    expect(worn(fight.advance(2 * SECOND)).length).toBeLessThanOrEqual(left);
    until(fight, () => worn(fight).length > 200, 6);
  });

  it('is thrown in a slab, which strikes a ship that stays in its lane', () => {
    const fight = grown(60);
    const [lane] = until(fight, () => fight.world.telegraphs.length).world.telegraphs;
    const before = worn(fight.advance(lane.endTick - fight.world.tick - 1)).length;
    expect(worn(fight.advance(2)).length).toBeLessThan(before - 20);
    expect(fight.advance(SECOND / 2).events('hit', 'ship')[0].cause).toBe('carapace');
  });

  it('springs into a ring, and leaves the core open in the middle', () => {
    const fight = grown(70);
    until(fight, () => armourOf(actorOf(fight))!.ring > 0).advance(1.5 * SECOND);
    const { x, y } = fight.world.bodies;
    const core = fight.body('it');
    expect(isGuardDown(fight)).toBe(true);
    expect(
      Math.min(...worn(fight).map((body) => Math.hypot(x[body] - core.x, y[body] - core.y))),
    ).toBeGreaterThan(40);
  });

  it('goes back to the hunt when the core dies', () => {
    const fight = grown(150);
    const ship = fight.body('ship');
    harmOf(fight, 'pulse', 1e6);
    const near = fight
      .advance(12 * SECOND)
      .bodies()
      .filter(({ x, y }) => Math.hypot(x - ship.x, y - ship.y) < 50);
    expect(near.length).toBeGreaterThan(200);
  });
});
