// What a tile object takes from its tile and tileset, when the tileset is embedded in the map.
import type { Point } from '../../sim/read';
import type { TiledObject, TiledProperties, TiledTile, TiledTileset } from './document';

/** The bits of a tile object's `gid` above this say how it is flipped. */
const TILE_ID_MASK = 0x0fffffff;

export interface Inheritance {
  className: string;
  properties: TiledProperties;
  /** From the object's (x, y) to its centre, in pixels and before rotation. */
  toCentre: Point;
}

/** How far a box's centre lies from the corner or side that it hangs from, in widths and heights. */
function centreShare(anchor: string): Point {
  return {
    x: anchor.endsWith('left') ? 0.5 : anchor.endsWith('right') ? -0.5 : 0,
    y: anchor.startsWith('top') ? 0.5 : anchor.startsWith('bottom') ? -0.5 : 0,
  };
}

/** Tiled stretches a tileset's offset as much as the object stretches its tile. */
function offsetOf(object: TiledObject, tileset: TiledTileset, tile: TiledTile | undefined): Point {
  const stretch = (drawn: number, original: number): number => (drawn && original ? drawn / original : 1);
  let across = stretch(object.width, tile?.width || tile?.imagewidth || tileset.tilewidth);
  let down = stretch(object.height, tile?.height || tile?.imageheight || tileset.tileheight);
  if (tileset.fillmode === 'preserve-aspect-fit') across = down = Math.min(across, down);
  return { x: tileset.tileoffset.x * across, y: tileset.tileoffset.y * down };
}

export class Tilesets {
  private readonly inOrder: TiledTileset[];
  private readonly tiles = new Map<number, TiledTile>();

  constructor(tilesets: readonly TiledTileset[]) {
    this.inOrder = [...tilesets].sort((one, other) => one.firstgid - other.firstgid);
    for (const { firstgid, tiles } of this.inOrder) {
      for (const tile of tiles) this.tiles.set(firstgid + tile.id, tile);
    }
  }

  /** A shape has no tile, so it inherits nothing, and hangs from its top left. */
  inheritanceOf(object: TiledObject): Inheritance {
    const { gid, width, height } = object;
    if (gid === undefined)
      return { className: '', properties: [], toCentre: { x: width / 2, y: height / 2 } };
    const tileset = this.tilesetOf(gid & TILE_ID_MASK);
    const tile = this.tiles.get(gid & TILE_ID_MASK);
    const anchor = tileset?.objectalignment;
    const share = centreShare(!anchor || anchor === 'unspecified' ? 'bottomleft' : anchor);
    const offset = tileset ? offsetOf(object, tileset, tile) : { x: 0, y: 0 };
    return {
      className: tile ? tile.type || tile.class : '',
      properties: tile?.properties ?? [],
      toCentre: { x: width * share.x + offset.x, y: height * share.y + offset.y },
    };
  }

  /** The last tileset that starts at or before an id, by binary search. */
  private tilesetOf(id: number): TiledTileset | undefined {
    let [low, high] = [0, this.inOrder.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.inOrder[middle].firstgid <= id) low = middle + 1;
      else high = middle;
    }
    return this.inOrder[low - 1];
  }
}
