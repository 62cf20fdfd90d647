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

export function crushFixedSnipers(world: World): void {
  const { bodies } = world;
  for (const actor of world.actors) {
    const boss = livingIndex(world, actor.body);
    if (boss === NONE || bodies.layer[boss] !== Layer.Boss) continue;
    for (const victim of world.physics.space.within(
      positionOf(world, boss),
      bodies.radius[boss],
      Layer.Swarm,
    )) {
      if (bodies.firmness[victim] !== Firmness.Fixed) continue;
      const direction = directionTo(world, boss, victim);
      strike(world, {
        victim,
        damage: bodies.health[victim],
        direction,
        by: 'enemy',
        cause: kindOf(world, boss).id,
      });
    }
  }
}
