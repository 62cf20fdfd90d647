import { ARMY_SOUNDS } from './armies';
import { Rank, type Effect } from './effect';
import { GRIP_SOUNDS } from './grip';
import { SHIP_SOUNDS } from './ship';

/** A tritone down, and softer. */
const SHADOW = { pitch: Math.SQRT1_2, decibels: -4 };

function shadowOf({ layers, level, drive, room }: Effect): Effect {
  return {
    rank: Rank.Player,
    gap: 0.3,
    carries: true,
    level: level + SHADOW.decibels,
    drive,
    room,
    layers: layers.map((layer) => ({
      ...layer,
      pitch: [layer.pitch[0] * SHADOW.pitch, layer.pitch[1] * SHADOW.pitch],
    })),
  };
}

/** A rival does what the player does, and is heard as the player's shadow. */
export const RIVAL_SOUNDS = {
  'rival-grip': shadowOf(GRIP_SOUNDS.grip),
  'rival-throw': shadowOf(GRIP_SOUNDS.throw),
  'rival-dash': shadowOf(SHIP_SOUNDS.dash),
  'rival-rally': shadowOf(ARMY_SOUNDS.rally),
  'rival-charge': shadowOf(ARMY_SOUNDS.charge),
};
