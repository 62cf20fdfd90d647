import { campaign } from '../sim/modes/campaign';
import { flood } from '../sim/modes/flood/flood';
import type { Content } from '../sim/read';

const PLAIN = { survival: false, dated: false, cursed: false };

export const MODES: Content['modes'] = {
  campaign: { ...PLAIN, name: 'Campaign', cursed: true, division: 'curse', rules: campaign() },
  daily: { ...PLAIN, name: 'Daily', dated: true, division: 'seed', rules: campaign() },
  flood: { ...PLAIN, name: 'Flood', survival: true, division: 'tide', rules: flood() },
};

/** For a stored record, whose mode this release may not know. */
export function isSurvival(mode: string): boolean {
  return Object.entries(MODES).some(([id, { survival }]) => id === mode && survival);
}

export function isCursed(mode: string): boolean {
  return Object.entries(MODES).some(([id, { cursed }]) => id === mode && cursed);
}
