import type { SwarmKind } from '../sim/read';
import { JUGGERNAUT } from './bosses/juggernaut';
import { MAELSTROM } from './bosses/maelstrom';
import { SENTINEL } from './bosses/sentinel';

/** By sector. A route saved with no boss leads to the first of its pool. */
export const BOSS_POOLS: readonly (readonly SwarmKind[])[] = [
  // The Verge
  [SENTINEL],
  // The Reach
  [JUGGERNAUT],
  // The Maw
  [MAELSTROM],
];

export const BOSSES: readonly SwarmKind[] = BOSS_POOLS.flat();
