// Reads a map's `objective` and `summary`. A map from before they meant anything may have properties of those
// names, or near them, for a purpose of its own, and must still open.
import { MAP_LIMITS } from '../limits';
import { refuse } from '../schema';
import { likelyMeant, plainName, unknownWord } from '../wording';
import type { TiledProperties } from './document';
import { FIRST_ROLES, type Piece } from './pieces';
import { Properties } from './properties';

export const MAP_OBJECTIVES = ['pylons', 'breach', 'payload', 'dam', 'nests'] as const;
export type MapObjective = (typeof MAP_OBJECTIVES)[number];

const [USUAL, ...LATER] = MAP_OBJECTIVES;

function stemOf(word: string): string {
  return plainName(word).replace(/s$/, '');
}

/** The first release asked for a pylon, and refused every class but its own. */
function mayBeOld(pieces: readonly Piece[]): boolean {
  return (
    pieces.some(({ role }) => role === 'pylon') && pieces.every(({ role }) => FIRST_ROLES.includes(role))
  );
}

/** Whether a value reads as one of the later objectives, as "breech" does and "reach" or "escort" does not. */
function asksForLater(value: unknown): boolean {
  return typeof value === 'string' && likelyMeant(value, LATER)?.charAt(0) === plainName(value).charAt(0);
}

export function headingOf(
  given: TiledProperties,
  pieces: readonly Piece[],
): { objective: MapObjective; summary: string } {
  const isStrict = !mayBeOld(pieces);
  const suspects = given.filter(({ value }) => isStrict || asksForLater(value));
  const properties = new Properties('map', suspects, ['objective', 'summary'], given);
  const written = properties.written('objective') ?? USUAL;
  const objective = MAP_OBJECTIVES.find((id) => stemOf(id) === stemOf(written));
  if (!objective && (isStrict || asksForLater(written))) {
    refuse('map, property objective', unknownWord('objective', written, MAP_OBJECTIVES));
  }
  return {
    objective: objective ?? USUAL,
    summary: (properties.written('summary') ?? '').replace(/\s+/g, ' ').slice(0, MAP_LIMITS.summaryLength),
  };
}
