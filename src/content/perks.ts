// Permanent upgrades. They are modest on purpose: the campaign can be won without any.
import type { Perk, Stats } from '../sim/read';
import { percent } from './wording';

export interface PerkEntry extends Perk {
  /** The id of the upgrade whose icon it shares. */
  icon: string;
}

interface PerkPlan {
  id: string;
  name: string;
  icon: string;
  stat: keyof Stats;
  /** For each rank. */
  gain: number;
  text: (gain: number) => string;
  prices: readonly number[];
}

const PLANS: readonly PerkPlan[] = [
  {
    id: 'reinforced-frame',
    name: 'Reinforced Frame',
    icon: 'plating',
    stat: 'hull',
    gain: 5,
    text: (gain) => `+${gain} hull`,
    prices: [40, 90, 160, 260],
  },
  {
    id: 'tuned-barrels',
    name: 'Tuned Barrels',
    icon: 'heavy-rounds',
    stat: 'damage',
    gain: 0.03,
    text: (gain) => `+${percent(gain)} weapon damage`,
    prices: [50, 110, 190, 300],
  },
  {
    id: 'dense-slugs',
    name: 'Dense Slugs',
    icon: 'impact-driver',
    stat: 'knockback',
    gain: 0.05,
    text: (gain) => `+${percent(gain)} knockback`,
    prices: [40, 100, 180],
  },
  {
    id: 'quick-coils',
    name: 'Quick Coils',
    icon: 'capacitor',
    stat: 'dashRecharge',
    gain: 0.05,
    text: (gain) => `Dash recharges ${percent(gain)} faster`,
    prices: [40, 100, 180],
  },
  {
    id: 'salvage-net',
    name: 'Salvage Net',
    icon: 'magnet',
    stat: 'orbRange',
    gain: 0.1,
    text: (gain) => `+${percent(gain)} orb range`,
    prices: [25, 70, 140],
  },
  {
    id: 'supply-lines',
    name: 'Supply Lines',
    icon: 'logistics',
    stat: 'supply',
    gain: 0.05,
    text: (gain) => `+${percent(gain)} supply`,
    prices: [50, 110, 200],
  },
  {
    id: 'academy',
    name: 'Academy',
    icon: 'veterans',
    stat: 'troopHealth',
    gain: 0.04,
    text: (gain) => `+${percent(gain)} troop health`,
    prices: [40, 90, 160, 260],
  },
  {
    id: 'second-opinion',
    name: 'Second Opinion',
    icon: 'data-siphon',
    stat: 'rerolls',
    gain: 1,
    text: (gain) => `+${gain} reroll a run`,
    prices: [80, 200, 360],
  },
];

export const PERKS: readonly PerkEntry[] = PLANS.map(({ stat, gain, text, ...perk }) => ({
  ...perk,
  summary: `${text(gain)} for each rank.`,
  stats: { [stat]: gain },
}));
