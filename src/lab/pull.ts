// Dragging a body while time runs. It is drawn on by a force, so that it ploughs, slams and can be thrown.
import type { Staging } from '../sim';
import {
  directionBetween,
  distanceBetween,
  Firmness,
  type Handle,
  livingIndex,
  NONE,
  type Pair,
  type Point,
  positionOf,
  TICKS_PER_SECOND,
  velocityOf,
} from '../sim/read';
import { placeIn } from './field';

/** A pulled body closes this many times its distance from the pointer in a second, up to a top speed. */
const STIFFNESS = 18;
const TOP_SPEED = 240;
/** The pulled body's name in the script. No file may use it. */
const PULLED = '#0';

export interface Pull {
  body: Handle;
  to: Point;
}

/** Has it act in the next tick, ahead of any entries of the script that are due. */
export function cuePull({ world, handles, script }: Staging, { body, to }: Pull): void {
  const index = livingIndex(world, body);
  if (index === NONE) return;
  handles.set(PULLED, body);
  if (world.bodies.firmness[index] === Firmness.Fixed) {
    script.push({ tick: world.tick, place: { body: PULLED, at: placeIn(world, to) } });
    return;
  }
  const [from, velocity] = [positionOf(world, index), velocityOf(world, index)];
  const { x, y } = directionBetween(from, to);
  const speed = Math.min(TOP_SPEED, distanceBetween(from, to) * STIFFNESS);
  const forcePerSpeed = world.bodies.mass[index] * TICKS_PER_SECOND;
  const vector: Pair = [(x * speed - velocity.x) * forcePerSpeed, (y * speed - velocity.y) * forcePerSpeed];
  script.push({ tick: world.tick, force: { on: PULLED, vector } });
}
