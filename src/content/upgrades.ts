import type { Upgrade } from '../sim/content';

export const UPGRADES: readonly Upgrade[] = [];
