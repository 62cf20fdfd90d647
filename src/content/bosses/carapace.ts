import { shedsAll, wearSwarm } from '../../sim/behaviours/bosses/armour';
import { bristle, roll, slab } from '../../sim/behaviours/bosses/armourAttacks';
import { boss } from '../../sim/behaviours/bosses/boss';
import { hide } from '../../sim/behaviours/bosses/guard';
import { wheel } from '../../sim/behaviours/enemies/gunfire';
import { type BossKind, FULL_TURN } from '../../sim/read';
import { CHASER } from '../swarm';
import { BOSS_GUN, FOLLOW_UP, NOVA, ON_SCREEN } from './common';

const THROW = { range: ON_SCREEN, width: 20, speed: 140, damage: 36, muzzleForce: 600_000 };
const SLAB = slab({ ...THROW, warnSeconds: 0.9, restSeconds: 0.9 });
/** Three narrow slabs, each aimed anew. */
const FLURRY = [0, 0, 1].map((restSeconds) =>
  slab({ ...THROW, range: FOLLOW_UP, width: 13, warnSeconds: 0.55, restSeconds }),
);
const ROLL = roll({ range: ON_SCREEN, warnSeconds: 1, restSeconds: 0.6, speed: 62, length: 85, damage: 32 });
const BRISTLE = bristle({
  range: ON_SCREEN,
  warnSeconds: 1,
  restSeconds: 0.8,
  radius: 56,
  seconds: 3,
  damage: 30,
});
const QUILLS = wheel({
  ...BOSS_GUN,
  warnSeconds: 0.7,
  restSeconds: 0.3,
  spokes: 12,
  twist: FULL_TURN / 24,
  volleys: 2,
  gapSeconds: 0.5,
  damage: 26,
  speed: 52,
  muzzleForce: 0,
});

export const CARAPACE: BossKind = {
  role: 'boss',
  id: 'carapace',
  name: 'Carapace',
  summary: 'Wears the swarm as armour, and feels every body that you tear or knock off it.',
  hint: 'Grip its armour off, and throw it back',
  openHint: 'The core is bare: hit it now',
  movement: 'steers',
  radius: 7,
  girth: 31,
  mass: 300,
  health: 15000,
  speed: 12,
  contactDamage: 20,
  orbs: 60,
  onBlow: hide({ shut: { guns: 0.65, mass: 0.5, slams: 0.3 }, open: { guns: 1.05, mass: 0.9 } }),
  onDeath: shedsAll(),
  mind: boss({
    standOff: 54,
    upkeep: wearSwarm({
      brood: CHASER,
      count: 260,
      growth: { whole: 12, broken: 110 },
      toll: 0.00045,
      bareSeconds: 3.5,
    }),
    phases: [
      [SLAB, SLAB, QUILLS, BRISTLE],
      [ROLL, QUILLS, ...FLURRY, BRISTLE],
      [...FLURRY, NOVA, ROLL, QUILLS, BRISTLE],
      [QUILLS, ROLL, ROLL, NOVA, ...FLURRY, BRISTLE, NOVA],
    ],
  }),
};
