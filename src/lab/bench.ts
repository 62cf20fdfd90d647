// The Lab's field, and the scenario that it started from. Until something is edited, the field is that scenario
// bit for bit, so its hash is the headless one. Saving an edited field restores that: it writes the field as a
// new scenario, and stages again from the very bytes it wrote.
import { readScenario } from '../formats/scenario';
import { type Command, type Phase, stageScenario, type Staging, stepStaging } from '../sim';
import {
  type Content,
  type Handle,
  hashWorld,
  livingIndex,
  NONE,
  type Scenario,
  type Tuning,
  type World,
} from '../sim/read';
import { changedTuning, scenarioText, snapshot } from './snapshot';

/** What Reset returns to. */
export interface Start {
  scenario: Scenario;
  /** The file that holds exactly this scenario, if one does. */
  bytes?: Uint8Array;
  fileName: string;
  title: string;
  /** A preset's line on what to look for. */
  watch?: string;
}

interface Memory {
  start: Start;
  field: Scenario;
  tick: number;
}

const MOST_UNDOS = 20;

export class Bench {
  staging: Staging;
  /** Whether the field has departed from what its start alone would give. */
  edited = false;
  /** The hash on the start's last tick, once an unedited field has reached it. */
  finalHash: string | null = null;
  selected: Handle = NONE;
  private memories: Memory[] = [];

  constructor(
    readonly content: Content,
    public start: Start,
  ) {
    this.staging = stageScenario(content, start.scenario);
  }

  get world(): World {
    return this.staging.world;
  }

  get canUndo(): boolean {
    return this.memories.length > 0;
  }

  /** A `command` takes the ship from the script. */
  step(command: Command | undefined, finished?: (phase: Phase) => void): void {
    this.adoptOpeningEdits();
    if (command) this.edited = true;
    stepStaging(this.staging, command, finished);
    this.noteFinalHash();
  }

  open(start: Start): void {
    this.remember();
    this.selected = NONE;
    this.restart(start);
  }

  /** Goes back to the start, and keeps the constants as they are now. */
  reset(): void {
    this.adoptOpeningEdits();
    this.restart(this.start);
  }

  /** Returns the file's contents. Throws a FormatError, and changes nothing, if the field is past a limit. */
  save(): Uint8Array {
    const { start, edited } = this;
    if (!edited && start.bytes) return start.bytes;
    const bytes = new TextEncoder().encode(scenarioText(edited ? this.snapshot() : start.scenario));
    if (edited) this.restart({ ...start, scenario: readScenario(bytes, this.content), bytes });
    return bytes;
  }

  tune(change: Partial<Tuning>): void {
    const { tuning, bodies } = this.world;
    Object.assign(tuning, change);
    // Each body took its drag as it spawned.
    bodies.drag.fill(tuning.DRAG);
    this.moveStart({ ...this.start.scenario, tuning: changedTuning(this.content, tuning) });
    this.edited = true;
  }

  /** A world's rocks, lanes and capacity are fixed, so changing one means staging the field afresh. */
  rebuild(change: (field: Scenario) => Partial<Scenario>): void {
    const field = this.snapshot();
    this.resume({ ...field, ...change(field) }, this.world.tick);
  }

  /** Call before each thing that Undo should take back. */
  remember(): void {
    const memory = { start: this.start, field: this.snapshot(), tick: this.world.tick };
    this.memories = [...this.memories, memory].slice(-MOST_UNDOS);
  }

  undo(): void {
    const memory = this.memories.pop();
    if (!memory) return;
    this.start = memory.start;
    this.finalHash = null;
    this.resume(memory.field, memory.tick);
  }

  private snapshot(): Scenario {
    return snapshot(this.content, this.staging, this.start.scenario);
  }

  /** What is arranged before the first tick becomes the start, so that an experiment can be run again. */
  private adoptOpeningEdits(): void {
    if (this.edited && this.world.tick === 0) this.moveStart(this.snapshot());
  }

  private moveStart(scenario: Scenario): void {
    this.start = { ...this.start, scenario, bytes: undefined };
    this.finalHash = null;
  }

  private restart(start: Start): void {
    if (start !== this.start) this.finalHash = null;
    this.start = start;
    this.stage(start.scenario);
    this.edited = false;
    this.noteFinalHash();
  }

  private resume(field: Scenario, tick: number): void {
    this.stage({ ...field, script: field.script.map((entry) => ({ ...entry, tick: entry.tick + tick })) });
    this.world.tick = tick;
    this.edited = true;
  }

  /** Only a body with an id can be found again, and so stay selected. */
  private stage(scenario: Scenario): void {
    const index = livingIndex(this.world, this.selected);
    const id = index === NONE ? undefined : this.staging.names.get(this.world.bodies.serial[index]);
    this.staging = stageScenario(this.content, scenario);
    this.selected = this.staging.handles.get(id ?? '') ?? NONE;
  }

  private noteFinalHash(): void {
    if (!this.edited && this.world.tick === this.start.scenario.ticks) this.finalHash = hashWorld(this.world);
  }
}
