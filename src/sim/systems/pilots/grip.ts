import { NONE } from '../../physics/bodies';
import { isPassive, positionOf, shipIndex } from '../../state/body';
import type { Command } from '../../state/input';
import type { Player, World } from '../../state/world';
import { TICK_SECONDS } from '../../time';
import { catchThrow } from './catch';
import { aimGrip } from './gripAim';
import { hurl } from './heave';
import { carry, lift, switchOff, weighLoad } from './load';
import { followThrow, throwLoad, throwPathOf } from './throw';

// The grip: hold to draw bodies into a ball before the ship, and let go to throw it. Forces do all of it, so a
// load is as solid, and as much at the mercy of rocks, as any other body.

const HOLD_SECONDS = 6;
const REFILL_SECONDS = 5;
/** The share of the charge that the lightest throw spends. A full one spends it all. */
const LEAST_COST = 0.4;
/** Its own troops are lifted only this soon after the press, or a pilot on the way to a herd would scoop them up. */
const SPENT_FOR_TROOPS = 0.08;

export function workGrip(world: World, player: Player, command: Command): void {
  const { grip } = player.ship;
  const ship = shipIndex(world, player);
  followThrow(world, player);
  if (ship === NONE || isPassive(world, ship)) return switchOff(world, grip);

  if (!grip.isOn) awaitPress(world, player, command.grab);
  if (!grip.isOn) return;
  grip.charge = Math.max(0, grip.charge - TICK_SECONDS / (HOLD_SECONDS * player.stats.gripHold));
  const isLettingGo = !command.grab || grip.charge === 0;
  if (grip.heaved !== NONE) return isLettingGo ? hurl(world, player) : undefined;
  if (command.autoAim) aimGrip(world, player);
  weighLoad(world, player);
  if (isLettingGo) return letGo(world, player);
  catchThrow(world, player);
  lift(world, player, grip.charge > 1 - SPENT_FOR_TROOPS / player.stats.gripHold);
  carry(world, player);
}

function awaitPress(world: World, player: Player, pressed: boolean): void {
  const { grip } = player.ship;
  const where = { seat: player.seat, ...positionOf(world, shipIndex(world, player)) };
  if (grip.charge < 1) {
    grip.charge = Math.min(1, grip.charge + (TICK_SECONDS * player.stats.gripRefill) / REFILL_SECONDS);
    if (grip.charge === 1) world.raised.push({ type: 'gripReady', ...where });
  }
  if (!pressed) {
    grip.press = 'none';
  } else if (grip.press !== 'used' && grip.charge === 1) {
    grip.press = 'used';
    grip.isOn = true;
    world.raised.push({ type: 'grip', ...where });
  } else if (grip.press === 'none') {
    grip.press = 'waiting';
    world.raised.push({ type: 'gripRefused', ...where });
  }
}

function letGo(world: World, player: Player): void {
  const { grip } = player.ship;
  if (throwPathOf(world, player)) {
    grip.charge *= (1 - LEAST_COST) * (1 - grip.fullness);
    throwLoad(world, player);
  }
  switchOff(world, grip);
}
