// Reads a map's lanes, and which of them a pylon or a site belongs to.
import { distanceBetween, type LaneDefinition, type Point } from '../../sim/read';
import { LANE_DEFAULTS, MAP_LIMITS, MAP_RANGES } from '../limits';
import { distanceToPolyline, distinctPoints } from '../polyline';
import { refuse } from '../schema';
import { figure, plainName, unknownWord } from '../wording';
import type { Piece } from './pieces';
import { Properties } from './properties';

function laneFrom(piece: Piece, id: string, core: Point): LaneDefinition {
  const { label, shape } = piece;
  if (shape !== 'polyline') refuse(label, 'expected a polyline, which is a polygon left open');
  if (piece.points.length > MAP_LIMITS.lanePoints) {
    refuse(
      label,
      `expected at most ${figure(MAP_LIMITS.lanePoints)} points, got ${figure(piece.points.length)}`,
    );
  }
  const points = distinctPoints(label, piece.points);
  if (distanceBetween(points[points.length - 1], core) < distanceBetween(points[0], core)) points.reverse();
  const properties = new Properties(label, piece.properties, ['width', 'subPaths']);
  return {
    id,
    points,
    width: properties.number('width', MAP_RANGES.laneWidth, LANE_DEFAULTS.width),
    subPaths: properties.number('subPaths', MAP_RANGES.subPaths, LANE_DEFAULTS.subPaths),
  };
}

/** Copying an object in Tiled copies its name, so a name that is taken gets a number. */
function laneIds(lanes: readonly Piece[]): string[] {
  const ids: string[] = [];
  for (const { name } of lanes) {
    const stem = name.slice(0, MAP_LIMITS.nameLength) || 'lane';
    let id = stem;
    for (let copy = 2; ids.includes(id); copy++) id = `${stem} ${copy}`;
    ids.push(id);
  }
  return ids;
}

export function lanesFrom(pieces: readonly Piece[], core: Point): LaneDefinition[] {
  return laneIds(pieces).map((id, index) => laneFrom(pieces[index], id, core));
}

export function laneOf(piece: Piece, lanes: readonly LaneDefinition[], lanePieces: readonly Piece[]): number {
  const properties = new Properties(piece.label, piece.properties, ['lane'], piece.tileProperties);
  const reference = properties.reference('lane');
  if (reference) {
    const index = lanePieces.findIndex(({ id }) => id === reference);
    return index >= 0
      ? index
      : refuse(piece.label, `property lane points to object ${reference}, which is no lane`);
  }
  const named = reference === 0 ? undefined : properties.text('lane');
  if (named === undefined) {
    const distances = lanes.map(({ points }) => distanceToPolyline(piece.centre, points));
    return distances.indexOf(Math.min(...distances));
  }
  const ids = lanes.map(({ id }) => id);
  const index = ids.findIndex((id) => plainName(id) === plainName(named));
  return index >= 0 ? index : refuse(piece.label, unknownWord('lane', named, ids));
}
