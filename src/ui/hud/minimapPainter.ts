// Shapes carry the meaning as well as colours: held lanes are solid and enemy ones dashed, the Core is a
// disc, the gate a square, a pylon a diamond, a goal is ringed or a star, and a ship is an arrow.
import {
  type Arena,
  type Goal,
  goalsOf,
  type Lane,
  Layer,
  NONE,
  type Point,
  pointOnLane,
  type Run,
  type Player,
  type Structure,
  type World,
  type Disc,
} from '../../sim/read';

const COLOURS = {
  ally: '#4fe3ff',
  enemy: '#ffae42',
  swarm: '#ff5ca8',
  rock: '#343c5e',
  stone: '#c9c4b8',
  brink: '#8fb9bd',
  wreck: '#a3b3d9',
  ship: '#fff',
  goal: '#ffffff70',
  outline: '#060814',
};

/** Marks are sized in hundredths of the map's width, whatever the arena's size. */
const MARKS_ACROSS = 100;
/** Room for a mark at the arena's very edge. */
const MARGIN = 4.5;
const LANE_STEPS = 32;
const DENSITY_COLUMNS = 48;
/** The share of a cell that the swarm must cover to show at full strength. */
const DENSE_COVER = 0.3;
/** Of 255. The lanes and the boss's star must show through the densest herd. */
const DENSEST_HAZE = 130;

const DIAMOND = new Path2D('M0-3.4 3.4 0 0 3.4-3.4 0Z');
const CROSS = new Path2D('M-2-2 2 2M2-2-2 2');
const SQUARE = new Path2D('M-2.4-2.4H2.4V2.4H-2.4Z');
const DISC = new Path2D('M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0');
const RING = new Path2D('M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0');
const STAR = new Path2D(
  'M0-5.5 1.5-2.6 4.8-2.8 3 0 4.8 2.8 1.5 2.6 0 5.5-1.5 2.6-4.8 2.8-3 0-4.8-2.8-1.5-2.6Z',
);
const ARROW = new Path2D('M4.6 0-3.4 3.6-1.6 0-3.4-3.6Z');

/** The goals that are not structures have marks of their own, by badge. */
const GOAL_MARKS: Readonly<Partial<Record<string, [shape: Path2D, colour: string]>>> = {
  rampart: [new Path2D('M-3 2.4V-2.6H-1.7V-1.2H-.7V-2.6H.7V-1.2H1.7V-2.6H3V2.4Z'), COLOURS.enemy],
  bomb: [
    new Path2D('M-2.6.4a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0M.6-1.6 2.2-3.8 3.2-3 1.8-.8Z'),
    COLOURS.ally,
  ],
  'dam-post': [new Path2D('M-2.6-3.4H2.6L.9-1.2V1.2L2.6 3.4H-2.6L-.9 1.2V-1.2Z'), COLOURS.ally],
  nest: [
    new Path2D('M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-1.4 0a1.4 1.4 0 1 1 2.8 0a1.4 1.4 0 1 1-2.8 0'),
    COLOURS.swarm,
  ],
};

export class MinimapPainter {
  private readonly density = document.createElement('canvas');
  private paintedTick = NONE;
  /** World units to one mark unit. */
  private mark = 1;

  constructor(private readonly context: CanvasRenderingContext2D) {}

  paint(run: Run): void {
    const { world, ticks } = run;
    const { context } = this;
    const { canvas } = context;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    const resized = width !== canvas.width || height !== canvas.height;
    if (width === 0 || (ticks === this.paintedTick && !resized)) return;
    this.paintedTick = ticks;
    if (resized) Object.assign(canvas, { width, height });

    const { arena } = world.terrain;
    const margin = (2 * MARGIN * width) / MARKS_ACROSS;
    const scale = Math.min((width - margin) / arena.width, (height - margin) / arena.height);
    this.mark = width / scale / MARKS_ACROSS;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(scale, 0, 0, scale, width / 2, height / 2);
    context.lineJoin = 'round';

    this.paintSwarm(world, arena);
    this.paintTerrain(world);
    for (const lane of world.lanes) this.paintLane(lane, world.fronts[lane.index]);
    for (const structure of world.structures) this.paintStructure(structure);
    for (const goal of goalsOf(run)) this.paintGoal(goal);
    for (const player of world.players) this.paintPilot(world, player);
  }

  /** Bins the swarm into a tiny image, which stretching then blurs for free. */
  private paintSwarm({ bodies }: World, arena: Arena): void {
    const cell = Math.max(arena.width, arena.height) / DENSITY_COLUMNS;
    const columns = Math.ceil(arena.width / cell);
    const rows = Math.ceil(arena.height / cell);
    const cover = new Float32Array(columns * rows);
    for (let index = 0; index < bodies.count; index++) {
      if (bodies.layer[index] !== Layer.Swarm) continue;
      const column = Math.floor((bodies.x[index] + arena.width / 2) / cell);
      const row = Math.floor((bodies.y[index] + arena.height / 2) / cell);
      if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
      cover[row * columns + column] += (Math.PI * bodies.radius[index] ** 2) / cell ** 2;
    }
    const image = new ImageData(columns, rows);
    cover.forEach((share, pixel) => {
      if (share > 0)
        image.data.set([255, 92, 168, DENSEST_HAZE * Math.sqrt(Math.min(1, share / DENSE_COVER))], pixel * 4);
    });
    const { density } = this;
    if (density.width !== columns || density.height !== rows)
      Object.assign(density, { width: columns, height: rows });
    density.getContext('2d')?.putImageData(image, 0, 0);
    this.context.drawImage(density, -arena.width / 2, -arena.height / 2, columns * cell, rows * cell);
  }

  /** Rocks are dim, what can be thrown or broken is pale, and a pit is a black ring. */
  private paintTerrain({ terrain, standing }: World): void {
    const { context } = this;
    this.fillDiscs(terrain.rocks, COLOURS.rock);
    this.fillDiscs([...standing.boulders.all, ...standing.barricades.all], COLOURS.stone);
    this.fillDiscs(terrain.pits, '#000');
    context.strokeStyle = COLOURS.brink;
    context.lineWidth = this.mark;
    context.stroke();
    // Filled again, so that pits which overlap show one brink.
    context.fill();
  }

  private fillDiscs(discs: readonly Disc[], colour: string): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y, radius } of discs) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    }
    context.fillStyle = colour;
    context.fill();
  }

  private paintLane(lane: Lane, front: number): void {
    const { context, mark } = this;
    const trace = (from: number, colour: string, width: number): void => {
      context.beginPath();
      for (let step = 0; step <= LANE_STEPS; step++) {
        const { x, y } = pointOnLane(lane, from + ((front - from) * step) / LANE_STEPS, 0);
        context.lineTo(x, y);
      }
      context.strokeStyle = colour;
      context.lineWidth = width * mark;
      context.stroke();
    };
    // Traced from the gate, so that the dashes hold still as the front moves.
    context.setLineDash([2.2 * mark, 1.1 * mark]);
    trace(lane.length, COLOURS.enemy, 1.3);
    context.setLineDash([]);
    trace(0, COLOURS.ally, 1.8);
  }

  private paintStructure(structure: Structure): void {
    if (structure.role === 'core') this.stamp(DISC, structure, COLOURS.ally);
    else if (structure.fallen) this.stamp(CROSS, structure, COLOURS.wreck, COLOURS.wreck);
    else if (structure.role === 'gate') this.stamp(SQUARE, structure, COLOURS.enemy);
    else this.stamp(DIAMOND, structure, structure.shielded ? COLOURS.enemy : COLOURS.ally);
  }

  private paintGoal(goal: Goal): void {
    if (goal.task === 'destroy') return this.stamp(STAR, goal, COLOURS.swarm);
    this.stamp(RING, goal, 'transparent', COLOURS.goal);
    const mark = GOAL_MARKS[goal.badge];
    if (mark) this.stamp(mark[0], goal, mark[1]);
  }

  private paintPilot({ bodies }: World, { seat, ship, wreck }: Player): void {
    const index = bodies.indexOf((wreck ?? ship).body);
    if (index === NONE) return;
    const at = { x: bodies.x[index], y: bodies.y[index] };
    if (wreck) return this.stamp(CROSS, at, COLOURS.ship, COLOURS.ship);
    if (seat > 0) return this.stamp(DIAMOND, at, COLOURS.ship);
    const angle = Math.atan2(bodies.headingY[index], bodies.headingX[index]);
    this.stamp(ARROW, at, COLOURS.ship, COLOURS.outline, angle);
  }

  private stamp(shape: Path2D, { x, y }: Point, fill: string, outline = COLOURS.outline, angle = 0): void {
    const { context, mark } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(mark, mark);
    context.lineWidth = 1.4;
    context.strokeStyle = outline;
    context.stroke(shape);
    context.fillStyle = fill;
    context.fill(shape);
    context.restore();
  }
}
