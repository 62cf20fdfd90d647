// The present run of the Lab's document. Unless the user flies or throws something, it is bit for bit the run
// that `breakline sim` makes of the saved file.
import type { Command, Phase, Staging } from '../sim';
import {
  type Content,
  type Handle,
  hashWorld,
  livingIndex,
  NONE,
  type Point,
  type Scenario,
  type World,
} from '../sim/read';
import type { LabDocument } from './document';
import { livingBodies } from './field';
import type { Pull } from './pull';
import { Take } from './take';

export class Playback {
  take!: Take;
  /** The handle of each of the document's bodies, and then of its crowds' members. */
  cast: Handle[] = [];
  selected: Handle = NONE;
  /** The tick to hurry to. */
  destination = 0;
  private nextPull: Pull | undefined;
  private readonly finalHashes = new WeakMap<Scenario, string>();

  constructor(
    private readonly content: Content,
    private readonly document: LabDocument,
  ) {
    this.restart();
  }

  get staging(): Staging {
    return this.take.staging;
  }

  get world(): World {
    return this.take.world;
  }

  /** The user has flown or thrown something, which the document does not hold. */
  get hasDiverged(): boolean {
    return this.take.hasDeeds;
  }

  /** The hash on the document's last tick, once a faithful run of this very version has reached it. */
  get finalHash(): string | undefined {
    return this.finalHashes.get(this.document.scenario);
  }

  /** Stages the document afresh. The selection lasts unless bodies have come or gone. */
  restart(destination = 0, take = new Take(this.content, this.document.scenario)): void {
    const before = this.cast;
    this.take = take;
    this.cast = livingBodies(this.world).map((index) => this.world.bodies.handle[index]);
    const isSameCast = this.cast.length === before.length;
    this.selected = isSameCast ? (this.cast[before.indexOf(this.selected)] ?? NONE) : NONE;
    this.destination = destination;
    this.noteFinalHash();
  }

  /** A `command` takes the ship from the script. */
  step(command: Command | undefined, finished: (phase: Phase) => void): void {
    const pull = this.nextPull;
    this.nextPull = undefined;
    this.take.step(command || pull ? { command, pull } : undefined, finished);
    this.noteFinalHash();
  }

  /** Draws the selected body on, in the next tick. */
  pull(to: Point): void {
    if (livingIndex(this.world, this.selected) !== NONE) this.nextPull = { body: this.selected, to };
  }

  private noteFinalHash(): void {
    const { scenario } = this.document;
    if (!this.hasDiverged && this.world.tick === scenario.ticks)
      this.finalHashes.set(scenario, hashWorld(this.world));
  }
}
