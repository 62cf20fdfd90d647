// What a body can be.
import type { Disc, Point } from '../math/vector';
import type { Ref } from './behaviour';
import type { Modifier } from './effects';
import type { Impetus } from './impetus';
import type { Actor, Player, Strike, Troop, World } from './world';

export interface Named {
  id: string;
  name: string;
  /** One sentence for cards and the codex. */
  summary: string;
}

interface KindBase extends Named {
  radius: number;
  mass: number;
  health: number;
  speed: number;
}

export interface ShipKind extends KindBase, Modifier<Player> {
  role: 'ship';
  /** Thrust divided by mass. */
  acceleration: number;
  weapon: string;
  /** Its own way to grip or to rally. That is in force only in a run, so a scenario's verbs are the plain ones. */
  signature: Modifier<Player> & { verb: 'grip' | 'rally'; name: string; summary: string };
}

export interface TroopKind extends KindBase {
  role: 'troop';
  troopClass: 'melee' | 'ranged' | 'support';
  damage: number;
  reloadSeconds: number;
  squadSize: number;
  cost: number;
  /** The troop kinds it beats, which the enemy commander goes by. */
  counters: readonly string[];
  /** Set for a kind whose attack passes over rocks. */
  lobs?: true;
  attack: Ref<TroopAttack>;
  ability?: Ref<TroopAbility>;
}

export interface SwarmKind extends KindBase {
  /** A `part` is a piece of a boss. It fights as one of the swarm, but never comes by itself. */
  role: 'swarm' | 'boss' | 'part';
  /** `hunts` heads for the quarry and queues, `steers` leaves moving to its `mind`, `fixed` never moves. */
  movement: 'hunts' | 'steers' | 'fixed';
  contactDamage: number;
  /** The value of the orbs it drops. */
  orbs: number;

  /** Set for a kind that attacks from a distance. */
  shoots?: true;
  /** For a kind with a `mind`. More of its warnings at once would be noise and not threat. */
  mostAtOnce?: number;
  mind?: Ref<Mind>;
  /** For a boss, the kinds that it is made of besides itself. */
  parts?: readonly SwarmKind[];
  onBlow?: Ref<BlowAct>;
  onDeath?: Ref<DeathAct>;
}

/** To `bait` a boss into an obstacle, or to `wait` for it to open. */
export type Tactic = 'bait' | 'wait';

export interface BossKind extends SwarmKind {
  role: 'boss';
  /** The HUD's one line while it lives, which names its physical answer. */
  hint: string;
  /** The line while its guard is down. */
  openHint?: string;
  /** What the hint asks for, if it is more than to throw things at it. */
  tactic?: Tactic;
  /** Where a throw does the most good, if that is not its hull. Auto-aim goes for it. */
  weakSpot?: Ref<WeakSpot>;
  /** How far from its centre it bars the way to a crowd, if what it wears reaches beyond its keep-out. */
  girth?: number;
}

export interface StructureKind extends KindBase {
  role: 'core' | 'gate' | 'pylon' | 'rock';
  mind?: Ref<Mind>;
}

/** Terrain that takes part. It is on neither side. */
export interface FeatureKind extends KindBase {
  role: 'feature';
  /** On `Layer.Boulder` it is loose, on `Layer.Barricade` a fixed wall, and on `Layer.Pit` a part of the floor. */
  layer: number;
  /** How a map draws it: as a circle with a radius in this range, or as a line of pieces. */
  drawn: { min: number; max: number } | 'line';
  mind?: Ref<Mind>;
  onSlam?: Ref<SlamAct>;
}

export type Kind = ShipKind | TroopKind | SwarmKind | BossKind | StructureKind | FeatureKind;

/** One body's side of a slam. `direction` is the way that it is pushed, and `other` is NONE for a wall. */
export interface Impact {
  direction: Point;
  impulse: number;
  cause: Impetus;
  other: number;
}
export type SlamAct = (world: World, index: number, impact: Impact) => void;

/** What a body does of its own accord, once a tick in the decide phase. */
export type Mind = (world: World, actor: Actor, index: number) => void;
/** May change a blow that is about to land on the body. */
export type BlowAct = (world: World, blow: Strike) => void;
/** Null while there is none. */
export type WeakSpot = (world: World, actor: Actor) => Disc | null;
export type DeathAct = (world: World, index: number, cause: string) => void;
export type TroopAttack = (world: World, troop: Troop, index: number, target: number) => void;
/** Runs every tick, fighting or not. */
export type TroopAbility = (world: World, troop: Troop, index: number) => void;

/** What being elite multiplies. */
export const ELITE = { radius: 1.5, mass: 3, health: 5, power: 1.5, orbs: 6 };
