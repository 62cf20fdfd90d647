// The shape of a scenario file. The published JSON Schema is generated from this.
import * as v from 'valibot';
import { type Content, type Scenario, SOLID_FEATURES } from '../sim/read';
import { LANE_DEFAULTS, SCENARIO_LIMITS as MOST, SCENARIO_RANGES as RANGES, TUNING_RANGES } from './limits';
import { expected, fields, flag, listOf, numberIn, oneOf, pairIn } from './schema';

const notAnId = expected(`text of 1 to ${MOST.idLength} characters`);
const id = v.pipe(v.string(notAnId), v.minLength(1, notAnId), v.maxLength(MOST.idLength, notAnId));
const team = oneOf('team', ['ally', 'enemy']);
const place = pairIn(RANGES.place);
const direction = pairIn(RANGES.direction);

export const FORMAT_FIELD = v.literal(1, expected('1, the only format that this version reads'));
export const INPUT_FIELDS = {
  move: v.optional(direction),
  aim: v.optional(direction),
  fire: flag,
  dash: flag,
  grab: flag,
  rally: flag,
};

const tuning = fields(
  Object.fromEntries(
    Object.entries(TUNING_RANGES).map(([name, range]) => [name, v.exactOptional(numberIn(range))]),
  ),
);

const lane = fields({
  id,
  points: listOf(place, MOST.lanePoints, 2),
  width: v.optional(numberIn(RANGES.laneWidth), LANE_DEFAULTS.width),
  subPaths: v.optional(numberIn(RANGES.subPaths), LANE_DEFAULTS.subPaths),
});

const disc = fields({ at: place, radius: numberIn(RANGES.rockRadius) });

const scriptEntry = fields({
  tick: numberIn(RANGES.ticks),
  force: v.optional(fields({ on: id, vector: pairIn(RANGES.force) })),
  input: v.optional(fields(INPUT_FIELDS)),
  shot: v.optional(
    fields({ team, at: place, direction, speed: numberIn(RANGES.speed), damage: numberIn(RANGES.damage) }),
  ),
  blast: v.optional(
    fields({
      at: place,
      radius: numberIn(RANGES.areaRadius),
      speed: numberIn(RANGES.speed),
      damage: v.optional(numberIn(RANGES.damage)),
    }),
  ),
  place: v.optional(fields({ body: id, at: place })),
  kill: v.optional(id),
});

export function scenarioSchema(content: Content): v.GenericSchema<unknown, Scenario & { $schema?: string }> {
  const solids = content.features.filter(({ layer }) => layer & SOLID_FEATURES);
  const kinds = [...content.troops, ...content.swarm, ...content.bosses, ...solids].map((kind) => kind.id);
  const staged = {
    kind: oneOf('kind', ['ship', ...kinds]),
    at: place,
    team: v.optional(team),
    lane: v.optional(id),
    velocity: v.optional(pairIn(RANGES.velocity)),
    mass: v.optional(numberIn(RANGES.mass)),
    hp: v.optional(numberIn(RANGES.health)),
    maxHp: v.optional(numberIn(RANGES.health)),
    passive: flag,
    harmless: flag,
    invulnerable: flag,
  };
  const bodyRadius = v.optional(numberIn(RANGES.bodyRadius));
  const body = fields({ id: v.optional(id), ...staged, radius: bodyRadius });
  const crowd = fields({
    ...staged,
    count: numberIn(RANGES.count),
    radius: numberIn(RANGES.areaRadius),
    bodyRadius,
  });

  return fields({
    $schema: v.optional(v.string(expected('text'))),
    format: FORMAT_FIELD,
    ticks: numberIn(RANGES.ticks),
    seed: v.optional(numberIn(RANGES.seed), 1),
    arena: v.optional(pairIn(RANGES.arena, '[width, height]'), [1000, 1000]),
    tuning: v.optional(tuning, {}),
    lanes: v.optional(listOf(lane, MOST.lanes), []),
    rocks: v.optional(listOf(disc, MOST.rocks), []),
    pits: v.optional(listOf(disc, MOST.pits), []),
    bodies: v.optional(listOf(body, MOST.bodies), []),
    crowds: v.optional(listOf(crowd, MOST.bodies), []),
    script: v.optional(v.array(scriptEntry, expected('a list')), []),
  });
}
