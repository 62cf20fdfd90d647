import { CONTENT } from '../../../src/content';
import type { Point } from '../../../src/sim/math/vector';
import type { Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { stageScenario, stepStaging } from '../../../src/sim/modes/scenario/staging';
import { Layer } from '../../../src/sim/state/layers';
import { SORT_INTERVAL_TICKS } from '../../../src/sim/step';
import { EMPTY_SCENARIO } from '../../support/stage';
import { type Engine, positionsOf, startingPlaces, ticksToPack } from '../problem';

export function stageField(scenario: Partial<Scenario>) {
  return stageScenario(CONTENT, { ...EMPTY_SCENARIO, arena: [4000, 4000], ...scenario });
}

/** Chasers round an anchored ship, which stands for the point that they converge on. */
function stageCrowd(places: readonly Point[]) {
  const ship: ScenarioBody = { kind: 'ship', at: [0, 0], mass: 1e9, invulnerable: true };
  const chasers = places.map(({ x, y }): ScenarioBody => ({ kind: 'chaser', at: [x, y], harmless: true }));
  return stageField({ bodies: [ship, ...chasers] });
}

export function packedCrowd(count: number) {
  const staging = stageCrowd(startingPlaces(count));
  for (let tick = ticksToPack(count); tick > 0; tick--) stepStaging(staging);
  return staging;
}

export function breakline(places: readonly Point[]): Engine {
  const staging = stageCrowd(places);
  const { bodies } = staging.world;
  const handles = [...bodies.handle.subarray(0, bodies.count)].filter(
    (_, index) => bodies.layer[index] === Layer.Swarm,
  );
  const placeOf = (index: number) => ({ x: bodies.x[index], y: bodies.y[index] });
  return {
    tick: () => stepStaging(staging),
    positions: () =>
      positionsOf(
        handles.map((handle) => placeOf(bodies.indexOf(handle))),
        1,
      ),
    cycle: SORT_INTERVAL_TICKS,
  };
}
