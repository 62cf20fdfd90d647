import { boss } from '../../sim/behaviours/bosses/boss';
import { inhale } from '../../sim/behaviours/bosses/inhale';
import { fling, gather, noose } from '../../sim/behaviours/bosses/vortex';
import { fan, wheel } from '../../sim/behaviours/enemies/gunfire';
import { FULL_TURN, type BossKind } from '../../sim/read';
import { CHASER } from '../swarm';
import { BOSS_GUN, FOLLOW_UP, NOVA, ON_SCREEN } from './common';

const MUSTER = { reach: 85, brood: CHASER, plenty: 300 };
const GATHER = gather({ ...MUSTER, range: ON_SCREEN, warnSeconds: 0.6, seconds: 1.6, restSeconds: 0 });
const THROW = { range: FOLLOW_UP, speed: 95, muzzleForce: 900_000 };
const FLING = fling({ ...THROW, warnSeconds: 0.8, restSeconds: 0.3, spread: 1.1 });
const ERUPTION = fling({ ...THROW, warnSeconds: 1.2, restSeconds: 0.1, spread: FULL_TURN });
const SPIT = fan({
  ...BOSS_GUN,
  warnSeconds: 0.7,
  restSeconds: 1.1,
  count: 4,
  spread: 1,
  volleys: 2,
  gapSeconds: 0.6,
  damage: 8,
  speed: 34,
  large: true,
});
const HALOES = wheel({
  ...BOSS_GUN,
  range: FOLLOW_UP,
  warnSeconds: 0.6,
  restSeconds: 1.4,
  spokes: 14,
  twist: FULL_TURN / 28,
  volleys: 3,
  gapSeconds: 0.6,
  damage: 7,
  speed: 30,
  large: true,
  muzzleForce: 0,
});
const INHALE = inhale({
  range: ON_SCREEN,
  warnSeconds: 0.8,
  restSeconds: 0.9,
  reach: 95,
  seconds: 2,
  pull: 0.8,
  dragSpeed: 18,
  radius: 40,
  damage: 15,
  shove: 36,
});
const NOOSE = noose({
  ...MUSTER,
  range: ON_SCREEN,
  warnSeconds: 1,
  restSeconds: 0.3,
  radius: 30,
  seconds: 2.6,
});

export const MAELSTROM: BossKind = {
  role: 'boss',
  id: 'maelstrom',
  name: 'Maelstrom',
  summary: 'Whirls the swarm round itself, then throws it at you. Dash through its rings of shots.',
  hint: 'Catch what it throws, and throw it back',
  movement: 'steers',
  radius: 14,
  mass: 800,
  health: 34000,
  speed: 11,
  contactDamage: 16,
  orbs: 120,
  mind: boss({
    standOff: 56,
    phases: [
      [GATHER, FLING, FLING, SPIT, NOVA],
      [GATHER, ERUPTION, HALOES, NOVA, GATHER, FLING, SPIT, NOVA],
      [INHALE, NOVA, GATHER, FLING, FLING, NOVA, HALOES],
      [NOOSE, SPIT, NOVA, INHALE, NOVA, GATHER, ERUPTION, HALOES],
    ],
  }),
};
