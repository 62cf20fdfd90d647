import type { BossKind } from '../sim/read';
import { CARAPACE } from './bosses/carapace';
import { JUGGERNAUT } from './bosses/juggernaut';
import { LEVIATHAN } from './bosses/leviathan';
import { MAELSTROM } from './bosses/maelstrom';
import { RIVAL } from './bosses/rival';
import { SENTINEL } from './bosses/sentinel';

/** By sector. A route saved with no boss leads to the first of its pool. */
export const BOSS_POOLS: readonly (readonly BossKind[])[] = [
  // The Verge
  [SENTINEL, CARAPACE],
  // The Reach
  [JUGGERNAUT, LEVIATHAN],
  // The Maw
  [MAELSTROM, RIVAL],
];

export const BOSSES: readonly BossKind[] = BOSS_POOLS.flat();
