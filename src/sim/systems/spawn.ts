// Brings bodies into a world. Each function returns the new body's index, or NONE when the world is full.
import type { Disc, Point } from '../math/vector';
import { Firmness, Flag, NO_SIDE, NONE } from '../physics/bodies';
import type { Ref } from '../state/behaviour';
import { face } from '../state/body';
import { byId } from '../state/content';
import {
  ELITE,
  type Kind,
  type Mind,
  type ShipKind,
  type SwarmKind,
  type TroopKind,
  type FeatureKind,
} from '../state/kinds';
import { EVERY_LAYER, Layer, SIDE_OF, type Team, TROOP_LAYER } from '../state/layers';
import { SHIP_STATS } from '../state/stats';
import type { Build, Ship, Structure, World } from '../state/world';
import { type Lane, locateOnLane, nearestSubPath } from '../terrain/lane';

/** A ship flies over its own troops and Core, and over the other ship. */
export const SHIP_PASSES = Layer.AllyTroop | Layer.Core | Layer.Ship;
export const DASH_PASSES = EVERY_LAYER & ~Layer.Rock;

function spawnBody(world: World, kind: Kind, at: Point, side: number, layer: number): number {
  const { bodies } = world;
  const { radius, mass } = kind;
  const index = bodies.add({ x: at.x, y: at.y, radius, mass, drag: world.tuning.DRAG, side, layer });
  if (index === NONE) return NONE;
  bodies.kind[index] = world.kinds.indexOf(kind);
  bodies.health[index] = bodies.maximumHealth[index] = kind.health;
  bodies.speed[index] = kind.speed;
  bodies.power[index] = 1;
  return index;
}

function scaleHealth({ bodies }: World, index: number, factor: number): void {
  bodies.health[index] = bodies.maximumHealth[index] *= factor;
}

function addActor(world: World, index: number, mind: Ref<Mind> | undefined): void {
  if (!mind) return;
  const body = world.bodies.handle[index];
  world.actors.push({
    body,
    mind,
    quarry: NONE,
    age: 0,
    timer: 0,
    beat: 0,
    phase: 0,
    hinderedTicks: 0,
    guardTick: 0,
    memory: null,
    wasHeld: false,
    count: 0,
    aim: { x: 1, y: 0 },
  });
}

export function spawnRock(world: World, rock: Disc): void {
  const index = spawnBody(world, byId(world.kinds, 'rock'), rock, NO_SIDE, Layer.Rock);
  world.bodies.radius[index] = rock.radius;
  world.bodies.firmness[index] = Firmness.Fixed;
}

export function spawnFeature(world: World, kind: FeatureKind, at: Point, radius = kind.radius): number {
  const { bodies } = world;
  const index = spawnBody(world, kind, at, NO_SIDE, kind.layer);
  if (index === NONE) return NONE;
  bodies.radius[index] = radius;
  if (kind.layer !== Layer.Boulder) bodies.firmness[index] = Firmness.Fixed;
  // A boss breaks a barricade instead of being stopped by it.
  if (kind.layer === Layer.Barricade) bodies.passes[index] = Layer.Boss;
  if (kind.layer === Layer.Pit) bodies.passes[index] = EVERY_LAYER;
  world.features.set(bodies.handle[index], null);
  addActor(world, index, kind.mind);
  return index;
}

/** A piece of barricade that has no mind and takes no harm, which whoever raised it looks after. */
export function spawnParapet(world: World, at: Point, radius?: number): number {
  const { bodies } = world;
  const index = spawnBody(world, byId(world.kinds, 'barricade'), at, NO_SIDE, Layer.Parapet);
  if (index === NONE) return NONE;
  if (radius) bodies.radius[index] = radius;
  bodies.firmness[index] = Firmness.Fixed;
  bodies.flags[index] |= Flag.Invulnerable;
  bodies.passes[index] = EVERY_LAYER & ~(Layer.Swarm | Layer.Corpse);
  return index;
}

export function startingBuild(kind: ShipKind): Build {
  return { weapons: [{ id: kind.weapon, level: 1 }], upgrades: {} };
}

/** A ship that is unarmed until `equip`, or null when the world is full. */
export function launchShip(world: World, kind: ShipKind, at: Point): Ship | null {
  const index = spawnBody(world, kind, at, SIDE_OF.ally, Layer.Ship);
  if (index === NONE) return null;
  world.bodies.passes[index] = SHIP_PASSES;
  return {
    body: world.bodies.handle[index],
    kind,
    weapons: [],
    thrust: { x: 0, y: 0 },
    dashDirection: { x: 1, y: 0 },
    dashTicks: 0,
    rechargeTicks: 0,
    dashPressTicks: 0,
    braceTicks: 0,
    graceTicks: 0,
    grip: { charge: 1, isOn: false, press: 'none', load: [], fullness: 0, heaved: NONE, thrown: null },
  };
}

/** Seats a player. */
export function spawnShip(world: World, kind: ShipKind, at: Point, build = startingBuild(kind)): number {
  const ship = launchShip(world, kind, at);
  if (!ship) return NONE;
  const rally = { wasPressed: false, line: null, readyTick: 0 };
  world.players.push({
    seat: world.players.length,
    ship,
    wreck: null,
    falls: 0,
    build,
    rally,
    stats: { ...SHIP_STATS },
  });
  return world.bodies.indexOf(ship.body);
}

/** A wreck floats over all but rocks, so that no crowd can bury it or carry it off. */
export function spawnWreck(world: World, at: Point, radius: number): number {
  const index = spawnBody(world, byId(world.kinds, 'wreck'), at, SIDE_OF.ally, Layer.Wreck);
  if (index === NONE) return NONE;
  world.bodies.radius[index] = radius;
  world.bodies.passes[index] = DASH_PASSES;
  return index;
}

export interface Strength {
  /** Multiplies health and damage. */
  scale?: number;
  elite?: boolean;
}

/** A swarm body or a boss. */
export function spawnSwarm(
  world: World,
  kind: SwarmKind,
  at: Point,
  { scale = 1, elite }: Strength = {},
): number {
  const { bodies, enemy } = world;
  const isBoss = kind.role === 'boss';
  const index = spawnBody(world, kind, at, SIDE_OF.enemy, isBoss ? Layer.Boss : Layer.Swarm);
  if (index === NONE) return NONE;
  scaleHealth(world, index, scale * (isBoss ? enemy.bossHealth : enemy.sectorHealth * enemy.swarmHealth));
  bodies.power[index] = scale * enemy.enemyDamage;
  if (kind.movement === 'hunts') bodies.flags[index] |= Flag.Hunts;

  if (isBoss) {
    bodies.firmness[index] = Firmness.Unyielding;
  } else if (kind.movement === 'fixed') {
    bodies.firmness[index] = Firmness.Fixed;
    // A boss crushes it instead of being stopped by it.
    bodies.passes[index] = Layer.Boss;
  } else {
    bodies.flags[index] |= Flag.Crowd;
    bodies.speed[index] *= enemy.sectorSpeed * enemy.swarmSpeed;
    bodies.mass[index] *= enemy.swarmMass;
  }
  if (elite) {
    bodies.flags[index] |= Flag.Elite;
    bodies.radius[index] *= ELITE.radius;
    bodies.mass[index] *= ELITE.mass;
    bodies.power[index] *= ELITE.power;
    scaleHealth(world, index, ELITE.health);
  }
  world.physics.walls.keepInArena(index);
  addActor(world, index, kind.mind);
  return index;
}

/** The troop takes the sub-path nearest to where it stands. `scale` multiplies health and damage. */
export function spawnTroop(
  world: World,
  kind: TroopKind,
  team: Team,
  lane: Lane,
  at: Point,
  scale = world.scale,
): number {
  const { bodies, army, enemy } = world;
  const index = spawnBody(world, kind, at, SIDE_OF[team], TROOP_LAYER[team]);
  if (index === NONE) return NONE;
  scaleHealth(world, index, scale * (team === 'ally' ? army.troopHealth : enemy.enemyTroopHealth));
  bodies.power[index] = scale * (team === 'ally' ? army.troopDamage : enemy.enemyDamage);
  world.physics.walls.keepInArena(index);
  const place = locateOnLane(lane, at);
  const forward = team === 'ally' ? 1 : -1;
  face(world, index, { x: place.tangentX * forward, y: place.tangentY * forward });
  world.troops.set(bodies.handle[index], {
    body: bodies.handle[index],
    kind,
    team,
    lane,
    place,
    subPath: nearestSubPath(lane, place.offset),
    state: 'moving',
    order: null,
    station: null,
    target: NONE,
    targetSerial: 0,
    engagedTick: 0,
    closest: Infinity,
    progressTick: 0,
    ignored: new Map(),
    rank: 0,
    speedLimit: kind.speed,
    obstacle: NONE,
    route: null,
    planTick: 0,
    headway: { x: at.x, y: at.y, tick: world.tick },
    jam: { x: at.x, y: at.y, tick: world.tick, squeezesUntil: null },
    isAdrift: false,
    mended: 0,
    reloadTicks: 0,
    steadyTick: 0,
  });
  return index;
}

const STRUCTURE_LAYER = { core: Layer.Core, gate: Layer.Gate, pylon: Layer.Pylon };

export function spawnStructure(
  world: World,
  role: Structure['role'],
  at: Point & { lane?: number },
  scale = 1,
): number {
  const { bodies } = world;
  const kind = byId(world.kinds, role);
  const index = spawnBody(
    world,
    kind,
    at,
    SIDE_OF[role === 'core' ? 'ally' : 'enemy'],
    STRUCTURE_LAYER[role],
  );
  if (index === NONE) return NONE;
  scaleHealth(world, index, scale);
  bodies.power[index] = scale;
  bodies.firmness[index] = Firmness.Fixed;
  const { x, y, lane = NONE } = at;
  world.structures.push({
    body: bodies.handle[index],
    role,
    x,
    y,
    radius: kind.radius,
    lane,
    shielded: role === 'pylon',
    fallen: false,
  });
  addActor(world, index, 'mind' in kind ? kind.mind : undefined);
  return index;
}
