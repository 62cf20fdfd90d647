// Finds the entries of a scenario's script that never act. They are legal, and nearly always a slip.
import type { Scenario, StagedScenario } from '../api/types';
import { figure, quote } from '../formats/wording';

type Entry = NonNullable<Scenario['script']>[number];

export interface Watch {
  /** To be stepped in place of the original. */
  scenario: StagedScenario;
  /** One line for each idle entry or action. Call it once the scenario has run. */
  warnings: () => string[];
}

export function watchScript(staged: StagedScenario, script: readonly Entry[]): Watch {
  const ship = staged.frame().bodies.find(({ kind }) => kind === 'ship')?.id;
  const deathTicks = new Map<string, number>();
  const lastInputs = new Map(script.flatMap(({ tick, input }, index) => (input ? [[tick, index]] : [])));
  const killers = new Map<string, number>();
  script.forEach(({ tick, kill }, index) => {
    if (kill !== undefined && !killers.has(`${tick} ${kill}`)) killers.set(`${tick} ${kill}`, index);
  });

  function step(): void {
    staged.step();
    for (const { type, body, tick } of staged.events()) if (type === 'death') deathTicks.set(body, tick);
  }

  /** Why a body is not there for the entry at an index to act on. */
  function absence(body: string | undefined, tick: number, index: number): string | undefined {
    if (body === undefined) return undefined;
    const died = deathTicks.get(body) ?? Infinity;
    if (died <= tick) return `${quote(body)} died at tick ${figure(died)}`;
    const killer = killers.get(`${tick} ${body}`) ?? Infinity;
    return killer < index ? `script[${killer}] kills ${quote(body)} first` : undefined;
  }

  function idleInput(tick: number, index: number): string | undefined {
    if (ship === undefined) return 'there is no ship';
    const last = lastInputs.get(tick);
    return last === index ? absence(ship, tick, index) : `script[${last}] replaces it on the same tick`;
  }

  function warningsOf({ tick, input, force, place, kill }: Entry, index: number): string[] {
    if (tick >= staged.duration) {
      return [
        `script[${index}] never acts: its tick must be less than ticks, which is ${figure(staged.duration)}`,
      ];
    }
    const reasons = {
      input: input && idleInput(tick, index),
      force: absence(force?.on, tick, index),
      place: absence(place?.body, tick, index),
      kill: absence(kill, tick, index),
    };
    return Object.entries(reasons).flatMap(([action, reason]) =>
      reason ? `script[${index}].${action} never acts: ${reason}` : [],
    );
  }

  return { scenario: { ...staged, step }, warnings: () => script.flatMap(warningsOf) };
}
