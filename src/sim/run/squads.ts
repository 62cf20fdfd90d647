// Supply, and the pods that it buys.
import { removeWhere } from '../lists';
import type { Point } from '../math/vector';
import { NONE } from '../physics/bodies';
import { positionOf, shipIndex } from '../state/body';
import { countAllies } from '../state/census';
import { byId } from '../state/content';
import { BUILD_SLOT, type Command, IDLE, NO_DROP } from '../state/input';
import type { TroopKind } from '../state/kinds';
import { Layer, type Team } from '../state/layers';
import type { Pod, Run } from '../state/run';
import type { Player, World } from '../state/world';
import { blast } from '../systems/combat/blast';
import { type Lane, nearestLane, pointOnLane } from '../terrain/lane';
import { TICK_SECONDS, ticksIn } from '../time';
import { deploy, MUSTER_DISTANCE } from './armies';
import { requestWorks } from './works';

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
  sector.supply = Math.min(MOST_SUPPLY, sector.supply + amount * world.army.supply);
}

/** Where a squad dropped now would land: on the lane nearest the ship, as near as it can be behind the front line. */
export function dropSiteOf(world: World, ship: number): Point & { lane: number; distance: number } {
  const { lane, distance: abreast } = nearestLane(world.lanes, positionOf(world, ship));
  const rearmost = Math.min(MUSTER_DISTANCE, lane.length / 2);
  const distance = Math.max(rearmost, Math.min(abreast, world.fronts[lane.index] - BEHIND_THE_FRONT));
  const { x, y } = pointOnLane(lane, distance, 0);
  return { x, y, lane: lane.index, distance };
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
  world.raised.push({ type: 'podLaunch', x, y, team, troop: troop.id });
}

function requestDrop(run: Run, player: Player, slot: number): void {
  const { world, sector } = run;
  const ship = shipIndex(world, player);
  if (ship === NONE) return;
  const id = run.options.troops[slot] as string | undefined;
  const troop = id === undefined ? undefined : byId(run.content.troops, id);
  const isArmyFull = countAllies(world) >= MOST_ALLIES;
  if (!troop || sector.supply < troop.cost || isArmyFull) {
    const lacking = isArmyFull ? 0 : Math.max(1, (troop?.cost ?? 0) - Math.floor(sector.supply));
    world.raised.push({ type: 'dropRefused', seat: player.seat, slot, lacking });
    return;
  }
  sector.supply -= troop.cost;
  run.tally.squads++;
  const { lane, distance } = dropSiteOf(world, ship);
  launchPod(run, 'ally', troop, world.lanes[lane], distance);
}

function land(run: Run, { x, y, team, troop, lane, distance }: Pod): void {
  const { world } = run;
  const { army } = world;
  const size = troop.squadSize + (team === 'ally' ? army.extraSquadSize : 0);
  const troops = deploy(run, team, world.lanes[lane], distance, Array<TroopKind>(size).fill(troop));
  world.raised.push({ type: 'podLand', x, y, team, troop: troop.id, troops });
  const landing = { at: { x, y }, cause: 'pod', speed: LANDING.speed };
  if (team === 'enemy') {
    blast(world, { ...landing, by: 'enemy', radius: LANDING.radius / 2, damage: 0, layers: Layer.Swarm });
  } else {
    const damage = LANDING.damage * run.sector.plan.scale * army.podBlast;
    blast(world, { ...landing, by: 'ship', radius: LANDING.radius * army.podBlast, damage, impetus: 'pod' });
  }
}

export function runSquads(run: Run, commands: readonly Readonly<Command>[]): void {
  gainSupply(run, SUPPLY_PER_SECOND * TICK_SECONDS);
  for (const player of run.world.players) {
    const { drop } = commands[player.seat] ?? IDLE;
    if (drop === BUILD_SLOT) requestWorks(run, player);
    else if (drop !== NO_DROP) requestDrop(run, player, drop);
  }
  removeWhere(run.sector.pods, (pod) => {
    const due = run.world.tick >= pod.landTick;
    if (due) land(run, pod);
    return due;
  });
}
