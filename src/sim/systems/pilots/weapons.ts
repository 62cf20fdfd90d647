import type { Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviourOf } from '../../state/behaviour';
import { directionTo, distanceTo, face, headingOf, isPassive, positionOf, shipIndex } from '../../state/body';
import { forEffectsOf } from '../../state/effects';
import type { Command } from '../../state/input';
import { ENEMIES } from '../../state/layers';
import { nearestTarget } from '../../state/sight';
import type { Mount, Volley, WeaponNumbers } from '../../state/weapons';
import type { Player, World } from '../../state/world';
import { TICKS_PER_SECOND } from '../../time';
import { recoil } from '../combat/shots';

/**
 * A weapon that fires by itself has a gentler muzzle than the same one aimed, because a full kick at a
 * moment the pilot did not choose would take the controls away.
 */
const AUTOMATIC_MUZZLE = 0.25;

export function fireShipWeapons(world: World, player: Player, command: Command): void {
  const index = shipIndex(world, player);
  if (index === NONE || isPassive(world, index)) return;
  for (const [slot, mount] of player.ship.weapons.entries()) {
    if (mount.reloadTicks > 0) mount.reloadTicks -= player.stats.fireRate;
    if (slot === 0) workAimedWeapon(world, player, mount, command);
    else if (mount.reloadTicks <= 0) workAutomaticWeapon(world, player, mount);
  }
}

export function firesOverRocks(mount: Mount): boolean {
  return behaviourOf(mount.behaviour).overRocks ?? false;
}

function targetFor(world: World, index: number, mount: Mount): number {
  const search = { range: mount.numbers.range, layers: ENEMIES, overRocks: firesOverRocks(mount) };
  return nearestTarget(world, positionOf(world, index), search);
}

function workAimedWeapon(world: World, player: Player, mount: Mount, command: Command): void {
  if (player.ship.grip.isOn) return;
  const index = shipIndex(world, player);
  const target = command.autoAim ? targetFor(world, index, mount) : NONE;
  if (target !== NONE) face(world, index, directionTo(world, index, target));
  if (!command.fire || mount.reloadTicks > 0 || (command.autoAim && target === NONE)) return;
  fire(world, index, mount, aimVolley(world, player, mount, headingOf(world, index), target));
}

function workAutomaticWeapon(world: World, player: Player, mount: Mount): void {
  const index = shipIndex(world, player);
  const target = mount.needsTarget ? targetFor(world, index, mount) : NONE;
  if (mount.needsTarget && target === NONE) return;
  const direction = target === NONE ? headingOf(world, index) : directionTo(world, index, target);
  const volley = aimVolley(world, player, mount, direction, target);
  volley.muzzleForce *= AUTOMATIC_MUZZLE;
  fire(world, index, mount, volley);
}

/** A weapon's numbers with a ship's stats applied. */
export function fitted(world: World, player: Player, numbers: WeaponNumbers): WeaponNumbers {
  const { stats } = player;
  return {
    ...numbers,
    damage: numbers.damage * stats.damage * world.bodies.power[shipIndex(world, player)],
    count: numbers.count + stats.extraShots,
    knockback: numbers.knockback * stats.knockback,
    muzzleForce: numbers.muzzleForce * stats.recoil,
    area: numbers.area * stats.area,
    pierce: numbers.pierce + stats.extraPierce,
  };
}

function aimVolley(world: World, player: Player, mount: Mount, direction: Point, target: number): Volley {
  const index = shipIndex(world, player);
  return {
    cause: mount.id,
    behaviour: mount.behaviour,
    player,
    ...fitted(world, player, mount.numbers),
    origin: positionOf(world, index),
    direction,
    distance: target === NONE ? mount.numbers.range : distanceTo(world, index, target),
  };
}

function fire(world: World, index: number, mount: Mount, volley: Volley): void {
  forEffectsOf(world, volley.player, (effect, self) => effect.volley?.(world, volley, self));
  mount.reloadTicks += volley.reloadSeconds * TICKS_PER_SECOND;
  behaviourOf(mount.behaviour).fire(world, volley);
  recoil(world, index, mount.id, volley.direction, volley.muzzleForce);
}
