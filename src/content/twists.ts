import type { Twist } from '../sim/content';

export const TWISTS: readonly Twist[] = [
  { id: 'flood-tide', name: 'Flood tide', summary: '30% more swarm.', stats: { spawnRate: 0.3 } },
];
export const CURSES: readonly Twist[] = [];
