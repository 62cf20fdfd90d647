// An enemy that flies by commands, as a player does. It is a boss and not a player: no HUD, camera or card knows it.
import type { Disc } from '../math/vector';
import type { Handle } from '../physics/bodies';
import type { Command } from './input';
import type { Line } from './orders';
import type { Pod } from './run';
import type { Actor } from './world';

export interface Rival {
  /** What its tactics have asked of this tick. */
  command: Command;
  /** Ticks left of: the dash, its recharge, and the gun's reload. */
  dashTicks: number;
  rechargeTicks: number;
  reloadTicks: number;
  /** What its grip holds, and where that is drawn to. With the grip off there is no ball. */
  readonly load: Handle[];
  ball: Disc | null;
  /** The load as a share of the most that it can hold. */
  fullness: number;
  /** What it has thrown, until each has struck or slowed. */
  readonly flying: Handle[];
  line: Line | null;
  readonly pods: RivalPod[];
  /** The troops that its pods have brought. */
  readonly dropped: Handle[];
}

export type RivalPod = Omit<Pod, 'lane' | 'distance'>;

/** Null until its mind has first run. */
export function rivalOf(actor: Actor | undefined): Rival | null {
  return (actor?.memory ?? null) as Rival | null;
}
