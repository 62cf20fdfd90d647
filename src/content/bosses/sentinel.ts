import { boss } from '../../sim/behaviours/bosses/boss';
import { curtain } from '../../sim/behaviours/bosses/curtain';
import { turnPlates, wearsPlates } from '../../sim/behaviours/bosses/plates';
import { bombard } from '../../sim/behaviours/bosses/shells';
import { fan, snipe, wheel } from '../../sim/behaviours/enemies/gunfire';
import type { BossKind } from '../../sim/read';
import { BOSS_GUN } from './common';

const FANS = fan({
  ...BOSS_GUN,
  warnSeconds: 0.8,
  restSeconds: 1,
  count: 6,
  spread: 1.25,
  volleys: 3,
  gapSeconds: 0.5,
  damage: 28,
  speed: 54,
});
const LANCE = snipe({
  ...BOSS_GUN,
  warnSeconds: 0.7,
  restSeconds: 0.9,
  volleys: 5,
  gapSeconds: 0.1,
  damage: 34,
  speed: 135,
  large: true,
});
const PINWHEEL = wheel({
  ...BOSS_GUN,
  warnSeconds: 0.9,
  restSeconds: 1,
  spokes: 5,
  twist: 0.13,
  volleys: 16,
  gapSeconds: 0.2,
  damage: 26,
  speed: 44,
  muzzleForce: 0,
});
const CURTAIN = curtain({
  ...BOSS_GUN,
  warnSeconds: 1,
  restSeconds: 0.5,
  count: 13,
  step: 0.09,
  door: 0.42,
  offset: 0.45,
  damage: 34,
  speed: 46,
  large: true,
});
const BOMBARDMENT = bombard({
  ...BOSS_GUN,
  warnSeconds: 0.3,
  restSeconds: 0.6,
  count: 7,
  gapSeconds: 0.4,
  fuseSeconds: 1.1,
  radius: 12,
  damage: 38,
  shove: 30,
});

export const SENTINEL: BossKind = {
  role: 'boss',
  id: 'sentinel',
  name: 'Sentinel',
  summary: 'Fills the field with shots from behind turning plates, which only thrown mass knocks off.',
  hint: 'Throw the swarm to knock off its plates',
  movement: 'steers',
  radius: 9,
  mass: 300,
  health: 18000,
  speed: 13,
  contactDamage: 20,
  orbs: 60,
  onBlow: wearsPlates({
    onPlate: { guns: 0.3, mass: 0.75 },
    inGap: { guns: 1.1, mass: 1 },
    bears: 0.006,
    toll: 0.02,
  }),
  mind: boss({
    standOff: 48,
    upkeep: turnPlates({ spins: [0.2, -0.3, 0.4, -0.5], regrowSeconds: 18 }),
    phases: [
      [FANS, FANS, LANCE],
      [PINWHEEL, FANS, LANCE],
      [CURTAIN, CURTAIN, LANCE, PINWHEEL, FANS],
      [BOMBARDMENT, CURTAIN, FANS, BOMBARDMENT, PINWHEEL, LANCE],
    ],
  }),
};
