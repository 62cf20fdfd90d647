// What the Paint tool can lay down. A new brush is one entry in `brushesFor`.
import { LANE_DEFAULTS, SCENARIO_LIMITS } from '../formats/limits';
import {
  clamp,
  type Content,
  distanceBetween,
  type Kind,
  locateOnLane,
  type Pair,
  type Point,
  pointAt,
  pointOnLane,
  type Scenario,
  type ScenarioBody,
  type Team,
  type World,
} from '../sim/read';

export interface BrushSettings {
  /** The id of the brush in hand. */
  kind: string;
  /** Only troops can be on either side. */
  team: Team;
  /** Of the disc that is filled; 0 paints one body at a time. */
  radius: number;
  passive: boolean;
  harmless: boolean;
  invulnerable: boolean;
}

export interface Brush {
  id: string;
  name: string;
  group: 'Swarm' | 'Troops' | 'Bosses' | 'Others';
  /** The sprite on its button, if that is not named by its id. */
  picture?: string;
  /** A stroke fills free ground, a press lays one thing, or a press lays one thing as large as the brush. */
  lays: 'many' | 'one' | 'sized';
  /** Of each thing laid, or the least for a sized one. */
  radius: number;
  /** How many more a scenario can take. */
  room: (scenario: Scenario) => number;
  /** `world` is the scenario's, at tick 0. */
  add: (scenario: Scenario, places: Pair[], settings: BrushSettings, world: World) => Partial<Scenario>;
}

/** As many as the Flood's largest tide. */
export const MOST_PAINTED = 20_000;
const SMALLEST_ROCK = 4;

function bodyOf(at: Pair, { kind, passive, harmless, invulnerable }: BrushSettings): ScenarioBody {
  return {
    kind,
    at,
    ...(passive && { passive }),
    ...(harmless && { harmless }),
    ...(invulnerable && { invulnerable }),
  };
}

function bodyBrush({ id, name, radius }: Kind, group: Brush['group'], lays: Brush['lays']): Brush {
  return {
    ...{ id, name, radius, group, lays },
    room: ({ bodies, crowds }) =>
      crowds.reduce((room, { count }) => room - count, MOST_PAINTED - bodies.length),
    add: ({ bodies }, places, settings) => ({
      bodies: bodies.concat(places.map((at) => bodyOf(at, settings))),
    }),
  };
}

function nearestLane({ lanes }: World, at: Point): string {
  const gaps = lanes.map((lane) => {
    const along = clamp(locateOnLane(lane, at).distance, 0, lane.length);
    return distanceBetween(at, pointOnLane(lane, along, 0));
  });
  return lanes[gaps.indexOf(Math.min(...gaps))].id;
}

/** A troop must have a lane, so the first on a field with none brings its own. */
const addTroops: Brush['add'] = ({ arena, lanes, bodies }, places, settings, world) => {
  const points = [-1, 1].map((end): Pair => [(end * arena[0]) / 2, places[places.length >> 1][1]]);
  const own = { id: 'lane', points, ...LANE_DEFAULTS };
  const troops = places.map((at) => ({
    ...bodyOf(at, settings),
    team: settings.team,
    lane: lanes.length > 0 ? nearestLane(world, pointAt(at)) : own.id,
  }));
  return { lanes: lanes.length > 0 ? lanes : [own], bodies: bodies.concat(troops) };
};

/** There is only one ship. The new one takes the old one's id, and so its part in the script. */
const replaceShip: Brush['add'] = ({ bodies, crowds }, [at], settings) => {
  const id = bodies.find(({ kind }) => kind === 'ship')?.id;
  return {
    bodies: [...bodies.filter(({ kind }) => kind !== 'ship'), { id, ...bodyOf(at, settings) }],
    crowds: crowds.filter(({ kind }) => kind !== 'ship'),
  };
};

export function brushesFor({ swarm, troops, bosses, ships: [ship] }: Content): Brush[] {
  return [
    ...swarm.map((kind) => bodyBrush(kind, 'Swarm', 'many')),
    ...troops.map((kind) => ({ ...bodyBrush(kind, 'Troops', 'many'), add: addTroops })),
    { ...bodyBrush(ship, 'Others', 'one'), id: 'ship', name: 'Ship', picture: ship.id, add: replaceShip },
    {
      id: 'rock',
      name: 'Rock',
      group: 'Others',
      picture: 'rock-1',
      lays: 'sized',
      radius: SMALLEST_ROCK,
      room: ({ rocks }) => SCENARIO_LIMITS.rocks - rocks.length,
      add: ({ rocks }, [at], { radius }) => ({
        rocks: [...rocks, { at, radius: Math.max(SMALLEST_ROCK, radius) }],
      }),
    },
    ...bosses.map((kind) => bodyBrush(kind, 'Bosses', 'one')),
  ];
}
