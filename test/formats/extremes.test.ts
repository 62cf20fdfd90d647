// The limits promise that anything inside them runs. Their corners are where that would fail.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listContent, stageScenario } from '../../src';
import { SCENARIO_RANGES as RANGES, TUNING_RANGES, type Range } from '../../src/formats/limits';

const endOf = ({ min, max }: Range) => fc.constantFrom(min, max);
const pairOf = (part: fc.Arbitrary<number>) => fc.tuple(part, part);
const someOf = (model: Record<string, fc.Arbitrary<unknown>>) => fc.record(model, { requiredKeys: [] });
const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 4 });

const { troops, swarm, bosses } = listContent();
const idOf = (kinds: { id: string }[]) => fc.constantFrom(...kinds.map(({ id }) => id));
const team = fc.constantFrom('ally', 'enemy');
const at = pairOf(fc.constantFrom(0, 1e-200, 2, -5, 5));
const direction = fc.constantFrom([1, 0], [-1e6, 1e6], [1e-320, 0]);

const traits = someOf({
  velocity: pairOf(endOf(RANGES.velocity)),
  mass: endOf(RANGES.mass),
  hp: endOf(RANGES.health),
  invulnerable: fc.boolean(),
  harmless: fc.boolean(),
});
const allegiance = fc.oneof(
  fc.record({ kind: idOf([...swarm, ...bosses]) }),
  fc.record({ kind: idOf(troops), team, lane: fc.constant('lane') }),
);
const crowd = fc
  .tuple(
    allegiance,
    traits,
    at,
    someOf({ bodyRadius: endOf(RANGES.bodyRadius) }),
    fc.constantFrom(0, 20, 100_000),
  )
  .map(([who, how, place, size, radius]) => ({ ...who, ...how, ...size, at: place, radius, count: 3 }));

const [speed, damage] = [endOf(RANGES.speed), endOf(RANGES.damage)];
const action = fc.oneof(
  fc.record({ force: fc.record({ on: fc.constant('ship'), vector: pairOf(endOf(RANGES.force)) }) }),
  fc.record({ input: someOf({ move: direction, aim: direction, fire: fc.boolean(), dash: fc.boolean() }) }),
  fc.record({ shot: fc.record({ team, at, direction, speed, damage }) }),
  fc.record({ blast: fc.record({ at, radius: endOf(RANGES.areaRadius), speed, damage }) }),
  fc.record({ place: fc.record({ body: fc.constant('ship'), at }) }),
);

const scenario = fc.record({
  arena: pairOf(fc.constantFrom(RANGES.arena.min, 200, RANGES.arena.max)),
  tuning: someOf(
    Object.fromEntries(Object.entries(TUNING_RANGES).map(([name, range]) => [name, endOf(range)])),
  ),
  lanes: fc.tuple(
    fc.record({
      id: fc.constant('lane'),
      points: fc.constantFrom(
        ...['[[0,0],[0.001,0]]', '[[-5,0],[5,0],[-5,0]]'].map((text) => JSON.parse(text)),
      ),
      width: endOf(RANGES.laneWidth),
      subPaths: endOf(RANGES.subPaths),
    }),
  ),
  rocks: few(fc.record({ at, radius: fc.constantFrom(RANGES.rockRadius.min, 2, RANGES.rockRadius.max) })),
  bodies: fc.tuple(
    fc.tuple(traits, at).map(([how, place]) => ({ id: 'ship', kind: 'ship', at: place, ...how })),
  ),
  crowds: few(crowd),
  script: few(action).map((actions) => actions.map((each, index) => ({ tick: index * 10, ...each }))),
});

it('a scenario at the ends of every range keeps a finite state', () => {
  const staysFinite = (fields: object) => {
    const staged = stageScenario(JSON.stringify({ format: 1, ticks: 400, ...fields }));
    staged.advance(staged.duration);
    const values = [...staged.frame().bodies, ...staged.events()].flatMap((each) => Object.values(each));
    expect(values.filter((value) => typeof value === 'number' && !Number.isFinite(value))).toEqual([]);
  };
  fc.assert(fc.property(scenario, staysFinite), { seed: 1, numRuns: 60 });
});
