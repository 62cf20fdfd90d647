// What a gamepad feels like. Nothing that the pilot does shakes it harder than a full throw landing.
import type { Rumble } from '../input';
import { type GameEvent, Layer } from '../sim/read';

const DRAWING: Rumble = { strength: 0.3, milliseconds: 110 };
const READY: Rumble = { strength: 0.2, milliseconds: 40 };
const REFUSED: Rumble = { strength: 0.3, milliseconds: 50 };
const LINE: Rumble = { strength: 0.45, milliseconds: 120 };
const CHARGE: Rumble = { strength: 0.6, milliseconds: 400 };
const BREACH: Rumble = { strength: 0.6, milliseconds: 200 };
const HURT: Rumble = { strength: 0.4, milliseconds: 220 };
const BOSS_PHASE: Rumble = { strength: 0.7, milliseconds: 420 };
const RUIN: Rumble = { strength: 1, milliseconds: 600 };

/** From a lone body to a full load. */
function byFullness(fullness: number, light: number, full: number, milliseconds: number): Rumble {
  return { strength: light + (full - light) * fullness, milliseconds };
}

function rumbleOf(event: GameEvent): Rumble | null {
  switch (event.type) {
    case 'grip':
      return DRAWING;
    case 'lift':
      return byFullness(event.fullness, 0.15, 0.45, 50);
    case 'throw':
      return byFullness(event.fullness, 0.4, 0.85, 110);
    case 'throwImpact':
      return byFullness(event.fullness, 0.45, 1, 320);
    case 'gripReady':
      return READY;
    case 'gripRefused':
    case 'rallyRefused':
      return REFUSED;
    case 'rally':
      return LINE;
    case 'charge':
      return CHARGE;
    case 'hit':
      return event.layer === Layer.Ship && event.lost > 0 ? HURT : null;
    case 'death':
      if (event.layer === Layer.Barricade && event.cause === 'throw') return BREACH;
      return event.layer & (Layer.Ship | Layer.Core | Layer.Boss) ? RUIN : null;
    case 'bossPhase':
    case 'breakerDown':
      return BOSS_PHASE;
    case 'breach':
    case 'milestone':
      return RUIN;
    default:
      return null;
  }
}

/** The strongest that a frame's events ask of one seat's pad. */
export function rumbleFor(events: readonly GameEvent[], seat: number): Rumble | null {
  let strongest: Rumble | null = null;
  for (const event of events) {
    const rumble = rumbleOf(event);
    if (!rumble || ('seat' in event && event.seat !== seat)) continue;
    if (rumble.strength > (strongest?.strength ?? 0)) strongest = rumble;
  }
  return strongest;
}
