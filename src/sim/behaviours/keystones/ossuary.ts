// The dead stay where they fell, as barbed walls that only the swarm must go round.
import { removeWhere } from '../../lists';
import { distanceBetween, type Point } from '../../math/vector';
import { Firmness, type Handle, NO_SIDE, NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { directionTo } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { EVERY_LAYER, Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { hasGround } from '../../systems/standing';
import { ticksIn } from '../../time';
import { type Harm, wound } from './harm';

interface Walls extends Harm {
  most: number;
  seconds: number;
}

interface Bone extends Point {
  body: Handle;
  /** The bone that it grew from. */
  root: Point | null;
}

const RADIUS = 2.2;
/** A bone stands against another, too near for a chaser to pass, or else begins a wall well away from all. */
const GAP = { least: 4.2, most: 6.8, apart: 22 };
/** None forms on top of a ship. */
const SHIP_BERTH = 6;
const BARB = { reach: 0.8, ticks: ticksIn(0.5) };

/** The bone that a new one would grow from, null to begin a wall, or undefined where it would only make a clump. */
function rootFor(bones: readonly Bone[], at: Point): Bone | null | undefined {
  const within = (range: number): Bone[] => bones.filter((bone) => distanceBetween(bone, at) < range);
  if (within(GAP.apart).length === 0) return null;
  const neighbours = within(GAP.most);
  return neighbours.length === 1 && within(GAP.least).length === 0 ? neighbours[0] : undefined;
}

function petrify(world: World, corpse: number, ticks: number): void {
  const { bodies } = world;
  world.corpses.set(bodies.handle[corpse], world.tick + ticks);
  bodies.velocityX[corpse] = bodies.velocityY[corpse] = 0;
  bodies.accelerationX[corpse] = bodies.accelerationY[corpse] = 0;
  bodies.stagger[corpse] = bodies.flags[corpse] = 0;
  bodies.radius[corpse] = RADIUS;
  bodies.side[corpse] = NO_SIDE;
  bodies.firmness[corpse] = Firmness.Fixed;
  bodies.passes[corpse] = EVERY_LAYER & ~Layer.Swarm;
}

export const deadStayAsWalls = behaviour('deadStayAsWalls', (walls: Walls): PlayerEffect<Bone[]> => {
  const ticks = ticksIn(walls.seconds);
  return {
    memory: [],
    on: {
      death(world, death, { memory: bones }) {
        const { x, y, body, layer } = death;
        if (layer !== Layer.Swarm || bones.length >= walls.most) return;
        const root = rootFor(bones, death);
        if (root === undefined || !hasGround(world, death, RADIUS)) return;
        if (world.physics.space.find(x, y, SHIP_BERTH, Layer.Ship) > 0) return;
        petrify(world, world.bodies.indexOf(body), ticks);
        bones.push({ x, y, body, root: root && { x: root.x, y: root.y } });
      },
      // A throw breaks through, so that no wall can shield what must be hit by one.
      slam(world, { first, second, cause }, { memory: bones }) {
        if (cause !== 'throw') return;
        for (const { body } of bones)
          if (body === first || body === second) world.corpses.set(body, world.tick);
      },
    },
    tick(world, { memory: bones }) {
      removeWhere(bones, ({ body }) => world.bodies.indexOf(body) === NONE);
      if (world.tick % BARB.ticks !== 0) return;
      for (const bone of bones) {
        for (const victim of world.physics.space.within(bone, RADIUS + BARB.reach, Layer.Swarm))
          wound(world, victim, directionTo(world, world.bodies.indexOf(bone.body), victim), walls);
      }
    },
    signs: ({ tick, corpses }, { memory: bones }) =>
      bones.map(({ x, y, body, root }) => ({
        look: 'bone',
        x,
        y,
        radius: RADIUS,
        to: root ?? undefined,
        share: ((corpses.get(body) ?? tick) - tick) / ticks,
      })),
  };
});

/** It comes after the gift, so the corpse is already a bone if it is to be one. */
export const wallsStopShips = behaviour('wallsStopShips', (): PlayerEffect => ({
  on: {
    death({ bodies }, { body, layer }) {
      const corpse = bodies.indexOf(body);
      if (layer === Layer.Swarm && bodies.side[corpse] === NO_SIDE) bodies.passes[corpse] &= ~Layer.Ship;
    },
  },
}));
