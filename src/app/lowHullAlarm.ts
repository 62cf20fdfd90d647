import { shipIndices, ticksIn, type World } from '../sim/read';

/** At or under this share of their health, the hull and the Core raise an alarm. */
export const LOW_HEALTH_SHARE = 0.3;
/** A hull can stay low for minutes, and a sound that went on so long would only annoy. */
const ALARM_TICKS = ticksIn(6);

/** Whether a hull is low, and was hurt lately. */
export function isLowHullAlarmOn(world: World): boolean {
  const { health, maximumHealth, hurtTick } = world.bodies;
  return shipIndices(world).some(
    (ship) =>
      health[ship] <= maximumHealth[ship] * LOW_HEALTH_SHARE && world.tick - hurtTick[ship] < ALARM_TICKS,
  );
}
