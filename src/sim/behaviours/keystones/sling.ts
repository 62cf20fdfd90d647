// The load whirls round the ship, and bowls over whatever it meets.
import { meanOf } from '../../lists';
import { rotate } from '../../math/trigonometry';
import { unit, type Disc } from '../../math/vector';
import { behaviour } from '../../state/behaviour';
import { directionTo, headingOf, positionOf, shipIndex } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { enemiesInSight } from '../../state/sight';
import type { Player, World } from '../../state/world';
import { shove } from '../../systems/combat/knockback';
import { ballOf, loadOf } from '../../systems/pilots/load';
import { TICK_SECONDS, ticksIn } from '../../time';
import { whileFlying } from '../effects/common';
import { type Harm, wound } from './harm';

interface Whirl extends Harm {
  /** From the ship's middle to the ball's near side. */
  chain: number;
  radiansPerSecond: number;
  speed: number;
}

const BLOW_INTERVAL_TICKS = ticksIn(0.1);
/** It strikes this far beyond its rim, so that the crowd is out of the way before it can stop the ball. */
const REACH = 3;

/** Where the load really is, which is some way behind where it is drawn to. */
function headOf(world: World, player: Player): Disc | null {
  const load = loadOf(world, player);
  if (load.length === 0) return null;
  const { x, y } = world.bodies;
  return { x: meanOf(x, load), y: meanOf(y, load), radius: ballOf(world, player).radius };
}

export const whirlsLoad = behaviour('whirlsLoad', (whirl: Whirl): PlayerEffect<{ startTick: number }> => ({
  memory: { startTick: 0 },
  on: {
    grip({ tick }, _, { memory }) {
      memory.startTick = tick;
    },
  },
  ball(world, ball, { player, memory }) {
    const ship = shipIndex(world, player);
    const { x, y } = positionOf(world, ship);
    const turned = (world.tick - memory.startTick) * TICK_SECONDS * whirl.radiansPerSecond;
    const way = rotate(headingOf(world, ship), turned);
    const out = world.terrain.sweep({ x, y, radius: ball.radius / 2 }, way, whirl.chain + ball.radius);
    ball.x = x + way.x * out;
    ball.y = y + way.y * out;
  },
  tick: whileFlying((world, ship, { player }) => {
    const head = world.tick % BLOW_INTERVAL_TICKS === 0 && headOf(world, player);
    if (!head) return;
    const harm = { cause: whirl.cause, damage: whirl.damage * player.ship.grip.fullness };
    for (const victim of enemiesInSight(world, head, head.radius + REACH)) {
      const outwards = directionTo(world, ship, victim);
      const direction = unit(outwards.x - outwards.y, outwards.y + outwards.x);
      shove(world, victim, direction, whirl.speed);
      wound(world, victim, direction, harm);
    }
  }),
  signs(world, { player }) {
    const head = headOf(world, player);
    return head ? [{ ...head, look: 'whirl', to: positionOf(world, shipIndex(world, player)) }] : [];
  },
}));

export const silentWhileGripping = behaviour('silentWhileGripping', (): PlayerEffect => ({
  tick(_, { player: { ship, stats } }) {
    if (!ship.grip.isOn) return;
    // One more tick than the reload is about to lose.
    for (const mount of ship.weapons) mount.reloadTicks = Math.max(mount.reloadTicks, stats.fireRate + 1);
  },
}));
