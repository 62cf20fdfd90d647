import type { SwarmKind } from '../sim/world';

export const BOSSES: readonly SwarmKind[] = [
  {
    role: 'boss',
    id: 'sentinel',
    name: 'Sentinel',
    summary: 'Fires fans of shots.',
    movement: 'hunts',
    radius: 9,
    mass: 400,
    health: 3500,
    speed: 12,
    contactDamage: 20,
    orbs: 60,
  },
];
