// Small scenarios that each show one rule. test/lab/presets.test.ts checks that they do what they say.
import { validateScenario } from '../formats/scenario';
import type { Content, Pair, Scenario, ScenarioBody, ScriptEntry, Team } from '../sim/read';

export type Overlay = 'grid' | 'velocities' | 'forces' | 'masses' | 'subPaths' | 'ranges' | 'fights' | 'cost';

export interface Preset {
  id: string;
  name: string;
  /** What to look for, and what to try. */
  watch: string;
  overlays: readonly Overlay[];
  /** The id of the body to inspect. */
  selects?: string;
  /** The width and height to show, about the origin. */
  view: Pair;
  scenario: Partial<Scenario>;
}

const TICKS = 600;
const ARENA: Pair = [640, 360];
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
  points: [-1, 1].map((end): Pair => [end * 240, end * slope * 120]),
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
    view: [220, 150],
    scenario: {
      lanes: CROSSING,
      rocks: [
        { at: [-30, -62], radius: 9 },
        { at: [10, 62], radius: 12 },
      ],
      bodies: [
        ship([-8, -52]),
        ...army('ally', ['lancer', 'gunner']),
        ...army('enemy', ['lancer', 'gunner']),
      ],
      crowds: [
        { kind: 'chaser', count: 120, at: [36, -66], radius: 20, harmless: true },
        { kind: 'brute', count: 4, at: [58, -76], radius: 12, harmless: true },
      ],
    },
  },
  {
    id: 'recoil',
    name: 'Recoil',
    watch: 'The ship never thrusts: its own shots push it backwards. Raise Recoil share under Rules.',
    overlays: ['velocities', 'forces'],
    selects: 'ship',
    view: [120, 68],
    scenario: {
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
    view: [150, 84],
    scenario: {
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
    view: [150, 84],
    scenario: {
      bodies: [
        ...[-6, 0, 6].map((y): ScenarioBody => {
          return { kind: 'brute', at: [-32, y], mass: 100, passive: true, invulnerable: true };
        }),
        ...block({ kind: 'chaser', passive: true }, [-6, 0], 12, 18),
      ],
      script: [{ tick: 60, blast: { at: [-52, 0], radius: 24, speed: 3400 } }],
    },
  },
  {
    id: 'wall',
    name: 'A wall',
    watch: 'Three seconds of full thrust cannot get through a crowd six deep. Then a dash does.',
    overlays: ['velocities'],
    view: [150, 84],
    scenario: {
      bodies: [ship([-60, 0]), ...block({ kind: 'chaser', harmless: true }, [-20, 0], 6, 27)],
      script: [
        { tick: 0, input: { move: [1, 0] } },
        { tick: 180, input: { move: [1, 0], dash: true } },
        { tick: 181, input: { move: [1, 0] } },
        { tick: 200, input: {} },
      ],
    },
  },
  {
    id: 'queueing',
    name: 'Queueing',
    watch: 'Each chaser waits behind the one ahead. Turn Queueing off under Rules, and they crush inwards.',
    overlays: [],
    view: [170, 110],
    scenario: {
      bodies: [ship([0, 0], { mass: 1e6 })],
      crowds: [{ kind: 'chaser', count: 800, at: [0, 0], radius: 90, harmless: true }],
    },
  },
  {
    id: 'boss',
    name: 'A boss parts a crowd',
    watch: 'A boss keeps a ring of room round it, and no crowd can push back. Try Room round a boss.',
    overlays: [],
    view: [220, 130],
    scenario: {
      bodies: [
        ship([-104, 0], { mass: 1e6 }),
        { id: 'boss', kind: 'sentinel', at: [84, 0], harmless: true },
        ...block({ kind: 'chaser', passive: true, invulnerable: true }, [-50, 0], 42, 28),
      ],
    },
  },
  {
    id: 'boulder',
    name: 'A thrown boulder',
    watch:
      'The grip takes the boulder and throws it, and its weight ploughs a wall. Fly, and throw the others.',
    overlays: [],
    view: [190, 106],
    scenario: {
      bodies: [
        ship([-60, 0]),
        { id: 'boulder', kind: 'boulder', at: [-36, 6] },
        ...[-34, 34].map((y): ScenarioBody => ({ kind: 'boulder', at: [-66, y] })),
        ...block({ kind: 'chaser', passive: true }, [-8, 0], 20, 27),
      ],
      script: [
        { tick: 30, input: { aim: [1, 0], grab: true } },
        { tick: 110, input: { aim: [1, 0] } },
      ],
    },
  },
  {
    id: 'pit',
    name: 'A pit',
    watch: 'A herd walks round the pit, until a blast shoves it in. Set off more blasts, or fly over it.',
    overlays: [],
    view: [190, 106],
    scenario: {
      pits: [{ at: [0, 0], radius: 15 }],
      bodies: [ship([-75, 0], { mass: 1e6 }), ...block({ kind: 'chaser', harmless: true }, [34, 0], 18, 20)],
      script: [-1, 1].map((side) => ({ tick: 240, blast: { at: [0, side * 36], radius: 24, speed: 70 } })),
    },
  },
  {
    id: 'barricade',
    name: 'A barricade',
    watch:
      'Shots do nothing to it, but it cracks under a deep crowd. Erase all but three rows, and it holds.',
    overlays: [],
    view: [190, 106],
    scenario: {
      arena: [260, 100],
      bodies: [
        ship([-70, 0], { mass: 1e6 }),
        ...Array.from({ length: 21 }, (_, piece): ScenarioBody => ({
          kind: 'barricade',
          at: [-15, piece * 5 - 50],
        })),
        ...block({ kind: 'chaser', harmless: true }, [10, 0], 14, 30),
      ],
      script: [
        { tick: 0, input: { aim: [1, 0], fire: true } },
        { tick: 120, input: {} },
      ],
    },
  },
  {
    id: 'crossing',
    name: 'Battle at a crossing',
    watch: 'Troops see hostiles on any lane that crosses theirs. Select one to see how it scores them.',
    overlays: ['fights'],
    selects: 'ally-falling-gunner-2',
    view: [170, 110],
    scenario: {
      lanes: CROSSING,
      bodies: [
        ...army('ally', ['lancer', 'gunner', 'medic']),
        ...army('enemy', ['lancer', 'gunner', 'siege']),
      ],
    },
  },
  {
    id: 'rally',
    name: 'A line and a charge',
    watch: 'One tap calls the troops into a line that dams the gap. The next sends them through the herd.',
    overlays: [],
    view: [200, 112],
    scenario: {
      arena: [260, 140],
      lanes: [
        {
          id: 'mid',
          points: [
            [-120, 0],
            [120, 0],
          ],
          width: 40,
          subPaths: 5,
        },
      ],
      rocks: [-50, 50].map((y) => ({ at: [-20, y], radius: 26 })),
      bodies: [
        ship([-32, 0]),
        ...['gunner', 'lancer', 'bulwark', 'lancer', 'gunner'].flatMap((kind, file) =>
          [-88, -78].map((x): ScenarioBody => ({ kind, team: 'ally', lane: 'mid', at: [x, file * 8 - 16] })),
        ),
        ...block({ kind: 'chaser' }, [30, 0], 16, 20),
      ],
      script: [30, 420].flatMap((tick): ScriptEntry[] => [
        { tick, input: { aim: [1, 0], rally: true } },
        { tick: tick + 1, input: { aim: [1, 0] } },
      ]),
    },
  },
  {
    id: 'empty',
    name: 'Empty field',
    watch: 'Paint a field, and Run it. Reset returns to what you painted.',
    overlays: [],
    view: [256, 144],
    scenario: {},
  },
];

export function scenarioOf({ scenario }: Preset, seed: number, content: Content): Scenario {
  return validateScenario({ format: 1, ticks: TICKS, seed, arena: ARENA, ...scenario }, content);
}
