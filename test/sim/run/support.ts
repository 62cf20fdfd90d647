import { CONTENT } from '../../../src/content';
import type { Point } from '../../../src/sim/math/vector';
import { Flag, type Handle } from '../../../src/sim/physics/bodies';
import { choose } from '../../../src/sim/run/choices';
import { summonBoss } from '../../../src/sim/run/director';
import { stepRun } from '../../../src/sim/run/run';
import { defaultOptions, startRun } from '../../../src/sim/run/start';
import { shipIndex } from '../../../src/sim/state/body';
import type { GameEvent } from '../../../src/sim/state/events';
import { type Command, IDLE } from '../../../src/sim/state/input';
import { Layer } from '../../../src/sim/state/layers';
import type { Run, RunOptions } from '../../../src/sim/state/run';
import { strike } from '../../../src/sim/systems/combat/damage';
import { vanish } from '../../../src/sim/systems/combat/death';

export const begin = (options: Partial<RunOptions> = {}) =>
  startRun(CONTENT, { ...defaultOptions(CONTENT), ...options });

/** Keeps the ship and the Core alive, so that a test can watch the rest. */
export function protect(run: Run) {
  const { bodies } = run.world;
  for (const index of [shipIndex(run.world), bodies.indexOf(run.sector.core)])
    bodies.flags[index] |= Flag.Invulnerable;
  return run;
}

/** Takes the opening herd away. On some maps it starts within reach of the troops. */
export function becalm(run: Run) {
  for (const index of run.world.physics.space.within({ x: 0, y: 0 }, 1000, Layer.Swarm))
    vanish(run.world, index);
  return run;
}

/** Takes the first card of every hand, and stops at a choice of route. */
export function advance(run: Run, ticks: number, command: Command = IDLE) {
  const events: GameEvent[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    stepRun(run, { commands: [command] });
    events.push(...run.world.events);
    while (run.choice && run.choice.type !== 'route') choose(run, 0);
  }
  return events;
}

export function moveShip({ world }: Run, { x, y }: Point) {
  world.bodies.place(shipIndex(world), x, y);
}

export function hit({ world }: Run, body: Handle, by: 'ship' | 'ally' | 'enemy', damage = 1e9) {
  strike(world, {
    victim: world.bodies.indexOf(body),
    damage,
    by,
    cause: 'lancer',
    direction: { x: 1, y: 0 },
    knockback: 0,
  });
}

export const pylonsOf = (run: Run) => run.world.structures.filter(({ role }) => role === 'pylon');

export function topple(run: Run, order: number) {
  const pylon = pylonsOf(run)[order];
  moveShip(run, { x: pylon.x - 30, y: pylon.y });
  hit(run, pylon.body, 'ally');
  return advance(run, 1);
}

export function clearSector(run: Run) {
  protect(run);
  summonBoss(run);
  advance(run, 1);
  hit(run, run.sector.boss, 'ship');
  return advance(run, 200);
}
