import type { MapDefinition, Content } from '../sim/read';
import { parseJson } from './json';
import { decodeText } from './text';
import { layOut } from './tiled/layout';
import { checkPlayable } from './tiled/playable';
import { parseTmx } from './tiled/tmx';

/** Reads a Tiled map, XML or JSON whatever its extension, and refuses one that could not be played. */
export function readMap(bytes: Uint8Array, fileName: string, content: Content): MapDefinition {
  const text = decodeText(bytes);
  const id = fileName.replace(/^.*[\\/]/, '').replace(/\.\w+$/, '') || 'custom';
  const layout = layOut(
    text.trimStart().startsWith('<') ? parseTmx(text) : parseJson(text),
    id,
    content.features,
  );
  checkPlayable(layout);
  return layout.map;
}
