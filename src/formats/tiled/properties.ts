import type { Range } from '../limits';
import { conform, numberIn, refuse } from '../schema';
import { likelyMeant, plainName, unknownWord } from '../wording';
import type { TiledProperties } from './document';

/** The custom properties of a map or an object, by names in any case. */
export class Properties<Name extends string> {
  private readonly values = new Map<string, unknown>();

  /** Other tools' properties are let through, but not one that looks like a slip for a known name. */
  constructor(
    private readonly owner: string,
    list: TiledProperties,
    known: readonly Name[],
  ) {
    for (const { name, value } of list) {
      const meant = likelyMeant(name, known);
      if (meant === undefined) continue;
      if (plainName(meant) !== plainName(name)) refuse(owner, unknownWord('property', name, known));
      this.values.set(meant, value);
    }
  }

  text(name: Name): string | undefined {
    const value = this.values.get(name);
    return typeof value === 'string' || typeof value === 'number'
      ? String(value).trim() || undefined
      : undefined;
  }

  /** A new property in Tiled is a string unless its type is changed, so digits in a string count. */
  number(name: Name, range: Range, fallback: number): number {
    if (!this.values.has(name)) return fallback;
    const value = this.values.get(name);
    const isDigits = typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value);
    return conform(numberIn(range), isDigits ? Number(value) : value, `${this.owner}, property ${name}`);
  }
}
