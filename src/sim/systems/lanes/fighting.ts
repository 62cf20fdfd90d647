import { NONE } from '../../physics/bodies';
import { behaviourOf } from '../../state/behaviour';
import { isPassive, livingIndex, positionOf } from '../../state/body';
import { HOSTILE_TO, Layer } from '../../state/layers';
import type { Troop, World } from '../../state/world';
import { ticksIn } from '../../time';
import { rangeTo, strikingRange } from './ranges';

/** A troop with nothing to strike glances round for the swarm once in this many ticks. */
const GLANCE_INTERVAL_TICKS = 6;

export function troopsAttack(world: World): void {
  for (const troop of world.troops.values()) {
    const index = world.bodies.indexOf(troop.body);
    if (isPassive(world, index)) continue;
    if (troop.kind.ability) behaviourOf(troop.kind.ability)(world, troop, index);
    if (troop.reloadTicks > 0 && --troop.reloadTicks > 0) continue;
    const victim =
      troop.state === 'combat' ? livingIndex(world, troop.target) : passingSwarm(world, troop, index);
    if (victim === NONE || rangeTo(world, index, victim) > strikingRange(troop.kind)) continue;
    troop.reloadTicks = ticksIn(troop.kind.reloadSeconds);
    behaviourOf(troop.kind.attack)(world, troop, index, victim);
  }
}

/** The swarm body that a marching troop strikes at without stopping. */
function passingSwarm(world: World, troop: Troop, index: number): number {
  const layers = HOSTILE_TO[troop.team] & Layer.Swarm;
  if (layers === 0 || (world.tick + world.bodies.serial[index]) % GLANCE_INTERVAL_TICKS !== 0) return NONE;
  return world.physics.space.nearest(positionOf(world, index), strikingRange(troop.kind), layers);
}
