// Flattens Tiled's layers into the pieces of a battlefield: each with its role, and in world units.
import { type Arena, FULL_TURN, type Point, rotate } from '../../sim/read';
import { refuse } from '../schema';
import { plainName, quote, unknownWord } from '../wording';
import type { TiledLayer, TiledMap, TiledObject, TiledProperties } from './document';

const ROLES = ['lane', 'core', 'gate', 'pylon', 'rock', 'spawn', 'note'] as const;
export type Role = (typeof ROLES)[number];

/** The bits of a tile object's `gid` above this say how it is flipped. */
const TILE_ID_MASK = 0x0fffffff;
/** Tiled's two formats keep different numbers of digits, so places are rounded to what both hold. */
const STEPS_PER_UNIT = 100;

export interface Piece {
  role: Role;
  name: string;
  /** How a refusal names it: `rock "Big one" (object 7)`. */
  label: string;
  shape: 'box' | 'polyline' | 'polygon';
  centre: Point;
  width: number;
  height: number;
  points: Point[];
  properties: TiledProperties;
}

interface Surroundings {
  map: TiledMap;
  pixelsPerUnit: number;
  /** Where the layer's origin is, in pixels from the centre of the map. */
  offset: Point;
  layerRole: Role | undefined;
}

export function rounded(value: number): number {
  return Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT || 0;
}

/** The role of a word such as `Rock`, `rocks` or `Spawn Zone`. */
function roleCalled(word: string): Role | undefined {
  return ROLES.find((role) => role === plainName(word).replace(/(zone)?s?$/, ''));
}

function roleOf(object: TiledObject, identity: string, layerRole: Role | undefined): Role {
  if (object.text !== undefined || layerRole === 'note') return 'note';
  if (object.template) {
    refuse(identity, 'its shape is in a template file; select it in Tiled and choose Detach');
  }
  const className = object.type || object.class;
  if (className) return roleCalled(className) ?? refuse(identity, unknownWord('class', className, ROLES));
  // A name such as "Core" outranks the layer, but "core guard" on a layer of rocks is a rock.
  const role = roleCalled(object.name) ?? layerRole ?? roleCalled(object.name.split(/[^a-z]/i)[0]);
  return role ?? refuse(identity, `has no class; expected one of ${ROLES.join(', ')}`);
}

/** How far the centre lies from (x, y), in widths and heights. Shapes hang from their top left; tiles vary. */
function centreShare({ gid }: TiledObject, { tilesets }: TiledMap): Point {
  if (gid === undefined) return { x: 0.5, y: 0.5 };
  const stated = tilesets.findLast(({ firstgid }) => firstgid <= (gid & TILE_ID_MASK))?.objectalignment;
  const anchor = !stated || stated === 'unspecified' ? 'bottomleft' : stated;
  return {
    x: anchor.endsWith('left') ? 0.5 : anchor.endsWith('right') ? -0.5 : 0,
    y: anchor.startsWith('top') ? 0.5 : anchor.startsWith('bottom') ? -0.5 : 0,
  };
}

function pieceFrom(object: TiledObject, { map, pixelsPerUnit, offset, layerRole }: Surroundings): Piece {
  function toWorld(local: Point): Point {
    const turned = object.rotation === 0 ? local : rotate(local, (object.rotation / 360) * FULL_TURN);
    return {
      x: rounded((offset.x + object.x + turned.x) / pixelsPerUnit),
      y: rounded((offset.y + object.y + turned.y) / pixelsPerUnit),
    };
  }

  const identity = object.name ? `${quote(object.name)} (object ${object.id})` : `(object ${object.id})`;
  const role = roleOf(object, object.name ? identity : `object ${object.id}`, layerRole);
  const share = centreShare(object, map);
  return {
    role,
    name: object.name.trim(),
    label: `${role} ${identity}`,
    shape: object.polyline ? 'polyline' : object.polygon ? 'polygon' : 'box',
    centre: toWorld({ x: object.width * share.x, y: object.height * share.y }),
    width: object.width / pixelsPerUnit,
    height: object.height / pixelsPerUnit,
    points: (object.polyline ?? []).map(toWorld),
    properties: object.properties,
  };
}

function piecesIn(layer: TiledLayer, outer: Surroundings): Piece[] {
  const inner = {
    ...outer,
    offset: { x: outer.offset.x + layer.offsetx, y: outer.offset.y + layer.offsety },
    layerRole: roleCalled(layer.class) ?? roleCalled(layer.name) ?? outer.layerRole,
  };
  return [
    ...layer.objects.map((object) => pieceFrom(object, inner)),
    ...layer.layers.flatMap((child) => piecesIn(child, inner)),
  ];
}

export function sizeInPixels(map: TiledMap): Arena {
  return { width: map.width * map.tilewidth, height: map.height * map.tileheight };
}

export function piecesOf(map: TiledMap, pixelsPerUnit: number): Piece[] {
  const { width, height } = sizeInPixels(map);
  const offset = { x: -width / 2, y: -height / 2 };
  return map.layers.flatMap((layer) => piecesIn(layer, { map, pixelsPerUnit, offset, layerRole: undefined }));
}
