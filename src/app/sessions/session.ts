import type { Command } from '../../sim';
import type { Frame, Run, World } from '../../sim/read';
import type { Picture } from '../../view/renderer';

/** Gives the command of the person in a seat, which is the first if left out. */
export type Pilots = (seat?: number) => Command;

/** Whatever the loop drives and the stage shows: a run, a staged scenario, the battle behind the title. */
export interface Session {
  readonly world: World;
  readonly run: Run | null;
  readonly camera: Picture['camera'];
  /** Scenery: it plays behind the title, unheard. */
  readonly backdrop: boolean;
  /** Scales the passing of time, for a session that can slow or stop itself. */
  readonly speed?: number;
  /**
   * Takes one tick, leaving its events in `world.events`, and calls `pilot` at most once for each player's
   * command. Returns false, having done nothing, while it waits for the player or is over.
   */
  step: (pilot: Pilots) => boolean;
  /** What `window.breakline.frame()` shows, or null if this is not the player's. */
  frame: () => (Frame & { hash: string }) | null;
}
