// Where the swarm is packed it stands on one dark mass with a lit edge, so that it reads as a shape and not as dots.
// The edge is a contour of the swarm's density. Its cost goes by its length, not by the bodies inside it.
import { clamp, type Point } from '../../sim/read';
import { mix } from '../easing';
import { ahead, angleTo, type Pen } from '../sprites/pen';
import type { Density } from './density';

/** The density at the edge. A lone body stays under it, and a packed crowd is about three times as dense. */
const HERD_DENSITY = 0.027;
/** The mass is filled with thin horizontal strips, whose stepped ends the edge hides. */
const STRIPS_PER_CELL = 4;
/** Pieces overlap by this share of a cell, or hairlines would show between them. */
const OVERLAP = 0.06;
const LIGHT = { atBack: 0.6, depthInCells: 1.3, fullDensity: 0.022 };
/** A cell's corners, clockwise. */
const CORNER_X = [0, 1, 1, 0];
const CORNER_Y = [0, 0, 1, 1];

/** A straight piece of the contour, with the herd on its right. */
interface Edge {
  from: Point;
  to: Point;
}

export function drawHerds(pen: Pen, density: Density, ship: Point | null): void {
  const { rows, cell } = density;
  const edges: Edge[] = [];
  for (let row = 0; row < rows - 1; row++) {
    const crossed = cellsOnEdge(density, row);
    for (const column of crossed) traceEdges(density, column, row, edges);
    for (let strip = 0.5; strip < STRIPS_PER_CELL; strip++) {
      fillStrip(pen, density, crossed, row, strip / STRIPS_PER_CELL);
    }
  }
  for (const { from, to } of edges) pen.line('herd-border', from, to, cell, 1, OVERLAP * cell);
  for (const edge of edges) pen.line('herd-light', edge.from, edge.to, cell, lightOn(edge, density, ship));
}

/** How far from one density to another the edge lies, from 0 to 1. */
function crossing(from: number, to: number): number {
  return (HERD_DENSITY - from) / (to - from);
}

/** The columns of a row's cells that have corners both inside and outside a herd. */
function cellsOnEdge({ values, columns }: Density, row: number): number[] {
  const crossed: number[] = [];
  let insideOnLeft = 0;
  for (let column = 0, at = row * columns + 1; column < columns - 1; column++, at++) {
    const insideOnRight = Number(values[at] >= HERD_DENSITY) + Number(values[at + columns] >= HERD_DENSITY);
    const inside = insideOnLeft + insideOnRight;
    if (inside > 0 && inside < 4) crossed.push(column);
    insideOnLeft = insideOnRight;
  }
  return crossed;
}

function fillStrip(pen: Pen, density: Density, crossed: readonly number[], row: number, down: number): void {
  const { values, columns, cell, left, top } = density;
  const height = cell * (1 / STRIPS_PER_CELL + OVERLAP);
  let start = 0;
  for (const column of crossed) {
    const at = row * columns + column;
    const onLeft = mix(values[at], values[at + columns], down);
    const onRight = mix(values[at + 1], values[at + columns + 1], down);
    const isLeaving = onLeft >= HERD_DENSITY;
    const endsInside = onRight >= HERD_DENSITY;
    if (isLeaving === endsInside) continue;
    const x = left + (column + crossing(onLeft, onRight)) * cell;
    if (isLeaving)
      pen.stretch('herd', { x: (start + x) / 2, y: top + (row + down) * cell }, 0, x - start, height);
    else start = x;
  }
}

/** Marching squares: walks round a cell, and joins each place where it leaves the herd to where it comes back. */
function traceEdges(density: Density, column: number, row: number, edges: Edge[]): void {
  const { values, columns, cell, left, top } = density;
  const valueAt = (corner: number): number =>
    values[(row + CORNER_Y[corner]) * columns + column + CORNER_X[corner]];
  let corner = 0;
  while (valueAt(corner) < HERD_DENSITY) corner++;
  let exit = { x: 0, y: 0 };
  for (let side = 0; side < 4; side++, corner = (corner + 1) % 4) {
    const next = (corner + 1) % 4;
    const isLeaving = valueAt(corner) >= HERD_DENSITY;
    if (isLeaving === valueAt(next) >= HERD_DENSITY) continue;
    const share = crossing(valueAt(corner), valueAt(next));
    const x = left + (column + mix(CORNER_X[corner], CORNER_X[next], share)) * cell;
    const y = top + (row + mix(CORNER_Y[corner], CORNER_Y[next], share)) * cell;
    if (isLeaving) exit = { x, y };
    else edges.push({ from: exit, to: { x, y } });
  }
}

/** A herd's front is lit most, and a group too small to have depth not at all. */
function lightOn({ from, to }: Edge, density: Density, ship: Point | null): number {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const inwards = angleTo(from, to) + Math.PI / 2;
  const inside = ahead(middle, inwards, LIGHT.depthInCells * density.cell);
  const depth = clamp((density.at(inside.x, inside.y) - HERD_DENSITY) / LIGHT.fullDensity, 0, 1);
  const facing = ship ? (1 + Math.cos(angleTo(ship, middle) - inwards)) / 2 : 0.5;
  return depth * mix(LIGHT.atBack, 1, facing * facing);
}
