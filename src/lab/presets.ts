// Small scenarios that each show one rule. test/lab/presets.test.ts checks that they do what they say.
import { validateScenario } from '../formats/scenario';
import type { Content } from '../sim/content';
import type { Team } from '../sim/layers';
import type { Pair, Scenario, ScenarioBody, ScriptEntry } from '../sim/scenario/scenario';
import type { Start } from './bench';

export type Overlay = 'grid' | 'velocities' | 'forces' | 'masses' | 'subPaths' | 'ranges' | 'fights' | 'cost';

export interface Preset {
  id: string;
  name: string;
  /** What to look for, and what to try. */
  watch: string;
  overlays: readonly Overlay[];
  /** The id of the body to inspect. */
  selects?: string;
  scenario: Partial<Scenario>;
}

const TICKS = 600;
const REPEATS = 12;

const ship = (at: Pair, more?: Partial<ScenarioBody>): ScenarioBody => ({
  id: 'ship',
  kind: 'ship',
  at,
  invulnerable: true,
  ...more,
});

function repeated(period: number, entries: readonly ScriptEntry[]): ScriptEntry[] {
  return Array.from({ length: REPEATS }, (_, round) =>
    entries.map((entry) => ({ ...entry, tick: entry.tick + round * period })),
  ).flat();
}

/** A packed block, by the middle of its left side. */
function block(body: Omit<ScenarioBody, 'at'>, [x, y]: Pair, deep: number, wide: number): ScenarioBody[] {
  return Array.from({ length: deep * wide }, (_, each) => {
    const [column, row] = [Math.floor(each / wide), each % wide];
    return { ...body, at: [x + (column * 21) / 8, y + (row - wide / 2 + (column % 2) / 2 + 0.25) * 3] };
  });
}

const CROSSING: Scenario['lanes'] = [1, -1].map((slope) => ({
  id: slope > 0 ? 'falling' : 'rising',
  points: [-1, 1].map((end): Pair => [end * 120, end * slope * 50]),
  width: 40,
  subPaths: 5,
}));

/** Ranks of three on both lanes of the crossing, the first kind in front. */
function army(team: Team, kinds: readonly string[]): ScenarioBody[] {
  const side = team === 'ally' ? -1 : 1;
  return CROSSING.flatMap(({ id: lane, points: [, [endX, endY]] }) =>
    kinds.flatMap((kind, rank) =>
      [-1, 0, 1].map((file): ScenarioBody => {
        const x = side * (52 + rank * 11);
        const id = `${team}-${lane}-${kind}-${file + 2}`;
        return { id, kind, team, lane, at: [x, Math.round((x * endY) / endX + file * 9)] };
      }),
    ),
  );
}

const WEIGHTS = [1, 2, 4, 10].map((mass, row) => ({
  id: `mass-${mass}`,
  kind: 'brute',
  at: [-30, row * 16 - 24] as Pair,
  mass,
  radius: 2 + row,
  passive: true,
  invulnerable: true,
}));

export const PRESETS: readonly Preset[] = [
  {
    id: 'sandbox',
    name: 'Sandbox',
    watch: 'Drag anything, paint more, set off a blast, or take the ship. Nothing here touches your save.',
    overlays: [],
    scenario: {
      arena: [280, 170],
      lanes: CROSSING,
      rocks: [
        { at: [-28, -56], radius: 9 },
        { at: [22, 58], radius: 12 },
      ],
      bodies: [
        ship([-8, -58]),
        ...army('ally', ['lancer', 'gunner']),
        ...army('enemy', ['lancer', 'gunner']),
      ],
      crowds: [
        { kind: 'chaser', count: 120, at: [48, -62], radius: 20, harmless: true },
        { kind: 'brute', count: 4, at: [70, -66], radius: 12, harmless: true },
      ],
    },
  },
  {
    id: 'recoil',
    name: 'Recoil',
    watch: 'The ship never thrusts: its own shots push it backwards. Raise Recoil share under Rules.',
    overlays: ['velocities', 'forces'],
    selects: 'ship',
    scenario: {
      arena: [150, 84],
      bodies: [ship([22, 0])],
      script: repeated(480, [
        { tick: 20, input: { aim: [1, 0], fire: true } },
        { tick: 190, input: {} },
        { tick: 260, input: { aim: [-1, 0], fire: true } },
        { tick: 430, input: {} },
      ]),
    },
  },
  {
    id: 'mass',
    name: 'Light against heavy',
    watch: 'The same shot strikes each body. Ten times the mass slides a tenth as far.',
    overlays: ['velocities', 'masses'],
    scenario: {
      arena: [150, 84],
      bodies: WEIGHTS,
      script: repeated(
        300,
        WEIGHTS.flatMap(({ id, at }): ScriptEntry[] => [
          { tick: 20, shot: { team: 'ally', at: [-70, at[1]], direction: [1, 0], speed: 90, damage: 120 } },
          { tick: 299, place: { body: id, at } },
        ]),
      ),
    },
  },
  {
    id: 'slams',
    name: 'Slams',
    watch: 'The blast does no damage. Only the thrown brutes kill, by mass and speed. Try Slam speed.',
    overlays: ['velocities'],
    scenario: {
      arena: [150, 84],
      bodies: [
        ...[-7, 0, 7].map((y): ScenarioBody => {
          return { kind: 'brute', at: [-32, y], passive: true, invulnerable: true };
        }),
        ...block({ kind: 'chaser', passive: true }, [-6, 0], 12, 18),
      ],
      script: [{ tick: 60, blast: { at: [-52, 0], radius: 24, speed: 620 } }],
    },
  },
  {
    id: 'wall',
    name: 'A wall',
    watch: 'Three seconds of full thrust cannot get through a crowd six deep. Then a dash does.',
    overlays: ['forces'],
    scenario: {
      arena: [150, 84],
      bodies: [ship([-30, 0]), ...block({ kind: 'chaser', harmless: true }, [10, 0], 6, 27)],
      script: [
        { tick: 0, input: { move: [1, 0] } },
        { tick: 180, input: { move: [1, 0], dash: true } },
        { tick: 181, input: { move: [1, 0] } },
        { tick: 225, input: {} },
      ],
    },
  },
  {
    id: 'queueing',
    name: 'Queueing',
    watch:
      'Chasers wait their turn and wrap round the ship. Turn Queueing off under Rules: they crush inwards.',
    overlays: [],
    scenario: {
      arena: [200, 112],
      bodies: [ship([-10, 0], { mass: 1e6 })],
      crowds: [{ kind: 'chaser', count: 500, at: [42, 0], radius: 48, harmless: true }],
    },
  },
  {
    id: 'boss',
    name: 'A boss parts a crowd',
    watch: 'A boss keeps a ring of room round it, and no crowd can push back. Try Room round a boss.',
    overlays: [],
    scenario: {
      arena: [260, 146],
      bodies: [
        ship([-112, 0], { mass: 1e6 }),
        { id: 'boss', kind: 'juggernaut', at: [92, 0], harmless: true },
        ...block({ kind: 'chaser', passive: true, invulnerable: true }, [-46, 0], 40, 26),
      ],
    },
  },
  {
    id: 'crossing',
    name: 'Battle at a crossing',
    watch: 'Troops see hostiles on any lane that crosses theirs. Select one to see how it scores them.',
    overlays: ['subPaths', 'fights'],
    selects: 'ally-falling-gunner-2',
    scenario: {
      arena: [260, 146],
      lanes: CROSSING,
      bodies: [
        ...army('ally', ['bulwark', 'lancer', 'gunner', 'medic']),
        ...army('enemy', ['ram', 'lancer', 'gunner', 'siege']),
      ],
    },
  },
  {
    id: 'empty',
    name: 'Empty field',
    watch: 'Pause and paint. What you arrange before the first tick is what Reset returns to.',
    overlays: [],
    scenario: { arena: [320, 180] },
  },
];

export function startOf({ id, name, watch, scenario }: Preset, seed: number, content: Content): Start {
  return {
    scenario: validateScenario({ format: 1, ticks: TICKS, seed, ...scenario }, content),
    fileName: `${id}.json`,
    title: name,
    watch,
  };
}
