// One run of a scenario, with all that the user did to it by hand, so that it can go back to any tick and come
// forward again to the same hashes. Its world is only ever staged and stepped.
import { Keyframes } from '../history/keyframes';
import { type Command, fork, type Phase, stageScenario, type Staging, stepStaging } from '../sim';
import type { Content, Scenario, ScriptEntry, World } from '../sim/read';
import { cuePull, type Pull } from './pull';

/** What the user does to one tick. A `command` takes the ship from the script. */
export interface Deed {
  command?: Command;
  pull?: Pull;
}

export class Take {
  staging: Staging;
  /** The farthest tick that it has reached. */
  end = 0;
  private keyframes = new Keyframes<Staging>();

  /** `deeds` are by the tick that each was done on. */
  constructor(
    private readonly content: Content,
    public scenario: Scenario,
    private readonly deeds: (Deed | undefined)[] = [],
  ) {
    this.staging = stageScenario(content, scenario);
  }

  get world(): World {
    return this.staging.world;
  }

  get hasDeeds(): boolean {
    return this.deeds.findLast(Boolean) !== undefined;
  }

  copy(): Take {
    return Object.assign(this.repeatedOn(this.scenario), { staging: fork(this.staging), end: this.end });
  }

  /** A new take, at its start, in which the user does all the same things. */
  repeatedOn(scenario: Scenario): Take {
    return new Take(this.content, scenario, this.deeds.slice());
  }

  /** With no new deed, it does whatever was done on this tick before. */
  step(deed?: Deed, finished?: (phase: Phase) => void): void {
    const { staging, world } = this;
    if (deed) {
      this.dropFuture();
      this.deeds[world.tick] = deed;
    }
    const { command, pull } = this.deeds[world.tick] ?? {};
    if (pull) cuePull(staging, pull);
    stepStaging(staging, command && [command], finished);
    this.end = Math.max(this.end, world.tick);
    this.keyframes.offer(staging);
  }

  /** Goes to the nearest point at or before a tick from which it can step on. */
  approach(tick: number): void {
    const nearest = this.keyframes.nearest(tick, this.staging);
    if (nearest !== this.staging)
      this.staging = nearest ? fork(nearest) : stageScenario(this.content, this.scenario);
  }

  /** Goes on as a run of `scenario`, whose script has gained an entry that is the first of this tick. */
  amend(scenario: Scenario, entry: ScriptEntry): void {
    this.dropFuture();
    this.scenario = scenario;
    this.staging.script.push(entry);
    // Each holds the script as it was.
    this.keyframes = new Keyframes();
  }

  private dropFuture(): void {
    const now = this.world.tick;
    this.end = now;
    this.keyframes.forget((tick) => tick > now);
    this.deeds.length = Math.min(this.deeds.length, now);
  }
}
