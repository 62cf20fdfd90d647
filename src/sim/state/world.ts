// The shape of one battlefield: its state, and the content that it is handed. They refer to each other,
// because content carries the small hooks that act on a world. create.ts builds one; step.ts advances it.
import type { Random } from '../math/random';
import type { Arena, Disc, Point } from '../math/vector';
import type { Bodies, Handle } from '../physics/bodies';
import type { Physics } from '../physics/physics';
import type { FlowField } from '../terrain/flowField';
import type { Lane, LanePlace } from '../terrain/lane';
import type { Attacker, EventOf, EventType, GameEvent } from './events';
import type { Team } from './layers';
import type { Stats } from './stats';
import type { Tuning } from './tuning';

export interface World {
  /** Steps taken. During a step it is already the number of the frame that the step will produce. */
  tick: number;
  readonly tuning: Tuning;
  readonly arena: Arena;
  readonly random: Random;
  readonly physics: Physics;
  readonly bodies: Bodies;
  /** Indexed by `bodies.kind`. */
  readonly kinds: readonly Kind[];
  readonly rocks: readonly Disc[];
  readonly lanes: readonly Lane[];

  ship: Ship | null;
  /** What the swarm hunts: the ship, or the Core in Flood. */
  quarry: Handle;
  /** The ways round the rocks to the quarry, for small bodies and for bosses. */
  readonly routes: { swarm: FlowField; boss: FlowField };
  /** In spawn order. */
  readonly troops: Map<Handle, Troop>;
  /** Who fights whom: each engaged troop, and its target. */
  readonly engagements: Map<Handle, Handle>;
  readonly actors: Actor[];
  readonly structures: Structure[];
  readonly shots: Shot[];
  readonly orbs: Orb[];
  readonly telegraphs: Telegraph[];
  /** Points of damage that a body's shield will still absorb. */
  readonly shields: Map<Handle, number>;

  stats: Stats;
  /** The hooks in force, by the id of what brought them. */
  readonly effects: Map<string, Effect>;

  /** Blows waiting for the damage phase of this tick. */
  readonly strikes: Strike[];
  /** Dead bodies, and the tick on which each is removed. */
  readonly corpses: Map<Handle, number>;
  /** What the last step raised. */
  events: GameEvent[];
}

// Kinds: what a body can be.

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

export interface ShipKind extends KindBase, Modifier {
  role: 'ship';
  /** Thrust divided by mass. */
  acceleration: number;
  weapon: string;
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
  attack: (world: World, troop: Troop, index: number, target: number) => void;
  /** Runs every tick, fighting or not. */
  ability?: (world: World, troop: Troop, index: number) => void;
}

export interface SwarmKind extends KindBase {
  role: 'swarm' | 'boss';
  /** `hunts` heads for the quarry and queues, `steers` leaves moving to `behaviour`, `fixed` never moves. */
  movement: 'hunts' | 'steers' | 'fixed';
  contactDamage: number;
  /** The value of the orbs it drops. */
  orbs: number;
  /** Set for a kind that arrives in a line abreast, of this many, instead of in a pack. */
  lineLength?: number;
  behaviour?: Behaviour;
  onDeath?: (world: World, index: number) => void;
}

export interface StructureKind extends KindBase {
  role: 'core' | 'gate' | 'pylon' | 'rock';
  behaviour?: Behaviour;
}

export type Kind = ShipKind | TroopKind | SwarmKind | StructureKind;

// The few bodies that need more than the flat arrays hold.

export interface Ship {
  readonly body: Handle;
  readonly kind: ShipKind;
  /** The first is aimed by the pilot; the rest fire by themselves. The aim is the body's heading. */
  weapons: Mount[];
  thrust: Point;
  dashDirection: Point;
  /** Ticks left of: the dash, its recharge, an early press, standing firm after it, and grace from damage. */
  dashTicks: number;
  rechargeTicks: number;
  dashPressTicks: number;
  braceTicks: number;
  graceTicks: number;
}

export interface Troop {
  readonly body: Handle;
  readonly kind: TroopKind;
  readonly team: Team;
  readonly lane: Lane;
  readonly place: LanePlace;
  subPath: number;
  state: 'moving' | 'combat' | 'dead';
  target: Handle;
  targetSerial: number;
  engagedTick: number;
  /** The nearest it has come to its target, and when it last came nearer or struck. */
  closest: number;
  progressTick: number;
  /** Targets it gave up on, and the tick until which it ignores each. */
  readonly ignored: Map<Handle, number>;
  /** 0 at the front of its side on its sub-path, 1 for the second, 2 for the rest. */
  rank: number;
  /** The fastest that the friends ahead let it go. */
  speedLimit: number;
  /** The nearest body to walk round. */
  obstacle: Handle;
  /** Where it was when it last checked its headway, and whether that showed it to be wedged. */
  readonly lastChecked: { x: number; y: number };
  backingOut: boolean;
  reloadTicks: number;
  /** The tick from which a blow can stagger it again. */
  steadyTick: number;
}

/** A swarm body, boss or structure with a mind of its own. Its behaviour gives the fields their meaning. */
export interface Actor {
  readonly body: Handle;
  readonly behaviour: Behaviour;
  /** Ticks since it spawned. */
  age: number;
  /** Counts down to 0 by itself. */
  timer: number;
  /** Where it is in its routine; starts at 0. */
  beat: number;
  /** For a boss: 0, then 1, 2 and 3 at 75, 50 and 25% health. */
  phase: number;
  count: number;
  aim: Point;
}

/** Runs once a tick, in the decide phase. */
export type Behaviour = (world: World, actor: Actor, index: number) => void;

export interface Structure extends Point {
  readonly body: Handle;
  readonly role: 'core' | 'gate' | 'pylon';
  /** A pylon's lane, as an index. */
  readonly lane: number;
  /** A pylon is shielded unless the ship's beam holds it open. */
  shielded: boolean;
  fallen: boolean;
}

// Combat.

export interface Strike {
  victim: number;
  damage: number;
  direction: Point;
  /** Scales the knockback. */
  knockback: number;
  by: Attacker;
  cause: string;
  /** The index of the body that bit or struck, or NONE. */
  attacker: number;
}

export interface Shot extends Point {
  /** The sprite: `shot-<look>`. */
  look: string;
  by: Attacker;
  cause: string;
  previousX: number;
  previousY: number;
  velocityX: number;
  velocityY: number;
  /** Set by `behaviour.steer`, and cleared by integration. */
  accelerationX: number;
  accelerationY: number;
  radius: number;
  damage: number;
  knockback: number;
  /** The layers it hits. 0 flies over everything, rocks included. */
  hits: number;
  /** How many more bodies it can pass through. */
  pierce: number;
  struck: Handle[];
  /** Above 0, it bursts over this radius where it ends, instead of striking one body. */
  blastRadius: number;
  age: number;
  ticksLeft: number;
  /** Drawn with a tether to the ship. */
  tethered: boolean;
  behaviour?: ShotBehaviour;
}

export interface ShotBehaviour {
  /** Before each move. */
  steer?: (world: World, shot: Shot) => void;
  /** After it strikes a body or meets a rock or shield. A spent shot has no `ticksLeft`; this may renew it. */
  onHit?: (world: World, shot: Shot, victim: number) => void;
  onEnd?: (world: World, shot: Shot) => void;
}

export interface Orb extends Point {
  previousX: number;
  previousY: number;
  experience: number;
  supply: number;
  /** 0 until the ship draws it in. */
  speed: number;
}

/** A warning on the floor, from `startTick` until the attack at `endTick`. It goes when its owner dies. */
export interface Telegraph extends Point {
  /**
   * `disc` fills `reach`. `ring` is a band `width` across, centred on `reach`. `line` runs `reach` along
   * `direction` and is `width` across. `cone` opens by `width` radians about `direction`, out to `reach`.
   */
  shape: 'disc' | 'ring' | 'line' | 'cone';
  direction: Point;
  reach: number;
  width: number;
  startTick: number;
  endTick: number;
  owner: Handle;
  /** Whether it moves with its owner. */
  follows: boolean;
  cause: string;
}

export interface WeaponNumbers {
  damage: number;
  reloadSeconds: number;
  count: number;
  speed: number;
  range: number;
  /** Radians between the outermost shots. */
  spread: number;
  knockback: number;
  muzzleForce: number;
  /** A radius, for weapons that have one. */
  area: number;
  pierce: number;
}

/** One pull of the trigger, with the ship's stats already applied to the numbers. */
export interface Volley extends WeaponNumbers {
  cause: string;
  origin: Point;
  direction: Point;
  /** How far off the target is, when the weapon chose one; otherwise its range. */
  distance: number;
}

export interface Mount {
  /** A weapon's or an evolution's. */
  readonly id: string;
  readonly numbers: WeaponNumbers;
  /** Whether it waits for a hostile in range before firing by itself. */
  readonly needsTarget: boolean;
  readonly fire: (world: World, volley: Volley) => void;
  reloadTicks: number;
}

// Effects: how ships, upgrades, twists and curses change the rules without a branch in them.

type EventHooks = { [Type in EventType]?: (world: World, event: EventOf<Type>) => void };

export interface Effect {
  /** Once a tick, in the decide phase. */
  tick?: (world: World) => void;
  /** May alter each of the ship's volleys before it is fired. */
  volley?: (world: World, volley: Volley) => void;
  /** May alter each of the ship's shots as it is launched. */
  shot?: (world: World, shot: Shot) => void;
  /** May alter any blow before it lands. */
  strike?: (world: World, strike: Strike) => void;
  /** Run in the damage phase, so the blows they raise land in the same tick. */
  on?: EventHooks;
}

export interface Modifier {
  /** Added to the stats once for each rank. */
  stats?: Partial<Stats>;
  /** Made anew for each sector and each new rank, so it may keep state in its closure. */
  effect?: (rank: number) => Effect;
}
