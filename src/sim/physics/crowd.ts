// The crowd's own pairs, which are nearly all the pairs there are. Most of them only sense each other, so they
// are never kept: one walk over the grid sums their queueing, and lists the few that are near enough to push.
import { type Bodies, MOST_BODIES, NONE } from './bodies';
import { candidatesEach, MOST_PARTNERS, partnersEach } from './effort';
import type { Grid } from './grid';
import type { Pairs } from './pairs';
import { depthPerUnit, feel } from './queueing';
import type { Space } from './space';

/** A pair with more room than this sits out the tick's passes. Should they close it, the next tick's mend it. */
export const PUSHING_MARGIN = 0.4;
/** Pairs are found and sensed this many at a time, which keeps them in the processor's nearest cache. */
const BATCH = 1024;

// Working space, in the grid's order, which holds nothing between calls. V8 compiles a module's constant array
// straight into a loop, whereas it checks an object's array afresh on every turn.
const x = new Float64Array(MOST_BODIES);
const y = new Float64Array(MOST_BODIES);
const headingX = new Float64Array(MOST_BODIES);
const headingY = new Float64Array(MOST_BODIES);
const load = new Float64Array(MOST_BODIES);
const lean = new Float64Array(MOST_BODIES);
const firsts = new Int32Array(BATCH + MOST_PARTNERS);
const seconds = new Int32Array(BATCH + MOST_PARTNERS);
let batched = 0;

/** Sets each member's `load` and `lean` from the other members, and adds their closest pairs to `pairs`. */
export function senseCrowd(bodies: Bodies, grid: Grid, pairs: Pairs, spacing: number): void {
  copyIn(bodies, grid);
  for (let entry = 0; entry < grid.count;) {
    entry = findBatch(grid, entry);
    senseBatch(grid, pairs, spacing);
  }
  copyOut(bodies, grid);
}

/** Between beats, adds the dozers to the `load` and `lean` of the waking crowd, and lists the closest pairs. */
export function senseDozers(bodies: Bodies, space: Space, pairs: Pairs, spacing: number): void {
  const { x, y } = bodies;
  const { crowd, dozers } = space;
  const { cellStart, columns, reach } = dozers;
  // This takes in every dozer that touches. One that has drifted into the fringe of the reach may go unfelt.
  const range = Math.max(reach, spacing + dozers.drift);
  const candidates = candidatesEach(crowd.count);
  const pushingSquared = (spacing + PUSHING_MARGIN) * (spacing + PUSHING_MARGIN);
  for (let member = 0; member < crowd.count; member++) {
    const index = crowd.body[member];
    const ownX = x[index];
    const ownY = y[index];
    const firstColumn = dozers.columnAt(ownX - range);
    const lastColumn = dozers.columnAt(ownX + range);
    const lastRow = dozers.rowAt(ownY + range);
    let left = candidates;
    for (let row = dozers.rowAt(ownY - range); row <= lastRow; row++) {
      const end = cellStart[row * columns + lastColumn + 1];
      for (let entry = cellStart[row * columns + firstColumn]; entry < end && left-- > 0; entry++) {
        const other = dozers.bodyAt(bodies, entry);
        if (other === NONE) continue;
        const offsetX = x[other] - ownX;
        const offsetY = y[other] - ownY;
        const distanceSquared = offsetX * offsetX + offsetY * offsetY;
        if (distanceSquared >= reach * reach) continue;
        feel(bodies, index, offsetX, offsetY, depthPerUnit(distanceSquared, reach));
        if (distanceSquared < pushingSquared) pairs.add(index, other, spacing);
      }
    }
  }
}

function copyIn(bodies: Bodies, { count, body }: Grid): void {
  for (let entry = 0; entry < count; entry++) {
    const index = body[entry];
    x[entry] = bodies.x[index];
    y[entry] = bodies.y[index];
    headingX[entry] = bodies.headingX[index];
    headingY[entry] = bodies.headingY[index];
    load[entry] = lean[entry] = 0;
  }
}

function copyOut(bodies: Bodies, { count, body }: Grid): void {
  for (let entry = 0; entry < count; entry++) {
    const index = body[entry];
    bodies.load[index] = load[entry];
    bodies.lean[index] = lean[entry];
  }
}

/**
 * Fills the batch with the pairs of the entries from `start` on, and returns the entry at which it stopped.
 * Each looks at half its neighbourhood: the rest of its cell and the next cell, then the three cells below.
 */
function findBatch(grid: Grid, start: number): number {
  const { count, cellStart, columns, reach } = grid;
  const reachSquared = reach * reach;
  const candidates = candidatesEach(count);
  const partners = Math.min(MOST_PARTNERS, partnersEach(count));
  let found = 0;
  let entry = start;
  for (; entry < count && found < BATCH; entry++) {
    const ownX = x[entry];
    const ownY = y[entry];
    const cell = grid.cellOf(ownX, ownY);
    const besideEnd = cellStart[cell + 2];
    const leap = cellStart[cell + columns - 1] - besideEnd;
    const end = Math.min(cellStart[cell + columns + 2] - leap, entry + 1 + candidates);
    const limit = found + partners;
    // Whether a candidate is in reach is a coin toss, which a branch would mispredict. So both runs are
    // walked as one, and every candidate is written down but counted only if it is near.
    for (let candidate = entry + 1; candidate < end && found < limit; candidate++) {
      const other = candidate + (leap & -(candidate >= besideEnd));
      const offsetX = x[other] - ownX;
      const offsetY = y[other] - ownY;
      firsts[found] = entry;
      seconds[found] = other;
      found += +(offsetX * offsetX + offsetY * offsetY < reachSquared);
    }
  }
  batched = found;
  return entry;
}

function senseBatch({ body, reach }: Grid, pairs: Pairs, spacing: number): void {
  const count = batched;
  const pushingSquared = (spacing + PUSHING_MARGIN) * (spacing + PUSHING_MARGIN);
  for (let pair = 0; pair < count; pair++) {
    const first = firsts[pair];
    const second = seconds[pair];
    const offsetX = x[second] - x[first];
    const offsetY = y[second] - y[first];
    const distanceSquared = offsetX * offsetX + offsetY * offsetY;
    const depth = depthPerUnit(distanceSquared, reach);
    feelEntry(first, offsetX, offsetY, depth);
    feelEntry(second, -offsetX, -offsetY, depth);
    if (distanceSquared < pushingSquared) pairs.add(body[first], body[second], spacing);
  }
}

/** The twin of queueing.ts's `feel`, on the working arrays. */
function feelEntry(entry: number, offsetX: number, offsetY: number, depth: number): void {
  const ahead = headingX[entry] * offsetX + headingY[entry] * offsetY;
  const aside = headingX[entry] * offsetY - headingY[entry] * offsetX;
  const weight = +(ahead > 0) * depth;
  load[entry] += ahead * weight;
  lean[entry] += aside * weight;
}
