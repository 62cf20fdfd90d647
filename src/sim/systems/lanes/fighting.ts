import { NONE } from '../../physics/bodies';
import { behaviourOf } from '../../state/behaviour';
import { livingIndex, positionOf, isPassive } from '../../state/body';
import { HOSTILE_TO, Layer } from '../../state/layers';
import { nearestTarget } from '../../state/sight';
import type { Troop, World } from '../../state/world';
import { ticksIn } from '../../time';
import { strikingRange, canStrike } from './ranges';

/** A troop with nothing to strike glances round for the swarm once in this many ticks. */
const GLANCE_INTERVAL_TICKS = 6;

export function troopsAttack(world: World): void {
  for (const troop of world.troops.values()) {
    const index = world.bodies.indexOf(troop.body);
    if (troop.isAdrift || isPassive(world, index)) continue;
    if (troop.kind.ability) behaviourOf(troop.kind.ability)(world, troop, index);
    if (troop.reloadTicks > 0 && --troop.reloadTicks > 0) continue;
    const victim = victimOf(world, troop, index);
    if (victim === NONE) continue;
    troop.reloadTicks = ticksIn(troop.kind.reloadSeconds);
    behaviourOf(troop.kind.attack)(world, troop, index, victim);
  }
}

/** A troop in a line cannot go to its target, so meanwhile it strikes at the swarm, as a marching one does. */
function victimOf(world: World, troop: Troop, index: number): number {
  const isInReach = (victim: number): boolean =>
    victim !== NONE && canStrike(world, troop.kind, index, victim);
  const target = livingIndex(world, troop.target);
  if (isInReach(target)) return target;
  const passing = troop.state === 'moving' || troop.order ? passingSwarm(world, troop, index) : NONE;
  return isInReach(passing) ? passing : NONE;
}

/** The swarm body that a marching troop strikes at without stopping. */
function passingSwarm(world: World, troop: Troop, index: number): number {
  const layers = HOSTILE_TO[troop.team] & Layer.Swarm;
  if (layers === 0 || (world.tick + world.bodies.serial[index]) % GLANCE_INTERVAL_TICKS !== 0) return NONE;
  const search = { range: strikingRange(troop.kind), layers, overRocks: troop.kind.lobs };
  return nearestTarget(world, positionOf(world, index), search);
}
