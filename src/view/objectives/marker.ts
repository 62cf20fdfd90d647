// The one marker that says where to go, and the beam that says the ship is near enough.
import {
  beamRange,
  distanceBetween,
  FULL_TURN,
  type Goal,
  isInBeam,
  type Player,
  type Point,
  type Run,
} from '../../sim/read';
import { markedGoal } from '../actors/alerts';
import { drawBeam } from '../actors/structures';
import type { DrawContext } from '../drawContext';
import { ahead, circle } from '../sprites/pen';

const POINTERS = 4;
const GAP = 8;
/** The goals that work only within a beam. A pylon draws its own. */
const BEAMED: readonly Goal['task'][] = ['lure', 'push', 'stem', 'choke'];
const BEAM_STRENGTH = 0.55;

export function drawGoalBeam(context: DrawContext, run: Run, player: Player, ship: Point): void {
  const { pen, time } = context;
  const goal = markedGoal(run, ship);
  if (!goal || !BEAMED.includes(goal.task)) return;
  const range = beamRange(player);
  if (distanceBetween(ship, goal) <= range)
    drawBeam(context, ship, goal, goal.facing && !goal.isOneSided ? 0 : goal.radius, BEAM_STRENGTH);
  else pen.dashedCircle('bar-white', circle(goal, range), 0.4, 0.3, 48, time * 0.04);
}

/** Pointers close in on the goal, and fade back once the ship is at work there. */
export function drawMarker({ pen, world, time }: DrawContext, run: Run, ship: Point): void {
  const goal = markedGoal(run, ship);
  if (!goal) return;
  const alpha = isInBeam(world, goal) ? 0.6 : 1;
  const reach = goal.radius + GAP + 1.5 * Math.sin(time * 4);
  for (let pointer = 0; pointer < POINTERS; pointer++) {
    const angle = (FULL_TURN * (pointer + 0.5)) / POINTERS;
    const at = ahead(goal, angle, reach);
    pen.stamp('disc-dark', at, 2.6, 0.5 * alpha);
    pen.stamp('arrow', at, 1.4, alpha, angle + FULL_TURN / 2);
  }
}
