// The ship's weapons fire from the troops nearest to it.
import { type Handle, NONE } from '../../physics/bodies';
import { behaviour, behaviourOf } from '../../state/behaviour';
import { directionTo, distanceTo, positionOf, shipIndex } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { ENEMIES, Layer } from '../../state/layers';
import { nearestTarget } from '../../state/sight';
import type { Player, World } from '../../state/world';
import { whileFlying } from '../effects/common';
import { badges } from '../effects/recruits';

interface Network {
  cause: string;
  troops: number;
  range: number;
  damageShare: number;
}

function linkedTroops(world: World, player: Player, { troops, range }: Network): number[] {
  const ship = shipIndex(world, player);
  return world.physics.space
    .within(positionOf(world, ship), range, Layer.AllyTroop)
    .sort((one, other) => distanceTo(world, ship, one) - distanceTo(world, ship, other))
    .slice(0, troops);
}

export const firesFromTroops = behaviour(
  'firesFromTroops',
  (network: Network): PlayerEffect<{ linked: Handle[] }> => ({
    memory: { linked: [] },
    tick: whileFlying((world, _, { player, memory }) => {
      memory.linked = linkedTroops(world, player, network).map((index) => world.bodies.handle[index]);
    }),
    volley(world, volley, { player, memory }) {
      // What is swung or dropped behind belongs to the hull.
      if (!player.ship.weapons.some(({ id, needsTarget }) => id === volley.cause && needsTarget)) return;
      const weapon = behaviourOf(volley.behaviour);
      const search = { range: volley.range, layers: ENEMIES, overRocks: weapon.overRocks };
      for (const troop of memory.linked.map((handle) => world.bodies.indexOf(handle))) {
        const origin = positionOf(world, troop);
        const target = nearestTarget(world, origin, search);
        if (target === NONE) continue;
        weapon.fire(world, {
          ...volley,
          cause: network.cause,
          damage: volley.damage * network.damageShare,
          origin,
          direction: directionTo(world, troop, target),
          distance: distanceTo(world, troop, target),
        });
      }
    },
    signs(world, { player, memory }) {
      const to = positionOf(world, shipIndex(world, player));
      return badges(world, 'link', memory.linked).map((sign) => ({ ...sign, to }));
    },
  }),
);

/** It comes after the gift, so the troops' volleys are copied from the whole one. */
export const weakOwnFire = behaviour('weakOwnFire', ({ loss }: { loss: number }): PlayerEffect => ({
  volley(_, volley) {
    volley.damage *= 1 - loss;
  },
}));
