// The free troops of both sides.
import type { Point } from '../math/vector';
import { type Handle, NONE } from '../physics/bodies';
import { byId } from '../state/content';
import type { TroopKind } from '../state/kinds';
import type { Team } from '../state/layers';
import type { Run } from '../state/run';
import { spawnTroop } from '../systems/spawn';
import { isClearOfTerrain } from '../systems/standing';
import { type Lane, pointOnLane, subPathOffset } from '../terrain/lane';
import { STRUCTURE_RADIUS } from '../terrain/map';
import { ticksIn } from '../time';
import { enemyScale } from './clock';

const WAVE_TICKS = ticksIn(13);
/** One ship cannot prop up more losing lanes than this, so on a map with more the enemy's waves are one troop smaller. */
const MOST_LOSING_LANES = 3;
/** A lane with this many of a side's troops on it gets no more free ones. */
const FULL_LANE = 18;
const ROW_GAP = 8;
/** Troops muster this far from a lane's ends, clear of the Core and the gate. */
export const MUSTER_DISTANCE = STRUCTURE_RADIUS.gate + 14;
/** The first troops stand this far either side of the middle, so that a clash comes within seconds. */
const OPENING_GAP = 36;

/** Stands troops in rows across a lane, from its middle sub-path outwards, with the first row at `distance`. */
export function deploy(
  run: Run,
  team: Team,
  lane: Lane,
  distance: number,
  kinds: readonly TroopKind[],
): Handle[] {
  const { world } = run;
  const scale = team === 'ally' ? world.scale : enemyScale(run);
  const middle = Math.floor(lane.subPaths / 2);
  const rowGap = team === 'ally' ? -ROW_GAP : ROW_GAP;
  return kinds.flatMap((kind, order) => {
    const file = order % lane.subPaths;
    const subPath = middle + Math.ceil(file / 2) * (file % 2 === 1 ? -1 : 1);
    const placeIn = (row: number): Point =>
      pointOnLane(lane, distance + row * rowGap, subPathOffset(lane, subPath));
    let row = Math.floor(order / lane.subPaths);
    // A rock or a pit may jut into a lane, and the troop whose place it takes stands farther back.
    while (!isClearOfTerrain(world, placeIn(row), kind.radius) && row * ROW_GAP < lane.length) row++;
    const index = spawnTroop(world, kind, team, lane, placeIn(row), scale);
    return index === NONE ? [] : [world.bodies.handle[index]];
  });
}

export function troopsOn({ world }: Run, team: Team, lane: Lane): TroopKind[] {
  return [...world.troops.values()]
    .filter((troop) => troop.team === team && troop.lane === lane)
    .map(({ kind }) => kind);
}

function waveSize({ sector, world }: Run, team: Team, lane: Lane): number {
  const { ally, enemy } = sector.plan.freeTroops;
  if (team === 'ally') return ally;
  const full = world.lanes.length > MOST_LOSING_LANES ? enemy - 1 : enemy;
  return sector.weakLanes[lane.index] ? Math.ceil(full / 2) : full;
}

function sendWave(run: Run, team: Team, lane: Lane, distance: number): void {
  if (troopsOn(run, team, lane).length >= FULL_LANE) return;
  const kinds = Array.from({ length: waveSize(run, team, lane) }, () =>
    byId(run.content.troops, run.world.random.pickKey(run.sector.plan.troops)),
  );
  deploy(run, team, lane, distance, kinds);
}

/** How far along a lane the enemy's first troops stand. */
export function enemyOpening(lane: Lane): number {
  return Math.min(lane.length, lane.length / 2 + OPENING_GAP);
}

export function sendOpeningTroops(run: Run): void {
  for (const lane of run.world.lanes) {
    const middle = lane.length / 2;
    sendWave(run, 'ally', lane, Math.max(0, middle - OPENING_GAP));
    sendWave(run, 'enemy', lane, enemyOpening(lane));
    // A second wave is already on its way, or the lanes would stand empty while the first from home walks up.
    sendWave(run, 'ally', lane, middle / 2);
    sendWave(run, 'enemy', lane, lane.length - middle / 2);
  }
}

/** The farthest along a lane that the enemy's troops appear. */
export function enemyMusterOn({ sector }: Run, lane: Lane): number {
  return Math.max(lane.length / 2, lane.length - sector.enemyMuster);
}

/** Lanes take turns, because they all leave from the same door. */
export function sendFreeTroops(run: Run): void {
  const { lanes, tick } = run.world;
  for (const lane of lanes) {
    if (tick % WAVE_TICKS !== 1 + Math.floor((WAVE_TICKS * lane.index) / lanes.length)) continue;
    sendWave(run, 'ally', lane, Math.min(MUSTER_DISTANCE, lane.length / 2));
    sendWave(run, 'enemy', lane, enemyMusterOn(run, lane));
  }
}
