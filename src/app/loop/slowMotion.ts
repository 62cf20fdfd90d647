// Hit-stop and slow motion. They stretch the real time between ticks, so they never change what a tick does.
import { type GameEvent, Layer } from '../../sim/read';

/** Time drops to `speed` at once, and is back to normal after `milliseconds` of real time. */
export interface Slowdown {
  speed: number;
  milliseconds: number;
}

const SHIP_HURT: Slowdown = { speed: 0.05, milliseconds: 80 };
/** Long enough to see the ball bite into a wall. Only a throw this full earns it. */
const THROW_IMPACT: Slowdown = { speed: 0.12, milliseconds: 170 };
const HEAVY_THROW = 0.6;
const BOSS_PHASE: Slowdown = { speed: 0.2, milliseconds: 280 };
const MILESTONE: Slowdown = { speed: 0.15, milliseconds: 650 };
const GREAT_DEATH: Slowdown = { speed: 0.1, milliseconds: 1200 };
/** Lets the player find the ship again after a menu. */
export const RESUMING: Slowdown = { speed: 0.3, milliseconds: 550 };

export function slowdownFor(event: GameEvent): Slowdown | null {
  switch (event.type) {
    case 'hit':
      return event.layer === Layer.Ship && event.lost > 0 ? SHIP_HURT : null;
    case 'death':
      return event.layer & (Layer.Ship | Layer.Core | Layer.Boss) ? GREAT_DEATH : null;
    case 'throwImpact':
      return event.fullness >= HEAVY_THROW ? THROW_IMPACT : null;
    case 'breach':
      return GREAT_DEATH;
    case 'breakerDown':
    case 'bossPhase':
      return BOSS_PHASE;
    case 'milestone':
      return MILESTONE;
    default:
      return null;
  }
}

export class SlowMotion {
  private slowdown: Slowdown = { speed: 1, milliseconds: 0 };
  private left = 0;

  /** A slowdown never cuts a longer one short. */
  begin(slowdown: Slowdown): void {
    if (slowdown.milliseconds <= this.left) return;
    this.slowdown = slowdown;
    this.left = slowdown.milliseconds;
  }

  /** Lets real time pass, and returns the speed of the game during it. */
  pass(milliseconds: number): number {
    if (this.left <= 0) return 1;
    const elapsed = 1 - this.left / this.slowdown.milliseconds;
    this.left -= milliseconds;
    return this.slowdown.speed + (1 - this.slowdown.speed) * elapsed * elapsed;
  }
}
