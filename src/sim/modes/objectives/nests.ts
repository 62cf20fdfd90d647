// Choke the nests that pour out the swarm, by throwing mass down them. Their keepers dig it out again, unless troops
// keep them busy.
import { removeWhere } from '../../lists';
import { directionAt, FULL_TURN } from '../../math/trigonometry';
import { along, clamp, directionBetween, type Disc, distanceBetween, type Point } from '../../math/vector';
import { type Handle, NONE } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { enemyScale } from '../../run/clock';
import { pickMindlessKind, release } from '../../run/swarmBodies';
import { behaviour } from '../../state/behaviour';
import { face, impetusOf, isHeld, positionOf, shipIndices } from '../../state/body';
import { byId } from '../../state/content';
import type { EventOf } from '../../state/events';
import type { Impetus } from '../../state/impetus';
import type { FeatureKind } from '../../state/kinds';
import { Layer, LIVING } from '../../state/layers';
import type { Goal, Objective } from '../../state/modes';
import type { Run } from '../../state/run';
import type { Troop, World } from '../../state/world';
import { vanish } from '../../systems/combat/death';
import { setStation } from '../../systems/lanes/stations';
import { spawnFeature, spawnTroop } from '../../systems/spawn';
import { hasGround } from '../../systems/standing';
import { TICK_SECONDS, ticksIn } from '../../time';
import { isInBeam } from './beam';
import { handsFor, reachMilestone, weakenLanes } from './milestones';
import { sitesOf } from './sites';

/** The mass that chokes all of a map's nests between them, in the first sector and for each unit of scale beyond it. */
const CAPACITY = { first: 2400, perScale: 700 };
/** The share of its mass that a body counts for, by what sent it in. */
const SHARES: Readonly<Record<Impetus, number>> = {
  throw: 1,
  dash: 0.4,
  pod: 0.4,
  charge: 0.4,
  recoil: 0.4,
  slam: 0.1,
};
/** Each keeper digs out this share of a nest in a second. One that is lost is replaced, sooner if no troops are about. */
const KEEPERS = { kind: 'lancer', count: 3, digging: 0.004, ticks: ticksIn(4), besiegedTicks: ticksIn(14) };
/** Under a beam each troop in the yard shovels in this share a second, or a great army would only wall a nest off from throws. */
const SHOVELLING = 0.00015;
/** From a nest's edge: where its keepers stand, where the players' troops do, and how far off either is at work. */
const YARD = { keepers: 6, troops: 15, reach: 26 };
/** A nest pours while a ship is within `range`. `size` is for the first sector. */
const BROOD = { ticks: ticksIn(5), size: 60, range: 190, spacing: 3.2, rings: 5 };
/** A beam draws in whatever a pilot has set flying, from this far beyond the edge. */
const DRAUGHT = { reach: 10, acceleration: 700 };
const HERD_SHARE = 0.8;
const THROW_WORTH = 400;

export interface Nest extends Disc {
  body: Handle;
  lane: number;
  /** From 0 to 1, at which it is choked. */
  fill: number;
  keepers: Handle[];
  /** When it was last short of no keeper. */
  keptTick: number;
  /** The keepers that are digging now. */
  diggers: Handle[];
}

function isOpen({ fill }: Nest): boolean {
  return fill < 1;
}

function around(nest: Nest, angle: number, beyondEdge: number): Point {
  return along(nest, directionAt(angle), nest.radius + beyondEdge);
}

function hatchKeeper(run: Run, nest: Nest): void {
  const { world } = run;
  const kind = byId(run.content.troops, KEEPERS.kind);
  const at = around(nest, world.random.between(0, FULL_TURN), YARD.keepers);
  if (!hasGround(world, at, kind.radius)) return;
  const index = spawnTroop(world, kind, 'enemy', world.lanes[nest.lane], at, enemyScale(run));
  if (index === NONE) return;
  nest.keepers.push(world.bodies.handle[index]);
  nest.keptTick = world.tick;
}

function keepersOf({ troops }: World, { keepers }: Nest): Troop[] {
  return keepers.flatMap((keeper) => troops.get(keeper) ?? []);
}

/** Each troop in the yard keeps one keeper from digging, and shovels. */
function tend(run: Run, all: Nest[], nest: Nest): void {
  const { world } = run;
  const reach = nest.radius + YARD.reach;
  const besiegers = world.physics.space.find(nest.x, nest.y, reach, Layer.AllyTroop);
  removeWhere(nest.keepers, (keeper) => !world.troops.has(keeper));
  if (nest.keepers.length === KEEPERS.count) nest.keptTick = world.tick;
  else if (world.tick - nest.keptTick >= (besiegers > 0 ? KEEPERS.besiegedTicks : KEEPERS.ticks))
    hatchKeeper(run, nest);

  const station = { x: nest.x, y: nest.y, radius: nest.radius + YARD.keepers };
  const keepers = keepersOf(world, nest);
  for (const keeper of keepers) setStation(world, keeper, station);
  nest.diggers = keepers
    .filter(
      ({ body, isAdrift }) =>
        !isAdrift && distanceBetween(nest, positionOf(world, world.bodies.indexOf(body))) < reach,
    )
    .slice(besiegers)
    .map(({ body }) => body);
  const shovelled = isInBeam(world, nest) ? besiegers * SHOVELLING : 0;
  fill(run, all, nest, (shovelled - nest.diggers.length * KEEPERS.digging) * TICK_SECONDS);
}

/** Hatches a brood in rings round a nest, from its edge outwards. */
function pourBrood(run: Run, nest: Nest): void {
  const { world, sector } = run;
  const isWatched = shipIndices(world).some(
    (ship) => distanceBetween(nest, positionOf(world, ship)) < BROOD.range,
  );
  // However full the field is, a nest gives enough to throw.
  const isCrowded = sector.swarmCount >= sector.plan.mostSwarm;
  if (!isWatched || (isCrowded && world.physics.space.find(nest.x, nest.y, BROOD.range / 2, Layer.Swarm) > 0))
    return;
  world.raised.push({ type: 'brood', x: nest.x, y: nest.y, radius: nest.radius });
  let left = Math.round(BROOD.size * sector.plan.scale * world.enemy.spawnRate);
  for (let ring = 1; ring <= BROOD.rings; ring++) {
    const places = Math.floor((FULL_TURN * (nest.radius + ring * BROOD.spacing)) / BROOD.spacing);
    for (let place = 0; place < places && left > 0; place++) {
      const at = around(nest, (FULL_TURN * place) / places, ring * BROOD.spacing);
      if (world.physics.space.find(at.x, at.y, BROOD.spacing / 2, LIVING) > 0) continue;
      const index = release(run, pickMindlessKind(run), at, enemyScale(run));
      if (index === NONE) continue;
      face(world, index, directionBetween(nest, at));
      left--;
    }
  }
}

function drawIn(world: World, nest: Nest): void {
  const { bodies } = world;
  const loose = Layer.Swarm | Layer.EnemyTroop | Layer.Boulder | Layer.Corpse;
  for (const index of world.physics.space.within(nest, nest.radius + DRAUGHT.reach, loose)) {
    if (impetusOf(world, index) === 'slam' || isHeld(world, index)) continue;
    const way = directionBetween(positionOf(world, index), nest);
    const force = DRAUGHT.acceleration * bodies.mass[index];
    applyForce(bodies, index, way.x * force, way.y * force);
  }
}

function fill(run: Run, all: Nest[], nest: Nest, share: number): void {
  nest.fill = clamp(nest.fill + share, 0, 1);
  if (!isOpen(nest)) choke(run, all, nest);
}

function feed(run: Run, all: Nest[], nest: Nest, body: number, impetus: Impetus): void {
  const { world, sector } = run;
  if (!isOpen(nest)) return;
  const capacity = (CAPACITY.first + CAPACITY.perScale * (sector.plan.scale - 1)) / all.length;
  fill(run, all, nest, (world.bodies.mass[body] * SHARES[impetus] * world.army.pylonDamage) / capacity);
  if (impetus !== 'slam') world.raised.push({ type: 'gulp', x: nest.x, y: nest.y, fill: nest.fill });
}

function swallow(run: Run, all: Nest[], { pit, body, impetus, layer }: EventOf<'fall'>): void {
  const nest = all.find((each) => distanceBetween(each, pit) === 0);
  if (nest) feed(run, all, nest, run.world.bodies.indexOf(body), layer === Layer.Boulder ? 'throw' : impetus);
}

/** Most of a throw that meets a crowd on its way arrives dead, and weighs no less for that. */
function swallowCorpses(run: Run, all: Nest[], nest: Nest): void {
  const { world } = run;
  for (const corpse of world.physics.space.within(nest, nest.radius, Layer.Corpse)) {
    const impetus = impetusOf(world, corpse);
    if (impetus === 'slam') continue;
    vanish(world, corpse);
    feed(run, all, nest, corpse, impetus);
  }
}

function choke(run: Run, all: Nest[], nest: Nest): void {
  const { world } = run;
  vanish(world, world.bodies.indexOf(nest.body));
  for (const keeper of keepersOf(world, nest)) setStation(world, keeper, null);
  nest.keepers = [];
  nest.diggers = [];
  const left = all.filter(isOpen).length;
  weakenLanes(run, nest.lane);
  reachMilestone(run, { deed: 'nestChoked', at: nest, left, hands: handsFor(all.length - left, all.length) });
  if (left === 0) run.sector.herdShare = 1;
}

function goalOf({ x, y, radius, lane }: Nest): Goal {
  const muster = { x, y, radius: radius + YARD.troops };
  return { x, y, radius, task: 'choke', badge: 'nest', lane, muster, throwWorth: THROW_WORTH };
}

function advice({ world }: Run, all: Nest[]): string {
  const near = all.find((nest) => isOpen(nest) && isInBeam(world, nest));
  if (!near) return 'Lead your troops to a nest';
  return near.fill > 0 && near.diggers.length > 0
    ? 'Keepers are digging it out: bring troops'
    : 'Grip the swarm, and throw it down the nest';
}

export const nests = behaviour('nests', ({ nest: kind }: { nest: FeatureKind }): Objective<Nest[]> => ({
  begin(run) {
    const { world } = run;
    run.sector.herdShare = HERD_SHARE;
    return sitesOf(run, 'nest').map(({ x, y, lane }) => {
      const body = world.bodies.handle[spawnFeature(world, kind, { x, y })];
      return {
        x,
        y,
        radius: kind.radius,
        body,
        lane,
        fill: 0,
        keepers: [],
        keptTick: -KEEPERS.ticks,
        diggers: [],
      };
    });
  },
  tick(run, all) {
    const { world } = run;
    for (const [order, nest] of all.entries()) {
      if (!isOpen(nest)) continue;
      if (isInBeam(world, nest)) drawIn(world, nest);
      if (world.tick % BROOD.ticks === Math.floor((BROOD.ticks * order) / all.length)) pourBrood(run, nest);
      swallowCorpses(run, all, nest);
      if (isOpen(nest)) tend(run, all, nest);
    }
    return !all.some(isOpen);
  },
  hear(run, event, all) {
    if (event.type === 'fall') swallow(run, all, event);
  },
  goals: (_, all) => all.filter(isOpen).map(goalOf),
  brief(run, all) {
    const share = all.reduce((sum, { fill }) => sum + fill / all.length, 0);
    const value = all.length - all.filter(isOpen).length;
    return {
      line: advice(run, all),
      gauge: { type: 'tally', label: 'Nests', value, most: all.length, share },
    };
  },
}));
