// Changes to a scenario. Each returns the fields that differ, and leaves the scenario as it was.
import { stageScenario } from '../sim';
import {
  type Content,
  frameOf,
  type Scenario,
  type ScenarioBody,
  type ScriptEntry,
  type Tuning,
} from '../sim/read';

/** Every body, with each crowd's members written out where the seed put them, so that one can be edited alone. */
export function everyBody(content: Content, scenario: Scenario): ScenarioBody[] {
  const { bodies, crowds } = scenario;
  if (crowds.length === 0) return bodies;
  const staged = frameOf(stageScenario(content, scenario).world).bodies.slice(bodies.length);
  const members = crowds.flatMap(({ count, bodyRadius, ...traits }) =>
    Array.from({ length: count }, () => ({ ...traits, radius: bodyRadius })),
  );
  return bodies.concat(
    members.map((member, index) => ({ ...member, at: [staged[index].x, staged[index].y] })),
  );
}

/** These bodies in place of all others, and the script less whatever concerns one that is gone. */
export function withBodies(
  { script }: Pick<Scenario, 'script'>,
  bodies: ScenarioBody[],
): Pick<Scenario, 'bodies' | 'crowds' | 'script'> {
  const present = new Set(bodies.map(({ id }) => id));
  const entries = script.map(({ force, place, kill, ...others }) => ({
    ...others,
    ...(force && present.has(force.on) && { force }),
    ...(place && present.has(place.body) && { place }),
    ...(kill !== undefined && present.has(kill) && { kill }),
  }));
  return { bodies, crowds: [], script: entries.filter(hasAction) };
}

export function hasAction(entry: ScriptEntry): boolean {
  return Object.values({ ...entry, tick: undefined }).some(Boolean);
}

/** Lists only the constants that differ from the game's. */
export function withTuning(content: Content, scenario: Scenario, change: Partial<Tuning>): Partial<Scenario> {
  const differing = Object.entries({ ...scenario.tuning, ...change }).filter(
    ([name, value]) => value !== content.tuning[name as keyof Tuning],
  );
  return { tuning: Object.fromEntries(differing) };
}
