// What the Paint tool can lay down. A new brush is one entry in `brushesFor`.
import { LANE_DEFAULTS, SCENARIO_LIMITS } from '../formats/limits';
import {
  type Content,
  type Kind,
  nearestLane,
  type Pair,
  pointAt,
  type Scenario,
  type ScenarioBody,
  type Team,
  type World,
  type FeatureKind,
  Layer,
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
  group: 'Swarm' | 'Troops' | 'Terrain' | 'Bosses' | 'Others';
  /** The sprite on its button, if that is not named by its id. */
  picture?: string;
  /** A stroke fills free ground or draws a line, a press lays one thing, or a press lays one thing as large as the brush. */
  lays: 'many' | 'line' | 'one' | 'sized';
  /** Of each thing laid, or the least for a sized one. */
  radius: number;
  /** How many more a scenario can take. */
  room: (scenario: Scenario) => number;
  /** `world` is the scenario's, at tick 0. */
  add: (scenario: Scenario, places: Pair[], settings: BrushSettings, world: World) => Partial<Scenario>;
}

/** As many as the Flood's usual tide. */
export const MOST_PAINTED = 20_000;
const SMALLEST_DISC = 4;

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
    id,
    name,
    radius,
    group,
    lays,
    room: ({ bodies, crowds }) =>
      crowds.reduce((room, { count }) => room - count, MOST_PAINTED - bodies.length),
    add: ({ bodies }, places, settings) => ({
      bodies: bodies.concat(places.map((at) => bodyOf(at, settings))),
    }),
  };
}

/** A troop must have a lane, so the first on a field with none brings its own. */
const addTroops: Brush['add'] = ({ arena, lanes, bodies }, places, settings, world) => {
  const points = [-1, 1].map((end): Pair => [(end * arena[0]) / 2, places[places.length >> 1][1]]);
  const own = { id: 'lane', points, ...LANE_DEFAULTS };
  const troops = places.map((at) => ({
    ...bodyOf(at, settings),
    team: settings.team,
    lane: lanes.length > 0 ? nearestLane(world.lanes, pointAt(at)).lane.id : own.id,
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

/** A rock or a pit, which a scenario keeps in a list of its own. */
function discBrush(id: string, name: string, list: 'rocks' | 'pits'): Brush {
  return {
    id,
    name,
    group: 'Terrain',
    lays: 'sized',
    radius: SMALLEST_DISC,
    room: (scenario) => SCENARIO_LIMITS[list] - scenario[list].length,
    add: (scenario, [at], { radius }) => ({
      [list]: [...scenario[list], { at, radius: Math.max(SMALLEST_DISC, radius) }],
    }),
  };
}

function featureBrush(kind: FeatureKind, features: readonly FeatureKind[]): Brush {
  if (kind.layer === Layer.Pit) return discBrush(kind.id, kind.name, 'pits');
  const brush = bodyBrush(kind, 'Terrain', kind.drawn === 'line' ? 'line' : 'one');
  const room: Brush['room'] = (scenario) => {
    const laid = [...scenario.bodies.map((body) => ({ ...body, count: 1 })), ...scenario.crowds]
      .filter((body) => features.some(({ id }) => id === body.kind))
      .reduce((sum, { count }) => sum + count, 0);
    return Math.min(brush.room(scenario), SCENARIO_LIMITS.features - laid);
  };
  return { ...brush, room };
}

export function brushesFor({ swarm, troops, bosses, features, ships: [ship] }: Content): Brush[] {
  return [
    ...swarm.map((kind) => bodyBrush(kind, 'Swarm', 'many')),
    ...troops.map((kind) => ({ ...bodyBrush(kind, 'Troops', 'many'), add: addTroops })),
    { ...discBrush('rock', 'Rock', 'rocks'), picture: 'rock-1' },
    ...features.map((kind) => featureBrush(kind, features)),
    { ...bodyBrush(ship, 'Others', 'one'), id: 'ship', name: 'Ship', picture: ship.id, add: replaceShip },
    ...bosses.map((kind) => bodyBrush(kind, 'Bosses', 'one')),
  ];
}
