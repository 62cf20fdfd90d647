// What a save holds: facts about the player, never simulation state, so a change of balance cannot break it.
// A loaded save may also hold fields and ids that this version does not know. Change one by spreading
// (`{ ...save.settings, muted: true }`), which carries them along.
import type { Checkpoint, Waypoint } from '../sim/read';

export interface Settings {
  /** Each from 0 to 1. */
  volumes: { master: number; music: number; effects: number };
  muted: boolean;
  /** 1 is full speed. */
  gameSpeed: number;
  autoAim: boolean;
  autoFire: boolean;
  /** One press grips and the next throws, so that nothing need be held. */
  gripToggle: boolean;
  /** The share of damage that the ship and Core take; 1 is no assist. */
  damageAssist: number;
  /** From 0 to 1, or null until chosen, so that they can follow `prefers-reduced-motion`. */
  shake: number | null;
  flash: number | null;
  /** From 0 to 1. */
  effects: number;
  /** Multiplies the size of text. */
  textSize: number;
  highContrast: boolean;
  rumble: boolean;
  /** Only the actions that the player rebound: to `KeyboardEvent.code`s, and to gamepad button numbers. */
  keys: Record<string, string[]>;
  buttons: Record<string, number[]>;
}

/** The last choices made before a run. They may name things that are locked or unknown. */
export interface Hangar {
  ship: string;
  secondShip?: string;
  /** The skill of the bot that flies the second ship when nobody has joined. */
  wingmate?: string | null;
  troops: string[];
  /** The id of the starting choice, or null for none. */
  kit: string | null;
  curse: number;
  tide: number;
}

/** Counts that add up over runs. */
export interface Totals {
  runs: number;
  wins: number;
  sectors: number;
  kills: number;
  slamKills: number;
  pylons: number;
  squads: number;
  salvage: number;
}

/** The most reached in any one run. */
export interface Bests {
  sectors: number;
  level: number;
  multiplier: number;
  evolutions: number;
  /** Rungs of the curse ladder climbed: 1 after a win at curse 0. */
  curses: number;
  floodSeconds: number;
  /** Kills by one throw, and by all of a run's charges. */
  throw: number;
  chargeKills: number;
}

export interface Progress {
  /** Not yet spent. */
  salvage: number;
  /** By the id of a perk, keystone or starting choice, the price paid for each rank, so that a refund is exact even after prices change. */
  perks: Record<string, number[]>;
  feats: string[];
  /** The ids met so far, by codex section. */
  met: Record<string, string[]>;
  totals: Totals;
  bests: Bests;
  /** By ship and then by measure, the most that it has reached in one run. */
  ships: Record<string, Record<string, number>>;
  /** What the waiting run has been credited with, so that it is not paid twice when it is continued. */
  ledger: { run: number; credited: Totals }[];
}

/** The best run of its mode and division. Assisted runs have records of their own, and so have two pilots. */
export interface RunRecord {
  mode: string;
  /** The curse in a campaign, the date (YYYYMMDD) in Daily, and the tide in Flood. */
  division: number;
  assisted: boolean;
  score: number;
  ticks: number;
  sectorsCleared: number;
  won: boolean;
  ship: string;
  /** Set for two pilots. */
  secondShip?: string;
  /** True if the ship or the Core died, rather than the run being left. */
  lost?: boolean;
  /** The id of its ticket. */
  run?: number;
}

/** What tells one run from another, across reloads and tabs. */
export interface Ticket {
  /** When the run began, in milliseconds since 1970. */
  id: number;
  /** Whether an assist has been on at any time in it. */
  assisted: boolean;
  /** The skill of the bot that flies the second ship, if one does. */
  wingmate?: string;
}

export interface WaitingRun {
  ticket: Ticket;
  checkpoint: Checkpoint;
  /** Set until the route into the checkpoint's sector is chosen: the map just cleared, the cards owed, and to whom. */
  crossroads?: Waypoint['crossroads'];
  /** A random number from the tab that last flew it. Any other that still has it open must stop. */
  sitting?: number;
}

export interface Save {
  format: number;
  settings: Settings;
  hangar: Hangar;
  /** The ids of the tutorial steps done. */
  tutorial: string[];
  progress: Progress;
  records: RunRecord[];
  /** The run that Continue resumes. */
  suspended: WaitingRun | null;
}
