// Flood's objective: hold the Core through waves that are announced, pour in from some sides, and ebb.
// It is met when the last has run its time and all its breakers are dead.
import { along } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { isOpenGround } from '../../run/arrivals';
import { behaviour } from '../../state/behaviour';
import { heal, livingIndex } from '../../state/body';
import { Layer } from '../../state/layers';
import type { Objective } from '../../state/modes';
import type { Run } from '../../state/run';
import { blast } from '../../systems/combat/blast';
import { attractEveryOrb } from '../../systems/combat/orbs';
import { spawnFeature } from '../../systems/spawn';
import { ticksIn } from '../../time';
import { reachMilestone } from '../objectives/milestones';
import { briefSiege, goalsOfSiege, nameSides } from './advice';
import { burstBreaker, sendBreakers, sinkBreakers, workBreakers } from './breakers';
import { build, quote } from './building';
import { COMPASS, type Siege, type SiegePlan, waveOf, wayAt } from './siege';
import { drain, DRAINING_TICKS, pour, sizeOf } from './tide';
import { bearTheCrowd, clearRubble, loftLoads, raiseWall, sealRing, WALL_RADIUS } from './wall';

/** The Core's pulse, which deals with a trickle but not with a breach, and mends the Core a little. */
export const PULSE = { ticks: ticksIn(3), radius: 40, damage: 14, speed: 55, mends: 40 };
/** Short, so that the tide is a sea and not a few queues. */
const FORESIGHT = 30;
const SIDES = [0, 2, 4, 6];
/** A wave is announced this long before it pours. */
const WARNING_TICKS = ticksIn(8);
/** Living breakers keep a wave going for at most this much longer, unless it is the last. */
const OVERSTAY_TICKS = ticksIn(35);
/** One rare hand comes for this many waves. */
const WAVES_PER_HAND = 2;
/** Each wave after the last leans this much harder, so that every Flood ends. */
const FORCE_PER_ENCORE = 0.5;
/** Each ebb leaves one this far from the Core, before every tower. */
const BOULDER_RING = WALL_RADIUS + 34;

function leaveBoulders({ world, sector }: Run, { boulder }: SiegePlan): void {
  for (let tower = 0; tower < COMPASS.length; tower++) {
    const at = along(sector.map.core, wayAt(tower + 0.5), BOULDER_RING);
    const isTaken =
      world.physics.space.find(at.x, at.y, 3 * boulder.radius, Layer.Boulder | Layer.Parapet) > 0;
    const hasPlenty = world.standing.boulders.all.length >= 2 * COMPASS.length;
    if (!isTaken && !hasPlenty && isOpenGround(world, at, boulder.radius)) spawnFeature(world, boulder, at);
  }
}

/** Begins the ebb before a wave, counted from 0, and settles where that will come from. */
export function awaitWave({ world }: Run, plan: SiegePlan, siege: Siege, wave: number): void {
  siege.wave = wave;
  siege.poured = siege.breakersSent = 0;
  const { ebbSeconds, sides } = waveOf(plan, siege);
  siege.ebbTick = world.tick;
  siege.pourTick = world.tick + ticksIn(ebbSeconds);
  const free = [...SIDES];
  siege.sides = Array.from({ length: sides }, () => free.splice(world.random.below(free.length), 1)[0]);
}

function isDraining({ world }: Run, { wave, ebbTick, pourTick }: Siege): boolean {
  return wave > 0 && world.tick < pourTick && world.tick - ebbTick <= DRAINING_TICKS;
}

function ebb(run: Run, plan: SiegePlan, siege: Siege): void {
  const { world } = run;
  if (isDraining(run, siege)) drain(run, world.tick - siege.ebbTick);
  if (world.tick !== siege.pourTick - WARNING_TICKS) return;
  leaveBoulders(run, plan);
  const size = sizeOf(waveOf(plan, siege), run.options.tide);
  const isLast = siege.wave === plan.waves.length - 1;
  world.raised.push({ type: 'surge', wave: siege.wave + 1, size, from: nameSides(siege.sides), isLast });
}

function isSpent({ world }: Run, plan: SiegePlan, siege: Siege): boolean {
  const { seconds, breakers } = waveOf(plan, siege);
  const overdue = world.tick - siege.pourTick - ticksIn(seconds);
  const isLeaderless = siege.breakersSent === breakers && siege.breakers.length === 0;
  return isLeaderless ? overdue >= 0 : overdue >= OVERSTAY_TICKS && siege.wave !== plan.waves.length - 1;
}

/** Returns whether that was the last wave. */
function turnTheTide(run: Run, plan: SiegePlan, siege: Siege): boolean {
  const held = siege.wave + 1;
  const left = plan.waves.length - held;
  sinkBreakers(run.world, siege);
  awaitWave(run, plan, siege, held);
  if (left === 0) return true;
  const at = { ...run.sector.map.core, radius: WALL_RADIUS };
  reachMilestone(run, { deed: 'waveHeld', at, left, hands: Number(held % WAVES_PER_HAND === 0) });
  attractEveryOrb(run.world);
  return false;
}

function pulse({ world, sector }: Run): void {
  const core = livingIndex(world, sector.core);
  if (core === NONE) return;
  heal(world, core, PULSE.mends);
  const { x, y } = sector.map.core;
  if (world.physics.space.find(x, y, PULSE.radius, Layer.Swarm) > 0)
    blast(world, { ...PULSE, at: sector.map.core, by: 'ally', cause: 'core' });
}

export const breakwater = behaviour('breakwater', (plan: SiegePlan): Objective<Siege> => ({
  begin(run) {
    const { world, sector } = run;
    world.quarry = sector.core;
    world.routes.swarm.foresight = FORESIGHT;
    for (const lane of world.lanes) world.fronts[lane.index] = lane.length;
    const calm = { wave: 0, ebbTick: 0, pourTick: 0, poured: 0, breakersSent: 0 };
    const siege: Siege = { ...calm, ...raiseWall(run), sides: [], breakers: [], lofted: [] };
    awaitWave(run, plan, siege, 0);
    return siege;
  },
  tick(run, siege) {
    const { world } = run;
    if (world.tick % PULSE.ticks === 0) pulse(run);
    if (world.tick < siege.pourTick) ebb(run, plan, siege);
    else pour(run, siege, waveOf(plan, siege));
    sendBreakers(run, plan, siege);
    workBreakers(run, siege);
    const encores = Math.max(0, siege.wave + 1 - plan.waves.length);
    bearTheCrowd(world, siege, isDraining(run, siege) ? 0 : 1 + FORCE_PER_ENCORE * encores);
    sealRing(run, siege);
    clearRubble(siege);
    loftLoads(world, siege);
    return isSpent(run, plan, siege) && turnTheTide(run, plan, siege);
  },
  hear(run, event) {
    if (event.type === 'death' && event.kind === plan.breaker.id) burstBreaker(run, event);
  },
  works: { quote, build },
  goals: (run, siege) => goalsOfSiege(run, plan, siege),
  brief: (run, siege) => briefSiege(run, plan, siege),
}));
