// Flattens Tiled's layers into the pieces of a battlefield: each with its role, and in world units.
import { type Arena, FULL_TURN, type Point, rotate } from '../../sim/read';
import { refuse } from '../schema';
import { figure, plainName, quote, unknownWord } from '../wording';
import type { TiledLayer, TiledMap, TiledObject, TiledProperties } from './document';
import { Tilesets } from './tiles';

/** The classes of the first release. */
export const FIRST_ROLES: readonly Role[] = ['lane', 'core', 'gate', 'pylon', 'rock', 'spawn', 'note'];
/** Places that are marked for an objective or for the seed. */
const MARKS: readonly Role[] = ['payload', 'dam', 'nest', 'scree', 'lair'];
/** One of FIRST_ROLES or MARKS, or the id of a feature kind. */
export type Role = string;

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
  /** The ids of the feature kinds. */
  features: readonly Role[];
  /** The classes and names of the layers that it is in, innermost first. */
  layerWords: readonly string[];
}

export function rounded(value: number): number {
  return Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT || 0;
}

/** The role of a word such as `Rock`, `rocks` or `Spawn Zone`. */
function roleCalled(word: string, roles: readonly Role[]): Role | undefined {
  return roles.find((role) => role === plainName(word).replace(/(zone)?s?$/, ''));
}

/** The role of the first of some words that names one. */
function firstRole(words: readonly string[], roles: readonly Role[]): Role | undefined {
  return words.map((word) => roleCalled(word, roles)).find(Boolean);
}

function roleOf(
  object: TiledObject,
  tileClass: string,
  { features, layerWords }: Surroundings,
  identity: string,
): Role {
  if (object.text !== undefined || firstRole(layerWords, FIRST_ROLES) === 'note') return 'note';
  if (object.template) {
    refuse(identity, 'its shape is in a template file; select it in Tiled and choose Detach');
  }
  const classes = [...FIRST_ROLES, ...features, ...MARKS];
  const className = object.type || object.class;
  if (className)
    return roleCalled(className, classes) ?? refuse(identity, unknownWord('class', className, classes));

  // A name such as "Core" outranks the layer, but "core guard" on a layer of rocks is a rock. A tileset may be
  // shared with other games, so a tile's class that means nothing here is passed over. Features and then marks come
  // last, because maps from before them have rocks named "Boulder" and "Nest".
  const clues = [tileClass, object.name, ...layerWords, object.name.split(/[^a-z]/i)[0]];
  const role = firstRole(clues, FIRST_ROLES) ?? firstRole(clues, features) ?? firstRole(clues, MARKS);
  if (role) return role;
  if (tileClass) refuse(identity, `its tile has an ${unknownWord('class', tileClass, classes)}`);
  const hint = object.gid === undefined ? '' : ". A tile's class is seen only if its tileset is embedded";
  return refuse(identity, `has no class; expected one of ${classes.join(', ')}${hint}`);
}

function pieceFrom(object: TiledObject, surroundings: Surroundings): Piece {
  const { tilesets, pixelsPerUnit, offset } = surroundings;
  function toWorld(local: Point): Point {
    const turned = object.rotation === 0 ? local : rotate(local, (object.rotation / 360) * FULL_TURN);
    return {
      x: rounded((offset.x + object.x + turned.x) / pixelsPerUnit),
      y: rounded((offset.y + object.y + turned.y) / pixelsPerUnit),
    };
  }

  const identity = object.name ? `${quote(object.name)} (object ${object.id})` : `(object ${object.id})`;
  const inherited = tilesets.inheritanceOf(object);
  const role = roleOf(
    object,
    inherited.className,
    surroundings,
    object.name ? identity : `object ${object.id}`,
  );
  return {
    role,
    id: object.id,
    name: object.name.trim(),
    label: `${role} ${identity}`,
    shape: object.polyline ? 'polyline' : object.polygon ? 'polygon' : 'box',
    centre: toWorld(inherited.toCentre),
    width: object.width / pixelsPerUnit,
    height: object.height / pixelsPerUnit,
    points: (object.polyline ?? object.polygon ?? []).map(toWorld),
    properties: object.properties,
    tileProperties: inherited.properties,
  };
}

function piecesIn(layer: TiledLayer, outer: Surroundings): Piece[] {
  const inner = {
    ...outer,
    offset: { x: outer.offset.x + layer.offsetx, y: outer.offset.y + layer.offsety },
    // Only the words that name something are kept, as every object in the layer will try them all.
    layerWords: [layer.class, layer.name]
      .filter((word) => roleCalled(word, [...FIRST_ROLES, ...outer.features, ...MARKS]))
      .concat(outer.layerWords),
  };
  return [
    ...layer.objects.map((object) => pieceFrom(object, inner)),
    ...layer.layers.flatMap((child) => piecesIn(child, inner)),
  ];
}

export function sizeInPixels(map: TiledMap): Arena {
  return { width: map.width * map.tilewidth, height: map.height * map.tileheight };
}

export function piecesOf(map: TiledMap, pixelsPerUnit: number, features: readonly Role[]): Piece[] {
  const { width, height } = sizeInPixels(map);
  const offset = { x: -width / 2, y: -height / 2 };
  const surroundings = {
    tilesets: new Tilesets(map.tilesets),
    pixelsPerUnit,
    offset,
    features,
    layerWords: [],
  };
  return map.layers.flatMap((layer) => piecesIn(layer, surroundings));
}

export function select(pieces: readonly Piece[], role: Role, fewest: number, most: number): Piece[] {
  const found = pieces.filter((piece) => piece.role === role);
  if (found.length < fewest) refuse('', `the map has no ${role}; expected an object of class "${role}"`);
  if (found.length > most) refuse(found[most].label, `one too many; a map may have ${figure(most)}`);
  return found;
}
