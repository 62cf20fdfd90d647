// The parts of Tiled's JSON map format that matter here. Its other fields are dropped, and a TMX file is
// first translated into the same shape.
import * as v from 'valibot';
import { conform, expected, numberIn } from '../schema';

const number = numberIn({ min: -1e9, max: 1e9 });
const measure = v.optional(number, 0);
const text = v.optional(v.string(expected('text')), '');
const notAList = expected('a list');

function notAnObject(issue: v.ObjectIssue): string {
  return issue.input === undefined ? 'missing; Tiled always writes this field' : expected('an object')(issue);
}

const properties = v.optional(
  v.array(v.object({ name: text, type: v.optional(v.unknown()), value: v.unknown() }, notAnObject), notAList),
  [],
);
const points = v.optional(v.array(v.object({ x: number, y: number }, notAnObject), notAList));

const objectSchema = v.object(
  {
    id: measure,
    name: text,
    // Tiled 1.9 writes `class`; the versions before and after it write `type`.
    type: text,
    class: text,
    x: measure,
    y: measure,
    width: measure,
    height: measure,
    /** Degrees clockwise about (x, y). */
    rotation: measure,
    gid: v.optional(v.number(expected('a number'))),
    template: text,
    text: v.optional(v.unknown()),
    polyline: points,
    polygon: points,
    properties,
  },
  notAnObject,
);

export type TiledObject = v.InferOutput<typeof objectSchema>;
export type TiledProperties = TiledObject['properties'];

export interface TiledLayer {
  name: string;
  class: string;
  offsetx: number;
  offsety: number;
  objects: TiledObject[];
  layers: TiledLayer[];
}

const layerSchema: v.GenericSchema<unknown, TiledLayer> = v.object(
  {
    name: text,
    class: text,
    offsetx: measure,
    offsety: measure,
    objects: v.optional(v.array(objectSchema, notAList), []),
    layers: v.optional(
      v.array(
        v.lazy(() => layerSchema),
        notAList,
      ),
      [],
    ),
  },
  notAnObject,
);

const tileSchema = v.object(
  {
    id: measure,
    type: text,
    class: text,
    // Only in a collection of images, where a tile may be a part of its image.
    width: measure,
    height: measure,
    imagewidth: measure,
    imageheight: measure,
    properties,
  },
  notAnObject,
);

/** Before version 1.2, Tiled wrote the tiles as an object with their ids for names. */
function tileList(tiles: unknown): unknown {
  if (typeof tiles !== 'object' || tiles === null || Array.isArray(tiles)) return tiles;
  return Object.entries(tiles).map(([id, tile]) => ({ ...tile, id: Number(id) }));
}

const tilesetSchema = v.object(
  {
    firstgid: measure,
    objectalignment: text,
    fillmode: text,
    tilewidth: measure,
    tileheight: measure,
    tileoffset: v.optional(v.object({ x: measure, y: measure }, notAnObject), {}),
    tiles: v.optional(v.pipe(v.unknown(), v.transform(tileList), v.array(tileSchema, notAList)), []),
  },
  notAnObject,
);

export type TiledTile = v.InferOutput<typeof tileSchema>;
export type TiledTileset = v.InferOutput<typeof tilesetSchema>;

const mapSchema = v.object(
  {
    layers: v.array(layerSchema, notAList),
    orientation: v.optional(v.literal('orthogonal', expected('"orthogonal"'))),
    infinite: v.optional(v.literal(false, 'expected a map of fixed size; untick Infinite in Map Properties')),
    width: number,
    height: number,
    tilewidth: number,
    tileheight: number,
    tilesets: v.optional(v.array(tilesetSchema, notAList), []),
    properties,
  },
  notAnObject,
);

export type TiledMap = v.InferOutput<typeof mapSchema>;

export function validateTiledMap(value: unknown): TiledMap {
  return conform(mapSchema, value);
}
