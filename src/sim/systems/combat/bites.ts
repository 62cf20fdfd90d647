// Harm done by touch.
import { Firmness, NONE } from '../../physics/bodies';
import { gapBetween } from '../../physics/contacts';
import {
  directionTo,
  impetusOf,
  isHeld,
  isPassive,
  kindOf,
  livingIndex,
  pilotOf,
  positionOf,
} from '../../state/body';
import type { Attacker } from '../../state/events';
import { Layer } from '../../state/layers';
import { isInSight } from '../../state/sight';
import type { World } from '../../state/world';
import { ticksIn } from '../../time';
import { strike } from './damage';

const BITE_REACH = 0.5;
const BITE_INTERVAL_TICKS = ticksIn(1);
/** Troops and the Core have no grace after a bite, so the swarm's bites cost them less than the ship. */
const ARMOURED_SHARE = 0.9;
const BITERS = Layer.Swarm | Layer.Boss;

export function bite(world: World): void {
  const { bodies } = world;
  const { contacts } = world.physics;
  for (let contact = 0; contact < contacts.count; contact++) {
    const first = contacts.first[contact];
    const second = contacts.second[contact];
    if (bodies.layer[first] & BITERS) tryBite(world, first, second);
    else if (bodies.layer[second] & BITERS) tryBite(world, second, first);
  }
}

function tryBite(world: World, attacker: number, victim: number): void {
  const { bodies } = world;
  const pilot = pilotOf(world, victim);
  // The ship's own grace paces the bites on it.
  const ready = pilot ? pilot.ship.graceTicks === 0 : world.tick >= bodies.biteTick[attacker];
  const isHelpless =
    isPassive(world, attacker) || isHeld(world, attacker) || impetusOf(world, attacker) === 'throw';
  if (!ready || isHelpless || gapBetween(bodies, attacker, victim) > BITE_REACH) return;
  const kind = kindOf(world, attacker);
  if (!('contactDamage' in kind) || !isInSight(world, positionOf(world, attacker), victim)) return;
  bodies.biteTick[attacker] = world.tick + BITE_INTERVAL_TICKS;
  const damage = kind.contactDamage * bodies.power[attacker] * (pilot ? 1 : ARMOURED_SHARE);
  const direction = directionTo(world, attacker, victim);
  strike(world, { victim, damage, direction, by: 'enemy', cause: kind.id, attacker });
}

/** Destroys whatever is fixed, of some layers, within `reach` of a body's hull. */
export function crush(world: World, index: number, reach: number, layers: number, by: Attacker): void {
  const { radius, firmness, health } = world.bodies;
  const cause = kindOf(world, index).id;
  for (const victim of world.physics.space.within(positionOf(world, index), radius[index] + reach, layers)) {
    if (firmness[victim] !== Firmness.Fixed) continue;
    strike(world, {
      victim,
      damage: health[victim],
      direction: directionTo(world, index, victim),
      by,
      cause,
    });
  }
}

export function crushFixedSnipers(world: World): void {
  for (const { body } of world.actors) {
    const index = livingIndex(world, body);
    if (index !== NONE && world.bodies.layer[index] === Layer.Boss)
      crush(world, index, 0, Layer.Swarm, 'enemy');
  }
}
