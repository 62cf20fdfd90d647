import type { Point } from '../../../src/sim/math/vector';
import { converge, type Engine, positionsOf, SPACING } from '../problem';

/** Its tolerances suit bodies about a metre across. */
const METRES = 1 / SPACING;

export async function rapier(places: readonly Point[]): Promise<Engine> {
  const { init, ColliderDesc, RigidBodyDesc, World } = await import('@dimforge/rapier2d-compat');
  await init();
  const world = new World({ x: 0, y: 0 });
  const bodies = places.map(({ x, y }) => {
    const description = RigidBodyDesc.dynamic().setTranslation(x * METRES, y * METRES);
    const body = world.createRigidBody(description.lockRotations().setCanSleep(false));
    world.createCollider(ColliderDesc.ball((SPACING / 2) * METRES).setFriction(0), body);
    return body;
  });
  const [position, velocity] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  return {
    tick() {
      for (const body of bodies) {
        converge(body.translation(position), body.linvel(velocity), METRES);
        body.setLinvel(velocity, false);
      }
      world.step();
    },
    positions: () =>
      positionsOf(
        bodies.map((body) => body.translation()),
        METRES,
      ),
  };
}
