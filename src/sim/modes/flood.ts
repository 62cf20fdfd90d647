// Flood's tide, which heads for the Core, grows to its full size and hardens without end.
// The Core lies inside a wall with a gap at the end of each lane. Only so many bodies fit through a gap, so the
// fight there is about as hard at every size of tide, and the rest of it piles up outside.
import { directionAt, FULL_TURN } from '../math/trigonometry';
import { distanceBetween, type Point } from '../math/vector';
import { deploy } from '../run/armies';
import { pickSwarmKind, release } from '../run/waves';
import { positionOf, shipIndex } from '../state/body';
import { byId } from '../state/content';
import { Layer } from '../state/layers';
import type { Run } from '../state/run';
import type { Effect, TroopKind } from '../state/world';
import { blast } from '../systems/combat/blast';
import { heal } from '../systems/combat/damage';
import { TICK_SECONDS, ticksIn } from '../time';

export const FULL_TIDE_TICK = ticksIn(240);
const FIRST_TIDE = 260;
/** Every tide rises steadily to this size. What a larger one has besides comes late, when there is a build to meet it. */
const STEADY_TIDE = 2000;

/** Bodies set out from an ellipse just beyond the tide that is there. These are shares of the largest that fits the arena. */
const SHORE = { firstArea: 0.07, areaPerBody: 0.55 / 20_000, depth: 0.06 };
/** Short, so that the tide is a sea and not a few queues. */
const FORESIGHT = 30;
/** Nothing appears this near the ship. */
const SHIP_CLEARANCE = 40;
/** This share of the tide comes from one side, which changes, so that one gap always needs the ship most. */
const CURRENT = { share: 0.35, ticks: ticksIn(20), turn: 2.4, spread: 0.4 };

/** The Core's pulse, which deals with a trickle but not with a breach, and mends the Core a little. */
export const BREAKWATER = { ticks: ticksIn(3), radius: 40, damage: 14, speed: 55, mends: 60 };

interface Hardening {
  /** The tide is twice as strong after this long, and gains with the cube of the time, so every Flood ends. */
  doublingSeconds: number;
  /** What a bite on each is multiplied by at first. */
  biteOn: { troop: number; core: number; ship: number };
}

/**
 * The whole tide takes ever less damage and bites ever harder, but is thrown as far as ever. Strength given at
 * spawn would reach the gaps minutes later in a large tide than in a small one.
 */
export function hardeningTide({ doublingSeconds, biteOn }: Hardening): () => Effect {
  return () => ({
    strike: (world, blow) => {
      const age = (world.tick * TICK_SECONDS) / doublingSeconds;
      const strength = 1 + age * age * age;
      const layer = world.bodies.layer[blow.victim];
      let share = 1 / strength;
      if (layer === Layer.AllyTroop) share = biteOn.troop * strength;
      else if (layer === Layer.Core) share = biteOn.core * strength;
      else if (layer === Layer.Ship) share = biteOn.ship;
      blow.damage *= share;
      blow.knockback /= share;
    },
  });
}

/** How many bodies the tide is made up to, now. */
export function tideSize({ world, options: { tide } }: Run): number {
  const grown = Math.min(1, world.tick / FULL_TIDE_TICK);
  const steady = Math.min(tide, STEADY_TIDE);
  return Math.floor(FIRST_TIDE + (steady - FIRST_TIDE) * grown + (tide - steady) * grown * grown * grown);
}

function placeOnShore({ world: { arena, random, tick }, sector, options }: Run, size: number): Point {
  const current = (options.seed + Math.floor(tick / CURRENT.ticks)) * CURRENT.turn;
  const spread = random.chance(CURRENT.share) ? CURRENT.spread : FULL_TURN / 2;
  const way = directionAt((current % FULL_TURN) + random.between(-spread, spread));
  const reach = Math.sqrt(SHORE.firstArea + size * SHORE.areaPerBody) + random.between(0, SHORE.depth);
  const { core } = sector.map;
  return { x: core.x + (way.x * reach * arena.width) / 2, y: core.y + (way.y * reach * arena.height) / 2 };
}

function send(run: Run, size: number): void {
  const at = placeOnShore(run, size);
  if (distanceBetween(at, positionOf(run.world, shipIndex(run.world))) < SHIP_CLEARANCE) return;
  release(run, pickSwarmKind(run), at, run.sector.plan.scale);
}

/** Mans the gaps, and brings on the first of the tide. */
export function openFlood(run: Run): void {
  run.world.routes.swarm.foresight = FORESIGHT;
  const garrison = Object.entries(run.sector.plan.troops).flatMap(([id, count]) =>
    Array<TroopKind>(count).fill(byId(run.content.troops, id)),
  );
  for (const lane of run.world.lanes) deploy(run, 'ally', lane, lane.length, garrison);
  for (let sent = 0; sent < FIRST_TIDE; sent++) send(run, 0);
}

export function raiseTide(run: Run): void {
  const { world, sector } = run;
  const size = tideSize(run);
  const owed = sector.spawnDebt + size * sector.plan.spawnRate * TICK_SECONDS;
  sector.spawnDebt = Math.min(owed, size - sector.swarmCount);
  for (; sector.spawnDebt >= 1; sector.spawnDebt--) send(run, size);
  if (world.tick % BREAKWATER.ticks !== 0) return;
  blast(world, { ...BREAKWATER, at: sector.map.core, by: 'ally', cause: 'core' });
  heal(world, world.bodies.indexOf(sector.core), BREAKWATER.mends);
}
