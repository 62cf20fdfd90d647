// Hooks that act on the allied troops and the Core.
import { distanceBetween, type Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { directionTo, distanceTo, livingIndex, positionOf } from '../../state/body';
import { ENEMIES, Layer } from '../../state/layers';
import type { Effect, World } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { heal, shield } from '../../systems/combat/damage';
import { launchShot, recoil } from '../../systems/combat/shots';
import { spawnTroop } from '../../systems/spawn';
import { type Lane, locateOnLane, pointOnLane } from '../../terrain/lane';
import { ticksIn } from '../../time';
import { type Burst, cooldown, whileFlying } from './common';

export function troopsExplode({ damage, ...numbers }: Burst): Effect {
  return {
    on: {
      death(world, death) {
        if (death.layer !== Layer.AllyTroop) return;
        blast(world, {
          ...numbers,
          at: death,
          by: 'ally',
          damage: damage * world.stats.troopDamage,
          knockback: 0,
        });
      },
    },
  };
}

/** Shields the troops that step out of a pod, and those that are mended. */
export function shieldTroops({ podPoints, mendPoints }: { podPoints: number; mendPoints: number }): Effect {
  return {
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
  };
}

function troopsNear(world: World, ship: number, range: number): number[] {
  return world.physics.space.within(positionOf(world, ship), range, Layer.AllyTroop);
}

export function hastenNearbyTroops({ range, gain }: { range: number; gain: number }): Effect {
  return whileFlying((world, ship) => {
    for (const index of troopsNear(world, ship, range)) {
      const troop = world.troops.get(world.bodies.handle[index]);
      if (troop) troop.reloadTicks = Math.max(0, troop.reloadTicks - gain);
    }
  });
}

/** Once a second, troops near the ship regain `share` of their health. */
export function mendNearbyTroops({ range, share }: { range: number; share: number }): Effect {
  return whileFlying((world, ship) => {
    if (world.tick % ticksIn(1) !== 0) return;
    for (const troop of troopsNear(world, ship, range))
      heal(world, troop, world.bodies.maximumHealth[troop] * share);
  });
}

interface CoreGun {
  cause: string;
  range: number;
  damage: number;
  radius: number;
  knockback: number;
  speed: number;
  reloadSeconds: number;
}

export function coreGun({ cause, range, damage, radius, knockback, speed, reloadSeconds }: CoreGun): Effect {
  const loaded = cooldown(reloadSeconds);
  return {
    tick(world) {
      const core = world.structures.find(({ role, fallen }) => role === 'core' && !fallen);
      const target = core ? world.physics.space.nearest(core, range, ENEMIES) : NONE;
      if (!core || target === NONE || !loaded(world)) return;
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
  };
}

function nearestLane({ lanes }: World, place: Point): Lane {
  const gapTo = (lane: Lane): number =>
    distanceBetween(place, pointOnLane(lane, locateOnLane(lane, place).distance, 0));
  return lanes.reduce((nearest, lane) => (gapTo(lane) < gapTo(nearest) ? lane : nearest));
}

/** One in every `every` slain enemy troops rises again as an ally. */
export function slainChangeSide({ every }: { every: number }): Effect {
  let slain = 0;
  return {
    on: {
      death(world, death) {
        if (death.layer !== Layer.EnemyTroop || ++slain % every !== 0) return;
        const kind = world.kinds.find(({ id }) => id === death.kind);
        if (kind?.role === 'troop') spawnTroop(world, kind, 'ally', nearestLane(world, death), death);
      },
    },
  };
}
