// An army build's station: among its troops, where its cards work and the swarm must come through them.
import { distanceBetween, Layer, type Point, positionOf, VIEW_BOX, type World } from '../sim/read';

/** Troops count when they are this near the goal, and draw the pilot at most this far from it. */
const COMPANY = 60;
const LEEWAY = 15;

export function lookAtTroops(world: World, ship: Point): Point[] {
  return world.physics.space
    .within(ship, VIEW_BOX.height / 2, Layer.AllyTroop)
    .map((troop) => positionOf(world, troop));
}

export function amongTroops<Goal extends Point>(troops: readonly Point[], goal: Goal): Goal {
  const near = troops.filter((troop) => distanceBetween(troop, goal) < COMPANY);
  if (near.length === 0) return goal;
  const middle = {
    x: near.reduce((sum, { x }) => sum + x, 0) / near.length,
    y: near.reduce((sum, { y }) => sum + y, 0) / near.length,
  };
  const share = LEEWAY / Math.max(LEEWAY, distanceBetween(goal, middle));
  return { ...goal, x: goal.x + (middle.x - goal.x) * share, y: goal.y + (middle.y - goal.y) * share };
}
