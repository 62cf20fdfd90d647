// How a moment is shot: where the camera looks, and when time slows.
import type { Moment } from '../../history/moment';
import { clamp, distanceBetween, livingIndex, NONE, type Point, shipIndex, ticksIn } from '../../sim/read';
import { placeOf } from '../../view/drawContext';
import { mix } from '../../view/easing';
import type { Picture } from '../../view/renderer';

/** Time is slowest at the climax, and back to normal this many ticks to either side. */
const LINGERING = { speed: 0.3, ticks: ticksIn(0.6) };
/** The view leans halfway from the thrower to the impact, but no farther than keeps the ship in a phone's view. */
const MOST_LEAN = 36;

export function climaxOf(moment: Moment): number {
  return moment.type === 'loss' ? moment.to : moment.impact.tick;
}

export function speedAt(moment: Moment, tick: number): number {
  const away = clamp(Math.abs(tick - climaxOf(moment)) / LINGERING.ticks, 0, 1);
  return mix(LINGERING.speed, 1, away * away);
}

export function focusOf(moment: Moment, picture: Picture): Point {
  const { world } = picture;
  if (moment.type === 'loss') {
    const victim = livingIndex(world, moment.blow.body);
    return victim === NONE ? { x: moment.blow.x, y: moment.blow.y } : placeOf(picture, victim);
  }
  const { impact, seat } = moment;
  const thrower = shipIndex(world, world.players[seat]);
  const ship = thrower === NONE ? impact : placeOf(picture, thrower);
  const share = Math.min(0.5, MOST_LEAN / distanceBetween(ship, impact));
  return { x: mix(ship.x, impact.x, share), y: mix(ship.y, impact.y, share) };
}
