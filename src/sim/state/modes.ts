// What a mode and an objective are. Nothing outside one asks for it by name.
import type { Disc, Point } from '../math/vector';
import type { Ref } from './behaviour';
import type { Content, SectorPlan, Verb } from './content';
import type { GameEvent } from './events';
import type { Named, Tactic } from './kinds';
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
  tick?(run: Run): void;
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
export interface Goal extends Disc {
  /**
   * `escort` troops to it, `storm` it with them, `lure` a herd onto it, `push` it, `stem` a river at it, `choke` it
   * with throws, `destroy` it, `hold` it, or `mend` it.
   */
  task: 'escort' | 'storm' | 'lure' | 'push' | 'stem' | 'choke' | 'destroy' | 'hold' | 'mend';
  /** The id of the kind whose picture stands for it. */
  badge: string;
  /** For a boss with its guard up, what its hint asks for. */
  tactic?: Tactic;
  /** An index into the lanes, or NONE. */
  lane: number;
  /** Where the troops of its lane stand instead of marching past it. */
  muster?: Disc;
  /** The way out from a wall, or from the side on which the pilot belongs. */
  facing?: Point;
  /** What a throw at it is worth in chasers, and whether only from the side that it faces. */
  throwWorth?: number;
  isOneSided?: true;
  /** For a wall to mend: how near it is to bursting, from 0 to 1, and the supply that mending it takes. */
  strain?: number;
  cost?: number;
}

/** What supply would do to the walls where a ship is. */
export interface Works {
  job: 'repair' | 'rebuild' | 'build';
  cost: number;
  /** Of its pieces. */
  places: readonly Point[];
  hasRoom: boolean;
}

/** What to do now, and how far it has got. */
export interface Briefing {
  line: string;
  gauge: {
    /**
     * A `tally` marks a few things done, a `count` and a `percent` say how far it has got, a `level` is a number that
     * rises and falls, and `health` is the boss's.
     */
    type: 'tally' | 'count' | 'percent' | 'level' | 'health';
    label: string;
    value: number;
    most: number;
    /** For what is done by degrees: how much of all the work is, from 0 to 1. */
    share?: number;
  } | null;
}

export interface Objective<Memory = unknown> {
  /** Builds what it needs on the field, before the ships arrive, and returns what it will remember. */
  begin(run: Run): Memory;
  /** Runs every tick until the sector is cleared, and returns whether it is met. */
  tick(run: Run, memory: Memory): boolean;
  hear?(run: Run, event: GameEvent, memory: Memory): void;
  /** Set if the pilots can build. `build` is called once the price is paid. */
  works?: {
    quote(run: Run, memory: Memory, ship: Point): Works;
    build(run: Run, memory: Memory, ship: Point): void;
  };
  /** These two are asked only until it is met. */
  goals(run: Run, memory: Memory): Goal[];
  brief(run: Run, memory: Memory): Briefing;
}

export interface ObjectiveEntry extends Named {
  rules: Ref<Objective>;
  /** What it is hardest without, which the bots go by. */
  uses?: Verb;
}
