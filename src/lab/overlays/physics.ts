// Overlays of the physics: the grid, velocities, forces and masses.
import { type Grid, LIVING, magnitude, NONE } from '../../sim/read';
import type { Pushes } from '../probe';
import { INK, type Sketch } from './sketch';

/** A velocity's arrow is as long as this much travel. */
const VELOCITY_SECONDS = 0.4;
/** Forces span thousands to one, so an arrow's length goes by the root. */
const LENGTH_PER_ROOT_FORCE = 0.22;
/** Beyond these, only an even sample is drawn, or none: more could not be read, and would slow the frame. */
const MOST_ARROWS = 1200;
const MOST_LABELS = 80;
const LEAST_CELL_HAIRS = 4;
const CELL_OPACITIES = [0.14, 0.28, 0.45];
const ARROW_MARGIN = 20;

/** Traces each cell that holds a wanted number of bodies. */
function traceCells({ context }: Sketch, grid: Grid, isWanted: (bodies: number) => boolean): void {
  const { count, cellStart, columns } = grid;
  const [across, down] = [grid.across.edges(), grid.down.edges()];
  for (let cell = 0; cellStart[cell] < count; cell++) {
    if (!isWanted(cellStart[cell + 1] - cellStart[cell])) continue;
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const [left, top] = [across[column - 1], down[row - 1]];
    context.rect(left, top, across[column] - left, down[row] - top);
  }
}

function traceRuling(sketch: Sketch, grid: Grid): void {
  if (grid.reach < LEAST_CELL_HAIRS * sketch.hair) return;
  const [across, down] = [grid.across.edges(), grid.down.edges()];
  for (const x of across) sketch.line({ x, y: down[0] }, { x, y: down[down.length - 1] });
  for (const y of down) sketch.line({ x: across[0], y }, { x: across[across.length - 1], y });
}

/** The crowd's grid whole, shaded by how full each cell is, and the occupied cells of the coarser ones. */
export function drawGrid(sketch: Sketch): void {
  const { space } = sketch.world.physics;
  const crowd = space.dozers.count > 0 ? space.dozers : space.crowd;
  if (crowd.count > 0) traceRuling(sketch, crowd);
  sketch.stroke(INK.grid, 0.28);
  CELL_OPACITIES.forEach((opacity, shade) => {
    traceCells(sketch, crowd, (bodies) => Math.min(bodies, CELL_OPACITIES.length) === shade + 1);
    sketch.fill(INK.grid, opacity);
  });
  for (const grid of space.tiers) traceCells(sketch, grid, (bodies) => bodies > 0);
  sketch.stroke(INK.plain, 0.4);
}

function livingInView(sketch: Sketch): number[] {
  const { count, layer } = sketch.world.bodies;
  const indices = [];
  for (let index = 0; index < count; index++) {
    if (layer[index] & LIVING && sketch.sees(index, ARROW_MARGIN)) indices.push(index);
  }
  return indices;
}

/** Sampled by serial number, so that the same bodies keep their arrows from frame to frame. */
function arrowBearers(sketch: Sketch): number[] {
  const indices = livingInView(sketch);
  const stride = Math.ceil(indices.length / MOST_ARROWS);
  return indices.filter((index) => sketch.world.bodies.serial[index] % stride === 0);
}

export function drawVelocities(sketch: Sketch): void {
  const { velocityX, velocityY } = sketch.world.bodies;
  for (const index of arrowBearers(sketch)) {
    sketch.arrow(
      sketch.discOf(index),
      velocityX[index] * VELOCITY_SECONDS,
      velocityY[index] * VELOCITY_SECONDS,
    );
  }
  sketch.strokeBoldly(INK.velocity);
}

export function drawForces(sketch: Sketch, pushes: Pushes | null): void {
  if (pushes?.world !== sketch.world) return;
  const { bodies } = sketch.world;
  const bearers = new Set(arrowBearers(sketch));
  for (let entry = 0; entry < pushes.body.length; entry++) {
    const index = bodies.indexOf(pushes.body[entry]);
    const acceleration = magnitude(pushes.x[entry], pushes.y[entry]);
    if (index === NONE || acceleration === 0 || !bearers.has(index)) continue;
    const scale = (LENGTH_PER_ROOT_FORCE * Math.sqrt(acceleration * bodies.mass[index])) / acceleration;
    sketch.arrow(sketch.discOf(index), pushes.x[entry] * scale, pushes.y[entry] * scale);
  }
  sketch.strokeBoldly(INK.force);
}

/** In a crowd, only the heaviest are labelled. */
export function drawMasses(sketch: Sketch): void {
  const { mass } = sketch.world.bodies;
  const all = livingInView(sketch);
  const heaviest = [...all].sort((one, other) => mass[other] - mass[one]);
  const cutOff = all.length > MOST_LABELS ? mass[heaviest[MOST_LABELS]] : 0;
  for (const index of all) {
    if (mass[index] > cutOff) sketch.label(mass[index].toLocaleString('en'), sketch.discOf(index), INK.plain);
  }
}
