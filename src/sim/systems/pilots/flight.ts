import { unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { face, isPassive, shipIndex } from '../../state/body';
import type { Command } from '../../state/input';
import type { Player, World } from '../../state/world';
import { TICK_SECONDS } from '../../time';
import { updateDash } from './dash';
import { bestThrowFrom } from './gripAim';

/** The share of thrust that a staggered ship keeps: a blow shows, and the pilot is still flying. */
const STAGGERED_THRUST = 0.5;
/** The shares that a full grip takes away. */
const LADEN = { speed: 0.25, thrust: 0.3 };

export function pilotShip(world: World, player: Player, command: Command): void {
  const { bodies } = world;
  const { ship, stats } = player;
  const index = shipIndex(world, player);
  if (index === NONE) return;
  if (ship.graceTicks > 0) ship.graceTicks--;
  if (isPassive(world, index)) return;

  const repaired = bodies.health[index] + stats.repair * TICK_SECONDS;
  bodies.health[index] = Math.min(bodies.maximumHealth[index], repaired);

  ship.thrust.x = command.moveX;
  ship.thrust.y = command.moveY;
  const thrusting = command.moveX !== 0 || command.moveY !== 0;
  if (command.autoAim) {
    // Firing turns the ship to its target; with none, it faces the way it flies.
    if (thrusting && !ship.grip.isOn) face(world, index, unit(command.moveX, command.moveY));
    // A line is called against the enemy, even by a pilot who is flying from it.
    const threat =
      command.rally && !player.rally.wasPressed && !ship.grip.isOn && bestThrowFrom(world, index);
    if (threat) face(world, index, threat.direction);
  } else if (command.aimX !== 0 || command.aimY !== 0) {
    face(world, index, unit(command.aimX, command.aimY));
  }

  updateDash(world, player, index, command.dash);
  // With no input the ship coasts, so that recoil shows.
  if (!thrusting || ship.dashTicks > 0) return;
  const { fullness } = ship.grip;
  const speed = bodies.speed[index] * (1 - LADEN.speed * fullness);
  const limit =
    ship.kind.acceleration *
    stats.shipSpeed *
    stats.thrust *
    (bodies.stagger[index] > 0 ? STAGGERED_THRUST : 1) *
    (1 - LADEN.thrust * fullness);
  steer(bodies, index, command.moveX * speed, command.moveY * speed, limit);
}
