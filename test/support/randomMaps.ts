// Maps as a careless hand draws them: sharp corners, points clicked backwards, and terrain all over the lanes.
import { CONTENT } from '../../src/content';
import { FormatError } from '../../src/formats/error';
import { readMap } from '../../src/formats/map';
import { Random } from '../../src/sim/math/random';
import type { Point } from '../../src/sim/math/vector';
import type { Pair, ScenarioBody } from '../../src/sim/modes/scenario/scenario';
import type { Team } from '../../src/sim/state/layers';
import { kill } from '../../src/sim/systems/combat/death';
import { canStrike } from '../../src/sim/systems/lanes/ranges';
import { spawnStructure } from '../../src/sim/systems/spawn';
import { buildLanes, pointOnLane, subPathOffset } from '../../src/sim/terrain/lane';
import { type MapDefinition, STRUCTURE_RADIUS } from '../../src/sim/terrain/map';
import { stage } from './stage';

const [WIDTH, HEIGHT] = [400, 260];

function drawLane(random: Random, core: Point, gate: Point) {
  const bends = random.below(4);
  const points = [core];
  for (let bend = 1; bend <= bends; bend++) {
    const x = (WIDTH * bend) / (bends + 1) + random.between(-90, 90);
    const point = { x, y: random.between(5, HEIGHT - 5) };
    points.push(point);
    if (random.chance(0.3)) points.push(random.pointIn({ ...point, radius: 30 }));
  }
  const width = random.pick([10, 20, 40, 40, 40, 60, 120]);
  return { points: [...points, gate], width, subPaths: 1 + random.below(Math.min(7, Math.floor(width / 4))) };
}

function drawMap(random: Random) {
  const [core, gate] = [30, WIDTH - 30].map((x) => ({ x, y: random.between(30, HEIGHT - 30) }));
  const drawn = Array.from({ length: random.pick([1, 1, 2]) }, () => drawLane(random, core, gate));
  const lanes = buildLanes(drawn.map((lane, index) => ({ ...lane, id: `lane ${index}` })));
  const beside = ({ length, width, index }: (typeof lanes)[0], from: number, spread: number) =>
    pointOnLane(lanes[index], random.between(from, 0.9) * length, random.between(-spread, spread) * width);
  const rocks = Array.from({ length: random.below(7) }, () => beside(random.pick(lanes), 0.1, 0.9)).flatMap(
    (middle) =>
      Array.from({ length: 1 + random.below(3) }, () => {
        const { x, y } = random.pointIn({ ...middle, radius: 20 });
        const type = random.pick(['rock', 'rock', 'rock', 'pit', 'boulder', 'barricade']);
        if (type === 'barricade')
          return { type, x, y, polyline: [{ x: 0, y: 0 }, random.pointIn({ x: 0, y: 0, radius: 40 })] };
        const radius = type === 'rock' ? random.between(2, 14) : random.between(4, 8);
        return {
          type,
          x: x - radius,
          y: y - radius,
          width: 2 * radius,
          height: 2 * radius,
          ellipse: true,
        };
      }),
  );
  const objects = [
    { type: 'core', ...core, point: true },
    { type: 'gate', ...gate, point: true },
    ...lanes.flatMap((lane) => {
      const { id, points, width, subPaths } = lane;
      const { x, y } = beside(lane, 0.4, 0.5);
      const properties = Object.entries({ width, subPaths }).map(([name, value]) => ({
        name,
        type: 'int',
        value,
      }));
      return [
        { type: 'lane', name: id, x: 0, y: 0, polyline: points, properties },
        { type: 'pylon', x, y, point: true, properties: [{ name: 'lane', type: 'string', value: id }] },
      ];
    }),
    ...rocks,
  ].map((object, index) => ({ id: index + 1, name: '', ...object }));
  const size = { width: WIDTH / 10, height: HEIGHT / 10, tilewidth: 10, tileheight: 10 };
  return {
    type: 'map',
    orientation: 'orthogonal',
    ...size,
    layers: [{ type: 'objectgroup', name: 'all', objects }],
  };
}

/** The first map from a seed that the map check accepts. */
export function randomMap(seed: number): MapDefinition {
  const random = new Random(seed);
  for (;;) {
    try {
      return readMap(Buffer.from(JSON.stringify(drawMap(random))), `random-${seed}.tmj`, CONTENT);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }
}

const pairOf = ({ x, y }: Point): Pair => [x, y];
/** Half the slowest troop's speed. */
const LEAST_PACE = Math.min(...CONTENT.troops.map(({ speed }) => speed)) / 2;
/** A troop that is this near its lane's end stands at the gate. */
const AT_THE_GATE = STRUCTURE_RADIUS.gate + 12;

/** Sends a troop of a random kind down every sub-path, and returns those that do not come to blows with `goal`, or to the gate. */
function stragglersOn(map: MapDefinition, goal: 'pylon' | 'gate' | 'core', seed: number) {
  const random = new Random(seed);
  const team: Team = goal === 'core' ? 'enemy' : 'ally';
  const lanes = buildLanes(map.lanes);
  const isOpen = (at: Point) =>
    Math.abs(at.x) < map.arena.width / 2 - 4 &&
    Math.abs(at.y) < map.arena.height / 2 - 4 &&
    [...map.rocks, ...map.features].every(
      (rock) => Math.hypot(rock.x - at.x, rock.y - at.y) > rock.radius + 4,
    );
  const bodies = lanes.flatMap((lane) =>
    Array.from({ length: lane.subPaths }, (_, subPath) =>
      pointOnLane(lane, team === 'ally' ? 25 : lane.length - 25, subPathOffset(lane, subPath)),
    )
      .filter(isOpen)
      .map((at): ScenarioBody => ({
        kind: random.pick(CONTENT.troops).id,
        team,
        lane: lane.id,
        at: pairOf(at),
        invulnerable: true,
      })),
  );
  const features = map.features.map(({ kind, radius, ...at }) => ({ kind, radius, at: pairOf(at) }));
  const fight = stage({
    arena: [map.arena.width, map.arena.height],
    lanes: map.lanes.map((lane) => ({ ...lane, points: lane.points.map(pairOf) })),
    rocks: map.rocks.map((rock) => ({ at: pairOf(rock), radius: rock.radius })),
    pits: features.filter(({ kind }) => kind === 'pit'),
    bodies: [...bodies, ...features.filter(({ kind }) => kind !== 'pit')],
  });
  const { world } = fight;
  for (const role of ['core', 'gate'] as const)
    world.bodies.health[spawnStructure(world, role, map[role])] = 1e9;
  if (goal !== 'gate') for (const pylon of map.pylons) spawnStructure(world, 'pylon', pylon);

  const seconds = 20 + Math.max(...lanes.map(({ length }) => length)) / LEAST_PACE;
  for (let second = 0; second < seconds && world.troops.size > 0; second++) {
    fight.advance(60);
    for (const { body, kind, lane, place, target, state } of world.troops.values()) {
      const index = world.bodies.indexOf(body);
      const hasArrived =
        goal === 'gate'
          ? place.distance > lane.length - AT_THE_GATE &&
            Math.abs(place.offset) < lane.width / 2 + AT_THE_GATE
          : state === 'combat' && canStrike(world, kind, index, world.bodies.indexOf(target));
      // It makes room for those who queue behind it.
      if (hasArrived) kill(world, index, { by: 'enemy', cause: 'test', direction: { x: 1, y: 0 } });
    }
  }
  return fight
    .bodies()
    .filter(({ state }) => state)
    .map(
      ({ kind, x, y }) => `${map.id}: a ${kind} on its way to the ${goal}, at ${x.toFixed()}, ${y.toFixed()}`,
    );
}

export function stuckTroopsOn(map: MapDefinition, seed: number) {
  return (['pylon', 'gate', 'core'] as const).flatMap((goal) => stragglersOn(map, goal, seed));
}
