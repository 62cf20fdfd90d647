import { FLOOR_DRAWINGS } from '../scenery/floorDrawings';
import { GROUND_DRAWINGS } from '../scenery/groundDrawings';
import { SHAPES } from './shapes';
import { Sheet, type Drawing } from './sheet';

export interface AtlasSize {
  /** Sheet pixels to a world unit. */
  resolution: number;
  /** Powers of two, which mipmaps need. Every WebGL device of the last decade takes 4096. */
  width: number;
  height: number;
}

export const ATLAS_SIZES: readonly AtlasSize[] = [
  { resolution: 7, width: 2048, height: 2048 },
  { resolution: 10, width: 4096, height: 2048 },
  { resolution: 15, width: 4096, height: 4096 },
];

/** Turned sprites stay sharp when the sheet is somewhat finer than the screen. */
const OVERSAMPLING = 1.35;

export function atlasSizeFor(screenPixelsPerUnit: number): AtlasSize {
  const fine = ATLAS_SIZES.find(({ resolution }) => resolution >= screenPixelsPerUnit * OVERSAMPLING);
  return fine ?? ATLAS_SIZES[ATLAS_SIZES.length - 1];
}

/** Everything on the battlefield is on this one sheet, so that it takes one draw call. */
export function createAtlas(artwork: readonly Drawing[]): Sheet {
  return new Sheet([...artwork, ...SHAPES, ...FLOOR_DRAWINGS, ...GROUND_DRAWINGS]);
}
