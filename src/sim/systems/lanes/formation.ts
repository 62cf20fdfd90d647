import type { Troop, World } from '../../state/world';
import { marchSign } from './ranges';

const BEHIND = 2;

function isAhead(one: Troop, other: Troop | undefined): boolean {
  return !other || (one.place.distance - other.place.distance) * marchSign(one) > 0;
}

/** Finds the front and second troop of each side on each sub-path, in one pass. */
export function rankTroops(world: World): void {
  if (world.troops.size === 0) return;
  const fronts: (Troop | undefined)[] = [];
  const seconds: (Troop | undefined)[] = [];
  for (const troop of world.troops.values()) {
    const file =
      (troop.subPath * world.lanes.length + troop.lane.index) * 2 + (troop.team === 'ally' ? 0 : 1);
    troop.rank = BEHIND;
    if (isAhead(troop, fronts[file])) {
      seconds[file] = fronts[file];
      fronts[file] = troop;
    } else if (isAhead(troop, seconds[file])) {
      seconds[file] = troop;
    }
  }
  for (const troop of fronts) if (troop) troop.rank = 0;
  for (const troop of seconds) if (troop) troop.rank = 1;
}
