// How a moment is shot: where the camera looks, and when time slows.
import type { Moment } from '../../history/moment';
import {
  clamp,
  distanceBetween,
  type Handle,
  livingIndex,
  NONE,
  type Point,
  ticksIn,
  type World,
} from '../../sim/read';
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

/** A pilot is followed by seat, since within the moment it may be a wreck, and then a new ship. */
function bodyFollowedIn(moment: Moment, { players }: World): Handle {
  if (moment.type === 'loss' && moment.seat === null) return moment.blow.body;
  const { ship, wreck } = players[moment.seat ?? 0];
  return (wreck ?? ship).body;
}

export function focusOf(moment: Moment, picture: Picture): Point {
  const index = livingIndex(picture.world, bodyFollowedIn(moment, picture.world));
  const place = index === NONE ? null : placeOf(picture, index);
  if (moment.type === 'loss') return place ?? { x: moment.blow.x, y: moment.blow.y };
  const { impact } = moment;
  const ship = place ?? impact;
  const share = Math.min(0.5, MOST_LEAN / distanceBetween(ship, impact));
  return { x: mix(ship.x, impact.x, share), y: mix(ship.y, impact.y, share) };
}
