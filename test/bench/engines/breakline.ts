import { CONTENT } from '../../../src/content';
import type { Point } from '../../../src/sim/math/vector';
import type { Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { stageScenario, stepStaging } from '../../../src/sim/modes/scenario/staging';
import { IDLE } from '../../../src/sim/state/input';
import { Layer } from '../../../src/sim/state/layers';
import { SORT_INTERVAL_TICKS } from '../../../src/sim/step';
import { EMPTY_SCENARIO } from '../../support/stage';
import type { Game } from '../games';
import {
  type Engine,
  type Motion,
  positionsOf,
  quarryVelocity,
  startingPlaces,
  ticksToPack,
} from '../problem';
import { effort } from '../settings';

/** The speed at which the first ship cruises at full thrust. */
const CRUISE = 55 * 0.98;

const FIELD: Scenario = { ...EMPTY_SCENARIO, arena: [4000, 4000] };

export function stageField(scenario: Partial<Scenario>) {
  return stageScenario(CONTENT, { ...FIELD, ...scenario });
}

/** Chasers round a ship too heavy for them to move, which is their quarry. */
function crowdScenario(places: readonly Point[]): Scenario {
  const ship: ScenarioBody = { kind: 'ship', at: [0, 0], mass: 1e9, invulnerable: true };
  const chasers = places.map(({ x, y }): ScenarioBody => ({ kind: 'chaser', at: [x, y], harmless: true }));
  return { ...FIELD, bodies: [ship, ...chasers] };
}

export function packedCrowd(count: number) {
  const staging = stageScenario(CONTENT, crowdScenario(startingPlaces(count)));
  for (let tick = effort(ticksToPack(count)); tick > 0; tick--) stepStaging(staging);
  return staging;
}

export function breakline(game: Game, places: readonly Point[], motion: Motion): Engine {
  const staging = game.stageScenario(game.CONTENT, crowdScenario(places));
  const { bodies } = staging.world;
  const handles = [...bodies.handle.subarray(0, bodies.count)].filter(
    (_, index) => bodies.layer[index] === Layer.Swarm,
  );
  const placeOf = (index: number) => ({ x: bodies.x[index], y: bodies.y[index] });
  return {
    tick() {
      const { x, y } = quarryVelocity(motion, places.length, staging.world.tick);
      game.stepStaging(staging, [{ ...IDLE, moveX: x / CRUISE, moveY: y / CRUISE }]);
    },
    positions: () =>
      positionsOf(
        handles.map((handle) => placeOf(bodies.indexOf(handle))),
        1,
      ),
    cycle: SORT_INTERVAL_TICKS,
  };
}
