// Tests read like play: stage a fight, advance, assert.
import { CONTENT } from '../../src/content';
import type { Scenario } from '../../src/sim/modes/scenario/scenario';
import { stageScenario, stepStaging } from '../../src/sim/modes/scenario/staging';
import type { EventOf, EventType, GameEvent } from '../../src/sim/state/events';
import { frameOf } from '../../src/sim/state/frame';
import type { Command } from '../../src/sim/state/input';

export const EMPTY_SCENARIO: Scenario = {
  format: 1,
  ticks: 0,
  seed: 1,
  arena: [1000, 1000],
  tuning: {},
  lanes: [],
  rocks: [],
  pits: [],
  bodies: [],
  crowds: [],
  script: [],
};

export function stage(scenario: Partial<Scenario>) {
  const staging = stageScenario(CONTENT, { ...EMPTY_SCENARIO, ...scenario });
  const { world, names } = staging;
  const log: (GameEvent & { tick: number })[] = [];
  const fight = {
    staging,
    world,
    advance(ticks = 1, command?: Command) {
      for (let tick = 0; tick < ticks; tick++) {
        stepStaging(staging, command && [command]);
        for (const event of world.events) log.push({ ...event, tick: world.tick });
      }
      return fight;
    },
    bodies: () => frameOf(world, names).bodies,
    /** Undefined once it is dead. */
    body: (id: string) => fight.bodies().find((body) => body.id === id)!,
    index: (id: string) => world.bodies.indexOf(staging.handles.get(id)!),
    troop: (id: string) => world.troops.get(staging.handles.get(id)!)!,
    distance(one: string, other: string) {
      return Math.hypot(fight.body(one).x - fight.body(other).x, fight.body(one).y - fight.body(other).y);
    },
    /** Every event of a type so far, or only those about one body. */
    events<Type extends EventType>(type: Type, id?: string) {
      const about = (event: GameEvent) =>
        id === undefined || ('serial' in event && names.get(event.serial) === id);
      return log.filter((event) => event.type === type && about(event)) as (EventOf<Type> & {
        tick: number;
      })[];
    },
  };
  return fight;
}

export type Fight = ReturnType<typeof stage>;
