// Weapons, their volleys, and every shot in the air.
import type { Point } from '../math/vector';
import type { Handle } from '../physics/bodies';
import type { Ref } from './behaviour';
import type { Attacker } from './events';
import type { Player, World } from './world';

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
  /** Drawn with a tether to its ship. */
  tethered: boolean;
  behaviour: Ref<ShotBehaviour> | null;
  /** What its behaviour, and effects, remember about it. */
  memory: Record<string, number>;
  /** Null unless a ship's weapon fired it. */
  volley: Volley | null;
}

export type WeaponShot = Shot & { volley: Volley };

export interface ShotBehaviour<Fired extends Shot = Shot> {
  /** Before each move. */
  steer?(world: World, shot: Fired): void;
  /** After it strikes a body or meets a rock or shield. A spent shot has no `ticksLeft`; this may renew it. */
  onHit?(world: World, shot: Fired, victim: number): void;
  onEnd?(world: World, shot: Fired): void;
}

/** How a weapon fires, and how its shots then behave. */
export interface WeaponBehaviour extends ShotBehaviour<WeaponShot> {
  fire(world: World, volley: Volley): void;
  /** Its shots are lobbed, so it may be aimed at what is out of sight. */
  overRocks?: boolean;
}

export interface WeaponNumbers {
  /** Of one hit; for a well, of one grind. */
  damage: number;
  reloadSeconds: number;
  /** Shots in a volley, or a flail's heads. */
  count: number;
  speed: number;
  /** How far it shoots, a flail's chain, or how far a mine slides. */
  range: number;
  /** Radians between the outermost shots. */
  spread: number;
  knockback: number;
  muzzleForce: number;
  /** The radius of a blast or a well, or else of the shot. */
  area: number;
  pierce: number;
}

/** One pull of the trigger, with the ship's stats already applied to the numbers. */
export interface Volley extends WeaponNumbers {
  cause: string;
  behaviour: Ref<WeaponBehaviour>;
  player: Player;
  origin: Point;
  direction: Point;
  /** How far off the target is, when the weapon chose one; otherwise its range. */
  distance: number;
  /** Set once the ground has taken its recoil in the ship's place. */
  isGrounded?: true;
}

export interface Mount {
  /** A weapon's or an evolution's. */
  readonly id: string;
  readonly numbers: WeaponNumbers;
  /** Whether it waits for a hostile in range before firing by itself. */
  readonly needsTarget: boolean;
  readonly behaviour: Ref<WeaponBehaviour>;
  reloadTicks: number;
}
