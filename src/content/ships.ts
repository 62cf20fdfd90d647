import { mendNearbyTroops } from '../sim/behaviours/effects/army';
import { ramming, safeInRecoil } from '../sim/behaviours/effects/flight';
import type { ShipKind } from '../sim/read';
import { percent } from './wording';

const SPARE_REROLLS = 2;
const WISP_DAMAGE = 0.15;
const RECOIL_GRACE = { reloadShare: 0.3 };
const PROW = { cause: 'anvil', slowest: 24, damagePerSpeed: 0.55, throwFactor: 1.6, resistance: 2200 };
const MENDING = { range: 45, share: 0.05 };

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
  },
];
