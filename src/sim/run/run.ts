// A run from tick to tick.
import type { Action, TickInput } from '../state/input';
import type { Run } from '../state/run';
import { type Director, type Phase, step } from '../step';
import { ticksIn } from '../time';
import { choose, putNextChoice, reroll } from './choices';
import { ticksToSpare } from './clock';
import { direct, playOn, review } from './director';
import { oweKeystones } from './keystones';
import { holdTogether, leashOf } from './leash';
import { grantLevels } from './levels';
import { plansOf } from './plans';
import { keepScore, timeBonusOf } from './score';

/** From a boss's death to the end of its sector. */
const CELEBRATION_TICKS = ticksIn(3);
/** Clearing early pays a level for each of these left, so that farming is never better than winning. */
const TICKS_PER_BONUS_LEVEL = ticksIn(60);
/** Under mercy the ship takes this share of damage at first, which rises to the whole over this time. */
const MERCY = { share: 0.15, ticks: ticksIn(45) };

/** No time passes while a choice is waiting, or once the run has ended. */
export function stepRun(
  run: Run,
  { commands, actions = [] }: TickInput,
  finished?: (phase: Phase) => void,
): void {
  for (const action of actions) act(run, action);
  if (!commands) return;
  run.world.events = [];
  if (run.choice || run.outcome) return;
  run.world.damageShare = damageShareOf(run);
  run.ticks++;
  const director: Director = {
    before: () => direct(run, commands),
    hear: (event) => review(run, event),
    after: () => {
      holdTogether(run.world, leashOf(run));
      keepScore(run);
      conclude(run);
    },
  };
  step(run.world, commands, director, finished);
}

function act(run: Run, action: Action): void {
  if (action.type === 'choose') choose(run, action.index);
  else if (action.type === 'reroll') reroll(run);
  else if (action.type === 'playOn') playOn(run);
  else run.assist = { damageShare: action.damageShare, mercy: action.mercy };
}

function damageShareOf({ assist, ticks }: Run): number {
  const faded = assist.mercy ? Math.min(1, ticks / MERCY.ticks) : 1;
  return Math.min(assist.damageShare, MERCY.share + (1 - MERCY.share) * faded * faded);
}

/** Ends the run or the sector, or stops for a choice, if this tick has brought that about. */
function conclude(run: Run): void {
  const { world, sector } = run;
  if (run.loss) {
    // A boss that dies on the very tick of the loss still counts, and the last one still wins the run.
    if (sector.stage === 'cleared' && countSector(run)) run.loss = null;
    return end(run, run.loss ? 'lost' : 'won');
  }
  if (sector.stage === 'cleared') {
    if (world.tick >= sector.clearedTick + CELEBRATION_TICKS) finishSector(run);
  } else if (world.tick >= sector.quietTick) {
    putNextChoice(run);
  }
}

function end(run: Run, outcome: 'won' | 'lost'): void {
  run.outcome = outcome;
  run.world.raised.push({ type: 'ending', outcome });
}

/** Counts and scores a cleared sector, and returns whether it was the last. */
function countSector(run: Run): boolean {
  run.score += timeBonusOf(run);
  run.sectorsCleared++;
  return run.customMap !== null || run.sectorsCleared === plansOf(run.content, run.options).length;
}

function finishSector(run: Run): void {
  if (countSector(run)) return end(run, 'won');
  oweKeystones(run);
  grantLevels(run, Math.floor(ticksToSpare(run) / TICKS_PER_BONUS_LEVEL));
  putNextChoice(run);
}
