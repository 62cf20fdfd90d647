import * as v from 'valibot';
import type { Content, Pair, Scenario } from '../sim/read';
import { parseJson } from './json';
import { distinctPoints } from './polyline';
import { checkScenario } from './scenarioChecks';
import { FORMAT_FIELD, scenarioSchema } from './scenarioSchema';
import { conform } from './schema';
import { decodeText } from './text';

/** A copy of `value` with its defaults filled in, or a FormatError that names the first faulty field. */
export function validateScenario(value: unknown, content: Content): Scenario {
  // A later format will have fields that this one lacks, and its number is the more useful complaint.
  if (v.is(v.object({ format: v.number() }), value)) conform(FORMAT_FIELD, value.format, 'format');
  const scenario = conform(scenarioSchema(content), value);
  delete scenario.$schema;
  checkScenario(scenario, content);
  scenario.lanes.forEach((lane, index) => {
    const points = lane.points.map(([x, y]) => ({ x, y }));
    lane.points = distinctPoints(`lanes[${index}].points`, points).map(({ x, y }): Pair => [x, y]);
  });
  return scenario;
}

export function readScenario(bytes: Uint8Array, content: Content): Scenario {
  return validateScenario(parseJson(decodeText(bytes)), content);
}
