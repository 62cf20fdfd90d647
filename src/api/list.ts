import { CONTENT } from '../content';
import type { ContentList } from './types';

function named(table: readonly { id: string; name: string }[]): { id: string; name: string }[] {
  return table.map(({ id, name }) => ({ id, name }));
}

/** The ids and names of the game's content. Ids are permanent. */
export function listContent(): ContentList {
  return {
    ships: named(CONTENT.ships),
    weapons: named(CONTENT.weapons),
    upgrades: named(CONTENT.upgrades),
    keystones: named(CONTENT.keystones),
    troops: named(CONTENT.troops),
    swarm: named(CONTENT.swarm),
    bosses: named(CONTENT.bosses),
    objectives: named(CONTENT.objectives),
    maps: named(CONTENT.sectors.flatMap(({ maps }) => maps)),
  };
}
