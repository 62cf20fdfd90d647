// Phaser's Arcade, which runs without a browser when its sprites and group are plain objects.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Point } from '../../../src/sim/math/vector';
import { converge, type Engine, positionsOf, SPACING } from '../problem';

/** Arcade rounds half a body's width down to a whole pixel, so the radius must be one. */
const PIXELS = 16 / SPACING;

export function arcade(places: readonly Point[]): Engine {
  const require = createRequire(import.meta.url);
  const folder = join(dirname(require.resolve('phaser/package.json')), 'src/physics/arcade');
  const [World, Body] = [require(join(folder, 'World.js')), require(join(folder, 'Body.js'))];
  const world = new World({ sys: { scale: { width: 1280, height: 720 } } }, { fixedStep: false });
  const radius = (SPACING / 2) * PIXELS;

  const sprites = places.map(({ x, y }) => {
    const sprite = {
      x: x * PIXELS,
      y: y * PIXELS,
      angle: 0,
      scaleX: 1,
      scaleY: 1,
      displayOriginX: radius,
      displayOriginY: radius,
      body: new Body(world),
    };
    sprite.body = world.add(new Body(world, sprite).setCircle(radius).setAllowRotation(false));
    return sprite;
  });
  // A physics group with no second party is the one collider that searches the tree once for each body.
  const group = { isParent: true, physicsType: 0, getChildren: () => sprites, contains: () => true };
  world.addCollider(group);

  return {
    tick() {
      for (const sprite of sprites) converge(sprite, sprite.body.velocity, PIXELS);
      world.update(0, 1000 / 60);
      world.postUpdate();
    },
    positions: () => positionsOf(sprites, PIXELS),
  };
}
