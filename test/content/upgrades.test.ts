// No upgrade is only a card: each has a trial, whose measure it must raise at its first rank and again at its last.
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import type { Pair, Scenario, ScenarioBody, ScriptEntry } from '../../src/sim/modes/scenario/scenario';
import { takeOffer } from '../../src/sim/run/levels';
import { stepRun } from '../../src/sim/run/run';
import { MOST_SUPPLY } from '../../src/sim/run/squads';
import { defaultOptions, startRun } from '../../src/sim/run/start';
import type { GameEvent } from '../../src/sim/state/events';
import { type Command, IDLE } from '../../src/sim/state/input';
import { Layer } from '../../src/sim/state/layers';
import type { Run } from '../../src/sim/state/run';
import { spawnStructure } from '../../src/sim/systems/spawn';
import { armed, dummy, FIRE, topSpeed } from '../support/armed';
import type { Fight } from '../support/stage';

type Upgrades = Record<string, number>;
type Trial = (upgrades: Upgrades) => number;

const THRUST = { ...IDLE, moveX: 1 };
const DASH = { ...THRUST, dash: true };
const FRAIL = { hp: 4 };
const STILL = { mass: 1e9 };
const lanes: Scenario['lanes'] = [
  {
    id: 'lane',
    points: [
      [-300, 0],
      [300, 0],
    ],
    width: 40,
    subPaths: 5,
  },
];

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const dealt = (fight: Fight) =>
  sum(
    fight
      .events('hit')
      .filter(({ team }) => team === 'enemy')
      .map(({ damage }) => damage),
  );
const hull = (fight: Fight) => fight.world.bodies.health[fight.index('ship')] ?? 0;
const file = (count: number, gap: number, rest: Partial<ScenarioBody> = {}) =>
  Array.from({ length: count }, (_, place) => dummy(`file ${place}`, [20 + place * gap, 0], rest));
const shotAtShip = (damage: number): ScriptEntry[] => [
  { tick: 2, shot: { team: 'enemy', at: [-10, 0], direction: [1, 0], speed: 100, damage } },
];
/** Throws the body at 20, 0 along +x. */
const bowl = (speed: number, damage = 0): ScriptEntry[] => [
  { tick: 0, blast: { at: [18, 0], radius: 1, speed, damage } },
];
const troop = (id: string, at: Pair, rest: Partial<ScenarioBody> = {}): ScenarioBody => ({
  id,
  at,
  kind: 'lancer',
  lane: 'lane',
  ...rest,
});

interface Play extends Partial<Scenario> {
  ship?: Partial<ScenarioBody>;
  weapon?: string;
  command?: Command;
  prepare?: (fight: Fight) => void;
}

function inFight(
  { ship, weapon, command = IDLE, ticks = 60, prepare, ...scenario }: Play,
  measure: (fight: Fight) => number,
): Trial {
  return (upgrades) => {
    const fight = armed({ weapon, upgrades }, scenario, ship);
    prepare?.(fight);
    return measure(fight.advance(ticks, command));
  };
}

function strewOrbs(count: number, x = 0, gap = 1) {
  return ({ world }: Pick<Fight, 'world'>) => {
    for (let orb = 0; orb < count; orb++) {
      world.orbs.push({
        x: x + orb * gap,
        y: 0,
        previousX: x + orb * gap,
        previousY: 0,
        experience: 1,
        supply: 1,
        speed: 0,
      });
    }
  };
}

function inRun(measure: (run: Run) => number): Trial {
  return (upgrades) => {
    const run = startRun(CONTENT, defaultOptions(CONTENT));
    for (const [id, rank] of Object.entries(upgrades))
      takeOffer(run, run.world.players[0], { type: 'upgrade', id, rank });
    return measure(run);
  };
}

/** Drops a squad, and returns the events of the tick in which it lands. */
function dropSquad(run: Run): GameEvent[] {
  run.sector.supply = MOST_SUPPLY;
  stepRun(run, { commands: [{ ...IDLE, drop: 0 }] });
  const { landTick } = run.sector.pods.find(({ team }) => team === 'ally')!;
  while (run.world.tick < landTick) stepRun(run, { commands: [IDLE] });
  return run.world.events;
}

function ofSquad(measure: (run: Run, indices: number[]) => number): Trial {
  return inRun((run) => {
    const { troops } = dropSquad(run).find((event) => event.type === 'podLand')!;
    return measure(
      run,
      troops.map((handle) => run.world.bodies.indexOf(handle)),
    );
  });
}

const target = [dummy('a', [12, 0], STILL)];
const gunnery = { bodies: target, command: FIRE, ship: STILL, ticks: 300 };

const TRIALS: Record<string, Trial> = {
  overclock: inFight(gunnery, dealt),
  'heavy-rounds': inFight(gunnery, dealt),
  'split-barrel': inFight({ ...gunnery, bodies: [dummy('a', [20, 0], { ...STILL, radius: 6 })] }, dealt),
  'impact-driver': inFight({ bodies: file(1, 0), command: FIRE, ticks: 8 }, (fight) =>
    topSpeed(fight, 'file 0', 5),
  ),
  'wide-bore': inFight({ weapon: 'mortar', command: FIRE }, (fight) => fight.events('blast')[0].radius),
  piercing: inFight({ ...gunnery, bodies: file(5, 5, STILL) }, dealt),

  plating: inFight({ script: shotAtShip(30) }, hull),
  nanites: inFight({ ship: { hp: 50 } }, hull),
  thrusters: inFight({ command: THRUST }, (fight) => fight.body('ship').x),
  magnet: inFight({ prepare: strewOrbs(60, 20) }, (fight) => fight.events('orb').length),
  capacitor: inFight(
    { command: DASH, ticks: 600, arena: [4000, 100] },
    (fight) => fight.events('dash').length,
  ),
  ballast: inFight({ script: shotAtShip(30) }, (fight) => hull(fight) - fight.body('ship').x),
  'data-siphon': inRun((run) => {
    const { x, y } = run.world.bodies;
    const ship = run.world.bodies.indexOf(run.world.players[0].ship.body);
    run.world.orbs.push({
      x: x[ship],
      y: y[ship],
      previousX: 0,
      previousY: 0,
      experience: 1,
      supply: 0,
      speed: 0,
    });
    stepRun(run, { commands: [IDLE] });
    return run.experience;
  }),
  'second-wind': inFight({ script: shotAtShip(200), ship: { ...STILL, hp: 10 } }, hull),
  'reactive-armour': inFight({ script: shotAtShip(5), bodies: target }, dealt),
  deflector: inFight({ script: shotAtShip(60) }, hull),
  scavenger: inFight({ ship: { hp: 50 }, prepare: strewOrbs(120, -25, 0.4) }, hull),
  'last-stand': inFight({ ...gunnery, ship: { ...STILL, hp: 20 } }, dealt),
  'spiked-hull': inFight({ bodies: [dummy('a', [10, 0], { passive: false })] }, dealt),

  'chain-slam': inFight(
    { bodies: file(10, 7), script: bowl(60), ticks: 120 },
    (fight) => fight.events('slam').length,
  ),
  'dash-wake': inFight({ bodies: [dummy('a', [15, 5], STILL)], command: DASH }, dealt),
  'dash-nova': inFight({ bodies: [dummy('a', [33, 12], STILL)], command: DASH }, dealt),
  'recoil-charge': inFight(gunnery, dealt),
  volatile: inFight({ bodies: [...file(2, 5, FRAIL), dummy('a', [25, 5], STILL)], script: bowl(60) }, dealt),
  ricochet: inFight(
    { ...gunnery, bodies: [...target, dummy('b', [12, 10], STILL), dummy('c', [22, 12], STILL)] },
    dealt,
  ),
  'momentum-rounds': inFight({ command: { ...FIRE, moveX: 1 } }, ({ world }) => world.shots.at(-1)!.damage),
  'dead-weight': inFight(
    { bodies: [dummy('a', [20, 0], FRAIL), dummy('b', [32, 0])], script: bowl(60, 20) },
    dealt,
  ),
  'slam-battery': inFight(
    { bodies: file(2, 5, FRAIL), script: bowl(60), command: { ...IDLE, moveX: -1, dash: true }, ticks: 30 },
    ({ world }) => -world.players[0].ship.rechargeTicks,
  ),
  undertow: inFight({ bodies: file(1, 0), prepare: strewOrbs(30, -15) }, (fight) => fight.body('file 0').x),

  logistics: inRun((run) => {
    stepRun(run, { commands: [IDLE] });
    return run.sector.supply;
  }),
  veterans: ofSquad(({ world }, [first]) => world.bodies.health[first]),
  drill: ofSquad(({ world }, [first]) => world.bodies.power[first]),
  'extra-berth': ofSquad((_, squad) => squad.length),
  'field-shields': ofSquad(({ world }) => sum([...world.shields.values()])),
  'heavy-pods': inRun((run) =>
    sum(dropSquad(run).map((event) => (event.type === 'blast' && event.cause === 'pod' ? event.radius : 0))),
  ),
  'siege-link': inRun((run) => {
    const {
      bodies,
      players: [{ ship }],
      structures,
    } = run.world;
    const pylon = structures.find(({ role }) => role === 'pylon')!;
    let reach = 150;
    for (; pylon.shielded && reach > 0; reach -= 5) {
      bodies.place(bodies.indexOf(ship!.body), pylon.x - reach, pylon.y);
      stepRun(run, { commands: [IDLE] });
    }
    return reach;
  }),
  martyrs: inFight(
    { lanes, bodies: [troop('t', [20, 0], { passive: true }), ...target], script: [{ tick: 1, kill: 't' }] },
    dealt,
  ),
  'rally-beacon': inFight(
    {
      lanes,
      ticks: 400,
      bodies: [
        troop('t', [20, 0]),
        troop('foe', [31, 0], { ...STILL, team: 'enemy', passive: true, hp: 1e5 }),
      ],
    },
    dealt,
  ),
  'core-turret': inFight(
    { bodies: target, prepare: ({ world }) => spawnStructure(world, 'core', { x: -60, y: 0 }) },
    dealt,
  ),
  turncoats: inFight(
    {
      lanes,
      ticks: 2,
      bodies: file(12, 10).map(({ id, at }) => troop(id!, at, { team: 'enemy' })),
      script: file(12, 10).map(({ id }) => ({ tick: 0, kill: id })),
    },
    ({ world }) => [...world.troops.values()].filter(({ team }) => team === 'ally').length,
  ),
};

describe('every upgrade', () => {
  it.each(CONTENT.upgrades)('$id changes the outcome', ({ id, ranks }) => {
    const first = TRIALS[id]({ [id]: 1 });
    expect(first).toBeGreaterThan(TRIALS[id]({}));
    if (ranks > 1) expect(TRIALS[id]({ [id]: ranks })).toBeGreaterThan(first);
  });
});

describe('limits', () => {
  it('lets Second Wind save the ship only once', () => {
    const script = [...shotAtShip(200), { ...shotAtShip(200)[0], tick: 200 }];
    const fight = armed({ upgrades: { 'second-wind': 1 } }, { script }, STILL);
    expect(fight.advance(199, IDLE).events('death')).toEqual([]);
    expect(fight.advance(30, IDLE).events('death')).toMatchObject([{ layer: Layer.Ship }]);
  });

  it('brings the Deflector back only after a calm', () => {
    const fight = armed({ upgrades: { deflector: 1 } }, { script: shotAtShip(60) });
    expect(fight.advance(660, IDLE).world.shields.size).toBe(0);
    expect(fight.advance(100, IDLE).world.shields.size).toBe(1);
  });

  it('lets one slam die out in a packed crowd, whatever the build', () => {
    const upgrades = { 'chain-slam': 2, volatile: 2, 'dead-weight': 3 };
    const field = Array.from({ length: 900 }, (_, place): ScenarioBody => {
      return {
        kind: 'chaser',
        passive: true,
        at: [20 + 3.2 * (place % 60), 3.2 * (Math.floor(place / 60) - 7)],
      };
    });
    const fight = armed({ upgrades }, { bodies: field, script: bowl(95) }).advance(300, IDLE);
    expect(fight.events('death').length).toBeGreaterThan(3);
    expect(fight.events('death').length).toBeLessThan(150);
    expect(fight.events('slam').at(-1)!.tick).toBeLessThan(200);
  });
});
