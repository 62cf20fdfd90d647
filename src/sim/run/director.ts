// What happens to a battlefield because it is part of a run.
import { along, directionBetween } from '../math/vector';
import { Flag, NONE } from '../physics/bodies';
import { behaviourOf } from '../state/behaviour';
import { directionFrom, positionOf, shipIndices, subjectOf } from '../state/body';
import type { EventOf, GameEvent } from '../state/events';
import type { Command } from '../state/input';
import { ENEMIES, Layer } from '../state/layers';
import type { Run } from '../state/run';
import { kill } from '../systems/combat/death';
import { attractEveryOrb } from '../systems/combat/orbs';
import { spawnSwarm } from '../systems/spawn';
import { STRUCTURE_RADIUS } from '../terrain/map';
import { TICK_SECONDS, ticksIn } from '../time';
import { goalsOf, objectiveOf, weakSpotOf } from './briefing';
import { enemyScale } from './clock';
import { gainExperience } from './levels';
import { musterTroops } from './muster';
import { tallyDeath, tallyHit } from './score';
import { gainSupply, runSquads } from './squads';
import { leaveWreck, mendWrecks } from './wrecks';

/** The objective's last milestone has the screen to itself for this long. */
export const BOSS_DELAY_TICKS = ticksIn(2.5);
/** How fast the wave that ends a sector spreads from the ship. */
const VICTORY_WAVE_SPEED = 260;
/** In chasers: more than the boss itself, with a herd round it. */
const WEAK_SPOT_WORTH = 400;

function countSwarm({ world }: Run): number {
  const { count, layer } = world.bodies;
  let swarm = 0;
  for (let index = 0; index < count; index++) swarm += +(layer[index] === Layer.Swarm);
  return swarm;
}

export function direct(run: Run, commands: readonly Readonly<Command>[]): void {
  const { world, sector } = run;
  const [ship] = shipIndices(world);
  if (ship === undefined) return;
  sector.swarmCount = countSwarm(run);
  if (sector.stage === 'cleared') return sweepTheField(run, ship);

  sector.intensity = Math.min(1, Math.sqrt(sector.swarmCount / sector.plan.mostSwarm));
  mendWrecks(run);
  runSquads(run, commands);
  pursueObjective(run);
  behaviourOf(run.mode.rules).tick?.(run);
}

function pursueObjective(run: Run): void {
  const { world, sector } = run;
  if (objectiveOf(run).tick(run, sector.memory) && sector.metTick === NONE) sector.metTick = world.tick;
  if (sector.metTick !== NONE && !sector.bossKind) return clearSector(run);
  const isBossDue = sector.metTick !== NONE && world.tick >= sector.metTick + BOSS_DELAY_TICKS;
  if (isBossDue && sector.stage === 'objective') summonBoss(run);

  const goals = goalsOf(run);
  world.marks = goals.flatMap(({ x, y, radius, throwWorth, facing, isOneSided }) =>
    throwWorth ? { x, y, radius, worth: throwWorth, side: (isOneSided && facing) ?? null } : [],
  );
  const weakSpot = weakSpotOf(run);
  if (weakSpot) world.marks.push({ ...weakSpot, worth: WEAK_SPOT_WORTH, side: null });
  if (sector.bossKind) musterTroops(world, goals);
}

export function summonBoss(run: Run): void {
  const { world, sector } = run;
  const kind = sector.bossKind;
  if (!kind) return;
  const { gate, core } = sector.map;
  const outwards = directionBetween(gate, core);
  const clear = STRUCTURE_RADIUS.gate + kind.radius;
  const at = along(gate, outwards, clear);
  const boss = spawnSwarm(world, kind, at, { scale: enemyScale(run) });
  if (boss === NONE) return;
  sector.boss = world.bodies.handle[boss];
  sector.stage = 'boss';
  world.raised.push({ type: 'bossArrive', ...subjectOf(world, boss) });
}

/** With the boss dead, the rest of the enemy dies in a spreading wave and every orb comes home. */
function sweepTheField({ world, sector }: Run, ship: number): void {
  const centre = positionOf(world, ship);
  const reach = (world.tick - sector.clearedTick) * TICK_SECONDS * VICTORY_WAVE_SPEED;
  for (const index of world.physics.space.within(centre, reach, ENEMIES)) {
    const direction = directionFrom(world, centre, index);
    kill(world, index, { by: 'ship', cause: 'shock-ring', direction });
  }
  attractEveryOrb(world);
}

export function review(run: Run, event: GameEvent): void {
  if (event.type === 'hit') tallyHit(run, event);
  else if (event.type === 'death') reviewDeath(run, event);
  else if (event.type === 'orb') payForOrb(run, event);
  objectiveOf(run).hear?.(run, event, run.sector.memory);
}

function payForOrb(run: Run, { seat, value, supply }: EventOf<'orb'>): void {
  const { plan, orbShare, overtime, stage } = run.sector;
  gainSupply(run, supply * plan.supplyPerOrb * orbShare);
  // A whole tide dies when a Flood is won, and would pay for a build by itself.
  if (overtime || (run.mode.survival && stage === 'cleared')) return;
  gainExperience(run, value * plan.experiencePerOrb * orbShare * run.world.players[seat].stats.experience);
}

function reviewDeath(run: Run, death: EventOf<'death'>): void {
  tallyDeath(run, death);
  if (death.layer === Layer.Ship && shipIndices(run.world).length > 0) {
    leaveWreck(run, death);
  } else if (death.layer & (Layer.Ship | Layer.Core)) {
    run.loss ??= { of: death.layer === Layer.Ship ? 'ship' : 'core', cause: death.cause };
  } else if (death.body === run.sector.boss) {
    clearSector(run);
  }
}

function clearSector(run: Run): void {
  const { world, sector } = run;
  const { bodies } = world;
  sector.stage = 'cleared';
  sector.clearedTick = world.tick;
  sector.pods.length = sector.comingHerds.length = world.telegraphs.length = 0;
  // A shot still in the air must not snatch the win away.
  for (const index of [...shipIndices(world), bodies.indexOf(sector.core)]) {
    if (index !== NONE) bodies.flags[index] |= Flag.Invulnerable;
  }
  world.raised.push({ type: 'sectorClear', sector: sector.index });
}

/** Takes up a sector that has been won and can be held for longer. */
export function playOn(run: Run): void {
  const { world, sector } = run;
  if (run.outcome !== 'won' || !run.mode.survival) return;
  run.outcome = null;
  sector.stage = 'objective';
  sector.metTick = NONE;
  world.orbs.length = 0;
  for (const index of [...shipIndices(world), world.bodies.indexOf(sector.core)])
    world.bodies.flags[index] &= ~Flag.Invulnerable;
}
