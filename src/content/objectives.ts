import { breach } from '../sim/modes/objectives/breach';
import { dam } from '../sim/modes/objectives/dam';
import { nests } from '../sim/modes/objectives/nests';
import { payload } from '../sim/modes/objectives/payload';
import { pylons } from '../sim/modes/objectives/pylons';
import { byId, type ObjectiveEntry } from '../sim/read';
import { FEATURES } from './features';
import { BOMB, NEST, RAMPART } from './props';

/** What a campaign's sector may ask. The first is a new player's first, and a custom map's unless it names another. */
export const OBJECTIVES: readonly ObjectiveEntry[] = [
  {
    id: 'pylons',
    name: 'Pylons',
    summary: 'Escort your troops to the pylons, and break them.',
    rules: pylons(),
  },
  {
    id: 'breach',
    name: 'Breach',
    summary: 'Lure herds onto the wall round the gate, then march in.',
    rules: breach({ wall: RAMPART }),
  },
  {
    id: 'payload',
    name: 'Payload',
    summary: 'Drive a bomb to the gate with troops and throws.',
    uses: 'grip',
    rules: payload({ bomb: BOMB }),
  },
  {
    id: 'dam',
    name: 'Dam',
    summary: 'Hold a narrow place against three waves of thousands.',
    uses: 'rally',
    rules: dam({ boulder: byId(FEATURES, 'boulder') }),
  },
  {
    id: 'nests',
    name: 'Nests',
    summary: 'Throw the swarm down its nests while troops fight the keepers.',
    uses: 'grip',
    rules: nests({ nest: NEST }),
  },
];
