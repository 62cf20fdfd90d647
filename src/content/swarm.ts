import { turret } from '../sim/combat/turret';
import { Layer } from '../sim/layers';
import type { SwarmKind } from '../sim/world';

export const SWARM: readonly SwarmKind[] = [
  {
    role: 'swarm',
    id: 'chaser',
    name: 'Chaser',
    summary: 'Heads for your ship. The bulk of every wall.',
    movement: 'hunts',
    radius: 1.25,
    mass: 4,
    health: 10,
    speed: 17,
    contactDamage: 6,
    orbs: 1,
  },
  {
    role: 'swarm',
    id: 'brute',
    name: 'Brute',
    summary: 'Barely shifts, and bowls over what is behind it when it does.',
    movement: 'hunts',
    radius: 2.6,
    mass: 16,
    health: 60,
    speed: 12,
    contactDamage: 14,
    orbs: 4,
  },
  {
    role: 'swarm',
    id: 'fixed-sniper',
    name: 'Fixed sniper',
    summary: 'Never moves. Locks its aim, shows the line, then fires.',
    movement: 'fixed',
    radius: 2,
    mass: 4,
    health: 10,
    speed: 0,
    contactDamage: 5,
    orbs: 3,
    behaviour: turret({
      team: 'enemy',
      targets: [Layer.Ship],
      range: 130,
      damage: 12,
      speed: 120,
      aimSeconds: 1,
      reloadSeconds: 4,
    }),
  },
];
