import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../src/content';
import { distanceBetween } from '../../../src/sim/math/vector';
import { briefingOf, goalsOf } from '../../../src/sim/run/briefing';
import { dealRoutes } from '../../../src/sim/run/routes';
import { defaultOptions } from '../../../src/sim/run/start';
import { positionOf } from '../../../src/sim/state/body';
import { pointOnLane } from '../../../src/sim/terrain/lane';
import { advance } from '../run/support';
import { alone, lancer, open, SECOND } from './support';

const MAPS = CONTENT.sectors.flatMap(({ maps }) => maps.map(({ id }) => id));
/** What fits on one line of a phone. */
const LONGEST_LINE = 52;

describe.each(CONTENT.objectives)('$id', ({ id }) => {
  it('opens on every map with a marker, a gauge and one line', () => {
    for (const map of MAPS) {
      const run = open(id, map);
      advance(run, 1);
      const { line, gauge } = briefingOf(run);
      expect(line.length).toBeLessThanOrEqual(LONGEST_LINE);
      expect(gauge!.value).toBe(0);
      expect(goalsOf(run)).not.toEqual([]);
      expect(goalsOf(run).filter(({ x, y }) => !run.world.terrain.contains(x, y, 0))).toEqual([]);
    }
  });
});

it.each(['payload', 'dam', 'nests'])('sends a troop that comes to the gate on to the work, in %s', (id) => {
  const { run, world } = alone(id);
  const [lane] = world.lanes;
  const troop = world.bodies.handle[lancer(run, 'ally', 0, pointOnLane(lane, lane.length - 26, 0))];
  const toWork = () =>
    Math.min(
      ...goalsOf(run).map((goal) => distanceBetween(goal, positionOf(world, world.bodies.indexOf(troop)))),
    );
  const before = toWork();
  advance(run, 3 * SECOND);
  expect(toWork()).toBeLessThan(before - 10);
});

it('never offers a campaign one objective twice, and offers each in every sector', () => {
  const seen = CONTENT.sectors.map(() => new Set());
  for (let seed = 1; seed <= 40; seed++) {
    const options = { ...defaultOptions(CONTENT), seed, opening: null };
    const offered = seen.map((_, sector) =>
      dealRoutes(CONTENT, options, sector).map((route) => route.objective),
    );
    expect(new Set(offered.flat()).size).toBe(offered.flat().length);
    offered.forEach((ids, sector) => ids.forEach((id) => seen[sector].add(id)));
  }
  expect(seen.map(({ size }) => size)).toEqual([5, 5, 5]);
});
