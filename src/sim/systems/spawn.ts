// Brings bodies into a world. Each function returns the new body's index, or NONE when the world is full.
import type { Disc, Point } from '../math/vector';
import { Firmness, Flag, NO_SIDE, NONE } from '../physics/bodies';
import { face } from '../state/body';
import { byId } from '../state/content';
import { EVERY_LAYER, Layer, SIDE_OF, type Team, TROOP_LAYER } from '../state/layers';
import type { Behaviour, Kind, ShipKind, Structure, SwarmKind, TroopKind, World } from '../state/world';
import { type Lane, locateOnLane, nearestSubPath } from '../terrain/lane';

/** The ship flies over its own troops and Core. */
export const SHIP_PASSES = Layer.AllyTroop | Layer.Core;
export const DASH_PASSES = EVERY_LAYER & ~Layer.Rock;

/** What being elite multiplies. */
export const ELITE = { radius: 1.5, mass: 3, health: 5, power: 1.5, orbs: 6 };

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

function addActor(world: World, index: number, behaviour: Behaviour | undefined): void {
  if (!behaviour) return;
  const body = world.bodies.handle[index];
  world.actors.push({ body, behaviour, age: 0, timer: 0, beat: 0, phase: 0, count: 0, aim: { x: 1, y: 0 } });
}

export function spawnRock(world: World, rock: Disc): void {
  const index = spawnBody(world, byId(world.kinds, 'rock'), rock, NO_SIDE, Layer.Rock);
  world.bodies.radius[index] = rock.radius;
  world.bodies.firmness[index] = Firmness.Fixed;
}

/** The ship comes unarmed, and becomes the swarm's quarry. */
export function spawnShip(world: World, kind: ShipKind, at: Point): number {
  const index = spawnBody(world, kind, at, SIDE_OF.ally, Layer.Ship);
  if (index === NONE) return NONE;
  world.bodies.passes[index] = SHIP_PASSES;
  world.quarry = world.bodies.handle[index];
  world.ship = {
    body: world.quarry,
    kind,
    weapons: [],
    thrust: { x: 0, y: 0 },
    dashDirection: { x: 1, y: 0 },
    dashTicks: 0,
    rechargeTicks: 0,
    dashPressTicks: 0,
    braceTicks: 0,
    graceTicks: 0,
  };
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
  const { bodies, stats } = world;
  const isBoss = kind.role === 'boss';
  const index = spawnBody(world, kind, at, SIDE_OF.enemy, isBoss ? Layer.Boss : Layer.Swarm);
  if (index === NONE) return NONE;
  scaleHealth(world, index, scale * (isBoss ? stats.bossHealth : stats.sectorHealth * stats.swarmHealth));
  bodies.power[index] = scale * stats.enemyDamage;
  if (kind.movement === 'hunts') bodies.flags[index] |= Flag.Hunts;

  if (isBoss) {
    bodies.firmness[index] = Firmness.Unyielding;
  } else if (kind.movement === 'fixed') {
    bodies.firmness[index] = Firmness.Fixed;
    // A boss crushes it instead of being stopped by it.
    bodies.passes[index] = Layer.Boss;
  } else {
    bodies.flags[index] |= Flag.Crowd;
    bodies.speed[index] *= stats.sectorSpeed * stats.swarmSpeed;
    bodies.mass[index] *= stats.swarmMass;
  }
  if (elite) {
    bodies.flags[index] |= Flag.Elite;
    bodies.radius[index] *= ELITE.radius;
    bodies.mass[index] *= ELITE.mass;
    bodies.power[index] *= ELITE.power;
    scaleHealth(world, index, ELITE.health);
  }
  world.physics.walls.keepInArena(index);
  addActor(world, index, kind.behaviour);
  return index;
}

/** The troop takes the sub-path nearest to where it stands. `scale` multiplies health and damage. */
export function spawnTroop(
  world: World,
  kind: TroopKind,
  team: Team,
  lane: Lane,
  at: Point,
  scale = 1,
): number {
  const { bodies, stats } = world;
  const index = spawnBody(world, kind, at, SIDE_OF[team], TROOP_LAYER[team]);
  if (index === NONE) return NONE;
  scaleHealth(world, index, scale * (team === 'ally' ? stats.troopHealth : stats.enemyTroopHealth));
  bodies.power[index] = scale * (team === 'ally' ? stats.troopDamage : stats.enemyDamage);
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
    target: NONE,
    targetSerial: 0,
    engagedTick: 0,
    closest: Infinity,
    progressTick: 0,
    ignored: new Map(),
    rank: 0,
    speedLimit: kind.speed,
    obstacle: NONE,
    lastChecked: { x: Infinity, y: Infinity },
    backingOut: false,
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
    lane,
    shielded: role === 'pylon',
    fallen: false,
  });
  addActor(world, index, 'behaviour' in kind ? kind.behaviour : undefined);
  return index;
}
