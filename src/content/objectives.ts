import { breakwater } from '../sim/modes/objectives/breakwater';
import { pylons } from '../sim/modes/objectives/pylons';
import type { ObjectiveEntry } from '../sim/read';

/** What a campaign's sector may ask. The first is a new player's first, and a custom map's unless it names another. */
export const OBJECTIVES: readonly ObjectiveEntry[] = [
  {
    id: 'pylons',
    name: 'Pylons',
    summary: 'Escort your troops to the pylons, and break them.',
    rules: pylons(),
  },
];

export const BREAKWATER: ObjectiveEntry = {
  id: 'breakwater',
  name: 'Breakwater',
  summary: 'Hold the gaps in the wall round the Core.',
  rules: breakwater(),
};
