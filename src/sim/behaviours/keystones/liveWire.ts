// A dash strings a wire, which throws back whatever walks into it.
import { removeWhere } from '../../lists';
import { along, directionBetween, distanceBetween, type Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { impetusOf, isHeld, offsetFrom, shipIndex } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { shove } from '../../systems/combat/knockback';
import { ticksIn } from '../../time';
import { sideways } from '../effects/forces';
import { drain, type Harm, wound } from './harm';

interface Wiring extends Harm {
  most: number;
  seconds: number;
  /** How far it runs on beyond each end of the dash. */
  overhang: number;
  speed: number;
}

interface Wire {
  from: Point;
  to: Point;
  endTick: number;
}

const THICKNESS = 1.2;
/** No walker crosses a wire in this time. */
const JOLT_INTERVAL_TICKS = 6;

/** A throw goes over the wire, which would otherwise stand between a pilot and its mark. */
function jolt(world: World, { from, to }: Wire, wiring: Wiring): void {
  const way = directionBetween(from, to);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const reach = distanceBetween(from, middle);
  for (const victim of world.physics.space.within(middle, reach, Layer.Swarm | Layer.EnemyTroop)) {
    const { aside } = offsetFrom(world, victim, middle, way);
    const touches = Math.abs(aside) <= THICKNESS + world.bodies.radius[victim];
    if (!touches || impetusOf(world, victim) === 'throw' || isHeld(world, victim)) continue;
    const direction = sideways(way, aside);
    shove(world, victim, direction, wiring.speed);
    wound(world, victim, direction, wiring);
  }
}

function beyond({ terrain }: World, end: Point, other: Point, overhang: number): Point {
  const way = directionBetween(other, end);
  const run = terrain.sweep({ x: end.x, y: end.y, radius: THICKNESS }, way, overhang);
  return along(end, way, run);
}

export const dashStringsWire = behaviour(
  'dashStringsWire',
  (wiring: Wiring): PlayerEffect<{ start: Point | null; wires: Wire[] }> => {
    const ticks = ticksIn(wiring.seconds);
    return {
      memory: { start: null, wires: [] },
      on: {
        dash(_, { x, y }, { memory }) {
          memory.start = { x, y };
        },
        dashEnd(world, end, { memory: { start, wires } }) {
          if (!start) return;
          const [from, to] = [
            beyond(world, start, end, wiring.overhang),
            beyond(world, end, start, wiring.overhang),
          ];
          if (wires.push({ from, to, endTick: world.tick + ticks }) > wiring.most) wires.shift();
        },
      },
      tick(world, { memory: { wires } }) {
        removeWhere(wires, ({ endTick }) => endTick <= world.tick);
        if (world.tick % JOLT_INTERVAL_TICKS === 0) for (const wire of wires) jolt(world, wire, wiring);
      },
      signs: ({ tick }, { memory }) =>
        memory.wires.map(({ from, to, endTick }) => ({
          ...from,
          look: 'wire',
          radius: THICKNESS,
          to,
          share: (endTick - tick) / ticks,
        })),
    };
  },
);

/** It never takes the last point. */
export const dashCostsHull = behaviour('dashCostsHull', ({ hull }: { hull: number }): PlayerEffect => ({
  on: {
    dash(world, _, { player }) {
      const ship = shipIndex(world, player);
      if (ship !== NONE) drain(world, ship, hull, 1);
    },
  },
}));
