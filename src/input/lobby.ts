// Which presses seat a second pilot. Those that only move about a menu or leave it never do, so that a lone player
// can still change devices.
import { actionOf, type Bindings, isReservedKey, PAD, SECOND_KEYS } from './bindings';
import { directionOfKey, type MenuAction } from './menuRepeat';
import type { Device } from './pilot';
import type { Station } from './seat';

/** A screen on which a second pilot can join. */
export interface Lobby {
  /** Whether a run is waiting for them. The first pilot then keeps to the device in hand. */
  isMidRun: boolean;
  /** If given, it gets what they press there instead of the menu. */
  onMenu?: (action: MenuAction) => void;
}

export function isJoiningButton(button: number): boolean {
  return button !== PAD.east && button < PAD.up;
}

/** Where a key would seat the second pilot, given the device that the first is using. */
export function stationJoinedBy(code: string, first: Device, keys: Bindings<string>): Station | null {
  if (isReservedKey(code) || directionOfKey(keys, code)) return null;
  if (first === 'gamepad' || first === 'touch') return 'desk';
  return actionOf(SECOND_KEYS, code) ? 'keys' : null;
}
