// The enemy commander, who spends a fixed income on squads where it is losing, and counters what it sees there.
import { clamp } from '../math/vector';
import { byId } from '../state/content';
import type { TroopKind } from '../state/kinds';
import type { Run } from '../state/run';
import { frontShare } from '../systems/lanes/fronts';
import type { Lane } from '../terrain/lane';
import { TICK_SECONDS, ticksIn } from '../time';
import { enemyMusterOn, troopsOn } from './armies';
import { BEHIND_THE_FRONT, launchPod } from './squads';

const THINKING_TICKS = ticksIn(2);
/** Its pods keep well back, so that they never land on the pilot's troops. */
const SETBACK = 3 * BEHIND_THE_FRONT;
/** A lane that an objective has weakened matters this much less to it, as a share of the lane's length. */
const LOST_CAUSE = 0.5;
/** How much more likely it is to buy a kind for each opposing troop that the kind counters. */
const COUNTER_WEIGHT = 2;

function worstLane(run: Run): Lane {
  const danger = (lane: Lane): number =>
    frontShare(run.world, lane.index) - (run.sector.weakLanes[lane.index] ? LOST_CAUSE : 0);
  return run.world.lanes.reduce((worst, lane) => (danger(lane) > danger(worst) ? lane : worst));
}

export function commandEnemy(run: Run): void {
  const { world, sector } = run;
  sector.enemySupply += sector.plan.enemyIncome * world.enemy.enemyIncome * TICK_SECONDS;
  if (world.tick % THINKING_TICKS !== 0) return;
  const kinds = Object.keys(sector.plan.troops).map((id) => byId(run.content.troops, id));
  // Waiting until it can afford any kind keeps it from only ever buying the cheapest.
  if (kinds.some((kind) => kind.cost > sector.enemySupply)) return;

  const lane = worstLane(run);
  const opponents = troopsOn(run, 'ally', lane);
  const countered = (kind: TroopKind): number =>
    opponents.filter(({ id }) => kind.counters.includes(id)).length;
  const kind = world.random.pickWeighted(kinds, (each) => 1 + COUNTER_WEIGHT * countered(each));
  sector.enemySupply -= kind.cost;
  const rearmost = enemyMusterOn(run, lane);
  launchPod(run, 'enemy', kind, lane, clamp(world.fronts[lane.index] + SETBACK, 0, rearmost));
}
