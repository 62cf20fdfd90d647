import { distanceBetween, type Run, type Structure, type World } from '../../sim/read';

/** Troops this near a pylon are striking it, or about to. */
const BESIEGING_DISTANCE = 55;

export function bossName({ content, sector }: Run): string {
  return content.bosses.find(({ id }) => id === sector.plan.boss)?.name ?? 'Boss';
}

/** How many more must fall before the boss comes out. */
export function pylonsLeft({ world, sector }: Run): number {
  const fallen = world.structures.filter(({ role, fallen }) => role === 'pylon' && fallen).length;
  return Math.max(0, sector.map.pylonsForBoss - fallen);
}

function isBesieged({ troops, bodies }: World, pylon: Structure): boolean {
  return [...troops.values()].some(({ team, state, body }) => {
    if (team !== 'ally' || state === 'dead') return false;
    const index = bodies.indexOf(body);
    return distanceBetween({ x: bodies.x[index], y: bodies.y[index] }, pylon) < BESIEGING_DISTANCE;
  });
}

/** The one line that says what to do now. */
export function objectiveOf(run: Run): string {
  const { options, sector, world } = run;
  if (options.mode === 'flood') return 'Drop squads to hold the four gaps';
  if (sector.stage === 'cleared') return 'Sector clear';
  if (sector.stage === 'boss') return `Destroy the ${bossName(run)}`;

  const pylons = world.structures.filter(({ role, fallen }) => role === 'pylon' && !fallen);
  const besieged = pylons.filter((pylon) => isBesieged(world, pylon));
  if (besieged.some(({ shielded }) => !shielded)) return 'Stay near the pylon until it falls';
  if (besieged.length > 0) return 'Join your troops at the pylon';
  return pylonsLeft(run) === 1 ? 'Escort your troops to one more pylon' : 'Escort your troops to a pylon';
}
