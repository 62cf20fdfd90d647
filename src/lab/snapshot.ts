// Writes what is on a field as a scenario that begins there. The format holds bodies and not their thoughts,
// so shots in flight, orbs, targets and reload times are left behind.
import { IDLE, type Staging } from '../sim';
import {
  clamp,
  type Content,
  Flag,
  kindOf,
  LIVING,
  type Pair,
  type Scenario,
  type ScenarioBody,
  type ScriptEntry,
  type Tuning,
  type World,
} from '../sim/read';

/** Thousandths keep a file readable, and are far finer than a pixel. */
const STEPS_PER_UNIT = 1000;

function rounded(value: number): number {
  // Adding zero turns a negative zero, which JSON cannot hold, into a plain one.
  return Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT + 0;
}

/** The nearest place that a scenario may name. */
export function placeIn({ arena }: World, x: number, y: number): Pair {
  return [
    clamp(rounded(x), -arena.width / 2, arena.width / 2),
    clamp(rounded(y), -arena.height / 2, arena.height / 2),
  ];
}

function describeBody({ world, names }: Staging, index: number): ScenarioBody {
  const { bodies } = world;
  const kind = kindOf(world, index);
  const id = names.get(bodies.serial[index]);
  const troop = world.troops.get(bodies.handle[index]);
  const velocity: Pair = [rounded(bodies.velocityX[index]), rounded(bodies.velocityY[index])];
  const [health, maximum] = [bodies.health[index], bodies.maximumHealth[index]];
  const has = (flag: number): boolean => (bodies.flags[index] & flag) !== 0;
  return {
    ...(id !== undefined && { id }),
    kind: kind.role === 'ship' ? 'ship' : kind.id,
    ...(troop && { team: troop.team, lane: troop.lane.id }),
    at: placeIn(world, bodies.x[index], bodies.y[index]),
    ...(velocity.some(Boolean) && { velocity }),
    ...(bodies.mass[index] !== kind.mass && { mass: bodies.mass[index] }),
    ...(bodies.radius[index] !== kind.radius && { radius: bodies.radius[index] }),
    ...(health !== maximum && { hp: clamp(rounded(health), 1 / STEPS_PER_UNIT, maximum) }),
    ...(maximum !== kind.health && { maxHp: maximum }),
    ...(has(Flag.Passive) && { passive: true }),
    ...(bodies.power[index] === 0 && { harmless: true }),
    ...(has(Flag.Invulnerable) && { invulnerable: true }),
  };
}

/** What the script has yet to do, counted from now, less whatever concerns a body that is gone. */
function remainingScript({ world, script, held }: Staging, bodies: ScenarioBody[]): ScriptEntry[] {
  const present = new Set(bodies.map(({ id }) => id));
  const entries = script.toReversed().flatMap(({ tick, force, place, kill, ...others }): ScriptEntry[] => {
    const actions = {
      ...others,
      ...(force && present.has(force.on) && { force }),
      ...(place && present.has(place.body) && { place }),
      ...(kill !== undefined && present.has(kill) && { kill }),
    };
    return Object.keys(actions).length > 0 ? [{ tick: tick - world.tick, ...actions }] : [];
  });
  if (held === IDLE) return entries;
  const { moveX, moveY, aimX, aimY, fire, dash } = held;
  return [{ tick: 0, input: { move: [moveX, moveY], aim: [aimX, aimY], fire, dash } }, ...entries];
}

/** The constants that differ from the game's. */
export function changedTuning(content: Content, tuning: Tuning): Partial<Tuning> {
  const changed = Object.entries(tuning).filter(
    ([name, value]) => value !== content.tuning[name as keyof Tuning],
  );
  return Object.fromEntries(changed);
}

export function snapshot(content: Content, staging: Staging, { ticks, seed }: Scenario): Scenario {
  const { world } = staging;
  const { count, layer, serial } = world.bodies;
  const bodies = Array.from({ length: count }, (_, index) => index)
    .filter((index) => layer[index] & LIVING)
    .sort((one, other) => serial[one] - serial[other])
    .map((index) => describeBody(staging, index));
  return {
    format: 1,
    ticks,
    seed,
    arena: [world.arena.width, world.arena.height],
    tuning: changedTuning(content, world.tuning),
    lanes: world.lanes.map(({ id, points, width, subPaths }) => ({
      id,
      points: points.map(({ x, y }): Pair => [x, y]),
      width,
      subPaths,
    })),
    rocks: world.rocks.map(({ x, y, radius }) => ({ at: [x, y], radius })),
    bodies,
    crowds: [],
    script: remainingScript(staging, bodies),
  };
}

/** JSON with a line for each body, lane or script entry, which suits editing and version control. */
export function scenarioText(scenario: Scenario): string {
  const fields = Object.entries(scenario).map(([name, value]: [string, unknown]) => {
    const isTable = Array.isArray(value) && typeof value[0] === 'object';
    const text = isTable
      ? `[\n${value.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n')}\n  ]`
      : JSON.stringify(value);
    return `  "${name}": ${text}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}
