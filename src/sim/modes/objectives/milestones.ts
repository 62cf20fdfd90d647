// The great moments of an objective, and what they pay.
import type { Disc, Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { oweHand, repairShips } from '../../run/levels';
import { livingIndex } from '../../state/body';
import type { Deed } from '../../state/events';
import type { Run } from '../../state/run';
import { blast } from '../../systems/combat/blast';
import { kill } from '../../systems/combat/death';
import { ticksIn } from '../../time';

/** Every objective pays this many rare hands in all. */
const RARE_HANDS = 2;
const SHOCK = { radius: 90, damage: 20, speed: 80 };
const HULL_REPAIR_SHARE = 0.25;
const POINTS_PER_HAND = 1000;
/** A milestone gets this long on screen before its card covers it. */
const SPECTACLE_TICKS = ticksIn(1);

interface Milestone {
  deed: Deed;
  at: Disc;
  /** How many more are needed. */
  left: number;
  hands: number;
  shock?: typeof SHOCK;
}

/** The rare hands for the `done`th of `all` like deeds: one for the first, and the rest for the last. */
export function handsFor(done: number, all: number): number {
  return Number(done === 1) + (done === all ? RARE_HANDS - 1 : 0);
}

export function reachMilestone(run: Run, { deed, at, left, hands, shock = SHOCK }: Milestone): void {
  const { world, sector } = run;
  const { x, y, radius } = at;
  world.raised.push({ type: 'milestone', x, y, radius, deed, left });
  const damage = shock.damage * sector.plan.scale;
  blast(world, { ...shock, at, by: 'ship', cause: 'shock-ring', damage });
  repairShips(world, HULL_REPAIR_SHARE);
  for (let hand = 0; hand < hands; hand++) oweHand(run, 'rare');
  sector.quietTick = Math.max(sector.quietTick, world.tick + SPECTACLE_TICKS);
  run.tally.pylons += hands;
  run.score += hands * POINTS_PER_HAND * run.multiplier;
}

/** Thins the enemy's free troops on a lane, or on all of them. */
export function weakenLanes({ sector }: Run, lane?: number): void {
  if (lane === undefined) sector.weakLanes.fill(true);
  else sector.weakLanes[lane] = true;
}

export function fellGate(run: Run, direction: Point): void {
  const { world } = run;
  const gate = livingIndex(world, world.structures.find(({ role }) => role === 'gate')?.body ?? NONE);
  if (gate !== NONE) kill(world, gate, { by: 'ally', cause: 'shock-ring', direction });
  weakenLanes(run);
}
