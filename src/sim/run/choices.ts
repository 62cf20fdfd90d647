// The questions that stop a run: hands of cards, and the route to the next sector.
import { fork } from '../state/fork';
import type { Hand, Offer, Route, Run } from '../state/run';
import { ticksIn } from '../time';
import { dealKeystones } from './keystones';
import { takeOffer } from './levels';
import { dealOffers } from './offers';
import { routesOnward } from './routes';
import { buildSector, openSector } from './sector';
import { standingOf } from './start';

/** Ships are safe for this long after a choice, while the pilots' hands find their place. */
const RESUME_GRACE_TICKS = ticksIn(0.75);

/** With no keystone left to offer, a hand of them is an ordinary rare one. */
function deal(run: Run, hand: Hand, refused: readonly Offer[] = []): Offer[] {
  const keystones = hand.keystones ? dealKeystones(run, hand, refused) : [];
  return keystones.length > 0 ? keystones : dealOffers(run, hand, refused);
}

export function putNextChoice(run: Run): void {
  const hand = run.owed.shift();
  if (hand) run.choice = { ...hand, offers: deal(run, hand) };
  else if (run.sector.stage !== 'cleared') run.choice = null;
  else run.choice = { type: 'route', routes: routesOnward(run) };
}

function enterNextSector(run: Run, route: Route): void {
  run.checkpoint = { ...standingOf(run), options: run.options, sector: run.sectorsCleared, route };
  Object.assign(run, buildSector(run.content, run.checkpoint, null), {
    choice: null,
    heat: 0,
    multiplier: 1,
  });
  openSector(run, fork(run.checkpoint));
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
  takeOffer(run, run.world.players[choice.seat], choice.offers[index]);
  for (const { ship } of run.world.players) ship.graceTicks = Math.max(ship.graceTicks, RESUME_GRACE_TICKS);
  putNextChoice(run);
}

/** Deals other cards, if a hand is waiting and a reroll is left. */
export function reroll(run: Run): void {
  const { choice } = run;
  if (!choice || choice.type === 'route' || run.rerolls < 1) return;
  run.rerolls--;
  run.choice = { ...choice, offers: deal(run, choice, choice.offers) };
}
