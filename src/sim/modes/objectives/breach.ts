// Put the gate's wall between the ship and a herd until the herd's weight brings it down, and then march troops in.
import { directionBetween, distanceBetween } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { deploy, MUSTER_DISTANCE } from '../../run/armies';
import { behaviour } from '../../state/behaviour';
import { isHeld, shipPlaces, subjectOf } from '../../state/body';
import type { EventOf } from '../../state/events';
import type { FeatureKind, TroopKind } from '../../state/kinds';
import { Layer } from '../../state/layers';
import type { Briefing, Goal, Objective } from '../../state/modes';
import type { Run } from '../../state/run';
import { blast } from '../../systems/combat/blast';
import { vanish } from '../../systems/combat/death';
import { telegraph } from '../../systems/combat/telegraphs';
import { retireTroop } from '../../systems/lanes/engagement';
import { STRUCTURE_RADIUS } from '../../terrain/map';
import { ticksIn } from '../../time';
import { isInBeam } from './beam';
import { fellGate, reachMilestone, weakenLanes } from './milestones';
import { burstSection, raiseRampart, type Section, strainSection, WALL_RADIUS } from './rampart';

/** The damage that bursts a section in the first sector, and how many must burst for the whole wall to fall. */
const WALL = { strength: 2200, breaches: 3 };
/** In this time strain comes to count once more over, or a ship whose guns leave no herd standing might never get in. */
const FATIGUE_TICKS = ticksIn(60);
/** So many troops must go in at the gate. */
const RAIDERS = 20;
/** A troop goes in from this near the gate's edge. */
const THRESHOLD = 2;
/** The gate clears its yard of ships, or it would be a place to hide. `ticks` is how long one may stay before the warning. */
const PULSE = { ticks: ticksIn(8), warningTicks: ticksIn(2), radius: WALL_RADIUS - 5, damage: 14 };
/** The enemy's troops muster this far outside the wall, which leaves room for a squad's rear rows. */
const OUTSIDE = 28;
const SECTION_RADIUS = 14;
/** What the wall is worth throwing at, in chasers. */
const THROW_WORTH = 60;
/** A section counts as this much nearer for being fully cracked. */
const CRACK_APPEAL = 50;
const GROANING_TICKS = ticksIn(1);

export interface Breach {
  stage: 'wall' | 'gate' | 'done';
  sections: Section[];
  /** How long a ship has been inside the wall since the last pulse, and when the next one comes, or NONE. */
  trespassTicks: number;
  pulseTick: number;
  /** Those that have gone in, who come out again when the gate falls. */
  raiders: { kind: TroopKind; lane: number }[];
}

function breachesIn({ sections }: Breach): number {
  return sections.filter(({ strain }) => strain === 1).length;
}

function breachesNeeded({ sections }: Breach): number {
  return Math.min(WALL.breaches, sections.filter(({ isExposed }) => isExposed).length);
}

function raidersNeeded({ world }: Run): number {
  return Math.ceil(RAIDERS / world.army.pylonDamage);
}

function isTrespassed(run: Run): boolean {
  return shipPlaces(run.world).some((ship) => distanceBetween(ship, run.sector.map.gate) < WALL_RADIUS);
}

function guardTheYard(run: Run, breach: Breach): void {
  const { world, sector } = run;
  const at = sector.map.gate;
  if (world.tick === breach.pulseTick) {
    const damage = PULSE.damage * sector.plan.scale * world.enemy.enemyDamage;
    blast(world, { at, radius: PULSE.radius, by: 'enemy', cause: 'gate', damage, layers: Layer.Ship });
    breach.pulseTick = NONE;
  } else if (breach.pulseTick === NONE && isTrespassed(run) && ++breach.trespassTicks >= PULSE.ticks) {
    telegraph(world, NONE, {
      shape: 'disc',
      at,
      reach: PULSE.radius,
      ticks: PULSE.warningTicks,
      cause: 'gate',
    });
    breach.pulseTick = world.tick + PULSE.warningTicks;
    breach.trespassTicks = 0;
  }
}

function strainWall(
  { world, sector }: Run,
  breach: Breach,
  { body, damage, direction }: EventOf<'hit'>,
): void {
  const section = breach.sections.find(({ pieces }) => pieces.includes(body));
  if (!section || section.strain === 1 || !isInBeam(world, section)) return;
  // A later crowd is deeper but no heavier, so the wall grows more slowly than the rest.
  const strength = (WALL.strength * Math.sqrt(sector.plan.scale)) / (1 + world.tick / FATIGUE_TICKS);
  strainSection(world, section, (damage * world.army.pylonDamage) / strength);
  if (section.strain < 1) return;
  burstSection(world, section, direction);
  world.raised.push({ type: 'wallBurst', x: section.x, y: section.y, direction });
}

function fellWall(run: Run, breach: Breach): void {
  const { world, sector } = run;
  for (const section of breach.sections) burstSection(world, section, section.outwards);
  breach.stage = 'gate';
  sector.enemyMuster = MUSTER_DISTANCE;
  weakenLanes(run);
  reachMilestone(run, {
    deed: 'wallFall',
    at: { ...sector.map.gate, radius: WALL_RADIUS },
    left: 1,
    hands: 1,
  });
}

function admitRaiders({ world, sector }: Run, { raiders }: Breach): void {
  const { gate } = sector.map;
  for (const index of world.physics.space.within(gate, STRUCTURE_RADIUS.gate + THRESHOLD, Layer.AllyTroop)) {
    const troop = world.troops.get(world.bodies.handle[index]);
    if (!troop || isHeld(world, index)) continue;
    raiders.push({ kind: troop.kind, lane: troop.lane.index });
    world.raised.push({ type: 'raid', ...subjectOf(world, index), gate });
    retireTroop(world, troop);
    vanish(world, index);
  }
}

function stormGate(run: Run, breach: Breach): void {
  const { gate, core } = run.sector.map;
  breach.stage = 'done';
  fellGate(run, directionBetween(core, gate));
  reachMilestone(run, {
    deed: 'gateFall',
    at: { ...gate, radius: STRUCTURE_RADIUS.gate },
    left: 0,
    hands: 1,
  });
  for (const lane of run.world.lanes) {
    const kinds = breach.raiders.filter((raider) => raider.lane === lane.index).map(({ kind }) => kind);
    deploy(run, 'ally', lane, Math.max(0, lane.length - WALL_RADIUS), kinds);
  }
}

/** The one section to work on: the nearest, unless another is well cracked already. */
function wallGoals(run: Run, { sections }: Breach): Goal[] {
  const [ship = run.sector.map.core] = shipPlaces(run.world);
  const cost = (section: Section): number => distanceBetween(ship, section) - CRACK_APPEAL * section.strain;
  return sections
    .filter(({ strain, isExposed }) => isExposed && strain < 1)
    .sort((one, other) => cost(one) - cost(other))
    .slice(0, 1)
    .map(({ x, y, outwards }) => ({
      x,
      y,
      radius: SECTION_RADIUS,
      task: 'lure',
      badge: 'rampart',
      lane: NONE,
      facing: outwards,
      throwWorth: THROW_WORTH,
    }));
}

function gateGoals({ world, sector }: Run): Goal[] {
  const gate = { ...sector.map.gate, radius: STRUCTURE_RADIUS.gate };
  return world.lanes.map(({ index }) => ({ ...gate, task: 'storm', badge: 'gate', lane: index }));
}

function wallAdvice(run: Run, { sections, pulseTick }: Breach): string {
  const { world } = run;
  if (pulseTick !== NONE && isTrespassed(run)) return 'The gate is about to fire: dash out';
  if (sections.some(({ strainedTick }) => strainedTick > 0 && world.tick - strainedTick < GROANING_TICKS))
    return 'Keep the wall between you and the herd';
  if (isTrespassed(run)) return 'Let the herd pile up against the wall';
  return sections.some((section) => isInBeam(world, section))
    ? 'Dash over the wall: the herd will crush it'
    : 'Lead a herd to the wall round the gate';
}

function briefOnWall(run: Run, breach: Breach): Briefing {
  const most = breachesNeeded(breach);
  const worst = breach.sections.map(({ strain }) => strain).sort((one, other) => other - one);
  const share = worst.slice(0, most).reduce((sum, strain) => sum + strain / most, 0);
  const gauge = { type: 'tally', label: 'Breaches', value: breachesIn(breach), most, share } as const;
  return { line: wallAdvice(run, breach), gauge };
}

export const breach = behaviour('breach', ({ wall }: { wall: FeatureKind }): Objective<Breach> => ({
  begin(run) {
    run.sector.enemyMuster = WALL_RADIUS + OUTSIDE;
    return {
      stage: 'wall',
      sections: raiseRampart(run, wall),
      trespassTicks: 0,
      pulseTick: NONE,
      raiders: [],
    };
  },
  tick(run, memory) {
    if (memory.stage === 'wall') {
      guardTheYard(run, memory);
      if (breachesIn(memory) >= breachesNeeded(memory)) fellWall(run, memory);
    } else if (memory.stage === 'gate') {
      admitRaiders(run, memory);
      if (memory.raiders.length >= raidersNeeded(run)) stormGate(run, memory);
    }
    return memory.stage === 'done';
  },
  hear(run, event, memory) {
    if (event.type === 'hit' && event.kind === wall.id) strainWall(run, memory, event);
  },
  goals: (run, memory) => (memory.stage === 'wall' ? wallGoals(run, memory) : gateGoals(run)),
  brief(run, memory) {
    if (memory.stage === 'wall') return briefOnWall(run, memory);
    const gauge = {
      type: 'count',
      label: 'Troops in',
      value: memory.raiders.length,
      most: raidersNeeded(run),
    } as const;
    return { line: 'March or throw your troops into the gate', gauge };
  },
}));
