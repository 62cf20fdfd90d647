// A run from tick to tick: stepping it, and the choices that stop it.
import type { Command } from '../state/input';
import type { Route, Run } from '../state/run';
import { type Phase, step } from '../step';
import { ticksIn } from '../time';
import { OVERTIME_TICK } from './clock';
import { directorFor } from './director';
import { grantLevels, takeOffer } from './levels';
import { dealOffers } from './offers';
import { buildSector, dealRoutes, openSector } from './sector';
import { standingOf } from './start';

/** The ship is safe for this long after a choice, while the pilot's hands find their place. */
const RESUME_GRACE_TICKS = ticksIn(0.75);
/** From a boss's death to the end of its sector. */
const CELEBRATION_TICKS = ticksIn(3);
/** Clearing early pays a level for each of these left, so that farming is never better than winning. */
const TICKS_PER_BONUS_LEVEL = ticksIn(30);
const BONUS_POINTS_PER_TICK = 2;
/** A pylon's fall gets this long on screen before its card covers it. */
const SPECTACLE_TICKS = ticksIn(1);

/** Does nothing while a choice is waiting, or once the run has ended. */
export function stepRun(run: Run, command: Readonly<Command>, finished?: (phase: Phase) => void): void {
  if (run.choice || run.outcome) {
    run.world.events = [];
    return;
  }
  run.ticks++;
  step(run.world, command, directorFor(run, command), finished);
  const { world, sector } = run;
  if (world.events.some(({ type }) => type === 'pylonFall')) sector.quietTick = world.tick + SPECTACLE_TICKS;
  if (run.loss) return end(run, 'lost');
  if (sector.stage === 'cleared') {
    if (world.tick >= sector.clearedTick + CELEBRATION_TICKS) finishSector(run);
  } else if (world.tick >= sector.quietTick) {
    putNextChoice(run);
  }
}

function end(run: Run, outcome: 'won' | 'lost'): void {
  run.outcome = outcome;
  run.world.events.push({ type: 'ending', outcome });
}

function finishSector(run: Run): void {
  const ticksLeft = Math.max(0, OVERTIME_TICK - run.sector.clearedTick);
  run.score += ticksLeft * BONUS_POINTS_PER_TICK;
  run.sectorsCleared++;
  if (run.customMap || run.sectorsCleared === run.content.sectors.length) return end(run, 'won');
  grantLevels(run, Math.floor(ticksLeft / TICKS_PER_BONUS_LEVEL));
  putNextChoice(run);
}

function putNextChoice(run: Run): void {
  const type = run.owed.shift();
  if (type) run.choice = { type, offers: dealOffers(run, type) };
  else if (run.sector.stage !== 'cleared') run.choice = null;
  else run.choice = { type: 'route', routes: dealRoutes(run.content, run.options, run.sectorsCleared) };
}

function enterNextSector(run: Run, route: Route): void {
  run.checkpoint = { ...standingOf(run), options: run.options, sector: run.sectorsCleared, route };
  Object.assign(run, buildSector(run.content, run.checkpoint, null), {
    choice: null,
    heat: 0,
    multiplier: 1,
  });
  openSector(run);
}

/** Answers the waiting choice with one of its cards or routes. */
export function choose(run: Run, index: number): void {
  const { choice } = run;
  if (!choice) throw new Error('There is no choice waiting');
  const count = choice.type === 'route' ? choice.routes.length : choice.offers.length;
  if (!Number.isInteger(index) || index < 0 || index >= count) {
    throw new RangeError(`Expected a choice from 0 to ${count - 1}, but got ${index}`);
  }
  if (choice.type === 'route') return enterNextSector(run, choice.routes[index]);
  takeOffer(run, choice.offers[index]);
  if (run.world.ship) run.world.ship.graceTicks = Math.max(run.world.ship.graceTicks, RESUME_GRACE_TICKS);
  putNextChoice(run);
}

/** Deals other cards, if a hand is waiting and a reroll is left. */
export function reroll(run: Run): void {
  const { choice } = run;
  if (!choice || choice.type === 'route' || run.rerolls < 1) return;
  run.rerolls--;
  run.choice = { type: choice.type, offers: dealOffers(run, choice.type, choice.offers) };
}
