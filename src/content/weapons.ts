import { launchShot } from '../sim/combat/shots';
import type { Weapon } from '../sim/content';

const numbers = {
  damage: 10,
  reloadSeconds: 0.16,
  count: 1,
  speed: 170,
  range: 90,
  spread: 0,
  knockback: 10,
  muzzleForce: 2500,
  area: 0,
  pierce: 0,
};
const fire: Weapon['fire'] = (world, volley) => {
  launchShot(world, {
    ...volley,
    look: 'pulse',
    by: 'ship',
    seconds: volley.range / volley.speed,
    radius: 0.9,
  });
};

export const WEAPONS: readonly Weapon[] = [
  {
    id: 'pulse',
    name: 'Pulse',
    summary: 'A steady push.',
    levels: [numbers],
    needsTarget: true,
    fire,
    evolution: {
      id: 'torrent',
      name: 'Torrent',
      summary: 'A river of shots.',
      needs: 'overclock',
      numbers,
      fire,
    },
  },
];
