// One run of the Lab's document. Its world is only ever staged and stepped, so unless the user flies or throws
// something, it is bit for bit the run that `breakline sim` makes of the saved file.
import { type Command, type Phase, stageScenario, type Staging, stepStaging } from '../sim';
import {
  type Content,
  distanceBetween,
  Firmness,
  type Handle,
  hashWorld,
  livingIndex,
  NONE,
  type Pair,
  type Point,
  positionOf,
  type Scenario,
  type ScriptEntry,
  TICKS_PER_SECOND,
  unit,
  velocityOf,
  type World,
} from '../sim/read';
import type { LabDocument } from './document';
import { livingBodies, placeIn } from './field';

/** A pulled body closes this many times its distance from the pointer in a second, up to a top speed. */
const STIFFNESS = 18;
const TOP_SPEED = 240;
/** The pulled body's name in the script. No file may use it. */
const PULLED = '#0';

export class Playback {
  staging!: Staging;
  /** The handle of each of the document's bodies, and then of its crowds' members. */
  cast: Handle[] = [];
  selected: Handle = NONE;
  /** The user has flown or thrown something, which the document does not hold. */
  hasDiverged = false;
  /** The tick to hurry to. */
  destination = 0;
  private readonly finalHashes = new WeakMap<Scenario, string>();

  constructor(
    private readonly content: Content,
    private readonly document: LabDocument,
  ) {
    this.restart();
  }

  get world(): World {
    return this.staging.world;
  }

  /** The hash on the document's last tick, once a faithful run of this very version has reached it. */
  get finalHash(): string | undefined {
    return this.finalHashes.get(this.document.scenario);
  }

  /** Stages the document afresh. The selection lasts unless bodies have come or gone. */
  restart(destination = 0): void {
    const before = this.cast;
    this.staging = stageScenario(this.content, this.document.scenario);
    this.cast = livingBodies(this.world).map((index) => this.world.bodies.handle[index]);
    const isSameCast = this.cast.length === before.length;
    this.selected = isSameCast ? (this.cast[before.indexOf(this.selected)] ?? NONE) : NONE;
    this.hasDiverged = false;
    this.destination = destination;
    this.noteFinalHash();
  }

  /** A `command` takes the ship from the script. */
  step(command: Command | undefined, finished: (phase: Phase) => void): void {
    if (command) this.hasDiverged = true;
    stepStaging(this.staging, command && [command], finished);
    this.noteFinalHash();
  }

  /** Has an entry act in the next tick, ahead of any others that are due. */
  cue(entry: ScriptEntry): void {
    this.staging.script.push(entry);
  }

  /** Draws the selected body on for one tick, by a force, so that it ploughs, slams and can be thrown. */
  pull(to: Point): void {
    const { world } = this;
    const index = livingIndex(world, this.selected);
    if (index === NONE) return;
    this.hasDiverged = true;
    this.staging.handles.set(PULLED, this.selected);
    if (world.bodies.firmness[index] === Firmness.Fixed) {
      return this.cue({ tick: world.tick, place: { body: PULLED, at: placeIn(world, to) } });
    }
    const [from, velocity] = [positionOf(world, index), velocityOf(world, index)];
    const { x, y } = unit(to.x - from.x, to.y - from.y);
    const speed = Math.min(TOP_SPEED, distanceBetween(from, to) * STIFFNESS);
    const forcePerSpeed = world.bodies.mass[index] * TICKS_PER_SECOND;
    const vector: Pair = [(x * speed - velocity.x) * forcePerSpeed, (y * speed - velocity.y) * forcePerSpeed];
    this.cue({ tick: world.tick, force: { on: PULLED, vector } });
  }

  private noteFinalHash(): void {
    const { scenario } = this.document;
    if (!this.hasDiverged && this.world.tick === scenario.ticks)
      this.finalHashes.set(scenario, hashWorld(this.world));
  }
}
