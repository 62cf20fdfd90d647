// What never changes on a battlefield: its edge, rocks and pits. Whoever needs to know whether something fits, how
// far it can go or what it can see asks here.
import { type Arena, type Disc, type Point, runBefore } from '../math/vector';
import { DiscGrid } from './discGrid';
import { Leeway } from './leeway';

/** It never changes, so copies of a world share it. */
export class Terrain {
  readonly arena: Arena;
  readonly rocks: readonly Disc[];

  readonly pits: readonly Disc[];
  readonly rockGrid: DiscGrid;
  readonly pitGrid: DiscGrid;
  readonly leeway: Leeway;

  constructor({ width, height }: Arena, rocks: readonly Disc[], pits: readonly Disc[] = []) {
    this.arena = Object.freeze({ width, height });
    this.rockGrid = Object.freeze(new DiscGrid(this.arena, rocks)) as DiscGrid;
    this.pitGrid = Object.freeze(new DiscGrid(this.arena, pits)) as DiscGrid;
    this.leeway = new Leeway(this.arena, rocks);
    this.rocks = this.rockGrid.all;
    this.pits = this.pitGrid.all;
    Object.freeze(this);
  }

  state(): unknown {
    return [this.arena, this.rocks, this.pits];
  }

  /** A short list that holds every rock within `reach` of a point, and perhaps others. */
  rocksNear(x: number, y: number, reach: number): readonly Disc[] {
    return this.rockGrid.near(x, y, reach);
  }

  /** Whether a disc lies wholly inside the arena. */
  contains(x: number, y: number, radius: number): boolean {
    return Math.abs(x) + radius <= this.arena.width / 2 && Math.abs(y) + radius <= this.arena.height / 2;
  }

  /** The rocks that a disc overlaps. */
  rocksUnder(at: Point, radius: number): Disc[] {
    return this.rockGrid.under(at, radius);
  }

  /** Whether a disc is inside the arena and clear of rocks and pits. */
  isOpen(at: Point, radius: number): boolean {
    return (
      this.contains(at.x, at.y, radius) &&
      !this.rockGrid.isUnder(at, radius) &&
      !this.pitGrid.isUnder(at, radius)
    );
  }

  /** How far a disc can go in a direction, up to `limit`, before the edge stops it. */
  runToEdge(from: Disc, direction: Point, limit: number): number {
    const toEdge = (size: number, place: number, heading: number): number =>
      heading === 0 ? limit : (size / 2 - from.radius - place * Math.sign(heading)) / Math.abs(heading);
    return Math.min(
      limit,
      toEdge(this.arena.width, from.x, direction.x),
      toEdge(this.arena.height, from.y, direction.y),
    );
  }

  /** The same, before a rock or the edge stops it. */
  sweep(from: Disc, direction: Point, limit: number): number {
    let run = this.runToEdge(from, direction, limit);
    for (const rock of this.rocksNear(from.x, from.y, limit + from.radius)) {
      run = Math.min(run, runBefore(rock, from, direction, limit));
    }
    return Math.max(0, run);
  }

  /** Whether a straight line keeps `clearance` from every rock that it passes. Either end may be nearer than that. */
  canSee(fromX: number, fromY: number, toX: number, toY: number, clearance = 0): boolean {
    return this.rockGrid.isClear(fromX, fromY, toX, toY, clearance);
  }
}
