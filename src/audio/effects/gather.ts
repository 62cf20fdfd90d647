import { clamp, distanceBetween, type GameEvent, type Point } from '../../sim/read';
import { EFFECTS, type EffectName } from './catalogue';
import { soundOf } from './soundOf';

/** Full volume within the first distance, and silence beyond the second, a little off screen. */
const NEAR = 35;
const EARSHOT = 210;
const LEAST_CARRYING_GAIN = 0.7;
const HALF_VIEW_WIDTH = 128;
const WIDEST_PAN = 0.75;
const LIGHTEST_THROW_GAIN = 0.3;

/** All of one frame's calls for one effect. */
export interface Call {
  /** How many there were, with distant ones counting for less. */
  weight: number;
  /** That of the nearest. */
  gain: number;
  pan: number;
}

function gainAt(distance: number, carries = false): number {
  const closeness = clamp((EARSHOT - distance) / (EARSHOT - NEAR), 0, 1);
  return Math.max(closeness ** 1.5, carries ? LEAST_CARRYING_GAIN : 0);
}

/** A throw is as loud as its load is heavy. */
function heftOf(event: GameEvent): number {
  if (event.type !== 'throw' && event.type !== 'throwImpact') return 1;
  return LIGHTEST_THROW_GAIN + (1 - LIGHTEST_THROW_GAIN) * event.fullness;
}

/** Merges a frame's events into at most one call for each effect, placed where most of them were. */
export function gather(events: readonly GameEvent[], listener: Point): Map<EffectName, Call> {
  const calls = new Map<EffectName, Call>();
  for (const event of events) {
    const name = soundOf(event);
    if (!name) continue;
    const place = 'x' in event ? event : listener;
    const gain = gainAt(distanceBetween(listener, place), EFFECTS[name].carries) * heftOf(event);
    if (!(gain > 0)) continue;
    const pan = clamp((place.x - listener.x) / HALF_VIEW_WIDTH, -1, 1) * WIDEST_PAN;
    const call = calls.get(name) ?? { weight: 0, gain: 0, pan: 0 };
    call.weight += gain;
    call.gain = Math.max(call.gain, gain);
    call.pan += ((pan - call.pan) * gain) / call.weight;
    calls.set(name, call);
  }
  return calls;
}
