// Each lane's front line. Ground is held until troops take it: allies carry the line forward, and the
// foremost enemy drives it back.
import { clamp } from '../../math/vector';
import type { World } from '../../state/world';
import { TICK_SECONDS } from '../../time';

/** The line moves no faster than this, so that one death does not make the floor jump. */
const FRONT_SPEED = 45;

export function moveFronts(world: World): void {
  const allies = world.lanes.map(() => 0);
  const enemies = world.lanes.map((lane) => lane.length);
  for (const { team, lane, place, order, isAdrift } of world.troops.values()) {
    // A troop takes no ground from a line, from the grip or from far off its lane.
    if (order || isAdrift || Math.abs(place.offset) > lane.width) continue;
    if (team === 'ally') allies[lane.index] = Math.max(allies[lane.index], place.distance);
    else enemies[lane.index] = Math.min(enemies[lane.index], place.distance);
  }
  const most = FRONT_SPEED * TICK_SECONDS;
  world.fronts.forEach((front, lane) => {
    const wanted = Math.max(0, Math.min(Math.max(front, allies[lane]), enemies[lane]));
    world.fronts[lane] += clamp(wanted - front, -most, most);
  });
}

/** From 0 at the Core to 1 at the gate. */
export function frontShare(world: World, lane: number): number {
  return world.fronts[lane] / Math.max(1, world.lanes[lane].length);
}
