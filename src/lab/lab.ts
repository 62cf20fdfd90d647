// The Lab as the game's loop and the panels see it: a document, and a run of it. It touches no browser API.
import { signal } from '@preact/signals';
import { readScenario, validateScenario } from '../formats/scenario';
import { type Command, IDLE } from '../sim';
import {
  type Content,
  type Frame,
  frameOf,
  hashWorld,
  NONE,
  shipIndex,
  type Tuning,
  type World,
} from '../sim/read';
import { Autosave, type LabStorage } from './autosave';
import { capture, scenarioText } from './capture';
import { LabDocument, type Version } from './document';
import { withTuning } from './edits';
import { Playback } from './playback';
import { type Overlay, type Preset, PRESETS, scenarioOf } from './presets';
import { Probe } from './probe';
import type { Take } from './take';
import { Tools } from './tools';
import { viewOfBodies, Viewpoint } from './viewpoint';

export const PACES = [1, 0.5, 0.25, 0.1];
/** How much of each frame goes on hurrying to a tick. */
const HURRY_MILLISECONDS = 30;

export class Lab {
  readonly run = null;
  readonly backdrop = false;
  readonly camera = new Viewpoint();
  readonly autosave: Autosave;
  readonly document: LabDocument;
  readonly playback: Playback;
  readonly tools: Tools;
  readonly probe: Probe;
  overlays = new Set<Overlay>();
  paused = false;
  pace = PACES[0];
  /** An earlier run, shown as a ghost on the present one's tick. */
  pinned: Take | null = null;

  /** Counts the user's changes. The Lab is changed in place, so this is what tells its readers. */
  private readonly revision = signal(0);

  /** `seed` scatters the presets' crowds. */
  constructor(
    readonly content: Content,
    private readonly seed: number,
    private readonly now: () => number,
    storage: LabStorage,
  ) {
    this.autosave = new Autosave(content, storage);
    const fields = this.autosave.read();
    const last = fields.pop() ?? this.versionOf(PRESETS[0]);
    // An unedited preset is made afresh, so that it follows the seed.
    const present = last.preset && !last.isEdited ? this.versionOf(last.preset) : last;
    this.document = new LabDocument(present, () => this.autosave.write(this.document));
    this.document.inherit(fields);
    this.playback = new Playback(content, this.document);
    this.tools = new Tools(content, this.document, this.playback);
    this.probe = new Probe(now);
    this.introduce();
  }

  get world(): World {
    return this.playback.world;
  }

  get speed(): number {
    if (this.isHurrying) return 1;
    return this.paused || this.tools.holdsTime ? 0 : this.pace;
  }

  get isFlying(): boolean {
    this.follow();
    return this.tools.current === 'fly';
  }

  get canUndo(): boolean {
    return this.document.canUndo || this.playback.hasDiverged;
  }

  /** The tick on show, or the one that it is hurrying to. */
  get position(): number {
    return this.isHurrying ? this.playback.destination : this.world.tick;
  }

  /** The timeline reaches as far as the scenario lasts, or as either run has gone. */
  get length(): number {
    const { document, playback, pinned } = this;
    return Math.max(1, document.scenario.ticks, playback.take.end, playback.destination, pinned?.end ?? 0);
  }

  private get isHurrying(): boolean {
    return this.paused && this.world.tick < this.playback.destination;
  }

  step(pilot: () => Command): boolean {
    if (this.isHurrying) {
      this.hurry();
    } else {
      this.playback.destination = 0;
      this.tools.hold();
      this.tick(this.commandFrom(pilot()));
    }
    return true;
  }

  frame(): Frame & { hash: string } {
    return { ...frameOf(this.world, this.playback.staging.names), hash: hashWorld(this.world) };
  }

  /** Has the component or effect that calls it run again after each change. */
  follow(): void {
    void this.revision.value;
  }

  /** Does something, then has the panels drawn again. */
  change(action: () => unknown): void {
    action();
    this.announce();
  }

  /** Starts the document again, and if paused hurries on to `tick`. */
  reset(tick = 0, take?: Take): void {
    this.playback.restart(tick, take);
    this.hurry();
    this.announce();
  }

  /** Waits at any tick of this run. Run on from there, it does again whatever the user did, until they do something new. */
  seek(tick: number): void {
    this.paused = true;
    this.putDownControls();
    this.playback.take.approach(tick);
    this.playback.destination = tick;
    this.hurry();
    this.announce();
  }

  togglePin(): void {
    this.pinned = this.pinned ? null : this.playback.take.copy();
    this.announce();
  }

  /** Call once a frame. Brings the pinned run to the present tick, and returns its world once it is there. */
  ghost(): World | null {
    const { pinned } = this;
    if (!pinned) return null;
    const { tick } = this.world;
    const deadline = this.now() + HURRY_MILLISECONDS;
    pinned.approach(tick);
    while (pinned.world.tick < tick && this.now() < deadline) pinned.step();
    return pinned.world.tick === tick ? pinned.world : null;
  }

  /** Changes to the same constants are one step for Undo, until the document is told to `finish`. */
  tune(change: Partial<Tuning>): void {
    this.document.edit(Object.keys(change).join(), withTuning(this.content, this.document.scenario, change));
    this.showAgain();
  }

  /** Takes back a flight or a throw first, if there has been one. */
  undo(): void {
    if (this.playback.hasDiverged) this.reset();
    else this.travel(() => this.document.undo());
  }

  redo(): void {
    this.travel(() => this.document.redo());
  }

  showPreset(preset: Preset): void {
    this.open(this.versionOf(preset));
  }

  /** Throws a FormatError, and changes nothing, if the file is not a scenario. */
  openFile(bytes: Uint8Array, fileName: string): void {
    this.open({ scenario: readScenario(bytes, this.content), bytes, fileName, isEdited: false });
  }

  /** Makes this moment the start. Throws a FormatError, and changes nothing, if it is past a file's limits. */
  capture(): void {
    const { present } = this.document;
    const scenario = validateScenario(capture(this.playback.staging, present.scenario), this.content);
    this.document.replace({ ...present, scenario, isEdited: true, bytes: undefined });
    this.paused = true;
    this.reset();
  }

  /** The document as a file. */
  save(): Uint8Array {
    const { bytes, scenario } = this.document.present;
    return bytes ?? new TextEncoder().encode(scenarioText(scenario));
  }

  /** Replays the document as fast as it can, and waits where `breakline sim` ends. */
  goToEnd(): void {
    this.paused = true;
    this.reset(this.document.scenario.ticks);
  }

  private announce(): void {
    this.revision.value++;
  }

  private versionOf(preset: Preset): Version {
    const scenario = scenarioOf(preset, this.seed, this.content);
    return { scenario, fileName: `${preset.id}.json`, preset, isEdited: false };
  }

  private open(version: Version): void {
    this.document.replace(version);
    this.playback.restart();
    this.introduce();
    this.announce();
  }

  private travel(move: () => void): void {
    this.tools.release();
    const before = this.document.present;
    move();
    const { scenario, fileName } = this.document.present;
    // The very same list means that only rules, rocks or blasts differ, and so the same tick is worth comparing.
    if (scenario.bodies === before.scenario.bodies) return this.showAgain();
    this.playback.restart();
    if (fileName !== before.fileName) this.introduce();
    this.announce();
  }

  /** Shows what a change of rules does: from the start while time runs, and at this same tick while paused. */
  private showAgain(): void {
    const { pinned, playback, document } = this;
    // Beside a ghost the user's flying and throwing are done again, so that only the rules differ.
    const take = pinned ? playback.take.repeatedOn(document.scenario) : undefined;
    this.reset(Math.max(this.world.tick, playback.destination), take);
  }

  /** Frames a field that has just arrived. Only an untouched preset with something to show starts by itself. */
  private introduce(): void {
    const { preset, isEdited } = this.document.present;
    const { playback, world } = this;
    this.paused = !preset || isEdited || playback.cast.length === 0;
    if (preset) this.overlays = new Set(preset.overlays);
    playback.selected = playback.staging.handles.get(preset?.selects ?? '') ?? NONE;
    this.camera.wanted =
      preset && !isEdited
        ? { x: 0, y: 0, width: preset.view[0], height: preset.view[1] }
        : viewOfBodies(world);
    this.pinned = null;
    this.putDownControls();
  }

  private putDownControls(): void {
    this.tools.release();
    // A pilot's mere aim would take the ship from the script.
    if (this.isFlying) this.tools.current = 'move';
  }

  private hurry(): void {
    const deadline = this.now() + HURRY_MILLISECONDS;
    while (this.isHurrying && this.now() < deadline) this.tick(undefined);
  }

  private tick(command: Command | undefined): void {
    this.playback.step(command, this.probe.listen(this.world, this.overlays.has('forces')));
  }

  /** Thrust works beside any tool. Without it, or the Fly tool, the ship is the script's. */
  private commandFrom(command: Command): Command | undefined {
    if (shipIndex(this.world) === NONE) return undefined;
    if (this.isFlying) return command;
    const { moveX, moveY } = command;
    return moveX === 0 && moveY === 0 ? undefined : { ...IDLE, moveX, moveY, autoAim: true };
  }
}
