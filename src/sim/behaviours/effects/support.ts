// The help that a route or a starting choice brings to one sector.
import { removeWhere } from '../../lists';
import { FULL_TURN, directionAt } from '../../math/trigonometry';
import { along, directionBetween, distanceBetween } from '../../math/vector';
import { type Handle, NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { isHeld, livingIndex, positionOf, shipIndices } from '../../state/body';
import { standingCore } from '../../state/census';
import type { FieldEffect } from '../../state/effects';
import { Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { launchShot, recoil } from '../../systems/combat/shots';
import { TICK_SECONDS, ticksIn } from '../../time';
import { type Cooldown, RESTED, takeTurn } from './common';
import { badges, enlist } from './recruits';

interface Squad {
  troops: readonly string[];
  /** Multiplies their health and damage. */
  strength: number;
  /** From the fall of the last to the coming of the next squad. */
  reliefSeconds: number;
}

const LANDING_RING = 10;

export const veteranSquad = behaviour(
  'veteranSquad',
  ({ troops, strength, reliefSeconds }: Squad): FieldEffect<Cooldown & { squad: Handle[] }> => ({
    memory: { ...RESTED, squad: [] },
    tick(world, { memory }) {
      removeWhere(memory.squad, (handle) => livingIndex(world, handle) === NONE);
      if (memory.squad.length > 0) memory.readyTick = world.tick + ticksIn(reliefSeconds);
      const [ship] = shipIndices(world);
      if (ship === undefined || world.tick < memory.readyTick) return;
      const centre = positionOf(world, ship);
      memory.squad = troops.map((id, order) => {
        const way = directionAt((FULL_TURN * order) / troops.length);
        return enlist(world, id, along(centre, way, LANDING_RING), strength);
      });
    },
    signs: (world, { memory }) => badges(world, 'chevrons', memory.squad),
  }),
);

interface Battery {
  cause: string;
  /** From a ship. */
  range: number;
  radius: number;
  /** As it would be to a swarm that no sector has strengthened. */
  damage: number;
  reloadSeconds: number;
  flightSeconds: number;
}

const SPOTS_TRIED = 12;
const SHELL_KNOCKBACK = 12;

/** Of a few of the swarm near the ships, the one with the most company. */
function thickestNearShips(world: World, { range, radius }: Battery): number | undefined {
  const { space } = world.physics;
  const swarm = shipIndices(world).flatMap((ship) =>
    space.within(positionOf(world, ship), range, Layer.Swarm),
  );
  const stride = Math.ceil(swarm.length / SPOTS_TRIED);
  const spots = swarm.filter((index, order) => order % stride === 0 && !isHeld(world, index));
  const crowds = spots.map((index) =>
    space.find(world.bodies.x[index], world.bodies.y[index], radius, Layer.Swarm),
  );
  return spots[crowds.indexOf(Math.max(...crowds))];
}

/** The Core shells the crowd round the ships, however far off they are. */
export const coreBattery = behaviour('coreBattery', (battery: Battery): FieldEffect<Cooldown> => ({
  memory: RESTED,
  tick(world, { memory }) {
    const core = standingCore(world);
    if (!core || !takeTurn(world, memory, battery.reloadSeconds)) return;
    const target = thickestNearShips(world, battery);
    if (target === undefined) return;
    const { cause, radius, flightSeconds: seconds } = battery;
    const mark = positionOf(world, target);
    const direction = directionBetween(core, mark);
    const pace = world.scale * world.enemy.sectorHealth;
    launchShot(world, {
      look: 'ally-shell',
      by: 'ship',
      cause,
      origin: core,
      direction,
      speed: distanceBetween(core, mark) / seconds,
      seconds,
      hits: 0,
      damage: battery.damage * pace,
      knockback: SHELL_KNOCKBACK / pace,
      blastRadius: radius,
    });
    recoil(world, world.bodies.indexOf(core.body), cause, direction, 0);
  },
  signs: ({ shots }) =>
    shots
      .filter(({ cause }) => cause === battery.cause)
      .map(({ x, y, velocityX, velocityY, ticksLeft, age }) => ({
        look: 'target',
        x: x + velocityX * ticksLeft * TICK_SECONDS,
        y: y + velocityY * ticksLeft * TICK_SECONDS,
        radius: battery.radius,
        share: ticksLeft / (ticksLeft + age),
      })),
}));
