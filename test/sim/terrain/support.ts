import type { Pair, Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import type { Fight } from '../../support/stage';
import { lane } from '../lanes/support';

/** A ship that stays where it is, for the swarm to hunt. */
export const bait = (at: Pair): ScenarioBody => ({
  id: 'ship',
  kind: 'ship',
  at,
  mass: 1e9,
  passive: true,
  invulnerable: true,
});

/** Packed chasers, `rows` deep from `x` onwards and centred on y = 0. */
export const herd = (x: number, rows: number, files: number, extra = {}): ScenarioBody[] =>
  Array.from({ length: rows * files }, (_, each) => {
    const row = Math.floor(each / files);
    return {
      kind: 'chaser',
      at: [x + row * 2.7, ((each % files) - (files - 1) / 2) * 3.1 + (row % 2) * 1.5],
      ...extra,
    };
  });

/** Pieces along x, from -reach to reach. */
export const barricade = (x: number, reach: number): ScenarioBody[] =>
  Array.from({ length: (2 * reach) / 5 + 1 }, (_, each) => ({
    kind: 'barricade',
    at: [x, each * 5 - reach],
  }));

/** Two rocks that close an arena 100 high at x = 0, but for a gap. */
export const neck = (gap: number): Scenario['rocks'] =>
  [-1, 1].map((side) => ({ at: [0, side * (25 + gap / 2)], radius: 25 }));

export const allOf = (fight: Fight, kind: string) => fight.bodies().filter((body) => body.kind === kind);

/** Grips along +x, and then throws. */
export const THROW: Scenario['script'] = [
  { tick: 0, input: { aim: [1, 0], grab: true } },
  { tick: 60, input: { aim: [1, 0] } },
];

export const ROAD = [lane('road', [-90, 0], [90, 0])];

export const squad = (kind: string, count: number): ScenarioBody[] =>
  Array.from({ length: count }, (_, each) => ({
    kind,
    team: 'ally',
    lane: 'road',
    at: [-60 - 8 * Math.floor(each / 5), (((each + 2) % 5) - 2) * 8],
  }));
