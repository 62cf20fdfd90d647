import { CONTENT } from '../content';
import { readScenario, validateScenario } from '../formats/scenario';
import { fork, stageScenario as stage, type Staging, stepStaging } from '../sim';
import { frameOf, hashWorld, publicEvents } from '../sim/read';
import { bytesOf, checkTicks, commandFrom, isFile } from './arguments';
import type { FileContents, Input, Scenario, SimulationEvent, StagedScenario } from './types';

/**
 * Stages a scenario at tick 0, from an object or from the contents of a file.
 * @throws FormatError if it is not valid.
 */
export function stageScenario(source: Scenario | FileContents): StagedScenario {
  const scenario = isFile(source)
    ? readScenario(bytesOf(source), CONTENT)
    : validateScenario(source, CONTENT);
  return publish(stage(CONTENT, scenario), scenario.ticks, []);
}

function publish(staging: Staging, duration: number, events: SimulationEvent[]): StagedScenario {
  function advance(ticks: number, input?: Input): void {
    checkTicks(ticks);
    const commands = input === undefined ? undefined : [commandFrom(input)];
    events = [];
    for (let taken = 0; taken < ticks; taken++) {
      stepStaging(staging, commands);
      for (const event of publicEvents(staging.world, staging.names)) events.push(event);
    }
  }

  return {
    duration,
    step: (input) => advance(1, input),
    advance,
    frame: () => frameOf(staging.world, staging.names),
    events: () => fork(events),
    fork: () => publish(fork(staging), duration, events),
    hash: () => hashWorld(staging.world),
  };
}
