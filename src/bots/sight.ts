// What a pilot can know: what is on screen round the ship, and what the HUD and minimap show.
// Bots decide from this alone, so they never see what a player could not.
import {
  byId,
  dropSiteOf,
  ENEMIES,
  firesOverRocks,
  goalsOf,
  healthShare,
  isHeld,
  kindOf,
  Layer,
  livingIndex,
  magnitude,
  NONE,
  positionOf,
  shipIndex,
  velocityOf,
  VIEW_BOX,
  type Disc,
  type Goal,
  type Lane,
  type Point,
  type Run,
  type Structure,
  type Telegraph,
  type Terrain,
  type RallyStatus,
  type Line,
  rallyStatus,
  type Works,
  worksFor,
} from '../sim/read';
import { lookAtTroops } from './escorting';
import { type GripSight, lookAtGrip } from './gripping';
import { lookAtPartner, type PartnerSight } from './partnering';

export interface Mover extends Disc {
  velocityX: number;
  velocityY: number;
}

export interface Foe extends Mover {
  /** Whether it attacks from a distance. */
  shoots: boolean;
  layer: number;
  held: boolean;
  /** From the ship's centre to its edge. */
  distance: number;
}

export interface Sight {
  tick: number;
  ship: Mover;
  topSpeed: number;
  hull: number;
  canDash: boolean;
  grip: GripSight;
  rally: RallyStatus & { line: Line | null };
  partner: PartnerSight | null;
  weaponRange: number;
  shotSpeed: number;
  firesOverRocks: boolean;
  foes: Foe[];
  shots: Mover[];
  telegraphs: readonly Telegraph[];
  orbs: Point[];
  troops: Point[];
  /** The boulders and pieces of barricade that stand near the ship. */
  features: Disc[];
  // The rest is on the HUD or the minimap.
  terrain: Terrain;
  goals: Goal[];
  lanes: readonly Lane[];
  fronts: readonly number[];
  structures: readonly Structure[];
  core: Point & { health: number };

  supply: number;
  squadCosts: number[];
  works: Works | null;
  dropSite: Point & { lane: number; distance: number };
}

/** Of the swarm, only those this near are worth a pilot's attention. */
const ATTENTION_RANGE = 55;

export function look(run: Run, seat: number): Sight | null {
  const { world, sector } = run;
  const { bodies } = world;
  const { ship } = world.players[seat];
  const index = shipIndex(world, world.players[seat]);
  if (index === NONE) return null;
  const at = positionOf(world, index);
  const isOnScreen = ({ x, y }: Point): boolean =>
    Math.abs(x - at.x) <= VIEW_BOX.width / 2 && Math.abs(y - at.y) <= VIEW_BOX.height / 2;
  const foeAt = (other: number): Foe => ({
    x: bodies.x[other],
    y: bodies.y[other],
    radius: bodies.radius[other],
    velocityX: bodies.velocityX[other],
    velocityY: bodies.velocityY[other],
    shoots: 'shoots' in kindOf(world, other),
    layer: bodies.layer[other],
    held: isHeld(world, other),
    distance: magnitude(bodies.x[other] - at.x, bodies.y[other] - at.y) - bodies.radius[other],
  });
  const { space } = world.physics;
  const swarm = space.within(at, ATTENTION_RANGE, Layer.Swarm).filter((other) => !isHeld(world, other));
  const others = space.within(at, VIEW_BOX.width / 2, swarm.length > 0 ? ENEMIES & ~Layer.Swarm : ENEMIES);
  const velocity = velocityOf(world, index);
  const goals = goalsOf(run);
  const core = livingIndex(world, sector.core);
  return {
    tick: world.tick,
    ship: { x: at.x, y: at.y, radius: bodies.radius[index], velocityX: velocity.x, velocityY: velocity.y },
    topSpeed: bodies.speed[index],
    hull: healthShare(world, index),
    canDash: ship.rechargeTicks === 0,
    grip: lookAtGrip(world, world.players[seat]),
    rally: { ...rallyStatus(world, world.players[seat]), line: world.players[seat].rally.line },
    partner: lookAtPartner(run, world.players[seat]),
    weaponRange: ship.weapons[0].numbers.range,
    shotSpeed: ship.weapons[0].numbers.speed,
    firesOverRocks: firesOverRocks(ship.weapons[0]),
    foes: [...swarm, ...others].map(foeAt).filter(isOnScreen),
    shots: world.shots.filter((shot) => shot.by === 'enemy' && isOnScreen(shot)),
    telegraphs: world.telegraphs,
    troops: lookAtTroops(world, at),
    orbs: world.orbs.filter((orb) => orb.speed === 0 && isOnScreen(orb)),
    features: Object.values(world.standing).flatMap((discs) => discs.under(at, ATTENTION_RANGE)),
    terrain: world.terrain,
    goals,
    lanes: world.lanes,
    fronts: world.fronts,
    structures: world.structures,
    core: { health: core === NONE ? 0 : healthShare(world, core), ...sector.map.core },

    supply: sector.supply,
    squadCosts: run.options.troops.map((id) => byId(run.content.troops, id).cost),
    works: worksFor(run, world.players[seat]),
    dropSite: dropSiteOf(world, index),
  };
}
