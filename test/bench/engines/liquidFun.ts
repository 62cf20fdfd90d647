// Google's LiquidFun, whose particles are made for great numbers of equal discs.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Point } from '../../../src/sim/math/vector';
import { converge, type Engine, type Motion, positionsOf, quarryVelocity, SPACING } from '../problem';

const METRES = 1 / SPACING;
const BYTES_PER_FLOAT = 4;

function load() {
  const require = createRequire(import.meta.url);
  const wasmBinary = readFileSync(require.resolve('liquidfun-wasm/dist/umd/Box2D.simd.wasm'));
  return require('liquidfun-wasm/dist/umd/Box2D.simd.js')({ wasmBinary });
}

export async function liquidFun(
  iterations: number,
  places: readonly Point[],
  motion: Motion,
): Promise<Engine> {
  const box = await load();
  const world = new box.b2World(new box.b2Vec2(0, 0));
  const definition = new box.b2ParticleSystemDef();
  definition.radius = (SPACING / 2) * METRES;
  const system = world.CreateParticleSystem(definition);
  const particle = new box.b2ParticleDef();
  for (const { x, y } of places) {
    particle.position.Set(x * METRES, y * METRES);
    system.CreateParticle(particle);
  }

  /** A view of x and y for each particle, straight onto WebAssembly's memory. */
  function floatsOf(buffer: unknown): Float32Array {
    const start = box.getPointer(buffer) / BYTES_PER_FLOAT;
    return box.HEAPF32.subarray(start, start + 2 * places.length);
  }
  const quarry = { x: 0, y: 0 };
  let ticks = 0;
  return {
    tick() {
      const course = quarryVelocity(motion, places.length, ticks++);
      quarry.x += (course.x * METRES) / 60;
      quarry.y += (course.y * METRES) / 60;
      steerAll(floatsOf(system.GetPositionBuffer()), floatsOf(system.GetVelocityBuffer()), quarry);
      world.Step(1 / 60, 1, 1, iterations);
    },
    positions() {
      const floats = floatsOf(system.GetPositionBuffer());
      return positionsOf(
        places.map((_, at) => ({ x: floats[2 * at], y: floats[2 * at + 1] })),
        METRES,
      );
    },
  };
}

function steerAll(positions: Float32Array, velocities: Float32Array, quarry: Point) {
  for (let at = 0; at < positions.length; at += 2) {
    const velocity = { x: velocities[at], y: velocities[at + 1] };
    converge({ x: positions[at] - quarry.x, y: positions[at + 1] - quarry.y }, velocity, METRES);
    velocities[at] = velocity.x;
    velocities[at + 1] = velocity.y;
  }
}
