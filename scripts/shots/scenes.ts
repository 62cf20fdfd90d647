// Every staged fight, by name.
import { CONTENT } from '../../src/content';
import type { Point } from '../../src/sim/math/vector';
import { NONE } from '../../src/sim/physics/bodies';
import { NO_DROP } from '../../src/sim/state/input';
import { Layer } from '../../src/sim/state/layers';
import type { Run } from '../../src/sim/state/run';
import { ticksIn } from '../../src/sim/time';
import { OBJECTIVE_SCENES } from './objectives';
import { FLOOD_SCENES } from './flood';
import { KEYSTONE_SCENES } from './keystones';
import { BUILD_SCENES } from './builds';
import { MAP_SCENES } from './maps';
import { RALLY_SCENES } from './rally';
import { RIVAL_SCENES } from './rivals';
import { armies, boss, crowd, flown, realRun, runOn, shipOf, type Fight } from './setups';
import { THROW_SCENES } from './throw';
import { PILOT_SCENES } from './twoPilots';

export interface Scene {
  create: () => Fight;
  /** The tick to photograph, or a way to find it by playing the fight through. */
  photoTick: number | ((rehearsal: Fight) => number);
}

const STANDING = { moveX: 0.1, moveY: 0, dash: false, drop: NO_DROP };
const LATE_BUILD = { pulse: 5, mortar: 4, seekers: 3 };
/** An effect looks its best this many ticks after its cause. */
const EFFECT_DELAY_TICKS = 3;

/** The tick between two times, in seconds, at which `appeal` is highest. */
function best(from: number, until: number, appeal: (run: Run) => number): Scene['photoTick'] {
  return ({ run, step }) => {
    let found = { tick: 0, appeal: 0 };
    for (let tick = 1; tick <= ticksIn(until) && step(); tick++) {
      const now = tick < ticksIn(from) ? 0 : appeal(run);
      if (now > found.appeal) found = { tick, appeal: now };
    }
    if (found.appeal === 0) throw new Error('The rehearsal never showed this');
    return found.tick + EFFECT_DELAY_TICKS;
  };
}

function inView(run: Run, things: readonly Point[]): number {
  const ship = shipOf(run);
  return things.filter(({ x, y }) => Math.abs(x - ship.x) < 100 && Math.abs(y - ship.y) < 50).length;
}

function hits(run: Run, cause?: string): number {
  const isHit = (event: Run['world']['events'][number]): event is typeof event & Point =>
    event.type === 'hit' && event.by === 'ship' && (cause ?? event.cause) === event.cause;
  return inView(run, run.world.events.filter(isHit));
}

/** Shots in the air, and warnings that are well under way. */
function threat(run: Run): number {
  const { shots, telegraphs, tick } = run.world;
  const warnings = telegraphs.filter(
    ({ owner, startTick, endTick }) =>
      owner === run.sector.boss && tick > (startTick + endTick) / 2 && tick + EFFECT_DELAY_TICKS < endTick,
  );
  const fired = shots.filter(({ by }) => by === 'enemy');
  return Math.min(2, warnings.length) * (1 + inView(run, fired));
}

function staged(
  map: string,
  weapons: Record<string, number>,
  populate: (run: Run) => void,
  photoTick: Scene['photoTick'],
  held = {},
): Scene {
  const create = (): Fight => {
    const run = runOn(map, weapons);
    populate(run);
    return flown(run, held);
  };
  return { create, photoTick };
}

function wall(run: Run): void {
  crowd(run, { chaser: 650, brute: 14 }, { near: 34, far: 95 });
}

/** Two packed herds, the nearer of which the ship fires into. */
function herds(run: Run): void {
  crowd(run, { chaser: 420, brute: 6 }, { near: 40, far: 85, spread: 0.7 });
  crowd(run, { chaser: 300 }, { near: 85, far: 120, bearing: 3.4, spread: 0.4 });
}

/** A late sector's herds, which close in on the ship and two armies. */
function closingHerds(run: Run): void {
  armies(run);
  crowd(run, { chaser: 1500, brute: 20, splitter: 12 }, { near: 45, far: 150, spread: 1.1 });
  crowd(run, { chaser: 700, brute: 8 }, { near: 70, far: 150, bearing: 3.3, spread: 0.6 });
}

function peak(run: Run): void {
  boss(run, 'maelstrom', 0.7);
  armies(run);
  const others = { brute: 40, splitter: 20, shockwave: 8, sniper: 8, teleporter: 4, 'fixed-sniper': 4 };
  crowd(run, { chaser: 1500, ...others }, { near: 30, far: 125 });
}

/** How much of the swarm lies round the place where a full throw has just struck. */
function throwStrikes({ world }: Run): number {
  const impact = world.events.find((event) => event.type === 'throwImpact');
  return impact && impact.fullness > 0.8 ? world.physics.space.within(impact, 40, Layer.Swarm).length : 0;
}

function boulderStrikes({ world }: Run): number {
  const [thrown] = world.players[0].ship.grip.thrown?.load ?? [];
  const isBoulder = world.bodies.layer[world.bodies.indexOf(thrown ?? NONE)] === Layer.Boulder;
  return isBoulder ? world.events.filter(({ type }) => type === 'death').length : 0;
}

function falls(run: Run): number {
  return inView(
    run,
    run.world.events.filter((event) => event.type === 'fall'),
  );
}

/** The moment `seconds` before the best that `find` finds, for a strip of frames that leads up to it. */
function before(seconds: number, find: Scene['photoTick']): Scene['photoTick'] {
  return (rehearsal) => (typeof find === 'number' ? find : find(rehearsal)) - ticksIn(seconds);
}

function weakPylons({ world: { bodies, structures } }: Run): void {
  for (const { role, body } of structures) if (role === 'pylon') bodies.health[bodies.indexOf(body)] = 1;
}

function pylonFalls({ world }: Run): number {
  return world.events.filter(({ type }) => type === 'milestone').length;
}

const BOSS_SCENES = CONTENT.sectors.flatMap(({ bosses, maps }) =>
  bosses.flatMap(({ id }) =>
    Object.entries({ '': 1, '-wounded': 0.7, '-dying': 0.2 }).map(([state, health]): [string, Scene] => {
      const populate = (run: Run): void => {
        boss(run, id, health);
        crowd(run, { chaser: 260 }, { near: 60, spread: 1 });
      };
      return [`boss-${id}${state}`, staged(maps[1].id, { pulse: 3 }, populate, best(2, 10, threat))];
    }),
  ),
);

function guardBreaks(run: Run): number {
  return inView(
    run,
    run.world.events.filter((event) => event.type === 'bossBreak'),
  );
}

/** Each boss's physical answer, from just before it works. */
const ANSWER_SCENES = Object.entries({
  sentinel: 'crossroads',
  carapace: 'crossroads',
  juggernaut: 'narrows',
  maelstrom: 'crucible',
}).map(([id, map]): [string, Scene] => [
  `answer-${id}`,
  staged(map, { pulse: 3 }, (run) => boss(run, id, 1), before(0.2, best(3, 60, guardBreaks))),
]);

/** A nova's ring of shots, some way out from the boss. */
function novaSpreads({ world }: Run): number {
  return world.shots.filter(({ by, age }) => by === 'enemy' && age === ticksIn(0.4)).length;
}

const WEAPON_SCENES = CONTENT.weapons.flatMap(({ id, levels, evolution }) =>
  [id, evolution.id].map((cause, evolved): [string, Scene] => {
    const populate = (run: Run): void => crowd(run, { chaser: 600, brute: 8 }, { near: 30, spread: 1 });
    const photoTick = best(1, 5, (run) => hits(run, cause));
    const held = { ...STANDING, fire: true };
    return [
      `weapon-${cause}`,
      staged('causeway', { [id]: levels.length + evolved }, populate, photoTick, held),
    ];
  }),
);

export const SCENES: Readonly<Record<string, Scene>> = {
  opening: { create: () => realRun({ seed: 1 }), photoTick: ticksIn(6) },
  wall: staged('crossroads', { scatter: 2 }, wall, best(2, 4, hits), STANDING),
  herds: staged('causeway', { pulse: 3 }, herds, ticksIn(2), { ...STANDING, fire: true }),
  'herds-closing': staged('serpent', LATE_BUILD, closingHerds, ticksIn(3), { ...STANDING, grab: false }),
  throw: { create: () => realRun({ seed: 1 }), photoTick: before(0.7, best(10, 100, throwStrikes)) },
  boulder: staged('narrows', { pulse: 3 }, () => undefined, before(0.5, best(1, 90, boulderStrikes))),
  pit: staged('narrows', { pulse: 3 }, () => undefined, best(1, 90, falls)),

  lane: staged('narrows', { pulse: 1 }, armies, ticksIn(3)),
  peak: staged('crucible', LATE_BUILD, peak, best(2, 6, threat), STANDING),
  'pylon-falling': staged('narrows', LATE_BUILD, weakPylons, best(1, 90, pylonFalls)),
  ...MAP_SCENES,
  ...Object.fromEntries([...BOSS_SCENES, ...ANSWER_SCENES, ...WEAPON_SCENES]),
  ...THROW_SCENES,
  ...RALLY_SCENES,
  ...BUILD_SCENES,
  ...KEYSTONE_SCENES,
  ...PILOT_SCENES,
  ...RIVAL_SCENES,
  ...OBJECTIVE_SCENES,
  'boss-nova': staged(
    'serpent',
    { pulse: 3 },
    (run) => boss(run, 'juggernaut', 0.7),
    best(2, 20, novaSpreads),
  ),
  ...FLOOD_SCENES,
};
