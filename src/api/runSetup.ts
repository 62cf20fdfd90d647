import * as v from 'valibot';
import { CONTENT } from '../content';
import { SCENARIO_RANGES } from '../formats/limits';
import { numberIn, oneOf } from '../formats/schema';
import { startRun } from '../sim';
import { defaultOptions, type MapDefinition, type Run } from '../sim/read';

/** What the library and the command line let a caller choose about a run. */
export interface RunSetup {
  seed: number;
  ship: string;
  secondShip?: string;
  curse: number;
  map?: MapDefinition;
}

const shipIds = CONTENT.ships.map(({ id }) => id);

export const SHIP_ID = oneOf('ship', shipIds);

export const SETUP_FIELDS = {
  seed: v.optional(numberIn(SCENARIO_RANGES.seed), 1),
  ship: v.optional(SHIP_ID, shipIds[0]),
  curse: v.optional(numberIn({ min: 0, max: CONTENT.curses.length, whole: true }), 0),
};

/** A campaign, or the one map, with no permanent upgrades. */
export function setUpRun({ map, ...choices }: RunSetup): Run {
  return startRun(CONTENT, { ...defaultOptions(CONTENT), ...choices }, map);
}
