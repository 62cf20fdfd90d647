import { FormatError } from './error';
import { parseJson } from './json';
import { decodeText } from './text';

export type FileKind = 'save' | 'scenario' | 'map';

/** A field that each kind must have, and that the others never do. */
const TELLING_FIELDS: readonly (readonly [FileKind, string])[] = [
  ['save', 'progress'],
  ['scenario', 'ticks'],
  ['map', 'layers'],
];

/** What a file is by its contents, whatever its name. Null if it is too damaged to tell. */
export function kindOfFile(bytes: Uint8Array): FileKind | null {
  try {
    const text = decodeText(bytes);
    if (text.trimStart().startsWith('<')) return 'map';
    const value = parseJson(text);
    if (typeof value !== 'object' || value === null) return null;
    return TELLING_FIELDS.find(([, field]) => field in value)?.[0] ?? null;
  } catch (error) {
    if (error instanceof FormatError) return null;
    throw error;
  }
}
