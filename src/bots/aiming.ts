import { distanceBetween, Layer, type Point, unit } from '../sim/read';
import type { Foe, Sight } from './sight';

/** Anything this near comes first, whatever else is about. */
const PRESSING = 14;
/** How much nearer than it is each sort of foe seems, to a pilot who knows what matters. */
const PRIORITY = { boss: 60, troop: 22, gunman: 30 };

function priorityOf({ layer, shoots }: Foe): number {
  if (layer === Layer.Swarm) return shoots ? PRIORITY.gunman : 0;
  return layer === Layer.Boss ? PRIORITY.boss : PRIORITY.troop;
}

/** The way to shoot, or null with nothing to hit. A `shrewd` pilot picks targets and leads them. A `mark` in range comes first. */
export function aim(sight: Sight, shrewd: boolean, mark?: Point): Point | null {
  const { ship, foes, weaponRange, shotSpeed, firesOverRocks, terrain } = sight;
  if (mark && distanceBetween(mark, ship) <= weaponRange) return unit(mark.x - ship.x, mark.y - ship.y);
  const urgency = (foe: Foe): number =>
    foe.distance < PRESSING ? foe.distance - PRIORITY.boss : foe.distance - (shrewd ? priorityOf(foe) : 0);
  let target: Foe | null = null;
  for (const foe of foes) {
    if (foe.held || foe.distance > weaponRange || (target && urgency(foe) >= urgency(target))) continue;
    if (firesOverRocks || terrain.canSee(ship.x, ship.y, foe.x, foe.y)) target = foe;
  }
  if (!target) return null;
  const flight = shrewd && shotSpeed > 0 ? Math.max(0, target.distance) / shotSpeed : 0;
  return unit(target.x + target.velocityX * flight - ship.x, target.y + target.velocityY * flight - ship.y);
}
