// What the aimed weapon hits is lit, and blows up wherever it has got to by then.
import { removeWhere } from '../../lists';
import type { Point } from '../../math/vector';
import { type Handle, NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { directionFrom, positionOf } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { Layer } from '../../state/layers';
import { bodiesInSight } from '../../state/sight';
import { strike } from '../../systems/combat/damage';
import { ticksIn } from '../../time';
import { type Cooldown, RESTED, takeTurn } from '../effects/common';
import { type Shock, shock } from './harm';

interface Keg extends Point {
  body: Handle;
  endTick: number;
}

export const hitsLightFuses = behaviour(
  'hitsLightFuses',
  (
    powder: Shock & { fuseSeconds: number; restSeconds: number },
  ): PlayerEffect<Cooldown & { kegs: Keg[] }> => {
    const fuseTicks = ticksIn(powder.fuseSeconds);
    return {
      memory: { ...RESTED, kegs: [] },
      on: {
        hit(world, { body, x, y, cause }, { player, memory }) {
          if (cause === player.ship.weapons[0].id && takeTurn(world, memory, powder.restSeconds))
            memory.kegs.push({ body, x, y, endTick: world.tick + fuseTicks });
        },
      },
      tick(world, { memory }) {
        removeWhere(memory.kegs, (keg) => {
          const index = world.bodies.indexOf(keg.body);
          if (index !== NONE) Object.assign(keg, positionOf(world, index));
          if (world.tick >= keg.endTick) shock(world, keg, powder);
          return world.tick >= keg.endTick;
        });
      },
      signs: ({ tick }, { memory }) =>
        memory.kegs.map(({ x, y, body, endTick }) => ({
          look: 'fuse',
          x,
          y,
          body,
          radius: powder.radius,
          share: (endTick - tick) / fuseTicks,
        })),
    };
  },
);

interface Backfire {
  cause: string;
  hull: number;
  /** Of a troop's whole health. */
  troopShare: number;
}

export const blastsHurtFriends = behaviour(
  'blastsHurtFriends',
  ({ cause, hull, troopShare }: Backfire): PlayerEffect => ({
    on: {
      blast(world, blast) {
        if (blast.cause !== cause) return;
        const { layer, maximumHealth } = world.bodies;
        for (const victim of bodiesInSight(world, blast, blast.radius, Layer.Ship | Layer.AllyTroop)) {
          const damage = layer[victim] === Layer.Ship ? hull : maximumHealth[victim] * troopShare;
          strike(world, {
            victim,
            damage,
            direction: directionFrom(world, blast, victim),
            by: 'enemy',
            cause,
          });
        }
      },
    },
  }),
);
