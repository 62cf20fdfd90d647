// One world as it is shown: the little state that the picture keeps, and the order of its layers.
import {
  clamp,
  distanceBetween,
  type GameEvent,
  goalsOf,
  isBreach,
  leashOf,
  livingIndex,
  NONE,
  type Player,
  type Point,
  shipIndex,
  shipIndices,
  type World,
} from '../sim/read';
import { markedGoal } from './actors/alerts';
import { drawArrows } from './actors/arrows';
import { drawBosses, drawBossShadows } from './actors/bosses';
import { drawLooseLinks } from './actors/chains';
import { drawCorpses } from './actors/corpses';
import { Facings } from './actors/facings';
import { drawGripFloor, drawStreaks, drawGrip } from './actors/grip';
import { drawNovas } from './actors/novas';
import { Orbs } from './actors/orbs';
import { drawLeash, drawTag, drawWreck } from './actors/pilots';
import { drawDropMarker, drawPods } from './actors/pods';
import { drawRallyGround, drawChargeStreaks, drawShieldWall } from './actors/rally';
import { drawReticle, drawShipShadow, LOW_HULL, ShipPainter, wakeOf } from './actors/ship';
import { drawEnemyShots, drawFriendlyShots, extendShotTrails } from './actors/shots';
import { drawSigns } from './actors/signs';
import { Structures } from './actors/structures';
import { Swarm } from './actors/swarm';
import { Swings } from './actors/swings';
import { drawTelegraphFills, drawTelegraphOutlines, drawComingHerds } from './actors/telegraphs';
import { Trails } from './actors/trails';
import { drawEngagementLines, drawHealthBars, drawShields, drawTroops } from './actors/troops';
import {
  Camera,
  clearOfTitle,
  emphasisOf,
  pullBackFor,
  STANDARD_HEIGHT,
  type Focus,
  type Viewport,
} from './camera';
import { healthOf, placeOf, type DrawContext } from './drawContext';
import { Effects } from './effects/effects';
import type { FlashLimiter } from './effects/flashLimiter';
import { STILL } from './effects/explosions';
import { react } from './effects/reactions';
import { drawObjective } from './objectives';
import { drawGoalBeam, drawMarker } from './objectives/marker';
import type { Picture, ViewOptions } from './renderer';
import { drawEdge, drawGrid, drawRocks } from './scenery/arena';
import { drawClutches, drawLairs } from './scenery/lairs';
import { Features } from './scenery/features';
import { LaneFloor } from './scenery/laneFloor';
import type { SpriteLayer } from './sprites/layer';
import { Pen } from './sprites/pen';
import type { Sheet } from './sprites/sheet';

/** More ticks than this between two frames is a jump, after which nothing eases. */
const JUMP_TICKS = 20;

const LONGEST_EFFECT_SECONDS = 10;
/** When a crowd is struck too often to flash, its bodies only pale, and recover over this long. */
const MUTED_FLASH = 0.2;
const FLASH_RECOVERY_SECONDS = 0.4;

/** How far the view leans to what must stay on screen with the ship, as a share of the way. */
const LEAN_TO = { core: 0.7, goal: 0.33 };
const LEANING_RANGE = 120;

export class Battlefield {
  readonly camera = new Camera();
  /** The camera's view, shaken. */
  readonly view: Viewport = { x: 0, y: 0, width: 0, height: 0 };

  private readonly pen: Pen;
  private readonly effects: Effects;
  private readonly floor: LaneFloor;
  private readonly swarm: Swarm;
  private readonly swings = new Swings();
  private readonly orbs = new Orbs();
  private readonly features = new Features();
  private readonly trails = new Trails();
  private readonly facings = new Facings();
  private readonly structures = new Structures(this.swings, this.facings);
  /** By seat. */
  private readonly ships: ShipPainter[] = [];
  private lastTick = Infinity;
  private time = 0;
  private crowdFlash = 1;

  constructor(
    readonly world: World,
    layer: SpriteLayer,
    sheet: Sheet,
    private readonly options: Readonly<ViewOptions>,
    limiter: FlashLimiter,
  ) {
    this.pen = new Pen(layer, sheet, this.view);
    this.effects = new Effects(sheet, this.view, options, limiter);
    this.floor = new LaneFloor(world);
    this.swarm = new Swarm(sheet, world.kinds);
  }

  /** Lets one frame pass and draws it. */
  show(picture: Picture): DrawContext {
    const { world, pen, view, options, effects } = this;
    const { run, blend, seconds, events } = picture;
    const hasJumped = Math.abs(world.tick - this.lastTick) > JUMP_TICKS;
    const easeSeconds = hasJumped ? Infinity : seconds;
    this.lastTick = world.tick;
    this.time += seconds;
    if (hasJumped) this.trails.clear();

    effects.advance(hasJumped ? LONGEST_EFFECT_SECONDS : seconds);
    this.aimCamera(picture, easeSeconds);
    this.swings.advance(easeSeconds, events);
    this.limitCrowdFlash(events, seconds);
    const [ship = NONE] = shipIndices(world);
    const shipPlace = ship === NONE ? null : placeOf(picture, ship);
    for (const event of events) react(effects, event, shipPlace);
    effects.waves.cover(view);
    effects.ripples.cover(view);

    const context: DrawContext = {
      pen,
      world,
      run,
      view,
      options,
      blend,
      seconds,
      easeSeconds,
      tick: world.tick - 1 + blend,
      time: this.time,
      hitFlash: options.flash * this.crowdFlash,
      emphasis: emphasisOf(view),
    };
    if (seconds > 0 && options.effects > 0) {
      extendShotTrails(context, this.trails);
      for (const { player, index } of flying(world))
        this.trails.extend(player.ship, wakeOf(player), placeOf(picture, index), this.time);
    }
    pen.layer.begin();
    this.drawGround(context, picture, shipPlace);
    this.drawFight(context);
    this.drawForeground(context, picture, ship);
    pen.layer.end();
    return context;
  }

  private drawGround(context: DrawContext, { run, backdrop }: Picture, ship: Point | null): void {
    drawGrid(context, this.effects.waves);
    drawLairs(context);
    this.floor.draw(context, this.effects.waves, ship);
    this.swarm.drawMass(context, ship);
    this.features.drawPits(context);
    drawObjective(context, 'floor');
    drawEdge(context);
    drawTelegraphFills(context);
    drawClutches(context);
    drawComingHerds(context);

    drawRallyGround(context);
    drawRocks(context);
    this.structures.draw(context);
    if (run && !backdrop) for (const index of shipIndices(context.world)) drawDropMarker(context, index);
  }

  /** The ship's fire and all effects go under the troops and bosses, so that they never hide one. */
  private drawFight(context: DrawContext): void {
    this.orbs.draw(context);
    for (const player of context.world.players) drawGripFloor(context, player);
    drawStreaks(context);
    drawCorpses(context);
    this.swarm.drawBodies(context, this.effects.ripples);
    drawBossShadows(context);
    this.structures.drawBeams(context);
    for (const { player, index } of flying(context.world))
      if (context.run) drawGoalBeam(context, context.run, player, placeOf(context, index));
    this.trails.draw(context);
    drawFriendlyShots(context);
    this.effects.waves.draw(this.pen);
    this.effects.particles.draw(this.pen.layer);
    this.features.drawSolids(context);
    drawObjective(context, 'top');
    drawSigns(context);
    drawEngagementLines(context);
    drawChargeStreaks(context);
    drawShieldWall(context);
    drawTroops(context, this.swings, this.facings);
    drawShields(context);
    drawHealthBars(context);
    for (const { player, index } of flying(context.world)) drawShipShadow(context, player, index);
    if (context.run) drawPods(context, context.run.sector);
    drawLooseLinks(context);
    drawBosses(context, this.swings, this.facings);
  }

  /** No effect may cover these. */
  private drawForeground(context: DrawContext, { world, run, backdrop }: Picture, ship: number): void {
    const isPiloted = ship !== NONE && !backdrop;
    const isLow = shipIndices(world).some((index) => healthOf(world, index) < LOW_HULL);
    const danger = isPiloted && isLow ? 0.22 + 0.04 * Math.sin(this.time * 4) : 0;
    const alarm =
      run && goalsOf(run).some(isBreach) ? 0.5 + 0.2 * Math.sin(this.time * 8) * this.options.flash : 0;
    if (!backdrop) this.effects.screenFlash.draw(this.pen, this.view, Math.max(danger, alarm));
    if (isPiloted && run) {
      drawMarker(context, run, placeOf(context, ship));
      drawArrows(context, run);
      drawLeash(context, run);
    }
    drawTelegraphOutlines(context);
    drawNovas(context);
    for (const player of world.players) drawWreck(context, player);
    for (const { player, index } of flying(world)) {
      drawGrip(context, player);
      if (!backdrop) drawReticle(context, player, index);
      (this.ships[player.seat] ??= new ShipPainter(this.swings, this.effects)).draw(context, player, index);
      if (world.players.length > 1) drawTag(context, player, index);
    }
    drawEnemyShots(context);
  }

  private aimCamera(picture: Picture, seconds: number): void {
    const { camera, view } = this;
    const { run, world } = picture;
    const pullBack = run?.mode.survival ? pullBackFor(run.sector.swarmCount) : 1;
    if (picture.camera) camera.lookAt(picture.camera);
    else camera.follow(focusOf(picture, camera.aspect), world.terrain.arena, pullBack, seconds);
    const isSteady = picture.backdrop || picture.seconds === 0;
    const shake = this.effects.shake.offset(
      isSteady ? 0 : (this.options.shake * camera.height) / STANDARD_HEIGHT,
    );
    view.x = camera.x + shake.x;
    view.y = camera.y + shake.y;
    view.width = camera.width;
    view.height = camera.height;
  }

  /** Hundreds of bodies turning pale together are one large flash. */
  private limitCrowdFlash(events: readonly GameEvent[], seconds: number): void {
    let area = 0;
    for (const event of events) {
      if (event.type === 'hit' && this.effects.sees(event)) area += Math.PI * Math.min(3, event.radius) ** 2;
    }
    const isAllowed = area === 0 || this.effects.mayFlash(area);
    this.crowdFlash = isAllowed
      ? Math.min(1, this.crowdFlash + seconds / FLASH_RECOVERY_SECONDS)
      : MUTED_FLASH;
  }
}

function flying(world: World): { player: Player; index: number }[] {
  return world.players
    .map((player) => ({ player, index: shipIndex(world, player) }))
    .filter(({ index }) => index !== NONE);
}

/** Where the other pilot is. A wreck that has been left behind counts as lying at the end of the leash. */
function partnerPlace(picture: Picture, ship: number): Point | null {
  const { run, world } = picture;
  const [other] = world.players
    .map(({ ship, wreck }) => livingIndex(world, (wreck ?? ship).body))
    .filter((index) => index !== ship && index !== NONE) as (number | undefined)[];
  if (!run || other === undefined) return null;
  const [from, to, { width, height }] = [placeOf(picture, ship), placeOf(picture, other), leashOf(run)];
  return { x: clamp(to.x, from.x - width, from.x + width), y: clamp(to.y, from.y - height, from.y + height) };
}

function anchorOf(picture: Picture, ship: Point): Focus['anchor'] {
  const { run, world } = picture;
  if (!run) return undefined;
  if (world.quarry === run.sector.core) return { ...run.sector.map.core, share: LEAN_TO.core };
  const boss = world.bodies.indexOf(run.sector.boss);
  const place =
    boss === NONE ? (picture.backdrop ? undefined : markedGoal(run, ship)) : placeOf(picture, boss);
  return place && distanceBetween(place, ship) < LEANING_RANGE
    ? { x: place.x, y: place.y, share: LEAN_TO.goal }
    : undefined;
}

function focusOf(picture: Picture, aspect: number): Focus | null {
  if (picture.focus) return { ...picture.focus, velocity: STILL, aim: STILL };
  const { bodies } = picture.world;
  const [ship = NONE] = shipIndices(picture.world);
  if (ship === NONE) return null;
  const place = placeOf(picture, ship);
  const other = partnerPlace(picture, ship);
  if (other) {
    const middle = { x: (place.x + other.x) / 2, y: (place.y + other.y) / 2 };
    const span = { width: Math.abs(place.x - other.x), height: Math.abs(place.y - other.y) };
    // It leads neither, or one pilot's aim would sway the other's view.
    return { ...middle, span, velocity: STILL, aim: STILL, anchor: anchorOf(picture, middle) };
  }
  return {
    ...place,
    velocity: { x: bodies.velocityX[ship], y: bodies.velocityY[ship] },
    aim: { x: bodies.headingX[ship], y: bodies.headingY[ship] },
    anchor: anchorOf(picture, place),
    offCentre: picture.backdrop ? clearOfTitle(aspect) : undefined,
  };
}
