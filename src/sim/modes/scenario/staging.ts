// Sets a scenario up in the game's own simulation, with no waves, free troops, level-ups or ending.
import { Random } from '../../math/random';
import type { Point } from '../../math/vector';
import { Firmness, Flag, type Handle, NONE } from '../../physics/bodies';
import { byId, type Content } from '../../state/content';
import { type Command, IDLE } from '../../state/input';
import type { World } from '../../state/world';
import { type Phase, step } from '../../step';
import { createWorld } from '../../systems/create';
import { equip } from '../../systems/pilots/loadout';
import { spawnShip, spawnSwarm, spawnTroop, spawnFeature } from '../../systems/spawn';
import { surveyFeatures } from '../../systems/standing';
import { pointAt, type Scenario, type ScenarioBody, type ScriptEntry } from './scenario';
import { commandFor, perform } from './script';

export interface Staging {
  readonly world: World;
  /** The ids that the scenario gave, by serial number. */
  readonly names: Map<number, string>;
  readonly handles: Map<string, Handle>;
  /** The entries yet to act, the next one last. */
  readonly script: ScriptEntry[];
  /** The script's last `input`. */
  held: Readonly<Command>;
}

/** Room for what staged bodies give rise to, such as a splitter's chasers. */
const CAPACITY_PER_BODY = 5;
const SPARE_CAPACITY = 1024;

export function stageScenario(content: Content, scenario: Scenario): Staging {
  const staged = scenario.crowds.reduce((total, crowd) => total + crowd.count, scenario.bodies.length);
  const world = createWorld(content, {
    arena: { width: scenario.arena[0], height: scenario.arena[1] },
    lanes: scenario.lanes.map((lane) => ({ ...lane, points: lane.points.map(pointAt) })),
    rocks: scenario.rocks.map((rock) => ({ ...pointAt(rock.at), radius: rock.radius })),
    features: scenario.pits.map((pit) => ({ kind: 'pit', ...pointAt(pit.at), radius: pit.radius })),
    capacity: staged * CAPACITY_PER_BODY + SPARE_CAPACITY,
    random: new Random(scenario.seed),
    tuning: scenario.tuning,
  });
  const script = [...scenario.script].sort((one, other) => one.tick - other.tick).reverse();
  const staging: Staging = { world, names: new Map(), handles: new Map(), script, held: IDLE };

  for (const body of scenario.bodies) {
    const index = stageBody(world, body, pointAt(body.at));
    if (body.id === undefined) continue;
    staging.names.set(world.bodies.serial[index], body.id);
    staging.handles.set(body.id, world.bodies.handle[index]);
  }
  for (const crowd of scenario.crowds) {
    const member = { ...crowd, radius: crowd.bodyRadius };
    const disc = { ...pointAt(crowd.at), radius: crowd.radius };
    for (let count = 0; count < crowd.count; count++) stageBody(world, member, world.random.pointIn(disc));
  }
  world.physics.space.rebuild();
  surveyFeatures(world);
  return staging;
}

function spawn(world: World, body: Omit<ScenarioBody, 'at'>, at: Point): number {
  const kind = body.kind === 'ship' ? world.content.ships[0] : byId(world.kinds, body.kind);
  switch (kind.role) {
    case 'ship': {
      const index = spawnShip(world, kind, at);
      equip(world);
      return index;
    }
    case 'troop':
      return spawnTroop(world, kind, body.team ?? 'ally', byId(world.lanes, body.lane ?? ''), at);
    case 'swarm':
    case 'boss':
      return spawnSwarm(world, kind, at);
    case 'feature':
      return spawnFeature(world, kind, at);
    default:
      throw new Error(`A scenario cannot stage a ${kind.id}`);
  }
}

function stageBody(world: World, body: Omit<ScenarioBody, 'at'>, at: Point): number {
  const { bodies } = world;
  const index = spawn(world, body, at);
  if (index === NONE) return NONE;
  bodies.mass[index] = body.mass ?? bodies.mass[index];
  bodies.radius[index] = body.radius ?? bodies.radius[index];
  bodies.maximumHealth[index] = body.maxHp ?? Math.max(body.hp ?? 0, bodies.maximumHealth[index]);
  bodies.health[index] = body.hp ?? bodies.maximumHealth[index];
  if (body.passive) bodies.flags[index] |= Flag.Passive;
  if (body.invulnerable) bodies.flags[index] |= Flag.Invulnerable;
  if (body.harmless) bodies.power[index] = 0;
  world.physics.walls.keepInArena(index);
  bodies.place(index, bodies.x[index], bodies.y[index]);
  if (body.velocity && bodies.firmness[index] !== Firmness.Fixed) {
    [bodies.velocityX[index], bodies.velocityY[index]] = body.velocity;
  }
  return index;
}

/** Acts out the script's entries that are due, and takes one step. `commands` override the script's input. */
export function stepStaging(
  staging: Staging,
  commands?: readonly Readonly<Command>[],
  finished?: (phase: Phase) => void,
): void {
  const { world, script } = staging;
  const due: ScriptEntry[] = [];
  while (script.length > 0 && script[script.length - 1].tick <= world.tick) due.push(...script.splice(-1));
  for (const { input } of due) if (input) staging.held = commandFor(input);
  step(world, commands ?? [staging.held], { before: () => perform(world, staging.handles, due) }, finished);
}
