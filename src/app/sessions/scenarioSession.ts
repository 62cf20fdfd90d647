import { type Command, stageScenario, type Staging, stepStaging } from '../../sim';
import { type Content, type Frame, frameOf, hashWorld, type Scenario, type World } from '../../sim/read';
import type { Session } from './session';

/** A staged scenario. Its script flies the ship, except on ticks when the player holds a control. */
export class ScenarioSession implements Session {
  readonly run = null;
  readonly camera = null;
  readonly backdrop = false;
  private readonly staging: Staging;
  /** The tick on which the grip is let go is the player's too, for it aims the throw. */
  private wasGrabbing = false;

  constructor(content: Content, scenario: Scenario) {
    this.staging = stageScenario(content, scenario);
  }

  get world(): World {
    return this.staging.world;
  }

  step(pilot: () => Command): boolean {
    const command = pilot();
    // A resting mouse or auto-fire is no input: untouched, a scenario gives the hash it gives headless.
    const firing = command.fire && !command.autoAim;
    const gripping = command.grab || this.wasGrabbing;
    const held =
      command.moveX !== 0 || command.moveY !== 0 || command.dash || command.rally || firing || gripping;
    this.wasGrabbing = command.grab;
    stepStaging(this.staging, held ? [command] : undefined);
    return true;
  }

  frame(): Frame & { hash: string } {
    return { ...frameOf(this.world, this.staging.names), hash: hashWorld(this.world) };
  }
}
