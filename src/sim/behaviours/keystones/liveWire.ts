// A dash strings a wire, which throws back whatever walks into it.
import { removeWhere } from '../../lists';
import { distanceBetween, type Point, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { impetusOf, isHeld, shipIndex } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { shove } from '../../systems/combat/knockback';
import { ticksIn } from '../../time';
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
  const { x, y, radius } = world.bodies;
  const way = unit(to.x - from.x, to.y - from.y);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  for (const victim of world.physics.space.within(
    middle,
    distanceBetween(from, middle),
    Layer.Swarm | Layer.EnemyTroop,
  )) {
    const aside = (y[victim] - middle.y) * way.x - (x[victim] - middle.x) * way.y;
    if (
      Math.abs(aside) > THICKNESS + radius[victim] ||
      impetusOf(world, victim) === 'throw' ||
      isHeld(world, victim)
    )
      continue;
    const side = aside < 0 ? -1 : 1;
    const direction = { x: -way.y * side, y: way.x * side };
    shove(world, victim, direction, wiring.speed);
    wound(world, victim, direction, wiring);
  }
}

function beyond({ terrain }: World, end: Point, other: Point, overhang: number): Point {
  const way = unit(end.x - other.x, end.y - other.y);
  const run = terrain.sweep({ x: end.x, y: end.y, radius: THICKNESS }, way, overhang);
  return { x: end.x + way.x * run, y: end.y + way.y * run };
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
