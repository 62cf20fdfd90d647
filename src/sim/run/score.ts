// The score, the slam multiplier, and the tally behind the result screen.
import type { EventOf } from '../state/events';
import { isPilotsDoing } from '../state/impetus';
import { ENEMIES, Layer, SOLID_FEATURES } from '../state/layers';
import { CURVE_SECONDS, type Run, type Tally } from '../state/run';
import { frontShare } from '../systems/lanes/fronts';
import { TICK_SECONDS, ticksIn } from '../time';
import { ticksToSpare } from './clock';

const POINTS_BY_LAYER: Readonly<Record<number, number>> = {
  [Layer.Swarm]: 20,
  [Layer.EnemyTroop]: 100,
  [Layer.Boss]: 5000,
};
const ELITE_FACTOR = 10;
/** In the first sector. It is a little more than a good pilot's kills earn in a tick, so that dawdling does not pay. */
export const POINTS_PER_SPARE_TICK = 100;
const MOST_MULTIPLIER = 9;
/** The multiplier is 1 more than the root of the heat in these units, so each step is harder than the last. */
const HEAT_UNIT = 14;
const COOLING_PER_SECOND = 0.12;

export function emptyTally(): Tally {
  return {
    kills: 0,
    slamKills: 0,
    pylons: 0,
    squads: 0,
    bestMultiplier: 1,
    bestThrow: 0,
    peakSwarm: 0,
    killsByKind: {},
    killsByCause: {},
    damageDealt: {},
    damageTaken: {},
    curve: [],
  };
}

function addTo(totals: Record<string, number>, key: string, amount: number): void {
  totals[key] = (totals[key] ?? 0) + amount;
}

export function tallyHit({ tally }: Run, { layer, by, cause, lost }: EventOf<'hit'>): void {
  if (layer === Layer.Ship) addTo(tally.damageTaken, cause, lost);
  else if (by !== 'enemy' && (layer & SOLID_FEATURES) === 0) addTo(tally.damageDealt, cause, lost);
}

export function tallyDeath(run: Run, { layer, kind, by, cause, elite }: EventOf<'death'>): void {
  const { tally } = run;
  if (by === 'enemy') return;
  const points = (POINTS_BY_LAYER[layer] ?? 0) * (elite ? ELITE_FACTOR : 1);
  // Overtime's enemy is endless, and so would the score be.
  if (!run.sector.overtime) run.score += Math.round(points * run.multiplier);
  if ((layer & ENEMIES) === 0) return;
  tally.kills++;
  addTo(tally.killsByKind, kind, 1);
  addTo(tally.killsByCause, cause, 1);
  if (by === 'slam') tally.slamKills++;
  if (isPilotsDoing(cause)) run.heat++;
}

export function timeBonusOf(run: Run): number {
  return Math.round(ticksToSpare(run) * POINTS_PER_SPARE_TICK * run.sector.plan.scale);
}

export function keepScore(run: Run): void {
  const { world, tally, sector } = run;
  run.heat *= 1 - COOLING_PER_SECOND * TICK_SECONDS;
  // Later sectors have far more to kill, and would hold it at its most.
  const steps = Math.sqrt(run.heat / HEAT_UNIT) / sector.plan.scale;
  const multiplier = Math.min(MOST_MULTIPLIER, 1 + Math.floor(steps));
  if (multiplier > run.multiplier) world.raised.push({ type: 'multiplier', multiplier });
  run.multiplier = multiplier;
  tally.bestMultiplier = Math.max(tally.bestMultiplier, multiplier);
  for (const { ship } of world.players)
    tally.bestThrow = Math.max(tally.bestThrow, ship.grip.thrown?.kills ?? 0);
  tally.peakSwarm = Math.max(tally.peakSwarm, sector.swarmCount);
  if (run.ticks % ticksIn(CURVE_SECONDS) !== 0) return;
  const front =
    world.lanes.reduce((total, lane) => total + frontShare(world, lane.index), 0) / world.lanes.length;
  tally.curve.push({ kills: tally.kills, front });
}
