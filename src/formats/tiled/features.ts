// Turns the pieces that were drawn for one kind of feature into the bodies that stand for them.
import {
  type Arena,
  distanceBetween,
  type FeatureKind,
  PIECE_SPACING,
  type Placement,
  type Point,
  type Disc,
  Layer,
} from '../../sim/read';
import { MAP_LIMITS } from '../limits';
import { distinctPoints } from '../polyline';
import { refuse } from '../schema';
import { figure } from '../wording';
import { type Piece, rounded } from './pieces';
import { discFrom } from './shapes';

export interface LaidFeature extends Placement {
  layer: number;
  label: string;
}

/** Even steps along a line, from end to end, that are no longer than `spacing`. */
function* stepsAlong(points: readonly Point[], spacing: number): Generator<Point> {
  const lengths = points.slice(1).map((point, before) => distanceBetween(points[before], point));
  const whole = lengths.reduce((sum, length) => sum + length);
  const steps = Math.ceil(whole / spacing);
  let segment = 0;
  let passed = 0;
  for (let step = 0; step <= steps; step++) {
    const distance = (whole * step) / steps;
    while (segment < lengths.length - 1 && passed + lengths[segment] < distance) passed += lengths[segment++];
    const [from, to] = [points[segment], points[segment + 1]];
    const share = (distance - passed) / lengths[segment];
    yield { x: rounded(from.x + (to.x - from.x) * share), y: rounded(from.y + (to.y - from.y) * share) };
  }
}

function* discsOf(piece: Piece, { drawn, radius }: FeatureKind): Generator<Disc> {
  const { label, shape, points } = piece;
  if (drawn !== 'line') return yield discFrom(piece, drawn);
  if (shape === 'box') refuse(label, 'expected a polyline or a polygon');
  const line = distinctPoints(label, shape === 'polygon' ? [...points, ...points.slice(0, 1)] : points);
  let isFirst = true;
  for (const place of stepsAlong(line, radius * PIECE_SPACING)) {
    // A polygon's first step is also its last.
    if (!isFirst || shape !== 'polygon') yield { ...place, radius };
    isFirst = false;
  }
}

/** A line may run over the map's edge, to be sure of closing a gap there. What lies beyond is left out. */
export function featuresFrom(pieces: readonly Piece[], kind: FeatureKind, arena: Arena): LaidFeature[] {
  const { id, layer, drawn } = kind;
  const laid: LaidFeature[] = [];
  let count = 0;
  for (const piece of pieces.filter(({ role }) => role === id)) {
    const before = laid.length;
    for (const disc of discsOf(piece, kind)) {
      if (++count > MAP_LIMITS.features) {
        const what =
          drawn === 'line'
            ? `pieces of ${id}, which is a length of ${figure(MAP_LIMITS.features * kind.radius * PIECE_SPACING)}`
            : `${id}s`;
        refuse(piece.label, `too many; a map may have ${figure(MAP_LIMITS.features)} ${what}`);
      }
      const margin = layer === Layer.Boulder ? -disc.radius : disc.radius;
      const isInside =
        Math.abs(disc.x) <= arena.width / 2 + margin && Math.abs(disc.y) <= arena.height / 2 + margin;
      if (isInside) laid.push({ ...disc, kind: id, layer, label: piece.label });
    }
    if (laid.length === before) refuse(piece.label, 'expected it inside the map');
  }
  return laid;
}
