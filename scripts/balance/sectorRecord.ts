// What is measured of each sector that a trial enters.
import { NONE } from '../../src/sim/physics/bodies';
import { shipIndex } from '../../src/sim/state/body';
import { IMPETUSES } from '../../src/sim/state/impetus';
import type { Run } from '../../src/sim/state/run';
import { TICKS_PER_SECOND } from '../../src/sim/time';
import type { Rate } from './statistics';
import { isWallNear } from './walls';

export interface SectorRecord {
  /** From 0. */
  index: number;
  map: string;
  objective: string;
  boss: string;
  /** How long it spent at each stage that it reached. */
  seconds: Partial<Record<Run['sector']['stage'], number>>;
  /** The most swarm alive at once. */
  peak: number;
  /** The seconds with a wall near, out of all that it was fought for. */
  wall: Rate;
  /** The boss's health lost to impacts, out of all that it lost. */
  impacts: Rate;
}

const IMPACTS: readonly string[] = [...IMPETUSES, 'pit'];

export function openRecord({ sector: { index, map, objective, bossKind } }: Run): SectorRecord {
  return {
    index,
    map: map.id,
    objective: objective.id,
    boss: bossKind?.id ?? '',
    seconds: {},
    peak: 0,
    wall: { hits: 0, tries: 0 },
    impacts: { hits: 0, tries: 0 },
  };
}

export function recordTick(record: SectorRecord, { world, sector }: Run): void {
  record.seconds[sector.stage] = (record.seconds[sector.stage] ?? 0) + 1 / TICKS_PER_SECOND;
  record.peak = Math.max(record.peak, sector.swarmCount);
  for (const event of world.events) {
    if (event.type !== 'hit' || event.body !== sector.boss) continue;
    record.impacts.tries += event.lost;
    if (IMPACTS.includes(event.cause)) record.impacts.hits += event.lost;
  }
  const ship = shipIndex(world);
  if (world.tick % TICKS_PER_SECOND !== 0 || sector.stage === 'cleared' || ship === NONE) return;
  record.wall.tries++;
  record.wall.hits += +isWallNear(world, ship);
}

export const reachedBoss = ({ seconds }: SectorRecord): boolean => seconds.boss !== undefined;
export const wasCleared = ({ seconds }: SectorRecord): boolean => seconds.cleared !== undefined;
