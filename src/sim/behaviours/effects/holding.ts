// Hooks that make a weapon of the load while it is still in the grip.
import { along, directionBetween, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { directionTo, headingOf, livingIndex, offsetFrom, positionOf } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { ENEMIES } from '../../state/layers';
import type { Player, World } from '../../state/world';
import { kill } from '../../systems/combat/death';
import { STANDARD_MASS } from '../../systems/combat/knockback';
import { ballOf, loadOf, setFree } from '../../systems/pilots/load';
import { TICKS_PER_SECOND, ticksIn } from '../../time';
import { hurl } from '../weapons/throws';
import { type Cooldown, RESTED, takeTurn, whileFlying } from './common';
import { catapult, fling, looseInSight, showArc, showCone, showPull, sideways } from './forces';

function enemiesHeld(world: World, player: Player): number[] {
  return loadOf(world, player).filter((index) => world.bodies.layer[index] & ENEMIES);
}

/** The cone that shows a body leaving the ball. */
const SPARKS = { radius: 10, spread: 0.3 };
/** Bodies this near the line of a throw are already in its way. */
const ON_THE_LINE = 3;

/** While there is a load, the crowd in a disc `lead` ahead is drawn to the line of the aim. */
export const gripFunnels = behaviour(
  'gripFunnels',
  ({
    lead,
    radius,
    speed,
    restSeconds,
  }: Record<'lead' | 'radius' | 'speed' | 'restSeconds', number>): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    tick: whileFlying((world, ship, { player, memory }) => {
      if (player.ship.grip.load.length === 0 || !takeTurn(world, memory, restSeconds)) return;
      const aim = headingOf(world, ship);
      const at = positionOf(world, ship);
      const mouth = { ...along(at, aim, world.terrain.sweep({ ...at, radius: 0 }, aim, lead)), radius };
      showPull(world, mouth);
      for (const victim of looseInSight(world, mouth, radius)) {
        const { aside } = offsetFrom(world, victim, mouth, aim);
        if (Math.abs(aside) > ON_THE_LINE)
          hurl(world, victim, sideways(aim, -aside), speed * STANDARD_MASS * TICKS_PER_SECOND);
      }
    }),
  }),
);

/** A blow on the ship kills `cost` enemies in its grip instead, if it holds so many. */
export const loadTakesBlows = behaviour(
  'loadTakesBlows',
  ({ cause, cost }: { cause: string; cost: number }): PlayerEffect => ({
    strike(world, blow, { player }) {
      if (world.bodies.handle[blow.victim] !== player.ship.body || blow.damage <= 0) return;
      const held = enemiesHeld(world, player);
      if (held.length < cost) return;
      blow.damage = 0;
      for (const victim of held.slice(0, cost)) {
        showArc(world, positionOf(world, blow.victim), victim);
        kill(world, victim, { by: 'ship', cause, direction: directionTo(world, blow.victim, victim) });
      }
    },
  }),
);

/** The ball turns, and flings off along its rim whatever comes within `reach` of that. */
export const loadGrinds = behaviour(
  'loadGrinds',
  ({
    reach,
    speed,
    restSeconds,
  }: Record<'reach' | 'speed' | 'restSeconds', number>): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    tick: whileFlying((world, _, { player, memory }) => {
      if (player.ship.grip.load.length === 0 || !takeTurn(world, memory, restSeconds)) return;
      const ball = ballOf(world, player);
      for (const [order, victim] of looseInSight(world, ball, ball.radius + reach).entries()) {
        const at = positionOf(world, victim);
        const outwards = directionBetween(ball, at);
        const way = unit(outwards.x - outwards.y, outwards.y + outwards.x);
        fling(world, victim, way, speed, 'throw');
        if (order === 0) showCone(world, at, way, SPARKS);
      }
    }),
  }),
);

/** A load leaves faster the longer it was held, by up to `speed` after `seconds`. */
export const loadWindsUp = behaviour(
  'loadWindsUp',
  ({ speed, seconds }: Record<'speed' | 'seconds', number>): PlayerEffect<{ heldTicks: number }> => ({
    memory: { heldTicks: 0 },
    tick: whileFlying((world, _, { player, memory }) => {
      if (player.ship.grip.load.length === 0 || ++memory.heldTicks !== ticksIn(seconds)) return;
      const ball = ballOf(world, player);
      showPull(world, { ...ball, radius: 2 * ball.radius });
    }),
    on: {
      grip(_, __, { memory }) {
        memory.heldTicks = 0;
      },
      throw(world, event, { player, memory }) {
        const { bodies } = world;
        const { direction } = event;
        const gain = speed * Math.min(1, memory.heldTicks / ticksIn(seconds));
        showCone(world, event, direction, { ...SPARKS, radius: gain });
        for (const handle of player.ship.grip.thrown?.load ?? []) {
          const index = livingIndex(world, handle);
          if (index === NONE) continue;
          const force = gain * bodies.mass[index] * TICKS_PER_SECOND;
          applyForce(bodies, index, direction.x * force, direction.y * force);
        }
      },
    },
  }),
);

/** A load of more than `kept` enemies shoots its foremost along the aim, and the grip lifts another. */
export const loadFires = behaviour(
  'loadFires',
  ({
    kept,
    speed,
    restSeconds,
  }: Record<'kept' | 'speed' | 'restSeconds', number>): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    tick: whileFlying((world, ship, { player, memory }) => {
      const held = enemiesHeld(world, player);
      if (held.length <= kept || !takeTurn(world, memory, restSeconds)) return;
      const aim = headingOf(world, ship);
      const ball = ballOf(world, player);
      const lead = (index: number): number => {
        const { ahead, aside } = offsetFrom(world, index, ball, aim);
        return ahead - Math.abs(aside);
      };
      const foremost = held.reduce((one, other) => (lead(other) > lead(one) ? other : one));
      const { load } = player.ship.grip;
      const [handle] = load.splice(load.indexOf(world.bodies.handle[foremost]), 1);
      setFree(world, handle);
      catapult(world, foremost, aim, speed, 'throw');
      showCone(world, positionOf(world, foremost), aim, SPARKS);
    }),
  }),
);
