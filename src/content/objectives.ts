import { breakwater } from '../sim/modes/objectives/breakwater';
import { pylons } from '../sim/modes/objectives/pylons';
import type { ObjectiveEntry } from '../sim/read';

export const OBJECTIVES = {
  pylons: {
    id: 'pylons',
    name: 'Pylons',
    summary: 'Escort your troops to the pylons, and break them.',
    rules: pylons(),
  },
  breakwater: {
    id: 'breakwater',
    name: 'Breakwater',
    summary: 'Hold the gaps in the wall round the Core.',
    rules: breakwater(),
  },
} satisfies Record<string, ObjectiveEntry>;
