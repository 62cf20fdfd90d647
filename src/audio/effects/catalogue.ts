import { ARMY_SOUNDS } from './armies';
import { BOSS_SOUNDS } from './bosses';
import { CUES } from './cues';
import type { Effect } from './effect';
import { FLOOD_SOUNDS } from './flood';
import { GRIP_SOUNDS } from './grip';
import { IMPACTS } from './impacts';
import { MOMENTS } from './moments';
import { RIVAL_SOUNDS } from './rival';
import { OBJECTIVE_SOUNDS } from './objectives';
import { SHIP_SOUNDS } from './ship';
import { TERRAIN_SOUNDS } from './terrain';
import { WEAPON_SOUNDS } from './weapons';

// They are synthesised in this order, so what is needed first comes first.
export const BATTLE_SOUNDS = {
  ...IMPACTS,
  ...WEAPON_SOUNDS,
  ...SHIP_SOUNDS,
  ...GRIP_SOUNDS,
  ...ARMY_SOUNDS,
  ...TERRAIN_SOUNDS,
  ...MOMENTS,
  ...BOSS_SOUNDS,
  ...RIVAL_SOUNDS,
  ...OBJECTIVE_SOUNDS,
  ...FLOOD_SOUNDS,
};
const CATALOGUE = { ...CUES, ...BATTLE_SOUNDS };

export type EffectName = keyof typeof CATALOGUE;

export const EFFECTS: Readonly<Record<EffectName, Effect>> = CATALOGUE;
