// The Lab as the game's loop and the panels see it. It touches no browser API.
import { readScenario } from '../formats/scenario';
import { shipIndex } from '../sim/body';
import { type Command, IDLE } from '../sim/command';
import type { Content } from '../sim/content';
import { type Frame, frameOf } from '../sim/frame';
import { hashWorld } from '../sim/hash';
import { NONE } from '../sim/physics/bodies';
import type { World } from '../sim/world';
import { Bench } from './bench';
import { type Overlay, type Preset, PRESETS, startOf } from './presets';
import { Probe } from './probe';
import { Tools } from './tools';
import { viewOfBodies, Viewpoint } from './viewpoint';

interface LabStorage {
  readonly blocked: boolean;
  read: (key: string) => string | null;
  write: (key: string, text: string) => boolean;
}

export const PACES = [1, 0.5, 0.25, 0.1];

export class Lab {
  readonly run = null;
  readonly backdrop = false;
  readonly camera = new Viewpoint();
  readonly bench: Bench;
  readonly tools: Tools;
  readonly probe: Probe;
  overlays = new Set<Overlay>();
  paused = false;
  pace = PACES[0];
  /** Pauses on the scenario's last tick. */
  private stopsAtEnd = false;

  /** `seed` scatters the presets' crowds. `announce` tells the panels of a change. */
  constructor(
    private readonly content: Content,
    private readonly seed: number,
    now: () => number,
    private readonly announce: () => void,
    readonly storage?: LabStorage,
  ) {
    this.bench = new Bench(content, startOf(PRESETS[0], seed, content));
    this.tools = new Tools(this.bench);
    this.probe = new Probe(now);
    this.present(PRESETS[0]);
  }

  get world(): World {
    return this.bench.world;
  }

  get speed(): number {
    return this.paused ? 0 : this.pace;
  }

  get isFlying(): boolean {
    return this.tools.current === 'fly';
  }

  step(pilot: () => Command): boolean {
    const { bench } = this;
    if (this.stopsAtEnd && this.world.tick === bench.start.scenario.ticks) {
      this.stopsAtEnd = false;
      this.change(() => (this.paused = true));
      return false;
    }
    this.tools.hold();
    const command = this.commandFrom(pilot());
    bench.step(command, this.probe.listen(this.world, this.overlays.has('forces')));
    return true;
  }

  frame(): Frame & { hash: string } {
    return { ...frameOf(this.world, this.bench.staging.names), hash: hashWorld(this.world) };
  }

  /** Does something, then has the panels drawn again. */
  change(action: () => unknown): void {
    action();
    this.announce();
  }

  showPreset(preset: Preset): void {
    this.bench.open(startOf(preset, this.seed, this.content));
    this.handOver(false);
    this.present(preset);
    this.announce();
  }

  /** Throws a FormatError, and changes nothing, if the file is not a scenario. */
  openFile(bytes: Uint8Array, fileName: string): void {
    this.bench.open({ scenario: readScenario(bytes, this.content), bytes, fileName, title: fileName });
    this.handOver(true);
    this.camera.wanted = viewOfBodies(this.world);
    this.announce();
  }

  /** Returns the file's contents. If the field had been edited, it then waits at the new file's tick 0. */
  save(): Uint8Array {
    const wasEdited = this.bench.edited;
    const bytes = this.bench.save();
    if (wasEdited) this.handOver(true);
    this.announce();
    return bytes;
  }

  /** Plays the start untouched, and stops where `breakline sim` does. */
  playThrough(): void {
    this.bench.reset();
    this.handOver(false);
    this.stopsAtEnd = true;
    this.announce();
  }

  private present({ overlays, selects = '', view: [width, height] }: Preset): void {
    this.overlays = new Set(overlays);
    this.bench.selected = this.bench.staging.handles.get(selects) ?? NONE;
    this.camera.wanted = { x: 0, y: 0, width, height };
  }

  /** Leaves the field to its scenario. A pilot's mere aim would be an edit, so flying stops. */
  private handOver(paused: boolean): void {
    this.paused = paused;
    this.stopsAtEnd = false;
    this.tools.release();
    if (this.isFlying) this.tools.current = 'move';
  }

  /** Thrust works beside any tool. Without it, or the Fly tool, the ship is the script's. */
  private commandFrom(command: Command): Command | undefined {
    if (shipIndex(this.world) === NONE) return undefined;
    if (this.isFlying) return command;
    const { moveX, moveY } = command;
    return moveX === 0 && moveY === 0 ? undefined : { ...IDLE, moveX, moveY, autoAim: true };
  }
}
