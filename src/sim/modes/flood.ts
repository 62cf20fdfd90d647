// Flood's tide, which heads for the Core, grows to its full size and hardens without end.
// The Core lies inside a wall with a gap at the end of each lane. Only so many bodies fit through a gap, so the
// fight there is about as hard at every size of tide, and the rest of it piles up outside.
import { directionAt, FULL_TURN } from '../math/trigonometry';
import { distanceBetween, type Point } from '../math/vector';
import { deploy } from '../run/armies';
import { placeOnALane } from '../run/arrivals';
import { release, pickSwarmKind } from '../run/swarmBodies';
import { behaviour } from '../state/behaviour';
import { positionOf, shipIndices } from '../state/body';
import { byId } from '../state/content';
import type { TroopKind } from '../state/kinds';
import type { Mode } from '../state/modes';
import type { Run } from '../state/run';
import { TICK_SECONDS, ticksIn } from '../time';

export const FULL_TIDE_TICK = ticksIn(240);
const FIRST_TIDE = 260;
/** Every tide rises steadily to this size. What a larger one has besides comes late, when there is a build to meet it. */
const STEADY_TIDE = 2000;

/** The share of the tide's size that may arrive in a second. */
const RENEWAL = 0.07;
/** Bodies set out from an ellipse just beyond the tide that is there. These are shares of the largest that fits the arena. */
const SHORE = { firstArea: 0.07, areaPerBody: 0.55 / 20_000, depth: 0.06 };
/** Short, so that the tide is a sea and not a few queues. */
const FORESIGHT = 30;
/** Nothing appears this near a ship. */
const SHIP_CLEARANCE = 40;
/** This share of the tide comes from one side, which changes, so that one gap always needs the ship most. */
const CURRENT = { share: 0.35, ticks: ticksIn(20), turn: 2.4, spread: 0.4 };

/** Room for all that is not the tide. */
const SPARE_CAPACITY = 5000;
/** How far along its lane the ship starts. */
const START_DISTANCE = 50;

/** How many bodies the tide is made up to, now. */
export function tideSize({ world, options: { tide } }: Run): number {
  const grown = Math.min(1, world.tick / FULL_TIDE_TICK);
  const steady = Math.min(tide, STEADY_TIDE);
  return Math.floor(FIRST_TIDE + (steady - FIRST_TIDE) * grown + (tide - steady) * grown * grown * grown);
}

function placeOnShore(
  {
    world: {
      terrain: { arena },
      random,
      tick,
    },
    sector,
    options,
  }: Run,
  size: number,
): Point {
  const current = (options.seed + Math.floor(tick / CURRENT.ticks)) * CURRENT.turn;
  const spread = random.chance(CURRENT.share) ? CURRENT.spread : FULL_TURN / 2;
  const way = directionAt((current % FULL_TURN) + random.between(-spread, spread));
  const reach = Math.sqrt(SHORE.firstArea + size * SHORE.areaPerBody) + random.between(0, SHORE.depth);
  const { core } = sector.map;
  return { x: core.x + (way.x * reach * arena.width) / 2, y: core.y + (way.y * reach * arena.height) / 2 };
}

function send(run: Run, size: number): void {
  const at = placeOnShore(run, size);
  if (
    shipIndices(run.world).some((ship) => distanceBetween(at, positionOf(run.world, ship)) < SHIP_CLEARANCE)
  )
    return;
  release(run, pickSwarmKind(run), at, run.sector.plan.scale);
}

/** Mans the gaps, and brings on the first of the tide. */
function openFlood(run: Run): void {
  run.world.routes.swarm.foresight = FORESIGHT;
  const garrison = Object.entries(run.sector.plan.troops).flatMap(([id, count]) =>
    Array<TroopKind>(count).fill(byId(run.content.troops, id)),
  );
  for (const lane of run.world.lanes) deploy(run, 'ally', lane, lane.length, garrison);
  for (let sent = 0; sent < FIRST_TIDE; sent++) send(run, 0);
}

function raiseTide(run: Run): void {
  const { sector } = run;
  const size = tideSize(run);
  const owed = sector.spawnDebt + size * RENEWAL * TICK_SECONDS;
  sector.spawnDebt = Math.min(owed, size - sector.swarmCount);
  for (; sector.spawnDebt >= 1; sector.spawnDebt--) send(run, size);
}

export const flood = behaviour('flood', (): Mode => ({
  sectors: (content) => [content.flood],
  capacity: ({ tide }) => tide + SPARE_CAPACITY,
  startingPlace: (world) => placeOnALane(world, () => START_DISTANCE),
  open: openFlood,
  tick: raiseTide,
}));
