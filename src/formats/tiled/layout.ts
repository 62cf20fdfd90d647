// Assembles a map from its pieces. Whether it can be played is the next question: see playable.ts.
import {
  type Arena,
  distanceBetween,
  type LaneDefinition,
  type MapDefinition,
  type Point,
  type FeatureKind,
  type Site,
  SITE_RADIUS,
} from '../../sim/read';
import { LANE_DEFAULTS, MAP_LIMITS, MAP_RANGES } from '../limits';
import { distanceToPolyline, distinctPoints } from '../polyline';
import { conform, numberIn, refuse } from '../schema';
import { figure, plainName, unknownWord } from '../wording';
import { validateTiledMap } from './document';
import { type LaidFeature, featuresFrom } from './features';
import { piecesOf, rounded, sizeInPixels, type Piece, type Role } from './pieces';
import { Properties } from './properties';
import { discFrom, centreOf } from './shapes';

const USUAL_PYLONS_FOR_BOSS = 2;
const OBJECTIVES = ['pylons', 'breach', 'payload', 'dam', 'nests'];

export interface Layout {
  map: MapDefinition;
  /** How to name a piece in a refusal, by its place in the map's list of its kind. */
  labelOf: (role: Role, index?: number) => string;
  /** The map's features, each with its layer and its name in a refusal. */
  features: LaidFeature[];
}

function select(pieces: readonly Piece[], role: Role, fewest: number, most: number): Piece[] {
  const found = pieces.filter((piece) => piece.role === role);
  if (found.length < fewest) refuse('', `the map has no ${role}; expected an object of class "${role}"`);
  if (found.length > most) refuse(found[most].label, `one too many; a map may have ${figure(most)}`);
  return found;
}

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

function laneOf(piece: Piece, lanes: readonly LaneDefinition[], lanePieces: readonly Piece[]): number {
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

function placeOfSite(piece: Piece): Omit<Site, 'lane'>[] {
  const { role: kind } = piece;
  if (kind === 'dam') return [{ kind, ...discFrom(piece) }];
  return kind === 'payload' || kind === 'nest'
    ? [{ kind, ...centreOf(piece), radius: SITE_RADIUS[kind] }]
    : [];
}

function arenaFrom(pixels: Arena, pixelsPerUnit: number): Arena {
  const side = numberIn(MAP_RANGES.arena);
  return {
    width: conform(side, rounded(pixels.width / pixelsPerUnit), 'map width in units'),
    height: conform(side, rounded(pixels.height / pixelsPerUnit), 'map height in units'),
  };
}

/** Reads the value of a Tiled JSON map. */
export function layOut(value: unknown, id: string, kinds: readonly FeatureKind[]): Layout {
  const tiled = validateTiledMap(value);
  const properties = new Properties('map', tiled.properties, [
    'title',
    'pixelsPerUnit',
    'pylonsForBoss',
    'objective',
  ]);
  const pixelsPerUnit = properties.number('pixelsPerUnit', MAP_RANGES.pixelsPerUnit, 1);
  const arena = arenaFrom(sizeInPixels(tiled), pixelsPerUnit);

  const pieces = piecesOf(
    tiled,
    pixelsPerUnit,
    kinds.map((kind) => kind.id),
  );
  const [core] = select(pieces, 'core', 1, 1);
  const [gate] = select(pieces, 'gate', 1, 1);
  const lanePieces = select(pieces, 'lane', 1, MAP_LIMITS.lanes);
  const pylons = select(pieces, 'pylon', 0, MAP_LIMITS.lanes);
  const rocks = select(pieces, 'rock', 0, MAP_LIMITS.rocks);
  const zones = select(pieces, 'spawn', 0, MAP_LIMITS.spawnZones);

  const lanes = laneIds(lanePieces).map((laneId, index) => laneFrom(lanePieces[index], laneId, core.centre));
  const features = kinds.flatMap((kind) => featuresFrom(pieces, kind, arena));
  const fewestPylons = Math.min(1, pylons.length);
  const map: MapDefinition = {
    id,
    name: (properties.text('title') ?? id).slice(0, MAP_LIMITS.nameLength),
    objective: OBJECTIVES.find((known) => known === properties.text('objective')) ?? OBJECTIVES[0],
    arena,
    lanes,
    rocks: rocks.map((rock) => discFrom(rock)),
    features: features.map(({ kind, x, y, radius }) => ({ kind, x, y, radius })),
    core: centreOf(core),
    gate: centreOf(gate),
    pylons: pylons.map((pylon) => ({ ...centreOf(pylon), lane: laneOf(pylon, lanes, lanePieces) })),
    pylonsForBoss: properties.number(
      'pylonsForBoss',
      { min: fewestPylons, max: pylons.length || MAP_LIMITS.lanes, whole: true },
      Math.min(USUAL_PYLONS_FOR_BOSS, pylons.length),
    ),
    sites: pieces.flatMap((piece) =>
      placeOfSite(piece).map((place) => ({ ...place, lane: laneOf(piece, lanes, lanePieces) })),
    ),
    spawnZones: zones.map((zone) => discFrom(zone)),
  };
  return {
    map,
    features,
    labelOf: (role, index = 0) => pieces.filter((piece) => piece.role === role)[index].label,
  };
}
