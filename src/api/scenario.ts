import { CONTENT } from '../content';
import { readScenario, validateScenario } from '../formats/scenario';
import { stageScenario as stage, stepStaging } from '../sim';
import { frameOf, hashWorld, publicEvents } from '../sim/read';
import { bytesOf, checkTicks, commandFrom, isFile } from './arguments';
import type { Input, Scenario, SimulationEvent, StagedScenario } from './types';

/**
 * Stages a scenario at tick 0, from an object or from the contents of a file.
 * @throws FormatError if it is not valid.
 */
export function stageScenario(source: Scenario | string | Uint8Array): StagedScenario {
  const scenario = isFile(source)
    ? readScenario(bytesOf(source), CONTENT)
    : validateScenario(source, CONTENT);
  const staging = stage(CONTENT, scenario);
  let events: SimulationEvent[] = [];

  function advance(ticks: number, input?: Input): void {
    checkTicks(ticks);
    const command = input === undefined ? undefined : commandFrom(input);
    events = [];
    for (let taken = 0; taken < ticks; taken++) {
      stepStaging(staging, command);
      for (const event of publicEvents(staging.world, staging.names)) events.push(event);
    }
  }

  return {
    duration: scenario.ticks,
    step: (input) => advance(1, input),
    advance,
    frame: () => frameOf(staging.world, staging.names),
    events: () => [...events],
    hash: () => hashWorld(staging.world),
  };
}
