// Flattens Tiled's layers into the pieces of a battlefield: each with its role, and in world units.
import { type Arena, FULL_TURN, type Point, rotate } from '../../sim/read';
import { refuse } from '../schema';
import { plainName, quote, unknownWord } from '../wording';
import type { TiledLayer, TiledMap, TiledObject, TiledProperties } from './document';
import { Tilesets } from './tiles';

const ROLES = ['lane', 'core', 'gate', 'pylon', 'rock', 'spawn', 'note'] as const;
export type Role = (typeof ROLES)[number];

/** Tiled's two formats keep different numbers of digits, so places are rounded to what both hold. */
const STEPS_PER_UNIT = 100;

export interface Piece {
  role: Role;
  /** Tiled's id for the object. */
  id: number;
  name: string;
  /** How a refusal names it: `rock "Big one" (object 7)`. */
  label: string;
  shape: 'box' | 'polyline' | 'polygon';
  centre: Point;
  width: number;
  height: number;
  points: Point[];
  properties: TiledProperties;
  tileProperties: TiledProperties;
}

interface Surroundings {
  tilesets: Tilesets;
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

function roleOf(object: TiledObject, tileClass: string, layerRole: Role | undefined, identity: string): Role {
  if (object.text !== undefined || layerRole === 'note') return 'note';
  if (object.template) {
    refuse(identity, 'its shape is in a template file; select it in Tiled and choose Detach');
  }
  const className = object.type || object.class;
  if (className) return roleCalled(className) ?? refuse(identity, unknownWord('class', className, ROLES));
  // A name such as "Core" outranks the layer, but "core guard" on a layer of rocks is a rock. A tileset may be
  // shared with other games, so a tile's class that means nothing here is passed over.
  const role =
    roleCalled(tileClass) ??
    roleCalled(object.name) ??
    layerRole ??
    roleCalled(object.name.split(/[^a-z]/i)[0]);
  if (role) return role;
  if (tileClass) refuse(identity, `its tile has an ${unknownWord('class', tileClass, ROLES)}`);
  const hint = object.gid === undefined ? '' : ". A tile's class is seen only if its tileset is embedded";
  return refuse(identity, `has no class; expected one of ${ROLES.join(', ')}${hint}`);
}

function pieceFrom(object: TiledObject, { tilesets, pixelsPerUnit, offset, layerRole }: Surroundings): Piece {
  function toWorld(local: Point): Point {
    const turned = object.rotation === 0 ? local : rotate(local, (object.rotation / 360) * FULL_TURN);
    return {
      x: rounded((offset.x + object.x + turned.x) / pixelsPerUnit),
      y: rounded((offset.y + object.y + turned.y) / pixelsPerUnit),
    };
  }

  const identity = object.name ? `${quote(object.name)} (object ${object.id})` : `(object ${object.id})`;
  const inherited = tilesets.inheritanceOf(object);
  const role = roleOf(object, inherited.className, layerRole, object.name ? identity : `object ${object.id}`);
  return {
    role,
    id: object.id,
    name: object.name.trim(),
    label: `${role} ${identity}`,
    shape: object.polyline ? 'polyline' : object.polygon ? 'polygon' : 'box',
    centre: toWorld(inherited.toCentre),
    width: object.width / pixelsPerUnit,
    height: object.height / pixelsPerUnit,
    points: (object.polyline ?? []).map(toWorld),
    properties: object.properties,
    tileProperties: inherited.properties,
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
  const surroundings = { tilesets: new Tilesets(map.tilesets), pixelsPerUnit, offset, layerRole: undefined };
  return map.layers.flatMap((layer) => piecesIn(layer, surroundings));
}
