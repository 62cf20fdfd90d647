// Keep a wall between the ship and the most of the swarm, and stay off ground that is about to be struck.
import { distanceBetween, Layer } from '../../sim/read';
import { beside, type Plan } from '../plans';

const STANDOFF = 11;
/** It crosses once its own side has this many more of the swarm than the other. */
const CROWDED = 12;

export function lure(): Plan {
  let side = 1;
  return ({ goals: [wall], foes, telegraphs }) => {
    const { x, y } = wall.facing ?? { x: 1, y: 0 };
    const lead = foes
      .filter(({ layer, held }) => layer === Layer.Swarm && !held)
      .reduce((sum, foe) => sum + Math.sign((foe.x - wall.x) * x + (foe.y - wall.y) * y), 0);
    if (lead * side > CROWDED) side = -side;
    const post = beside(wall, side * STANDOFF);
    const isStruck = telegraphs.some(
      (shown) =>
        shown.shape === 'disc' && shown.reach > 2 * STANDOFF && distanceBetween(shown, post) < shown.reach,
    );
    return isStruck ? beside(wall, -side * STANDOFF) : post;
  };
}
