// One world as it is shown: the little state that the picture keeps, and the order of its layers.
import {
  distanceBetween,
  type GameEvent,
  goalsOf,
  isBreach,
  NONE,
  type Point,
  shipIndex,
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
import { drawDropMarker, drawPods } from './actors/pods';
import { drawRallyGround, drawChargeStreaks, drawShieldWall } from './actors/rally';
import { drawReticle, drawShipShadow, LOW_HULL, ShipPainter, WAKE } from './actors/ship';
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
const AT_REST: Point = { x: 0, y: 0 };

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
  private readonly ship: ShipPainter;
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
    this.ship = new ShipPainter(this.swings, this.effects);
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
    const ship = shipIndex(world);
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
      if (shipPlace) this.trails.extend(this.ship, WAKE, shipPlace, this.time);
    }
    pen.layer.begin();
    this.drawGround(context, picture, shipPlace);
    this.drawFight(context, shipPlace);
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
    this.structures.draw(context, ship);
    if (run && ship && !backdrop) drawDropMarker(context, shipIndex(context.world));
  }

  /** The ship's fire and all effects go under the troops and bosses, so that they never hide one. */
  private drawFight(context: DrawContext, ship: Point | null): void {
    this.orbs.draw(context);
    for (const player of context.world.players) drawGripFloor(context, player);
    drawStreaks(context);
    drawCorpses(context);
    this.swarm.drawBodies(context, this.effects.ripples);
    drawBossShadows(context);
    if (ship) this.structures.drawBeams(context, ship);
    if (ship && context.run) drawGoalBeam(context, context.run, ship);
    this.trails.draw(context);
    drawFriendlyShots(context, ship);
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
    if (ship) drawShipShadow(context, shipIndex(context.world));
    if (context.run) drawPods(context, context.run.sector);
    drawLooseLinks(context);
    drawBosses(context, this.swings, this.facings);
  }

  /** No effect may cover these. */
  private drawForeground(context: DrawContext, { world, run, backdrop }: Picture, ship: number): void {
    const isPiloted = ship !== NONE && !backdrop;
    const danger = isPiloted && healthOf(world, ship) < LOW_HULL ? 0.22 + 0.04 * Math.sin(this.time * 4) : 0;
    const alarm =
      run && goalsOf(run).some(isBreach) ? 0.5 + 0.2 * Math.sin(this.time * 8) * this.options.flash : 0;
    if (!backdrop) this.effects.screenFlash.draw(this.pen, this.view, Math.max(danger, alarm));
    if (isPiloted && run) {
      drawMarker(context, run, placeOf(context, ship));
      drawArrows(context, run);
    }
    drawTelegraphOutlines(context);
    drawNovas(context);
    for (const player of world.players) {
      const index = shipIndex(world, player);
      if (index === NONE) continue;
      drawGrip(context, player);
      if (!backdrop) drawReticle(context, player.ship, index);
      this.ship.draw(context, player.ship, index);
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

function anchorOf(picture: Picture): Focus['anchor'] {
  const { run, world } = picture;
  if (!run) return undefined;
  if (world.quarry === run.sector.core) return { ...run.sector.map.core, share: LEAN_TO.core };
  const ship = placeOf(picture, shipIndex(world));
  const boss = world.bodies.indexOf(run.sector.boss);
  const place =
    boss === NONE ? (picture.backdrop ? undefined : markedGoal(run, ship)) : placeOf(picture, boss);
  return place && distanceBetween(place, ship) < LEANING_RANGE
    ? { x: place.x, y: place.y, share: LEAN_TO.goal }
    : undefined;
}

function focusOf(picture: Picture, aspect: number): Focus | null {
  if (picture.focus) return { ...picture.focus, velocity: AT_REST, aim: AT_REST };
  const { bodies } = picture.world;
  const ship = shipIndex(picture.world);
  if (ship === NONE) return null;
  return {
    ...placeOf(picture, ship),
    velocity: { x: bodies.velocityX[ship], y: bodies.velocityY[ship] },
    aim: { x: bodies.headingX[ship], y: bodies.headingY[ship] },
    anchor: anchorOf(picture),
    offCentre: picture.backdrop ? clearOfTitle(aspect) : undefined,
  };
}
