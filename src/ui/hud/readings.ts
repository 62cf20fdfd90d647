// What each panel shows, as a little plain data. Values are rounded to what the eye can tell apart,
// so that a reading seldom changes and a panel seldom redraws.
import { LOW_HEALTH_SHARE } from '../../app/lowHullAlarm';
import {
  type Briefing,
  briefingOf,
  BUILD_SLOT,
  byId,
  clamp,
  experienceToLevel,
  type Handle,
  MOST_SUPPLY,
  NONE,
  OVERTIME_TICK,
  type Run,
  TICKS_PER_SECOND,
  ticksIn,
  type World,
  worksFor,
} from '../../sim/read';
import { clock } from '../words';

interface Subject {
  run: Run;
}

const STEPS_IN_A_BAR = 200;
const UNDER_ATTACK_TICKS = ticksIn(2);
/** The clock starts to warn of overtime this long before it. */
const WARNING_TICKS = ticksIn(30);

function shareOf(value: number, whole: number): number {
  return Math.ceil(clamp(value / whole, 0, 1) * STEPS_IN_A_BAR) / STEPS_IN_A_BAR;
}

interface Health {
  points: number;
  share: number;
  shield: number;
  low: boolean;
  underAttack: boolean;
}

function healthOf({ bodies, shields, tick }: World, body: Handle): Health {
  const index = bodies.indexOf(body);
  if (index === NONE) return { points: 0, share: 0, shield: 0, low: true, underAttack: false };
  const share = shareOf(bodies.health[index], bodies.maximumHealth[index]);
  return {
    points: Math.max(0, Math.ceil(bodies.health[index])),
    share,
    shield: shareOf(shields.get(body) ?? 0, bodies.maximumHealth[index]),
    low: share <= LOW_HEALTH_SHARE,
    underAttack: bodies.hurtTick[index] > 0 && tick - bodies.hurtTick[index] < UNDER_ATTACK_TICKS,
  };
}

export interface Hull extends Health {
  /** Null unless the pilot is a wreck. */
  mended: number | null;
}

export interface Vitals {
  /** By seat. */
  hulls: Hull[];
  core: Health;
  supply: { points: number; share: number };
}

export function readVitals({ run: { world, sector } }: Subject): Vitals {
  const supply = Math.floor(sector.supply);
  return {
    hulls: world.players.map(({ ship, wreck }) => ({
      ...healthOf(world, ship.body),
      mended: wreck && shareOf(wreck.mended, 1),
    })),
    core: healthOf(world, sector.core),
    supply: { points: supply, share: shareOf(supply, MOST_SUPPLY) },
  };
}

export function readLevelShare({ run }: Subject): number {
  return shareOf(run.experience, experienceToLevel(run.level));
}

export function readScore({ run }: Subject): { score: number; multiplier: number } {
  return { score: Math.floor(run.score), multiplier: run.multiplier };
}

export interface Situation extends Briefing {
  clock: string;
  /** Beside the clock, when overtime is near or here. */
  warning: string;
}

function overtimeWarning({ mode, sector, world }: Run): string {
  if (mode.survival || sector.stage === 'cleared') return '';
  if (sector.overtime) return 'Overtime';
  const ticksLeft = OVERTIME_TICK - world.tick;
  return ticksLeft <= WARNING_TICKS ? `Overtime in ${Math.ceil(ticksLeft / TICKS_PER_SECOND)}` : '';
}

export function readSituation({ run }: Subject): Situation {
  const { line, gauge } = briefingOf(run);
  const value = gauge?.type === 'health' ? shareOf(gauge.value, gauge.most) : (gauge?.value ?? 0);
  return {
    clock: clock(run.world.tick),
    warning: overtimeWarning(run),
    line,
    gauge: gauge && { ...gauge, value, ...(gauge.share && { share: shareOf(gauge.share, 1) }) },
  };
}

export interface Barracks {
  supply: number;
  /** By slot: the squads, and then what can be built where the ship is. */
  cards: { slot: number; id: string; name: string; cost: number; isOpen: boolean }[];
}

const JOBS = { repair: 'Repair', rebuild: 'Rebuild', build: 'Build' };

export function readBarracks({ run }: Subject): Barracks {
  const supply = Math.floor(run.sector.supply);
  const cards = run.options.troops.map((id, slot) => {
    const { name, cost } = byId(run.content.troops, id);
    return { slot, id, name, cost, isOpen: true };
  });
  const works = run.world.players.map((player) => worksFor(run, player)).find(Boolean);
  if (works) {
    const { job, cost, hasRoom } = works;
    cards.push({ slot: BUILD_SLOT, id: 'barricade', name: JOBS[job], cost, isOpen: hasRoom });
  }
  return { supply, cards };
}
