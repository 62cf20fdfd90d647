// Hooks that act on the allied troops and the Core.
import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { directionTo, distanceTo, heal, livingIndex, positionOf } from '../../state/body';
import { standingCore } from '../../state/census';
import type { PlayerEffect } from '../../state/effects';
import { ENEMIES, Layer } from '../../state/layers';
import { nearestTarget } from '../../state/sight';
import type { World } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { shield } from '../../systems/combat/damage';
import { launchShot, recoil } from '../../systems/combat/shots';
import { spawnTroop } from '../../systems/spawn';
import { nearestLane } from '../../terrain/lane';
import { ticksIn } from '../../time';
import { RESTED, takeTurn, whileFlying, type Burst, type Cooldown } from './common';

export const troopsExplode = behaviour('troopsExplode', ({ damage, ...numbers }: Burst): PlayerEffect => ({
  on: {
    death(world, death) {
      if (death.layer !== Layer.AllyTroop) return;
      blast(world, {
        ...numbers,
        at: death,
        by: 'ally',
        damage: damage * world.army.troopDamage,
        knockback: 0,
      });
    },
  },
}));

/** Shields the troops that step out of a pod, and those that are mended. */
export const shieldTroops = behaviour(
  'shieldTroops',
  ({ podPoints, mendPoints }: { podPoints: number; mendPoints: number }): PlayerEffect => ({
    on: {
      podLand(world, { team, troops }) {
        if (team !== 'ally') return;
        for (const handle of troops) {
          const troop = livingIndex(world, handle);
          if (troop !== NONE) shield(world, troop, podPoints);
        }
      },
      heal(world, { body, layer }) {
        const troop = livingIndex(world, body);
        if (layer === Layer.AllyTroop && troop !== NONE) shield(world, troop, mendPoints);
      },
    },
  }),
);

function troopsNear(world: World, ship: number, range: number): number[] {
  return world.physics.space.within(positionOf(world, ship), range, Layer.AllyTroop);
}

export const hastenNearbyTroops = behaviour(
  'hastenNearbyTroops',
  ({ range, gain }: { range: number; gain: number }): PlayerEffect => ({
    tick: whileFlying((world, ship) => {
      for (const index of troopsNear(world, ship, range)) {
        const troop = world.troops.get(world.bodies.handle[index]);
        if (troop) troop.reloadTicks = Math.max(0, troop.reloadTicks - gain);
      }
    }),
  }),
);

/** Once a second, troops near the ship regain `share` of their health. */
export const mendNearbyTroops = behaviour(
  'mendNearbyTroops',
  ({ range, share }: { range: number; share: number }): PlayerEffect => ({
    tick: whileFlying((world, ship) => {
      if (world.tick % ticksIn(1) !== 0) return;
      for (const troop of troopsNear(world, ship, range))
        heal(world, troop, world.bodies.maximumHealth[troop] * share);
    }),
  }),
);

interface CoreGun {
  cause: string;
  range: number;
  damage: number;
  radius: number;
  knockback: number;
  speed: number;
  reloadSeconds: number;
}

export const coreGun = behaviour(
  'coreGun',
  ({ cause, range, damage, radius, knockback, speed, reloadSeconds }: CoreGun): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    tick(world, { memory }) {
      const core = standingCore(world);
      const target = core ? nearestTarget(world, core, { range, layers: ENEMIES, overRocks: true }) : NONE;
      if (!core || target === NONE || !takeTurn(world, memory, reloadSeconds)) return;
      const index = world.bodies.indexOf(core.body);
      const direction = directionTo(world, index, target);
      const flight = {
        origin: core,
        direction,
        speed,
        seconds: distanceTo(world, index, target) / speed,
        hits: 0,
      };
      launchShot(world, {
        ...flight,
        look: 'ally-shell',
        by: 'ally',
        cause,
        damage,
        knockback,
        blastRadius: radius,
      });
      recoil(world, index, cause, direction, 0);
    },
  }),
);

/** One in every `every` slain enemy troops rises again as an ally. */
export const slainChangeSide = behaviour(
  'slainChangeSide',
  ({ every }: { every: number }): PlayerEffect<{ slain: number }> => ({
    memory: { slain: 0 },
    on: {
      death(world, death, { memory }) {
        if (death.layer !== Layer.EnemyTroop || ++memory.slain % every !== 0) return;
        const kind = world.kinds.find(({ id }) => id === death.kind);
        if (kind?.role === 'troop')
          spawnTroop(world, kind, 'ally', nearestLane(world.lanes, death).lane, death);
      },
    },
  }),
);
