// Each phase opens with a pattern that the boss has not shown before. Times are seconds, and angles radians.
import { boss } from '../sim/behaviours/bosses/boss';
import { charge } from '../sim/behaviours/bosses/charge';
import { curtain } from '../sim/behaviours/bosses/curtain';
import { inhale } from '../sim/behaviours/bosses/inhale';
import { nova } from '../sim/behaviours/bosses/nova';
import { quake } from '../sim/behaviours/bosses/quake';
import { bombard } from '../sim/behaviours/bosses/shells';
import { fling, gather, noose } from '../sim/behaviours/bosses/vortex';
import { fan, snipe, wheel } from '../sim/behaviours/enemies/gunfire';
import { FULL_TURN, type SwarmKind } from '../sim/read';
import { CHASER } from './swarm';

/** A boss opens an attack only from about where it can be seen, and follows one up from farther. */
const ON_SCREEN = 78;
const FOLLOW_UP = 130;
const BOSS_GUN = { range: ON_SCREEN, reach: 130, muzzleForce: 600_000 };

const FANS = fan({
  ...BOSS_GUN,
  warnSeconds: 0.8,
  restSeconds: 1,
  count: 6,
  spread: 1.25,
  volleys: 3,
  gapSeconds: 0.5,
  damage: 12,
  speed: 40,
});
const LANCE = snipe({
  ...BOSS_GUN,
  warnSeconds: 0.7,
  restSeconds: 0.9,
  volleys: 5,
  gapSeconds: 0.1,
  damage: 16,
  speed: 95,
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
  damage: 10,
  speed: 32,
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
  damage: 16,
  speed: 34,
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
  damage: 18,
  shove: 30,
});

const NOVA = nova({
  ...BOSS_GUN,
  warnSeconds: 1,
  restSeconds: 1,
  count: 72,
  damage: 21,
  speed: 62,
  large: true,
  muzzleForce: 0,
});

const RUN = { range: ON_SCREEN, speed: 90, length: 110, trample: 16, dazeSeconds: 2.2 };
const CHARGE = charge({ ...RUN, warnSeconds: 1.1, restSeconds: 1.3 });
const QUAKE = quake({
  range: 60,
  warnSeconds: 1,
  restSeconds: 0.9,
  radius: 32,
  bands: 2,
  bandWidth: 20,
  gapSeconds: 0.8,
  damage: 14,
  shove: 26,
});
const LUNGE = { ...RUN, range: FOLLOW_UP, speed: 105, length: 75, warnSeconds: 0.7 };
/** Three short charges, each aimed anew, and then it must get its breath back. */
const RAMPAGE = [0.05, 0.05, 1.8].map((restSeconds) => charge({ ...LUNGE, restSeconds }));
const MINED_CHARGE = charge({
  ...RUN,
  warnSeconds: 0.9,
  restSeconds: 0.4,
  mines: { gapSeconds: 0.25, fuseSeconds: 1.6, radius: 17, damage: 14, shove: 30 },
});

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

export const BOSSES: readonly SwarmKind[] = [
  {
    role: 'boss',
    id: 'sentinel',
    name: 'Sentinel',
    summary: 'Fills the field with fans of shots. There is always a way between them.',
    movement: 'steers',
    radius: 9,
    mass: 300,
    health: 17000,
    speed: 13,
    contactDamage: 20,
    orbs: 60,
    mind: boss({
      standOff: 48,
      phases: [
        [FANS, FANS, LANCE],
        [PINWHEEL, FANS, LANCE],
        [CURTAIN, CURTAIN, LANCE, PINWHEEL, FANS],
        [BOMBARDMENT, CURTAIN, FANS, BOMBARDMENT, PINWHEEL, LANCE],
      ],
    }),
  },
  {
    role: 'boss',
    id: 'juggernaut',
    name: 'Juggernaut',
    summary: 'Charges through both armies. Lead it into a rock, and dash through its rings of shots.',
    movement: 'steers',
    radius: 12,
    mass: 600,
    health: 31000,
    speed: 16,
    contactDamage: 20,
    orbs: 90,
    mind: boss({
      standOff: 34,
      phases: [
        [CHARGE],
        [QUAKE, CHARGE, NOVA, CHARGE, NOVA],
        [...RAMPAGE, NOVA, QUAKE, NOVA],
        [MINED_CHARGE, MINED_CHARGE, NOVA, QUAKE, ...RAMPAGE, NOVA],
      ],
    }),
  },
  {
    role: 'boss',
    id: 'maelstrom',
    name: 'Maelstrom',
    summary: 'Whirls the swarm round itself, then throws it at you. Dash through its rings of shots.',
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
  },
];
