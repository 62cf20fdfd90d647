// Finds the way round obstacles for any number of bodies at a fixed cost. One flood fill from the goal gives
// every cell its distance. A body that can see the goal heads straight for it, because following cells would
// herd a crowd into eight spokes; the rest head for a waypoint some way downhill.
import { clamp, type Point, type Disc, magnitude } from '../math/vector';
import type { DiscGrid } from './discGrid';
import type { Terrain } from './terrain';

const SMALLEST_CELL = 5;
const MOST_CELLS_ACROSS = 200;
/** The field follows a moving goal no more often than this. */
const REFRESH_TICKS = 30;
/** How many cells downhill a waypoint may lie. */
const LOOK_AHEAD = 6;

/** Whole-number costs in the ratio of about 1 to root 2. */
const STRAIGHT_COST = 5;
const DIAGONAL_COST = 7;
/** An obstacle is dear rather than forbidden, so that a body pressed against one still has a way to go. */
export const IMPASSABLE = 30;
const BUCKETS = DIAGONAL_COST * IMPASSABLE + 1;

const UNREACHED = 0x7fffffff;
/** The value of the cells round the edge, which no fill can lower. */
const BORDER = -1;
const UNKNOWN = -2;
const IN_SIGHT = -1;

type Travellers = Record<'x' | 'y' | 'headingX' | 'headingY', Float64Array>;

export interface Obstacles {
  discs: DiscGrid;
  /** How many times as dear as open ground they are to cross, up to IMPASSABLE. */
  toll: number;
}

export class FlowField {
  /**
   * A body turns aside only for obstacles this near ahead of it. With no limit a crowd takes the shortest ways, in
   * columns; with a short one it closes in from all sides and washes round what it meets. Set it before any `turn`.
   */
  foresight = Infinity;

  private readonly cellSize: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly neighbours: Int32Array;
  private readonly obstacles: readonly Obstacles[];
  /** The obstacles' changes that are in `tolls`. Until there are any the field is open, and its tables empty. */
  private charted = 0;
  private tolls = new Uint8Array(0);
  private unfilled = new Int32Array(0);
  private cost = new Int32Array(0);
  /** For each cell, the cell to head for; worked out when a body first asks. */
  private waypoint = new Int32Array(0);
  private readonly buckets = Array.from({ length: BUCKETS }, (): number[] => []);

  private readonly goal = { x: 0, y: 0 };
  private goalCell = UNKNOWN;
  private refreshTick = 0;
  /** The fill has settled every cell that costs less than this, and has this many in its buckets. */
  private reached = 0;
  private waiting = 0;

  /** It leads round the terrain's rocks, and round `others`, which may come and go. */
  constructor(
    private readonly terrain: Terrain,
    private readonly clearance: number,
    others: readonly Obstacles[] = [],
  ) {
    const { arena, rockGrid } = terrain;
    this.obstacles = [{ discs: rockGrid, toll: IMPASSABLE }, ...others];
    this.cellSize = Math.max(SMALLEST_CELL, Math.max(arena.width, arena.height) / MOST_CELLS_ACROSS);
    const columns = (this.columns = Math.ceil(arena.width / this.cellSize) + 2);
    this.rows = Math.ceil(arena.height / this.cellSize) + 2;
    this.neighbours = Int32Array.of(
      -1,
      1,
      -columns,
      columns,
      -columns - 1,
      -columns + 1,
      columns - 1,
      columns + 1,
    );
  }

  state(): unknown {
    return [this.foresight, this.goal, this.goalCell, this.refreshTick, this.charted];
  }

  /** Call before `turn` in each tick. */
  leadTo(goal: Point, tick: number): void {
    this.goal.x = goal.x;
    this.goal.y = goal.y;
    if (tick < this.refreshTick) return;
    const cell = this.cellAt(goal.x, goal.y);
    const changes = this.obstacles.reduce((sum, { discs }) => sum + discs.changes, 0);
    if (cell === this.goalCell && changes === this.charted) return;
    if (changes !== this.charted) this.chart(changes);
    this.goalCell = cell;
    this.refreshTick = tick + REFRESH_TICKS;
    this.waypoint.fill(UNKNOWN);
    this.reached = 0;
  }

  /** Points a body's heading along its way to the goal. */
  turn(bodies: Travellers, index: number): void {
    let offsetX = this.goal.x - bodies.x[index];
    let offsetY = this.goal.y - bodies.y[index];
    if (this.charted > 0) {
      const cell = this.cellAt(bodies.x[index], bodies.y[index]);
      if (this.waypoint[cell] === UNKNOWN) this.waypoint[cell] = this.findWaypoint(cell);
      if (this.waypoint[cell] !== IN_SIGHT) {
        offsetX = this.centreX(this.waypoint[cell]) - bodies.x[index];
        offsetY = this.centreY(this.waypoint[cell]) - bodies.y[index];
      }
    }
    const distanceSquared = offsetX * offsetX + offsetY * offsetY;
    if (distanceSquared === 0) return;
    const perUnit = 1 / Math.sqrt(distanceSquared);
    bodies.headingX[index] = offsetX * perUnit;
    bodies.headingY[index] = offsetY * perUnit;
  }

  /** The place to head for next, for a traveller who is not one of the bodies. */
  waypointFrom({ x, y }: Point): Point {
    const cell = this.charted > 0 ? this.findWaypoint(this.cellAt(x, y)) : IN_SIGHT;
    return cell === IN_SIGHT ? this.goal : { x: this.centreX(cell), y: this.centreY(cell) };
  }

  private chart(changes: number): void {
    if (this.charted === 0) {
      const cells = this.columns * this.rows;
      this.tolls = new Uint8Array(cells);
      this.cost = new Int32Array(cells);
      this.waypoint = new Int32Array(cells);
      this.unfilled = this.cost.map((_, cell) => (this.isBorder(cell) ? BORDER : UNREACHED));
    }
    this.charted = changes;
    this.tolls.fill(1);
    for (const { discs, toll } of this.obstacles) for (const disc of discs.all) this.levy(disc, toll);
  }

  /** Raises the toll of the cells that a disc covers. */
  private levy({ x, y, radius }: Disc, toll: number): void {
    const reach = radius + this.clearance;
    const first = this.cellAt(x - reach, y - reach);
    const across = this.cellAt(x + reach, y - reach) - first;
    const last = this.cellAt(x - reach, y + reach);
    for (let rowStart = first; rowStart <= last; rowStart += this.columns) {
      for (let cell = rowStart; cell <= rowStart + across; cell++) {
        const isCovered = magnitude(this.centreX(cell) - x, this.centreY(cell) - y) < reach;
        if (isCovered) this.tolls[cell] = Math.max(this.tolls[cell], toll);
      }
    }
  }

  private cellAt(x: number, y: number): number {
    const column = clamp(((x + this.terrain.arena.width / 2) / this.cellSize) | 0, 0, this.columns - 3);
    const row = clamp(((y + this.terrain.arena.height / 2) / this.cellSize) | 0, 0, this.rows - 3);
    return (row + 1) * this.columns + column + 1;
  }

  private centreX(cell: number): number {
    return ((cell % this.columns) - 0.5) * this.cellSize - this.terrain.arena.width / 2;
  }

  private centreY(cell: number): number {
    return (((cell / this.columns) | 0) - 0.5) * this.cellSize - this.terrain.arena.height / 2;
  }

  private isBorder(cell: number): boolean {
    const column = cell % this.columns;
    return (
      column === 0 ||
      column === this.columns - 1 ||
      cell < this.columns ||
      cell >= this.columns * (this.rows - 1)
    );
  }

  private canSee(cell: number, toX: number, toY: number): boolean {
    const fromX = this.centreX(cell);
    const fromY = this.centreY(cell);
    return this.obstacles.every(({ discs }) => discs.isClear(fromX, fromY, toX, toY, this.clearance));
  }

  private isClearAhead(cell: number): boolean {
    const offsetX = this.goal.x - this.centreX(cell);
    const offsetY = this.goal.y - this.centreY(cell);
    const unseen = Math.max(0, 1 - this.foresight / Math.sqrt(offsetX * offsetX + offsetY * offsetY));
    return this.canSee(cell, this.goal.x - offsetX * unseen, this.goal.y - offsetY * unseen);
  }

  private findWaypoint(start: number): number {
    if (this.isClearAhead(start)) return IN_SIGHT;
    this.fillAsFarAs(start);
    let cell = this.downhillFrom(start);
    for (let ahead = 1; ahead < LOOK_AHEAD; ahead++) {
      const next = this.downhillFrom(cell);
      if (!this.canSee(start, this.centreX(next), this.centreY(next))) break;
      cell = next;
    }
    return cell === start ? IN_SIGHT : cell;
  }

  private downhillFrom(cell: number): number {
    let lowest = cell;
    for (let side = 0; side < this.neighbours.length; side++) {
      const next = cell + this.neighbours[side];
      if (this.cost[next] !== BORDER && this.cost[next] < this.cost[lowest]) lowest = next;
    }
    return lowest;
  }

  private beginFill(): void {
    for (const bucket of this.buckets) while (bucket.length > 0) bucket.pop();
    this.cost.set(this.unfilled);
    this.cost[this.goalCell] = 0;
    this.buckets[0].push(this.goalCell);
    this.waiting = 1;
  }

  /**
   * Dijkstra's search, with a ring of buckets for a queue, since costs are small whole numbers. It stops at the
   * cell asked for and goes on from there next time, because the swarm is seldom all over the map.
   */
  private fillAsFarAs(wanted: number): void {
    if (this.reached === 0) this.beginFill();
    while (this.waiting > 0 && this.reached <= this.cost[wanted]) this.settle(this.reached++);
  }

  /** Settles the cells that cost exactly `reached`, and offers a way to their neighbours. */
  private settle(reached: number): void {
    const { cost, buckets, neighbours, tolls } = this;
    const bucket = buckets[reached % BUCKETS];
    for (let cell = bucket.pop(); cell !== undefined; cell = bucket.pop()) {
      this.waiting--;
      if (cost[cell] !== reached) continue;
      for (let side = 0; side < neighbours.length; side++) {
        const next = cell + neighbours[side];
        const known = cost[next];
        if (known <= reached + STRAIGHT_COST) continue;
        const total = reached + (side < 4 ? STRAIGHT_COST : DIAGONAL_COST) * tolls[next];
        if (total >= known) continue;
        cost[next] = total;
        buckets[total % BUCKETS].push(next);
        this.waiting++;
      }
    }
  }
}
