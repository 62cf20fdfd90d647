// The way round the rocks, which a pilot reads off the minimap.
import { FlowField, type Point, type Terrain, unit } from '../sim/read';
import type { Sight } from './sight';

/** The room that a pilot leaves between its hull and a rock. */
const BERTH = 1;

/** Returns the direction in which to set off for a goal. It keeps a chart of its own for each map. */
export function routeFinder(): (sight: Sight, goal: Point) => Point {
  const charts = new WeakMap<Terrain, FlowField>();
  return ({ terrain, ship, tick }, goal) => {
    const chart = charts.get(terrain) ?? new FlowField(terrain, ship.radius + BERTH);
    charts.set(terrain, chart);
    chart.leadTo(goal, tick);
    const { x, y } = chart.waypointFrom(ship);
    return unit(x - ship.x, y - ship.y);
  };
}
