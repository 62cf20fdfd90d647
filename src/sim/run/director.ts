// What happens to a battlefield because it is part of a run.
import { unit } from '../math/vector';
import { raiseTide } from '../modes/flood';
import { holdShieldsOpen, summonBoss, topplePylon } from '../modes/objectives/pylons';
import { Flag, NONE } from '../physics/bodies';
import { positionOf, shipIndex } from '../state/body';
import type { EventOf } from '../state/events';
import type { Command } from '../state/input';
import { ENEMIES, Layer } from '../state/layers';
import type { Run } from '../state/run';
import type { Director } from '../step';
import { kill } from '../systems/combat/death';
import { attractEveryOrb } from '../systems/combat/orbs';
import { TICK_SECONDS } from '../time';
import { sendFreeTroops } from './armies';
import { currentPhase, OVERTIME_TICK } from './clock';
import { commandEnemy } from './commander';
import { moveFronts } from './fronts';
import { gainExperience } from './levels';
import { keepScore, tallyDeath, tallyHit } from './score';
import { gainSupply, runSquads } from './squads';
import { sendSurges } from './surges';
import { sendWaves } from './waves';

/** How fast the wave that ends a sector spreads from the ship. */
const VICTORY_WAVE_SPEED = 260;

export function directorFor(run: Run, command: Readonly<Command>): Director {
  return { before: () => direct(run, command), after: () => review(run) };
}

function countSwarm({ world }: Run): number {
  const { count, layer } = world.bodies;
  let swarm = 0;
  for (let index = 0; index < count; index++) swarm += +(layer[index] === Layer.Swarm);
  return swarm;
}

function direct(run: Run, command: Readonly<Command>): void {
  const { world, sector } = run;
  const ship = shipIndex(world);
  if (ship === NONE) return;
  sector.swarmCount = countSwarm(run);
  if (sector.stage === 'cleared') return sweepTheField(run, ship);

  sector.intensity = currentPhase(run).rate / Math.max(...sector.plan.phases.map(({ rate }) => rate));
  moveFronts(run);
  runSquads(run, command.drop);
  if (run.options.mode === 'flood') return raiseTide(run);
  if (world.tick === OVERTIME_TICK) {
    sector.overtime = true;
    world.events.push({ type: 'overtime' });
  }
  sendFreeTroops(run);
  commandEnemy(run);
  holdShieldsOpen(world);
  summonBoss(run);
  sendWaves(run, ship);
  sendSurges(run, ship);
}

/** With the boss dead, the rest of the enemy dies in a spreading wave and every orb comes home. */
function sweepTheField({ world, sector }: Run, ship: number): void {
  const centre = positionOf(world, ship);
  const reach = (world.tick - sector.clearedTick) * TICK_SECONDS * VICTORY_WAVE_SPEED;
  for (const index of world.physics.space.within(centre, reach, ENEMIES)) {
    const direction = unit(world.bodies.x[index] - centre.x, world.bodies.y[index] - centre.y);
    kill(world, index, { by: 'ship', cause: 'shock-ring', direction });
  }
  attractEveryOrb(world);
}

/** Reads what the tick raised, and what reading it raises in turn. */
function review(run: Run): void {
  const { world, sector } = run;
  for (const event of world.events) {
    if (event.type === 'hit') tallyHit(run, event);
    else if (event.type === 'death') reviewDeath(run, event);
    else if (event.type === 'orb') {
      gainSupply(run, event.supply * sector.plan.supplyPerOrb);
      if (!sector.overtime) gainExperience(run, event.value * world.stats.experience);
    }
  }
  keepScore(run);
}

function reviewDeath(run: Run, death: EventOf<'death'>): void {
  const { world, sector } = run;
  tallyDeath(run, death);
  if (death.layer & (Layer.Ship | Layer.Core)) {
    run.loss ??= { of: death.layer === Layer.Ship ? 'ship' : 'core', cause: death.cause };
  } else if (death.layer === Layer.Pylon) {
    const pylon = world.structures.find(({ body }) => body === death.body);
    if (pylon) topplePylon(run, pylon);
  } else if (death.body === sector.boss) {
    clearSector(run);
  }
}

function clearSector(run: Run): void {
  const { world, sector } = run;
  const { bodies } = world;
  sector.stage = 'cleared';
  sector.clearedTick = world.tick;
  sector.pods.length = world.telegraphs.length = 0;
  // A shot still in the air must not snatch the win away.
  for (const index of [shipIndex(world), bodies.indexOf(sector.core)]) {
    if (index !== NONE) bodies.flags[index] |= Flag.Invulnerable;
  }
  world.events.push({ type: 'sectorClear', sector: sector.index });
}
