import type { Run, World } from '../../sim/read';

/** How far along each lane the allies hold it. A scenario has no fronts, so its troops are asked. */
export function frontsOf(world: World, run: Run | null): readonly number[] {
  if (run) return run.world.fronts;
  const foremost = world.lanes.map(() => ({ ally: -Infinity, enemy: Infinity }));
  for (const { lane, team, place } of world.troops.values()) {
    const leaders = foremost[lane.index];
    leaders[team] = (team === 'ally' ? Math.max : Math.min)(leaders[team], place.distance);
  }
  return foremost.map(({ ally, enemy }, lane) => {
    const marching = [ally, enemy].filter(Number.isFinite);
    if (marching.length === 0) return world.lanes[lane].length / 2;
    return marching.reduce((sum, distance) => sum + distance) / marching.length;
  });
}
