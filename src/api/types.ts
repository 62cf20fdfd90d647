// Every type that the package promises. This file imports nothing, so no private shape can leak through it.

export type Team = 'ally' | 'enemy';

/** `[x, y]` in world units, with `y` pointing down. */
export type Pair = readonly [number, number];

/** A file's text or bytes, and not its path. */
export type FileContents = string | Uint8Array | ArrayBuffer;

/** What a pilot asks of one tick. Missing fields are off. */
export interface Input {
  /** Thrust. A length above 1 counts as 1. */
  move?: Pair;
  /** A direction of any length. */
  aim?: Pair;
  fire?: boolean;
  dash?: boolean;
  /** Held to grip. The throw comes on the first tick without it. */
  grab?: boolean;
  /** One tap, on the tick that it turns true: nearby troops form a line, or the line charges. */
  rally?: boolean;
}

export interface RunInput extends Input {
  /** Aims at the nearest hostile, and holds fire while none is in range. */
  autoAim?: boolean;
  /** Drops the squad in this slot, from 0 to 3. In a Flood, 4 repairs or builds a wall where the ship is. */
  drop?: number;
}

interface Placement {
  /** `ship`, or the id of a troop, swarm kind or boss. */
  kind: string;
  at: Pair;
  /** A troop needs a team and the id of a lane. */
  team?: Team;
  lane?: string;
  velocity?: Pair;
  mass?: number;
  hp?: number;
  maxHp?: number;
  /** Does not steer, look or attack, but is solid and pushable. */
  passive?: boolean;
  /** Behaves as usual and deals no damage or knockback. */
  harmless?: boolean;
  invulnerable?: boolean;
}

/** The contents of a scenario file. */
export interface Scenario {
  format: 1;
  ticks: number;
  seed?: number;
  /** A width and a height, centred on the origin. */
  arena?: Pair;
  tuning?: Readonly<Record<string, number>>;
  lanes?: readonly { id: string; points: readonly Pair[]; width?: number; subPaths?: number }[];
  rocks?: readonly { at: Pair; radius: number }[];
  pits?: readonly { at: Pair; radius: number }[];
  bodies?: readonly (Placement & { id?: string; radius?: number })[];
  /** `radius` is that of the disc which the crowd is scattered in. */
  crowds?: readonly (Placement & { count: number; radius: number; bodyRadius?: number })[];
  /** An entry acts just before the step that follows its `tick`. */
  script?: readonly {
    tick: number;
    force?: { on: string; vector: Pair };
    input?: Input;
    shot?: { team: Team; at: Pair; direction: Pair; speed: number; damage: number };
    blast?: { at: Pair; radius: number; speed: number; damage?: number };
    place?: { body: string; at: Pair };
    kill?: string;
  }[];
}

export interface Body {
  id: string;
  kind: string;
  team: Team;
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  mass: number;
  hp: number;
  maxHp: number;
  /** Only troops have a state and a target. */
  state?: 'moving' | 'combat';
  target?: string | null;
  /** Only while it is gripped. */
  held?: true;
  /** On a troop that answers a rally. */
  order?: 'hold' | 'charge';
}

/** The living bodies after `tick` steps. */
export interface Frame {
  tick: number;
  bodies: Body[];
}

/** `tick` is the first frame that shows it. Later versions may add types. */
export type SimulationEvent = { tick: number; body: string } & (
  | { type: 'engage' | 'disengage'; target: string }
  | { type: 'fire'; force: number }
  | { type: 'hit'; damage: number }
  | { type: 'death' }
  /** `body` is the ship. */
  | { type: 'throw' }
  /** Into a pit. A `death` follows. */
  | { type: 'fall' }
);

export interface Simulation<Controls extends Input | readonly Input[] = Input> {
  /** Takes one step of 1/60 s. */
  step(input?: Controls): void;
  /** Takes `ticks` steps with the same input. */
  advance(ticks: number, input?: Controls): void;
  /** A copy of the present state. */
  frame(): Frame;
  /** What happened during the last `step` or `advance`. */
  events(): SimulationEvent[];
  /** Equal for equal states, on every machine that runs the same release. */
  hash(): string;
  /** An independent copy, which given the same inputs reaches the same hashes. */
  fork(): this;
}

/** An input, where one is given, stands in for the script's. */
export interface StagedScenario extends Simulation {
  /** How long the scenario asks to be run. It can be stepped for longer. */
  readonly duration: number;
}

export interface RunOptions {
  mode?: 'campaign' | 'flood';
  /** The size of a Flood's last wave: 2,000, 5,000, 20,000 or 100,000. It is 20,000 unless set. */
  tide?: number;
  seed?: number;
  ship?: string;
  /** In place of `ship`: one for each pilot, of whom there may be two. */
  ships?: readonly string[];
  curse?: number;
  /** The contents of a Tiled map, to be played instead of the campaign. */
  map?: FileContents;
}

/** A question that stops a run until it is answered. */
export interface Choice {
  type: 'level' | 'rare' | 'route';
  options: { id: string; name: string; text: string }[];
  /** With two pilots, whose it is, from 0. */
  player?: number;
}

/** `advance` stops early at a choice or at the end. With two pilots, an input is a list of one for each. */
export interface Run extends Simulation<RunInput> {
  /* eslint-disable @typescript-eslint/unified-signatures --
     TypeScript infers from the last overload, so a helper that is generic over `Simulation` sees one pilot's input. */
  step(input?: RunInput | readonly RunInput[]): void;
  step(input?: RunInput): void;
  advance(ticks: number, input?: RunInput | readonly RunInput[]): void;
  advance(ticks: number, input?: RunInput): void;
  /* eslint-enable @typescript-eslint/unified-signatures */
  /** Steps taken over all sectors. A frame's `tick` counts from the start of its sector. */
  readonly ticks: number;
  readonly sectorsCleared: number;
  /** The present sector, as ids. */
  readonly sector: { map: string; objective: string; boss: string | null };
  readonly outcome: 'won' | 'lost' | null;
  choice(): Choice | null;
  /** Answers the waiting choice with the index of one of its options. */
  choose(index: number): void;
}

export interface BotOptions {
  skill?: 'idle' | 'kiter' | 'novice' | 'expert';
  seed?: number;
  /** Whose ship it flies, from 0. */
  player?: number;
}

/** It remembers what it was doing, so give each run a bot of its own and ask it once for each step. */
export interface Bot {
  input(run: Run): RunInput;
  /** The index of the option that it takes in the waiting choice. */
  pick(run: Run): number;
}

export type ContentList = Record<
  'ships' | 'weapons' | 'upgrades' | 'keystones' | 'troops' | 'swarm' | 'bosses' | 'objectives' | 'maps',
  { id: string; name: string }[]
>;
