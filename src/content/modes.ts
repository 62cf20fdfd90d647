import { campaign } from '../sim/modes/campaign';
import { flood } from '../sim/modes/flood';
import type { Content } from '../sim/read';

export const MODES: Content['modes'] = {
  campaign: { name: 'Campaign', survival: false, rules: campaign() },
  daily: { name: 'Daily', survival: false, rules: campaign() },
  flood: { name: 'Flood', survival: true, rules: flood() },
};
