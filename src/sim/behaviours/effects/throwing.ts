// Hooks that make more of a throw.
import { removeWhere } from '../../lists';
import { along, directionBetween, distanceBetween, unit } from '../../math/vector';
import { type Handle, NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { heal, impetusOf, livingIndex, positionOf, shipIndex } from '../../state/body';
import { byId } from '../../state/content';
import type { PlayerEffect } from '../../state/effects';
import { ENEMIES } from '../../state/layers';
import type { ShotBehaviour } from '../../state/weapons';
import { attractOrb } from '../../systems/combat/orbs';
import { launchShot } from '../../systems/combat/shots';
import { spawnFeature } from '../../systems/spawn';
import { hasGround } from '../../systems/standing';
import { TICK_SECONDS } from '../../time';
import { type Cooldown, RESTED, takeTurn } from './common';
import { fling, looseInSight, showArc, showPull } from './forces';
import { WALLS } from './fronts';

/** The grip's own refill finishes the charge, since that is what announces it. */
const NEARLY_CHARGED = 0.999;
const ARC_REST_SECONDS = 0.1;

/** Each of a throw's kills gives back `share` of the grip's charge, up to `most` for one throw. */
export const killsRechargeGrip = behaviour(
  'killsRechargeGrip',
  ({ share, most }: Record<'share' | 'most', number>): PlayerEffect<Cooldown & { left: number }> => ({
    memory: { ...RESTED, left: 0 },
    on: {
      throw(_, __, { memory }) {
        memory.left = most;
      },
      death(world, death, { player, memory }) {
        const { grip } = player.ship;
        const ship = shipIndex(world, player);
        const gain = Math.min(share, memory.left, NEARLY_CHARGED - grip.charge);
        if (death.cause !== 'throw' || !(death.layer & ENEMIES) || ship === NONE || gain <= 0) return;
        grip.charge += gain;
        memory.left -= gain;
        if (takeTurn(world, memory, ARC_REST_SECONDS)) showArc(world, death, ship);
      },
    },
  }),
);

/** A throw that has come to rest sends home the orbs within `range` of where it struck, and repairs by its kills. */
export const throwsRepair = behaviour(
  'throwsRepair',
  ({ range, kills, hull, most }: Record<'range' | 'kills' | 'hull' | 'most', number>): PlayerEffect => ({
    on: {
      throwEnd(world, end, { player }) {
        const ship = shipIndex(world, player);
        if (ship === NONE || end.kills === 0) return;
        for (const orb of world.orbs) if (distanceBetween(orb, end) <= range) attractOrb(orb);
        heal(world, ship, Math.min(most, (end.kills / kills) * hull));
        showArc(world, end, ship);
      },
    },
  }),
);

/** The crowd round the place that a throw is about to plough into falls in on it. */
export const throwsImplode = behaviour(
  'throwsImplode',
  ({ radius, lead, speed }: Record<'radius' | 'lead' | 'speed', number>): PlayerEffect => ({
    on: {
      throwImpact(world, impact, { player }) {
        const hole = { ...along(impact, impact.direction, lead), radius: radius * player.stats.area };
        showPull(world, hole);
        for (const victim of looseInSight(world, hole, hole.radius)) {
          const inwards = directionBetween(positionOf(world, victim), hole);
          if (impetusOf(world, victim) !== 'throw') fling(world, victim, inwards, speed, 'throw');
        }
      },
    },
  }),
);

interface Cairn {
  /** The id of the feature that is left. */
  feature: string;
  kills: number;
  radius: number;
  /** Its mass for each unit of the grip's strength, so that it stays as much as the grip can lift. */
  mass: number;
  most: number;
}

/** A throw with enough kills leaves a boulder. While `most` of them stand, it leaves no more. */
export const throwsLeaveBoulders = behaviour(
  'throwsLeaveBoulders',
  ({ feature, kills, radius, mass, most }: Cairn): PlayerEffect<{ standing: Handle[] }> => ({
    memory: { standing: [] },
    on: {
      throwEnd(world, end, { player, memory: { standing } }) {
        removeWhere(standing, (handle) => livingIndex(world, handle) === NONE);
        if (end.kills < kills || standing.length >= most || !hasGround(world, end, radius)) return;
        const boulder = spawnFeature(world, byId(world.content.features, feature), end, radius);
        if (boulder === NONE) return;
        world.bodies.mass[boulder] = mass * player.stats.gripStrength;
        standing.push(world.bodies.handle[boulder]);
        showPull(world, { x: end.x, y: end.y, radius: 3 * radius });
      },
    },
  }),
);

interface Avalanche {
  cause: string;
  radius: number;
  /** What its radius gains in a second. */
  growth: number;
  /** How far a full throw's goes. The lightest goes `LEAST_RANGE` of that. */
  range: number;
  pace: number;
  /** How hard it throws what is in it, in each tick. */
  speed: number;
}

/** How much what an avalanche carries is drawn to its middle, rather than straight ahead. */
const GATHERING = 0.45;
const LEAST_RANGE = 0.4;

const rolling = behaviour('rolling', ({ growth, speed }: Avalanche): ShotBehaviour => ({
  steer(world, ball) {
    const onwards = unit(ball.velocityX, ball.velocityY);
    ball.radius += growth * TICK_SECONDS;
    for (const victim of looseInSight(world, ball, ball.radius)) {
      const inwards = directionBetween(positionOf(world, victim), ball);
      const way = unit(onwards.x + inwards.x * GATHERING, onwards.y + inwards.y * GATHERING);
      fling(world, victim, way, speed, 'throw');
    }
  },
}));

/** A throw rolls on from where it strikes, and grows by all that it meets. */
export const throwsAvalanche = behaviour('throwsAvalanche', (numbers: Avalanche): PlayerEffect => ({
  on: {
    throwImpact(world, impact) {
      const { cause, radius, range, pace } = numbers;
      const { direction, fullness } = impact;
      launchShot(world, {
        look: 'avalanche',
        by: 'ship',
        cause,
        origin: impact,
        direction,
        speed: pace,
        seconds: (range * Math.max(LEAST_RANGE, fullness)) / pace,
        radius,
        damage: 0,
        hits: WALLS,
        behaviour: rolling(numbers),
      });
    },
  },
}));
