import { boss } from '../../sim/behaviours/bosses/boss';
import { elusive, itsBall, piloted, standsDown } from '../../sim/behaviours/bosses/rival/rival';
import { airdrop, dogfight, muster, pitch, rake } from '../../sim/behaviours/bosses/rival/tactics';
import type { BossKind } from '../../sim/read';
import { CHASER } from '../swarm';
import { FOLLOW_UP, ON_SCREEN } from './common';

const STAND_OFF = 54;
const GUN = { damage: 10, speed: 88, reach: 110, muzzleForce: 200_000, reloadSeconds: 0.07 };

const THROW = { range: ON_SCREEN, standOff: STAND_OFF, reach: 95, restSeconds: 1 };
const PITCH = pitch({ ...THROW, warnSeconds: 3, aimSeconds: 0.9 });
const FASTBALL = pitch({ ...THROW, warnSeconds: 2, aimSeconds: 0.6, slot: 0 });
const TRIGGER = { range: ON_SCREEN, reach: GUN.reach, restSeconds: 0.8 };
const BURST = rake({ ...TRIGGER, warnSeconds: 0.5, seconds: 0.55, spread: 0.45 });
const RAKE = rake({ ...TRIGGER, warnSeconds: 0.7, seconds: 0.9, spread: 1.3 });
const DROP = { range: FOLLOW_UP, standOff: STAND_OFF, warnSeconds: 0.2, gapSeconds: 0.6, restSeconds: 0.5 };
const SQUADS = airdrop({ ...DROP, slots: [0, 1] });
const INVASION = airdrop({ ...DROP, slots: [2, 0, 1, 0], gapSeconds: 0.45 });
const LINE = muster({ range: ON_SCREEN, warnSeconds: 2.6, aimSeconds: 1, restSeconds: 0.6 });

export const RIVAL: BossKind = {
  role: 'boss',
  id: 'rival',
  name: 'Rival',
  summary:
    'A pilot like you. It dodges shots until it lifts a load: then throw, dash or charge into its ball.',
  hint: 'When it lifts a ball, throw, dash or charge into that',
  openHint: 'It is reeling: hit it with everything',
  tactic: 'wait',
  weakSpot: itsBall(),
  movement: 'steers',
  radius: 5,
  mass: 200,
  health: 14000,
  speed: 50,
  contactDamage: 10,
  orbs: 120,
  onBlow: elusive({ shut: { guns: 0.4, mass: 1 }, open: { guns: 0.8, mass: 1 } }),
  onDeath: standsDown(),
  mind: piloted({
    craft: { acceleration: 170, laden: 0.7, dashRechargeSeconds: 2, gun: GUN },
    grip: {
      bodies: 44,
      reach: 42,
      brood: CHASER,
      throwSpeed: 125,
      kick: 450_000,
      crash: { ship: 16, troop: 5 },
      burst: { share: 0.05, dazeSeconds: 2.2 },
    },
    army: {
      squads: ['lancer', 'gunner', 'bulwark'],
      troops: 14,
      pod: { fallSeconds: 1.1, radius: 17, damage: 14, speed: 50 },
      crash: { ship: 12, troop: 16 },
    },
    tactics: boss({
      standOff: STAND_OFF,
      gait: dogfight({ standOff: STAND_OFF }),
      phases: [
        [BURST, PITCH, BURST],
        [SQUADS, PITCH, RAKE, BURST, PITCH],
        [RAKE, SQUADS, LINE, BURST, PITCH, BURST, RAKE, PITCH],
        [INVASION, LINE, FASTBALL, RAKE, FASTBALL, BURST],
      ],
    }),
  }),
};
