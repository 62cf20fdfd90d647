import { CONTENT } from '../../../src/content';
import { CHASER } from '../../../src/content/swarm';
import type { Point } from '../../../src/sim/math/vector';
import { resumeRun } from '../../../src/sim/run/start';
import { byId } from '../../../src/sim/state/content';
import type { GameEvent } from '../../../src/sim/state/events';
import type { Impetus } from '../../../src/sim/state/impetus';
import type { Team } from '../../../src/sim/state/layers';
import type { Run } from '../../../src/sim/state/run';
import { vanish } from '../../../src/sim/systems/combat/death';
import { credit, shove } from '../../../src/sim/systems/combat/knockback';
import { retireTroop } from '../../../src/sim/systems/lanes/engagement';
import { spawnSwarm, spawnTroop } from '../../../src/sim/systems/spawn';
import { advance, becalm, begin, protect } from '../run/support';

export const SECOND = 60;

export function open(objective: string, map = 'causeway') {
  const { checkpoint } = begin();
  const sector = CONTENT.sectors.findIndex(({ maps }) => maps.some(({ id }) => id === map));
  return resumeRun(CONTENT, { ...checkpoint, sector, route: { ...checkpoint.route, map, objective } });
}

export function dismissTroops(run: Run, only?: Team) {
  const { world } = run;
  for (const troop of [...world.troops.values()].filter(({ team }) => team === (only ?? team))) {
    retireTroop(world, troop);
    vanish(world, world.bodies.indexOf(troop.body));
  }
  return run;
}

/** An objective by itself: no herd, no opening troops, and nothing that can lose the run. */
export function alone<Memory>(objective: string) {
  const run = protect(open(objective));
  run.sector.plan = { ...run.sector.plan, herds: [] };
  advance(run, 2);
  dismissTroops(becalm(run));
  return { run, world: run.world, memory: run.sector.memory as Memory };
}

export function lancer({ world }: Run, team: Team, lane: number, at: Point) {
  return spawnTroop(world, byId(CONTENT.troops, 'lancer'), team, world.lanes[lane], at);
}

/** Sends a chaser flying, as the ship's throw or as a stray that a shot has shoved. */
export function hurlChaser({ world }: Run, from: Point, way: Point, impetus: Impetus = 'throw') {
  const chaser = spawnSwarm(world, CHASER, from, { scale: 100 });
  shove(world, chaser, way, 110);
  credit(world, chaser, impetus);
}

export const deeds = (events: GameEvent[]) =>
  events.flatMap((event) => (event.type === 'milestone' ? event.deed : []));
