import { boss } from '../../sim/behaviours/bosses/boss';
import { charge } from '../../sim/behaviours/bosses/charge';
import { stumbles } from '../../sim/behaviours/bosses/crash';
import { quake } from '../../sim/behaviours/bosses/quake';
import type { BossKind } from '../../sim/read';
import { FOLLOW_UP, NOVA, ON_SCREEN } from './common';

const CRASH = { dazeSeconds: 2.2, toll: 0.04 };
const RUN = { ...CRASH, range: ON_SCREEN, speed: 90, length: 110, trample: 16 };
const CHARGE = charge({ ...RUN, warnSeconds: 1, restSeconds: 1 });
const RUBBLE = { count: 4, spread: 28, fuseSeconds: 1.1, radius: 14, damage: 20, shove: 30 };
const QUAKE = quake({
  range: 60,
  warnSeconds: 1,
  restSeconds: 0.9,
  radius: 32,
  bands: 2,
  bandWidth: 20,
  gapSeconds: 0.8,
  damage: 18,
  shove: 26,
});
const LUNGE = { ...RUN, rubble: RUBBLE, range: FOLLOW_UP, speed: 105, length: 75, warnSeconds: 0.7 };
/** Three short charges, each aimed anew, and then it must get its breath back. */
const RAMPAGE = [0.05, 0.05, 1.8].map((restSeconds) => charge({ ...LUNGE, restSeconds }));
const MINED_CHARGE = charge({
  ...RUN,
  rubble: RUBBLE,
  warnSeconds: 0.9,
  restSeconds: 0.4,
  mines: { gapSeconds: 0.25, fuseSeconds: 1.6, radius: 17, damage: 18, shove: 30 },
});

export const JUGGERNAUT: BossKind = {
  role: 'boss',
  id: 'juggernaut',
  name: 'Juggernaut',
  summary: 'Charges through both armies, and shrugs off shots until it runs into something that stands firm.',
  hint: 'Lead its charge into a rock, a pit or your line',
  openHint: 'It is dazed: hit it now',
  tactic: 'bait',
  movement: 'steers',
  radius: 12,
  mass: 600,
  health: 33000,
  speed: 16,
  contactDamage: 20,
  orbs: 90,
  onBlow: stumbles({ ...CRASH, shut: { guns: 0.45, mass: 0.55 }, open: { guns: 1.15, mass: 1 } }),
  mind: boss({
    standOff: 34,
    phases: [
      [CHARGE, CHARGE, NOVA],
      [QUAKE, CHARGE, NOVA, MINED_CHARGE, NOVA],
      [...RAMPAGE, NOVA, QUAKE, NOVA],
      [MINED_CHARGE, MINED_CHARGE, NOVA, QUAKE, ...RAMPAGE, NOVA],
    ],
  }),
};
