import type { Range } from '../limits';
import { conform, numberIn, refuse } from '../schema';
import { likelyMeant, plainName, unknownWord } from '../wording';
import type { TiledProperties } from './document';

const OBJECT_IDS = { min: 0, max: 1e9, whole: true };

/** The custom properties of a map or an object, by names in any case. */
export class Properties<Name extends string> {
  private readonly given = new Map<string, TiledProperties[number]>();

  /**
   * Other tools' properties are let through, but not one that looks like a slip for a known name. Those of a
   * tile are not suspected, since a tileset may be shared with other games.
   */
  constructor(
    private readonly owner: string,
    own: TiledProperties,
    known: readonly Name[],
    inherited: TiledProperties = [],
  ) {
    for (const property of inherited) {
      const meant = known.find((name) => plainName(name) === plainName(property.name));
      if (meant !== undefined) this.given.set(meant, property);
    }
    for (const property of own) {
      const { name } = property;
      const meant = likelyMeant(name, known);
      if (meant === undefined) continue;
      if (plainName(meant) !== plainName(name)) refuse(owner, unknownWord('property', name, known));
      this.given.set(meant, property);
    }
  }

  /** The id that a property of Tiled's type "object" points to, which is 0 while it points to nothing. */
  reference(name: Name): number | undefined {
    if (this.given.get(name)?.type !== 'object') return undefined;
    return this.number(name, OBJECT_IDS, 0);
  }

  text(name: Name): string | undefined {
    const value = this.given.get(name)?.value;
    return typeof value === 'string' || typeof value === 'number'
      ? String(value).trim() || undefined
      : undefined;
  }

  /** As `text`, with a tick box read as the word that a TMX file holds for it. */
  written(name: Name): string | undefined {
    const value = this.given.get(name)?.value;
    return typeof value === 'boolean' ? String(value) : this.text(name);
  }

  /** A new property in Tiled is a string unless its type is changed, so digits in a string count. */
  number(name: Name, range: Range, fallback: number): number {
    if (!this.given.has(name)) return fallback;
    const value = this.given.get(name)?.value;
    const isDigits = typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value);
    return conform(numberIn(range), isDigits ? Number(value) : value, `${this.owner}, property ${name}`);
  }
}
