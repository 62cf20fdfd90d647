import type { Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { directionTo, distanceTo, face, headingOf, isPassive, positionOf, shipIndex } from '../../state/body';
import type { Command } from '../../state/input';
import { ENEMIES } from '../../state/layers';
import type { Mount, Volley, World } from '../../state/world';
import { TICKS_PER_SECOND } from '../../time';
import { recoil } from '../combat/shots';

/**
 * A weapon that fires by itself has a gentler muzzle than the same one aimed, because a full kick at a
 * moment the pilot did not choose would take the controls away.
 */
const AUTOMATIC_MUZZLE = 0.25;

export function fireShipWeapons(world: World, command: Command): void {
  const index = shipIndex(world);
  if (!world.ship || index === NONE || isPassive(world, index)) return;
  for (const [slot, mount] of world.ship.weapons.entries()) {
    if (mount.reloadTicks > 0) mount.reloadTicks -= world.stats.fireRate;
    if (slot === 0) workAimedWeapon(world, index, mount, command);
    else if (mount.reloadTicks <= 0) workAutomaticWeapon(world, index, mount);
  }
}

function nearestTarget(world: World, index: number, mount: Mount): number {
  return world.physics.space.nearest(positionOf(world, index), mount.numbers.range, ENEMIES);
}

function workAimedWeapon(world: World, index: number, mount: Mount, command: Command): void {
  const target = command.autoAim ? nearestTarget(world, index, mount) : NONE;
  if (target !== NONE) face(world, index, directionTo(world, index, target));
  if (!command.fire || mount.reloadTicks > 0 || (command.autoAim && target === NONE)) return;
  fire(world, index, mount, aimVolley(world, index, mount, headingOf(world, index), target));
}

function workAutomaticWeapon(world: World, index: number, mount: Mount): void {
  const target = mount.needsTarget ? nearestTarget(world, index, mount) : NONE;
  if (mount.needsTarget && target === NONE) return;
  const direction = target === NONE ? headingOf(world, index) : directionTo(world, index, target);
  const volley = aimVolley(world, index, mount, direction, target);
  volley.muzzleForce *= AUTOMATIC_MUZZLE;
  fire(world, index, mount, volley);
}

function aimVolley(world: World, index: number, mount: Mount, direction: Point, target: number): Volley {
  const { stats, bodies } = world;
  const { numbers } = mount;
  return {
    cause: mount.id,
    ...numbers,
    damage: numbers.damage * stats.damage * bodies.power[index],
    count: numbers.count + stats.extraShots,
    knockback: numbers.knockback * stats.knockback,
    muzzleForce: numbers.muzzleForce * stats.recoil,
    area: numbers.area * stats.area,
    pierce: numbers.pierce + stats.extraPierce,
    origin: positionOf(world, index),
    direction,
    distance: target === NONE ? numbers.range : distanceTo(world, index, target),
  };
}

function fire(world: World, index: number, mount: Mount, volley: Volley): void {
  for (const effect of world.effects.values()) effect.volley?.(world, volley);
  mount.reloadTicks += volley.reloadSeconds * TICKS_PER_SECOND;
  mount.fire(world, volley);
  recoil(world, index, mount.id, volley.direction, volley.muzzleForce);
}
