// Writes what is on a field as a scenario that begins there. The format holds bodies and not their thoughts,
// so shots in flight, orbs, targets and reload times are left behind.
import { IDLE, type Staging } from '../sim';
import {
  clamp,
  Flag,
  kindOf,
  type Pair,
  positionOf,
  type Scenario,
  type ScenarioBody,
  type ScriptEntry,
} from '../sim/read';
import { withBodies } from './edits';
import { livingBodies, placeIn, rounded, STEPS_PER_UNIT } from './field';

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
    at: placeIn(world, positionOf(world, index)),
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

/** What the script has yet to do, counted from now. */
function remainingScript({ world, held }: Staging, { script }: Scenario): ScriptEntry[] {
  const entries = script
    .filter(({ tick }) => tick >= world.tick)
    .map((entry) => ({ ...entry, tick: entry.tick - world.tick }));
  if (held === IDLE) return entries;
  const { moveX, moveY, aimX, aimY, fire, dash, grab, rally } = held;
  return [
    { tick: 0, input: { move: [moveX, moveY], aim: [aimX, aimY], fire, dash, grab, rally } },
    ...entries,
  ];
}

/** `scenario` is the one that was staged. */
export function capture(staging: Staging, scenario: Scenario): Scenario {
  // A boss grows its parts again.
  const bodies = livingBodies(staging.world)
    .filter((index) => kindOf(staging.world, index).role !== 'part')
    .map((index) => describeBody(staging, index));
  return { ...scenario, ...withBodies({ script: remainingScript(staging, scenario) }, bodies) };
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
