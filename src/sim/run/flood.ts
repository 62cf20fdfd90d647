// Flood's tide, which heads for the Core and grows without end, and the Core's own defence against it.
import { blast } from '../combat/blast';
import { TICK_SECONDS, ticksIn } from '../time';
import type { Run } from './state';
import { pickSwarmKind, release } from './waves';

const FIRST_TIDE = 150;
const FULL_TIDE_TICK = ticksIn(240);
/** The tide gains its first strength again in this time. */
const GROWTH_TICKS = ticksIn(150);

/** The Core's pulse, without which no pilot could guard all sides of it at once. */
const BREAKWATER = { ticks: ticksIn(3), radius: 48, damage: 9, speed: 55 };

/** How many bodies the tide is made up to, now. */
function tideSize({ world, options }: Run): number {
  const grown = Math.min(1, world.tick / FULL_TIDE_TICK);
  return Math.floor(FIRST_TIDE + (options.tide - FIRST_TIDE) * grown * grown);
}

export function raiseTide(run: Run): void {
  const { world, sector } = run;
  const size = tideSize(run);
  const scale = sector.plan.scale * (1 + world.tick / GROWTH_TICKS);
  const owed = sector.spawnDebt + (FIRST_TIDE * 5 + size) * sector.plan.spawnRate * TICK_SECONDS;
  sector.spawnDebt = Math.min(owed, size - sector.swarmCount);
  for (; sector.spawnDebt >= 1; sector.spawnDebt--) {
    release(run, pickSwarmKind(run), world.random.pointIn(world.random.pick(sector.map.spawnZones)), scale);
  }
  if (world.tick % BREAKWATER.ticks === 0)
    blast(world, { ...BREAKWATER, at: sector.map.core, by: 'ally', cause: 'core' });
}
