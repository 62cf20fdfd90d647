// One battlefield, as plain data. systems/create.ts builds one, and step.ts advances it.
import type { Random } from '../math/random';
import type { Disc, Point } from '../math/vector';
import type { Bodies, Handle } from '../physics/bodies';
import type { Physics } from '../physics/physics';
import type { DiscGrid } from '../terrain/discGrid';
import type { FlowField } from '../terrain/flowField';
import type { Lane, LanePlace } from '../terrain/lane';
import type { Terrain } from '../terrain/terrain';
import type { Ref } from './behaviour';
import type { Content } from './content';
import type { Running } from './effects';
import type { Attacker, GameEvent } from './events';
import type { Kind, Mind, ShipKind, TroopKind } from './kinds';
import type { Team } from './layers';
import type { Order, Rally } from './orders';
import type { ArmyStats, EnemyStats, ShipStats } from './stats';
import type { Tuning } from './tuning';
import type { Mount, Shot } from './weapons';

export interface World {
  /** Steps taken. During a step it is already the number of the frame that the step will produce. */
  tick: number;
  readonly content: Content;
  readonly tuning: Readonly<Tuning>;
  readonly terrain: Terrain;
  readonly random: Random;
  readonly physics: Physics;
  readonly bodies: Bodies;
  /** Indexed by `bodies.kind`. */
  readonly kinds: readonly Kind[];

  readonly lanes: readonly Lane[];
  /** For each lane, how far along it the two armies meet. */
  readonly fronts: number[];

  /** By seat. */
  readonly players: Player[];
  /** What the swarm hunts instead of the ships, or NONE. */
  quarry: Handle;
  /** Each boulder, pit and piece of barricade, and the disc that stands for it in `standing`, if one does. */
  readonly features: Map<Handle, Filing | null>;
  /** Where the solid ones stand while at rest, for whoever plans a way round them. */
  readonly standing: { boulders: DiscGrid; barricades: DiscGrid };
  /** The ways round the terrain to the quarry: for small bodies, for those that hunt a second ship, and for bosses. */
  readonly routes: { swarm: FlowField; second: FlowField; boss: FlowField };
  /** In spawn order. */
  readonly troops: Map<Handle, Troop>;
  /** The tick until which the routes that troops have planned are still being paid for. */
  planningTick: number;
  /** Who fights whom: each engaged troop, and its target. */
  readonly engagements: Map<Handle, Handle>;
  readonly actors: Actor[];
  readonly structures: Structure[];
  /** What the objective wants thrown at, for auto-aim. */
  marks: Mark[];
  readonly shots: Shot[];
  readonly orbs: Orb[];
  readonly telegraphs: Telegraph[];
  /** Points of damage that a body's shield will still absorb. */
  readonly shields: Map<Handle, number>;

  /** The sector's strength, which multiplies the health and damage of the troops that join the players. */
  readonly scale: number;
  army: ArmyStats;
  enemy: EnemyStats;
  effects: Running[];
  /** The share of damage that ships and the Core really take, which an assist lowers. */
  damageShare: number;

  /** Blows waiting for the damage phase of this tick. */
  readonly strikes: Strike[];
  /** Dead bodies, and the tick on which each is removed. */
  readonly corpses: Map<Handle, number>;
  /** The one queue of events. What is raised between ticks, as by a choice, goes out with the next. */
  readonly raised: GameEvent[];
  /** What the last tick raised. */
  events: GameEvent[];
}

interface Mark extends Disc {
  /** In chasers. */
  worth: number;
  /** Set if a throw does good only from this side. */
  side: Point | null;
}

export interface Filing {
  readonly grid: keyof World['standing'];
  readonly disc: Disc;
}

export interface Player {
  /** Its place in `world.players`, and in an input's commands. */
  readonly seat: number;
  /** Replaced when its wreck is mended. */
  ship: Ship;
  wreck: Wreck | null;
  /** How often it has been a wreck in this sector. Each time, mending takes longer. */
  falls: number;
  readonly build: Build;
  stats: ShipStats;
  readonly rally: Rally;
}

/** What is left of a ship whose pilot has a partner. */
export interface Wreck {
  readonly body: Handle;
  /** Nothing mends it until a grip has lifted it. */
  wasLifted: boolean;
  /** From 0 to 1, at which the ship flies again. */
  mended: number;
}

export interface Build {
  /** In firing order. Level 6 is the evolution. */
  weapons: { id: string; level: number }[];
  /** Ranks, by id. */
  upgrades: Record<string, number>;
}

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
  readonly grip: Grip;
}

export interface Grip {
  /** From 0 to 1. It drains while the grip is on, and refills while it is off. */
  charge: number;
  isOn: boolean;
  /** One press grips once. Made too early, it waits for the charge. */
  press: 'none' | 'waiting' | 'used';
  /** What it holds, and how much of its strength that takes, from 0 to 1. */
  readonly load: Handle[];
  fullness: number;
  /** The body that it shares with the other pilot's grip instead of a load, or NONE. */
  heaved: Handle;
  /** The last throw, until it has come to rest. */
  thrown: Throw | null;
}

interface Throw extends Point {
  readonly direction: Point;
  readonly fullness: number;
  readonly load: Handle[];
  hasStruck: boolean;
  kills: number;
  endTick: number;
}

export interface Troop {
  readonly body: Handle;
  readonly kind: TroopKind;
  readonly team: Team;
  lane: Lane;
  readonly place: LanePlace;
  subPath: number;
  state: 'moving' | 'combat' | 'dead';
  /** Set while it answers a rally, and so is away from its lane. */
  order: Order | null;
  /** Where it is wanted, once it has left off marching. */
  station: Disc | null;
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
  /** The way round something, while it follows one, and the tick from which it may plan another. */
  route: TroopRoute | null;
  planTick: number;
  /** Where and when it last made headway, or had no wish to. */
  readonly headway: { x: number; y: number; tick: number };
  /** Where and when it last got anywhere, or had reason to stand, and until when it squeezes through. See jams.ts. */
  readonly jam: { x: number; y: number; tick: number; squeezesUntil: number | null };
  /** Set from when a grip lifts it until it lands. */
  isAdrift: boolean;
  /** The health that medics have given it in this fight. */
  mended: number;
  reloadTicks: number;
  /** The tick from which a blow can stagger it again. */
  steadyTick: number;
}

export interface TroopRoute {
  /** The next is last. */
  readonly waypoints: Point[];
  /** For a marcher, the segment of its lane on which the route ends. */
  readonly segment: number | null;
}

/** A swarm body, boss or structure with a mind of its own. Its mind gives the fields their meaning. */
export interface Actor {
  readonly body: Handle;
  readonly mind: Ref<Mind>;
  /** What it hunts, which it keeps to for the length of an attack. */
  quarry: Handle;
  /** Ticks since it spawned. */
  age: number;
  /** Counts down to 0 by itself. */
  timer: number;
  /** Where it is in its routine; starts at 0. */
  beat: number;
  /** For a boss: 0, then 1, 2 and 3 at 75, 50 and 25% health. */
  phase: number;
  /** For a boss: how much longer it has lately been held up than free. */
  hinderedTicks: number;
  /** For a boss: the tick from which its guard is up again. */
  guardTick: number;
  /** Whatever else its mind keeps, as plain data. It starts as null. */
  memory: unknown;
  /** Set from when a grip lifts it until its mind has next run, which is how the mind knows. */
  wasHeld: boolean;
  count: number;
  aim: Point;
}

export interface Structure extends Disc {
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
  /** The seat of the pilot whose weapon dealt it, or NONE. */
  firer: number;
}

export interface Orb extends Point {
  previousX: number;
  previousY: number;
  experience: number;
  supply: number;
  /** 0 until a ship draws it in. */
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
  /** The attack has no way through it, so it must be dashed through. */
  gapless: boolean;
  cause: string;
}
