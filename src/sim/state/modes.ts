// What a mode and an objective are. Nothing outside one asks for it by name.
import type { Point } from '../math/vector';
import type { Ref } from './behaviour';
import type { Content, SectorPlan } from './content';
import type { GameEvent } from './events';
import type { Named } from './kinds';
import type { Run, RunOptions } from './run';
import type { World } from './world';

export interface Mode {
  sectors(content: Content): readonly SectorPlan[];
  /** The most bodies that there can be at once. */
  capacity(options: RunOptions): number;
  startingPlace(world: World): Point;
  /** Brings on a sector's first fighters. */
  open(run: Run): void;
  /** Sends whatever is due. */
  tick(run: Run): void;
}

export interface ModeEntry {
  name: string;
  /** One sector that is held for as long as may be: it is ranked and paid by time, and cannot be continued. */
  survival: boolean;
  /** The same for everyone on a date, so it takes nothing from the save. */
  dated: boolean;
  /** Flown at a curse rank, and a win opens the next. */
  cursed: boolean;
  /** The option by which its records are kept apart. */
  division: 'curse' | 'seed' | 'tide';
  rules: Ref<Mode>;
}

/** A place that the players should care about. The HUD, the minimap, the arrows and the bots all go by these. */
export interface Goal extends Point {
  /** `escort` troops to it, `destroy` it, or `hold` it. */
  task: 'escort' | 'destroy' | 'hold';
  /** The id of the kind whose picture stands for it. */
  badge: string;
  /** An index into the lanes, or NONE. */
  lane: number;
}

/** What to do now, and how far it has got. */
export interface Briefing {
  line: string;
  /** A `tally` counts a few things done, a `level` is a number that rises and falls, and `health` is the boss's. */
  gauge: { type: 'tally' | 'level' | 'health'; label: string; value: number; most: number } | null;
}

export interface Objective<Memory = unknown> {
  /** Builds what it needs on the field, before the ships arrive, and returns what it will remember. */
  begin(run: Run): Memory;
  /** Runs every tick until the sector is cleared, and returns whether it is met. */
  tick(run: Run, memory: Memory): boolean;
  hear?(run: Run, event: GameEvent, memory: Memory): void;
  goals(run: Run, memory: Memory): Goal[];
  brief(run: Run, memory: Memory): Briefing;
}

export interface ObjectiveEntry extends Named {
  rules: Ref<Objective>;
}
