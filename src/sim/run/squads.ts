// Supply, and the pods that it buys.
import { removeWhere } from '../lists';
import { clamp, distanceBetween } from '../math/vector';
import { NONE } from '../physics/bodies';
import { positionOf, shipIndex } from '../state/body';
import { byId } from '../state/content';
import { NO_DROP } from '../state/input';
import { Layer, type Team } from '../state/layers';
import type { Pod, Run } from '../state/run';
import type { TroopKind, World } from '../state/world';
import { blast } from '../systems/combat/blast';
import { type Lane, locateOnLane, pointOnLane } from '../terrain/lane';
import { TICK_SECONDS, ticksIn } from '../time';
import { deploy, MUSTER_DISTANCE } from './armies';

export const MOST_SUPPLY = 100;
const SUPPLY_PER_SECOND = 1.3;
/** The pilot's pod is quick enough to be a panic button; the enemy's gives warning. */
const FALL_TICKS: Record<Team, number> = { ally: ticksIn(0.45), enemy: ticksIn(1.5) };
const LANDING = { radius: 26, damage: 12, speed: 60 };
/** A pod lands this far short of the front line. */
export const BEHIND_THE_FRONT = 12;
/** The most troops that the pilot can have on the field. */
const MOST_ALLIES = 200;

export function gainSupply({ sector, world }: Run, amount: number): void {
  sector.supply = Math.min(MOST_SUPPLY, sector.supply + amount * world.stats.supply);
}

/** Finds the lane nearest the ship, and the nearest place on it that is not past the front line. */
export function aimDrop({ world, sector }: Run): void {
  const ship = shipIndex(world);
  if (ship === NONE) return;
  const at = positionOf(world, ship);
  let least = Infinity;
  for (const lane of world.lanes) {
    const abreast = clamp(locateOnLane(lane, at).distance, 0, lane.length);
    const gap = distanceBetween(at, pointOnLane(lane, abreast, 0));
    if (gap >= least) continue;
    least = gap;
    const rearmost = Math.min(MUSTER_DISTANCE, lane.length / 2);
    const distance = Math.max(rearmost, Math.min(abreast, sector.fronts[lane.index] - BEHIND_THE_FRONT));
    const { x, y } = pointOnLane(lane, distance, 0);
    sector.dropSite = { x, y, lane: lane.index, distance };
  }
}

export function launchPod(
  { world, sector }: Run,
  team: Team,
  troop: TroopKind,
  lane: Lane,
  distance: number,
): void {
  const { x, y } = pointOnLane(lane, distance, 0);
  const landTick = world.tick + FALL_TICKS[team];
  sector.pods.push({ x, y, team, troop, lane: lane.index, distance, launchTick: world.tick, landTick });
  world.events.push({ type: 'podLaunch', x, y, team, troop: troop.id });
}

export function isArmyFull(world: World): boolean {
  return [...world.troops.values()].filter(({ team }) => team === 'ally').length >= MOST_ALLIES;
}

function requestDrop(run: Run, slot: number): void {
  const { world, sector } = run;
  const id = run.options.troops[slot] as string | undefined;
  const troop = id === undefined ? undefined : byId(run.content.troops, id);
  if (!troop || sector.supply < troop.cost || isArmyFull(world)) {
    world.events.push({ type: 'dropRefused', slot });
    return;
  }
  sector.supply -= troop.cost;
  run.tally.squads++;
  launchPod(run, 'ally', troop, world.lanes[sector.dropSite.lane], sector.dropSite.distance);
}

function land(run: Run, { x, y, team, troop, lane, distance }: Pod): void {
  const { world } = run;
  const { stats } = world;
  const size = troop.squadSize + (team === 'ally' ? stats.extraSquadSize : 0);
  const troops = deploy(run, team, world.lanes[lane], distance, Array<TroopKind>(size).fill(troop));
  world.events.push({ type: 'podLand', x, y, team, troop: troop.id, troops });
  const landing = { at: { x, y }, cause: 'pod', speed: LANDING.speed };
  if (team === 'enemy') {
    blast(world, { ...landing, by: 'enemy', radius: LANDING.radius / 2, damage: 0, layers: Layer.Swarm });
  } else {
    const damage = LANDING.damage * run.sector.plan.scale * stats.podBlast;
    blast(world, { ...landing, by: 'ship', radius: LANDING.radius * stats.podBlast, damage });
  }
}

export function runSquads(run: Run, drop: number): void {
  gainSupply(run, SUPPLY_PER_SECOND * TICK_SECONDS);
  aimDrop(run);
  if (drop !== NO_DROP) requestDrop(run, drop);
  removeWhere(run.sector.pods, (pod) => {
    const due = run.world.tick >= pod.landTick;
    if (due) land(run, pod);
    return due;
  });
}
