// What the off-screen arrows point to, and where on the screen they sit.
import {
  distanceBetween,
  dropSiteOf,
  type Goal,
  goalsOf,
  isBreach,
  NONE,
  type Point,
  pointOnLane,
  type Run,
  shipIndices,
  ticksIn,
} from '../../sim/read';
import { sees, type Viewport } from '../camera';
import type { Colour } from '../sprites/colours';
import { wreckIndex } from './pilots';

export interface Alert extends Point {
  /** The sprite on its badge, so that arrows differ by more than colour. */
  badge: string;
  colour: Colour;
  urgent: boolean;
}

/** A lane is falling when the enemy holds all but this share of it. */
const FALLING_SHARE = 0.25;
const CORE_ALARM_TICKS = ticksIn(3);
/** Arrows ride a squared-off ellipse with these radii, as shares of the screen, which passes inside the HUD. */
const ORBIT = { x: 0.445, y: 0.28 };

/** Within this, a goal is the one that the pilot is at, whatever its lane. */
const AT_HAND = 90;

/** The one goal of an objective that is pointed out: one at hand, or on the ship's lane, or else the nearest. */
export function markedGoal(run: Run, from: Point): Goal | undefined {
  const { world } = run;
  const goals = goalsOf(run)
    .filter(({ task }) => task !== 'destroy' && task !== 'hold')
    .sort((one, other) => distanceBetween(one, from) - distanceBetween(other, from));
  const [ship = NONE] = shipIndices(world);
  if (goals.length < 2 || ship === NONE || distanceBetween(goals[0], from) < AT_HAND) return goals.at(0);
  const { lane } = dropSiteOf(world, ship);
  return goals.find((goal) => goal.lane === lane) ?? goals[0];
}

export function alertsOf(run: Run, view: Viewport): Alert[] {
  const { world, sector } = run;
  const { bodies } = world;
  const alerts: Alert[] = [];
  const add = ({ x, y }: Point, badge: string, colour: Colour, urgent: boolean): void => {
    if (!sees(view, x, y, 0)) alerts.push({ x, y, badge, colour, urgent });
  };
  const at = (index: number): Point => ({ x: bodies.x[index], y: bodies.y[index] });

  const goals = goalsOf(run);
  const marked = markedGoal(run, view);
  const breaches = goals.filter(isBreach);
  for (const breach of breaches) add(breach, breach.badge, 'red', true);
  if (marked && !isBreach(marked)) add(marked, marked.badge, 'white', false);

  const core = bodies.indexOf(sector.core);
  const isCoreAttacked =
    core !== NONE && bodies.hurtTick[core] > 0 && world.tick - bodies.hurtTick[core] < CORE_ALARM_TICKS;
  if (isCoreAttacked) add(at(core), 'core', 'red', true);
  else if (goals.some(({ task }) => task !== 'hold')) {
    for (const lane of world.lanes) {
      const front = world.fronts[lane.index];
      if (front < lane.length * FALLING_SHARE)
        add(pointOnLane(lane, front, 0), 'bulwark-enemy', 'amber', true);
    }
  }

  for (const player of world.players)
    if (player.wreck) add(at(wreckIndex(world, player)), `ship-${player.ship.kind.id}`, 'red', true);
  for (const goal of goals) if (goal.task === 'destroy') add(goal, goal.badge, 'magenta', true);
  return alerts;
}

/** Where the line from the middle of the view to a target crosses the arrows' ellipse. */
export function arrowPlace(view: Viewport, target: Point): Point {
  const [awayX, awayY] = [target.x - view.x, target.y - view.y];
  const across = Math.abs(awayX) / (view.width * ORBIT.x);
  const down = Math.abs(awayY) / (view.height * ORBIT.y);
  const excess = Math.cbrt(across ** 3 + down ** 3);
  return { x: view.x + awayX / excess, y: view.y + awayY / excess };
}
