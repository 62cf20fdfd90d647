// Forces and the integrator. Everything that moves, moves through here.
import { TICK_SECONDS, TICKS_PER_SECOND } from '../time';
import { type Bodies, Firmness } from './bodies';
import { WAKING_MOVE } from './dozing';
import type { Walls } from './walls';

/** Acts in the next integration, and then is gone. */
export function applyForce(bodies: Bodies, index: number, forceX: number, forceY: number): void {
  if (bodies.firmness[index] === Firmness.Fixed) return;
  bodies.accelerationX[index] += forceX / bodies.mass[index];
  bodies.accelerationY[index] += forceY / bodies.mass[index];
}

/** Chases a wanted velocity with a force of at most `limit` times the body's mass. */
export function steer(bodies: Bodies, index: number, wantedX: number, wantedY: number, limit: number): void {
  const neededX = (wantedX - bodies.velocityX[index]) * TICKS_PER_SECOND;
  const neededY = (wantedY - bodies.velocityY[index]) * TICKS_PER_SECOND;
  const neededSquared = neededX * neededX + neededY * neededY;
  const allowed = neededSquared > limit * limit ? limit / Math.sqrt(neededSquared) : 1;
  bodies.accelerationX[index] += neededX * allowed;
  bodies.accelerationY[index] += neededY * allowed;
}

function nextVelocity(velocity: number, acceleration: number, drag: number): number {
  return (velocity + acceleration * TICK_SECONDS) * drag;
}

/** Moves every body as far as the walls let it, and returns the longest move. */
export function integrate(bodies: Bodies, walls: Walls): number {
  const { count, x, y, velocityX, velocityY, accelerationX, accelerationY, drag, stagger, radius } = bodies;
  const { previousX, previousY } = bodies;
  let longest = 0;
  previousX.set(x.subarray(0, count));
  previousY.set(y.subarray(0, count));
  for (let index = 0; index < count; index++) {
    const ownDrag = drag[index];
    const moveX =
      (velocityX[index] = nextVelocity(velocityX[index], accelerationX[index], ownDrag)) * TICK_SECONDS;
    const moveY =
      (velocityY[index] = nextVelocity(velocityY[index], accelerationY[index], ownDrag)) * TICK_SECONDS;
    const toX = (x[index] += moveX);
    const toY = (y[index] += moveY);
    const move = Math.abs(moveX) + Math.abs(moveY);
    if (stagger[index] > 0 || move > WAKING_MOVE) bodies.wake(index);
    if (stagger[index] > 0) stagger[index]--;
    if (move > longest) longest = move;
    if (move > 0 && walls.areNear(toX, toY, move + radius[index])) walls.confine(index, previousX, previousY);
  }
  accelerationX.fill(0, 0, count);
  accelerationY.fill(0, 0, count);
  return longest;
}

/** Something with no body, such as a shot, which shares only the integrator. */
export interface Particle {
  x: number;
  y: number;
  previousX: number;
  previousY: number;
  velocityX: number;
  velocityY: number;
  accelerationX: number;
  accelerationY: number;
}

const NO_DRAG = 1;

export function integrateParticle(particle: Particle): void {
  particle.previousX = particle.x;
  particle.previousY = particle.y;
  particle.velocityX = nextVelocity(particle.velocityX, particle.accelerationX, NO_DRAG);
  particle.velocityY = nextVelocity(particle.velocityY, particle.accelerationY, NO_DRAG);
  particle.x += particle.velocityX * TICK_SECONDS;
  particle.y += particle.velocityY * TICK_SECONDS;
  particle.accelerationX = 0;
  particle.accelerationY = 0;
}
