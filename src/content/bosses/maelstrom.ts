import { boss } from '../../sim/behaviours/bosses/boss';
import { chokes, inhale } from '../../sim/behaviours/bosses/inhale';
import { fling, gather, noose } from '../../sim/behaviours/bosses/vortex';
import { fan, wheel } from '../../sim/behaviours/enemies/gunfire';
import { FULL_TURN, type BossKind } from '../../sim/read';
import { CHASER } from '../swarm';
import { BOSS_GUN, FOLLOW_UP, LATE_NOVA, ON_SCREEN } from './common';

const MUSTER = { reach: 85, brood: CHASER, plenty: 300 };
const GATHER = gather({ ...MUSTER, range: ON_SCREEN, warnSeconds: 0.6, seconds: 1.6, restSeconds: 0 });
const THROW = { range: FOLLOW_UP, speed: 110, damage: 16, muzzleForce: 900_000 };
const FLING = fling({ ...THROW, warnSeconds: 0.7, restSeconds: 0, spread: 1.1 });
const ERUPTION = fling({ ...THROW, warnSeconds: 1.2, restSeconds: 0.1, spread: FULL_TURN });
const SPIT = fan({
  ...BOSS_GUN,
  warnSeconds: 0.7,
  restSeconds: 0.4,
  count: 4,
  spread: 1,
  volleys: 2,
  gapSeconds: 0.6,
  damage: 13,
  speed: 34,
  large: true,
});
const HALOES = wheel({
  ...BOSS_GUN,
  range: FOLLOW_UP,
  warnSeconds: 0.6,
  restSeconds: 0.3,
  spokes: 18,
  twist: FULL_TURN / 36,
  volleys: 3,
  gapSeconds: 0.6,
  damage: 12,
  speed: 30,
  large: true,
  muzzleForce: 0,
});
const INHALE = inhale({
  range: ON_SCREEN,
  warnSeconds: 0.8,
  restSeconds: 0.4,
  reach: 95,
  seconds: 2.5,
  pull: 0.8,
  dragSpeed: 12,
  radius: 40,
  damage: 20,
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
  summary: 'Whirls the swarm round itself and throws it at you. When it inhales, a throw chokes it.',
  hint: 'Dam what it throws, and save your grip until it inhales',
  openHint: 'Its maw is open: throw the swarm down it',
  tactic: 'wait',
  movement: 'steers',
  radius: 14,
  mass: 800,
  health: 36000,
  speed: 11,
  contactDamage: 16,
  orbs: 120,
  onBlow: chokes({
    shut: { guns: 0.4, mass: 0.55 },
    open: { guns: 0.7, mass: 1.3 },
    chokesOn: 0.008,
    toll: 0.05,
    dazeSeconds: 2,
  }),
  mind: boss({
    standOff: 56,
    phases: [
      [GATHER, FLING, FLING, INHALE, LATE_NOVA, SPIT],
      [GATHER, ERUPTION, INHALE, HALOES, LATE_NOVA, GATHER, FLING, INHALE, LATE_NOVA],
      [INHALE, HALOES, LATE_NOVA, GATHER, FLING, FLING],
      [NOOSE, LATE_NOVA, INHALE, SPIT, LATE_NOVA, GATHER, ERUPTION, INHALE, HALOES, LATE_NOVA],
    ],
  }),
};
