// A grip takes the whole of the other pilot's throw out of the air, on top of what it holds and beyond its strength.
import { NONE } from '../../physics/bodies';
import { impetusOf, isHeld, livingIndex, partnerOf, positionOf, shipIndex } from '../../state/body';
import type { Player, World } from '../../state/world';
import { areOfOneSort, hold, inCone, LIFTABLE, loadOf } from './load';
import { endThrow } from './throw';

/** A throw is caught within this share of the grip's reach, so that one which only passes by flies on. */
const REACH = 0.6;

export function catchThrow(world: World, player: Player): void {
  const thrower = partnerOf(world, player);
  if (!thrower?.ship.grip.thrown) return;
  const flying = thrower.ship.grip.thrown.load
    .map((handle) => livingIndex(world, handle))
    .filter((index) => index !== NONE && !isHeld(world, index) && impetusOf(world, index) === 'throw');
  if (!inCone(world, player, LIFTABLE, REACH).some((index) => flying.includes(index))) return;
  if (loadOf(world, player).some((held) => !areOfOneSort(world, held, flying[0]))) return;
  for (const index of flying) hold(world, player, index);
  endThrow(world, thrower);
  world.raised.push({ type: 'catch', seat: player.seat, ...positionOf(world, shipIndex(world, player)) });
}
