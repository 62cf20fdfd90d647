import type { Point } from '../../../src/sim/math/vector';
import { converge, type Engine, positionsOf, SPACING } from '../problem';

const PIXELS = 16 / SPACING;

export async function matter(places: readonly Point[]): Promise<Engine> {
  const { Bodies, Body, Composite, Engine } = (await import('matter-js')).default;
  const engine = Engine.create({ gravity: { scale: 0 } });
  const traits = { inertia: Infinity, friction: 0, frictionStatic: 0, frictionAir: 0 };
  const bodies = places.map(({ x, y }) =>
    Bodies.circle(x * PIXELS, y * PIXELS, (SPACING / 2) * PIXELS, traits),
  );
  Composite.add(engine.world, bodies);
  return {
    tick() {
      for (const body of bodies) {
        const velocity = Body.getVelocity(body);
        // Matter's speeds are for each tick.
        converge(body.position, velocity, PIXELS / 60);
        Body.setVelocity(body, velocity);
      }
      Engine.update(engine, 1000 / 60);
    },
    positions: () =>
      positionsOf(
        bodies.map((body) => body.position),
        PIXELS,
      ),
  };
}
