// What must be true of any run at any time. The soak tests and the balance report both check it as they go.
import { distanceBetween, type Point } from '../../src/sim/math/vector';
import { Firmness, NONE } from '../../src/sim/physics/bodies';
import { livingIndex, positionOf } from '../../src/sim/state/body';
import { Layer } from '../../src/sim/state/layers';
import type { Run } from '../../src/sim/state/run';
import type { Troop, World } from '../../src/sim/state/world';
import { MOST_ORBS } from '../../src/sim/systems/combat/orbs';

const ROUNDING = 1e-6;
const MOST_IN_A_POOL = 5000;
/** A troop is stuck when for this long it has not fought, queued, been hemmed in, arrived or moved. */
const STUCK_TICKS = 15 * 60;
const MOVED = 4;
const END_OF_LANE = 30;

function bodyFaults({ bodies, terrain: { arena, rocks }, kinds }: World) {
  const faults = [];
  for (let index = 0; index < bodies.count; index++) {
    const [x, y, radius] = [bodies.x[index], bodies.y[index], bodies.radius[index]];
    const fault = (what: string) => faults.push(`a ${kinds[bodies.kind[index]].id} at ${x}, ${y} ${what}`);
    if (!Number.isFinite(x + y + bodies.velocityX[index] + bodies.velocityY[index] + bodies.health[index]))
      fault('is not finite');
    if (bodies.firmness[index] === Firmness.Fixed || bodies.layer[index] === Layer.Corpse) continue;
    if (
      Math.abs(x) + radius > arena.width / 2 + ROUNDING ||
      Math.abs(y) + radius > arena.height / 2 + ROUNDING
    )
      fault('is outside the arena');
    if (rocks.some((rock) => (rock.x - x) ** 2 + (rock.y - y) ** 2 < (rock.radius + radius - 0.01) ** 2))
      fault('is inside a rock');
  }
  return faults;
}

function registryFaults(world: World) {
  const faults = [];
  for (const troop of world.troops.values()) {
    const entry = world.engagements.get(troop.body) ?? NONE;
    if (livingIndex(world, troop.body) === NONE) faults.push('a dead troop is still listed');
    if (entry !== troop.target || (troop.state === 'combat') !== (entry !== NONE))
      faults.push('a troop and the registry disagree');
  }
  for (const fighter of world.engagements.keys())
    if (!world.troops.has(fighter)) faults.push('the registry holds a lost troop');
  return faults;
}

function poolFaults({ world, sector }: Run) {
  const { shots, telegraphs, actors, corpses, shields, strikes } = world;
  const sizes = {
    shots: shots.length,
    telegraphs: telegraphs.length,
    actors: actors.length,
    corpses: corpses.size,
    shields: shields.size,
    strikes: strikes.length,
    pods: sector.pods.length,
  };
  const faults = Object.entries(sizes)
    .filter(([, size]) => size > MOST_IN_A_POOL)
    .map(([pool, size]) => `there are ${size} ${pool}`);
  if (world.orbs.length > MOST_ORBS) faults.push(`there are ${world.orbs.length} orbs`);
  if (!shots.every(({ x, y }) => Number.isFinite(x + y))) faults.push('a shot is not finite');
  return faults;
}

/** Returns a check to call about once a second, which lists whatever is wrong. */
export function watchInvariants(run: Run) {
  const lastBusy = new WeakMap<Troop, { tick: number; at: Point }>();

  function isStuck(troop: Troop) {
    const { world } = run;
    const { tick } = world;
    const { distance } = troop.place;
    const last = lastBusy.get(troop);
    const queueing = troop.speedLimit < troop.kind.speed;
    const fighting = troop.state === 'combat' || troop.reloadTicks > 0 || troop.order || troop.isAdrift;
    // The swarm is solid to troops by design, and a wall of it may stand for a long time.
    const at = positionOf(world, world.bodies.indexOf(troop.body));
    const hemmedIn = world.physics.space.within(at, troop.kind.radius + 1, Layer.Swarm).length > 1;
    const { station } = troop;
    const arrived = station
      ? distanceBetween(at, station) < station.radius + END_OF_LANE
      : troop.team === 'enemy' && distance < END_OF_LANE;
    const hasMoved = !last || distanceBetween(at, last.at) >= MOVED;
    if (last && !arrived && !queueing && !fighting && !hemmedIn && !hasMoved)
      return tick - last.tick > STUCK_TICKS;
    lastBusy.set(troop, { tick, at });
    return false;
  }

  return () => {
    const stuck = [...run.world.troops.values()]
      .filter(isStuck)
      .map(
        ({ kind, team, lane, place }) =>
          `an ${team} ${kind.id} is stuck ${Math.round(place.distance)} along ${lane.id}`,
      );
    const faults = [...bodyFaults(run.world), ...registryFaults(run.world), ...poolFaults(run), ...stuck];
    if (!Number.isFinite(run.score + run.experience + run.sector.supply))
      faults.push('the score, experience or supply is not finite');
    return faults.map((fault) => `${run.sector.map.id}, tick ${run.world.tick}: ${fault}`);
  };
}
