import type { Point } from '../../../src/sim/math/vector';
import { converge, type Engine, positionsOf, SPACING } from '../problem';

/** Its tolerances suit bodies about a metre across. */
const METRES = 1 / SPACING;
/** As its manual recommends. */
const SUB_STEPS = 4;

/** Copies a vector out of WebAssembly's memory, and frees it there. */
function take(vector: Point & { delete: () => void }): Point {
  const point = { x: vector.x, y: vector.y };
  vector.delete();
  return point;
}

export async function box2d(places: readonly Point[]): Promise<Engine> {
  const box = await (await import('box2d3-wasm')).default();
  const worldDefinition = box.b2DefaultWorldDef();
  worldDefinition.gravity.Set(0, 0);
  worldDefinition.enableSleep = false;
  const world = box.b2CreateWorld(worldDefinition);

  const definition = box.b2DefaultBodyDef();
  definition.type = box.b2BodyType.b2_dynamicBody;
  definition.motionLocks.angularZ = true;
  const shape = box.b2DefaultShapeDef();
  shape.material.friction = 0;
  const circle = new box.b2Circle();
  circle.radius = (SPACING / 2) * METRES;
  const bodies = places.map(({ x, y }) => {
    definition.position.Set(x * METRES, y * METRES);
    const body = box.b2CreateBody(world, definition);
    box.b2CreateCircleShape(body, shape, circle);
    return body;
  });

  const wanted = new box.b2Vec2(0, 0);
  return {
    tick() {
      for (const body of bodies) {
        const velocity = take(box.b2Body_GetLinearVelocity(body));
        converge(take(box.b2Body_GetPosition(body)), velocity, METRES);
        wanted.x = velocity.x;
        wanted.y = velocity.y;
        box.b2Body_SetLinearVelocity(body, wanted);
      }
      box.b2World_Step(world, 1 / 60, SUB_STEPS);
    },
    positions: () =>
      positionsOf(
        bodies.map((body) => take(box.b2Body_GetPosition(body))),
        METRES,
      ),
  };
}
