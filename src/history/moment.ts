import { stepRun, type TickInput } from '../sim';
import type { EventOf, Point, Run } from '../sim/read';

/** A stretch of one sector that can be played again. Its ticks are the world's. */
export interface Footage {
  /** The run at `from` or somewhat before. Fork it, and never step it. */
  readonly start: Run;
  /** One for each tick from the start's to `to`. */
  readonly inputs: readonly TickInput[];
  readonly from: number;
  readonly to: number;
}

export interface Loss extends Footage {
  readonly type: 'loss';
  /** It falls on the last tick. */
  readonly blow: EventOf<'death'>;
  /** Null if it was the Core that fell. */
  readonly seat: number | null;
}

export interface BestThrow extends Footage {
  readonly type: 'throw';
  readonly seat: number;
  readonly kills: number;
  readonly releaseTick: number;
  /** Where, when and on what heading it first killed. */
  readonly impact: Point & { tick: number; direction: Point };
}

export type Moment = Loss | BestThrow;

/** Takes a fork of the footage's start one tick on. */
export function stepThrough({ start, inputs }: Footage, run: Run): void {
  stepRun(run, inputs[run.world.tick - start.world.tick]);
}
