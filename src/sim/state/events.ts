import type { Point, Disc } from '../math/vector';
import type { Handle } from '../physics/bodies';
import type { HerdShape } from './content';
import type { Impetus } from './impetus';
import type { Team } from './layers';

/** Who deals a blow, which decides what it can harm and who gets the credit. */
export type Attacker = 'ship' | 'ally' | 'enemy' | 'slam';

/** A body as it was when the event happened; it may be gone by the time anyone reads this. */
export interface Subject extends Point {
  body: Handle;
  serial: number;
  kind: string;
  team: Team;
  layer: number;
  radius: number;
}

/** Where something happened to one player's ship. */
interface Piloted extends Point {
  seat: number;
}

export interface Blow {
  by: Attacker;
  /** The id of the weapon, upgrade or kind behind it, or `slam`. */
  cause: string;
  direction: Point;
  /** The seat of the pilot whose weapon dealt it, if one did. */
  firer?: number;
}

/** What was done to reach a milestone. */
export type Deed =
  'pylonFall' | 'wallFall' | 'gateFall' | 'bombHalfway' | 'bombBlast' | 'waveHeld' | 'nestChoked';

interface EventDetails {
  engage: Subject & { target: Handle; targetSerial: number };
  disengage: Subject & { target: Handle; targetSerial: number };
  /** `weapon` is the id of a weapon or evolution, or the shooter's kind. */
  fire: Subject & { weapon: string; force: number; direction: Point };
  /** A troop's blow at close quarters. */
  melee: Subject & { direction: Point };
  /** `lost` is the health really lost, which overkill, shields and invulnerability keep below `damage`. */
  hit: Subject & Blow & { damage: number; lost: number };
  /** `killer` is the body that bit or struck it, or NONE. */
  death: Subject & Blow & { velocity: Point; elite: boolean; killer: Handle };
  /** A shot or blow stopped without harm: by a pylon's shield, by a rock, or by a body's own shield. */
  deflect: Point & { from: 'pylon' | 'rock' | 'shield'; by: Attacker; direction: Point };
  slam: Point & { first: Handle; second: Handle; speed: number; cause: Impetus };
  blast: Point & { radius: number; by: Attacker; cause: string };
  /** A card acts: along a line, on a disc that it draws in, or through a cone of `spread` radians to either side. */
  flourish: Point & { shape: 'arc' | 'pull' | 'cone'; direction: Point; reach: number; spread: number };
  heal: Subject & { amount: number };
  teleport: Subject & { from: Point };
  /** An attack has begun to show its telegraph. */
  telegraph: Point & { cause: string; byBoss: boolean; gapless: boolean };
  dash: Piloted & { direction: Point };
  dashEnd: Piloted;
  dashReady: Piloted;
  /** The grip switches on. With too little charge it is refused, and `gripReady` says when it has refilled. */
  grip: Piloted;
  gripRefused: Piloted;
  gripReady: Piloted;
  /** More is in the grip, which is now this full, from 0 to 1. */
  lift: Piloted & { fullness: number };
  throw: Subject & { seat: number; direction: Point; fullness: number };
  /** A thrown load first strikes something. */
  throwImpact: Piloted & { direction: Point; fullness: number };
  /** A throw has come to rest, having killed this many. */
  throwEnd: Piloted & { kills: number };
  /** A grip takes the other pilot's throw out of the air. */
  catch: Piloted;
  /** Both grips take hold of a body that neither could lift. */
  heave: Disc;
  /** A wreck is a ship again. */
  revive: Piloted;
  /** This many troops form a line, or charge from it. With none near, the call is refused. */
  rally: Piloted & { direction: Point; troops: number };
  charge: Piloted & { direction: Point; troops: number };
  rallyRefused: Piloted;
  /** An ally comes, or goes, by no pod and no lane. */
  enlist: Point;
  /** Into a pit. A `death` follows. */
  fall: Subject & { pit: Disc; velocity: Point; impetus: Impetus };
  orb: Piloted & { value: number; supply: number };
  /** A rival pilot does one of the things that a player does. */
  rival: Point & { act: 'grip' | 'throw' | 'dash' | 'rally' | 'charge'; direction: Point };
  bossPhase: Subject & { phase: number };
  /** Mass has broken a boss's guard, at this place on it. */
  bossBreak: Subject & { at: Point };

  // Raised only in a run.
  podLaunch: Point & { team: Team; troop: string };
  podLand: Point & { team: Team; troop: string; troops: Handle[] };
  /** `lacking` is the supply still needed. With none lacking, the army is full or there is no room to build. */
  dropRefused: { seat: number; slot: number; lacking: number };
  /** A herd is about to hatch. */
  herd: { shape: HerdShape; size: number; inView: boolean };
  /** A great moment of the objective, which needs `left` more. */
  milestone: Disc & { deed: Deed; left: number };
  /** A section of the wall round the gate gives way, and a troop goes in at the gate. */
  wallBurst: Point & { direction: Point };
  raid: Subject & { gate: Point };
  bombStruck: Point & { direction: Point };
  /** A wave, from 1, sets off. A Flood's says where it comes `from`, in words. */
  surge: { wave: number; size: number; from?: string; isLast?: boolean };
  /** A section of a Flood's wall groans, gives way, or is made whole. A `side` is a point of the compass. */
  wallStrain: Point & { outwards: Point; strain: number };
  breach: Point & { direction: Point; side: string };
  wallBuilt: Point & { places: readonly Point[] };
  breakerArrive: Point & { side: string };
  breakerBlow: Point & { direction: Point; reach: number };
  breakerDown: Point;
  overflow: Disc & { direction: Point };
  /** A nest pours out the swarm, or swallows a body and is now this full. */
  brood: Disc;
  gulp: Point & { fill: number };
  bossArrive: Subject;
  levelUp: { level: number };
  multiplier: { multiplier: number };
  overtime: object;
  sectorClear: { sector: number };
  ending: { outcome: 'won' | 'lost' };
}

export type EventType = keyof EventDetails;
export type EventOf<Type extends EventType> = { type: Type } & EventDetails[Type];

/** What the rules raise, and the view, the sound, the score and effect hooks read. */
export type GameEvent = { [Type in EventType]: EventOf<Type> }[EventType];
