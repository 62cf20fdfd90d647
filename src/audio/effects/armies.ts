import { chime, clang, glide, hiss, horn, rumble, thump } from '../synthesis/recipe';
import { Rank, type Effect } from './effect';

const DISTANT = { rank: Rank.Background, gap: 0.13, variation: 2 };
const NOTABLE = { rank: Rank.Action, gap: 0.16, variation: 1 };
const ORDER = { rank: Rank.Player, gap: 0.15, carries: true, drive: 1.5, room: 0.6 };

/** Troops, structures and the swarm. Threats stand above the noise of the lanes. */
export const ARMY_SOUNDS = {
  melee: { ...DISTANT, level: -32, layers: [...clang(740, 0.09), hiss(1500, 5000, 0.025, { gain: 2 })] },
  troopShot: { ...DISTANT, level: -33, layers: [glide('triangle', 900, 380, 0.06)] },
  siegeShot: { ...DISTANT, level: -28, layers: [thump(240, 0.12), hiss(400, 1600, 0.1)] },
  mend: {
    ...DISTANT,
    gap: 0.5,
    variation: 0,
    level: -34,
    layers: chime('G5 C6', 0.06, 0.14, { wave: 'sine' }),
  },
  allyDown: { ...NOTABLE, level: -25, layers: [glide('triangle', 660, 220, 0.25), rumble(500, 0.15)] },
  enemyTroopDown: {
    ...NOTABLE,
    level: -21,
    drive: 1.8,
    layers: [thump(260, 0.12), ...clang(330, 0.25, { gain: 0.6 }), hiss(1200, 4500, 0.14)],
  },
  pylonShot: { ...NOTABLE, level: -24, layers: [glide('square', 420, 120, 0.2, { lowpass: 1600 })] },
  pylonHit: { ...NOTABLE, level: -26, layers: [...clang(196, 0.3), hiss(800, 3000, 0.04)] },
  swarmShot: {
    ...NOTABLE,
    level: -25,
    layers: [glide('saw', 520, 1250, 0.11, { lowpass: 2600 }), glide('sine', 550, 1330, 0.11)],
  },
  telegraph: {
    ...NOTABLE,
    gap: 0.4,
    level: -29,
    layers: [glide('triangle', 500, 1000, 0.08, { attack: 0.25 })],
  },
  teleport: { ...NOTABLE, level: -27, layers: [glide('sine', 500, 2200, 0.2, { flutter: 0.05 })] },
  /** A call, and then shields locking one after another. */
  rally: {
    ...ORDER,
    level: -17,
    layers: [
      ...horn('E3 A3', 0.11, 0.2),
      ...[0.26, 0.32, 0.38].flatMap((at) => [
        thump(240, 0.06, { at }),
        ...clang(440, 0.1, { at, gain: 0.4 }),
      ]),
    ],
  },
  charge: {
    ...ORDER,
    duck: 0.3,
    level: -15,
    layers: [
      ...horn('A3 E4', 0.08, 0.1, { lowpass: 2400 }),
      ...horn('A3 E4 A4', 0, 0.5, { at: 0.16, lowpass: 2400, gain: 0.6 }),
      rumble(320, 0.7, { at: 0.1, attack: 0.08, flutter: 0.085 }),
    ],
  },
  podLaunch: {
    rank: Rank.Player,
    gap: 0.1,
    carries: true,
    level: -21,
    layers: [thump(300, 0.08), glide('sine', 1900, 480, 0.35, { attack: 0.2, grit: 0.7, gain: 0.6 })],
  },
  podLand: {
    rank: Rank.Moment,
    gap: 0.1,
    variation: 0.5,
    carries: true,
    level: -14,
    drive: 2,
    room: 0.7,
    layers: [
      thump(170, 0.4, { gain: 1.3 }),
      rumble(550, 0.45),
      ...clang(147, 0.5, { gain: 0.6 }),
      hiss(2500, 6000, 0.25, { at: 0.28, attack: 0.04, gain: 0.35 }),
    ],
  },
  enemyPodLand: {
    ...NOTABLE,
    level: -20,
    drive: 2,
    layers: [thump(150, 0.3), rumble(380, 0.35), ...horn('E3', 0, 0.3, { at: 0.1, gain: 0.4 })],
  },
} satisfies Record<string, Effect>;
