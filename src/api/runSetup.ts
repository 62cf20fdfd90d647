import * as v from 'valibot';
import { CONTENT } from '../content';
import { TIDES } from '../content/flood';
import { SCENARIO_RANGES } from '../formats/limits';
import { expected, numberIn, oneOf, refuse } from '../formats/schema';
import { startRun } from '../sim';
import { defaultOptions, type MapDefinition, type Run } from '../sim/read';

/** What the library and the command line let a caller choose about a run. */
export interface RunSetup {
  mode?: (typeof MODES)[number];
  tide?: number;
  seed: number;
  ship: string;
  secondShip?: string;
  curse: number;
  map?: MapDefinition;
}

export const MODES = ['campaign', 'flood'] as const;

const shipIds = CONTENT.ships.map(({ id }) => id);

export const SHIP_ID = oneOf('ship', shipIds);

export const SETUP_FIELDS = {
  mode: v.optional(oneOf('mode', MODES), 'campaign'),
  tide: v.optional(v.picklist(TIDES, expected(`one of ${TIDES.join(', ')}`))),
  seed: v.optional(numberIn(SCENARIO_RANGES.seed), 1),
  ship: v.optional(SHIP_ID, shipIds[0]),
  curse: v.optional(numberIn({ min: 0, max: CONTENT.curses.length, whole: true }), 0),
};

/** Refuses what the mode has no use for. `prefix` is what stands before an option's name. */
export function checkSetup(
  { mode = 'campaign', tide, curse, map }: Omit<RunSetup, 'seed'>,
  prefix: string,
): void {
  const { division, cursed, survival, name } = CONTENT.modes[mode];
  if (tide !== undefined && division !== 'tide')
    refuse(`${prefix}tide`, `only a Flood has one; set ${prefix}mode to flood`);
  if (curse > 0 && !cursed) refuse(`${prefix}curse`, `a ${name} has no curses`);
  if (map && survival) refuse(`${prefix}map`, `a ${name} has a map of its own`);
}

/** A campaign, a Flood or the one map, with no permanent upgrades. */
export function setUpRun({ map, tide, ...choices }: RunSetup): Run {
  const defaults = defaultOptions(CONTENT);
  return startRun(CONTENT, { ...defaults, ...choices, tide: tide ?? defaults.tide }, map);
}
