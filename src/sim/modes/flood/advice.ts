// What the HUD, the arrows and the bots are told to do in a Flood.
import { clamp, opposite } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { livingIndex, positionOf } from '../../state/body';
import type { Briefing, Goal } from '../../state/modes';
import type { Run } from '../../state/run';
import { TICKS_PER_SECOND, ticksIn } from '../../time';
import { LEAST_STRAIN, priceOfMending } from './building';
import { COMPASS, type Section, type Siege, type SiegePlan, waveOf, wayAt } from './siege';
import { isBreached } from './wall';

/** In a wave, a section is pointed out from this strain. In an ebb, any that can be mended is. */
export const CRACKING = 0.6;
const GOAL_RADIUS = 12;
/** In chasers. */
const BREAKER_WORTH = 400;

/** "the north", "the north and east", or "every side". */
export function nameSides(sides: readonly number[]): string {
  if (2 * sides.length === COMPASS.length) return 'every side';
  const names = sides.map((side) => COMPASS[side]);
  return `the ${[names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ')}`;
}

/** The worst first. */
function damageOf({ world }: Run, { sections, pourTick }: Siege): Section[] {
  const least = world.tick < pourTick ? LEAST_STRAIN : CRACKING;
  return sections
    .filter(({ bearing, strain }) => bearing !== NONE && strain >= least)
    .sort((one, other) => other.strain - one.strain);
}

function goalAt({ x, y, bearing, outwards }: Section, task: Goal['task']): Goal {
  const facing = opposite(outwards);
  return { x, y, radius: GOAL_RADIUS, task, badge: 'barricade', lane: bearing, facing };
}

export function goalsOfSiege(run: Run, plan: SiegePlan, siege: Siege): Goal[] {
  const { world } = run;
  const goals = damageOf(run, siege).map((section): Goal => ({
    ...goalAt(section, 'mend'),
    strain: section.strain,
    cost: priceOfMending(section),
  }));
  for (const { body, bearing } of siege.breakers) {
    const index = livingIndex(world, body);
    if (index === NONE) continue;
    const { id: badge, radius } = plan.breaker;
    const { x, y } = positionOf(world, index);
    const facing = wayAt(bearing + COMPASS.length / 2);
    goals.push({ x, y, radius, task: 'destroy', badge, lane: bearing, facing, throwWorth: BREAKER_WORTH });
  }
  let deepest = siege.sections[siege.sides[0]];
  for (const section of siege.sections)
    if (section.bearing !== NONE && section.depth > deepest.depth) deepest = section;
  goals.push(goalAt(deepest, 'hold'));
  return goals;
}

function lineOf(run: Run, plan: SiegePlan, siege: Siege): string {
  const worst = damageOf(run, siege).at(0);
  const seconds = Math.ceil((siege.pourTick - run.world.tick) / TICKS_PER_SECOND);
  const breaker = siege.breakers.at(0);
  if (seconds > 0) {
    const task = worst ? `${isBreached(worst) ? 'Rebuild' : 'Repair'} the wall` : 'Drop squads';
    return `${task}: wave from ${nameSides(siege.sides)} in ${seconds}`;
  }
  if (worst && isBreached(worst)) return `Breach! Fly to the ${COMPASS[worst.bearing]} wall and rebuild it`;
  if (worst) return `The ${COMPASS[worst.bearing]} wall is cracking: fly there and repair it`;
  if (breaker) return `Fly out and kill the breaker in the ${COMPASS[breaker.bearing]}`;
  return siege.wave === plan.waves.length - 1
    ? 'Hold the wall, and kill every breaker to win'
    : 'Thin the crowd where it is deepest against the wall';
}

export function briefSiege(run: Run, plan: SiegePlan, siege: Siege): Briefing {
  const share = (run.world.tick - siege.pourTick) / ticksIn(waveOf(plan, siege).seconds);
  const count = plan.waves.length;
  const label = `Wave ${siege.wave + 1}${siege.wave < count ? `/${count}` : ''}`;
  const { swarmCount: value } = run.sector;
  const gauge = { type: 'level', label, value, most: run.options.tide, share: clamp(share, 0, 1) } as const;
  return { line: lineOf(run, plan, siege), gauge };
}
