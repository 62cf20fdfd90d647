import { boss } from '../../sim/behaviours/bosses/boss';
import { broadside, coil, fence } from '../../sim/behaviours/bosses/chain/attacks';
import { chained } from '../../sim/behaviours/bosses/chain/chain';
import { breaksItsChain, dropsItsChain, linked, neck, plated } from '../../sim/behaviours/bosses/chain/cuts';
import { slither } from '../../sim/behaviours/bosses/chain/swim';
import { hide } from '../../sim/behaviours/bosses/guard';
import { fan } from '../../sim/behaviours/enemies/gunfire';
import type { BossKind, SwarmKind } from '../../sim/read';
import { CHASER } from '../swarm';
import { BOSS_GUN, FOLLOW_UP, ON_SCREEN } from './common';

const STAND_OFF = 50;

const PEN = { range: ON_SCREEN, warnSeconds: 0.8, restSeconds: 0.2, speed: 72, brood: CHASER, plenty: 60 };
const COIL = coil({ ...PEN, radius: [31, 29], seconds: 4.5 });
const CRUSH = coil({ ...PEN, radius: [33, 19], seconds: 5.4 });
const FENCE = fence({
  range: ON_SCREEN,
  warnSeconds: 0.8,
  restSeconds: 0.2,
  speed: 95,
  length: 125,
  lead: 18,
  lieSeconds: 0.5,
});
const BROADSIDE = broadside({
  range: FOLLOW_UP,
  warnSeconds: 0.9,
  restSeconds: 0.9,
  every: 2,
  damage: 16,
  speed: 62,
  reach: 56,
  muzzleForce: 60_000,
});
const SPIT = fan({
  ...BOSS_GUN,
  warnSeconds: 0.6,
  restSeconds: 1.4,
  count: 5,
  spread: 0.9,
  volleys: 2,
  gapSeconds: 0.4,
  damage: 16,
  speed: 54,
  large: true,
});

const LINK: SwarmKind = {
  role: 'part',
  id: 'leviathan-link',
  name: 'Leviathan link',
  summary: 'Shrugs off shots, and breaks under thrown mass.',
  movement: 'steers',
  radius: 3.6,
  mass: 60,
  health: 450,
  speed: 0,
  contactDamage: 12,
  orbs: 1,
  mind: linked(),
  onBlow: plated({ share: 0.3, charged: 0.4 }),
  onDeath: breaksItsChain(),
};

export const LEVIATHAN: BossKind = {
  role: 'boss',
  id: 'leviathan',
  name: 'Leviathan',
  summary:
    'Pens you in with its chain. Throw mass at a link, or grip one and wrench it aside: all behind the break is lost.',
  hint: 'Throw the swarm through its chain, near the head',
  movement: 'steers',
  radius: 7.5,
  mass: 500,
  health: 38000,
  speed: 36,
  contactDamage: 20,
  orbs: 90,
  parts: [LINK],
  weakSpot: neck({ place: 3 }),
  // Mass is for the chain. Were the head as soft, there would be no call to aim anywhere else.
  onBlow: hide({ shut: { guns: 0.8, mass: 0.3 }, open: { guns: 1.3, mass: 0.6 } }),
  onDeath: dropsItsChain(),
  mind: chained({
    link: LINK,
    links: 26,
    spacing: 7,
    growSeconds: 0.07,
    head: boss({
      standOff: STAND_OFF,
      gait: slither({ standOff: STAND_OFF }),
      phases: [
        [SPIT, COIL, SPIT],
        [FENCE, SPIT, COIL, SPIT],
        [BROADSIDE, COIL, BROADSIDE, SPIT, FENCE],
        [CRUSH, BROADSIDE, SPIT, FENCE, BROADSIDE, FENCE],
      ],
    }),
  }),
};
