// Reads the places that a map marks for its objectives.
import { type Site, SITE_RADIUS } from '../../sim/read';
import { MAP_LIMITS, MAP_RANGES } from '../limits';
import { type Piece, select } from './pieces';
import { centreOf, discFrom } from './shapes';

export function sitesFrom(pieces: readonly Piece[], laneOf: (piece: Piece) => number): Site[] {
  const drawn = (role: string): Piece[] => select(pieces, role, 0, MAP_LIMITS.sites);
  const marked = (kind: keyof typeof SITE_RADIUS): Site[] =>
    drawn(kind).map((piece) => ({
      kind,
      ...centreOf(piece),
      radius: SITE_RADIUS[kind],
      lane: laneOf(piece),
    }));
  const dams = drawn('dam').map((piece) => ({
    kind: 'dam',
    ...discFrom(piece, MAP_RANGES.damRadius),
    lane: laneOf(piece),
  }));
  return [...marked('payload'), ...dams, ...marked('nest')];
}
