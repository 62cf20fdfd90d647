// The tables that the simulation is handed. Ids are permanent: saves and scenarios hold them.
import type { MapDefinition } from '../terrain/map';
import type { Ref } from './behaviour';
import type { Modifier } from './effects';
import type { BossKind, Named, ShipKind, StructureKind, SwarmKind, TroopKind, FeatureKind } from './kinds';
import type { Team } from './layers';
import type { ModeEntry, ObjectiveEntry } from './modes';
import type { RunOptions } from './run';
import type { Tuning } from './tuning';
import type { WeaponBehaviour, WeaponNumbers } from './weapons';
import type { Player } from './world';

export interface Evolution extends Named {
  /** The id of the upgrade that it needs, beside the full weapon. */
  needs: string;
  numbers: WeaponNumbers;
  behaviour: Ref<WeaponBehaviour>;
}

export interface Weapon extends Named {
  levels: readonly WeaponNumbers[];
  needsTarget: boolean;
  behaviour: Ref<WeaponBehaviour>;
  evolution: Evolution;
}

/** Each but `hull` is a way to win. */
/** What a pilot can do besides fly and shoot. To drop squads is `army`, as the family of cards for them is. */
export type Verb = 'grip' | 'rally' | 'dash' | 'army';

export type Family = 'grip' | 'recoil' | 'army' | 'dash' | 'guns' | 'hull';

export interface Upgrade extends Modifier<Player> {
  id: string;
  name: string;
  family: Family;
  ranks: number;
  /** Offered at an objective's milestones, and seldom otherwise. */
  rare: boolean;
  /** Its place in its family. An entry card has none. */
  step?: 'branch' | 'capstone';
  /** It is first offered once any one of `needs` is held, none of `excludes` is, and the pilot is `fromLevel`. */
  needs?: readonly string[];
  excludes?: readonly string[];
  fromLevel?: number;
  /** What it asks a pilot to do more of, which the bots go by. */
  knack?: 'stand' | 'dash' | 'hold';
  /** What it is worthless without, where its family does not say so. */
  uses?: Verb;
  /** What it does at a rank, with its real numbers. */
  describe: (rank: number) => string;
}

/** A gift that changes how a run is played, at a price. A build holds it as an upgrade. */
export interface Keystone extends Upgrade {
  /** In force until it is waived. Its hooks come after the gift's. */
  price: Modifier<Player> & { text: string };
}

/** The rank at which a build holds a keystone whose price is waived. */
export const WAIVED = 2;

/** A permanent upgrade, bought with salvage. There is one price for each rank. */
export interface Perk extends Named, Modifier {
  prices: readonly number[];
}

/** A rule that changes one sector, a Daily run or a curse rank. */
export interface Twist extends Named, Modifier {}

/** What a route pays on entering its sector. As a modifier, it lasts for that sector. */
export interface Reward extends Named, Modifier {
  levels?: number;
  rares?: number;
  rerolls?: number;
  supply?: number;
  keystones?: number;
  /** Waives the price of every keystone held. */
  waives?: true;
  /** Only ever a starting choice. */
  offRoute?: true;
}

/** How likely each swarm kind is, by id. */
export type SwarmMix = Readonly<Record<string, number>>;

export type HerdShape = 'wall' | 'wedge' | 'jaws' | 'river' | 'ring' | 'pool' | 'line';

export interface Herd {
  shape: HerdShape;
  size: number;
  /** Until the next herd is sent. */
  seconds: number;
  /** Set for a herd that is all of one kind, by id, instead of the sector's mix. */
  kind?: string;
}

export type Theme = 'sector1' | 'sector2' | 'sector3' | 'flood';

export interface SectorPlan extends Modifier {
  name: string;
  maps: readonly MapDefinition[];
  objectives: readonly ObjectiveEntry[];
  /** One leaves the gate once the objective is met. With none there is no gate, and the objective ends the sector. */
  bosses: readonly BossKind[];
  /** Names its colours and its music. */
  theme: Theme;
  /** Multiplies enemy health and damage at spawn. */
  scale: number;
  /** Its rhythm, which repeats. */
  herds: readonly Herd[];
  /** A herd is cut short rather than take the swarm past this. The music is fiercest there. */
  mostSwarm: number;
  eliteChance: number;
  /** What is in an orb. Denser swarms pay less for each. */
  supplyPerOrb: number;
  experiencePerOrb: number;
  /** What the swarm is made of, for half a minute each. */
  mixes: readonly SwarmMix[];
  /** How likely each troop kind is among the free troops, and which the commander may buy. */
  troops: Readonly<Record<string, number>>;
  /** How many come down each lane in a wave. With its commander's too, the enemy wins a lane that is left alone. */
  freeTroops: Readonly<Record<Team, number>>;
  /** The enemy commander's supply a second. */
  enemyIncome: number;
}

export interface Content {
  tuning: Readonly<Tuning>;
  ships: readonly ShipKind[];
  troops: readonly TroopKind[];
  swarm: readonly SwarmKind[];
  bosses: readonly BossKind[];
  structures: readonly StructureKind[];
  features: readonly FeatureKind[];
  /** What only the rules raise. */
  props: readonly (FeatureKind | SwarmKind)[];
  weapons: readonly Weapon[];
  upgrades: readonly Upgrade[];
  keystones: readonly Keystone[];
  perks: readonly Perk[];
  twists: readonly Twist[];
  rewards: readonly Reward[];
  objectives: readonly ObjectiveEntry[];
  /** Curse N applies the first N of these. */
  curses: readonly Twist[];
  /** In force once for each of them. */
  curseRank: Modifier;
  /** In force once for each evolution and capstone that a pilot holds. */
  promotion: Modifier;
  /** In force when there are two pilots. */
  twoPilots: Modifier;
  sectors: readonly SectorPlan[];
  flood: SectorPlan;
  modes: Readonly<Record<RunOptions['mode'], ModeEntry>>;
}

/** The level after a weapon's last is its evolution. */
export function isEvolved({ levels }: Weapon, level: number): boolean {
  return level > levels.length;
}

export function byId<Entry extends { id: string }>(table: readonly Entry[], id: string): Entry {
  const entry = table.find((candidate) => candidate.id === id);
  if (!entry)
    throw new Error(`Unknown id "${id}"; expected one of ${table.map((each) => each.id).join(', ')}`);
  return entry;
}

/** The entry with an id, or the first for one that is missing or unknown, as in a route from an older save. */
export function chosen<Entry extends { id: string }>(table: readonly Entry[], id: string | undefined): Entry {
  return table.find((entry) => entry.id === id) ?? table[0];
}
