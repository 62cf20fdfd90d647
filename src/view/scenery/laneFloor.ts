// The lanes: a dark slab, tiles lit in the holder's colour, marching chevrons, and a rail round it all.
import type { Point, Team, World } from '../../sim/read';
import { sees, type Viewport } from '../camera';
import { catchUp, mix, remaining } from '../easing';
import type { Waves } from '../effects/waves';
import type { DrawContext } from '../drawContext';
import { ahead, type Pen } from '../sprites/pen';
import { PATCH, planPatch, segmentsOf, TILE_RADIUS } from './floorPlan';
import type { Holding, Rail, Segment, Tile } from './floorPlan';

type Patch = ReturnType<typeof planPatch>;

const FRONT_LAG_SECONDS = 0.35;
/** Tiles brighten over this distance towards the front. */
const FRONT_GLOW = 18;
const SHIP_LIGHT = 30;
/** Up to this turn, two slabs that overlap a little make the joint. */
const GENTLE_TURN = 0.5;
const CHEVRON_GAP = 26;
const MARCH_SPEED = 7;
const LAMP_GAP = 24;
const POST_RADIUS = 2.7;
/** How far a patch's rails and tiles can stick out of it. */
const PATCH_MARGIN = 14;

export class LaneFloor {
  private readonly segments: Segment[];
  private readonly patches = new Map<string, Patch>();
  private fronts: number[] = [];

  constructor(world: World) {
    this.segments = segmentsOf(world.lanes);
  }

  private easeFronts({ world, easeSeconds }: DrawContext): void {
    const share = catchUp(easeSeconds, FRONT_LAG_SECONDS);
    this.fronts = world.fronts.map((front, lane) => mix(this.fronts[lane] ?? front, front, share));
  }

  draw(context: DrawContext, waves: Waves, ship: Point | null): void {
    if (this.segments.length === 0) return;
    this.easeFronts(context);
    const patches = this.patchesIn(context.view);
    for (const segment of this.segments) drawSlab(context.pen, segment);
    for (const { tiles } of patches) this.drawTiles(context, tiles, waves, ship);
    for (const segment of this.segments) this.drawChevrons(context, segment);
    for (const { rails } of patches) for (const rail of rails) this.drawRail(context.pen, rail);
    for (const { rails } of patches) for (const rail of rails) this.drawLights(context, rail);
  }

  private holderOf({ lane, distance }: Pick<Holding, 'lane' | 'distance'>): Team {
    return distance <= this.fronts[lane] ? 'ally' : 'enemy';
  }

  private patchesIn(view: Viewport): Patch[] {
    const [reachX, reachY] = [view.width / 2 + PATCH_MARGIN, view.height / 2 + PATCH_MARGIN];
    const found: Patch[] = [];
    for (
      let row = Math.floor((view.y - reachY) / PATCH.height);
      row * PATCH.height < view.y + reachY;
      row++
    ) {
      const first = Math.floor((view.x - reachX) / PATCH.width);
      for (let column = first; column * PATCH.width < view.x + reachX; column++) {
        const key = `${column},${row}`;
        const patch = this.patches.get(key) ?? planPatch(this.segments, column, row);
        this.patches.set(key, patch);
        found.push(patch);
      }
    }
    return found;
  }

  private drawTiles(
    { pen, view, time, options }: DrawContext,
    tiles: readonly Tile[],
    waves: Waves,
    ship: Point | null,
  ): void {
    const sprites = { ally: pen.sheet.sprite('tile-ally'), enemy: pen.sheet.sprite('tile-enemy') };
    const dimming = options.highContrast ? 0.5 : 1;
    for (const tile of tiles) {
      const { x, y, scale, grain } = tile;
      if (!sees(view, x, y, TILE_RADIUS)) continue;
      const toFront = Math.abs(tile.distance - this.fronts[tile.lane]);
      // A slow pulse runs up each lane from both ends to the front.
      const pulse = Math.max(0, Math.sin(toFront * 0.055 + time * 1.6)) ** 6;
      const front = remaining(toFront, FRONT_GLOW) ** 2;
      const lamp = ship ? remaining((x - ship.x) ** 2 + (y - ship.y) ** 2, SHIP_LIGHT ** 2) ** 2 : 0;
      const light =
        0.13 + 0.1 * grain ** 3 + 0.1 * pulse + 0.32 * front + 0.1 * lamp + 0.5 * waves.swellAt(x, y);
      pen.layer.draw(sprites[this.holderOf(tile)], x, y, 1, 0, scale, scale, light * dimming);
    }
  }

  private drawChevrons({ pen, time }: DrawContext, segment: Segment): void {
    const { lane, distance: start, length, angle } = segment;
    for (const team of ['ally', 'enemy'] as const) {
      const marched = time * MARCH_SPEED * (team === 'ally' ? 1 : -1);
      const first = marched + Math.ceil((start - marched) / CHEVRON_GAP) * CHEVRON_GAP;
      for (let distance = first; distance < start + length; distance += CHEVRON_GAP) {
        if (this.holderOf({ lane, distance }) !== team) continue;
        const alpha = 0.2 * (1 - remaining(Math.abs(distance - this.fronts[lane]), CHEVRON_GAP));
        const facing = team === 'ally' ? angle : angle + Math.PI;
        pen.stamp(`chevron-${team}`, ahead(segment, angle, distance - start), 1, alpha, facing);
      }
    }
  }

  private drawRail(pen: Pen, rail: Rail): void {
    pen.stretch(`rail-${this.holderOf(rail)}`, rail, rail.angle, rail.length + 0.12, 1);
  }

  private drawLights({ pen, time }: DrawContext, rail: Rail): void {
    if (rail.corner) pen.stamp(`post-${this.holderOf(rail)}`, rail.corner, POST_RADIUS);
    if (rail.length < LAMP_GAP / 6 || rail.distance % LAMP_GAP >= rail.length) return;
    const pulse = Math.sin(Math.abs(rail.distance - this.fronts[rail.lane]) * 0.055 + time * 1.6);
    pen.stamp(`lamp-${this.holderOf(rail)}`, rail, 1, 0.7 + 0.3 * pulse, rail.angle);
  }
}

function drawSlab(pen: Pen, segment: Segment): void {
  const { end, angle, length, halfWidth, turnIn, turnOut } = segment;
  const overlap = (turn: number): number =>
    Math.abs(turn) > GENTLE_TURN ? 0 : halfWidth * Math.tan(Math.abs(turn) / 2) + 0.5;
  const [before, after] = [overlap(turnIn), overlap(turnOut)];
  const middle = ahead(segment, angle, (length + after - before) / 2);
  pen.stretch('slab', middle, angle, length + before + after, 2 * halfWidth);
  if (turnIn === Math.PI) pen.stamp('slab-round', segment, halfWidth + 0.5);
  if (after === 0) pen.stamp('slab-round', end, halfWidth + 0.5);
}
