import type { ShipKind } from '../sim/world';

export const SHIPS: readonly ShipKind[] = [
  {
    role: 'ship',
    id: 'vanguard',
    name: 'Vanguard',
    summary: 'Balanced and steady.',
    radius: 2.5,
    mass: 2,
    health: 100,
    speed: 55,
    acceleration: 180,
    weapon: 'pulse',
    stats: { rerolls: 2 },
  },
];
