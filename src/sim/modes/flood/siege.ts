// What a Flood remembers, and the compass by which it names places.
import { directionAt, FULL_TURN } from '../../math/trigonometry';
import type { Point } from '../../math/vector';
import type { Handle } from '../../physics/bodies';
import type { FeatureKind, SwarmKind } from '../../state/kinds';

export interface Wave {
  /** The calm before it, and the least time that it lasts. */
  ebbSeconds: number;
  seconds: number;
  /** How many stand at once in the smallest tide, and the share that it has of all that a larger tide adds. */
  size: number;
  share: number;
  /** From how many of the four sides it comes. */
  sides: number;
  breakers: number;
}

export interface SiegePlan {
  /** The last is the whole tide, and comes again and again if play goes on. */
  waves: readonly Wave[];
  breaker: SwarmKind;
  boulder: FeatureKind;
}

/** A length of wall that cracks and bursts as one. Its place is its middle. */
export interface Section extends Point {
  readonly outwards: Point;
  /** Its point of the compass, which is also its lane, or NONE for a barricade that a pilot built. */
  readonly bearing: number;
  readonly places: readonly Point[];
  /** Empty while it is breached. */
  pieces: Handle[];
  /** From 0 to 1, at which it bursts. */
  strain: number;
  /** How deep the crowd stands against it. */
  depth: number;
}

export interface Breaker {
  readonly body: Handle;
  /** The point of the compass from which it comes. */
  readonly bearing: number;
  /** When its next blow falls, or NONE until it has taken its stand. */
  blowTick: number;
}

export interface Siege {
  /** How many have been held, and so the index of the one that is here or coming. */
  wave: number;
  /** When the last one turned, and when this one begins to pour. */
  ebbTick: number;
  pourTick: number;
  /** The points of the compass from which it comes. */
  sides: number[];
  /** How many of it have come, and of its breakers. */
  poured: number;
  breakersSent: number;
  readonly breakers: Breaker[];
  /** The ring's sections by bearing, and then whatever the pilots have built. */
  readonly sections: Section[];
  readonly towers: Point[];
  /** The bodies in a grip or a throw, which go over the wall. */
  lofted: Handle[];
}

export const COMPASS = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
] as const;

/** Fractions lie between the points of the compass. */
export function wayAt(bearing: number): Point {
  return directionAt((FULL_TURN * bearing) / COMPASS.length);
}

export function waveOf({ waves }: SiegePlan, { wave }: Siege): Wave {
  return waves[Math.min(wave, waves.length - 1)];
}
