// What fights are staged from. The ship and the Core cannot die and no card is dealt, so no picture depends on balance.
import { createBot } from '../../src/bots';
import { playTick } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { directionAt } from '../../src/sim/math/trigonometry';
import { distanceBetween, type Point } from '../../src/sim/math/vector';
import { Flag, NONE } from '../../src/sim/physics/bodies';
import { deploy } from '../../src/sim/run/armies';
import { stepRun } from '../../src/sim/run/run';
import { defaultOptions, resumeRun, startRun } from '../../src/sim/run/start';
import { release } from '../../src/sim/run/swarmBodies';
import { positionOf, shipIndex } from '../../src/sim/state/body';
import { byId } from '../../src/sim/state/content';
import type { Command } from '../../src/sim/state/input';
import type { Team } from '../../src/sim/state/layers';
import type { Run, RunOptions } from '../../src/sim/state/run';
import type { Build } from '../../src/sim/state/world';
import { spawnSwarm } from '../../src/sim/systems/spawn';
import { pointOnLane } from '../../src/sim/terrain/lane';
import { ticksIn } from '../../src/sim/time';
import type { Picture } from '../../src/view/renderer';

export interface Fight {
  run: Run;
  /** Takes one tick, and returns whether the run goes on. */
  step: () => boolean;
  camera?: Picture['camera'];
}

/** A run as the game starts it, flown by the expert bot with nothing altered. */
export function realRun(options: Partial<RunOptions>): Fight {
  const run = startRun(CONTENT, { ...defaultOptions(CONTENT), ...options });
  const bot = createBot('expert', run.options.seed);
  return { run, step: () => (playTick(run, bot), !run.outcome) };
}

export function protect({ world }: Run, index: number): void {
  world.bodies.flags[index] |= Flag.Invulnerable;
}

/** `weapons` are levels by id. */
export function runOn(
  map: string,
  weapons: Record<string, number>,
  objective?: string,
  ship = CONTENT.ships[0].id,
): Run {
  const sector = CONTENT.sectors.findIndex(({ maps }) => maps.some(({ id }) => id === map));
  const { checkpoint } = realRun({ mode: sector < 0 ? 'flood' : 'campaign', ship }).run;
  const build: Build = {
    weapons: Object.entries(weapons).map(([id, level]) => ({ id, level })),
    upgrades: {},
  };
  const run = resumeRun(CONTENT, {
    ...checkpoint,
    sector,
    route: { ...checkpoint.route, map, objective },
    build,
  });
  // Past the sector's banner, and with level-ups far apart.
  run.world.tick = ticksIn(10);
  run.level = 24;
  run.sector.quietTick = Infinity;
  protect(run, shipIndex(run.world));
  protect(run, run.world.bodies.indexOf(run.sector.core));
  return run;
}

/** Flown by the expert bot, except for what `held` fixes. */
export function flown(run: Run, held: Partial<Command> = {}): Fight {
  const bot = createBot('expert', run.options.seed);
  return { run, step: () => (stepRun(run, { commands: [{ ...bot.command(run), ...held }] }), !run.outcome) };
}

export function shipOf({ world }: Run): Point {
  return positionOf(world, shipIndex(world));
}

/** Scatters bodies over part of a ring round the ship. `bearing` and `spread` are radians. */
export function crowd(
  run: Run,
  counts: Record<string, number>,
  { near = 25, far = 110, bearing = 0, spread = Math.PI },
): void {
  const { random } = run.world;
  const ship = shipOf(run);
  for (const [id, count] of Object.entries(counts)) {
    for (let body = 0; body < count; body++) {
      const way = directionAt(bearing + random.between(-spread, spread));
      const reach = Math.sqrt(random.between(near * near, far * far));
      const at = { x: ship.x + way.x * reach, y: ship.y + way.y * reach };
      release(run, byId(CONTENT.swarm, id), at, run.sector.plan.scale);
    }
  }
}

/** Sets two armies face to face on the lane nearest the ship. */
export function armies(run: Run): void {
  const gapTo = (lane: Run['world']['lanes'][number]): number =>
    distanceBetween(shipOf(run), pointOnLane(lane, lane.length / 2, 0));
  const [lane] = run.world.lanes.toSorted((one, other) => gapTo(one) - gapTo(other));
  const ranks = 'bulwark lancer lancer ram ram gunner lancer lancer gunner gunner medic siege siege'.split(
    ' ',
  );
  const kinds = ranks.map((id) => byId(CONTENT.troops, id));
  const sides: [Team, number][] = [
    ['ally', -20],
    ['enemy', 20],
  ];
  for (const [team, offset] of sides) deploy(run, team, lane, lane.length / 2 + offset, kinds);
}

/** Brings a boss on beside the ship, and keeps it at this share of its health. */
export function boss(run: Run, id: string, health: number): void {
  const { world, sector } = run;
  const { x, y } = shipOf(run);
  const bossKind = byId(CONTENT.bosses, id);
  const index = spawnSwarm(world, bossKind, { x: x + 62, y: y - 12 });
  if (index === NONE) throw new Error('There is no room for the boss');
  world.bodies.health[index] *= health;
  protect(run, index);
  Object.assign(sector, { bossKind, boss: world.bodies.handle[index], stage: 'boss' });
}
