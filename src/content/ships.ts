import { mendNearbyTroops } from '../sim/behaviours/effects/army';
import { ramming, safeInRecoil } from '../sim/behaviours/effects/flight';
import {
  bringsGuards,
  chargeRefillsGrip,
  lineFollows,
  throwBursts,
} from '../sim/behaviours/effects/signatures';
import type { ShipKind } from '../sim/read';
import { percent } from './wording';

const SPARE_REROLLS = 2;
const WISP_DAMAGE = 0.15;
const RECOIL_GRACE = { reloadShare: 0.3 };
const PROW = { cause: 'anvil', slowest: 24, damagePerSpeed: 0.55, throwFactor: 1.6, resistance: 2200 };
const MENDING = { range: 45, share: 0.05 };
const HERON = { fireRate: 0.2, orbRange: 0.6 };
const WARDEN_SUPPLY = 0.2;

const SNATCH = { gripStrength: 0.6, gripRefill: 2.5 };
const PILE_DRIVER = { gripStrength: 1.4, gripRefill: 0.65 };
const HARPOON = { gripReach: 2.2, gripSpread: 0.45, throwSpeed: 1.3 };
const GUARDS = 4;

/** Scenarios fly the first, so its rule leaves physics and damage alone. */
export const SHIPS: readonly ShipKind[] = [
  {
    role: 'ship',
    id: 'vanguard',
    name: 'Vanguard',
    summary: `Balanced and adaptable: it has ${SPARE_REROLLS} more rerolls.`,
    radius: 2.5,
    mass: 2,
    health: 100,
    speed: 55,
    acceleration: 180,
    weapon: 'pulse',
    stats: { rerolls: SPARE_REROLLS },
    signature: {
      verb: 'rally',
      name: 'One-two',
      summary: 'Sounding a charge refills its grip at once.',
      effects: [chargeRefillsGrip()],
    },
  },
  {
    role: 'ship',
    id: 'wisp',
    name: 'Wisp',
    summary: `Flies by recoil, deals ${percent(WISP_DAMAGE)} more damage, and cannot be hurt for the first ${percent(RECOIL_GRACE.reloadShare)} of each reload.`,
    radius: 2.1,
    mass: 1.4,
    health: 90,
    speed: 58,
    acceleration: 190,
    weapon: 'scatter',
    stats: { damage: WISP_DAMAGE },
    effects: [safeInRecoil(RECOIL_GRACE)],
    signature: {
      verb: 'grip',
      name: 'Snatch',
      summary: `It lifts ${percent(1 - SNATCH.gripStrength)} less, but refills ×${SNATCH.gripRefill} as fast.`,
      factors: SNATCH,
    },
  },
  {
    role: 'ship',
    id: 'anvil',
    name: 'Anvil',
    summary: 'A heavy ram: whatever it flies into at speed is crushed and thrown.',
    radius: 3.1,
    mass: 5,
    health: 160,
    speed: 49,
    acceleration: 145,
    weapon: 'rail',
    effects: [ramming(PROW)],
    signature: {
      verb: 'grip',
      name: 'Pile Driver',
      summary: `It lifts ${percent(PILE_DRIVER.gripStrength - 1)} more, and its throw bursts where it strikes. It refills ${percent(1 - PILE_DRIVER.gripRefill)} slower.`,
      factors: PILE_DRIVER,
      effects: [throwBursts({ radius: 22, speed: 45 })],
    },
  },
  {
    role: 'ship',
    id: 'shepherd',
    name: 'Shepherd',
    summary: `A carrier: troops within ${MENDING.range} regain ${percent(MENDING.share)} of their health a second.`,
    radius: 2.9,
    mass: 3,
    health: 110,
    speed: 52,
    acceleration: 165,
    weapon: 'mortar',
    effects: [mendNearbyTroops(MENDING)],
    signature: {
      verb: 'rally',
      name: 'Escort',
      summary: 'Its line marches with it, and keeps its facing.',
      effects: [lineFollows({ speed: 26 })],
    },
  },
  {
    role: 'ship',
    id: 'heron',
    name: 'Heron',
    summary: `Fast and frail. It fires ${percent(HERON.fireRate)} faster, and draws orbs from ${percent(HERON.orbRange)} farther.`,
    radius: 2.3,
    mass: 1.8,
    health: 85,
    speed: 62,
    acceleration: 185,
    weapon: 'seekers',
    stats: HERON,
    signature: {
      verb: 'grip',
      name: 'Harpoon',
      summary: `Its grip is narrow but reaches ×${HARPOON.gripReach} as far, and throws ${percent(HARPOON.throwSpeed - 1)} faster.`,
      factors: HARPOON,
    },
  },
  {
    role: 'ship',
    id: 'warden',
    name: 'Warden',
    summary: `A slow fortress that fights at arm’s length, and gathers ${percent(WARDEN_SUPPLY)} more supply.`,
    radius: 3,
    mass: 4,
    health: 130,
    speed: 48,
    acceleration: 160,
    weapon: 'flail',
    stats: { supply: WARDEN_SUPPLY },
    signature: {
      verb: 'rally',
      name: 'Retinue',
      summary: `It can call a line anywhere: ${GUARDS} Bulwarks land in each, and leave when it ends.`,
      stats: { guards: GUARDS },
      effects: [bringsGuards({ troop: 'bulwark' })],
    },
  },
];
