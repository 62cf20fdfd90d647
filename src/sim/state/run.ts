// The shape of a run: a campaign's three sectors with one build, one custom map, or a Flood.
import type { Random } from '../math/random';
import type { Disc, Point } from '../math/vector';
import type { Handle } from '../physics/bodies';
import type { MapDefinition } from '../terrain/map';
import type { Content, SectorPlan, Herd } from './content';
import type { Assist } from './input';
import type { BossKind, TroopKind } from './kinds';
import type { Team } from './layers';
import type { ModeEntry, ObjectiveEntry } from './modes';
import type { Build, World } from './world';

/** The pilot's choices before a run. Plain facts, fit to be stored. */
export interface RunOptions {
  mode: 'campaign' | 'daily' | 'flood';
  seed: number;
  ship: string;
  /** Set for two pilots. */
  secondShip?: string;
  /** Up to four troop ids, one for each drop key. */
  troops: string[];
  /** The weapons that level-ups may offer. */
  weapons: string[];
  /** The keystones that may be offered; all of them unless this is set. */
  keystones?: string[];
  /** The reward that the first sector pays. */
  kit?: string | null;
  curse: number;
  /** Ranks of permanent upgrades, by id. */
  perks: Record<string, number>;
  /** Twists that last the whole run, as in Daily. */
  twists: string[];
  /** The first sector's objective: the first that it lists unless this is set, or the seed's choice if this is null. */
  opening?: string | null;
  /** The size of Flood's last wave. */
  tide: number;
}

/** One of the ways into a sector, by ids. */
export interface Route {
  map: string;
  twist: string | null;
  reward: string | null;
  /** Where a saved route lacks either, it means the first that the sector lists. */
  objective?: string;
  boss?: string;
}

/** What happened, for the result screen, feats and the codex. */
export interface Tally {
  kills: number;
  slamKills: number;
  /** Milestones that paid a rare hand, in any objective. Saves know them by this name. */
  pylons: number;
  squads: number;
  bestMultiplier: number;
  /** The most that one throw has killed. */
  bestThrow: number;
  /** The most swarm bodies alive at once. */
  peakSwarm: number;
  /** By the id of the kind killed. */
  killsByKind: Record<string, number>;
  killsByCause: Record<string, number>;
  /** Dealt to the enemy and taken by the ship, by cause. */
  damageDealt: Record<string, number>;
  damageTaken: Record<string, number>;
  /** One sample every CURVE_SECONDS: kills so far, and the mean front line from 0 (Core) to 1 (gate). */
  curve: { kills: number; front: number }[];
}

export const CURVE_SECONDS = 5;

/** What a run carries from one sector to the next. */
export interface Standing {
  build: Build;
  /** The second pilot's, if there is one. */
  secondBuild?: Build;
  level: number;
  /** Towards the next level. */
  experience: number;
  rerolls: number;
  score: number;
  /** Over all sectors. */
  ticks: number;
  tally: Tally;
}

/** The facts from which a sector starts, and can start again. */
export interface Checkpoint extends Standing {
  options: RunOptions;
  /** From 0. */
  sector: number;
  route: Route;
}

/** A card. `rank` is the level or rank that taking it gives; an evolution's `id` is its weapon's. */
export interface Offer {
  type: 'weapon' | 'evolution' | 'upgrade' | 'repair';
  id: string;
  rank: number;
  /** For a weapon, whose card may give several levels: the level held, or 0. Left out, it is the one below. */
  from?: number;
}

/** A hand of cards that a player has earned. */
export interface Hand {
  type: 'level' | 'rare';
  /** Set for a rare hand that is all keystones. */
  keystones?: true;
  seat: number;
}

/** A question that stops the run until it is answered. */
export type Choice = (Hand & { offers: Offer[] }) | { type: 'route'; routes: Route[] };

/** The seat of the pilot who answers. The first picks the route for both. */
export function chooserOf(choice: Choice): number {
  return choice.type === 'route' ? 0 : choice.seat;
}

export interface Pod extends Point {
  team: Team;
  troop: TroopKind;
  lane: number;
  /** How far along the lane it lands. */
  distance: number;
  launchTick: number;
  landTick: number;
}

/** A herd whose places are shown, and the tick on which it will hatch in them. */
export interface ComingHerd {
  herd: Herd;
  tick: number;
  /** From the ship towards it. */
  way: Point;
  places: Point[];
  /** The ground that it covers, if it was laid to lie in wait. */
  lair?: Disc & { laidTick: number; isAwake: boolean };
}

export interface Sector {
  /** From 0, which is also the number of sectors cleared before it. */
  readonly index: number;
  readonly plan: SectorPlan;
  /** With what it leaves to the seed decided. */
  readonly map: MapDefinition;
  readonly route: Route;
  readonly objective: ObjectiveEntry;
  /** Whatever the objective's `begin` returned. */
  memory: unknown;
  readonly bossKind: BossKind | null;
  core: Handle;
  boss: Handle;
  stage: 'objective' | 'boss' | 'cleared';
  /** The tick on which the objective was met, or NONE. */
  metTick: number;
  /** What an objective may change: the size of herds, by lane whether the enemy's free troops are halved, and how far from the gate they muster. */
  herdShare: number;
  readonly weakLanes: boolean[];
  enemyMuster: number;
  /** The share of an orb's supply and experience that is paid, which an objective may lower too. */
  orbShare: number;
  overtime: boolean;
  supply: number;
  enemySupply: number;

  readonly pods: Pod[];
  /** How thick the swarm is, from 0 to 1. */
  intensity: number;
  /** Swarm bodies owed but not yet spawned. */
  spawnDebt: number;
  swarmCount: number;
  readonly comingHerds: ComingHerd[];
  /** The tick on which the boss died. */
  clearedTick: number;
  /** No choice is put before this tick. */
  quietTick: number;
}

/** Each player's build is in the world. */
export interface Run extends Omit<Standing, 'build' | 'secondBuild'> {
  readonly content: Content;
  readonly options: RunOptions;
  readonly mode: ModeEntry;
  /** Played instead of the campaign, as its only sector. */
  readonly customMap: MapDefinition | null;
  /** Replaced at the start of each sector, as are `sector`, `checkpoint` and `draws`. */
  world: World;
  sector: Sector;
  checkpoint: Checkpoint;
  /** Deals cards and routes, apart from the battle's generator so that fighting does not reshuffle them. */
  draws: Random;
  choice: Choice | null;
  /** Choices earned and not yet put. */
  owed: Hand[];
  /** Kills that a pilot set going raise this and time lowers it; the multiplier follows. */
  heat: number;
  multiplier: number;
  assist: Assist;
  sectorsCleared: number;
  outcome: 'won' | 'lost' | null;
  /** What was lost, and the cause of the last blow. */
  loss: { of: 'ship' | 'core'; cause: string } | null;
}
