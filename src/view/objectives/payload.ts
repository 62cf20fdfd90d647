// The bomb's track, lit as far as it has come, and who is pushing it.
import { BOMB_STOPS, FULL_TURN, NONE, type Payload, type Point, pointOnLane } from '../../sim/read';
import { type DrawContext, placeOf } from '../drawContext';
import { circle } from '../sprites/pen';
import type { Painter } from './painter';

const SLEEPER_GAP = 8;
const GAUGE = 3.5;
/** Chevrons run ahead of the bomb, to show the way. */
const CHEVRONS = { count: 5, gap: 9, from: 11, speed: 9 };
/** Radians of arc round the bomb for each troop that pushes it. */
const ARC_PER_SHOULDER = 0.3;
const MOST_SHOULDERS = 8;

function drawRails({ pen }: DrawContext, { track, place, ratchet }: Payload): void {
  const rail = (distance: number, side: number): Point => pointOnLane(track, distance, side * GAUGE);
  for (let from = 0; from < track.length; from += SLEEPER_GAP) {
    const to = Math.min(track.length, from + SLEEPER_GAP);
    const [strip, alpha] = from < place.distance ? ['bar-cyan', 0.5] : ['bar-steel', 0.4];
    for (const side of [-1, 1]) pen.line(strip, rail(from, side), rail(to, side), 0.5, alpha);
    pen.line(strip, rail(from, -1.4), rail(from, 1.4), 0.4, alpha * 0.6);
  }
  for (let stop = 1; stop < BOMB_STOPS; stop++) {
    const along = (track.length * stop) / BOMB_STOPS;
    pen.line(along <= ratchet ? 'bar-cyan' : 'bar-white', rail(along, -3), rail(along, 3), 1.1, 0.7);
  }
}

export const PAYLOAD: Painter<Payload> = {
  floor(context, payload) {
    if (!payload.hasGoneOff) drawRails(context, payload);
  },
  top(context, { bomb, track, place, shoulders, isLifted }) {
    const { pen, world, time } = context;
    const index = world.bodies.indexOf(bomb);
    if (index === NONE) return;
    const at = placeOf(context, index);
    // Its heart beats faster as it nears the gate.
    const beat = Math.sin(time * (place.distance > track.length / 2 ? 9 : 4));
    pen.glow('cyan', at, 7 + beat, isLifted ? 0.7 : 0.3);

    const forwards = Math.atan2(place.tangentY, place.tangentX);
    const rim = circle(at, world.bodies.radius[index] + 2);
    for (const [team, strip, side] of [
      ['ally', 'bar-cyan', FULL_TURN / 2],
      ['enemy', 'bar-amber', 0],
    ] as const) {
      const sweep = ARC_PER_SHOULDER * Math.min(MOST_SHOULDERS, shoulders[team]);
      if (sweep > 0) pen.arc(strip, rim, 1.1, 0.9, forwards + side - sweep / 2, sweep);
    }
    for (let chevron = 0; chevron < CHEVRONS.count; chevron++) {
      const run = CHEVRONS.count * CHEVRONS.gap;
      const along = (time * CHEVRONS.speed + chevron * CHEVRONS.gap) % run;
      const on = pointOnLane(track, Math.min(track.length, place.distance + CHEVRONS.from + along), 0);
      const angle = Math.atan2(on.tangentY, on.tangentX);
      pen.stamp('arrow', on, 0.9, 0.6 * Math.sin((Math.PI * along) / run), angle);
    }
  },
};
