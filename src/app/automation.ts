// window.breakline, through which automated tests read and step the game. It needs no picture.
import { SCENARIO_RANGES } from '../formats/limits';
import { validateScenario } from '../formats/scenario';
import type { Frame } from '../sim/read';
import type { Game } from './game';
import { ScenarioSession } from './sessions/scenarioSession';

export interface Automation {
  /** Null outside a run. `paused` is true whenever a menu or a choice is up, or the Lab is paused. */
  frame: () => (Frame & { hash: string; paused: boolean }) | null;
  advance: (ticks: number) => void;
  /** Throws if the scenario is not valid, and leaves the game as it was. */
  load: (scenario: unknown) => void;
}

declare global {
  interface Window {
    breakline: Automation;
  }
}

export function automationFor(game: Game): Automation {
  return {
    frame() {
      const frame = game.session.frame();
      return frame && { ...frame, paused: game.screen !== 'play' || game.session.speed === 0 };
    },
    advance(ticks) {
      const { max } = SCENARIO_RANGES.ticks;
      if (!Number.isInteger(ticks) || ticks < 0 || ticks > max) {
        throw new RangeError(`advance: expected a whole number of ticks from 0 to ${max}, found ${ticks}`);
      }
      game.advance(ticks);
    },
    load(scenario) {
      const session = new ScenarioSession(game.content, validateScenario(scenario, game.content));
      game.enter(session);
      game.advance(0);
    },
  };
}
