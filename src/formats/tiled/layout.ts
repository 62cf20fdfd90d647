// Assembles a map from its pieces. Whether it can be played is the next question: see playable.ts.
import type { Arena, FeatureKind, MapDefinition, Scree } from '../../sim/read';
import { MAP_LIMITS, MAP_RANGES } from '../limits';
import { conform, numberIn } from '../schema';
import { validateTiledMap } from './document';
import { type LaidFeature, featuresFrom } from './features';
import { headingOf, type MapObjective } from './heading';
import { laneOf, lanesFrom } from './lanes';
import { piecesOf, rounded, select, sizeInPixels, type Piece, type Role } from './pieces';
import { Properties } from './properties';
import { discFrom, centreOf } from './shapes';
import { sitesFrom } from './sites';

const USUAL_PYLONS_FOR_BOSS = 2;
const USUAL_BOULDERS_IN_SCREE = 3;

export interface Layout {
  map: MapDefinition;
  objective: MapObjective;
  /** How to name a piece in a refusal, by its place in the map's list of its kind. */
  labelOf: (role: Role, index?: number) => string;
  /** The map's features, each with its layer and its name in a refusal. */
  features: LaidFeature[];
}

function screeFrom(piece: Piece): Scree {
  const properties = new Properties(piece.label, piece.properties, ['boulders'], piece.tileProperties);
  const count = properties.number('boulders', MAP_RANGES.bouldersInScree, USUAL_BOULDERS_IN_SCREE);
  return { kind: 'boulder', ...discFrom(piece), count };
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
  const properties = new Properties('map', tiled.properties, ['title', 'pixelsPerUnit', 'pylonsForBoss']);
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

  const heading = headingOf(tiled.properties, pieces);
  const lanes = lanesFrom(lanePieces, core.centre);
  const features = kinds.flatMap((kind) => featuresFrom(pieces, kind, arena));
  const fewestPylons = Math.min(1, pylons.length);
  const map: MapDefinition = {
    id,
    name: (properties.text('title') ?? id).slice(0, MAP_LIMITS.nameLength),
    ...heading,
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
    sites: sitesFrom(pieces, (site) => laneOf(site, lanes, lanePieces)),
    screes: select(pieces, 'scree', 0, MAP_LIMITS.screes).map(screeFrom),
    lairs: select(pieces, 'lair', 0, MAP_LIMITS.lairs).map((lair) => discFrom(lair)),
    spawnZones: zones.map((zone) => discFrom(zone)),
  };
  const labels = new Map<Role, string[]>(pieces.map(({ role }) => [role, []]));
  for (const { role, label } of pieces) labels.get(role)?.push(label);
  return {
    map,
    objective: heading.objective,
    features,
    labelOf: (role, index = 0) => labels.get(role)?.[index] ?? role,
  };
}
