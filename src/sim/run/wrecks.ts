// A fallen pilot is a wreck, which the other can grip and carry to the Core or to troops to be mended.
import type { Point } from '../math/vector';
import { NONE } from '../physics/bodies';
import { healthShare, isHeld, positionOf, shipIndex, shipIndices } from '../state/body';
import type { EventOf } from '../state/events';
import { Layer } from '../state/layers';
import type { Run } from '../state/run';
import { SHIP_STATS } from '../state/stats';
import type { Player, World, Wreck } from '../state/world';
import { blast } from '../systems/combat/blast';
import { vanish } from '../systems/combat/death';
import { launchShip, spawnWreck } from '../systems/spawn';
import { TICK_SECONDS, ticksIn } from '../time';
import { outfit } from './outfit';

/** The Core mends a wreck within `range` of it, and so do this many troops. */
export const MENDING = { range: 22, troops: 3, secondsPerFall: 4 };
/** The rescuer gives up this share of the hull that is left, so that a rescue adds none to the pair's. */
const REVIVAL = { gift: 0.5, graceTicks: ticksIn(2) };
/** Clears a ring round a ship that comes back. */
const SHOCK = { radius: 24, speed: 60, damage: 0, by: 'ship', cause: 'shock-ring' } as const;

export function leaveWreck({ world }: Run, death: EventOf<'death'>): void {
  const player = world.players.find(({ ship }) => ship.body === death.body);
  const index = spawnWreck(world, death, death.radius);
  if (!player || index === NONE) return;
  player.wreck = { body: world.bodies.handle[index], wasLifted: false, mended: 0 };
  player.falls++;
}

/** The indices of those that would mend a wreck at a place. */
export function mendersAt({ physics: { space } }: World, at: Point): number[] {
  const troops = space.within(at, MENDING.range, Layer.AllyTroop);
  return [...space.within(at, MENDING.range, Layer.Core), ...(troops.length >= MENDING.troops ? troops : [])];
}

function revive(run: Run, player: Player, wreck: number): void {
  const { world } = run;
  const at = positionOf(world, wreck);
  const [rescuer] = shipIndices(world);
  const ship = launchShip(world, player.ship.kind, at);
  if (!ship) return;
  vanish(world, wreck);
  ship.graceTicks = REVIVAL.graceTicks;
  // Outfitting adds to a hull only what the stats have gained, and this one has had none of them.
  Object.assign(player, { ship, wreck: null, stats: { ...SHIP_STATS } });
  outfit(run);
  // By shares, as the two hulls may differ in size.
  world.bodies.health[shipIndex(world, player)] *= healthShare(world, rescuer) * REVIVAL.gift;
  world.bodies.health[rescuer] *= 1 - REVIVAL.gift;
  world.raised.push({ type: 'revive', seat: player.seat, ...at });
  blast(world, { ...SHOCK, at });
}

function mend(run: Run, player: Player, wreck: Wreck): void {
  const { world } = run;
  const index = world.bodies.indexOf(wreck.body);
  wreck.wasLifted ||= isHeld(world, index);
  if (!wreck.wasLifted || mendersAt(world, positionOf(world, index)).length === 0) return;
  wreck.mended = Math.min(1, wreck.mended + TICK_SECONDS / (MENDING.secondsPerFall * player.falls));
  if (wreck.mended === 1) revive(run, player, index);
}

export function mendWrecks(run: Run): void {
  for (const player of run.world.players) if (player.wreck) mend(run, player, player.wreck);
}
